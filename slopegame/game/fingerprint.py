"""A hash of a world's state, by which a replay notices that it has gone another way."""

from struct import Struct
from zlib import crc32

from slopegame.game.world import World

_HERO = Struct("<q3d??2q")
_CREATURE = Struct("<qd")


def fingerprint(world: World, before: int) -> int:
    """The hash of this tick and, through `before`, of all those that led to it.

    It covers only what can be seen from outside, so it outlasts changes to how that is stored.
    """
    now = world.now
    hero, gains = now.hero, (now.won, len(now.taken), len(world.terrain.edits))
    # Adding 0 turns -0 into 0.
    data = _HERO.pack(hero.x, hero.y + 0.0, hero.vx + 0.0, hero.vy + 0.0, hero.grounded, *gains)
    for creature in now.creatures:
        data += _CREATURE.pack(creature.x, creature.y + 0.0)
    return crc32(data, before)
