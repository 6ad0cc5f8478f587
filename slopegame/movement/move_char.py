"""The tutorial's moveChar: move by the intent, stopped by walls, floors and ceilings.

A body moves one pixel of x at a time, so at no speed can it pass through anything.
"""

from slopegame.movement.air_move import air_move
from slopegame.movement.body import Body, MoveParams
from slopegame.movement.launch import launch_slope
from slopegame.movement.ride import catch, catch_on_the_way, is_too_slow, ride_move
from slopegame.movement.step_cache import ground_under, next_step
from slopegame.terrain.shapes import EPSILON
from slopegame.terrain.tracks import Rails


def move_char(body: Body, params: MoveParams) -> None:
    """Move `body` through one tick. It may leave the ground and land again on the way."""
    wall_before, body.wall_side = body.wall_side, 0
    if not body.grounded:
        vy = body.vy - params.gravity * body.gravity_scale
        body.vy = -params.max_fall if vy < -params.max_fall else vy
        if body.steep_contact_ticks:
            body.steep_contact_ticks -= 1
    time = _move_among_tracks(body, params, params.rails) if params.rails else 1.0
    while time > 0.0:
        time = walk_move(body, params, time) if body.grounded else air_move(body, params, time)
    if body.wall_side and body.wall_side != wall_before:
        body.emit("wall")


def _move_among_tracks(body: Body, params: MoveParams, tracks: Rails) -> float:
    """Move through the tick if a track is near. Returns the time that is left: all, or none."""
    speed = abs(body.ground_speed) + abs(body.world_vx) + abs(body.vy)
    rails = tracks.near(body.x, body.y, 2 * speed)
    if not rails or body.climbing:
        body.bypass = None
        return 1.0
    time, was_grounded, is_refused = 1.0, body.grounded, False
    while True:
        if not (body.grip or is_refused):  # also before any move, since the keys may have turned it
            catch(body, params, rails, was_grounded)
        if time <= EPSILON:
            break
        was_grounded = body.grounded
        if body.grip:
            left = ride_move(body, params, body.grip, time)
            time, is_refused = left, left > time - EPSILON  # it was put down where it got on
            continue
        # Off a track, the body goes a pixel at a time, so that it passes no stop unseen.
        lapse = min(time, 1 / max(abs(body.ground_speed), abs(body.world_vx), abs(body.vy), 1))
        left, x, first = lapse, body.x, len(body.path)
        while left > 0.0:
            left = (walk_move if body.grounded else air_move)(body, params, left)
        if abs(body.x - x) > 1 and not body.grounded:  # it slipped, or was nudged round a corner
            catch_on_the_way(body, params, rails, first)
        time, is_refused = time - lapse, False
    if body.grip and is_too_slow(body, params, body.grip):
        body.take_off()
    return 0.0


def walk_move(body: Body, params: MoveParams, time: float) -> float:
    """Follow the ground for `time` ticks. Returns the time that is left if the ground ends."""
    speed = body.ground_speed
    if not speed:
        body.set_ground_speed(speed)
        return 0.0
    clearance, upper_fork, path = params.clearance, body.takes_upper_fork, body.path
    x, y, here = body.x, body.y, ground_under(body, clearance)
    slope, length, horizontal = body.slope, body.length, body.horizontal
    side, direction = (1, 1.0) if speed > 0.0 else (-1, -1.0)  # floats multiply quicker by a float

    # Distance is spent along the ground, which is why the speed is the same on every slope.
    distance = direction * (speed * time + body.subpixel_x * length)
    at_wall = left_ground = False
    while distance > 0.0:
        step = next_step(clearance, x, y, here, side, upper_fork)  # `check_for_slopes`
        if step is None or (step[1] is None and body.stops_at_ledges):
            at_wall = True
            break
        if distance < length:
            break
        distance -= length
        rise, there = step
        if body.can_launch:
            launch = launch_slope(body, params, x, y, here, side, step)
            if launch is not None:
                slope, rise, there = launch, side * launch, None
        x += side
        y += rise
        path.append((x, y))
        if there is None:
            left_ground = True
            break
        here = there
        slope, length = here.slope, 1.0 if horizontal else here.length

    body.x, body.y, body.contact, body.one_way_id = x, y, here, here.one_way_id
    if left_ground or (at_wall and body.can_launch and slope * side > 0):  # or flies up the face
        body.subpixel_x = 0.0
        body.set_slope(slope)
        body.take_off()
        return distance / abs(speed)
    body.slope, body.length, body.subpixel_x = slope, length, direction * distance / length
    if at_wall:
        body.hit_wall(side)
    body.vx = vx = body.ground_speed / length
    body.vy = vx * slope
    return 0.0
