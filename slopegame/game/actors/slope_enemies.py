"""The enemies that play with slopes: the hedgehog, the conker, the sand shark and the penguin.

Sideways speeds are shares of `walker_speed`, and pulls and upward speeds are shares of gravity.
"""

from typing import Any

from slopegame.game.actors.actor import Actor, ActorContext, ActorType, Outcome
from slopegame.game.actors.enemies import always_hurt, is_stomp, stomp_or_hurt, walk
from slopegame.movement.body import Body, approach, sign
from slopegame.movement.controller import Controller
from slopegame.movement.move_char import move_char
from slopegame.terrain.tiles import TILE

_HILL, _LEVEL = 0.15, 0.05  # gradients: the least that is a hill, and the most that is its top
_PULL = 0.45  # downhill, times the sine
_FASTEST = 9.0

_HEDGEHOG_FRICTION = 0.06
_BOUNCE, _BOUNCE_ASIDE, _WIDEST_BOUNCE = 21, 5.0, 3.0  # the second is times the gradient
_CRUISE, _HUNT, _THRUST, _SHARK_DRAG = 1.5, 3.5, 0.25, 0.04
_SCENT, _SIGHT = (10, 6), (18, 12)  # tiles across and up: of a shark, and of a penguin
_TOBOGGAN = 3.5  # a penguin's least speed


def _rise_ahead(actor: Actor) -> float:
    """The gradient of the ground, the way that an actor faces."""
    return actor.facing * actor.slope


def _pulled(actor: Actor, context: ActorContext) -> float:
    """An actor's speed the way that it faces, after a tick of the slope's pull."""
    pull = _PULL * context.params.gravity * _rise_ahead(actor) / actor.length
    return min(actor.facing * actor.ground_speed - pull, _FASTEST * context.tuning.walker_speed)


def _coast(actor: Actor, context: ActorContext) -> None:
    """Move as a sliding hero does, who flies off ramps and crests."""
    actor.can_launch = abs(actor.ground_speed) > context.tuning.launch_speed
    move_char(actor, context.params)


def _is_near(actor: Actor, context: ActorContext, hero: Body, tiles: tuple[int, int]) -> bool:
    across, up = (each * TILE * context.scale for each in tiles)
    return abs(hero.x - actor.x) < across and abs(hero.y - actor.y) < up


def tumble(hedgehog: Actor, context: ActorContext) -> None:
    """Climb a hill, turn round at its top, and roll back down as a ball."""
    params, tuning, _ = context
    if hedgehog.grounded:
        rise, speed = _rise_ahead(hedgehog), _pulled(hedgehog, context)
        speed -= _HEDGEHOG_FRICTION * params.gravity
        is_rolling = hedgehog.sliding and speed > tuning.walker_speed
        hedgehog.sliding = (is_rolling or rise < -_HILL) and not hedgehog.wall_side
        if hedgehog.sliding:
            hedgehog.ground_speed = hedgehog.facing * max(speed, tuning.walker_speed)
            hedgehog.spin_rate = -hedgehog.ground_speed / params.clearance.body_shape.half_width
        elif hedgehog.is_roused and rise < _LEVEL:
            hedgehog.facing = -hedgehog.facing
        hedgehog.is_roused = not hedgehog.sliding and _rise_ahead(hedgehog) > (
            _LEVEL if hedgehog.is_roused else _HILL
        )
    hedgehog.stops_at_ledges = not hedgehog.sliding
    if hedgehog.sliding:
        hedgehog.spin += hedgehog.spin_rate
        _coast(hedgehog, context)
    else:
        hedgehog.can_launch = False
        walk(hedgehog, context)


def _prick(
    hedgehog: Actor, context: ActorContext, hero: Body, controller: Controller[Any]
) -> Outcome:
    """Rolled up, it is spines all round."""
    touch = always_hurt if hedgehog.sliding else stomp_or_hurt
    return touch(hedgehog, context, hero, controller)


