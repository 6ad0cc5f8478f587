"""What a tick costs, against a peer that is timed in turn with it."""

from dataclasses import replace
from functools import partial
from itertools import count, cycle
from operator import mul
from random import Random

import arcade

from slopegame import Keys, PhysicsEngineSlopes, Tuning, World, load_map
from slopegame.dropin import colliders, tiling
from tests.arcade_scenes import block, listed, player_at, sprite_of
from tests.benchmarks.measuring import best_of, hills, in_fresh_process
from tests.benchmarks.runners import (
    RATE,
    ArcadePymunk,
    Guided,
    Snapped,
    add_box,
    cell_walls_of,
    space_of,
    walls_of,
)
from tests.scenes import TILE, level_of

SPEED, SLIDE_SPEED = 4, 16.0
SLIDE = Keys(right=True, down=True)
RIGHT, LEAP = Keys(right=True), Keys(right=True, jump=True)
WALKERS = 100
CURVED, CURVED_TICKS = "lakes", 1000
ARCADE, DROP_IN = arcade.PhysicsEnginePlatformer, PhysicsEngineSlopes


def forget_the_ground():
    """Empty the drop-in's memos of sprites' outlines, so that no round finds those of another."""
    for cache in (tiling.tile_of, colliders.measure, colliders.outline_of):
        cache.cache_clear()


def world_running(level):
    return partial(World(level).step, RIGHT)


def world_sliding(level):
    """Whenever it is on the ground, its speed is put back. On hills it also flies off crests."""
    world = World(level, velocity=(SLIDE_SPEED, 0))
    hero, step = world.hero, world.step

    def tick():
        if hero.grounded:
            hero.ground_speed = SLIDE_SPEED
        step(SLIDE)

    return tick


def world_riding(_):
    """It goes to and fro round the whole of a loop, and its speed is put back on each tick."""
    ring = level_of(".\n" * 8 + "P" + "." * 11 + "\n" + "#" * 12 + "\n@loop 6,1 radius=3")
    world = World(ring, start=(6 * TILE, TILE), velocity=(SLIDE_SPEED, 0))
    hero, step, speed = world.hero, world.step, SLIDE_SPEED
    step(SLIDE)

    def tick():
        nonlocal speed
        rail, index, _ = hero.grip
        if not 0 < index + 3 * speed < len(rail.stops):
            speed = -speed
        hero.ground_speed = speed
        step(SLIDE)

    return tick


def world_jumping(level):
    step, keys = World(level).step, cycle([LEAP] * 20 + [RIGHT] * 25)
    return lambda: step(next(keys))


def engine_on(engine_class, walls, start=(TILE / 2, TILE), speed=SPEED, platforms=None):
    engine = engine_class(player_at(*start), platforms, walls=walls)
    engine.player_sprite.change_x = speed
    engine.update()  # the drop-in reads the sprites now; that has a row of its own
    return engine


def engine_running(engine_class, level, hashed=True):
    return engine_on(engine_class, walls_of(level, hashed)).update


def engine_jumping(engine_class, level):
    engine, ticks = engine_on(engine_class, walls_of(level)), count()

    def tick():
        if next(ticks) % 45 == 0 and engine.can_jump():
            engine.jump(9.75)
        engine.update()

    return tick


def engine_on_freehand_ground(engine_class, _):
    """No two stretches are alike, so the drop-in has to work out every answer."""
    forget_the_ground()
    dice, x, y, sprites = Random(1), 0, TILE, []
    while x < 2000:
        right, top = x + dice.uniform(30, 60), max(y + dice.uniform(-25, 25), 10)
        sprites.append(sprite_of([(x, 0), (right, 0), (right, top), (x, y)]))
        x, y = right, top
    return engine_on(engine_class, listed(*sprites, cell=TILE), (TILE / 2, 2 * TILE)).update


def engine_riding(engine_class, level):
    """The platform passes just over the hills, so that its surroundings are new on each tick."""
    forget_the_ground()
    platform = listed(block(0, 130, 96, 140, change_x=1), hashed=False)
    return engine_on(engine_class, walls_of(level), (48, 140), 0, platform).update


def engine_among_platforms(how_many, engine_class, level):
    """They go to and fro high above the hills."""
    platforms = [
        block(x, 900, x + 96, 910, change_x=1, boundary_left=x - 50, boundary_right=x + 150)
        for x in range(0, 300 * how_many, 300)
    ]
    return engine_on(
        engine_class, walls_of(level), platforms=listed(*platforms, hashed=False)
    ).update


def engine_starting(engine_class, level):
    return partial(engine_on, engine_class, walls_of(level))


def runner_running(runner_class, level):
    return runner_class(level, level.start, SPEED).tick


def pymunk_steering(level, places, speed, size=()):
    """The least that moves bodies along: set the speed across, and step."""
    space = space_of(level)
    bodies = [add_box(space, x, y, *size)[0] for x, y in places]

    def tick():
        for body in bodies:
            body.velocity = speed * RATE, body.velocity.y
        space.step(1 / RATE)

    return tick


def pymunk_running(level):
    return pymunk_steering(level, [level.start], SPEED)


