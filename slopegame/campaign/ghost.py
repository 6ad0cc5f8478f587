"""Ghosts: the player's best run or the fast route, played again beside them."""

from collections.abc import Iterable
from functools import lru_cache

from slopegame.campaign.progress import Best
from slopegame.campaign.splits import CheckpointTimes
from slopegame.errors import SettingError
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.movement.controller import Keys
from slopegame.movement.tuning import Tuning
from slopegame.physics_versions import LATEST, PHYSICS_VERSIONS, PhysicsVersion
from slopegame.replay.recording import ALL_KEYS, Recording
from slopegame.replay.script import parse_script, ticks


class Ghost:
    """A second world, in which the keys of another run are played."""

    def __init__(self, world: World, keys: Iterable[Keys], splits: tuple[int, ...] = ()):
        """`splits` are the run's times at the checkpoints, if they are known."""
        self.world, self._keys, self.splits = world, iter(keys), splits

    def step(self) -> None:
        self.world.step(Keys() if self.world.won else next(self._keys, Keys()))

    def at(self, tick: int) -> World:
        """The ghost's world, played up to a tick. So a ghost that nobody looks at costs nothing."""
        while self.world.tick < tick:
            self.step()
        return self.world


def ghost_of_recording(recording: Recording, level: Level) -> Ghost:
    return Ghost(recording.world(level), (ALL_KEYS[number] for number in recording.keys))


def ghost_of(best: Best, level: Level, course: str) -> Ghost | None:
    """A ghost at the start, if the run's keys still win in the same time.

    `course` names today's map and physics. A run that was saved with the same needs no trial.
    """
    try:
        found = (LATEST, best.splits) if best.course == course else _tried_again(best, level)
        return found and _ghost(best, level, *found)
    except SettingError:  # the keys in the save are no key script
        return None


def _ghost(best: Best, level: Level, physics: PhysicsVersion, splits: tuple[int, ...]) -> Ghost:
    world = World(level, tuning=Tuning(damage=int(not best.no_damage)), physics=physics)
    return Ghost(world, ticks(parse_script(best.keys)), splits)


@lru_cache(maxsize=1)  # so that a retry is quick
def _tried_again(best: Best, level: Level) -> tuple[PhysicsVersion, tuple[int, ...]] | None:
    """The physics under which a run wins on its own tick, and its splits.

    The physics that it was saved with is tried first, and then the latest.
    """
    saved = [v for v in PHYSICS_VERSIONS.values() if best.course.endswith(f"-{v.number}")]
    for physics in dict.fromkeys([*saved, LATEST]):
        ghost, times = _ghost(best, level, physics, ()), CheckpointTimes(level)
        for _ in zip(range(best.ticks), ticks(parse_script(best.keys)), strict=False):
            ghost.step()
            times.note(ghost.world)
            if ghost.world.won:
                break
        if ghost.world.won and ghost.world.tick == best.ticks:
            return physics, tuple(times.ticks)
    return None
