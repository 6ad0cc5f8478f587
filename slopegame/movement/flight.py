"""The airborne half of `move_char`."""

from math import inf

from slopegame.movement.body import Body, Physics, sign
from slopegame.movement.coast import INSTANT, STRIDE, coast
from slopegame.movement.landing import floor_under, land
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.footing import SHEER
from slopegame.terrain.spans import SLACK

_ON_FACE = 6  # ticks; x is whole, so a body on a steep face touches it only now and then


def fly(body: Body, physics: Physics, time: float) -> float:
    """Move through the air for `time` ticks. Returns the time that is left on landing."""
    room = physics.room
    while time > INSTANT and not body.grounded:
        if not body.dropping and (time := coast(body, room, time)) <= INSTANT:
            break
        vx = body.whole_vx
        side = sign(vx)
        to_next_x = (1 - side * body.carry) / abs(vx) if side else inf
        lapse = min(time, to_next_x, STRIDE / abs(body.vy) if body.vy else inf)
        time -= lapse
        body.carry += vx * lapse
        arrives = to_next_x <= lapse + INSTANT
        if arrives:
            body.carry = 0.0

        if body.vy > 0:
            _rise(body, physics, body.vy * lapse)
        elif body.vy < 0:
            _fall(body, room, -body.vy * lapse)
        if arrives and body.grounded:
            body.carry = side * (1 - SLACK)  # the walk takes this pixel
        elif arrives and not (_step_sideways(body, room, side) or _ride_up(body, room, side)):
            body.hit_wall(side)
    if body.grounded:
        return time
    if body.carry and not (body.sliding and body.vy > 0):
        side = 1 if body.carry > 0 else -1
        if side * body.whole_vx > 0 and room.gap_near(body.x + side, body.y) is None:
            body.hit_wall(side)  # at once, or the carry would draw the body into the wall
    return 0.0


def _step_sideways(body: Body, room: Clearance, side: int) -> bool:
    """Move one pixel of x, up onto walkable ground or down under a ceiling. False at a wall."""
    x = body.x + side
    gap, highest = room.gap_near(x, body.y), body.y + room.rise
    if gap is None:
        here = room.gap_near(body.x, body.y)
        if not here or body.y - here[0] > room.profile.highest_bump:
            return False
        if not (gap := room.gap_over_bump(body.x, here[0], side)) or gap[0] < body.y:
            return False
        highest = gap[0]
    floor, ceiling = gap
    line = None
    if not body.dropping:
        for tread in room.treads(body.x, body.y, side):
            if tread.here <= body.y + SLACK and tread.there > floor:  # the foot was above it
                floor, line = tread.there, tread.line
    y = min(body.y, ceiling)

    if floor > y + SLACK:
        if floor > min(highest, ceiling) + SLACK or room.footing(x, floor, line).slip:
            return False
        _go(body, x, floor)
        # A jump that is still rising carries on up the slope.
        if body.vy <= 0 or (body.sliding and _closing(body, room.footing(x, floor, line).slope)):
            land(body, room, line)
    elif y < body.y - SLACK:
        _go(body, x, y)
        _bump(body, room)
    else:
        _go(body, x, max(y, floor))
    return True


def _ride_up(body: Body, room: Clearance, side: int) -> bool:
    """A rising slide goes on up a steep face, with the part of its speed that lies along it."""
    if not (body.sliding and body.vy > 0):
        return False
    here, there = (room.gap_near(body.x + n, body.y, within=SHEER) for n in (0, side))
    if not (here and there and body.y < there[0] <= min(here[0] + SHEER, here[1])):
        return False
    _deflect(body, side * (there[0] - here[0]))
    _go(body, body.x + side, there[0])
    body.on_face = _ON_FACE
    return True


def _fall(body: Body, room: Clearance, drop: float) -> None:
    if body.dropping:
        body.dropping = _among_lines(body, room)
    floor, line = floor_under(body, room)
    if body.y - drop > floor:
        _go(body, body.x, body.y - drop)
        return
    _go(body, body.x, floor)
    footing = room.footing(body.x, floor, line)
    if not _closing(body, footing.slope):
        return  # x is whole, so a body that outruns a downslope brushes it
    if not footing.slip:
        land(body, room, line)
        return
    # Too steep. The uphill speed goes, or a fast body would hang on the face.
    if body.whole_vx * footing.slip < 0:
        body.vx, body.drift = 0.0, (0.0, 0.0)
    _deflect(body, footing.slope)
    body.carry, body.on_face = 0.0, _ON_FACE
    if not _step_sideways(body, room, footing.slip):
        body.vx = body.vy = 0.0
        land(body, room, line)  # wedged


def _among_lines(body: Body, room: Clearance) -> bool:
    """Whether the foot is still so near one-way ground that its next pixel might cross it."""
    return any(abs(y - body.y) <= 2 * room.rise for y, _ in room.lines_at(body.x, body.y))


def _rise(body: Body, physics: Physics, lift: float) -> None:
    room = physics.room
    body.dropping = False
    ceiling = _ceiling(room, body.x, body.y)
    if body.y + lift <= ceiling:
        _go(body, body.x, body.y + lift)
        return
    _go(body, body.x, ceiling)
    if not _nudge(body, physics):
        _bump(body, room)


def _nudge(body: Body, physics: Physics) -> bool:
    """Step round a ceiling's corner, if one is near and not behind the way the body is going."""
    room = physics.room
    corners = {
        side: distance
        for side in (-1, 1)
        if side * body.vx >= 0 and (distance := _corner(body, room, side, physics.corner_nudge))
    }
    if not corners or corners.get(-1) == corners.get(1):
        return False
    side = min(corners, key=corners.__getitem__)
    body.carry = 0.0
    return all(_step_sideways(body, room, side) for _ in range(corners[side]))


def _corner(body: Body, room: Clearance, side: int, most: int) -> int:
    """How far it is to where the ceiling ends, or 0 if that is more than `most`."""
    before = body.y
    for distance in range(1, most + 1):
        gap = room.gap_near(body.x + side * distance, body.y, within=0)
        if gap is None:
            break
        if gap[1] - before > SHEER:
            return distance
        before = gap[1]
    return 0


def _bump(body: Body, room: Clearance) -> None:
    """Meet the ceiling: a flat one ends the rise, and a sloped one turns it aside."""
    slopes = [
        side * (gap[1] - body.y)
        for side in (-1, 1)
        if (gap := room.gap_near(body.x + side, body.y)) and gap[1] - body.y <= SHEER
    ]
    slope = (slopes[0] + slopes[-1]) / 2 if slopes else 0.0
    if body.vy > body.whole_vx * slope + SLACK:
        _deflect(body, slope)
        if not body.climbing or body.y != body.path[0][1]:  # a climber stays there, pushing
            body.note("ceiling")


def _ceiling(room: Clearance, x: int, y: float) -> float:
    gap = room.gap_near(x, y)
    return gap[1] if gap else y


def _closing(body: Body, slope: float) -> bool:
    """Whether the body is moving into ground of this slope, and not away from it."""
    return body.vy <= body.whole_vx * slope + SLACK


def _deflect(body: Body, slope: float) -> None:
    """Keep only the part of the velocity that runs along a surface."""
    body.vx = (body.whole_vx + body.vy * slope) / (1 + slope * slope)
    body.vy = body.vx * slope
    body.drift = (0.0, 0.0)


def _go(body: Body, x: int, y: float) -> None:
    body.x, body.y = x, y
    body.path.append((x, y))
