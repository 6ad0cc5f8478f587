"""Polygons: making them from curves and stairs, and cutting them into a convex piece per cell."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import ceil, floor

from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import EPSILON, Point, Polygon, box, height_at, quantize

_CHORD = 6  # px; a curve is made of straight pieces no wider than this
_MISS = 1 / 32  # of a tile; a corner that is nearer than this to its edge was meant to be on it


class CrossesItselfError(ValueError):
    """A polygon's outline crosses itself, so that it has no clear inside."""


def curve(points: Sequence[Point]) -> list[Point]:
    """A smooth line through points that run to the right. It is level at both ends.

    It never swings past a point, so a crest or a hollow is exactly where it was put.
    """
    chords = [(y1 - y0) / (x1 - x0) for (x0, y0), (x1, y1) in pairwise(points)]
    inner = [2 * (a * b) / (a + b) if a * b > 0 else 0.0 for a, b in pairwise(chords)]
    surface = [points[0]]
    for ((x0, y0), (x1, y1)), (m0, m1) in zip(
        pairwise(points), pairwise([0.0, *inner, 0.0]), strict=True
    ):
        pieces = 1  # a power of two, which keeps a mirrored curve exact
        while pieces * _CHORD < x1 - x0:
            pieces *= 2
        for n in range(1, pieces + 1):
            a, b = 1 - n / pieces, n / pieces
            level = y0 * (a * a * (1 + 2 * b)) + y1 * (b * b * (1 + 2 * a))
            surface.append(
                (x0 * a + x1 * b, quantize(level + (x1 - x0) * (a * b) * (m0 * a - m1 * b)))
            )
    return surface


def stairs(foot: Point, head: Point, steps: int) -> list[Point]:
    """The surface of equal steps from the lower point to the higher one."""
    (x0, y0), (x1, y1) = foot, head
    xs = [x0 + quantize((x1 - x0) * n / steps) for n in range(steps + 1)]
    ys = [y0 + quantize((y1 - y0) * n / steps) for n in range(steps + 1)]
    return [corner for n in range(steps) for corner in ((xs[n], ys[n + 1]), (xs[n + 1], ys[n + 1]))]


def snap_to_tile_edges(polygon: Polygon, width: int, height: int) -> Polygon:
    """`polygon` with its near misses moved onto the tiles' edges. A crack would be a wall."""

    def on_edge(value: float, size: int) -> float:
        edge = round(value / size) * size
        return edge if abs(value - edge) < miss_for(size) else value

    return tuple((on_edge(x, width), on_edge(y, height)) for x, y in polygon)


def miss_for(size: int) -> float:
    """How far a hand may miss, in px, on a tile of that size."""
    return max(size * _MISS, 1.0)


def on_fraction(value: float, size: int, within: float) -> float:
    """The simplest fraction of a tile's side that is near `value`, so that ramps meet exactly."""
    for parts in (1, 2, 3, 4, 8):
        fraction = quantize(round(value * parts / size) * size / parts)
        if abs(value - fraction) <= min(within, size / parts / 6):
            return fraction
    return quantize(value)


def untangled(polygon: Polygon) -> Polygon:
    """`polygon` with a corner wherever it crosses itself, which `trapezoids` can then cut."""
    edges = list(zip(polygon, polygon[1:] + polygon[:1], strict=True))
    crossings: list[list[tuple[float, Point]]] = [[] for _ in edges]
    for (i, ((ax, ay), (bx, by))), (j, ((cx, cy), (dx, dy))) in combinations(enumerate(edges), 2):
        if turn := (bx - ax) * (dy - cy) - (by - ay) * (dx - cx):
            first = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / turn
            second = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn
            if 0 < first < 1 and 0 < second < 1:
                point = quantize(ax + first * (bx - ax)), quantize(ay + first * (by - ay))
                crossings[i].append((first, point))
                crossings[j].append((second, point))
    return tuple(
        point
        for corner, found in zip(polygon, crossings, strict=True)
        for _, point in [(0.0, corner), *sorted(found)]
    )


