"""The outlines of ground that is free of the grid: polygons, lines, curves and stairs."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import ceil, floor
from typing import NamedTuple

from slopegame.loaders.cutting import cut_line, cut_polygon
from slopegame.loaders.grid_builder import GridBuilder
from slopegame.loaders.limits import MAX_STEPS
from slopegame.loaders.problems import BuildError, Problem
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import Material
from slopegame.terrain.polygons import CrossesItselfError, curve, stairs, trapezoids, untangled
from slopegame.terrain.shapes import Box, Point, Polygon

_THICK = 2  # px; the thickness of a solid line
_STEP = 8  # px on 32 px tiles; the height of a stair, unless their number is given


class Outline(NamedTuple):
    """A polygon or an open line, in px, which is either solid or one-way."""

    points: Polygon
    closed: bool = True
    one_way: bool = False
    rough: bool = False  # drawn by hand, so that its corners may need mending

    def polygons(self) -> Iterator[Polygon]:
        """Its solid polygons. An open line becomes a thin wall."""
        if self.one_way:
            return
        if self.closed:
            yield from [_untangled(self.points)] if len(self.points) > 2 else []
            return
        for (x0, y0), (x1, y1) in pairwise(self.points):
            if abs(y1 - y0) > 2 * abs(x1 - x0):
                half = _THICK / 2
                yield (x0 - half, y0), (x0 + half, y0), (x1 + half, y1), (x1 - half, y1)
            elif x0 != x1:
                yield (x0, y0), (x1, y1), (x1, y1 - _THICK), (x0, y0 - _THICK)

    def lines(self) -> list[list[Point]]:
        """Its one-way lines. A closed outline is one-way along its upper side."""
        if not self.one_way or len(set(self.points)) < 2:
            return []
        if not self.closed:
            return [list(self.points)]
        chains: dict[Point, list[Point]] = {}  # by their right ends
        for piece in trapezoids(_untangled(self.points)):
            xs = [x for x, _ in piece]
            left, right = (max(p for p in piece if p[0] == x) for x in (min(xs), max(xs)))
            chains[right] = [*chains.pop(left, [left]), right]
        return list(chains.values())

    def cut_into(self, grid: GridBuilder, material: Material, ids: Iterator[int]) -> None:
        """Add it to a grid. Its one-way lines take their ids from `ids`."""
        try:
            for polygon in self.polygons():
                cut_polygon(grid, polygon, material)
            for points in self.lines():
                cut_line(grid, points, ids)
        except CrossesItselfError:
            raise BuildError(Problem.TANGLED) from None


def left_to_right(points: Sequence[Point]) -> list[Point]:
    """A curve's points in order. They may be given from either end, but must not turn back."""
    ordered = sorted(points)
    if (
        len(ordered) < 2
        or ordered not in (list(points), list(points)[::-1])
        or any(a[0] == b[0] for a, b in pairwise(ordered))
    ):
        raise BuildError(Problem.CURVE_TURNS_BACK)
    return ordered


def curve_outline(points: Sequence[Point], base: float | None) -> Outline:
    """A smooth hill through the points, solid down to the height `base`.

    With no `base`, it is only a one-way line.
    """
    ordered = left_to_right(points)
    if base is None:
        return Outline(tuple(curve(ordered)), closed=False, one_way=True)
    return Outline((*curve(ordered), (ordered[-1][0], base), (ordered[0][0], base)))


def is_flight(points: Sequence[Point]) -> bool:
    """Whether stairs can join these points: there are two, and they differ in both x and y."""
    return len(points) == len({x for x, _ in points}) == len({y for _, y in points}) == 2


def stairs_outline(points: Sequence[Point], steps: int | None, scale: float) -> Outline:
    """A solid flight of stairs between two points. `scale` is the tiles' height over 32 px.

                 ___ head
             ___|   |
         ___|       |
    foot|___________|
    """
    if not is_flight(points):
        raise BuildError(Problem.NO_FLIGHT)
    foot, head = sorted(points, key=lambda point: point[1])
    steps = steps or min(ceil((head[1] - foot[1]) / (_STEP * scale)), MAX_STEPS)
    return Outline((foot, *stairs(foot, head, steps), (head[0], foot[1])))


def _untangled(polygon: Polygon) -> Polygon:
    """A polygon that can be cut. One that crosses itself is filled by the even-odd rule."""
    try:
        for _ in trapezoids(polygon):
            pass
    except CrossesItselfError:
        return untangled(polygon)
    return polygon


def cost(outline: Outline, cell: tuple[int, int]) -> float:
    """An estimate of the work of cutting an outline into cells of this size, counted in cells."""
    points = outline.points
    if not outline.closed:
        return sum(
            abs(b[0] - a[0]) / cell[0] + abs(b[1] - a[1]) / cell[1] + 1 for a, b in pairwise(points)
        )
    left, bottom, right, top = bounds(points)
    across = (right - left) / cell[0] + len(points) / 8
    # Each slice meets the sides above and below it, and each side may cross every other.
    return across * max((top - bottom) / cell[1], 1) + len(points) ** 2 / 128


def cells_under(points: Polygon, grid: GridBuilder, least: float = 0) -> list[Cell]:
    """The cells under the box round some points.

    A cell counts if the box reaches into it by more than the share `least` of its side.
    """
    left, bottom, right, top = bounds(points)

    def span(low: float, high: float, side: int, count: int) -> range:
        first, end = floor(low / side + least), ceil(high / side - least)
        if first >= end:
            first = floor((low + high) / 2 / side)
        return range(max(first, 0), min(max(end, first + 1), count))

    columns = span(left, right, grid.tile_width, grid.columns)
    return [(c, r) for c in columns for r in span(bottom, top, grid.tile_height, grid.rows)]


def bounds(points: Polygon) -> Box:
    """The left, bottom, right and top of some points."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


class Welder:
    """Closes the cracks between outlines that were drawn by hand."""

    def __init__(self) -> None:
        self._corners: dict[tuple[int, int], Point] = {}

    def welded(self, points: Polygon) -> Polygon:
        """The points, each moved onto an earlier outline's corner if one is within a pixel."""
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
