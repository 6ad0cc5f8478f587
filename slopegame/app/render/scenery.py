"""All of a map's scenery, which is drawn between the background and the ground."""

from collections.abc import Sequence

from slopegame.app.render.art import trees
from slopegame.app.render.art.caves import colours_of
from slopegame.app.render.art.landmarks.painting import cave_air, open_air, paint_hill
from slopegame.app.render.art.textures import preloaded
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.art.weather import WEATHER_LOOKS
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.render.caves import CaveLayer
from slopegame.app.render.gates import Gate
from slopegame.app.render.landmarks import LandmarkLayer
from slopegame.app.render.occlusion import Occlusion
from slopegame.app.render.structures import StructureLayer
from slopegame.app.render.weather import WeatherLayer
from slopegame.game.level import Level
from slopegame.terrain.grid import Cell

_TRUNK, _CROWN = 1.3, (8.0, 4.8)  # tiles
_FAR = 1.5  # the distance of a landmark under the sky; see `LandmarkLayer`


class SceneryLayer:
    """Draws a level's landmarks, trees, caves, structures and weather."""

    def __init__(self, level: Level, theme: Theme, gates: Sequence[Gate] = ()):
        self._theme, self._sprites = theme, SpriteBatch()
        self._caves = CaveLayer(level, theme)
        self.occlusion = Occlusion(level, self._caves)
        self._structures = StructureLayer(level, theme, gates)
        self._weather = WeatherLayer(WEATHER_LOOKS[level.weather]) if level.weather else None
        self._far, self._in_caves = LandmarkLayer(level, _FAR), LandmarkLayer(level)
        self.place(level)

    def follow(self, level: Level, gates: Sequence[Gate], cells: set[Cell]) -> None:
        """Take up all the scenery of an edited map, whose ground has changed near these cells."""
        self._caves.follow(level, cells)
        self.occlusion.forget()
        self._structures = StructureLayer(level, self._theme, gates)
        self.place(level)

    def place(self, level: Level) -> None:
        """Take up a level's trees and landmarks, which is much quicker than `follow`."""
        self._level, theme = level, self._theme
        if level.trees:
            self._trunk, self._crown = preloaded(trees.trunk(theme)), preloaded(trees.crown(theme))
        outside, inside = {}, {}
        for landmark in level.landmarks:
            if style := self._caves.style_at(landmark.x, landmark.y + level.tile_height):
                inside[landmark] = cave_air(colours_of(theme, style)[1])
            else:
                outside[landmark] = open_air(theme)
        self._far.place(outside, paint_hill(theme) if outside else None)
        self._in_caves.place(inside)

    def draw(self, camera: Camera, seconds: float) -> None:
        with self.occlusion.sky_only(camera):
            self._far.draw(camera, seconds)
            self._draw_trees(camera)
            if self._weather and not self._weather.look.is_indoors:
                self._weather.draw(camera, seconds)
        self._caves.draw(camera)
        self._in_caves.draw(camera, seconds)
        self._structures.draw(camera)
        if self._weather and self._weather.look.is_indoors:
            self._weather.draw(camera, seconds)

    def _draw_trees(self, camera: Camera) -> None:
        across, up = (
            self._level.tile_width * camera.scale[0],
            self._level.tile_height * camera.zoom,
        )
        for tree in self._level.trees:
            (x, base), (_, top) = (camera.to_screen(tree.x, y) for y in (tree.base, tree.top))
            if abs(x - camera.width / 2) < (camera.width + _CROWN[0] * across) / 2:
                self._sprites.put(self._trunk, (x, (base + top) / 2), (_TRUNK * across, top - base))
                self._sprites.put(self._crown, (x, top + up), (_CROWN[0] * across, _CROWN[1] * up))
        self._sprites.draw()
