"""The tutorial's checkForSlopes: find the ground under the centre of the feet, one pixel on."""

from typing import NamedTuple

from slopegame.movement.body import Body
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.footing import Footing
from slopegame.terrain.lines import Tread
from slopegame.terrain.spans import SLACK


class Step(NamedTuple):
    """Where the foot is after one pixel of x."""

    y: float
    line: int | None
    footing: Footing | None  # None where the body leaves the ground: a drop, or a slip


def check_for_slopes(body: Body, room: Clearance, side: int) -> Step | None:
    """The next step of a grounded body, or None at a wall.

    There is no case for slopes, stairs or seams: each is a floor within one rise of the foot.
    """
    x, y = body.x + side, body.y
    gap = room.gap_near(x, y)
    if gap is None:
        return None
    floor, ceiling = gap
    line = None

    if treads := room.treads(body.x, y, side):
        if _own_line_is_blocked(body, room, treads, ceiling):
            return None
        if tread := _choose_line(body, room, side, treads, floor, ceiling):
            floor, line = tread.there, tread.line

    if y - floor > room.rise + SLACK:
        return Step(min(y, ceiling), None, None)
    footing = room.footing(x, floor, line)
    if footing.slip == -side:
        return None  # too steep to walk up
    return Step(floor, line, None if footing.slip else footing)


def _is_own(body: Body, tread: Tread) -> bool:
    return tread.line == body.line and abs(tread.here - body.y) <= SLACK


def _own_line_is_blocked(body: Body, room: Clearance, treads: list[Tread], ceiling: float) -> bool:
    highest = min(ceiling, body.y + room.rise) + SLACK
    return any(_is_own(body, tread) and tread.there > highest for tread in treads)


def _choose_line(
    body: Body, room: Clearance, side: int, treads: list[Tread], floor: float, ceiling: float
) -> Tread | None:
    """The one-way tread to go on by, or None to take the solid floor."""
    lowest = max(floor, body.y - room.rise) - SLACK
    highest = min(ceiling, body.y + room.rise) + SLACK
    ways = [tread for tread in treads if lowest <= tread.there <= highest]
    if not ways:
        return None
    if not body.upward:
        if body.line is not None:
            ways = [tread for tread in ways if _is_own(body, tread)] or ways
        elif _ground_goes_on(body, room, side, floor):
            ways = [tread for tread in ways if _takes_over(body, room, side, floor, tread)]
    return max(ways, key=lambda tread: (tread.there, tread.line), default=None)


def _ground_goes_on(body: Body, room: Clearance, side: int, floor: float) -> bool:
    """Whether there is solid ground under the foot itself, or a step up that lifts it."""
    if body.y - floor > room.rise + SLACK:
        return False
    return any((x - body.x) * side > 0 for x, _ in room.contacts(body.x + side, floor))


def _takes_over(body: Body, room: Clearance, side: int, floor: float, tread: Tread) -> bool:
    """Whether the ground bends down here, away from a line that starts here or lay along it."""
    gap = room.gap_near(body.x - side, body.y)
    behind = gap[0] if gap and body.y - gap[0] <= room.rise + SLACK else body.y
    if floor - body.y > body.y - behind - SLACK:
        return False
    return all(
        abs((back.here - back.there) - (body.y - behind)) <= SLACK
        for back in room.treads(body.x, body.y, -side)
        if back.line == tread.line and abs(back.here - tread.here) <= SLACK
    )
