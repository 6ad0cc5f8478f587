"""Whether memory stays flat through long play with explosions."""

import json
import sys
from random import Random

from slopegame import Keys, World
from tests.benchmarks.measuring import in_fresh_process, megabytes
from tests.scenes import level_of

# The hero digs through this, falls out, and starts again on whole ground.
QUARRY = "\n".join(["." * 20 + "P", "%%%%......" * 4, *["%" * 40] * 2])


def play(ticks):
    """After each tenth of the ticks: their count, the explosions so far, and the process's MB."""
    world, dice, explosions = World(level_of(QUARRY)), Random(1), 0
    for tick in range(1, ticks + 1):
        if tick % 20 == 1:
            side, jump, bomb = dice.randrange(3), dice.random() < 0.2, dice.random() < 0.1
            keys = Keys(left=side == 0, right=side == 1, jump=jump, bomb=bomb)
        explosions += "explode" in world.step(keys).events
        if tick % (ticks // 10) == 0:
            yield tick, explosions, megabytes("VmRSS")


def table(quick):
    ticks, explosions, used = zip(
        *in_fresh_process("memory", 2000 if quick else 10**6), strict=True
    )
    yield "thousand ticks", *(f"{each / 1000:g}" for each in ticks)
    yield "explosions", *map(str, explosions)
    yield "MB", *(f"{each:.0f}" for each in used)


if __name__ == "__main__":
    print(json.dumps(list(play(int(sys.argv[1])))))
