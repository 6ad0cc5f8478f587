"""The lint of maps: looking a level over for what is probably a mistake."""

from collections import Counter

from slopegame.analysis.lint.gaps import low_gaps
from slopegame.analysis.lint.placement import (
    bad_start,
    buried_actors,
    buried_triggers,
    missing_goal,
    stray_platforms,
)
from slopegame.analysis.lint.ramps import steep_ramps
from slopegame.analysis.lint.stairs import steep_stairs
from slopegame.analysis.lint.tracks import track_faults
from slopegame.game.level import Level, MapWarning
from slopegame.movement.tuning import Tuning
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.terrain import Terrain

MAX_OF_A_KIND = 50  # warnings; a check stops once it has found more


def notes_on(level: Level) -> list[str]:
    """What the maker of a map should know, but is no mistake: its guesses, and its limits."""
    no_goal = (
        "a number grid or a bare picture can't hold a goal, so this map can't be finished. "
        "To give it one, make it a text map with a G; a picture goes in by an @picture line"
    )
    notes = [*level.guesses, *level.left_out]
    return notes if level.can_hold_goal else [*notes, no_goal]


def warnings_of(level: Level, tuning: Tuning | None = None) -> list[MapWarning]:
    """The warnings from loading a level, then those of each check for a hero with this tuning."""
    tuning = level.tuned(tuning)
    clearance = Clearance(
        Terrain(level.grid), BodyShape.of(tuning.width, tuning.height, tuning.max_angle)
    )
    warnings, counts = list(level.warnings), Counter[str]()
    for found in (
        bad_start(level, tuning),
        missing_goal(level),
        buried_triggers(level, clearance),
        buried_actors(level, tuning),
        steep_ramps(clearance, tuning.max_angle),
        steep_stairs(clearance, tuning.max_angle),
        low_gaps(clearance),
        stray_platforms(level),
        track_faults(level, clearance),
    ):
        for warning in found:
            counts[warning.kind] += 1
            if counts[warning.kind] > MAX_OF_A_KIND:
                warnings.append(
                    MapWarning(warning.kind, f"there are more like these {MAX_OF_A_KIND}")
                )
                break
            warnings.append(warning)
    return warnings
