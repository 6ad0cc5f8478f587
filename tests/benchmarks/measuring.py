"""The course, the clock and the scales that the benchmarks share."""

import gc
import json
import re
import subprocess
import sys
from pathlib import Path
from random import Random
from time import process_time

ROOT = Path(__file__).parent.parent.parent


def hills(count):
    """A text map of hills of 45°, each three tiles high and ten long."""
    rows = ("..../\\....", ".../##\\...", "../####\\..", "##########")
    return "\n".join(first + row * count for first, row in zip("..P#", rows, strict=True))


def random_hills(count):
    """As long as `hills(count)` or a little more, but from one to eight tiles high, and uneven."""
    dice, stacks = Random(1), ["#P"]
    while len(stacks) <= 10 * count:
        height = dice.randint(1, 8)
        stacks += ["#"] * dice.randint(0, 3)
        stacks += ["#" * n + "/" for n in range(1, height + 1)]
        stacks += ["#" * (height + 1)] * dice.randint(0, 2)
        stacks += ["#" * n + "\\" for n in range(height, 0, -1)]
    rows = zip(*(stack.ljust(9, ".") for stack in stacks), strict=True)
    return "\n".join(map("".join, reversed([*rows])))


def best_of(rounds, *entrants):
    """The least CPU time of a call, in µs, for each entrant. They take turns.

    An entrant is a count of calls, and a function that sets up afresh and returns what to call.
    """
    times = [[] for _ in entrants]
    for _ in range(rounds):
        for (calls, set_up), taken in zip(entrants, times, strict=True):
            call = set_up()
            gc.collect(1)
            began = process_time()
            for _ in range(calls):
                call()
            taken.append((process_time() - began) / calls * 1e6)
    return [min(taken) for taken in times]


def megabytes(field):
    """This process's memory as Linux counts it: VmRSS is now, and VmHWM its peak."""
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def in_fresh_process(module, *arguments):
    """What a module prints, as JSON. Memory that others had freed would hide what it needs."""
    command = [sys.executable, "-m", f"tests.benchmarks.{module}", *map(str, arguments)]
    return json.loads(subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
