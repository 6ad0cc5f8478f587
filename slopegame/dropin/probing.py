"""Questions about where a body could go. Asking moves nothing."""

from slopegame.movement.body import sign
from slopegame.terrain.clearance import SIGHT, Clearance
from slopegame.terrain.spans import SLACK

Place = tuple[int, float]


def fitted(room: Clearance, x: int, y: float) -> Place | None:
    """The place at `x` where the body fits, within one rise of `y`."""
    gap = room.gap_near(x, y)
    return gap and (x, min(max(y, gap[0]), gap[1]))


def reach(room: Clearance, x: int, y: float, to: float) -> float:
    """The height that the foot gets to, going straight up or down."""
    while y != to and (gap := room.gap_near(x, y)):
        wanted = min(max(to, y - SIGHT), y + SIGHT)
        y = min(max(wanted, gap[0]), gap[1])
        if y != wanted:
            break
    return y


def follow(room: Clearance, start: Place, to: int) -> float | None:
    """The height at which the floor from `start` reaches x = `to`. None at a wall or a drop."""
    x, y = start
    while x != to:
        x += sign(to - x)
        gap = room.gap_near(x, y)
        if gap is None or y - gap[0] > room.rise + SLACK:
            return None
        y = gap[0]
    return y


def slide(room: Clearance, start: Place, dx: int, dy: float) -> Place:
    """Where a body ends that is moved up or down and then across, until something stops it."""
    place = start[0], reach(room, *start, start[1] + dy)
    for _ in range(abs(dx)):
        if (ahead := fitted(room, place[0] + sign(dx), place[1])) is None:
            break
        place = ahead
    return place
