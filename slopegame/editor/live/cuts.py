"""The ground that a directive makes, kept so that it can be cut into any strip of columns.

Each kind gives its `parts`: stretches of x, each with all that the ground there depends on. After
an edit, only the columns under the parts that have come or gone are built again.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Iterator, Mapping
from itertools import count, pairwise
from typing import NamedTuple, Protocol

from slopegame.loaders.cutting import cut_line, cut_polygon
from slopegame.loaders.grid_builder import GridBuilder
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import Material
from slopegame.terrain.polygons import curve
from slopegame.terrain.shapes import Point, Polygon
from slopegame.terrain.tiles import TILE, SizedTile

Part = tuple[float, float, Hashable]  # left and right in px, and what the ground there depends on


class Cut(Protocol):
    def parts(self) -> Iterator[Part]: ...

    def cut_into(self, grid: GridBuilder, columns: range) -> None:
        """Lay it over a grid, in these columns at least."""


class Solid(NamedTuple):
    """A polygon."""

    corners: Polygon
    material: Material

    def parts(self) -> Iterator[Part]:
        for a, b in pairwise((*self.corners, self.corners[0])):
            yield min(a[0], b[0]), max(a[0], b[0]), (a, b, self.material)

    def cut_into(self, grid: GridBuilder, columns: range) -> None:
        cut_polygon(grid, self.corners, self.material)


class Hill(NamedTuple):
    """A curve. Its stretch between two points depends only on them and on one more to each side."""

    points: Polygon  # left to right
    base: float
    material: Material

    def parts(self) -> Iterator[Part]:
        for n, (a, b) in enumerate(pairwise(self.points)):
            yield a[0], b[0], (self.points[max(n - 1, 0) : n + 3], self.base, self.material)

    def cut_into(self, grid: GridBuilder, columns: range) -> None:
        left, right = columns.start * TILE, columns.stop * TILE
        points = _across(list(self.points), left, right, more=1)
        if len(surface := _across(curve(points), left, right)) > 1:
            feet = (surface[-1][0], self.base), (surface[0][0], self.base)
            cut_polygon(grid, (*surface, *feet), self.material)


class Branch(NamedTuple):
    """A chain of one-way segments."""

    points: Polygon
    first_id: int

    def parts(self) -> Iterator[Part]:
        xs = [x for x, _ in self.points]
        if len({(b > a) - (b < a) for a, b in pairwise(xs)}) > 1:  # each turn changes the later ids
            yield min(xs), max(xs), self
            return
        for a, b in pairwise(self.points):
            yield min(a[0], b[0]), max(a[0], b[0]), (a, b)

    def cut_into(self, grid: GridBuilder, columns: range) -> None:
        cut_line(grid, self.points, count(self.first_id))


class Picture(NamedTuple):
    """A picture's tiles, which fill only cells of air."""

    tiles: Mapping[Cell, SizedTile]

    def parts(self) -> Iterator[Part]:
        for (column, row), tile in self.tiles.items():
            yield column * TILE, (column + 1) * TILE, (row, tile)

    def cut_into(self, grid: GridBuilder, columns: range) -> None:
        for cell, tile in self.tiles.items():
            if grid.has(*cell) and grid.get(*cell) is grid.air:
                grid.put(*cell, tile)


def _across(points: list[Point], left: float, right: float, more: int = 0) -> list[Point]:
    """The fewest of a rightward chain's points that span a stretch, and `more` to each side."""
    first = bisect_right(points, left, key=lambda point: point[0]) - 1 - more
    return points[max(first, 0) : bisect_left(points, right, key=lambda point: point[0]) + 1 + more]
