"""Drawing the walls of a level's caves, with stones round the edges that are in the open."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, ceil, degrees, floor, hypot
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from slopegame.app.render.art.caves import REPEAT, STONE_SIDE, STONES, cave_wall, mouth_stone
from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.camera import Camera
from slopegame.app.render.chunks import ChunkLayer, cell_pixels
from slopegame.app.render.depth_shading import is_rock
from slopegame.game.level import Level
from slopegame.terrain.shapes import Point, Polygon

_SPACING = 1.0  # tiles from one stone to the next
_END = 0.62  # tiles from a corner to the first, which then barely passes the corner
_INSET = 0.45  # tiles from the edge to a stone's middle
_TURNS = 15  # degrees; a stone is painted at multiples of this
_MAX_CELL = 96  # px to a tile that a wall is painted with

Size = tuple[int, int]


class _Cave(NamedTuple):
    """A cave, in tiles."""

    corners: Polygon  # anticlockwise
    style: str
    left: float
    right: float

    def holds(self, x: float, y: float) -> bool:
        crossings = (
            (y0 > y) != (y1 > y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0)
            for (x0, y0), (x1, y1) in self.edges()
        )
        return self.left <= x <= self.right and sum(crossings) % 2 == 1

    def has_edge_near(self, x: float, y: float) -> bool:
        """Whether an edge, or a stone on it, may reach the cell round a point."""
        return any(
            min(x0, x1) - STONE_SIDE < x < max(x0, x1) + STONE_SIDE
            and min(y0, y1) - STONE_SIDE < y < max(y0, y1) + STONE_SIDE
            for (x0, y0), (x1, y1) in self.edges()
        )

    def edges(self) -> Iterator[tuple[Point, Point]]:
        return pairwise([*self.corners, self.corners[0]])


class CaveLayer:
    """Draws a level's caves."""

    def __init__(self, level: Level, theme: Theme):
        self._grid, self._theme = level.grid, theme
        self._caves = []
        for corners, style in level.caves:
            tiles = tuple((x / level.tile_width, y / level.tile_height) for x, y in corners)
            if sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*tiles, tiles[0]])) < 0:
                tiles = tiles[::-1]
            self._caves.append(
                _Cave(tiles, style or theme.cave_style, min(tiles)[0], max(tiles)[0])
            )
        self._layer = ChunkLayer(self._texture_at)
        self._size = (0, 0)
        self._walls: dict[str, Image.Image] = {}

    def style_at(self, x: float, y: float) -> str | None:
        """The style of the cave that is seen at a place, if any is."""
        x, y = x / self._grid.tile_width, y / self._grid.tile_height
        return next((cave.style for cave in reversed(self._caves) if cave.holds(x, y)), None)

    def draw(self, camera: Camera) -> None:
        if self._size != (size := cell_pixels(camera)):
            self._size, cell = size, min(size[1], _MAX_CELL)
            self._walls = {c.style: cave_wall(self._theme, c.style, cell) for c in self._caves}
        if self._caves:
            self._layer.draw(camera)

    def _texture_at(self, column: int, row: int) -> arcade.Texture | None:
        near = [c for c in self._caves if c.left - STONE_SIDE < column < c.right + STONE_SIDE]
        if not near or is_rock(self._grid.tile(column, row)):
            return None
        middle = column + 0.5, row + 0.5
        if not any(cave.has_edge_near(*middle) for cave in near):
            style = next((cave.style for cave in reversed(near) if cave.holds(*middle)), None)
            return self._whole(style, column, row) if style else None
        image, whole = Image.new("RGBA", self._size), None
        for cave in near:
            mask = self._mask(cave, column, row)
            if mask.getbbox():
                image.paste(_piece(self._walls[cave.style], column, row, self._size), mask=mask)
                whole = cave.style if mask.getextrema() == (255, 255) else None
            for stone, corner in self._stones(cave, column, row):
                image.alpha_composite(stone, corner)
                whole = None
        if whole:
            return self._whole(whole, column, row)
        return texture_of(image) if image.getbbox() else None

    def _whole(self, style: str, column: int, row: int) -> arcade.Texture:
        return _plain_wall(self._theme, style, column % REPEAT, row % REPEAT, self._size)

    def _mask(self, cave: _Cave, column: int, row: int) -> Image.Image:
        mask, (width, height) = Image.new("L", self._size), self._size
        corners = [((x - column) * width, (row + 1 - y) * height) for x, y in cave.corners]
        ImageDraw.Draw(mask).polygon(corners, 255)
        return mask

    def _stones(self, cave: _Cave, column: int, row: int) -> Iterator[tuple[Image.Image, Size]]:
        """The stones that reach into a cell, each with the place of its top-left corner."""
        (width, height), reach = self._size, (STONE_SIDE + 1) / 2
        for (x0, y0), (x1, y1) in cave.edges():
            length = hypot(x1 - x0, y1 - y0) or 1
            count, dx, dy = ceil(length / _SPACING), (x1 - x0) / length, (y1 - y0) / length
            # Only the stones beside this cell: an edge may be thousands of cells long.
            nearest = round(((column - x0) * dx + (row - y0) * dy) / length * count)
            for n in range(max(nearest - 4, 0), min(nearest + 5, count)):
                spare = min(_END, length / 2)
                along = spare + (length - 2 * spare) * n / max(count - 1, 1)
                x, y = x0 + along * dx - _INSET * dy, y0 + along * dy + _INSET * dx
                is_near = abs(x - column - 0.5) < reach and abs(y - row - 0.5) < reach
                outside = x + 1.1 * _INSET * dy, y - 1.1 * _INSET * dx
                if is_near and self._is_air(x, y) and self._is_open(*outside, cave.style):
                    turn = round(degrees(atan2(dy, dx)) / _TURNS) * _TURNS % 180
                    stone = mouth_stone(self._theme, cave.style, n * n % 7 % STONES, turn, height)
                    left = round(x * width) - column * width - stone.width // 2
                    yield stone, (left, (row + 1) * height - round(y * height) - stone.height // 2)

    def _is_open(self, x: float, y: float, style: str) -> bool:
        """Whether a point is in the air, and in no cave of this style."""
        caves = (cave for cave in self._caves if cave.style == style)
        return self._is_air(x, y) and not any(cave.holds(x, y) for cave in caves)

    def _is_air(self, x: float, y: float) -> bool:
        shape = self._grid.tile(floor(x), floor(y)).shape
        spans, height = shape.columns[round(x % 1 * shape.width)], y % 1 * shape.height
        return y > 0 and not any(bottom <= height <= top for bottom, top in spans)


def _piece(wall: Image.Image, column: int, row: int, size: Size) -> Image.Image:
    """The part of a wall that is behind one cell."""
    side = wall.width // REPEAT
    left, top = column % REPEAT * side, (-1 - row) % REPEAT * side
    return wall.resize(size, Image.Resampling.BILINEAR, (left, top, left + side, top + side))


@cached
def _plain_wall(theme: Theme, style: str, column: int, row: int, size: Size) -> arcade.Texture:
    return texture_of(_piece(cave_wall(theme, style, min(size[1], _MAX_CELL)), column, row, size))
