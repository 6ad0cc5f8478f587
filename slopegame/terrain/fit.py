"""Where one body fits in one excerpt of the ground. Everything here is worked out once."""

from functools import partial
from math import inf

from slopegame.physics_versions import PhysicsVersion
from slopegame.terrain.excerpt import Excerpt
from slopegame.terrain.gentle import Gentle
from slopegame.terrain.lines import Tread
from slopegame.terrain.memo import Memo
from slopegame.terrain.profile import Profile
from slopegame.terrain.spans import SLACK, Point, merged, snapped

Gap = tuple[float, float]  # floor, ceiling: the lowest and highest that the foot can be

_BERTH = 2 * SLACK  # px; a foot that is further than this from everything touches nothing


class Fit:
    """The gaps and the one-way treads at each whole x, in the excerpt's own pixels."""

    def __init__(self, excerpt: Excerpt, profile: Profile, physics: PhysicsVersion):
        self.excerpt, self.profile, self.physics = excerpt, profile, physics
        self._surfaces = Memo(excerpt.surfaces)
        self.has_lines, self.has_slabs = excerpt.has_lines, excerpt.has_slabs
        self._columns = Memo(excerpt.column)
        self._uncarved = self._columns
        if excerpt.has_craters:
            self._uncarved = Memo(lambda x: excerpt.column(x, uncarved=True))
        self._drawn_treads = Memo(excerpt.treads)
        self._treads = Memo(self._find_treads)
        self._free_ends = Memo(self._find_free_ends)
        self._obstacles = [Memo(partial(self._find_obstacles, side)) for side in (1, -1)]
        self._gaps = Memo(self._find_gaps)
        self.gentle = Gentle(self._columns, profile)
        self.air = Memo(self._find_air)

    def gap_near(self, x: int, y: float, within: float) -> Gap | None:
        """The gap at `x` that holds `y`, or else one that is no further than `within`."""
        near = None
        for gap in self._gaps[x]:
            if gap[0] - within - SLACK <= y <= gap[1] + within + SLACK:
                if gap[0] - SLACK <= y <= gap[1] + SLACK:
                    return gap
                near = gap
        return near

    def gap_over_bump(self, x: int, y: float, side: int) -> Gap | None:
        """The gap at the next x on that side, if only a bump is between it and the floor (x, y).

        A bump is a small jump in a floor that is walkable as a whole, both for a body's width
        above it and for a body's width below. A steep face jumps too, but fails that test.
        """
        if not self.physics.crosses_bumps or self.profile.ball:
            return None
        gap = self.gap_near(x + side, y, self.profile.highest_bump)
        if gap is None or not self.profile.gradient < abs(gap[0] - y) <= self.profile.highest_bump:
            return None
        here = self.gap_near(x, y, 0)
        if here is None or y - here[0] > SLACK or max(y, gap[0]) > min(here[1], gap[1]):
            return None  # the body is not on the floor, or has no headroom for the step
        up = 1 if gap[0] > y else -1
        onward, back = self._is_walkable(x, y, side, up), (x + side, gap[0], -side, -up)
        return gap if onward and self._is_walkable(*back) else None

    def _is_walkable(self, x: int, y: float, side: int, up: int) -> bool:
        """Whether the floor rises (up = 1) or falls no more steeply than it may, over a width."""
        width, bump, floor = 2 * self.profile.half_width, self.profile.highest_bump, y
        for n in range(1, width + 1):
            gap = self.gap_near(x + n * side, floor, bump)
            if gap is None or floor - gap[0] > bump:
                return False
            floor = gap[0]
        return (floor - y) * up <= width * self.profile.gradient + SLACK

    def top_near(self, x: int, y: float) -> float | None:
        """The highest top of the ground itself at `x` that is within a step of `y`."""
        step = self.profile.highest_step + SLACK
        return max((top for _, top in self._columns[x] if abs(top - y) <= step), default=None)

    def treads(self, x: int, side: int) -> list[Tread]:
        """The one-way ground from `x` to the next whole x on that side."""
        return self._treads[x, side]

    def contacts(self, x: int, floor: float) -> list[Point]:
        """Where a body on `floor` touches solid ground nearest its foot: two points if tied."""
        touching = [
            (abs(offset), x + offset, top)
            for offset, lift, _ in self.profile.slices
            for _, top, cut in self._obstacles[offset > 0][x + offset]
            if -SLACK <= top - min(lift, cut) - floor <= SLACK
        ]
        nearest = min(touching)[0] if touching else 0
        return [(at, top) for distance, at, top in touching if distance == nearest]

    def reach(self, run: int) -> int:
        """How far either way the ground bears on a footing whose slope is taken over `run` px."""
        # It looks along the floor for half a width, with the whole body at each place.
        half = self.profile.half_width
        return (half if half > run else run + 1) + half - 1

    def gentle_slope(self, x: int, y: float, run: int) -> float | None:
        """The slope over `run` px either way, if (x, y) is on top of ground that is all gentle."""
        columns = self._columns
        if self.has_lines or not columns[x] or columns[x][-1][1] != y:
            return None
        if not self.gentle.around(x, self.reach(run)):
            return None
        return (columns[x + run][-1][1] - columns[x - run][-1][1]) / (2 * run)

    def _find_gaps(self, x: int) -> list[Gap]:
        """Each span across the body forbids a range of heights to the foot. The rest are gaps."""
        slices, middle = self.profile.slices, self.profile.half_width - 1
        if self.gentle.around(x, middle):
            _, lift, height = slices[middle]
            forbidden = {bottom - height: top - lift for bottom, top in self._columns[x]}
        else:
            forbidden = {}  # of the ranges that begin at one height, only the longest
            for offset, lift, height in slices:
                for bottom, top, cut in self._obstacles[offset > 0][x + offset]:
                    low, high = bottom - height, top - (lift if lift < cut else cut)
                    if low not in forbidden or high > forbidden[low]:
                        forbidden[low] = high
        gaps, floor = [], -inf
        for low, high in merged(forbidden.items(), bridge=-SLACK):
            gaps.append((floor, low))
            floor = high
        gaps.append((floor, inf))
        return gaps

    def _find_air(self, x: int) -> list[Gap]:
        """The gaps, less the heights at which the foot touches the ground or is at a tread."""
        air = self._gaps[x]
        for here, there, _ in self.treads(x, -1) + self.treads(x, 1) if self.has_lines else ():
            low, high = sorted((here, there))
            below = [(floor, min(ceiling, low)) for floor, ceiling in air if floor < low]
            air = below + [(max(floor, high), ceiling) for floor, ceiling in air if ceiling > high]
        return [(floor + _BERTH, ceiling - _BERTH) for floor, ceiling in air]

    def _find_obstacles(self, side: int, x: int) -> list[tuple[float, float, float]]:
        """The spans at `x`, and how far each may enter the cut of a body on that side of it."""
        return [
            (bottom, top, self._ledge_cut(x, top, side) if self._is_ledge(x, top, side) else inf)
            for bottom, top in self._columns[x]
        ]

    def _ledge_cut(self, x: int, top: float, side: int) -> float:
        """How far a ledge may enter the body's cut: not at all, unless a platform is passing.

        There a step turns into a ledge. If it did so at once, a body on it would be jolted by
        the whole height of the cut, so the cut fades as the two surfaces draw apart.
        """
        if not (self.has_slabs and self.physics.eases_ledges):
            return 0.0
        step, half, rise = self.profile.highest_step, self.profile.half_width, self.profile.gradient
        owners = [slab for slab, y in self._surfaces[x] if abs(y - top) <= SLACK]
        cut = deepest = 0.0
        for n in range(-half, half + 1):
            for slab, y in self._surfaces[x + (n + 1) * side]:
                one_platform = n < 0 and slab is not None and None not in owners
                if slab not in owners and y < top and not one_platform:
                    left = step - abs(n) * rise - max(top - y - step, 0) / 2
                    if left > 0:
                        cut, deepest = max(cut, left), max(deepest, top - y + min(n, 0) * rise)
        return snapped(min(cut, deepest))

    def _is_ledge(self, x: int, top: float, side: int) -> bool:
        """Whether the ground drops by more than a step on that side of (x, top).

        A ledge carries the whole width of the box; anything else meets the cut corner. It is
        judged on the uncarved map, or a new crater's rim would lift the floor into the body.
        """
        lowest, highest = top - self.profile.highest_step - SLACK, top + SLACK
        for low, high in self._uncarved[x + side]:
            if low <= highest and high >= lowest:
                return False
        if self.has_lines and any(lowest <= t.there <= highest for t in self._drawn(x, side)):
            return False
        return not self.profile.ball and any(top == high for _, high in self._uncarved[x])

    def _drawn(self, x: int, side: int) -> list[Tread]:
        if side > 0:
            return self._drawn_treads[x]
        treads = self._drawn_treads[x - 1]
        return treads and sorted([Tread(there, here, line) for here, there, line in treads])

    def _find_treads(self, place: tuple[int, int]) -> list[Tread]:
        """The treads as drawn, and those by which a free end reaches on for half a width."""
        x, side = place
        reach = [
            end
            for n in range(self.profile.half_width - 1)
            for end in self._free_ends[x - n * side, side]
            + self._free_ends[x + (n + 1) * side, -side]
        ]
        return sorted(self._drawn(x, side) + reach)

    def _find_free_ends(self, place: tuple[int, int]) -> list[Tread]:
        """Level treads for the walkable lines that end at `x` with nothing to go on to."""
        x, side = place
        behind = self._drawn(x, -side)
        if not behind:
            return []
        rise = self.profile.gradient + SLACK
        beyond = [(tread.here, tread.here) for tread in self._drawn(x, side)]
        beyond += self._uncarved[x + side]
        return [
            Tread(y, y, line)
            for y, before, line in behind
            if abs(y - before) <= rise
            and not any(low - rise <= y <= high + rise for low, high in beyond)
        ]
