"""Drawing the lab's map, its heroes and their name tags."""

from collections.abc import Mapping

import arcade

from slopegame.analysis.compare.courses import COLOURS
from slopegame.app.debug.marks import draw_probes, hero_outline
from slopegame.app.debug.pen import Pen
from slopegame.app.render.batch import LabelBatch, SpriteBatch
from slopegame.app.render.hero import HeroSprite
from slopegame.app.render.world import WorldRenderer
from slopegame.app.tick_loop import Interpolator
from slopegame.app.ui.style import INK, put_panel, ui_scale
from slopegame.app.views.lab.race import Race
from slopegame.terrain.shapes import Box, Point


class Field:
    """Draws the followed hero's world, and the other heroes behind that hero."""

    def __init__(self, race: Race, followed: str, size: tuple[int, int]):
        self.race, self.followed = race, followed
        self.renderer = WorldRenderer(race.worlds[followed], size, COLOURS[followed])
        self.renderer.rig.allow_zoom(False)  # the techniques differ by a few pixels
        self._tweens = {name: Interpolator(world) for name, world in race.worlds.items()}
        self._tweens[followed] = self.renderer.interpolator
        self._others = {name: HeroSprite(COLOURS[name]) for name in race.worlds if name != followed}
        self._sprites, self._tags, self._labels = SpriteBatch(), SpriteBatch(), LabelBatch()
        self.animate(1.0, 1.0)  # a second, in which the sprites take up their poses

    def remember(self) -> None:
        for interpolator in self._tweens.values():
            interpolator.remember()

    def react(self) -> None:
        self.renderer.react()
        for name, sprite in self._others.items():
            sprite.react(self.race.worlds[name].hero)

    def animate(self, seconds: float, share: float) -> None:
        for interpolator in self._tweens.values():
            interpolator.share = share
        self.renderer.animate(seconds, share)
        for name, sprite in self._others.items():
            sprite.animate(self.race.worlds[name].hero, self.race.tuning.height, seconds)

    def draw(self, alone: bool, probes: bool, covered: tuple[float, float] = (0, 0)) -> None:
        """`covered` is how much of the window the panels take, at its bottom and its top."""
        camera = self.renderer.camera
        self.renderer.draw_ground()
        if not alone:
            height = self.race.tuning.height * camera.zoom
            for name, sprite in self._others.items():
                sprite.put(self._sprites, self.race.worlds[name].hero, self._foot(name), height)
            self._sprites.draw()
        self.renderer.draw_figures()
        self._draw_tags([self.followed] if alone else list(self.race.worlds), covered)
        if probes:
            world, pen = self.renderer.world, Pen(camera)
            pen.polygon(INK, hero_outline(world))
            pen.draw()
            draw_probes(camera, world.controller.probes(world.hero))

    def _foot(self, name: str) -> tuple[float, float]:
        place = self._tweens[name].place("hero", self.race.worlds[name].hero)
        return self.renderer.camera.to_screen(*place)

    def _draw_tags(self, names: list[str], covered: tuple[float, float]) -> None:
        camera = self.renderer.camera
        size = round(13 * ui_scale(camera.width, camera.height))
        width, pitch = 6.2 * size, round(1.6 * size)
        head = 1.35 * self.race.tuning.height * camera.zoom
        feet = {name: self._foot(name) for name in names}
        bounds = 0, covered[0], camera.width, camera.height - covered[1]
        for name, (x, y) in place_tags(feet, head + pitch / 2, (width, pitch), bounds).items():
            foot = feet[name]
            if x == foot[0]:
                arcade.draw_line(x, min(max(y, foot[1]), foot[1] + head), x, y, COLOURS[name], 2)
            text = f"← {name}" if foot[0] < 0 else f"{name} →" if foot[0] > camera.width else name
            put_panel(self._tags, x - width / 2, y - pitch / 2 + 1, width, pitch - 2)
            self._labels.put(text, (x, y), size, (*COLOURS[name], 255), centred=True)
        self._tags.draw()
        self._labels.draw()


def place_tags(
    feet: Mapping[str, Point], tall: float, size: Point, bounds: Box
) -> dict[str, Point]:
    """The middle of each tag: within `bounds`, and clear of the other tags and of the heroes.

    A tag takes the lowest free place over its hero, or else the highest one under it.
    """
    (width, pitch), (left, bottom, right, top) = size, bounds
    rows = [top - (n + 0.5) * pitch for n in range(max(int((top - bottom) / pitch), 1))]
    taken = [(x, y, y + tall) for x, y in feet.values()]  # an x, and the heights in use there
    places = {}
    for name, (x, y) in feet.items():
        x = min(max(x, left + width / 2), right - width / 2)
        near = [(low, high) for other, low, high in taken if abs(other - x) < width]
        free = [r for r in rows if all(not a - pitch / 2 < r < b + pitch / 2 for a, b in near)]
        over = [row for row in free if row > y]
        row = min(over) if over else max(free, default=rows[0])
        places[name] = x, row
        taken.append((x, row, row))
    return places
