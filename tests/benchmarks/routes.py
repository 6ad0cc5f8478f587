"""The released fast routes in a process of their own, in turn with arcade's engine on the hills.

python -m tests.benchmarks.routes [LEVELS]
"""

import gc
import json
import sys
from time import process_time

import arcade

from slopegame import World, load_map
from slopegame.replay.reader import read_replay
from slopegame.replay.recording import ALL_KEYS
from tests.benchmarks.fresh import engine_running
from tests.benchmarks.measuring import ROOT, hills
from tests.scenes import level_of

RELEASED = ROOT / "tests" / "released" / "replays"
CAMPAIGN = sorted(path.name.split(".")[0] for path in RELEASED.glob("*.safe.replay"))
TURN, PEER_TURN = 300, 150  # ticks; short turns even out a machine whose speed wanders


def seconds_of(step, arguments):
    began = process_time()
    for each in arguments:
        step(*each)
    return process_time() - began


def measure(names):
    """For each level: its ticks, and the mean µs of a tick of ours and of arcade's."""
    course, rows = level_of(hills(20)), {}
    for name in names:
        keys = [(ALL_KEYS[n],) for n in read_replay(RELEASED / f"{name}.replay").recording.keys]
        world = World(load_map(name))
        peer = engine_running(arcade.PhysicsEnginePlatformer, course)
        gc.collect()  # of what loading has left
        turns, ours, theirs = range(0, len(keys), TURN), 0.0, 0.0
        for first in turns:
            ours += seconds_of(world.step, keys[first : first + TURN])
            theirs += seconds_of(peer, [()] * PEER_TURN)
        assert world.won
        rows[name] = len(keys), ours / len(keys) * 1e6, theirs / len(turns) / PEER_TURN * 1e6
    return rows


if __name__ == "__main__":
    print(json.dumps(measure(CAMPAIGN[: int(sys.argv[1])] if sys.argv[1:] else CAMPAIGN)))
