"""A short cut through `check_for_slopes`, which changes no result.

A step that one walker took is the same for the next, wherever the same tiles are. So each footing
keeps the one after it, and a tick on known ground asks the terrain nothing.
"""

from slopegame.movement.body import Body
from slopegame.movement.check_for_slopes import Step
from slopegame.terrain.clearance import Clearance


def retrace(body: Body, room: Clearance, side: int, distance: float) -> tuple[float, bool]:
    """Take the steps that are known. Returns the distance left, and whether the next is known."""
    here = body.footing
    if here is None or body.version is not room.terrain.version:
        here = body.footing = room.footing(body.x, body.y, body.line)
        body.version = room.terrain.version
    if body.upward or body.airy:  # these choose differently
        return distance, False
    way, length = side + 1, body.length
    there = here.ahead[way]
    if there is not None and distance >= length:
        x, base, path, along = body.x, body.y - here.y, body.path, not body.horizontal
        while there is not None and distance >= length:
            distance -= length
            x += side
            y = base + there.y
            path.append((x, y))
            here = there
            if here.outside:
                here = room.footing(x, y, here.line)
                base = y - here.y
            there, length = here.ahead[way], here.length if along else 1.0
        body.x, body.y, body.footing = x, y, here
        body.line, body.slope, body.length = here.line, here.slope, length
    return distance, there is not None


def remember(body: Body, room: Clearance, side: int, step: Step) -> None:
    """Keep the step that `body` is about to take."""
    here, plain = body.footing, not (body.upward or body.airy)
    if here and plain and step.footing and not here.slip:
        here.ahead[side + 1] = room.footing_after(body.x, body.y, side, step.y, step.line)
