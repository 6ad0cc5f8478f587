"""The tutorial's moveChar: move by the intent, stopped by walls, floors and ceilings.

A body moves one pixel of x at a time, so at no speed can it pass through anything.
"""

from slopegame.movement.body import Body, Physics
from slopegame.movement.check_for_slopes import Step, check_for_slopes
from slopegame.movement.flight import fly
from slopegame.movement.launch import launch_slope
from slopegame.movement.shortcut import remember, retrace


def move_char(body: Body, physics: Physics) -> None:
    """Move `body` through one tick. It may leave the ground and land again on the way."""
    was_blocked, body.blocked = body.blocked, 0
    if body.grounded:
        time = _walk(body, physics, 1.0)
    else:
        vy = body.vy - physics.gravity * body.weight
        body.vy = -physics.max_fall if vy < -physics.max_fall else vy
        if body.on_face:
            body.on_face -= 1
        time = fly(body, physics, 1.0)
    while time > 0.0:
        time = _walk(body, physics, time) if body.grounded else fly(body, physics, time)
    if body.blocked and body.blocked != was_blocked:
        body.note("wall")


def _walk(body: Body, physics: Physics, time: float) -> float:
    """Follow the ground for `time` ticks. Returns the time that is left if the ground ends."""
    speed, room = body.speed, physics.room
    side, sense = (1, 1.0) if speed > 0.0 else (-1, -1.0)  # floats multiply quicker by a float
    # Distance is spent along the ground, which is why speed is the same on every slope.
    distance = sense * (speed * time + body.carry * body.length)
    while speed:
        distance, known = retrace(body, room, side, distance)
        if known or distance <= 0.0:
            body.carry = sense * distance / body.length
            break
        step = check_for_slopes(body, room, side)
        if step is None or (body.cautious and step.footing is None):
            if body.airy and body.slope * side > 0:  # a fast slide flies on up the face
                body.carry = 0.0
                body.take_off()
                return distance / abs(speed)
            body.hit_wall(side)
            break
        remember(body, room, side, step)
        if distance < body.length:
            body.carry = sense * distance / body.length
            break

        distance -= body.length
        if body.airy and (slope := launch_slope(body, physics, side, step)) is not None:
            body.set_slope(slope)
            step = Step(body.y + side * slope, None, None)
        body.x, body.y, body.line, body.footing = body.x + side, step.y, step.line, step.footing
        body.path.append((body.x, body.y))
        if step.footing is None:
            body.carry = 0.0
            body.take_off()
            return distance / abs(speed)
        body.set_slope(step.footing.slope)
    body.vx = vx = body.speed / body.length
    body.vy = vx * body.slope
    return 0.0
