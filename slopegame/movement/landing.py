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
        treads = room.treads(body.x, body.y, -1) + room.treads(body.x, body.y, 1)
        for here, _, name in sorted(treads, key=lambda tread: (tread.here, tread.line)):
            if floor + SLACK < here <= body.y + SLACK:
                floor, line = here, name
    return floor, line


def land(body: Body, room: Clearance, line: int | None) -> None:
    """Stand on the floor at the body's foot, keeping the sideways speed."""
    footing = room.footing(body.x, body.y, line)
    wedged = footing.slip  # between two faces, since it can't slip
    slope, length = (0.0, 1.0) if wedged else (footing.slope, footing.length)
    speed = body.vx * length
    if body.sliding:
        # Downhill, the fall becomes speed. Uphill, a slide can't gain by landing.
        along = (body.vx + body.vy * slope) / length
        whole = sqrt(body.vx * body.vx + body.vy * body.vy)
        speed = along if abs(along) > abs(speed) else sign(speed) * min(abs(speed), whole)
    body.surplus = 0.0 if body.sliding else abs(speed - body.vx)
    body.grounded, body.line, body.slope = True, line, slope
    body.dropping, body.drift = False, (0.0, 0.0)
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
        body.line, body.slope = line, footing.slope
    else:
        land(body, room, line)
