"""The judge's own geometry, from the corners that the map was drawn with.

It never reads the spans that the controllers move by. Each convex piece of ground is grown by the
body into the region that the feet must stay out of, and then every question is about a ray.
That region is the Minkowski difference of the piece and the body:

    +---------+
    |  #####  |      # the piece
    |  #####  |      - the region, for a box whose feet are at its bottom middle
    |         |
    +---------+
"""

from collections.abc import Iterator
from math import hypot, inf

from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Point, Polygon

Side = tuple[float, float, float]  # a unit normal and a limit: inside, normal · place < limit

_EPSILON = 1e-6  # px
_DIAGONAL = 0.5**0.5
_DIRECTIONS = [(x * _DIAGONAL, y * _DIAGONAL) for x in (-1, 1) for y in (-1, 1)]
_DIRECTIONS += [(0, 1), (0, -1), (1, 0), (-1, 0)]


def _polygons_in(grid: Grid, cell: Cell) -> list[Polygon]:
    """A cell's convex pieces of ground, in the map's pixels."""
    left, bottom = cell[0] * grid.tile_width, cell[1] * grid.tile_height
    pieces = grid.tile(*cell).shape.polygons
    return [tuple((left + x, bottom + y) for x, y in piece) for piece in pieces]


class Gauge:
    """Measures between the ground and one convex body, whose corners are given from its feet."""

    def __init__(self, grid: Grid, body: Polygon):
        self._grid, self._body = grid, body
        self._half = max(abs(x) for x, _ in body)
        self._height = max(y for _, y in body)
        self._regions: dict[Cell, list[list[Side]]] = {}

    def drop(self, x: float, y: float, limit: float) -> float:
        """How far the body could sink before it touched the ground, up to `limit`."""
        regions = self._near(x, y - limit, x, y)
        stretches = (_ray_span(region, (x, y), (0, -1)) for region in regions)
        return min([limit, *(max(0.0, a) for a, b in stretches if a <= b and b > -_EPSILON)])

    def depth(self, x: float, y: float) -> float:
        """The shortest move, of eight directions, that takes the body out of the ground."""
        if not any(
            all(nx * x + ny * y < limit - _EPSILON for nx, ny, limit in region)
            for region in self._near(x, y, x, y)
        ):
            return 0.0
        reach = float(self._grid.tile_height)
        while True:  # the top of the map is open, so some direction leads out
            regions = list(self._near(x - reach, y - reach, x + reach, y + reach))
            depth = min(_exit_distance(regions, (x, y), direction) for direction in _DIRECTIONS)
            if depth <= reach:
                return depth
            reach *= 2

    def _near(self, left: float, bottom: float, right: float, top: float) -> Iterator[list[Side]]:
        """The regions that matter to feet within a box."""
        half = self._half
        for cell in self._grid.cells_in(left - half, bottom, right + half, top + self._height):
            if cell not in self._regions:
                self._regions[cell] = [self._grown(p) for p in _polygons_in(self._grid, cell)]
            yield from self._regions[cell]

    def _grown(self, piece: Polygon) -> list[Side]:
        """A piece's region. By the separating axis theorem, its edges and the body's suffice."""
        return [
            (
                nx,
                ny,
                max(nx * x + ny * y for x, y in piece)
                - min(nx * x + ny * y for x, y in self._body),
            )
            for nx, ny in {*_normals(piece), *_normals(self._body)}
        ]


def _normals(polygon: Polygon) -> Iterator[Point]:
    """Both unit normals of each edge."""
    for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
        if length := hypot(x1 - x0, y1 - y0):
            yield (y1 - y0) / length, (x0 - x1) / length
            yield (y0 - y1) / length, (x1 - x0) / length


def _ray_span(region: list[Side], start: Point, direction: Point, graze: float = _EPSILON) -> Point:
    """The distances along a ray at which it enters and leaves. A miss leaves before it enters.

    A ray along a side is inside if `graze` is positive.
    """
    enter, leave = -inf, inf
    for nx, ny, limit in region:
        margin, rate = limit - nx * start[0] - ny * start[1], nx * direction[0] + ny * direction[1]
        if abs(rate) < _EPSILON:
            if margin < -graze:
                return inf, -inf
        elif rate > 0:
            leave = min(leave, margin / rate)
        else:
            enter = max(enter, margin / rate)
    return enter, leave


def _exit_distance(regions: list[list[Side]], start: Point, direction: Point) -> float:
    """How far along a ray the first place is that is in none of the regions."""
    out = 0.0
    for enter, leave in sorted(
        _ray_span(region, start, direction, -_EPSILON) for region in regions
    ):
        if enter >= out - _EPSILON:
            break
        out = max(out, leave)
    return out
