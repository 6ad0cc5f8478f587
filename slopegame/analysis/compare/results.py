"""Running the comparison."""

from collections.abc import Mapping
from typing import NamedTuple

from slopegame.analysis.compare.courses import Course
from slopegame.analysis.compare.measures import Judge, Measures
from slopegame.analysis.compare.trial import Trial, run_trial
from slopegame.game.level import Level
from slopegame.movement.controllers import CONTROLLERS
from slopegame.movement.tuning import Tuning


class Result(NamedTuple):
    """One course. `trials` and `measures` are by the controller's name."""

    course: Course
    level: Level
    tuning: Tuning
    trials: dict[str, list[Trial]]  # to the right, and to the left
    measures: dict[str, Measures]


def compare_on(course: Course, settings: Mapping[str, float]) -> Result:
    level, tuning = course.load(), Tuning(**course.settings(settings))
    judge = Judge(level.grid, tuning)
    trials = {
        name: [run_trial(level, name, tuning, side) for side in (1, -1)] for name in CONTROLLERS
    }
    measures = {name: judge.measure(both, course.barred) for name, both in trials.items()}
    return Result(course, level, tuning, trials, measures)
