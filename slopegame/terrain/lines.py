"""One-way ground. A line has no thickness, and only a foot from above meets it."""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from slopegame.terrain.spans import Point, height_at

TILE_TOPS = 0  # the name of the one line that all flat one-way tiles share


class Tread(NamedTuple):
    """One pixel's width of a line: its height at this whole x, and at the next."""

    here: float
    there: float
    line: int


class Line(NamedTuple):
    """The part of a line that is in one tile. Its points never run leftwards."""

    name: int
    points: tuple[Point, ...]

    def treads(self, width: int) -> Iterator[tuple[int, Tread]]:
        """The treads across a tile, each with the x of its left end."""
        for x in range(max(floor(self.points[0][0]), 0), min(ceil(self.points[-1][0]), width)):
            yield x, Tread(self._height(x, 1), self._height(x + 1, -1), self.name)

    def _height(self, x: int, side: int) -> float:
        """The height just to one `side` of `x`. An end runs on, flat, to the next whole x."""
        points = self.points[::side]
        if (points[0][0] - x) * side > 0:
            return points[0][1]
        for a, b in pairwise(points):
            if (b[0] - x) * side > 0:
                return height_at(a, b, x)
        return points[-1][1]
