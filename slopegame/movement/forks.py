"""Which way a walker goes where one-way ground leaves, meets or crosses other ground."""

from slopegame.movement.body import Body
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.lines import Tread
from slopegame.terrain.spans import SLACK


def _is_own(body: Body, tread: Tread) -> bool:
    return tread.line == body.line and abs(tread.here - body.y) <= SLACK


def own_line_is_blocked(body: Body, room: Clearance, treads: list[Tread], ceiling: float) -> bool:
    highest = min(ceiling, body.y + room.rise) + SLACK
    return any(_is_own(body, tread) and tread.there > highest for tread in treads)


def choose_line(
    body: Body, room: Clearance, side: int, treads: list[Tread], floor: float, ceiling: float
) -> Tread | None:
    """The one-way tread to go on by, or None to take the solid floor.

    Holding up takes the highest. Otherwise the body keeps to what it is on, and where that ends
    takes the highest. "Always the highest" and "always the straightest" both go wrong in places.
    """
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
