"""The tutorial's moveChar: move by the intent, stopped by walls, floors and ceilings.

A body moves one pixel of x at a time, so at no speed can it pass through anything.
"""

from math import sqrt

from slopegame.movement.body import Body, Physics, sign
from slopegame.movement.check_for_slopes import Step, check_for_slopes
from slopegame.movement.flight import fly
from slopegame.movement.launch import launch_slope


def move_char(body: Body, physics: Physics) -> None:
    """Move `body` through one tick. It may leave the ground and land again on the way."""
    was_blocked, body.blocked = body.blocked, 0
    if not body.grounded:
        body.vy = max(body.vy - physics.gravity * body.weight, -physics.max_fall)
    time = 1.0
    while time > 0:
        time = _walk(body, physics, time) if body.grounded else fly(body, physics, time)
    if body.grounded:
        body.set_speed(body.speed)
    if body.blocked and body.blocked != was_blocked:
        body.note("wall")


def _walk(body: Body, physics: Physics, time: float) -> float:
    """Follow the ground for `time` ticks. Returns the time that is left if the ground ends."""
    room, side = physics.room, sign(body.speed)
    if not side:
        return 0.0
    # Distance is spent along the ground, which is why speed is the same on every slope.
    length = sqrt(1 + body.slope * body.slope)
    distance = abs(body.speed) * time + side * body.carry * length
    while distance > 0:
        step = check_for_slopes(body, room, side)
        if step is None or (body.cautious and step.footing is None):
            _stop(body, side)
            return 0.0
        if distance < length:
            break
        distance -= length

        if body.airy and (slope := launch_slope(body, physics, side, step)) is not None:
            body.slope = slope
            step = Step(body.y + side * slope, None, None)
        body.x, body.y, body.line = body.x + side, step.y, step.line
        body.path.append((body.x, body.y))
        if step.footing is None:
            left = distance / abs(body.speed)
            body.carry = 0.0
            body.take_off()
            return left
        body.slope, length = step.footing.slope, step.footing.length
    body.carry = side * distance / length
    return 0.0


def _stop(body: Body, side: int) -> None:
    """A wall ends a run. A fast slide that is going uphill keeps its climb, and flies up it."""
    if body.airy and body.slope * side > 0:
        body.take_off()
    body.hit_wall(side)
