"""The enemies: one that walks, one that hops and one that flies."""

from typing import Any

from slopegame.game.actors.actor import Actor, ActorContext, ActorType, Outcome
from slopegame.movement.body import Body
from slopegame.movement.controller import Controller
from slopegame.movement.move_char import move_char
from slopegame.movement.step_cache import ground_under
from slopegame.terrain.clearance import Clearance

_STOMP_BOUNCE = 0.85  # of a jump's speed

# Sideways speeds are shares of `walker_speed`, and upward ones are shares of gravity.
_HOP_EVERY = 80  # ticks
_HOP_SPEED = (1.6, 17)
_PATROL, _BOB = 128, 32  # ticks for which a flier goes one way, and up or down
_FLIGHT_SPEED = (1.0, 0.8)


def stomp_or_hurt(
    enemy: Actor, context: ActorContext, hero: Body, controller: Controller[Any]
) -> Outcome:
    """An enemy's touch: a stomp or a fast slide beats it, and otherwise it hurts the hero."""
    tuning = context.tuning
    if is_stomp(enemy, context, hero):
        controller.bounce(hero, tuning.jump_speed * _STOMP_BOUNCE)
    elif not (hero.sliding and abs(hero.ground_speed or hero.vx) > tuning.launch_speed):
        return Outcome.HERO_HURT
    hero.emit("stomp")
    return Outcome.ACTOR_BEATEN


def always_hurt(
    enemy: Actor, context: ActorContext, hero: Body, controller: Controller[Any]
) -> Outcome:
    """The touch of an enemy that neither a stomp nor a slide beats."""
    return Outcome.HERO_HURT


def is_stomp(enemy: Actor, context: ActorContext, hero: Body) -> bool:
    """Whether the hero has come down on an enemy from above."""
    y = hero.path[0][1]
    from_above = y > hero.y and y > enemy.y + context.params.clearance.body_shape.height / 2
    return from_above and (not hero.grounded or "land" in hero.events)


def walk(walker: Actor, context: ActorContext) -> None:
    """Walk to and fro, turning at walls and ledges."""
    params, tuning, _ = context
    if walker.grounded:
        if walker.wall_side or _is_at_ledge(walker, params.clearance):
            walker.facing = -walker.facing
        walker.ground_speed = walker.facing * tuning.walker_speed
    move_char(walker, params)


def _is_at_ledge(walker: Actor, clearance: Clearance) -> bool:
    """Whether a walker's middle is at an edge. `stops_at_ledges` would let its box overhang."""
    if ground_under(walker, clearance).smooth:
        return False  # smooth ground has no edge near
    half, side = clearance.body_shape.half_width, walker.facing
    lowest = walker.y - (half + 1) * clearance.max_rise
    gap = clearance.gap_near(walker.x + side * half, walker.y)
    if gap is None or gap[0] >= lowest:
        return False
    segments = clearance.segments(walker.x + side * (half - 1), walker.y, side)
    return all(abs(segment.there - walker.y) > walker.y - lowest for segment in segments)


def hop(hopper: Actor, context: ActorContext) -> None:
    """Hop out and back between two places, so that a map can say where it will be."""
    params, tuning, _ = context
    if hopper.grounded and hopper.age % _HOP_EVERY == _HOP_EVERY // 2:
        hopper.take_off()
        hopper.emit("jump")
        hopper.subpixel_x, hopper.vx = 0.0, hopper.facing * _HOP_SPEED[0] * tuning.walker_speed
        hopper.vy = _HOP_SPEED[1] * params.gravity
    move_char(hopper, params)
    if "land" in hopper.events:
        hopper.set_ground_speed(0.0)
        if hopper.age > _HOP_EVERY // 2:  # and not just fallen from where it was put
            hopper.facing = -hopper.facing


def fly(flier: Actor, context: ActorContext) -> None:
    """Fly to and fro, bobbing up and down."""
    params, tuning, _ = context
    if flier.wall_side or flier.age % _PATROL == 0:
        flier.facing = -flier.facing
    if flier.grounded:
        flier.take_off()
        flier.emit("jump")
    flier.gravity_scale, flier.vx = 0.0, flier.facing * _FLIGHT_SPEED[0] * tuning.walker_speed
    flier.vy = _FLIGHT_SPEED[1] * params.gravity * (-1 if (flier.age - 1) // _BOB % 2 else 1)
    move_char(flier, params)


WALKER = ActorType(
    "walker", (24, 18), walk, {"E": -1, "e": 1}, stomp_or_hurt, is_enemy=True, stops_at_ledges=True
)
HOPPER = ActorType("hopper", (24, 20), hop, {"F": -1, "f": 1}, stomp_or_hurt, is_enemy=True)
FLIER = ActorType("flier", (24, 20), fly, {"B": -1, "b": 1}, stomp_or_hurt, is_enemy=True)

ENEMIES = (WALKER, HOPPER, FLIER)
