"""Cutting polygons, lines and pictures into tiles, so that the terrain has only tiles to know.

+----+----+----+        +----+ +----+ +----+
|   _|----|-_  |   ->   |   _| |----| |-_  |     Each piece becomes the shape
|_-' |    |  '-|        |_-'#| |####| |##'-|     of its cell's own prototype.
+----+----+----+        +----+ +----+ +----+
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING

from slopegame.loaders.grid_builder import GridBuilder
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import MATERIALS, Material
from slopegame.terrain.polygons import area, chains_by_cell, pieces_by_cell
from slopegame.terrain.shapes import Mask, Point, Polygon, Shape
from slopegame.terrain.tiles import (
    LADDER,
    LADDER_TOP,
    TILE,
    TILE_TOPS,
    Frame,
    OneWayLine,
    SizedTile,
    Slope,
    air,
    made_of,
    wall,
)

if TYPE_CHECKING:
    from PIL.Image import Image

OPAQUE = 128  # the least alpha that is ground


def cut_polygon(grid: GridBuilder, polygon: Polygon, material: Material) -> None:
    """Make a polygon solid, over whatever the cells hold. Parts outside the map are left out."""
    pieces: dict[Cell, list[Polygon]] = defaultdict(list)
    for cell, piece in pieces_by_cell(polygon, grid.tile_width, grid.tile_height):
        if grid.has(*cell):
            pieces[cell].append(piece)
    for cell, polygons in pieces.items():
        grid.put(*cell, _with_polygons(grid.get(*cell), tuple(polygons), material))


@lru_cache(maxsize=4096)
def _with_polygons(
    tile: SizedTile, polygons: tuple[Polygon, ...], material: Material, may_fill: bool = True
) -> SizedTile:
    """A tile with solid polygons added. Of two materials, the later in MATERIALS is kept.

    A map's own prototype outranks them all.

    Polygons whose areas add up to the cell's make it a plain wall. That is true only if they don't
    overlap, so pass `may_fill=False` where they might.
    """
    width, height = tile.shape.width, tile.shape.height
    solid = wall(width, height)
    if tile.shape is solid.shape:
        return tile
    if not may_fill or sum(map(area, polygons)) < width * height - 1e-4:
        solid = shaped_tile(Shape(width, height, (*tile.shape.polygons, *polygons)))
        if tile.prototype and not tile.shape.empty:
            return replace(tile, walkable=solid.walkable, slope=solid.slope, shape=solid.shape)
        if not tile.shape.empty and tile.material is not material:
            material = max(material, tile.material, key=list(MATERIALS.values()).index)
    solid = made_of(solid, material)
    return (
        replace(solid, lines=tile.lines, ladder=tile.ladder) if tile.lines or tile.ladder else solid
    )


@lru_cache(maxsize=4096)
def overlaid(under: SizedTile, over: SizedTile) -> SizedTile:
    """One tile that has the ground, the one-way lines and the ladder of both."""
    if under.frame is Frame.AIR or over.frame is Frame.AIR:
        return under if over.frame is Frame.AIR else over
    tile = under
    fills = over.shape is wall(over.shape.width, over.shape.height).shape
    if fills or (under.shape.empty and not over.shape.empty):
        tile = over
    elif not over.shape.empty and over.shape is not under.shape:
        first, second = (over, under) if over.prototype else (under, over)
        tile = _with_polygons(first, second.shape.polygons, second.material, may_fill=False)
    lines, ladder = tuple(dict.fromkeys(under.lines + over.lines)), under.ladder or over.ladder
    same = (lines, ladder) == (tile.lines, tile.ladder)
    return tile if same else replace(tile, lines=lines, ladder=ladder)


def shaped_tile(shape: Shape) -> SizedTile:
    """A prototype for any shape: to the tutorial it is a slope if it rises, or else a wall."""
    left, right = (column[0] if column else (0, 0) for column in shape.columns[:: shape.width])
    if left[0] > 0 or right[0] > 0 or left[1] == right[1]:
        return SizedTile(False, 0, Frame.WALL, shape)
    slope: Slope = 1 if right[1] > left[1] else -1
    return SizedTile(True, slope, Frame.SLOPE_UP if slope > 0 else Frame.SLOPE_DOWN, shape)


def cut_line(grid: GridBuilder, points: Sequence[Point], ids: Iterator[int]) -> None:
    """Add a chain of one-way segments. Each part that turns back takes a new id from `ids`."""
    width, height = grid.tile_width, grid.tile_height
    for part in _rightward_parts(points):
        one_way_id = next(ids)
        for (column, row), near in chains_by_cell(part, width, height):
            if grid.has(column, row):
                line = OneWayLine(one_way_id, near)
                tile = grid.get(column, row)
                frame = Frame.ONE_WAY if tile.frame is Frame.AIR else tile.frame
                grid.put(column, row, replace(tile, frame=frame, lines=(*tile.lines, line)))


def _rightward_parts(points: Sequence[Point]) -> Iterator[list[Point]]:
    """Split a chain of points wherever it turns back, and make each part run to the right."""
    part, way = [points[0]], 0
    for a, b in pairwise(points):
        turn = (b[0] > a[0]) - (b[0] < a[0])
        if turn * way < 0:
            yield part[::way]
            part = [a]
        way = turn or way
        if a != b:
            part.append(b)
    yield part[:: way or 1]


def cut_picture(
    grid: GridBuilder, image: "Image", column: int, row: int, material: Material
) -> None:
    """Make a picture's opaque pixels solid, in cells of air. The cell given is its bottom left."""
    from PIL.Image import Transpose  # most maps have no picture, and needn't wait for Pillow

    width, height = grid.tile_width, grid.tile_height
    across, up = ceil(image.width / width), ceil(image.height / height)
    # Turned, so that its bytes run up each column of the picture.
    alpha = image.getchannel("A").transpose(Transpose.ROTATE_270)
    solid = bytes(value >= OPAQUE for value in range(256))
    tiles: dict[bytes, SizedTile] = {}
    for c in range(across):
        for r in range(up):
            cell = alpha.crop((r * height, c * width, (r + 1) * height, (c + 1) * width))
            if cell.getbbox() and grid.get(column + c, row + r) is grid.air:
                pixels = cell.tobytes().translate(solid)
                if pixels not in tiles:
                    mask = Mask(width, height, pixels)
                    walkable = pixels.count(0) > len(pixels) / 2
                    tiles[pixels] = SizedTile(walkable, 0, Frame.PICTURE, mask, material=material)
                grid.put(column + c, row + r, tiles[pixels])


@lru_cache(maxsize=64)
def ladder_tile(width: int, height: int, is_top: bool) -> SizedTile:
    """The prototype of a ladder's cell. The top one has one-way ground, to be stood on."""
    if (width, height) == (TILE, TILE):
        return LADDER_TOP if is_top else LADDER
    lines = (OneWayLine(TILE_TOPS, ((0, height), (width, height))),) if is_top else ()
    return replace(LADDER, shape=air(width, height).shape, lines=lines)
