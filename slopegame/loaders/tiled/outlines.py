"""From outlines as people draw them to ground: solid polygons, and one-way lines."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from slopegame.loaders.tiled.objects import Form
from slopegame.terrain.polygons import CrossesItselfError, trapezoids, untangled
from slopegame.terrain.shapes import Point, Polygon

_THICK = 2  # px; of a solid line


class Outline(NamedTuple):
    points: Polygon
    closed: bool = True
    one_way: bool = False
    rough: bool = False  # drawn by hand, so that its corners may need mending

    @classmethod
    def of(cls, form: Form, points: Polygon, one_way: bool) -> "Outline":
        if form is Form.RECTANGLE and len(set(points)) == 2:  # no height, or no width
            return cls(tuple(dict.fromkeys(points)), False, one_way, True)
        closed = form is not Form.POLYLINE or (len(points) > 3 and points[0] == points[-1])
        return cls(points, closed, one_way, form is not Form.ELLIPSE)

    def polygons(self) -> Iterator[Polygon]:
        """What is solid of it. An open line is a thin wall."""
        if self.one_way:
            return
        if self.closed:
            yield from [_simple(self.points)] if len(self.points) > 2 else []
            return
        for (x0, y0), (x1, y1) in pairwise(self.points):
            if abs(y1 - y0) > 2 * abs(x1 - x0):
                half = _THICK / 2
                yield (x0 - half, y0), (x0 + half, y0), (x1 + half, y1), (x1 - half, y1)
            elif x0 != x1:
                yield (x0, y0), (x1, y1), (x1, y1 - _THICK), (x0, y0 - _THICK)

    def lines(self) -> list[list[Point]]:
        """What is one-way of it. Of a closed outline, that is its upper side."""
        if not self.one_way or len(set(self.points)) < 2:
            return []
        if not self.closed:
            return [list(self.points)]
        chains: dict[Point, list[Point]] = {}  # by their right ends
        for piece in trapezoids(_simple(self.points)):
            xs = [x for x, _ in piece]
            left, right = (max(p for p in piece if p[0] == x) for x in (min(xs), max(xs)))
            chains[right] = [*chains.pop(left, [left]), right]
        return list(chains.values())


def _simple(polygon: Polygon) -> Polygon:
    """An outline that crosses itself is filled as Tiled shows it: every other stretch is inside."""
    try:
        for _ in trapezoids(polygon):
            pass
    except CrossesItselfError:
        return untangled(polygon)
    return polygon


class Welder:
    """It moves a corner onto an earlier outline's that it misses by less than a pixel."""

    def __init__(self) -> None:
        self._corners: dict[tuple[int, int], Point] = {}

    def welded(self, points: Polygon) -> Polygon:
        # Ground is known at whole x alone, where a hair's gap between two sides would be a crack.
        upright = {a[0] for a, b in pairwise((*points, points[0])) if a[0] == b[0] and a != b}
        if max(points)[0] - min(points)[0] >= 1:
            points = tuple((round(x) if x in upright else x, y) for x, y in points)
        welded = tuple(map(self._near, points))
        self._corners.update({(round(x), round(y)): (x, y) for x, y in welded})
        return welded

    def _near(self, point: Point) -> Point:
        x, y = point
        for dx, dy in product((0, -1, 1), repeat=2):
            other = self._corners.get((round(x) + dx, round(y) + dy))
            if other and abs(other[0] - x) < 1 and abs(other[1] - y) < 1:
                return other
        return point
