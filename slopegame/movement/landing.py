"""Coming to stand on the ground."""

from math import sqrt

from slopegame.movement.body import Body, sign
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.spans import SLACK


def floor_under(body: Body, room: Clearance) -> tuple[float, int | None]:
    """The height of the first floor under the foot, and its line if it is one-way."""
    gap = room.gap_near(body.x, body.y)
    floor, line = gap[0] if gap else body.y, None
    if not body.dropping:
        for here, name in room.lines_at(body.x, body.y):
            if floor + SLACK < here <= body.y + SLACK:
                floor, line = here, name
    return floor, line


def land(body: Body, room: Clearance, line: int | None) -> None:
    """Stand on the floor at the body's foot, keeping the sideways speed."""
    footing = room.footing(body.x, body.y, line)
    body.set_slope(0.0 if footing.slip else footing.slope)  # if it can't slip, it is wedged
    vx, vy = body.whole_vx, body.vy
    speed = vx * body.length
    if body.sliding:
        # Downhill, and off a steep face, the fall becomes speed. Uphill a slide gains nothing.
        along, whole = (vx + vy * body.slope) / body.length, sqrt(vx * vx + vy * vy)
        if body.on_face:
            speed = sign(vx) * whole
        else:
            speed = along if abs(along) > abs(speed) else sign(speed) * min(abs(speed), whole)
    body.surplus = 0.0 if body.sliding else abs(speed - vx)
    body.grounded, body.line, body.dropping, body.on_face = True, line, False, 0
    body.handed, body.drift = body.drift[0] * body.length, (0.0, 0.0)
    body.set_speed(speed)
    body.note("land")


def settle(body: Body, room: Clearance, within: float) -> None:
    """After the ground has changed: stand on a floor that is still `within` reach, or fall."""
    floor, line = floor_under(body, room)
    body.footing = None
    footing = room.footing(body.x, floor, line) if body.y - floor <= within + SLACK else None
    if footing is None or footing.slip:
        if body.grounded:
            body.take_off()
        return
    body.y = floor
    if body.grounded:
        body.line = line
        body.set_slope(footing.slope)
    else:
        land(body, room, line)
