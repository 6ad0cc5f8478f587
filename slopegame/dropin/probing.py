"""Questions about where a body could go. Asking moves nothing."""

from slopegame.movement.body import sign
from slopegame.terrain.clearance import Clearance, Place, fit_at, follow_floor, sweep_y


def follow(clearance: Clearance, start: Place, to: int) -> float | None:
    """The height at which the floor from `start` reaches x = `to`. None at a wall or a drop."""
    x, y = follow_floor(clearance, start, to)
    return y if x == to else None


def slide(clearance: Clearance, start: Place, dx: int, dy: float) -> Place:
    """Where a body ends that is moved up or down and then across, until something stops it."""
    place = start[0], sweep_y(clearance, *start, start[1] + dy)
    for _ in range(abs(dx)):
        if (ahead := fit_at(clearance, place[0] + sign(dx), place[1])) is None:
            break
        place = ahead
    return place
