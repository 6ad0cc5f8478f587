"""A tile layer. Only the chunks near the camera have sprites."""

from math import ceil, floor

import arcade
from PIL import ImageDraw

from slopegame.app.render.art.textures import texture_of
from slopegame.app.render.map_layers.viewport import (
    Size,
    Viewport,
    colour_of,
    resized,
    texture_size,
    tile_texture,
)
from slopegame.game.artwork import Animation, TileArt, TileLook
from slopegame.game.world import World
from slopegame.terrain.craters import Carved, Crater

_CHUNK = 4  # cells a side
_MAX_REACH = 64  # cells from its own at which a huge tile is still drawn


class TileLayer:
    """Draws one tile layer.

    The chunks share one sprite list, so that large tiles overlap in the map's own order. Sprites
    are placed from the first chunk's corner, so they stay exact on a map of any size.
    """

    def __init__(self, art: TileArt, world: World):
        self._art, self._world, self._grid = art, world, world.level.grid
        boxes = [look.box for look in art.looks.values()] or [(0, 0, 0, 0)]
        self._reach = [
            (min(box[axis] for box in boxes), max(box[axis] + box[axis + 2] for box in boxes))
            for axis in (0, 1)
        ]
        self._sprites = arcade.SpriteList[arcade.BasicSprite](lazy=True)
        self._animated: list[tuple[arcade.BasicSprite, Animation, Size]] = []
        self._built_for: object = None

    def draw(self, view: Viewport, seconds: float) -> None:
        art, world, grid = self._art, self._world, self._grid
        left, bottom, right, top = view.bounds
        columns = _near(left, right, self._reach[0], grid.tile_width, grid.columns)
        rows = _near(bottom, top, self._reach[1], grid.tile_height, grid.rows)
        changes = (art.triggers and world.current.taken, art.solid and world.terrain.edits)
        if self._built_for != (columns, rows, view.scale, changes):
            self._built_for = columns, rows, view.scale, changes
            self._build(view, columns, rows)
        for sprite, look, size in self._animated:
            sprite.texture = tile_texture(look.cutting_at(seconds), look.flips, size)
            sprite.size = size
        if self._sprites:
            x, y = view.to_screen(columns.start * grid.tile_width, rows.start * grid.tile_height)
            self._sprites.color = colour_of(art.style)
            with view.activate((round(x), round(y))):
                self._sprites.draw(pixelated=view.is_sharp)

    def clear(self) -> None:
        """Let go of the sprites and their textures. The next `draw` makes them again."""
        self._sprites.clear()
        self._animated, self._built_for = [], None

    def _build(self, view: Viewport, columns: range, rows: range) -> None:
        art, grid, taken = self._art, self._grid, self._world.current.taken
        width, height = view.pixels(grid.tile_width, grid.tile_height)
        carved = art.solid and self._world.terrain.edits
        self._sprites = arcade.SpriteList[arcade.BasicSprite](lazy=True, capacity=1024)
        self._animated = []
        for row in rows[:: art.order[1]]:
            for column in columns[:: art.order[0]]:
                index = row * grid.columns + column
                tile = art.looks.get(art.cells[index])
                if tile is None or art.triggers.get(index) in taken:
                    continue
                look, (left, bottom, wide, tall) = tile
                size = view.pixels(wide, tall)
                cratered = self._cratered(tile, column, row, size) if carved else None
                sprite = arcade.BasicSprite(
                    cratered or tile_texture(look.frames[0][0], look.flips, size),
                    1,
                    (column - columns.start) * width + round(left * view.scale[0]) + size[0] / 2,
                    (row - rows.start) * height + round(bottom * view.scale[1]) + size[1] / 2,
                )
                sprite.size = size
                self._sprites.append(sprite)
                if len(look.frames) > 1 and not cratered:
                    self._animated.append((sprite, look, size))

    def _cratered(self, tile: TileLook, column: int, row: int, size: Size) -> arcade.Texture | None:
        """The tile less the craters of the cells that it lies on, if they have any."""
        grid, (look, (left, bottom, wide, tall)) = self._grid, tile
        left += column * grid.tile_width + self._art.offset[0]
        bottom += row * grid.tile_height + self._art.offset[1]
        craters = [
            Crater(x + c * grid.tile_width - left, y + r * grid.tile_height - bottom, radius)
            for c, r in grid.cells_in(left + 1, bottom + 1, left + wide - 1, bottom + tall - 1)
            if isinstance(shape := self._world.terrain.tile(c, r).shape, Carved)
            for x, y, radius in shape.craters
        ]
        if not craters:
            return None
        image = resized(look.flips.applied(look.frames[0][0].image()), texture_size(size))
        draw, across, up = ImageDraw.Draw(image), image.width / wide, image.height / tall
        for x, y, radius in craters:
            corners = [((x + r) * across, (tall - y + r) * up) for r in (-radius, radius)]
            draw.ellipse(corners, (0, 0, 0, 0))
        return texture_of(image)


def _near(low: float, high: float, reach: tuple[float, float], side: int, count: int) -> range:
    """The columns, or rows, of the chunks that have a tile which may show between two places."""
    behind, ahead = (min(max(each / side, -_MAX_REACH), _MAX_REACH) for each in reach)
    first, end = floor(low / side - ahead) + 1, ceil(high / side - behind)
    return range(max(first // _CHUNK * _CHUNK, 0), min(ceil(end / _CHUNK) * _CHUNK, count))
