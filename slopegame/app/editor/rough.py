"""Rough ground: flat colours that stand in for cells which change too fast to be painted."""

from array import array
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

import arcade
from arcade.gl import TRIANGLES, BufferDescription
from arcade.types import RGBA255
from PIL import Image

from slopegame.app.render.art.materials import MaterialLook, branch, coat
from slopegame.app.render.art.own_tiles import look_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.camera import Camera
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Point
from slopegame.terrain.tiles import TILE, SizedTile

_SLICE = 8  # px of a cell's width that are drawn as one piece
_CRUST = 8  # px
_SIZE = (TILE, TILE)

_Quad = tuple[Point, Point, Point, Point]


def draw_rough(camera: Camera, grid: Grid, theme: Theme, cells: Iterable[Cell]) -> None:
    fills: list[tuple[_Quad, RGBA255]] = []
    crusts: list[tuple[_Quad, RGBA255]] = []  # which reach into the cell below, so they come last
    for column, row in cells:
        tile, x, y = grid.tile(column, row), column * TILE, row * TILE
        if not 0 <= column < grid.columns or tile.is_air:
            continue
        fill, crust, bark = _colours(theme, look_of(tile))
        roof = grid.tile(column, row + 1).shape.columns
        for left, right, (low, high), (bottom, top) in _slices(tile):
            ends = (x + left, y + high), (x + right, y + top)
            fills.append(((*ends, (x + right, y + bottom), (x + left, y + low)), fill))
            is_buried = min(high, top) == TILE and any(span[0] == 0 for span in roof[left + 1])
            if not is_buried:
                crusts.append((_under(*ends), crust))
        for line in tile.lines:
            points = [(x + across, y + up) for across, up in line.points]
            crusts += [(_under(a, b), bark) for a, b in pairwise(points)]
    if quads := fills + crusts:
        _draw_quads(camera, quads)


def _draw_quads(camera: Camera, quads: list[tuple[_Quad, RGBA255]]) -> None:
    """Draw them in one call. arcade's own shapes take several times as long to make."""
    context, vertices = arcade.get_window().ctx, list[float]()
    for corners, colour in quads:
        a, b, c, d = (camera.to_screen(*corner) + colour for corner in corners)
        vertices += a + b + c + a + c + d
    buffer = context.buffer(data=array("f", vertices))
    geometry = context.geometry([BufferDescription(buffer, "2f 4f", ("in_vert", "in_color"))])
    geometry.render(context.line_generic_with_colors_program, mode=TRIANGLES)


def _slices(tile: SizedTile) -> Iterator[tuple[int, int, Point, Point]]:
    """Upright slices of a tile's ground: each one's left and right, and its span at each."""
    columns, step = tile.shape.columns, TILE if tile.shape.is_full else _SLICE
    for left in range(0, TILE, step):
        solid = [x for x in range(left, left + step + 1) if columns[x]]
        if len(solid) > 1:
            for a, b in zip(columns[solid[0]], columns[solid[-1]], strict=False):
                yield solid[0], solid[-1], a, b


def _under(a: Point, b: Point) -> _Quad:
    return a, b, (b[0], b[1] - _CRUST), (a[0], a[1] - _CRUST)


@lru_cache(maxsize=64)
def _colours(theme: Theme, look: MaterialLook) -> tuple[RGBA255, RGBA255, RGBA255]:
    """The mean colours of a look's inside, of its top, and of one-way ground."""
    fill, crust, _ = coat(theme, look, _SIZE)
    return _mean(fill), _mean(crust[0]), _mean(branch(theme, _SIZE)[0])


def _mean(image: Image.Image) -> RGBA255:
    red, green, blue, _ = image.convert("RGBA").resize((1, 1), Image.Resampling.BOX).tobytes()
    return red, green, blue, 255
