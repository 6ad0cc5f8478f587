"""The tutorial's checkForSlopes: find the ground under the foot, one pixel on."""

from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import GroundContact, contact_at, smooth_contact
from slopegame.terrain.shapes import EPSILON
from slopegame.terrain.smooth import SmoothFloor
from slopegame.terrain.tiles import OneWaySegment

# What one pixel of x does to a foot on the ground: how far it rises, and the ground that it comes
# to. There is none where the body drops or slips off.
Step = tuple[float, GroundContact | None]


def check_for_slopes(
    clearance: Clearance, x: int, y: float, here: GroundContact, side: int, upper_fork: bool
) -> Step | None:
    """The next step from the ground `here` at (x, y), or None at a wall.

    There is no case for slopes, stairs or seams: each is a floor within one rise of the foot.
    """
    if here.smooth:  # a short cut, with the same answer as all that follows
        return _along_smooth_floor(clearance, x, y, here, side, here.smooth)

    lowest = y - clearance.max_rise - EPSILON
    gap = clearance.gap_near(x + side, y)
    is_broken = gap is None or gap[0] < lowest
    if is_broken and here.one_way_id is None and (over := clearance.gap_over_bump(x, y, side)):
        gap, lowest = over, min(over[0], lowest)
    if gap is None:
        return None
    floor, ceiling = gap
    one_way_id = None

    if segments := clearance.segments(x, y, side):
        fork = _Fork(clearance, x, y, here.one_way_id, side)
        if fork.own_line_is_blocked(segments, ceiling):
            return None
        if segment := fork.choose(segments, floor, ceiling, upper_fork):
            floor, one_way_id = segment.there, segment.one_way_id

    if floor < lowest:
        floor = min(y, ceiling)  # a drop
    else:
        there = contact_at(clearance, x + side, floor, one_way_id)
        if not there.slip:
            return floor - y, there
        if there.slip == -side:
            return None  # too steep to walk up
    if any(each.here <= y + EPSILON and each.there > floor + EPSILON for each in segments):
        return None  # it would leave the ground through a one-way line
    return floor - y, None


def _along_smooth_floor(
    clearance: Clearance, x: int, y: float, here: GroundContact, side: int, smooth: SmoothFloor
) -> Step:
    """The step where only the foot touches. As in the tutorial, it is to the ground's height."""
    index = here.index + side
    height = smooth.heights[index]
    rise = height - smooth.heights[here.index]
    if smooth.first <= index <= smooth.last and smooth.bottom <= height < smooth.top:
        return rise, smooth.contacts[index] or smooth_contact(smooth, index)
    return rise, contact_at(clearance, x + side, y + rise, here.one_way_id)


class _Fork:
    """The choice of a walker at (x, y) where one-way ground leaves, meets or crosses its own."""

    def __init__(self, clearance: Clearance, x: int, y: float, one_way_id: int | None, side: int):
        self._clearance, self._rise = clearance, clearance.max_rise
        self._x, self._y, self._one_way_id, self._side = x, y, one_way_id, side

    def own_line_is_blocked(self, segments: list[OneWaySegment], ceiling: float) -> bool:
        """Whether the walker's own line gets too steep here, or runs into a ceiling."""
        highest = min(ceiling, self._y + self._rise) + EPSILON
        return any(each.there > highest and self._is_own(each) for each in segments)

    def choose(
        self, segments: list[OneWaySegment], floor: float, ceiling: float, upper_fork: bool
    ) -> OneWaySegment | None:
        """The one-way segment to go on by, or None to take the solid floor.

        Holding up takes the highest. Otherwise the body keeps to what it is on, and where that
        ends takes the highest. "Always the highest" and "always the straightest" both go wrong.
        """
        lowest = max(floor, self._y - self._rise) - EPSILON
        highest = min(ceiling, self._y + self._rise) + EPSILON
        ways = [each for each in segments if lowest <= each.there <= highest]
        if ways and not upper_fork:
            if self._one_way_id is not None:
                ways = [each for each in ways if self._is_own(each)] or ways
            elif self._ground_goes_on(floor):
                ways = [each for each in ways if self._takes_over(each, floor)]
        return max(ways, key=lambda each: (each.there, each.one_way_id), default=None)

    def _is_own(self, segment: OneWaySegment) -> bool:
        return segment.one_way_id == self._one_way_id and abs(segment.here - self._y) <= EPSILON

    def _ground_goes_on(self, floor: float) -> bool:
        """Whether there is solid ground under the foot itself, or a step up that lifts it."""
        if self._y - floor > self._rise + EPSILON:
            return False
        points = self._clearance.contact_points(self._x + self._side, floor)
        return any((at - self._x) * self._side > 0 for at, _ in points)

    def _takes_over(self, segment: OneWaySegment, floor: float) -> bool:
        r"""Whether the ground bends down here, away from a line that starts here or lay along it.

            ####*-------          --.__
            #####\                ####*--.__
            ######\               #####\
            a bridge is taken     a line that only crosses is not
        """
        clearance, x, y, side = self._clearance, self._x, self._y, self._side
        gap = clearance.gap_near(x - side, y)
        behind = gap[0] if gap and y - gap[0] <= self._rise + EPSILON else y
        if floor - y > y - behind - EPSILON:
            return False
        return all(
            abs((back.here - back.there) - (y - behind)) <= EPSILON
            for back in clearance.segments(x, y, -side)
            if back.one_way_id == segment.one_way_id and abs(back.here - segment.here) <= EPSILON
        )
