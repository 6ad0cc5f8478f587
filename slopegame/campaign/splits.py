"""Splits: times on the way, to compare with those of the player's best."""

from collections.abc import Sequence
from typing import NamedTuple

from slopegame.game.level import Level
from slopegame.game.triggers import CHECKPOINT
from slopegame.game.world import World


class Split(NamedTuple):
    """The time at one point on the way, in ticks."""

    ticks: int
    behind: int | None  # the best run's time there, if it had one; below 0 is ahead

    @classmethod
    def at(cls, number: int, times: Sequence[int], best: Sequence[int]) -> "Split":
        """The split at point `number`. A time of 0 means that the run missed that point."""
        other = best[number] if number < len(best) else 0
        return cls(times[number], times[number] - other if other else None)


class CheckpointTimes:
    """The tick on which a run first touched each checkpoint, in the map's order, or else 0."""

    def __init__(self, level: Level):
        flags = dict.fromkeys(trigger for trigger in level.triggers if trigger.kind is CHECKPOINT)
        self._numbers = {flag: number for number, flag in enumerate(flags)}
        self.ticks = [0] * len(flags)

    def note(self, world: World) -> int | None:
        """Call this after each tick. Returns the number of a checkpoint that is newly reached."""
        flag = world.current.checkpoint
        if not flag or self.ticks[number := self._numbers[flag]]:
            return None
        self.ticks[number] = world.tick
        return number