def with_walkers(drawing):
    """Two to a hill, and the hero out of their way on a perch."""
    rows = drawing.replace("P", ".").split("\n")
    rows[2] = rows[2].replace("../####\\..", "e./####\\.e", WALKERS // 2)
    return level_of("\n".join(["P", "#", ".", ".", *rows]))


def world_of_walkers(level):
    world = World(level, tuning=Tuning(wake_distance=1e6))
    assert len(world.bodies()) == 1 + len(level.spawns)
    return world.step


def row(title, us, peer_name, them):
    digits = 2 if them < us else 1
    return title, f"{us:,.1f}", peer_name, f"{them:,.1f}", f"{them / us:.{digits}f} ×"


def fresh_rows(ground, rounds, ticks):
    """Nothing is known beforehand, and the drop-in's first update counts."""
    sides = "world", "drop-in", "arcade"
    runs = [
        [in_fresh_process("fresh", side, ground, ticks) for side in sides] for _ in range(rounds)
    ]
    world, drop_in, peer = map(min, zip(*runs, strict=True))
    yield row(f"`World.step`, fresh process, {ground} hills", world, "arcade", peer)
    yield row(f"drop-in, fresh process, {ground} hills", drop_in, "arcade", peer)


def route_rows(rounds, quick):
    """Of a few fresh processes, the one with the median ratio."""
    runs = []
    for _ in range(rounds):
        levels = in_fresh_process("routes", *[1] * quick)
        ticks, ours, peers = zip(*levels.values(), strict=True)
        runs.append((fmean_by(ours, ticks), fmean_by(peers, ticks), levels))
    us, them, levels = sorted(runs, key=lambda run: run[1] / run[0])[rounds // 2]
    yield row(f"`World.step`, {len(levels)} fast routes", us, "arcade", them)
    for title, pick in (("quickest", max), ("slowest", min)):
        name = pick(levels, key=lambda name: levels[name][2] / levels[name][1])
        yield row(f"the {title} of them, `{name}`", levels[name][1], "arcade", levels[name][2])


def fmean_by(values, weights):
    return sum(map(mul, values, weights)) / sum(weights)


def curve_rows(rounds, ticks):
    """Equal work: one body runs right over the same curved ground, which is new to each round."""
    level = replace(load_map(CURVED), spawns=(), triggers=(), platforms=())
    walls, title = cell_walls_of(level), f"`World.step`, the hero alone on `{CURVED}`"
    entrants = (
        lambda: world_running(level),
        lambda: engine_on(ARCADE, walls, level.start).update,
        lambda: pymunk_running(level),
    )
    us, *peers = best_of(rounds, *((ticks, each) for each in entrants))
    for name, them in zip(("arcade", "pymunk alone"), peers, strict=True):
        yield row(title, us, f"{name}, on that ground", them)


def table(quick):
    drawing = hills(8 if quick else 60)
    level, crowded = level_of(drawing), with_walkers(drawing)
    places = [(spawn.x, spawn.y) for spawn in crowded.spawns]
    rounds, far, near = (1, 40, 10) if quick else (9, 4000, 400)

    def versus(title, ours, peer_name, peer, calls=(far, near)):
        entrants = ((n, partial(each, level)) for n, each in zip(calls, (ours, peer), strict=True))
        us, them = best_of(rounds, *entrants)
        return row(title, us, peer_name, them)

    def engines(title, scene, calls=(far, near)):
        return versus(title, partial(scene, DROP_IN), "arcade", partial(scene, ARCADE), calls)

    arcade_running = partial(engine_running, ARCADE)
    yield "ours", "µs", "peer", "µs", "our speed"
    yield from route_rows(1 if quick else 3, quick)
    yield from curve_rows(rounds, near if quick else CURVED_TICKS)
    slide_ticks = near if quick else 1000
    flat = level_of("P" + "." * 520 + "\n" + "#" * 521)
    for ground, course in (("level ground", flat), ("hills", level)):
        sliding = partial(lambda course, _: world_sliding(course), course)
        title = f"`World.step`, sliding at 16 px a tick, {ground}"
        yield versus(title, sliding, "arcade", arcade_running, (slide_ticks, near))
    title = "`World.step`, riding a loop at 16 px a tick"
    yield versus(title, world_riding, "arcade", arcade_running, (slide_ticks, near))
    for ground in ["random"] if quick else ["regular", "random"]:
        yield from fresh_rows(ground, rounds, far if quick else 3000)
    step = "`World.step`, running"
    yield versus(step, world_running, "arcade", arcade_running)
    yield versus(step, world_running, "arcade, snapped", partial(runner_running, Snapped))
    wrapper = partial(runner_running, ArcadePymunk)
    yield versus(step, world_running, "`PymunkPhysicsEngine`", wrapper, (far, far))
    yield versus(step, world_running, "pymunk alone", pymunk_running, (far, far))
    yield versus(step, world_running, "pymunk, with rays", partial(runner_running, Guided))
    yield versus("`World.step`, first hill", world_running, "arcade", arcade_running, (100, 100))
    leaping = partial(engine_jumping, ARCADE)
    yield versus("`World.step`, jumping", world_jumping, "arcade", leaping, (near, near))
    yield versus(
        f"{len(places)} walking enemies",
        lambda _: world_of_walkers(crowded),
        "pymunk alone",
        lambda level: pymunk_steering(level, places, -1, (24, 18)),
        (near, near),
    )
    yield engines("drop-in, running", engine_running)
    yield engines("drop-in, jumping", engine_jumping, (near, near))
    unhashed = partial(engine_running, hashed=False)
    yield engines("drop-in, no spatial hash", unhashed, (near, near // 2))
    for how_many, title in ((1, "a distant platform"), (10, "ten distant platforms")):
        yield engines(f"drop-in, {title}", partial(engine_among_platforms, how_many), (near, near))
    yield engines("drop-in, new freehand ground", engine_on_freehand_ground, (near, near))
    yield engines("drop-in, riding close to the ground", engine_riding, (near, near))
    yield engines(f"drop-in, first update, {len(walls_of(level)):,} walls", engine_starting, (1, 1))
