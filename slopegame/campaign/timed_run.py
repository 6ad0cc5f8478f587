"""A timed run: one clock through all the levels of a world, or of the whole game."""

from collections.abc import Sequence

from slopegame.campaign.levels import Campaign, Entry
from slopegame.campaign.progress import Progress
from slopegame.campaign.splits import Split


class TimedRun:
    """The clock of one timed run. It counts every attempt, so a retry costs the time so far."""

    def __init__(self, title: str, levels: Sequence[Entry], progress: Progress):
        self.title, self.levels, self._progress = title, levels, progress
        # A best is kept under its levels' names, so one from before a redrawing is never compared.
        self._name = " ".join(entry.name for entry in levels)
        self._bests = {assisted: progress.run(self._name, assisted) for assisted in (False, True)}
        self.ticks = 0  # of the attempts that are over
        self.times: list[int] = []  # on the clock at each goal so far
        self.assisted, self.invalid_reason = False, ""

    def afresh(self) -> "TimedRun":
        return TimedRun(self.title, self.levels, self._progress)

    def best(self, assisted: bool | None = None) -> tuple[int, ...]:
        """The times of the best run before this one: by default, of those with its assists."""
        return self._bests[self.assisted if assisted is None else assisted]

    @property
    def splits(self) -> list[Split]:
        return [Split.at(number, self.times, self.best()) for number in range(len(self.times))]

    @property
    def is_over(self) -> bool:
        return len(self.times) == len(self.levels)

    @property
    def is_record(self) -> bool:
        best = self.best()
        return self.is_over and not self.invalid_reason and (not best or self.ticks < best[-1])

    def add_attempt(self, ticks: int, won: bool, assisted: bool, invalid_reason: str) -> None:
        """Count an attempt at the present level. The last goal saves the run."""
        self.ticks += ticks
        self.assisted |= assisted
        self.invalid_reason = self.invalid_reason or invalid_reason
        if won:
            self.times.append(self.ticks)
        if self.is_record:
            self._progress.finish_run(self._name, self.times, self.assisted)


def timed_runs(campaign: Campaign, progress: Progress) -> list[TimedRun]:
    """A run through each world, and one through the whole game. None has a bonus level."""
    worlds = [TimedRun(world.title, world.levels, progress) for world in campaign.worlds]
    return [*worlds, TimedRun("The whole game", campaign.levels, progress)]
