"""Maps drawn in a test, and runs on them."""

import re
from itertools import pairwise, permutations
from math import hypot
from pathlib import Path
from textwrap import dedent

from slopegame import Tuning, World
from slopegame.analysis.crosscheck import checker_for
from slopegame.game.actors import ACTOR_TYPES
from slopegame.loaders.text.reader import read_text_map
from slopegame.replay.script import parse_script, ticks
from slopegame.replay.session import Session

TILE = 32
HALF_WIDTH = 10
HEIGHT = 28

_POINT = re.compile(r"(by=)?(-?[\d.]+),(?=-?[\d.])")
_MIRRORED_SYMBOLS = str.maketrans(
    {"/": "\\", "\\": "/", "<": ">", ">": "<"}
    | {
        symbol: other
        for kind in ACTOR_TYPES.values()
        for symbol, other in permutations(kind.symbols, 2)
        if kind.symbols[symbol] == -kind.symbols[other]
    }
)


def level_of(drawing):
    """The level of a text map that is written, indented, in a test."""
    return read_text_map(dedent(drawing), Path("scene.txt"))


def world_of(drawing, controller="modern", start=None, velocity=(0, 0), **tuning):
    return World(level_of(drawing), controller, Tuning(**tuning), start=start, velocity=velocity)


def mirrored_map(drawing):
    """The same text map, with left and right swapped."""
    lines = [line.rstrip() for line in dedent(drawing).split("\n")]
    columns = max(len(line) for line in lines if not line.startswith("@"))

    def point(found):
        return f"by={-float(found[2])}," if found[1] else f"{columns - float(found[2])},"

    def mirrored(line):
        if line.startswith("@track"):  # it is drawn from its other end, so that its front stays
            points, options = re.fullmatch(r"@track ([-\d., ]*\d)(.*)", line).groups()
            line = f"@track {' '.join(reversed(points.split()))}{options}"
        if line.startswith("@"):
            return _POINT.sub(point, line)
        return line and line.ljust(columns, ".")[::-1].translate(_MIRRORED_SYMBOLS)

    return "\n".join(map(mirrored, lines))


def mirrored_keys(keys):
    return re.sub("left|right", lambda found: "right" if found[0] == "left" else "left", keys)


def mirrored_state(state, width):
    return state._replace(x=width - state.x, vx=-state.vx, angle=-state.angle, wall=-state.wall)


class Run(list):
    """The states of a run, one for each tick."""

    @property
    def last(self):
        return self[-1]

    @property
    def always_grounded(self):
        return all(state.grounded for state in self) and not self.count_of("land")

    @property
    def highest(self):
        return max(state.y for state in self)

    @property
    def speeds(self):
        return [hypot(state.vx, state.vy) for state in self]

    @property
    def largest_lift(self):
        return max(b.y - a.y for a, b in pairwise(self))

    def count_of(self, event):
        return sum(event in state.events for state in self)

    def first(self, event):
        return next(state for state in self if event in state.events)


def played(world, keys, checked=True):
    """Play a script. Unless told otherwise, pymunk must agree on every tick."""
    session = Session(world, checker_for(checked))
    run = Run(session.step(held) for held in ticks(parse_script(keys)))
    assert not session.marks, str(session.marks[0])
    return run


def run_on(drawing, keys, checked=True, **options):
    return played(world_of(drawing, **options), keys, checked)


def run_both_ways(drawing, keys, start=None, velocity=(0, 0), **options):
    """The run as drawn. The mirrored map with mirrored keys must give its exact mirror."""
    world = world_of(drawing, start=start, velocity=velocity, **options)
    run, width = played(world, keys), world.level.grid.width
    other = run_on(
        mirrored_map(drawing),
        mirrored_keys(keys),
        start=start and (width - start[0], start[1]),
        velocity=(-velocity[0], velocity[1]),
        **options,
    )
    assert [mirrored_state(state, width) for state in other] == run
    run.world = world
    return run
