"""The bomb that the hero throws."""

from slopegame.game.actors.actor import Actor, ActorContext, ActorType
from slopegame.movement.body import Body
from slopegame.movement.controller import Keys
from slopegame.movement.move_char import move_char
from slopegame.terrain.clearance import fit_at

RELOAD = 20  # ticks between two throws
_THROWS = {0: (4.0, 4.0), 1: (2.5, 9.0), -1: (0.0, -2.0)}  # px a tick: ahead, with up, with down


def _fly(bomb: Actor, context: ActorContext) -> None:
    move_char(bomb, context.params)


BOMB = ActorType("bomb", (10, 10), _fly, fuse=150)


def thrown_bomb(hero: Body, keys: Keys, context: ActorContext, name: str) -> Actor | None:
    """A bomb that leaves the hero's hand, aimed by the keys; or None if there is no room."""
    clearance, hand = context.params.clearance, hero.y + context.tuning.height / 2
    place = fit_at(clearance, hero.x, hand) or fit_at(clearance, hero.x, hero.y)
    if place is None:
        return None
    ahead, up = (context.scale * v for v in _THROWS[bool(keys.up) - bool(keys.down)])
    return Actor(*place, vx=hero.world_vx + hero.facing * ahead, vy=up, kind=BOMB, name=name)
