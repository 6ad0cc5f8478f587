"""Where a body could go: along the floor, by a push, or out of the ground. Asking moves nothing."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise, takewhile
from math import ceil, dist, floor, hypot, inf

from slopegame.dropin.sprite_terrain import SpriteTerrain
from slopegame.movement.body import sign
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.cache import QUERY_RANGE
from slopegame.terrain.clearance import Clearance, Place, fit_at, follow_floor, sweep_y
from slopegame.terrain.memo import Memo
from slopegame.terrain.shapes import EPSILON

ANY_DISTANCE = 1e9  # px; it stands for infinity where a box is divided into cells

_MAX_SQUEEZE = 8  # body sizes that a squeezed body is moved, to keep it on its side of a wall
_MAX_DETOUR = 2  # times the distance of the nearest free place, to one that has ground below it
_SKIN = 0.01  # px that are left out of a sure answer, for rounding
_CELL, _COLUMN, _PLACE = range(3)  # the kinds of entry in the search's queue


def floor_height(clearance: Clearance, start: Place, to: int) -> float | None:
    """The height at which the floor from `start` reaches x = `to`. None at a wall or a drop."""
    x, y = follow_floor(clearance, start, to)
    return y if x == to else None


def line_between(clearance: Clearance, x: int, high: float, low: float) -> tuple[float, int] | None:
    """The height and id of the highest one-way line at `x` that is from `high` down to `low`."""
    while clearance.terrain.grid.has_lines and high >= low:
        for height, one_way_id in reversed(clearance.one_way_heights(x, high)):
            if max(low, high - QUERY_RANGE) <= height <= high + EPSILON:
                return height, one_way_id
        high -= QUERY_RANGE
    return None


def slide(clearance: Clearance, start: Place, dx: int, dy: float) -> Place:
    """Where a body ends that is moved up or down and then across, until something stops it."""
    x, y, side = start[0], sweep_y(clearance, *start, start[1] + dy), sign(dx)
    if dy < 0 and (line := line_between(clearance, x, start[1], y)):
        y = line[0]
    for _ in range(abs(dx)):
        height = y
        for here, there, _ in clearance.segments(x, y, side):
            if here <= y + EPSILON and there > height:  # a one-way slope lifts the foot
                height = there
        if (ahead := fit_at(clearance, x + side, height)) is None:
            break
        x, y = ahead
    return x, y


def depenetrate(
    ground: SpriteTerrain, body_shape: BodyShape, half_width: float, start: Place
) -> Place:
    """The nearest free place for a body that is inside the ground at `start`.

    `half_width` is that of its sprite, which is not rounded up as the body's is.
    """
    search = _FreePlaceSearch(ground, body_shape, half_width, start)
    return search.straight_up(search.out_of_squeeze() or search.nearest())


class _FreePlaceSearch:
    """The search for places round `start` where a body fits."""

    def __init__(
        self, ground: SpriteTerrain, body_shape: BodyShape, half_width: float, start: Place
    ):
        self._ground, self._shape, self._half, self._start = ground, body_shape, half_width, start
        self._clearance = Clearance(ground.terrain, body_shape)
        self._size = ground.terrain.grid.tile_height
        self._open_runs = Memo(self._find_open_runs)  # by the corner of a cell

    def out_of_squeeze(self) -> Place | None:
        """If only moving sprites are in the way, the nearest place on this side of every wall."""
        start, shape = self._start, self._shape
        fixed = Clearance(self._ground.fixed, shape)
        if fit_at(fixed, *start):
            for x, y in self._places(_MAX_SQUEEZE * max(2 * shape.half_width, shape.height)):
                end = slide(fixed, start, x - start[0], y - start[1])
                if end[0] == x and abs(end[1] - y) <= shape.max_rise:
                    return x, y
        return None

    def nearest(self) -> Place:
        """The nearest place. If the body would fall for ever from there, one a little further."""
        nearest = next(self._places(inf))  # there is one, for the air has no end
        if self._has_ground_below(nearest[0], *nearest):
            return nearest
        others = self._places(_MAX_DETOUR * dist(self._start, nearest), over_ground=True)
        return next((each for each in others if self._has_ground_below(each[0], *each)), nearest)

    def straight_up(self, place: Place) -> Place:
        """The floor above the start, if `place` is on the same slope, and otherwise `place`.

        The nearest way out of a slope is also downhill, so a body that took it would creep.

                   /
                  * straight up
        nearest  *|
                / o start
        """
        x, y = self._start
        height = floor_height(self._clearance, place, x) if place[1] > y else None
        return (x, height) if height is not None and 0 < height - y <= self._shape.height else place

    def _has_ground_below(self, left: int, right: int, y: float) -> bool:
        """Whether any sprite is under a body at height `y`, anywhere from `left` to `right`."""
        box = left - self._half, y - ANY_DISTANCE, right + self._half, y + 1
        return bool(self._ground.sprites_in(*box, one_way=True))

    def _places(self, limit: float, over_ground: bool = False) -> Iterator[Place]:
        """The free places within `limit` px, from the nearest on."""
        places = self._best_first(limit + _SKIN, over_ground)
        return takewhile(lambda place: dist(self._start, place) <= limit, places)

    def _best_first(self, limit: float, over_ground: bool) -> Iterator[Place]:
        """Free places, from the nearest on. With `over_ground`, cells over nothing are skipped.

        A cell in the queue gives way to its columns of pixels, and a column to its places. Each
        waits under the least distance that it could have, and the higher wins a tie.
        """
        (x, y), size = self._start, self._size
        queue: list[tuple[float, float, int, int, float]] = []
        seen = set()

        def add(kind: int, left: int, bottom: float, width: int, height: int) -> None:
            across, up = max(left - x, 0, x - left - width), max(bottom - y, 0, y - bottom - height)
            heappush(queue, (round(hypot(across, up), 6), -bottom - height, kind, left, bottom))

        def add_cell(left: int, bottom: float) -> None:
            if (left, bottom) not in seen:
                seen.add((left, bottom))
                add(_CELL, left, bottom, size - 1, size)

        add_cell(x // size * size, y // size * size)
        while queue[0][0] <= limit:
            _, _, kind, left, bottom = heappop(queue)
            if kind == _PLACE:
                yield left, bottom
            elif kind == _COLUMN:
                for height in self._nearest_heights(left, bottom, bottom + size):
                    add(_PLACE, left, height, 0, 0)
            else:
                for across, up in ((size, 0), (-size, 0), (0, size), (0, -size)):
                    add_cell(left + across, bottom + up)
                runs = self._open_runs[left, bottom]
                if runs and (
                    not over_ground or self._has_ground_below(left, left + size, bottom + size)
                ):
                    for xs, low, high in runs:
                        above = max(low - y, 0, y - high)
                        for at in xs:
                            least = round(hypot(at - x, above), 6)
                            heappush(queue, (least, -bottom - size, _COLUMN, at, bottom))

    def _find_open_runs(self, corner: Place) -> list[tuple[range, float, float]]:
        """The runs of x in a cell where the foot might fit, and between which heights.

        This broad phase spares the terrain nearly all its work. A solid box bars the foot from
        a larger box, as the body would overlap it there:

              +-----------+
              |  #######  |     # the solid box
              |  #######  |       grown by the body's half width at the sides,
              |           |       and by its height below
              +-----------+
        """
        (left, bottom), shape = corner, self._shape
        right, top, half = left + self._size, bottom + self._size, shape.half_width
        barred, runs = [], []
        for x0, y0, x1, y1 in self._ground.solid_boxes(
            left - half, bottom, right + half, top + shape.height
        ):
            x0, x1 = ceil(x0), floor(x1)
            for reach in (half - 1, half // 4, 0) if x0 <= x1 else ():
                lift, height = shape.slices[reach]  # the further out, the higher the bevel is
                low, high = y0 - height + _SKIN, y1 - lift - _SKIN
                if x0 - reach < right and x1 + reach >= left and low < top and high > bottom:
                    first, stop = max(x0 - reach, left), min(x1 + reach + 1, right)
                    if first == left and stop == right and low < bottom and high > top:
                        return []
                    barred.append((low, high, first, stop))
        barred.sort()
        edges = sorted({left, right, *(x for each in barred for x in each[2:])})
        for x0, x1 in pairwise(edges):
            gaps, y = [], bottom
            for low, high, first, stop in barred:
                if first <= x0 < stop and high > y:
                    if low > y:
                        gaps.append((y, low))
                    y = high
            if y <= top:
                gaps.append((y, top))
            if gaps:
                runs.append((range(x0, x1), gaps[0][0], gaps[-1][1]))
        return runs

    def _nearest_heights(self, x: int, low: float, high: float) -> Iterator[float]:
        """The height in each gap at `x` that is nearest the start's, if from `low` to `high`."""
        clearance, y = self._clearance, self._start[1]
        # A foot may be on top of a full cell, but that is the bottom of the next.
        if clearance.terrain.tile(x // self._size, int(low // self._size)).shape.is_full:
            return
        for bottom, top in clearance.gaps(x, low):
            height = min(max(y, bottom), top)
            if low - EPSILON <= height <= high + EPSILON and (gap := clearance.gap_near(x, height)):
                yield min(max(y, gap[0], low), gap[1], high)
