"""Putting outlines and ladders onto a sheet."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor

from slopegame.loaders.freehand import add_branch, add_polygon, overlaid
from slopegame.loaders.sheet import Sheet
from slopegame.loaders.tiled.build import Build
from slopegame.loaders.tiled.node import Node
from slopegame.loaders.tiled.objects import bounds
from slopegame.loaders.tiled.outlines import Outline
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import Material
from slopegame.terrain.polygons import CrossesItselfError
from slopegame.terrain.shapes import Polygon
from slopegame.terrain.tiles import TILE_TOPS, Frame, OneWayLine, Tile


def cost(outline: Outline, cell: tuple[int, int]) -> float:
    """About how many cells an outline is cut into."""
    points = outline.points
    if not outline.closed:
        return sum(
            abs(b[0] - a[0]) / cell[0] + abs(b[1] - a[1]) / cell[1] + 1 for a, b in pairwise(points)
        )
    left, bottom, right, top = bounds(points)
    across = (right - left) / cell[0] + len(points) / 8
    # Each slice meets the sides above and below it, and each side may cross every other.
    return across * max((top - bottom) / cell[1], 1) + len(points) ** 2 / 128


def add_outlines(
    node: Node, sheet: Sheet, outlines: Sequence[Outline], material: Material, names: Iterator[int]
) -> None:
    try:
        for outline in outlines:
            for polygon in outline.polygons():
                add_polygon(sheet, polygon, material)
            for points in outline.lines():
                add_branch(sheet, points, names)
    except CrossesItselfError:
        raise node.error("its outline is tangled. Draw its corners in order, once round") from None


def cells_under(points: Polygon, sheet: Sheet, least: float = 0) -> list[Cell]:
    """The cells of the map that the points' box covers by more than a share of their side."""
    left, bottom, right, top = bounds(points)

    def span(low: float, high: float, side: int, count: int) -> range:
        first, end = floor(low / side + least), ceil(high / side - least)
        if first >= end:
            first = floor((low + high) / 2 / side)
        return range(max(first, 0), min(max(end, first + 1), count))

    columns = span(left, right, sheet.tile_width, sheet.columns)
    return [(c, r) for c in columns for r in span(bottom, top, sheet.tile_height, sheet.rows)]


def add_ladders(build: Build) -> None:
    """The top of a ladder can be stood on."""
    sheet, (width, height) = build.sheet, build.tiled.cell
    rung = Tile(True, 0, Frame.LADDER, sheet.air.shape, ladder=True)
    line = OneWayLine(TILE_TOPS, ((0, height), (width, height)))
    top = Tile(True, 0, Frame.LADDER, sheet.air.shape, (line,), ladder=True)
    for column, row in sorted(build.ladders):
        tile = rung if (column, row + 1) in build.ladders else top
        sheet.put(column, row, overlaid(sheet.get(column, row), tile))
