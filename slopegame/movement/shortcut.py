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
    there = here.ahead[side]
    if there and distance >= body.length:
        x, base, visit = body.x, body.y - here.y, body.path.append
        along, length = not body.horizontal, body.length
        while there and distance >= length:
            distance -= length
            x, here, length = x + side, there, there.length if along else 1.0
            visit((x, base + here.y))
            there = here.ahead[side]
        body.x, body.y, body.footing = x, base + here.y, here
        body.line, body.slope, body.length = here.line, here.slope, length
    return distance, there is not None


def remember(body: Body, room: Clearance, side: int, step: Step) -> None:
    """Keep the step that `body` is about to take."""
    here, plain = body.footing, not (body.upward or body.airy)
    if (
        here
        and plain
        and not here.slip
        and room.shares_answers(body.x, body.y, body.x + side, step.y)
    ):
        here.ahead[side] = step.footing
