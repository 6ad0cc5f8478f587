"""Where one body fits in one neighbourhood of the ground.

Each span under the body forbids a range of heights to the foot. What is left is the gaps.
"""

from bisect import bisect_left
from math import inf

from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.memo import Memo
from slopegame.terrain.neighbourhood import KinematicNeighbourhood, Neighbourhood
from slopegame.terrain.shapes import EPSILON, Point, merged, quantize
from slopegame.terrain.tiles import OneWaySegment

Gap = tuple[float, float]  # floor, ceiling: the lowest and highest that the foot can be


class GapTable:
    """The gaps and the one-way segments at each whole x, in the neighbourhood's own pixels.

    `kinks` must hold each x whose column does not run on gently into the next. Between kinks only
    the foot can touch the ground, so with `skips` the columns there are not looked at. That is
    quicker, and gives the same gaps.
    """

    def __init__(
        self,
        ground: Neighbourhood,
        body_shape: BodyShape,
        kinks: list[int],
        eases_ledges: bool,
        skips: bool,
    ):
        self.ground, self.body_shape, self.kinks = ground, body_shape, kinks
        self._eases_ledges, self._skips = eases_ledges, skips
        self.gaps = Memo(self._find_gaps)
        self._obstacles = Memo(self._find_obstacles)
        if ground.has_lines:
            self.segments = Memo(self._find_segments)  # by x and side
            self._drawn = Memo(self._find_drawn)
            self._free_ends = Memo(self._find_free_ends)
            self._line_ends = ground.line_ends()

    def kinks_near(self, x: int, reach: int) -> list[int]:
        """The kinks between the columns that are within `reach` px of `x`."""
        kinks = self.kinks
        return kinks and kinks[bisect_left(kinks, x - reach) : bisect_left(kinks, x + reach)]

    def contact_points(self, x: int, floor: float) -> list[Point]:
        """Where a body on `floor` touches solid ground nearest its foot: two points if tied."""
        for distance, (lift, _) in enumerate(self.body_shape.slices):
            touching: list[Point] = [
                (at, top)
                for at in dict.fromkeys((x - distance, x + distance))
                for _, top, depth in self._obstacles[at, -1 if at > x else 1]
                if -EPSILON <= top - min(lift, depth) - floor <= EPSILON
            ]
            if touching:
                return touching
        return []

    def _find_gaps(self, x: int) -> list[Gap]:
        slices = self.body_shape.slices
        height = slices[0][1]
        forbidden = [(bottom - height, top) for bottom, top in self.ground.columns[x]]
        reach = len(slices) - 1
        for kink in self.kinks_near(x, reach) if self._skips else range(x - reach, x + reach):
            at, side = (kink + 1, -1) if kink >= x else (kink, 1)  # the column beyond the kink
            lift, height = slices[(x - at) * side]
            for bottom, top, depth in self._obstacles[at, side]:
                forbidden.append((bottom - height, top - (lift if lift < depth else depth)))
        gaps, floor = [], -inf
        for low, high in merged(forbidden, bridge=-EPSILON) if len(forbidden) > 1 else forbidden:
            gaps.append((floor, low))
            floor = high
        gaps.append((floor, inf))
        return gaps

    def _find_obstacles(self, place: tuple[int, int]) -> list[tuple[float, float, float]]:
        """The spans at x, and how deep each may enter the bevel of a body on that side of it."""
        x, side = place
        return [
            (bottom, top, self._ledge_depth(x, top, side) if self._is_ledge(x, top, side) else inf)
            for bottom, top in self.ground.columns[x]
        ]

    def _is_ledge(self, x: int, top: float, side: int) -> bool:
        r"""Whether the ground drops by more than a step on that side of (x, top).

             |     |             |     |
              \   /              |     |
            ###\ /             ###-----+
            ####*###           ###
            a step meets       a ledge carries
            the bevel          the whole box

        It is judged on the uncarved map, or a new crater's rim would lift the floor into the body.
        """
        if self.body_shape.ball:
            return False
        uncarved = self.ground.uncarved
        lowest, highest = top - self.body_shape.highest_step - EPSILON, top + EPSILON
        for low, high in uncarved[x + side]:
            if low <= highest and high >= lowest:
                return False
        if self.ground.has_lines and any(
            lowest <= segment.there <= highest for segment in self._drawn[x, side]
        ):
            return False
        return any(top == high for _, high in uncarved[x])

    def _ledge_depth(self, x: int, top: float, side: int) -> float:
        r"""How deep a ledge may enter the body's bevel: not at all, unless a platform is passing.

        There a step turns into a ledge. If it did so at once, a body on it would be jolted by the
        whole height of the bevel. So the depth fades as the two surfaces draw apart.

             |     |           |     |           |     |
              \   /             \   /            |     |
            ###\ /            ####\ /          ###-----+
            ####*====         ####             ###
                              ####  ====       ###
                                               ###  ====
            the platform is   it has sunk:     it is gone: the ledge
            a step lower      part of the way  carries the whole box
        """
        ground, shape = self.ground, self.body_shape
        if not (self._eases_ledges and isinstance(ground, KinematicNeighbourhood)):
            return 0.0
        step, rise = shape.highest_step, shape.max_rise
        owners = [owner for owner, y in ground.surfaces[x] if abs(y - top) <= EPSILON]
        depth = drop = 0.0
        for n in range(-shape.half_width, shape.half_width + 1):  # outwards from the ledge
            for owner, y in ground.surfaces[x + (n + 1) * side]:
                one_platform = n < 0 and owner is not None and None not in owners
                if y < top and owner not in owners and not one_platform:
                    faded = step - abs(n) * rise - max(top - y - step, 0) / 2
                    if faded > 0:
                        depth, drop = max(depth, faded), max(drop, top - y + min(n, 0) * rise)
        return quantize(min(depth, drop))  # the body never sinks below the lower surface

    def _find_drawn(self, place: tuple[int, int]) -> list[OneWaySegment]:
        """The map's one-way segments from x to the next whole x on that side."""
        x, side = place
        if side > 0:
            return self.ground.segments(x)
        rightwards = self._drawn[x - 1, 1]
        return rightwards and sorted([OneWaySegment(b, a, line) for a, b, line in rightwards])

    def _find_segments(self, place: tuple[int, int]) -> list[OneWaySegment]:
        """The drawn segments, and those by which a free end reaches on for half a width."""
        x, side = place
        segments, ends = self._drawn[place], self._line_ends
        reach = self.body_shape.half_width - 1
        for end in ends[bisect_left(ends, x - reach) : bisect_left(ends, x + reach + 1)]:
            behind = (x - end) * side  # px; an end reaches on towards the foot, and past it
            if behind < reach and (more := self._free_ends[end, side if behind >= 0 else -side]):
                segments = sorted(segments + more)
        return segments

    def _find_free_ends(self, place: tuple[int, int]) -> list[OneWaySegment]:
        r"""Level segments for the walkable lines that end at x with nothing to go on to.

        One-way ground is tested at the foot alone. So that its end carries the whole box, as a
        ledge does, it reaches on for half a width.

                   |     |
            -------+--*--+         * the foot, beyond the drawn end
                   ....            . the level segments
        """
        x, side = place
        behind = self._drawn[x, -side]
        if not behind:
            return []
        rise = self.body_shape.max_rise + EPSILON
        beyond = [(segment.here, segment.here) for segment in self._drawn[place]]
        beyond += self.ground.uncarved[x + side]
        return [
            OneWaySegment(y, y, one_way_id)
            for y, before, one_way_id in behind
            if abs(y - before) <= rise
            and not any(low - rise <= y <= high + rise for low, high in beyond)
        ]
