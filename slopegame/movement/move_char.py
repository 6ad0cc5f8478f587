"""The tutorial's moveChar: move by the intent, stopped by walls, floors and ceilings.

A body moves one pixel of x at a time, so at no speed can it pass through anything.
"""

from slopegame.movement.body import Body, Physics
from slopegame.movement.check_for_slopes import Step, check_for_slopes
from slopegame.movement.flight import fly
from slopegame.movement.launch import launch_slope


def move_char(body: Body, physics: Physics) -> None:
    """Move `body` through one tick. It may leave the ground and land again on the way."""
    was_blocked, body.blocked = body.blocked, 0
    if body.grounded:
        time = _walk(body, physics, 1.0)
    else:
        body.vy = max(body.vy - physics.gravity * body.weight, -physics.max_fall)
        time = 1.0
    while time > 0:
        time = _walk(body, physics, time) if body.grounded else fly(body, physics, time)
    if body.blocked and body.blocked != was_blocked:
        body.note("wall")


def _walk(body: Body, physics: Physics, time: float) -> float:
    """Follow the ground for `time` ticks. Returns the time that is left if the ground ends."""
    speed, room, here = body.speed, physics.room, body.footing
    if not speed:
        body.vx = body.vy = 0.0
        return 0.0
    if here is None or body.version is not room.terrain.version:
        here, body.version = room.footing(body.x, body.y, body.line), room.terrain.version

    # Distance is spent along the ground, which is why speed is the same on every slope.
    side, length = 1 if speed > 0 else -1, 1.0 if here.slip else here.length
    distance = side * (speed * time + body.carry * length)
    plain = not (body.upward or body.airy)  # then a step is what it was for the last to take it
    while distance > 0:
        if plain and (there := here.ahead[side]):
            if distance < length:
                break
            body.y += there.y - here.y
        else:
            step = check_for_slopes(body, room, side)
            if step is None or (body.cautious and step.footing is None):
                body.footing = here
                _stop(body, side)
                return 0.0
            if plain and room.shares_answers(body.x, body.y, body.x + side, step.y):
                here.ahead[side] = step.footing
            if distance < length:
                break
            if body.airy and (slope := launch_slope(body, physics, side, step)) is not None:
                body.slope, step = slope, Step(body.y + side * slope, None, None)
            body.y, there = step.y, step.footing

        body.x += side
        body.path.append((body.x, body.y))
        distance -= length
        if there is None:
            body.carry = 0.0
            body.take_off()
            return distance / abs(speed)
        here, length = there, there.length
        body.slope, body.line = there.slope, there.line

    body.footing, body.carry = here, side * distance / length
    body.vx = speed / length
    body.vy = body.vx * body.slope
    return 0.0


def _stop(body: Body, side: int) -> None:
    """A wall ends a run. A fast slide that is going uphill keeps its climb, and flies up it."""
    if body.airy and body.slope * side > 0:
        body.take_off()
    else:
        body.vy = 0.0
    body.hit_wall(side)
