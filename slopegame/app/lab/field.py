"""The map and the heroes on it."""

import arcade

from slopegame.analysis.compare.courses import COLOURS
from slopegame.app.brush import Labels, Sprites
from slopegame.app.hero_figure import HeroFigure
from slopegame.app.lab.race import Race
from slopegame.app.lab.tags import place_tags
from slopegame.app.overlay.pen import Pen
from slopegame.app.overlay.probes import draw_probes, hero_outline
from slopegame.app.stage import Stage
from slopegame.app.style import INK, put_panel, ui_scale
from slopegame.app.tween import Tween
from slopegame.game.world import World


class _ColouredStage(Stage):
    def __init__(self, world: World, size: tuple[int, int]):
        super().__init__(world, size)
        self._figure = HeroFigure(COLOURS[world.controller.name])
        self.cut()


class Field:
    """The stage is that of the hero who is followed, and the others are drawn behind it."""

    def __init__(self, race: Race, followed: str, size: tuple[int, int]):
        self.race, self.followed = race, followed
        self.stage = _ColouredStage(race.worlds[followed], size)
        self._tweens = {name: Tween(world) for name, world in race.worlds.items()}
        self._tweens[followed] = self.stage.tween
        self._others = {name: HeroFigure(COLOURS[name]) for name in race.worlds if name != followed}
        self._sprites, self._tags, self._labels = Sprites(), Sprites(), Labels()
        self.animate(1.0, 1.0)  # a second, in which the figures take up their poses

    def before_tick(self) -> None:
        for tween in self._tweens.values():
            tween.remember()

    def after_tick(self) -> None:
        self.stage.react()
        for name, figure in self._others.items():
            figure.react(self.race.worlds[name].hero)

    def animate(self, seconds: float, share: float) -> None:
        for tween in self._tweens.values():
            tween.share = share
        self.stage.animate(seconds)
        for name, figure in self._others.items():
            figure.animate(self.race.worlds[name].hero, self.race.tuning.height, seconds)

    def draw(self, alone: bool, probes: bool, covered: tuple[float, float] = (0, 0)) -> None:
        """`covered` is how much of the window the panels take, at its bottom and its top."""
        camera = self.stage.camera
        self.stage.draw_ground()
        if not alone:
            height = self.race.tuning.height * camera.zoom
            for name, figure in self._others.items():
                figure.put(self._sprites, self.race.worlds[name].hero, self._foot(name), height)
            self._sprites.draw()
        self.stage.draw_figures()
        self._draw_tags([self.followed] if alone else list(self.race.worlds), covered)
        if probes:
            world, pen = self.stage.world, Pen(camera)
            pen.polygon(INK, hero_outline(world))
            pen.draw()
            draw_probes(camera, world.controller.probes(world.hero))

    def _foot(self, name: str) -> tuple[float, float]:
        place = self._tweens[name].place("hero", self.race.worlds[name].hero)
        return self.stage.camera.to_screen(*place)

    def _draw_tags(self, names: list[str], covered: tuple[float, float]) -> None:
        camera = self.stage.camera
        size = round(13 * ui_scale(camera.width, camera.height))
        width, pitch = 6.2 * size, round(1.6 * size)
        head = 1.35 * self.race.tuning.height * camera.zoom
        feet = {name: self._foot(name) for name in names}
        clearance = 0, covered[0], camera.width, camera.height - covered[1]
        for name, (x, y) in place_tags(feet, head + pitch / 2, (width, pitch), clearance).items():
            foot = feet[name]
            if x == foot[0]:
                arcade.draw_line(x, min(max(y, foot[1]), foot[1] + head), x, y, COLOURS[name], 2)
            text = f"← {name}" if foot[0] < 0 else f"{name} →" if foot[0] > camera.width else name
            put_panel(self._tags, x - width / 2, y - pitch / 2 + 1, width, pitch - 2)
            self._labels.put(text, (x, y), size, (*COLOURS[name], 255), centred=True)
        self._tags.draw()
        self._labels.draw()
