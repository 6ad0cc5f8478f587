"""The rules of movement, judged with shapely on geometry that the terrain code never saw."""

from functools import cache
from itertools import pairwise
from math import ceil, hypot, radians, tan

import shapely
from shapely import LineString, Point, Polygon, affinity, box

from tests.properties.random_maps import COLUMNS, TILE

FAR = 10**6


class Judge:
    def __init__(self, made):
        sides = [box(-FAR, -FAR, 0, FAR), box(COLUMNS * TILE, -FAR, FAR, FAR)]
        self._hard = shapely.union_all(made.hard + sides)
        self._whole_soft = shapely.union_all(made.soft)
        self._platforms = made.platforms
        self._segments = [pair for line in made.lines for pair in pairwise(line.coords)]
        self._lines = shapely.union_all(made.lines)
        shapely.prepare([self._hard, self._lines])
        self.refill()

    def refill(self):
        self._soft = self._sure_soft = self._whole_soft
        shapely.prepare(self._soft)

    def carve(self, x, y, radius):
        """Slivers may go with a crater, so what is left is known only to within two pixels."""
        self._soft = self._soft.difference(Point(x, y).buffer(radius, 64))
        opened = self._soft.buffer(-0.75).buffer(0.75).intersection(Point(x, y).buffer(radius + 60))
        beyond = self._sure_soft.difference(Point(x, y).buffer(radius + 60))
        self._sure_soft = beyond.union(opened.intersection(self._sure_soft))
        shapely.prepare([self._soft, self._sure_soft])

    def faults(self, tick, body, size, before):
        """`size` is width, height, angle and roundness; `before` is the body a tick earlier."""
        solids = [self._hard, self._sure_soft]
        slabs = [self._slab(platform, tick) for platform in self._platforms]
        core = shapely.polygons(_core(*size) + (body.x, body.y))  # noqa: RUF005 - an array
        if any(solid.intersects(core) for solid in solids + slabs):
            yield "inside the ground by more than a pixel"

        half, height = ceil(size[0] / 2), size[1]
        if body.grounded:
            under = box(body.x - half, body.y - 0.5, body.x + half, body.y + height)
            if not any(g.intersects(under) for g in [self._hard, self._soft, self._lines, *slabs]):
                yield "standing on nothing"
        if before is None:
            return

        path = [*body.path, (body.x, body.y)]
        if any(abs(b[0] - a[0]) > 1 for a, b in pairwise(path)):
            yield "moved more than a pixel of x at once"
        if not self._platforms and path[0] != (before.x, before.y):
            yield "its path doesn't start where it was"
        chest = LineString([(x, y + 0.6 * height) for x, y in path])
        if any(solid.intersects(chest) for solid in solids + slabs):
            yield "passed through the ground"
        walked_or_dropped = any(
            each.grounded or each.dropping or each.climbing for each in (before, body)
        ) or {"land", "drop"} & set(body.events)
        if not walked_or_dropped and any(self._fell_through(*leg) for leg in pairwise(path)):
            yield "fell through one-way ground"

    def _fell_through(self, start, end):
        for (x0, y0), (x1, y1) in map(sorted, self._segments):
            if x0 < x1 and x0 <= min(start[0], end[0]) and max(start[0], end[0]) <= x1:
                above = [y - y0 - (x - x0) * (y1 - y0) / (x1 - x0) for x, y in (start, end)]
                if above[0] > 1e-4 and above[1] < -1e-4:
                    return True
        return False

    @staticmethod
    def _slab(platform, tick):
        way = max(ceil(hypot(*platform.by) / platform.speed), 1)
        phase = tick % (2 * (way + platform.wait))
        gone = min(phase, way) - min(max(phase - way - platform.wait, 0), way)
        return affinity.translate(platform.outline, *(round(d * gone / way) for d in platform.by))


@cache
def _core(width, height, angle, ball):
    """The corners of the body less a pixel all round, with its foot at the origin."""
    half = ceil(width / 2)
    if ball:
        return shapely.get_coordinates(Point(0, half).buffer(half - 1.01))
    gradient = min(ceil(round(tan(radians(angle)) * 100, 6)) / 100, height / 2)
    wedge = Polygon([(0, 0), (999, 999 * gradient), (-999, 999 * gradient)])
    return shapely.get_coordinates(box(-half, 0, half, height).intersection(wedge).buffer(-1.01))
