"""An engine for each enemy: what the drop-in costs when 21 engines are given the same walls."""

import gc
import tracemalloc
from functools import partial

import arcade

from slopegame import PhysicsEngineSlopes
from tests.arcade_scenes import player_at
from tests.benchmarks.cost import forget_the_ground
from tests.benchmarks.measuring import best_of, hills
from tests.benchmarks.runners import walls_of
from tests.scenes import level_of

ENGINES, WALLS, SPEED = 21, 4800, 2
SPRITES_TO_A_HILL = 22


def players_on(walls, how_many):
    """They stand far apart, each at another part of a hill."""
    tops = {}
    for wall in walls:
        is_slope = len(wall.hit_box.points) == 3
        top = wall.center_y if is_slope else wall.top
        tops[wall.center_x] = max(top, tops.get(wall.center_x, top))
    places = sorted(tops.items())
    stride = (len(places) // how_many - 1) // 10 * 10 + 1
    players = [player_at(*places[n * stride]) for n in range(how_many)]
    for player in players:
        player.change_x = SPEED
    return players


def started(walls, players, engine_class=PhysicsEngineSlopes):
    engines = [engine_class(player, walls=walls) for player in players]
    for engine in engines:
        engine.update()
    return engines


def first_tick(walls, how_many):
    gc.collect()  # or the engines of the last round would still hold their ground
    forget_the_ground()
    return partial(started, walls, players_on(walls, ENGINES)[:how_many])


def megabytes_held(start):
    tracemalloc.start()
    engines = start()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del engines
    return held / 2**20


def further_engine(walls):
    gc.collect()
    forget_the_ground()
    first, *others = players_on(walls, ENGINES)
    engines = started(walls, [first])
    return lambda: engines.extend(started(walls, [others.pop()]))


def arcade_updates(walls):
    engines = started(walls, players_on(walls, ENGINES)[1:], arcade.PhysicsEnginePlatformer)
    return lambda: engines.pop().update()


def table(quick):
    count, rounds = (ENGINES * SPRITES_TO_A_HILL + 1, 1) if quick else (WALLS, 7)
    walls = walls_of(level_of(hills(count // SPRITES_TO_A_HILL + 1)))
    while len(walls) > count:
        walls.pop()
    starts = [partial(first_tick, walls, how_many) for how_many in (1, ENGINES)]
    yield f"with {len(walls):,} walls", "first", "second", "second ÷ first", "limit"

    def row(title, first, second, unit, limit):
        figures = f"{first:.2f} {unit}", f"{second:.2f} {unit}", f"{second / first:.2f} ×"
        return title, *figures, f"{limit} ×"

    one, all_of_them = best_of(rounds, *((1, start) for start in starts))
    yield row(f"the first tick: one engine, {ENGINES}", one / 1e3, all_of_them / 1e3, "ms", 2)
    yield row(f"memory: one engine, {ENGINES}", *(megabytes_held(s()) for s in starts), "MB", 2)
    sides = arcade_updates, further_engine
    peer, ours = best_of(rounds, *((ENGINES - 1, partial(side, walls)) for side in sides))
    yield row("an update of arcade's, a further engine of ours", peer / 1e3, ours / 1e3, "ms", 10)
