"""Remake the replays of bundled levels from their plans: the fast, the safe and the gem route."""

import argparse
import sys
from pathlib import Path

from scripts.routes.follow import WIDTH, follow
from scripts.routes.plan import SUFFIXES, RouteError, read_plans
from scripts.routes.plot import plot
from slopegame import SlopeGameError, load_map
from slopegame.bundled import MAPS
from slopegame.loaders.load import level_index
from slopegame.replay.file import Recorder
from slopegame.replay.recording import ALL_KEYS


def remake(name, only, width, folder):
    """Save each route that is found, and say whether all were."""
    if name in level_index()["first_order"]:
        raise RouteError("it has been released, and saved medals depend on its replays")
    level = load_map(MAPS / f"{name}.txt")
    plans, found = read_plans(level, MAPS / f"{name}.route"), {}
    wanted = [route for route in plans if not only or route in only]
    for route in wanted:
        path = MAPS / f"{name}{SUFFIXES[route]}"
        try:
            found[route] = recording = follow(level, plans[route], width)
        except RouteError as error:
            print(f"{path.name}: {error}")
            continue
        Recorder(level).save(recording, path)
        held = [ALL_KEYS[number].jump for number in recording.keys]
        jumps = sum(now and not before for before, now in zip([False, *held], held, strict=False))
        print(f"{path.name}: {len(held) / 60:.1f} s, {jumps} jumps")
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        plot(level, found).save(folder / f"{name}.png")
    return len(found) == len(wanted)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+")
    parser.add_argument("--only", action="append", choices=SUFFIXES, help="make just this route")
    parser.add_argument("--width", type=int, default=WIDTH, help="of the beam; wider is slower")
    parser.add_argument("--plot", type=Path, metavar="FOLDER", help="draw the routes in NAME.png")
    given, whole = parser.parse_args(), True
    for name in given.names:
        try:
            whole &= remake(name, given.only, given.width, given.plot)
        except SlopeGameError as error:
            sys.exit(f"{name}: {error}")
    sys.exit(0 if whole else 1)
