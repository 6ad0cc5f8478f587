"""One engine's first ticks in a process of its own, as a game would meet them.

python -m tests.benchmarks.fresh world|drop-in|arcade regular|random TICKS
"""

import gc
import sys
from functools import partial

import arcade

from slopegame import Keys, PhysicsEngineSlopes, World
from tests.arcade_scenes import listed, player_at, polygons_of, sprite_of
from tests.benchmarks.measuring import best_of, hills, random_hills
from tests.scenes import TILE, level_of

SPEED = 4
GROUNDS = {"regular": hills, "random": random_hills}


def world_running(level):
    return partial(World(level).step, Keys(right=True))


def engine_running(engine_class, level):
    walls = listed(*map(sprite_of, polygons_of(level)), cell=TILE)
    engine = engine_class(player_at(*level.start), walls=walls)
    engine.player_sprite.change_x = SPEED
    return engine.update


ENGINES = {
    "world": world_running,
    "drop-in": partial(engine_running, PhysicsEngineSlopes),
    "arcade": partial(engine_running, arcade.PhysicsEnginePlatformer),
}

if __name__ == "__main__":
    engine, ground, ticks = sys.argv[1], sys.argv[2], int(sys.argv[3])
    level = level_of(GROUNDS[ground](ticks * SPEED // (10 * TILE) + 1))
    tick = ENGINES[engine](level)
    gc.collect()  # or the full collection that the imports have made due may fall among the ticks
    print(*best_of(1, (ticks, lambda: tick)))