def bounce(conker: Actor, context: ActorContext) -> None:
    """Bounce for ever, and always as high: straight up off the flat, and downhill off a slope."""
    params, tuning, _ = context
    if conker.grounded:
        aside = min(max(-_BOUNCE_ASIDE * conker.slope, -_WIDEST_BOUNCE), _WIDEST_BOUNCE)
        conker.take_off()
        conker.vx, conker.vy = aside * tuning.walker_speed, _BOUNCE * params.gravity
    before = conker.vx
    move_char(conker, params)
    if conker.wall_side and not conker.grounded:
        conker.vx = -before
    conker.spin -= conker.vx / params.clearance.body_shape.half_width / 2


def _scent(shark: Actor, context: ActorContext, hero: Body) -> None:
    shark.is_roused = _is_near(shark, context, hero, _SCENT)
    if shark.is_roused and shark.grounded:
        shark.facing = sign(hero.x - shark.x) or shark.facing


def swim(shark: Actor, context: ActorContext) -> None:
    """Swim just under the ground. A dive downhill gives it the speed to leap from a crest."""
    params, tuning, _ = context
    if shark.grounded:
        if shark.wall_side and not shark.is_roused:
            shark.facing = -shark.wall_side
        speed, wanted = shark.facing * shark.ground_speed, _CRUISE * tuning.walker_speed
        if shark.is_roused:
            speed, wanted = max(speed, _pulled(shark, context)), _HUNT * tuning.walker_speed
        change = _THRUST if speed < wanted else _SHARK_DRAG
        shark.ground_speed = shark.facing * approach(speed, wanted, change * params.gravity)
    _coast(shark, context)


def _bite(shark: Actor, context: ActorContext, hero: Body, controller: Controller[Any]) -> Outcome:
    """Under the ground, only a bomb can reach it."""
    touch = always_hurt if shark.grounded else stomp_or_hurt
    return touch(shark, context, hero, controller)


def _look_out(penguin: Actor, context: ActorContext, hero: Body) -> None:
    is_ahead = penguin.facing * (hero.x - penguin.x) > 0
    penguin.sliding |= is_ahead and _is_near(penguin, context, hero, _SIGHT)


def toboggan(penguin: Actor, context: ActorContext) -> None:
    """Stand until the hero is in sight, and then slide on its belly until a wall turns it round."""
    if penguin.wall_side:
        penguin.facing, penguin.sliding = -penguin.wall_side, False
    if penguin.grounded:
        speed = max(_pulled(penguin, context), _TOBOGGAN * context.tuning.walker_speed)
        penguin.ground_speed = penguin.facing * speed if penguin.sliding else 0.0
    _coast(penguin, context)


def _butt(
    penguin: Actor, context: ActorContext, hero: Body, controller: Controller[Any]
) -> Outcome:
    """Head on, its slide beats the hero's."""
    is_head_on = penguin.sliding and penguin.facing * hero.vx <= 0
    touch = always_hurt if is_head_on and not is_stomp(penguin, context, hero) else stomp_or_hurt
    return touch(penguin, context, hero, controller)


HEDGEHOG = ActorType("hedgehog", (24, 20), tumble, {"R": -1, "r": 1}, _prick, is_enemy=True)
CONKER = ActorType("conker", (22, 22), bounce, {"N": -1}, always_hurt, is_enemy=True)
SHARK = ActorType(
    "shark",
    (24, 16),
    swim,
    {"K": -1, "k": 1},
    _bite,
    watch=_scent,
    is_enemy=True,
    stops_at_ledges=True,
)
PENGUIN = ActorType(
    "penguin", (26, 20), toboggan, {"Q": -1, "q": 1}, _butt, watch=_look_out, is_enemy=True
)

SLOPE_ENEMIES = (HEDGEHOG, CONKER, SHARK, PENGUIN)
