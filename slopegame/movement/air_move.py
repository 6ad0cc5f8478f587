"""The airborne half of `move_char`."""

from math import inf

from slopegame.movement.body import Body, MoveParams, sign
from slopegame.movement.landing import floor_under, land
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import WALL_GRADIENT, contact_at
from slopegame.terrain.shapes import EPSILON

_STRIDE = 8.0  # px up or down at a time, which is within the clearance's `QUERY_RANGE`
_INSTANT = 1e-9  # ticks
_STEEP_CONTACT = 6  # ticks; x is whole, so a body on a steep face touches it only now and then


def air_move(body: Body, params: MoveParams, time: float) -> float:
    """Move through the air for `time` ticks. Returns the time that is left on landing.

    The body rises or falls until it reaches the next whole x, steps across to that, and so on.
    """
    clearance = params.clearance
    in_open_air = _is_in_open_air(body, clearance, time)
    while time > _INSTANT and not body.grounded:
        vx, vy = body.vx + body.platform_velocity[0], body.vy
        side = 1 if vx > 0.0 else -1
        to_next_x = (1 - side * body.subpixel_x) / (vx * side) if vx else inf
        lapse = time if time < to_next_x else to_next_x
        if not -_STRIDE < vy * lapse < _STRIDE:
            lapse = min(lapse, _STRIDE / abs(vy))
        time -= lapse
        arrives = to_next_x <= lapse + _INSTANT
        body.subpixel_x = 0.0 if arrives else body.subpixel_x + vx * lapse

        if in_open_air:  # there is nothing to collide with
            if vy:
                body.y += vy * lapse
                body.path.append((body.x, body.y))
            if arrives:
                body.x += side
                body.path.append((body.x, body.y))
            continue
        if vy > 0:
            _rise(body, params, vy * lapse)
        elif vy < 0:
            _fall(body, clearance, -vy * lapse)
        if arrives and body.grounded:
            body.subpixel_x = side * (1 - EPSILON)  # the walk takes this pixel
        elif arrives and not (_step(body, clearance, side) or _ride_up(body, clearance, side)):
            body.hit_wall(side)

    if body.grounded:
        return time
    if body.subpixel_x and not in_open_air and not (body.sliding and body.vy > 0):
        side = sign(body.subpixel_x)
        if side * body.world_vx > 0 and clearance.gap_near(body.x + side, body.y) is None:
            body.hit_wall(side)  # at once, or the subpixel would draw the body into the wall
    return 0.0


def _is_in_open_air(body: Body, clearance: Clearance, time: float) -> bool:
    """The broad phase: whether a box round the whole of this move holds no ground."""
    if body.dropping or not clearance.terrain.cache.enabled:
        return False
    x, y, shape = body.x, body.y, clearance.body_shape
    to_x, to_y = x + (body.vx + body.platform_velocity[0]) * time, y + body.vy * time
    left, right = (x, to_x) if x < to_x else (to_x, x)
    bottom, top = (y, to_y) if y < to_y else (to_y, y)
    half, head = shape.half_width + 2, top + shape.height + 1
    return clearance.terrain.is_empty(left - half, bottom - 1, right + half, head, foot=top + 1)


def _step(body: Body, clearance: Clearance, side: int) -> bool:
    """Move one pixel of x, up onto walkable ground or down under a ceiling. False at a wall."""
    x = body.x + side
    gap, highest = clearance.gap_near(x, body.y), body.y + clearance.max_rise
    if gap is None:
        here = clearance.gap_near(body.x, body.y)
        if not here or body.y - here[0] > clearance.body_shape.highest_bump:
            return False
        if not (gap := clearance.gap_over_bump(body.x, here[0], side)) or gap[0] < body.y:
            return False
        highest = gap[0]
    floor, ceiling = gap
    one_way_id = None
    if not body.dropping:
        for segment in clearance.segments(body.x, body.y, side):
            if segment.here <= body.y + EPSILON and segment.there > floor:  # the foot was above it
                floor, one_way_id = segment.there, segment.one_way_id
    y = ceiling if ceiling < body.y else body.y

    if floor > y + EPSILON:
        if floor > min(highest, ceiling) + EPSILON:
            return False
        contact = contact_at(clearance, x, floor, one_way_id)
        if contact.slip:
            return False
        _move_to(body, x, floor)
        # A jump that is still rising carries on up the slope.
        if body.vy <= 0 or (body.sliding and _is_closing(body, contact.slope)):
            land(body, clearance, one_way_id)
    elif y < body.y - EPSILON:
        _move_to(body, x, y)
        _hit_ceiling(body, clearance)
    else:
        _move_to(body, x, floor if floor > y else y)
    return True


