"""Drawing the walls of a level's caves, with stones round the edges that are in the open."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import atan2, ceil, degrees, floor, hypot
from typing import NamedTuple

import arcade
from PIL import Image, ImageDraw

from slopegame.app.render.art.caves import REPEAT, STONE_SIDE, STONES, cave_wall, mouth_stone
from slopegame.app.render.art.textures import cached, preloaded, texture_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.camera import Camera
from slopegame.app.render.chunks import ChunkLayer, cell_pixels
from slopegame.app.render.depth_shading import is_rock
from slopegame.game.level import Level
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Point, Polygon

_SPACING = 1.0  # tiles from one stone to the next
_END = 0.62  # tiles from a corner to the first, which then barely passes the corner
_INSET = 0.45  # tiles from the edge to a stone's middle
_NEAR = 2.2  # tiles from an edge, beyond which no cell is touched by it or its stones
_TURNS = 30  # degrees; a stone is painted at multiples of this
_MAX_CELL = 96  # px to a tile that a wall is painted with

Size = tuple[int, int]
_Edge = tuple[Point, Point]


class _Cave(NamedTuple):
    """A cave, in tiles."""

    corners: Polygon  # anticlockwise
    style: str
    left: float
    right: float

    def spans(self, x: float) -> list[tuple[float, float]]:
        """The bottom and top of each part of it that an upright line passes through."""
        heights = sorted(
            y0 + (y1 - y0) * (x - x0) / (x1 - x0)
            for (x0, y0), (x1, y1) in self.edges()
            if (x0 > x) != (x1 > x)
        )
        return list(zip(heights[::2], heights[1::2], strict=True))

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and any(low <= y < high for low, high in self.spans(x))

    def edges_near(self, x: float, y: float) -> list[_Edge]:
        """The edges that may reach the cell round a point, or whose stones may."""
        return [
            ((x0, y0), (x1, y1))
            for (x0, y0), (x1, y1) in self.edges()
            if min(x0, x1) - _NEAR < x < max(x0, x1) + _NEAR
            and min(y0, y1) - _NEAR < y < max(y0, y1) + _NEAR
            and abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) <= _NEAR * hypot(x1 - x0, y1 - y0)
        ]

    def edges(self) -> Iterator[_Edge]:
        return pairwise([*self.corners, self.corners[0]])


class CaveLayer:
    """Draws a level's caves."""

    def __init__(self, level: Level, theme: Theme):
        self._grid, self._theme = level.grid, theme
        self._caves = list(_caves_of(level, theme))
        self._layer = ChunkLayer(self._texture_at)
        self._size = (0, 0)
        self._walls: dict[str, list[list[arcade.Texture]]] = {}  # by style, column and row
        self._mouths: dict[tuple[str, int, int], Image.Image] = {}  # by style, number and turn

    def follow(self, level: Level, cells: set[Cell]) -> None:
        """Take up the caves of an edited map, and paint these cells again."""
        caves = list(_caves_of(level, self._theme))
        if caves != self._caves:
            self._layer = ChunkLayer(self._texture_at)
        if any(cave.style not in self._walls for cave in caves):
            self._size = (0, 0)
        self._caves = caves
        self._layer.forget(cells)

    def style_at(self, x: float, y: float) -> str | None:
        """The style of the cave that is seen at a place, if any is."""
        x, y = x / self._grid.tile_width, y / self._grid.tile_height
        return next((cave.style for cave in reversed(self._caves) if cave.holds(x, y)), None)

    def spans_across(self, column: int) -> list[tuple[float, float]]:
        """The heights, in tiles, between which a wall fills the whole width of a column."""
        found = []
        for cave in self._caves:
            if cave.left <= column and column + 1 <= cave.right:
                corners = (x for x, _ in cave.corners if column < x < column + 1)
                cuts = [cave.spans(x) for x in (column + 0.01, *corners, column + 0.99)]
                if len({len(cut) for cut in cuts}) == 1:
                    found += [
                        (max(low for low, _ in part), min(high for _, high in part))
                        for part in zip(*cuts, strict=True)
                    ]
        return found

    def draw(self, camera: Camera) -> None:
        if self._size != (size := cell_pixels(camera)):
            self._paint(size)
        if self._caves:
            self._layer.draw(camera)

    def _paint(self, size: Size) -> None:
        """Paint every piece of wall and every stone now, so that no later frame has to."""
        styles, self._size = {cave.style for cave in self._caves}, size
        self._walls = {style: _pieces(self._theme, style, size) for style in styles}
        stones = product(styles, range(STONES), range(0, 180, _TURNS))
        self._mouths = {each: mouth_stone(self._theme, *each, size[1]) for each in stones}

    def _texture_at(self, column: int, row: int) -> arcade.Texture | None:
        near = [c for c in self._caves if c.left - STONE_SIDE < column < c.right + STONE_SIDE]
        if not near or is_rock(self._grid.tile(column, row)):
            return None
        middle = column + 0.5, row + 0.5
        if not any(cave.edges_near(*middle) for cave in near):
            style = next((cave.style for cave in reversed(near) if cave.holds(*middle)), None)
            return self._whole(style, column, row) if style else None
        image, whole = Image.new("RGBA", self._size), None
        for cave in near:
            mask = self._mask(cave, column, row)
            if mask.getbbox():
                image.paste(self._whole(cave.style, column, row).image, mask=mask)
                whole = cave.style if mask.getextrema() == (255, 255) else None
            for stone, corner in self._stones(cave, column, row):
                image.alpha_composite(stone, corner)
                whole = None
        if whole:
            return self._whole(whole, column, row)
        return texture_of(image) if image.getbbox() else None

    def _whole(self, style: str, column: int, row: int) -> arcade.Texture:
        return self._walls[style][column % REPEAT][row % REPEAT]

    def _mask(self, cave: _Cave, column: int, row: int) -> Image.Image:
        mask, (width, height) = Image.new("L", self._size), self._size
        corners = [((x - column) * width, (row + 1 - y) * height) for x, y in cave.corners]
        ImageDraw.Draw(mask).polygon(corners, 255)
        return mask

    def _stones(self, cave: _Cave, column: int, row: int) -> Iterator[tuple[Image.Image, Size]]:
        """The stones that reach into a cell, each with the place of its top-left corner."""
        (width, height), reach = self._size, (STONE_SIDE + 1) / 2
        for (x0, y0), (x1, y1) in cave.edges_near(column + 0.5, row + 0.5):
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
                    stone = self._mouths[cave.style, n * 5 % 7 % STONES, turn]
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


def _caves_of(level: Level, theme: Theme) -> Iterator[_Cave]:
    for corners, style in level.caves:
        tiles = tuple((x / level.tile_width, y / level.tile_height) for x, y in corners)
        if sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*tiles, tiles[0]])) < 0:
            tiles = tiles[::-1]
        yield _Cave(tiles, style or theme.cave_style, min(tiles)[0], max(tiles)[0])


def _pieces(theme: Theme, style: str, size: Size) -> list[list[arcade.Texture]]:
    """A wall, cut into cells: by column, and then by row."""
    cells = range(REPEAT)
    return [[_piece(theme, style, size, (c, r)) for r in cells] for c in cells]


@cached
def _piece(theme: Theme, style: str, size: Size, cell: Cell) -> arcade.Texture:
    side = min(size[1], _MAX_CELL)
    left, top = cell[0] * side, (REPEAT - 1 - cell[1]) * side
    box = left, top, left + side, top + side
    return preloaded(cave_wall(theme, style, side).resize(size, Image.Resampling.BILINEAR, box))
