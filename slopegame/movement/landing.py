"""Coming to stand on the ground."""

from math import sqrt

from slopegame.movement.body import Body, sign
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import contact_at
from slopegame.terrain.shapes import EPSILON


def floor_under(body: Body, clearance: Clearance) -> tuple[float, int | None]:
    """The height of the first floor under the foot, and its id if it is one-way."""
    gap = clearance.gap_near(body.x, body.y)
    floor, one_way_id = gap[0] if gap else body.y, None
    if not body.dropping:
        for height, line in clearance.one_way_heights(body.x, body.y):
            if floor + EPSILON < height <= body.y + EPSILON:
                floor, one_way_id = height, line
    return floor, one_way_id


def land(body: Body, clearance: Clearance, one_way_id: int | None) -> None:
    """Stand on the floor at the body's foot, keeping the sideways speed."""
    contact = contact_at(clearance, body.x, body.y, one_way_id)
    body.set_slope(0.0 if contact.slip else contact.slope)  # if it can't slip, it is wedged
    vx, vy = body.world_vx, body.vy
    speed = vx * body.length
    if body.sliding:
        # Downhill, and off a steep face, the fall becomes speed. Uphill a slide gains nothing.
        along, whole = (vx + vy * body.slope) / body.length, sqrt(vx * vx + vy * vy)
        if body.steep_contact_ticks:
            speed = sign(vx) * whole
        else:
            speed = along if abs(along) > abs(speed) else sign(speed) * min(abs(speed), whole)
    body.landing_bonus = 0.0 if body.sliding else abs(speed - vx)
    body.grounded, body.one_way_id = True, one_way_id
    body.dropping, body.steep_contact_ticks = False, 0
    body.inherited_speed = body.platform_velocity[0] * body.length
    body.platform_velocity = (0.0, 0.0)
    body.set_ground_speed(speed)
    body.emit("land")


def snap_to_ground(body: Body, clearance: Clearance, within: float) -> None:
    """Put the body on a floor that is no more than `within` px below it, or let it fall."""
    if body.grip:
        return  # a track holds it, whatever the ground does
    floor, one_way_id = floor_under(body, clearance)
    body.contact = contact = None
    if body.y - floor <= within + EPSILON:
        contact = contact_at(clearance, body.x, floor, one_way_id)
    if contact is None or contact.slip:
        if body.grounded:
            body.take_off()
        return
    body.y = floor
    if body.grounded:
        body.one_way_id = one_way_id
        body.set_slope(contact.slope)
    else:
        land(body, clearance, one_way_id)