def trapezoids(polygon: Polygon, every: int | None = None) -> Iterator[Polygon]:
    """Upright slices of `polygon`, cut at each corner's x, and at `every` so many px."""
    edges = [sorted(edge) for edge in zip(polygon, polygon[1:] + polygon[:1], strict=True)]
    edges.sort(reverse=True)
    cuts = {x for x, _ in polygon}
    if every:
        cuts.update(range(ceil(min(cuts) / every) * every, ceil(max(cuts)), every))
    across: list[list[Point]] = []
    for left, right in pairwise(sorted(cuts)):
        while edges and edges[-1][0][0] <= left:
            across.append(edges.pop())
        across = [edge for edge in across if edge[1][0] >= right]
        heights = sorted((height_at(a, b, left), height_at(a, b, right)) for a, b in across)
        if any(lower[1] > upper[1] + EPSILON for lower, upper in pairwise(heights)):
            raise CrossesItselfError
        for (y0, y1), (y3, y2) in zip(heights[::2], heights[1::2], strict=True):
            if y3 > y0 or y2 > y1:
                yield tuple(dict.fromkeys([(left, y0), (right, y1), (right, y2), (left, y3)]))


def pieces_by_cell(polygon: Polygon, width: int, height: int) -> Iterator[tuple[Cell, Polygon]]:
    """The convex pieces of `polygon`, each within one cell and in that cell's own pixels."""
    for piece in trapezoids(polygon, every=width):
        column, heights = int(piece[0][0] // width), [y for _, y in piece]
        inside = range(0)  # the rows that it crosses from bottom to top, which are most of a hill
        if len(piece) == 4:
            inside = range(ceil(max(heights[:2]) / height), floor(min(heights[2:]) / height))
        strip = box(piece[0][0] - column * width, 0, piece[1][0] - column * width, height)
        for row in range(floor(min(heights) / height), ceil(max(heights) / height)):
            if row in inside:
                yield (column, row), strip
                continue
            local = tuple((x - column * width, y - row * height) for x, y in piece)
            local = clipped(clipped(local, 0, 1), height, -1)
            if area(local) > EPSILON:
                yield (column, row), local


def chains_by_cell(
    points: Sequence[Point], width: int, height: int
) -> Iterator[tuple[Cell, tuple[Point, ...]]]:
    """The part of a rightward chain of points that is at each cell, in that cell's own pixels."""
    segments: dict[Cell, list[int]] = {}
    for index, (a, b) in enumerate(pairwise(points)):
        for cell in _cells_along(a, b, width, height):
            segments.setdefault(cell, []).append(index)
    for (column, row), indices in segments.items():
        near = points[indices[0] : indices[-1] + 2]
        yield (column, row), tuple((x - column * width, y - row * height) for x, y in near)


def _cells_along(a: Point, b: Point, width: int, height: int) -> Iterator[Cell]:
    """The cells that a segment is in, or within a pixel of. On a border it is in both."""
    for column in range(floor((a[0] - 1) / width), ceil((b[0] + 1) / width)):
        ends = (min(max(x, a[0]), b[0]) for x in (column * width, (column + 1) * width))
        heights = [height_at(a, b, x) for x in ends] if a[0] < b[0] else [a[1], b[1]]
        for row in range(ceil(min(heights) / height) - 1, floor(max(heights) / height) + 1):
            yield column, row


def area(polygon: Polygon) -> float:
    edges = zip(polygon, polygon[1:] + polygon[:1], strict=True)
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in edges)) / 2


def clipped(polygon: Polygon, level: float, side: int) -> Polygon:
    """The part of a convex polygon above (side 1) or below (side -1) a height."""
    kept = []
    for a, b in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        if (a[1] - level) * side >= 0:
            kept.append(a)
        if (a[1] - level) * (b[1] - level) < 0:
            kept.append((height_at((a[1], a[0]), (b[1], b[0]), level), level))
    return tuple(kept)
