"""Ground that is drawn free of the grid. It is cut up into tiles, so the terrain has one model."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

from slopegame.loaders.sheet import Sheet
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import HARD, ICE, Material
from slopegame.terrain.polygons import area, pieces_by_cell
from slopegame.terrain.shapes import Point, Polygon, Shape, height_at
from slopegame.terrain.tiles import Frame, OneWayLine, Slope, Tile, made_of, wall


def add_polygon(sheet: Sheet, polygon: Polygon, material: Material) -> None:
    """Make a polygon solid, over whatever the cells hold. Parts outside the map are left out."""
    pieces: dict[Cell, list[Polygon]] = defaultdict(list)
    for cell, piece in pieces_by_cell(polygon, sheet.tile_width, sheet.tile_height):
        if sheet.has(*cell):
            pieces[cell].append(piece)
    for cell, polygons in pieces.items():
        sheet.put(*cell, _with_polygons(sheet.get(*cell), tuple(polygons), material))


@lru_cache(maxsize=4096)
def _with_polygons(
    tile: Tile, polygons: tuple[Polygon, ...], material: Material, may_fill: bool = True
) -> Tile:
    """Polygons that overlap can't be told by their area to fill the cell: `may_fill` is false."""
    width, height = tile.shape.width, tile.shape.height
    solid = wall(width, height)
    if tile.shape is solid.shape:
        return tile
    if not may_fill or sum(map(area, polygons)) < width * height - 1e-4:
        if not tile.shape.empty and tile.material is not material:
            # A cell is of one material: ice if either is, and soft only if both are.
            material = ICE if ICE in (material, tile.material) else HARD
        solid = shaped_tile(Shape(width, height, (*tile.shape.polygons, *polygons)))
    solid = made_of(solid, material)
    return (
        replace(solid, lines=tile.lines, ladder=tile.ladder) if tile.lines or tile.ladder else solid
    )


@lru_cache(maxsize=4096)
def overlaid(under: Tile, over: Tile) -> Tile:
    """The ground of both, in one cell."""
    if under.frame is Frame.AIR or over.frame is Frame.AIR:
        return under if over.frame is Frame.AIR else over
    tile = under
    fills = over.shape is wall(over.shape.width, over.shape.height).shape
    if fills or (under.shape.empty and not over.shape.empty):
        tile = over
    elif not over.shape.empty and over.shape is not under.shape:
        tile = _with_polygons(under, over.shape.polygons, over.material, may_fill=False)
    lines, ladder = tuple(dict.fromkeys(under.lines + over.lines)), under.ladder or over.ladder
    same = (lines, ladder) == (tile.lines, tile.ladder)
    return tile if same else replace(tile, lines=lines, ladder=ladder)


def shaped_tile(shape: Shape) -> Tile:
    """A prototype for any shape: to the tutorial it is a slope if it rises, or else a wall."""
    left, right = (column[0] if column else (0, 0) for column in shape.columns[:: shape.width])
    if left[0] > 0 or right[0] > 0 or left[1] == right[1]:
        return Tile(False, 0, Frame.WALL, shape)
    slope: Slope = 1 if right[1] > left[1] else -1
    return Tile(True, slope, Frame.SLOPE_UP if slope > 0 else Frame.SLOPE_DOWN, shape)


def add_branch(sheet: Sheet, points: Sequence[Point], names: Iterator[int]) -> None:
    """Add a chain of one-way segments. Where it turns back, it goes on as another line."""
    width, height = sheet.tile_width, sheet.tile_height
    for stretch in _stretches(points):
        name = next(names)
        segments: dict[Cell, list[int]] = defaultdict(list)
        for index, (a, b) in enumerate(pairwise(stretch)):
            for cell in _cells_along(a, b, width, height):
                segments[cell].append(index)
        for (column, row), indices in segments.items():
            if sheet.has(column, row):
                near = stretch[indices[0] : indices[-1] + 2]
                line = OneWayLine(
                    name, tuple((x - column * width, y - row * height) for x, y in near)
                )
                tile = sheet.get(column, row)
                frame = Frame.ONE_WAY if tile.frame is Frame.AIR else tile.frame
                sheet.put(column, row, replace(tile, frame=frame, lines=(*tile.lines, line)))


def _stretches(points: Sequence[Point]) -> Iterator[list[Point]]:
    """The chain in parts that each run to the right."""
    stretch, way = [points[0]], 0
    for a, b in pairwise(points):
        turn = (b[0] > a[0]) - (b[0] < a[0])
        if turn * way < 0:
            yield stretch[::way]
            stretch = [a]
        way = turn or way
        if a != b:
            stretch.append(b)
    yield stretch[:: way or 1]


def _cells_along(a: Point, b: Point, width: int, height: int) -> Iterator[Cell]:
    """The cells that a segment is in, or within a pixel of. On a border it is in both."""
    for column in range(floor((a[0] - 1) / width), ceil((b[0] + 1) / width)):
        ends = (min(max(x, a[0]), b[0]) for x in (column * width, (column + 1) * width))
        heights = [height_at(a, b, x) for x in ends] if a[0] < b[0] else [a[1], b[1]]
        for row in range(ceil(min(heights) / height) - 1, floor(max(heights) / height) + 1):
            yield column, row
