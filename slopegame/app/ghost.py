"""The ghost: the player's best run, played again beside them."""

from functools import lru_cache

from slopegame.campaign.progress import Best
from slopegame.errors import SettingError
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.movement.controller import Keys
from slopegame.movement.tuning import Tuning
from slopegame.physics_versions import LATEST, PHYSICS_VERSIONS, PhysicsVersion
from slopegame.replay.script import parse_script, ticks


class Ghost:
    """A second world, in which the keys of a best run are played."""

    def __init__(self, best: Best, level: Level, physics: PhysicsVersion):
        self._keys = ticks(parse_script(best.keys))
        self.world = World(level, tuning=Tuning(damage=int(not best.no_damage)), physics=physics)

    def step(self) -> None:
        self.world.step(Keys() if self.world.won else next(self._keys, Keys()))


def ghost_of(best: Best, level: Level, course: str) -> Ghost | None:
    """A ghost at the start, if the run's keys still win in the same time.

    `course` names today's map and physics. A run that was saved with the same needs no trial.
    """
    try:
        physics = LATEST if best.course == course else _winning_physics(best, level)
        return physics and Ghost(best, level, physics)
    except SettingError:  # the keys in the save are no key script
        return None


@lru_cache(maxsize=1)  # so that a retry is quick
def _winning_physics(best: Best, level: Level) -> PhysicsVersion | None:
    """The physics that the run was saved with, or else the latest, if it wins on its own tick."""
    saved = [v for v in PHYSICS_VERSIONS.values() if best.course.endswith(f"-{v.number}")]
    for physics in dict.fromkeys([*saved, LATEST]):
        ghost = Ghost(best, level, physics)
        for _ in zip(range(best.ticks), ticks(parse_script(best.keys)), strict=False):
            ghost.step()
            if ghost.world.won:
                break
        if ghost.world.won and ghost.world.tick == best.ticks:
            return physics
    return None
