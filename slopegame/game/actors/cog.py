"""The cog: a toothed wheel that never runs down, and so swings in a half-pipe like a pendulum."""

from slopegame.game.actors.actor import Actor, ActorContext, ActorType
from slopegame.game.actors.enemies import always_hurt
from slopegame.movement.body import sign
from slopegame.movement.move_char import move_char

_CRUISE = 3.0  # times `walker_speed`: the least that its spring allows on walkable ground


def whirl(cog: Actor, context: ActorContext) -> None:
    """Roll with no friction, and come back off a wall as fast as it went in."""
    params, tuning, _ = context
    if cog.grounded:
        cog.facing = sign(cog.ground_speed) or cog.facing
        speed = abs(cog.ground_speed)
        if not cog.grip:  # a track does its own pulling
            pull = cog.facing * params.gravity * cog.slope / cog.length
            speed = min(speed - pull, tuning.max_slide)
        if not cog.grip or cog.grip.rail.is_walkable(cog.grip.stop):
            speed = max(speed, _CRUISE * tuning.walker_speed)
        cog.set_ground_speed(cog.facing * speed)
    cog.sliding, cog.can_launch = True, abs(cog.ground_speed) > tuning.launch_speed
    before = cog.ground_speed if cog.grounded else cog.vx
    move_char(cog, params)

    if cog.wall_side and cog.grounded:
        cog.set_ground_speed(-before)
    elif cog.wall_side:
        cog.vx = -before
    if cog.grounded:
        cog.spin_rate = -cog.ground_speed / params.clearance.body_shape.half_width
    cog.spin += cog.spin_rate


COG = ActorType(
    "cog", (28, 28), whirl, {"W": -1, "w": 1}, always_hurt, is_enemy=True, is_round=True
)
