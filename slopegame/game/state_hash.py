"""A hash of a world's state, by which a replay notices that it has gone another way."""

from struct import Struct
from zlib import crc32

from slopegame.game.world import World

_HERO = Struct("<q3d??2q")
_ACTOR = Struct("<qd")


def state_hash(world: World, before: int) -> int:
    """The hash of this tick and, through `before`, of all those that led to it.

    It covers only what can be seen from outside, so it outlasts changes to how that is stored.
    """
    state = world.current
    hero, gains = state.hero, (state.won, len(state.taken), len(world.terrain.edits))
    # Adding 0 turns -0 into 0.
    data = _HERO.pack(hero.x, hero.y + 0.0, hero.vx + 0.0, hero.vy + 0.0, hero.grounded, *gains)
    for actor in state.actors:
        data += _ACTOR.pack(actor.x, actor.y + 0.0)
    return crc32(data, before)
