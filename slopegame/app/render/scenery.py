"""A map's trees and caves, which are drawn behind its ground."""

from random import Random

import arcade
from PIL import Image

from slopegame.app.render.art import scenery
from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.render.chunks import ChunkLayer, cell_pixels
from slopegame.app.render.depth_shading import is_rock
from slopegame.game.level import Level

_TRUNK, _CROWN = 1.3, (8.0, 4.8)  # tiles
_OVERSAMPLE = 2


class SceneryLayer:
    """Draws a level's trees and the walls of its caves."""

    def __init__(self, level: Level, theme: Theme):
        self._level, self._theme = level, theme
        self._sprites, self._walls = SpriteBatch(), ChunkLayer(self._wall_at)
        self._size = (0, 0)

    def draw(self, camera: Camera) -> None:
        if self._level.trees:
            self._draw_trees(camera)
        if self._level.caves:
            self._size = cell_pixels(camera)
            self._walls.draw(camera)

    def _draw_trees(self, camera: Camera) -> None:
        (trunk, crown), (across, up) = _tree(self._theme), camera.cell
        for tree in self._level.trees:
            (x, base), (_, top) = (camera.to_screen(tree.x, y) for y in (tree.base, tree.top))
            if abs(x - camera.width / 2) < (camera.width + _CROWN[0] * across) / 2:
                self._sprites.put(trunk, (x, (base + top) / 2), (_TRUNK * across, top - base))
                self._sprites.put(crown, (x, top + up), (_CROWN[0] * across, _CROWN[1] * up))
        self._sprites.draw()

    def _wall_at(self, column: int, row: int) -> arcade.Texture | None:
        grid, size = self._level.grid, self._size
        if is_rock(grid.tile(column, row)):
            return None
        mask = Image.new("L", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
        across, up = mask.width / grid.tile_width, mask.height / grid.tile_height
        left, top = column * grid.tile_width, (row + 1) * grid.tile_height
        for cave in self._level.caves:
            if min(cave)[0] < left + 2 * grid.tile_width and left - grid.tile_width < max(cave)[0]:
                scenery.draw_cave(mask, [((x - left) * across, (top - y) * up) for x, y in cave])
        if not mask.getbbox():
            return None
        piece = Random(column * 7919 + row).randrange(scenery.WALLS)
        if mask.getextrema() == (255, 255):
            return _whole_wall(self._theme, piece, size)
        part = scenery.cave_wall(self._theme, piece, size).copy()
        part.putalpha(mask.reduce(_OVERSAMPLE))
        return texture_of(part)


@cached
def _tree(theme: Theme) -> tuple[arcade.Texture, arcade.Texture]:
    return texture_of(scenery.trunk(theme)), texture_of(scenery.crown(theme))


@cached
def _whole_wall(theme: Theme, piece: int, size: tuple[int, int]) -> arcade.Texture:
    return texture_of(scenery.cave_wall(theme, piece, size))
