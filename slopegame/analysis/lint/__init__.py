"""Looking a map over for what is probably a mistake."""

from collections import Counter

from slopegame.analysis.lint.buried import buried, buried_creatures
from slopegame.analysis.lint.course import bad_start, missing_goal
from slopegame.analysis.lint.gaps import low_gaps
from slopegame.analysis.lint.platforms import stray_platforms
from slopegame.analysis.lint.ramps import steep_ramps
from slopegame.analysis.lint.stairs import steep_stairs
from slopegame.game.level import Level, MapWarning
from slopegame.movement.tuning import Tuning
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.terrain import Terrain

MOST_OF_A_KIND = 50


def warnings_of(level: Level, tuning: Tuning | None = None) -> list[MapWarning]:
    """What the reader met, and what a hero with this tuning would."""
    tuning = (tuning or Tuning()).scaled(level.grid.tile_height)
    clearance = Clearance(
        Terrain(level.grid), BodyShape.of(tuning.width, tuning.height, tuning.max_angle)
    )
    warnings, counts = list(level.warnings), Counter[str]()
    for found in (
        bad_start(level, tuning),
        missing_goal(level),
        buried(level, clearance),
        buried_creatures(level, tuning),
        steep_ramps(clearance, tuning.max_angle),
        steep_stairs(clearance, tuning.max_angle),
        low_gaps(clearance),
        stray_platforms(level),
    ):
        for flaw in found:
            counts[flaw.kind] += 1
            if counts[flaw.kind] > MOST_OF_A_KIND:
                warnings.append(
                    MapWarning(flaw.kind, f"there are more like these {MOST_OF_A_KIND}")
                )
                break
            warnings.append(flaw)
    return warnings
