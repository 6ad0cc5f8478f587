"""Drawing a map that is being edited, with the game's own layers.

Painting a cell takes about as long as building it twice, and its shade depends on the cells round
it. So an edit is drawn in three stages, and the slow ones wait for the hand:

    at once         a few cells are painted; many are drawn rough
    `settle`        all are painted, with their shade, and the scenery follows
    `rest`          work on the whole map: its gates, and the atlas
"""

from dataclasses import replace
from itertools import product

from slopegame.app.editor.camera import EditorCamera
from slopegame.app.editor.rough import draw_rough
from slopegame.app.render.actors import ACTOR_PICTURES
from slopegame.app.render.art.themes import theme_of
from slopegame.app.render.atlas import make_room_for_a_level
from slopegame.app.render.background import Background
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.chases import ChaseLayer
from slopegame.app.render.depth_shading import MAX_DEPTH
from slopegame.app.render.gates import Gate, gates_of
from slopegame.app.render.ground import GroundLayer, put_platforms
from slopegame.app.render.hero import HeroSprite
from slopegame.app.render.scenery import SceneryLayer
from slopegame.app.render.tracks import TrackLayer
from slopegame.app.render.triggers import put_signposts, put_triggers
from slopegame.app.tick_loop import Interpolator
from slopegame.editor.live.level import LiveLevel
from slopegame.game.actors.actor import Actor
from slopegame.game.chases import Chase, Pursuit
from slopegame.game.level import Level
from slopegame.game.platforms import MAX_PLATFORM_SIZE
from slopegame.game.world import World
from slopegame.movement.body import Body
from slopegame.terrain.grid import Cell
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import TILE

_FEW = 8  # cells that are painted at once
_MARGIN = 24 * TILE  # beside the view, in which things are kept ready
_NEAR = 10 * TILE  # how far from its place anything is drawn


class MapPicture:
    """Draws a live level, and follows its edits."""

    def __init__(self, live: LiveLevel, camera: EditorCamera):
        self._live, self._camera = live, camera
        self._sprites, self.hero_sprite = SpriteBatch(), HeroSprite()
        self._document = live.document
        self._unsettled: set[Cell] | None = None  # the cells that have changed, if anything has
        self._gates: tuple[Gate, ...] = ()
        self._size = live.size
        self._figures: object = None  # that the world was made for
        live.take_changed()
        self._look_round()
        self._make_layers()

    def draw(self, seconds: float) -> None:
        """Draw the map. `seconds` is the time, for animations."""
        camera, (left, _, right, _) = self._camera, self._camera.bounds(_NEAR)
        if self._document is not self._live.document:
            self._follow_edit()
        elif not self._span[0] <= left <= right <= self._span[1]:
            self._look_round()
            self._unsettled = self._unsettled or set()
        with self._scenery.occlusion.sky_only(camera):
            self._background.draw(camera, seconds)
        self._scenery.draw(camera, seconds)
        self._chases.draw(camera, [Pursuit()] * len(self.world.level.chases), seconds)
        self._ground.draw(camera)
        draw_rough(camera, self._live.grid, self.theme, self._ground.hidden)
        self._tracks.draw(camera)
        self._draw_figures(seconds)

    def settle(self) -> None:
        """Paint all that the last edits have left rough or stale."""
        if self._unsettled is not None and self._document is self._live.document:
            cells, self._unsettled = _round(self._unsettled, MAX_DEPTH + 1, MAX_DEPTH + 1), None
            self._ground.repaint(cells)
            self._ground.follow(self._level, self._gates)
            self._scenery.follow(self._level, self._gates, cells)

    def rest(self) -> None:
        """Do what takes longer on a larger map."""
        if (gates := gates_of(self._live.grid)) != self._gates:
            self._gates, self._unsettled = gates, self._unsettled or set()
            self.settle()
        make_room_for_a_level()

    def _follow_edit(self) -> None:
        changed, before = self._live.take_changed(), self._level
        self._document = self._live.document
        self._look_round()
        if changed is None or _look_of(self._level) != _look_of(before):
            self._make_layers()
            return
        if self._size != self._live.size:  # and so the walls at its sides have moved
            self._make_ground()
        self._unsettled = changed | (self._unsettled or set())
        if len(changed) > _FEW or self._ground.hidden:
            self._ground.hide(_round(changed, 0, 1))
        else:
            self._ground.repaint(_round(changed, 1, 1))
        self._scenery.occlusion.forget()
        if (before.trees, before.landmarks) != (self._level.trees, self._level.landmarks):
            self._scenery.place(self._level)

    def _look_round(self) -> None:
        """Take the things that are near the view."""
        left, _, right, _ = self._camera.bounds(_MARGIN)
        self._span, self._level = (left, right), self._live.between(left, right)
        level, self.theme = self._level, theme_of(self._level)
        before, self._figures = self._figures, _figures_of(level)
        if before == self._figures and not level.chases:  # which lie on the ground
            return
        self._tracks = TrackLayer(level, self.theme)
        # The pictures of triggers and platforms ask for a world. Its hero is far above the map.
        still = replace(level, spawns=(), chases=tuple(map(_only_its_start, level.chases)))
        self.world = World(still, start=(level.width / 2, level.height + 2 * MAX_PLATFORM_SIZE))
        self._chases = ChaseLayer(self.world)

    def _make_layers(self) -> None:
        level, self._gates, self._unsettled = self._level, gates_of(self._live.grid), None
        self._background = Background(self.theme)
        self._scenery = SceneryLayer(level, self.theme, self._gates)
        self._make_ground()

    def _make_ground(self) -> None:
        level, self._size = self._level, self._live.size
        self._ground = GroundLayer(Terrain(level.grid), self.theme, level, gates=self._gates)

    def _draw_figures(self, seconds: float) -> None:
        sprites, camera, world = self._sprites, self._camera, self.world
        put_platforms(sprites, camera, world, Interpolator(world))
        put_triggers(sprites, camera, world, seconds)
        put_signposts(sprites, camera, self._level)
        left, bottom, right, top = camera.bounds(2 * TILE)
        for kind, x, y, facing in self._level.spawns:  # as they are placed, even if they are buried
            if left < x < right and bottom < y < top:
                actor, width = Actor(x, y, facing=facing, kind=kind), kind.size[0] * camera.zoom
                ACTOR_PICTURES[kind](sprites, actor, *camera.to_screen(x, y), width)
        hero, foot = Body(0, 0, grounded=True), camera.to_screen(*self._level.start)
        self.hero_sprite.put(sprites, hero, foot, world.tuning.height * camera.zoom)
        sprites.draw()


def _look_of(level: Level) -> object:
    """What the layers are made for, and can't follow."""
    images = [id(each) for each in level.tile_images.values()]
    pictures = [(id(image), column, row) for image, column, row in level.pictures]
    return level.theme, level.light, level.weather, images, pictures


def _figures_of(level: Level) -> object:
    return level.triggers, level.platforms, level.tracks, level.chases, level.theme, level.width


def _only_its_start(chase: Chase) -> Chase:
    """A chase that looks the same at rest, with no long way over the ground to work out."""
    x, y = chase.start
    return chase if chase.rises else chase._replace(end=(x + chase.way * TILE, y))


def _round(cells: set[Cell], across: int, up: int) -> set[Cell]:
    """Some cells, and those within so many of them."""
    columns = {(c + n, r) for (c, r), n in product(cells, range(-across, across + 1))}
    return {(c, r + n) for (c, r), n in product(columns, range(-up, up + 1))}
