"""What a moving platform does to the bodies that it touches."""

from slopegame.movement.body import Body
from slopegame.movement.landing import settle
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.ground import Slab
from slopegame.terrain.spans import SLACK


def rides(body: Body, room: Clearance, slab: Slab) -> bool:
    on_solid = body.grounded and body.line is None
    return on_solid and any(slab.has_top(*contact) for contact in room.contacts(body.x, body.y))


def headroom(body: Body, room: Clearance) -> float:
    """The highest that the foot can be, to be noted before the platform moves."""
    gap = room.gap_near(body.x, body.y)
    return gap[1] if gap else body.y


def shove(body: Body, room: Clearance, dx: int, riding: bool, ceiling: float) -> bool:
    """A platform has moved one pixel: sideways by `dx`, or else up or down. False in a squeeze.

    A rider goes along unless a wall holds it back, and anything else stays unless it is pushed.
    """
    # As a platform passes the ground beside it, a step becomes a ledge, and the floor under the
    # body's corner jumps by as much as the cut.
    step = room.profile.knee + room.rise + 1
    x, pixel = body.x + dx * riding, room.rise if dx else 1.0
    gap = room.gap_near(x, body.y, pixel)
    if gap is None:  # a rider is held back, and anything else is pushed
        x = body.x + dx * (not riding)
        gap = room.gap_near(x, body.y, pixel)
    if gap is None:  # the floor may have jumped
        x, gap = body.x, room.gap_near(body.x, body.y, step)
        if gap is None or not body.y < gap[0] <= ceiling + SLACK:
            return False

    y = min(max(body.y, gap[0]), gap[1])
    if x != body.x and body.line is not None:
        own = [t.there for t in room.treads(body.x, body.y, dx) if t.line == body.line]
        y = min(max([y, *(there for there in own if there <= y + room.rise + SLACK)]), gap[1])
    if y < body.y:
        body.vy = min(body.vy, 0.0)
    body.x, body.y = x, y
    if body.grounded:
        settle(body, room, within=step)
    return True
