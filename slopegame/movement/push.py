"""What a moving platform does to the bodies that it touches."""

from slopegame.movement.body import Body
from slopegame.movement.landing import snap_to_ground
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.shapes import EPSILON, KinematicShape


def rides(body: Body, clearance: Clearance, platform: KinematicShape) -> bool:
    """Whether the body stands on this platform."""
    if not body.grounded or body.one_way_id is not None or body.grip:
        return False
    return any(platform.has_top(x, y) for x, y in clearance.contact_points(body.x, body.y))


def headroom(body: Body, clearance: Clearance) -> float:
    """The highest that the foot can be. `push_body` needs it from before the platform moved."""
    gap = clearance.gap_near(body.x, body.y)
    return gap[1] if gap else body.y


def push_body(body: Body, clearance: Clearance, dx: int, riding: bool, ceiling: float) -> bool:
    r"""Make way for a platform that has moved one pixel: sideways by `dx`, or else up or down.

    Returns False if the body is squeezed.

          o ->            o |#           ===> o ->         ===> o|#
        ====>           ====>
        a rider         unless a wall    anything else     and with no room
        goes along      holds it back    is pushed         it is squeezed
    """
    # As a platform passes the ground beside it, a step becomes a ledge, and the floor under the
    # body's corner may move by as much as the bevel.
    step = clearance.body_shape.bevel_height + clearance.max_rise + 1
    x, pixel = body.x + dx * riding, clearance.max_rise if dx else 1.0
    gap = clearance.gap_near(x, body.y, pixel)
    if gap is None:
        x = body.x + dx * (not riding)
        gap = clearance.gap_near(x, body.y, pixel)
    if gap is None:
        x, gap = body.x, clearance.gap_near(body.x, body.y, step)
        if gap is None or not body.y < gap[0] <= ceiling + EPSILON:
            return False

    y = min(max(body.y, gap[0]), gap[1])
    if x != body.x and body.one_way_id is not None:  # it is pushed along its line, uphill too
        highest = y + clearance.max_rise + EPSILON
        for _, there, one_way_id in clearance.segments(body.x, body.y, dx):
            if one_way_id == body.one_way_id and there <= highest:
                y = min(max(y, there), gap[1])
    if body.grip and (x, y) != (body.x, body.y):
        body.take_off()  # it is knocked off its track
    if y < body.y:
        body.vy = min(body.vy, 0.0)
    body.x, body.y = x, y
    if body.grounded:
        snap_to_ground(body, clearance, within=step)
    return True
