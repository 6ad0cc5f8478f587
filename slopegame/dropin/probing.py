"""Questions about where a body could go. Asking moves nothing."""

from collections.abc import Iterator

from slopegame.movement.body import sign
from slopegame.terrain.clearance import SIGHT, Clearance
from slopegame.terrain.spans import SLACK

Place = tuple[int, float]

# Up counts for half, so that a body in a slope is lifted and not pushed down the hill.
_WAYS_OUT = ((0, 2), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_FURTHEST_SQUEEZE = 4  # body sizes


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


def way_out(room: Clearance, fixed: Clearance, x: int, y: float) -> Place:
    """The nearest place that fits. A body that a platform squeezes stays on its side of a wall."""
    if fitted(fixed, x, y):
        furthest = _FURTHEST_SQUEEZE * max(2 * room.profile.half_width, room.profile.height)
        for distance, (to_x, to_y) in _free_places(room, x, y):
            if distance > furthest:
                break
            end = slide(fixed, (x, y), to_x - x, to_y - y)
            if end[0] == to_x and abs(end[1] - to_y) <= room.rise:
                return to_x, to_y
    return next(_free_places(room, x, y))[1]


def _free_places(room: Clearance, x: int, y: float) -> Iterator[tuple[int, Place]]:
    """Places that fit, from the nearest on. They never run out, for the sky has no end."""
    distance = 1
    while True:
        for across, up in _WAYS_OUT:
            if place := fitted(room, x + across * distance, y + up * distance):
                yield distance, (place[0], reach(room, *place, y))
        distance += 1 + distance // 16
