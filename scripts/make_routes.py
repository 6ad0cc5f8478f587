"""Remake the replays of bundled levels: the fast way, the safe way, and the way by the gem."""

import argparse
import sys

from slopegame import SlopeGameError, World, load_map
from slopegame.analysis.solver.search import Aim, Search
from slopegame.bundled import MAPS
from slopegame.game.triggers import GEM
from slopegame.replay.file import Recorder
from slopegame.replay.history import History
from slopegame.replay.playback import Playback
from slopegame.replay.recording import ALL_KEYS

HASTES = (0.03, 0.2, 0.3)


def route(level, aims, seconds):
    """A recording that meets each aim in turn, or a sentence that says where it stuck."""
    history = History(World(level))
    for aim in aims:
        found = Search(history.world, seconds, lambda findings: None, aim).run()
        if found.keys is None:
            x, y = (value / level.grid.tile_height for value in found.closest)
            return f"no way found to the {aim.kind.name}; came closest at tile {x:.1f},{y:.1f}"
        for number in found.keys:
            history.step(ALL_KEYS[number])
    return history.recording


def earlier(level, path):
    """The keys of the replay that is there, recorded afresh, if they still win with no death."""
    try:
        numbers = Playback(path).replay.recording.keys
    except SlopeGameError:
        return "there is none"
    history = History(World(level))
    died = any("die" in history.step(ALL_KEYS[number]).events for number in numbers)
    return history.recording if history.world.won and not died else "it no longer wins"


def remake(name, seconds):
    level = load_map(MAPS / f"{name}.txt")
    fast = [route(level, [Aim(haste=haste)], seconds) for haste in HASTES]
    ways = {"": [*fast, earlier(level, MAPS / f"{name}.replay")]}
    if any(trigger.kind is GEM for trigger in level.triggers):
        ways[".safe"] = [route(level, [Aim(slides=False)], seconds)]
        ways[".gem"] = [route(level, [Aim(GEM), Aim()], seconds)]
    whole = True
    for suffix, tries in ways.items():
        if found := [each for each in tries if not isinstance(each, str)]:
            best = min(found, key=lambda recording: len(recording.keys))
            Recorder(level).save(best, MAPS / f"{name}{suffix}.replay")
            print(f"{name}{suffix}.replay: {len(best.keys) / 60:.1f} s")
        else:
            print(f"{name}{suffix}.replay: {tries[0]}")
            whole = False
    return whole


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+")
    parser.add_argument("--seconds", type=float, default=20, help="for each search")
    arguments = parser.parse_args()
    remade = [remake(name, arguments.seconds) for name in arguments.names]
    sys.exit(0 if all(remade) else 1)
