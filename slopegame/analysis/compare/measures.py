"""Running the comparison on a course, and measuring the traces for the table's columns."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import dist, radians, tan
from operator import attrgetter
from statistics import fmean, median, pstdev
from typing import NamedTuple

from slopegame.analysis.compare.courses import Course
from slopegame.analysis.compare.geometry import Gauge
from slopegame.analysis.compare.trial import Trial, run_trial
from slopegame.game.level import Level
from slopegame.game.world_state import State
from slopegame.movement.controllers import CONTROLLERS
from slopegame.movement.tuning import Tuning
from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import box

_TOUCH = 1.5  # px; the trace's x is whole, and a box within a pixel of the ground stands
_STRIDE = 16  # px; speed is taken over so much travel, as whole pixels of x blur a single tick


class Measures(NamedTuple):
    """One controller on one course. docs/techniques.md defines each field."""

    ending: str
    way_percent: float
    ticks: int
    airborne_ticks: int
    gap_px: float
    overlap_px: float
    jolt_px: float
    jumps_taken: int
    jumps_tried: int
    speed_spread_percent: float | None  # None if the hero never got going
    queries_per_tick: float
    microseconds_per_tick: float
    warm_microseconds_per_tick: float


class Judge:
    """Measures traces. It takes every hero to have one shape, whatever its controller uses."""

    def __init__(self, grid: Grid, tuning: Tuning):
        half, height = tuning.width / 2, tuning.height
        # A box's corners are in any slope that its feet are on, so overlap leaves them out.
        bevel_height = min(half * tan(radians(tuning.max_angle)), height)
        cut = (0, 0), (half, bevel_height), (half, height), (-half, height), (-half, bevel_height)
        self._body, self._box = Gauge(grid, cut), Gauge(grid, box(-half, 0, half, height))
        self._foot = Gauge(grid, ((0, 0),))
        self._deepest = 4.0 * grid.tile_height

    def airborne(self, state: State) -> bool:
        """Whether the controller says that the hero is in the air, or nothing is under its box."""
        return not state.grounded or self._box.drop(state.x, state.y, _TOUCH) >= _TOUCH

    def gap(self, state: State) -> float:
        """The distance from the feet down to the ground."""
        near = self._foot.drop(state.x, state.y, _TOUCH)
        return near if near < _TOUCH else self._foot.drop(state.x, state.y, self._deepest)

    def measure(self, trials: Sequence[Trial], barred: bool = False) -> Measures:
        """Measure some trials together. The ending and the way are those of the worse trial.

        The worse is the shorter, unless the course is `barred` and a trial got past half way.
        """
        states = [state for trial in trials for state in trial.trace[1:]]
        standing = [state for state in states if not self.airborne(state)]
        jumps = [taken for trial in trials for taken in trial.jumps]
        speeds = [speed for trial in trials for speed in _speeds(trial.trace)]
        first = [each for trial in trials for each in trial.seconds]
        warm = [each for trial in trials for each in trial.warm_seconds]
        shorter, longer = (pick(trials, key=attrgetter("share")) for pick in (min, max))
        worse = longer._replace(ending="past") if barred and longer.share >= 0.5 else shorter
        return Measures(
            worse.ending,
            round(100 * worse.share, 1),
            len(states),
            len(states) - len(standing),
            round(max(map(self.gap, standing), default=0.0), 2),
            round(max((self._body.depth(s.x, s.y) for s in states), default=0.0), 2),
            round(max((j for trial in trials for j in _jolts(trial.trace)), default=0.0), 2),
            sum(jumps),
            len(jumps),
            round(100 * pstdev(speeds) / fmean(speeds), 1) if speeds else None,
            round(fmean(trial.queries for trial in trials), 1),
            round(1e6 * fmean(first or [0.0]), 1),  # a median would hide the ticks that fill caches
            round(1e6 * median(warm or [0.0]), 1),
        )


class Result(NamedTuple):
    """The comparison on one course. `trials` and `measures` are by the controller's name."""

    course: Course
    level: Level
    tuning: Tuning
    trials: dict[str, list[Trial]]  # to the right, and to the left
    measures: dict[str, Measures]


def compare_on(course: Course, settings: Mapping[str, float]) -> Result:
    """Run every controller over a course in both directions."""
    level, tuning = course.load(), Tuning(**course.settings(settings))
    judge = Judge(level.grid, tuning)
    trials = {
        name: [run_trial(level, name, tuning, side) for side in (1, -1)] for name in CONTROLLERS
    }
    measures = {name: judge.measure(both, course.barred) for name, both in trials.items()}
    return Result(course, level, tuning, trials, measures)


def _jolts(trace: list[State]) -> Iterator[float]:
    """How much each tick's move differs from the one before."""
    moves = [(b.x - a.x, b.y - a.y) for a, b in pairwise(trace)]
    return (dist(a, b) for a, b in pairwise(moves))


def _speeds(trace: list[State]) -> list[float]:
    """The speed along the path over each stride."""
    speeds, travel, ticks = [], 0.0, 0
    for a, b in pairwise(trace):
        travel, ticks = travel + dist((a.x, a.y), (b.x, b.y)), ticks + 1
        if travel >= _STRIDE:
            speeds.append(travel / ticks)
            travel, ticks = 0.0, 0
    return speeds
