"""Us and the peers, side by side. It prints the tables of docs/benchmarks.md.

python -m tests.benchmarks [quality] [cost] [engines] [scale] [memory] [view] [editor] [--quick]
"""

import argparse
from importlib import import_module

from slopegame.app.system import load_graphics

PARTS = ("quality", "cost", "engines", "scale", "memory", "view", "editor")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--quick", action="store_true", help="tiny sizes: the figures mean nothing")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part {min(unknown)!r}. Parts are {', '.join(PARTS)}")
    load_graphics(off_screen=True)
    for part in options.parts or PARTS:
        print(f"## {part.title()}\n")
        rows = import_module(f"tests.benchmarks.{part}").table(options.quick)
        for number, row in enumerate(rows):
            print(f"| {' | '.join(row)} |", flush=True)
            if number == 0:
                print("| --- " * len(row) + "|")
        print()


if __name__ == "__main__":
    main()
