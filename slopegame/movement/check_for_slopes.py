"""The tutorial's checkForSlopes: find the ground under the centre of the feet, one pixel on."""

from typing import NamedTuple

from slopegame.movement.body import Body
from slopegame.movement.forks import choose_line, own_line_is_blocked
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.footing import Footing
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
    gap, bump = room.gap_near(x, y), None
    if body.line is None and (gap is None or y - gap[0] > room.rise + SLACK):
        bump = room.gap_over_bump(body.x, y, side)
    gap = bump or gap
    if gap is None:
        return None
    floor, ceiling = gap
    line = None

    if treads := room.treads(body.x, y, side):
        if own_line_is_blocked(body, room, treads, ceiling):
            return None
        if tread := choose_line(body, room, side, treads, floor, ceiling):
            floor, line = tread.there, tread.line

    if y - floor > room.rise + SLACK and not bump:
        floor = min(y, ceiling)  # a drop
    else:
        footing = room.footing(x, floor, line)
        if not footing.slip:
            return Step(floor, line, footing)
        if footing.slip == -side:
            return None  # too steep to walk up
    if any(tread.here <= y + SLACK and tread.there > floor + SLACK for tread in treads):
        return None  # it would leave the ground through a line
    return Step(floor, None, None)
