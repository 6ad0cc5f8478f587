"""The one question that movement asks of the terrain: where does my body fit?"""

from math import inf

from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.cache import QUERY_RANGE
from slopegame.terrain.gaps import Gap
from slopegame.terrain.shapes import EPSILON, Point
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import OneWaySegment

Place = tuple[int, float]  # of a foot: x is whole


class Clearance:
    """Where the foot of one body shape can be, in the map's pixels. Asking moves nothing.

    A floor or a ceiling that is further than `QUERY_RANGE` from the height asked about may be
    reported as further off than it is.
    """

    def __init__(self, terrain: Terrain, body_shape: BodyShape):
        self.terrain, self.body_shape = terrain, body_shape
        self.max_rise = body_shape.max_rise
        patches = terrain.cache.patches(body_shape)
        self.patch_at, self.block_at = patches.at, patches.block_at
        self._has_lines = terrain.grid.has_lines

    def gap_near(self, x: int, y: float, within: float | None = None) -> Gap | None:
        """The floor and ceiling at `x` for a foot at `y`, or None at a wall.

        That is the gap that holds `y`, or else one that is no further than `within`, which by
        default is one walkable rise.
        """
        pattern, left, bottom, _ = self.patch_at(x, y)
        within = self.max_rise if within is None else within
        x, y, near = x - left, y - bottom, None
        for smooth in pattern.floors:
            is_over = smooth.is_under_sky and smooth.first <= x <= smooth.last
            if is_over and smooth.heights[x] <= y + within + EPSILON and within <= self.max_rise:
                return smooth.heights[x] + bottom, inf
        for floor, ceiling in pattern.table.gaps[x]:
            if floor - within - EPSILON <= y <= ceiling + within + EPSILON:
                near = floor + bottom, ceiling + bottom
                if floor - EPSILON <= y <= ceiling + EPSILON:
                    break
        return near

    def gaps(self, x: int, y: float) -> list[Gap]:
        """All the gaps at `x` round height `y`, from the lowest up."""
        pattern, left, bottom, _ = self.patch_at(x, y)
        return [
            (floor + bottom, ceiling + bottom) for floor, ceiling in pattern.table.gaps[x - left]
        ]

    def gap_over_bump(self, x: int, y: float, side: int) -> Gap | None:
        r"""The gap at the next x on that side, if only a bump is between it and the floor (x, y).

        A bump is a small jump in a floor that is walkable as a whole, for a body's width above
        the jump and for a body's width below it. A steep face jumps too, but fails that test.

                    _/                       /
                 __|      a bump            /     a steep face
               _/                       ___/
        """
        shape = self.body_shape
        if not self.terrain.physics.crosses_bumps or shape.ball:
            return None
        gap = self.gap_near(x + side, y, shape.highest_bump)
        if gap is None or not shape.max_rise < abs(gap[0] - y) <= shape.highest_bump:
            return None
        here = self.gap_near(x, y, 0)
        if here is None or y - here[0] > EPSILON or max(y, gap[0]) > min(here[1], gap[1]):
            return None  # the body is not on the floor, or has no headroom for the step
        up = 1 if gap[0] > y else -1
        if self._is_walkable(x, y, side, up) and self._is_walkable(x + side, gap[0], -side, -up):
            return gap
        return None

    def _is_walkable(self, x: int, y: float, side: int, up: int) -> bool:
        """Whether the floor rises (up = 1) or falls no more steeply than it may, over a width."""
        width, bump, floor = 2 * self.body_shape.half_width, self.body_shape.highest_bump, y
        for n in range(1, width + 1):
            gap = self.gap_near(x + n * side, floor, bump)
            if gap is None or floor - gap[0] > bump:
                return False
            floor = gap[0]
        return (floor - y) * up <= width * self.max_rise + EPSILON

    def segments(self, x: int, y: float, side: int) -> list[OneWaySegment]:
        """The one-way ground round height `y`, from `x` to the next whole x on that side."""
        if not self._has_lines:
            return []
        pattern, left, bottom, _ = self.patch_at(x, y)
        if not pattern.table.ground.has_lines:
            return []
        found = pattern.table.segments[x - left, side]
        return found and [OneWaySegment(a + bottom, b + bottom, line) for a, b, line in found]

    def one_way_heights(self, x: int, y: float) -> list[tuple[float, int]]:
        """The height and id of each one-way line at `x` round height `y`, from the lowest up."""
        if not self._has_lines:
            return []
        pattern, left, bottom, _ = self.patch_at(x, y)
        if not pattern.table.ground.has_lines:
            return []
        segments = pattern.table.segments[x - left, -1] + pattern.table.segments[x - left, 1]
        return sorted({(here + bottom, one_way_id) for here, _, one_way_id in segments})

    def contact_points(self, x: int, floor: float) -> list[Point]:
        """Where a body on `floor` touches solid ground. On stairs and ledges it isn't the foot."""
        pattern, left, bottom, _ = self.patch_at(x, floor)
        points = pattern.table.contact_points(x - left, floor - bottom)
        return [(at + left, top + bottom) for at, top in points]

    def top_near(self, x: int, y: float) -> float | None:
        """The highest top of the ground itself at `x` that is within a step of `y`."""
        pattern, left, bottom, _ = self.patch_at(x, y)
        step, found = self.body_shape.highest_step + EPSILON, None
        for _, top in pattern.table.ground.columns[x - left]:
            if -step <= top + bottom - y <= step:
                found = top + bottom
        return found


def fit_at(clearance: Clearance, x: float, y: float, lift: int = 0) -> Place | None:
    """The place at (x, y) where the body fits, give or take a rise, or up to `lift` px higher."""
    # A tie goes towards the map's middle, so that mirrored places stay mirrored.
    whole = round(x + (1e-9 if x < clearance.terrain.grid.width / 2 else -1e-9))
    for height in range(lift + 1):
        if gap := clearance.gap_near(whole, y + height):
            return whole, min(max(float(y), gap[0]), gap[1])
    return None


def sweep_y(clearance: Clearance, x: int, y: float, to: float) -> float:
    """The height that the foot gets to, going straight up or down from `y` towards `to`."""
    while y != to and (gap := clearance.gap_near(x, y)):
        wanted = min(max(to, y - QUERY_RANGE), y + QUERY_RANGE)
        y = min(max(wanted, gap[0]), gap[1])
        if y != wanted:
            break
    return y


def follow_floor(clearance: Clearance, start: Place, to: int) -> Place:
    """How far the solid floor can be followed from `start` towards x = `to`."""
    x, y = start
    side = 1 if to > x else -1
    while x != to:
        gap = clearance.gap_near(x + side, y)
        if gap is None or y - gap[0] > clearance.max_rise + EPSILON:
            break
        x, y = x + side, gap[0]
    return x, y