def _ride_up(body: Body, clearance: Clearance, side: int) -> bool:
    """Take a rising slide on up a steep face, with the part of its speed that lies along it."""
    if not (body.sliding and body.vy > 0):
        return False
    here, there = (clearance.gap_near(body.x + n, body.y, WALL_GRADIENT) for n in (0, side))
    if not (here and there and body.y < there[0] <= min(here[0] + WALL_GRADIENT, here[1])):
        return False
    _clip_velocity(body, side * (there[0] - here[0]))
    _move_to(body, body.x + side, there[0])
    body.steep_contact_ticks = _STEEP_CONTACT
    return True


def _fall(body: Body, clearance: Clearance, drop: float) -> None:
    """Move down by `drop` px, or as far as a floor, and there land or slip."""
    if body.dropping:
        body.dropping = _is_among_lines(body, clearance)
    floor, one_way_id = floor_under(body, clearance)
    if body.y - drop > floor:
        _move_to(body, body.x, body.y - drop)
        return
    _move_to(body, body.x, floor)
    contact = contact_at(clearance, body.x, floor, one_way_id)
    if not _is_closing(body, contact.slope):
        return  # x is whole, so a body that outruns a downslope brushes it
    if not contact.slip:
        land(body, clearance, one_way_id)
        return
    # Too steep. The uphill speed goes, or a fast body would hang on the face.
    if body.world_vx * contact.slip < 0:
        body.vx, body.platform_velocity = 0.0, (0.0, 0.0)
    _clip_velocity(body, contact.slope)
    body.subpixel_x, body.steep_contact_ticks = 0.0, _STEEP_CONTACT
    if not _step(body, clearance, contact.slip):
        body.vx = body.vy = 0.0
        land(body, clearance, one_way_id)  # wedged


def _is_among_lines(body: Body, clearance: Clearance) -> bool:
    """Whether the foot is still so near one-way ground that its next pixel might cross it."""
    heights = clearance.one_way_heights(body.x, body.y)
    return any(abs(y - body.y) <= 2 * clearance.max_rise for y, _ in heights)


def _rise(body: Body, params: MoveParams, lift: float) -> None:
    """Move up by `lift` px, or as far as a ceiling."""
    body.dropping = False
    gap = params.clearance.gap_near(body.x, body.y)
    ceiling = gap[1] if gap else body.y
    if body.y + lift <= ceiling:
        _move_to(body, body.x, body.y + lift)
        return
    _move_to(body, body.x, ceiling)
    if not _corner_correction(body, params):
        _hit_ceiling(body, params.clearance)


def _corner_correction(body: Body, params: MoveParams) -> bool:
    """Step round a ceiling's corner, if one is near and not behind the way the body is going."""
    clearance, most = params.clearance, params.corner_correction
    corners = {
        side: distance
        for side in (-1, 1)
        if side * body.vx >= 0 and (distance := _distance_to_corner(body, clearance, side, most))
    }
    if not corners or corners.get(-1) == corners.get(1):
        return False
    side = min(corners, key=corners.__getitem__)
    body.subpixel_x = 0.0
    return all(_step(body, clearance, side) for _ in range(corners[side]))


def _distance_to_corner(body: Body, clearance: Clearance, side: int, most: int) -> int:
    """How far it is to where the ceiling ends, or 0 if that is more than `most`."""
    before = body.y
    for distance in range(1, most + 1):
        gap = clearance.gap_near(body.x + side * distance, body.y, within=0)
        if gap is None:
            break
        if gap[1] - before > WALL_GRADIENT:
            return distance
        before = gap[1]
    return 0


def _hit_ceiling(body: Body, clearance: Clearance) -> None:
    """Meet the ceiling: a flat one ends the rise, and a sloped one turns it aside."""
    slopes = [
        side * (gap[1] - body.y)
        for side in (-1, 1)
        if (gap := clearance.gap_near(body.x + side, body.y)) and gap[1] - body.y <= WALL_GRADIENT
    ]
    slope = (slopes[0] + slopes[-1]) / 2 if slopes else 0.0
    if body.vy > body.world_vx * slope + EPSILON:
        _clip_velocity(body, slope)
        if not body.climbing or body.y != body.path[0][1]:  # a climber stays there, pushing
            body.emit("ceiling")


def _is_closing(body: Body, slope: float) -> bool:
    """Whether the body is moving into ground of this slope, and not away from it."""
    return body.vy <= body.world_vx * slope + EPSILON


def _clip_velocity(body: Body, slope: float) -> None:
    """Keep only the part of the velocity that runs along a surface."""
    body.vx = (body.world_vx + body.vy * slope) / (1 + slope * slope)
    body.vy = body.vx * slope
    body.platform_velocity = (0.0, 0.0)


def _move_to(body: Body, x: int, y: float) -> None:
    body.x, body.y = x, y
    body.path.append((x, y))
