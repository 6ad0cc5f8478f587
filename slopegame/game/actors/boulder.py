"""The boulder, which rolls downhill and crushes what it meets."""

from typing import Any

from slopegame.game.actors.actor import Actor, ActorContext, ActorType, Outcome
from slopegame.movement.body import Body, approach
from slopegame.movement.controller import Controller
from slopegame.movement.move_char import move_char
from slopegame.movement.step_cache import ground_under, next_step
from slopegame.terrain.clearance import Clearance

# These are shares of gravity.
_PULL = 0.45  # downhill, times the sine
_CLIMB = 0.65  # uphill; more than it gained, so that it swings less each time
_ROLLING_FRICTION = 0.025
_AT_REST = 2.0  # the speed below which a hollow holds it
_FLYING = 6.0  # the speed at which it leaves a crest

_SETTLING = 0.95  # of a slow climb's speed each tick, or whole pixels would keep it rocking
_REBOUND = 0.3  # of its speed, off a wall
_KICK = 1.2  # of the speed of a hero who runs into it
_BLAST_SPEED = 5.0  # px a tick
_CRUSHING = 1.5  # px a tick; a slower boulder harms nobody


def roll(boulder: Actor, context: ActorContext) -> None:
    params, tuning, _ = context
    gravity, clearance = params.gravity, params.clearance
    if boulder.grip:  # the track does the pulling
        boulder.ground_speed = approach(boulder.ground_speed, 0.0, gravity * _ROLLING_FRICTION)
    elif boulder.grounded:
        speed, sine = boulder.ground_speed, boulder.slope / boulder.length
        speed -= sine * gravity * (_CLIMB if speed * sine > 0 else _PULL)
        speed = approach(speed, 0.0, gravity * _ROLLING_FRICTION)
        if speed * sine > 0 and abs(speed) < gravity * _FLYING:
            speed *= _SETTLING
        boulder.ground_speed = min(max(speed, -tuning.max_slide), tuning.max_slide)
        if speed and abs(speed) < gravity * _AT_REST and _is_in_hollow(boulder, clearance):
            boulder.ground_speed = 0.0
    boulder.sliding, boulder.can_launch = True, abs(boulder.ground_speed) > gravity * _FLYING
    before = boulder.ground_speed if boulder.grounded else boulder.vx
    move_char(boulder, params)

    if boulder.wall_side * before > gravity * _AT_REST:
        if boulder.grounded:
            boulder.set_ground_speed(-before * _REBOUND)
        else:
            boulder.vx = -before * _REBOUND
    if boulder.grounded:
        boulder.spin_rate = -boulder.ground_speed / clearance.body_shape.half_width
    boulder.spin += boulder.spin_rate


def _is_in_hollow(boulder: Actor, clearance: Clearance) -> bool:
    """Whether the ground rises on one side and doesn't fall on the other."""
    here = ground_under(boulder, clearance)
    steps = [next_step(clearance, boulder.x, boulder.y, here, side, False) for side in (-1, 1)]
    if any(step and (step[1] is None or step[0] < 0) for step in steps):
        return False
    return any(step is None or step[0] > 0 for step in steps)


def _is_crushing(boulder: Actor, context: ActorContext) -> bool:
    least = _CRUSHING * context.scale
    return boulder.vx * boulder.vx + boulder.vy * boulder.vy > least * least


def _crush_or_be_kicked(
    boulder: Actor, context: ActorContext, hero: Body, controller: Controller[Any]
) -> Outcome:
    away = boulder.x - hero.x
    gaining = boulder.vx * away < 0 and (boulder.vx - hero.world_vx) * away < 0
    coming = gaining or (boulder.vy < 0 and boulder.y > hero.y)
    if coming and _is_crushing(boulder, context):
        return Outcome.HERO_HURT
    if boulder.grounded and hero.vx * away > 0 and abs(boulder.vx) < abs(hero.vx):
        boulder.set_ground_speed(hero.vx * _KICK)
    return Outcome.NOTHING


def _roll_away(boulder: Actor, context: ActorContext, offset: float) -> None:
    if boulder.grounded and offset:
        boulder.set_ground_speed(_BLAST_SPEED * context.scale * (1 if offset > 0 else -1))


BOULDER = ActorType(
    "boulder",
    (28, 28),
    roll,
    {"O": 1},
    on_touch=_crush_or_be_kicked,
    on_blast=_roll_away,
    crushes=_is_crushing,
    is_round=True,
)
