"""Looking a map over for what is probably a mistake."""

from collections import Counter

from slopegame.analysis.checks.buried import buried, buried_creatures
from slopegame.analysis.checks.course import bad_start, missing_goal
from slopegame.analysis.checks.gaps import low_gaps
from slopegame.analysis.checks.platforms import stray_platforms
from slopegame.analysis.checks.ramps import steep_ramps
from slopegame.analysis.checks.stairs import steep_stairs
from slopegame.game.level import Flaw, Level
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.ground import Terrain
from slopegame.terrain.profile import Profile

MOST_OF_A_KIND = 50


def flaws_of(level: Level, tuning: Tuning | None = None) -> list[Flaw]:
    """What the reader met, and what a hero with this tuning would."""
    tuning = (tuning or Tuning()).scaled(level.grid.tile_height)
    room = Clearance(Terrain(level.grid), Profile.of(tuning.width, tuning.height, tuning.max_angle))
    flaws, counts = list(level.flaws), Counter[str]()
    for found in (
        bad_start(level, tuning),
        missing_goal(level),
        buried(level, room),
        buried_creatures(level, tuning),
        steep_ramps(room, tuning.max_angle),
        steep_stairs(room, tuning.max_angle),
        low_gaps(room),
        stray_platforms(level),
    ):
        for flaw in found:
            counts[flaw.kind] += 1
            if counts[flaw.kind] > MOST_OF_A_KIND:
                flaws.append(Flaw(flaw.kind, f"there are more like these {MOST_OF_A_KIND}"))
                break
            flaws.append(flaw)
    return flaws
