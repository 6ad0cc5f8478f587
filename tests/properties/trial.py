"""One seed's trial: a random map, body, speed and keys, and every rule on every tick.

Run this module for the long mode:  python -m tests.properties.trial --ticks 1000000
"""

import argparse
import sys
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import ImageOps

from slopegame import Keys, SlopeGameError, Tuning, World, load_map
from slopegame.analysis.crosscheck.check import CrossCheck
from tests.properties.judge import Judge
from tests.properties.random_maps import COLUMNS, ROWS, TILE, random_map
from tests.scenes import mirrored_map, mirrored_state

TICKS = 400
WIDTH = COLUMNS * TILE
CREATURES = {
    "walker": (24, 18, 50, False),
    "hopper": (24, 20, 50, False),
    "flier": (24, 20, 50, False),
    "boulder": (28, 28, 50, True),
    "bomb": (10, 10, 50, False),
}


def random_tuning(dice):
    settings = {"run_speed": dice.choice([0.3, 2, 4, 4, 4, 8, 15, 90, 500])}
    if dice.random() < 0.5:
        settings |= {"width": dice.randint(4, 48), "height": dice.randint(6, 60)}
    if dice.random() < 0.3:
        settings["max_angle"] = dice.choice([20, 30, 45, 60, 70, 80])
    if dice.random() < 0.2:
        settings |= {"gravity": dice.choice([0.1, 5, 100]), "max_fall": 500}
        settings["jump_speed"] = dice.choice([5, 40, 500])
    if dice.random() < 0.2:
        settings["boost_speed"] = dice.choice([6, 40, 500])
    return Tuning(**settings)


def random_keys(dice):
    keys = []
    while len(keys) < TICKS:
        side = dice.choice(["left", "right", "left", "right", None])
        chances = {"jump": 0.35, "down": 0.25, "up": 0.15, "bomb": 0.15}
        held = {name: dice.random() < chance for name, chance in chances.items()}
        keys += [Keys(side == "left", side == "right", **held)] * dice.choice([1, 3, 8, 15, 40])
    return keys[:TICKS]


def both_levels(made):
    with TemporaryDirectory() as name:
        folder, levels = Path(name), []
        for mirror in (False, True):
            if made.picture:
                (ImageOps.mirror(made.picture) if mirror else made.picture).save(
                    folder / "ground.png"
                )
            (folder / "map.txt").write_text(mirrored_map(made.text()) if mirror else made.text())
            levels.append(load_map(folder / "map.txt"))
    return levels


def both_worlds(dice, made, tuning):
    level, mirror = both_levels(made)
    vx, vy = (dice.choice([0, 0, 0, 12, 500]) * dice.uniform(-1, 1) for _ in range(2))
    while True:
        x, y = dice.randrange(1, WIDTH, 2), dice.randrange(TILE, (ROWS + 1) * TILE)
        if made.tracks and dice.random() < 0.6:  # thrown at a track, or few would be ridden
            near = dice.choice(made.tracks).interpolate(dice.random(), normalized=True)
            x, y = round(near.x + dice.uniform(-40, 40)) | 1, round(near.y + dice.uniform(-20, 40))
            vx = dice.choice([vx, -16, 16])
        try:
            world = World(level, tuning=tuning, start=(x, y), velocity=(vx, vy))
        except SlopeGameError:
            continue  # inside the ground, or off the map
        return world, World(mirror, tuning=tuning, start=(WIDTH - x, y), velocity=(-vx, vy))


def trial(seed):
    """The violations on the first tick that has any, each as (who found it, what it is)."""
    dice = Random(seed)
    made, tuning = random_map(dice), random_tuning(dice)
    world, mirror = both_worlds(dice, made, tuning)
    judge, check, keys = Judge(made, tuning), CrossCheck(world), random_keys(dice)
    hero_size = (tuning.width, tuning.height, tuning.max_angle, False)
    rewind, states = dice.randrange(TICKS), []

    for tick, held in enumerate(keys):
        if tick == rewind:
            saved = world.snapshot()
        if made.soft and tick % 25 == 0 and tick < rewind:
            x, y, radius = world.hero.x + dice.randint(-40, 40), world.hero.y, dice.randint(3, 45)
            world.carve(x, y, radius), mirror.carve(WIDTH - x, y, radius), judge.carve(x, y, radius)
        before = {name: (body, body.copy()) for name, body, _ in world.bodies()}
        states.append(state := world.step(held))
        for crater in world.current.blasts if made.soft else ():
            judge.carve(*crater)
        if "die" in state.events:
            judge.refill()

        found = [("cross-check", str(disagreement)) for disagreement in check.look()]
        for name, body, _ in world.bodies():
            same, earlier = before.get(name, (None, None))
            size = CREATURES.get(name.split()[0], hero_size)
            faults = judge.faults(state.tick, body, size, earlier if same is body else None)
            if world.current.blasts:  # the ground that it left or met may have gone since
                faults = [fault for fault in faults if not fault.startswith(("lost", "met"))]
            found += [("judge", f"{name} at {body.x},{body.y}: {fault}") for fault in faults]
        other = mirror.step(held._replace(left=held.right, right=held.left))
        if mirrored_state(other, WIDTH) != state:
            found.append(("mirror", f"{state} but {other}"))
        if found:
            return [(who, f"seed {seed}, tick {state.tick}: {what}") for who, what in found]

    world.restore(saved)
    if [world.step(held) for held in keys[rewind:]] != states[rewind:]:
        return [("restore", f"seed {seed}: the ticks after {rewind} differ the second time")]
    return []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ticks", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0, help="the first seed")
    arguments = parser.parse_args()
    failed = 0
    for trials, seed in enumerate(count(arguments.seed), 1):
        if violations := trial(seed):
            failed += 1
            print(*violations[0], sep=": ", flush=True)
        if trials * TICKS >= arguments.ticks:
            print(f"{trials * TICKS:,} ticks on {trials:,} maps; {failed} with a violation")
            return 1 if failed else 0
    return 0


if __name__ == "__main__":
    sys.exit(main())
