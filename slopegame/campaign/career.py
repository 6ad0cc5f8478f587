"""What a player's progress means in a campaign: what is finished, won and open."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from slopegame.campaign.levels import Campaign, CampaignWorld, Entry
from slopegame.campaign.medals import best_medal
from slopegame.campaign.progress import Best, Progress

_REACH = 2  # levels that a finish opens, so that one hard level stops nobody

_Level = TypeVar("_Level")


class Career:
    """One player's way through one campaign.

    A level inherits the finish, the gem and the medal of the level that it replaces. They are
    looked up under the old name each time, so the save is never rewritten for it.
    """

    def __init__(self, campaign: Campaign, progress: Progress):
        self._campaign, self._progress = campaign, progress

    def has_finished(self, entry: Entry) -> bool:
        return any(each.name in self._progress for each in entry.lineage)

    def has_gem(self, entry: Entry) -> bool:
        return any(self._progress.has_gem(each.name) for each in entry.lineage)

    def medal(self, entry: Entry) -> str | None:
        return best_medal(map(self._own_medal, entry.lineage))

    def coins(self, entry: Entry) -> int:
        """What a level has paid: the most coins that one run has carried to its goal."""
        return max(self._progress.coins(each.name) for each in entry.lineage)

    def all_coins(self) -> int:
        return sum(map(self.coins, self._campaign.entries))

    def gems_missing(self, world: CampaignWorld) -> int:
        """How many more gems it takes to open a world's bonus level."""
        return sum(entry.has_gem and not self.has_gem(entry) for entry in world.levels)

    def is_open(self, entry: Entry) -> bool:
        """Whether the menus let the player into a level."""
        campaign = self._campaign
        world = campaign.world_of(entry)
        if not world or self.has_finished(entry) or self._was_open(entry):
            return True
        if entry.bonus:
            return not self.gems_missing(world)
        return _is_reached(entry, campaign.levels, self.has_finished)

    def resume_at(self) -> Entry:
        """The level after the furthest finish, or else one that was skipped, or else the first."""
        campaign = self._campaign
        done = [entry for entry in campaign.levels if self.has_finished(entry)]
        skipped = [e for e in campaign.numbered if not self.has_finished(e) and self.is_open(e)]
        return [*campaign.after(done[-1] if done else None), *skipped, *campaign.levels][0]

    def finish(self, entry: Entry, run: Best, assisted: bool, gem: bool, coins: int = 0) -> None:
        """Save a run that reached the goal, with the medal that the level now has."""
        won = entry.medals.won_by(run.ticks) if entry.medals and not assisted else None
        medal = best_medal([won, self._own_medal(entry)])
        self._progress.finish(entry.name, run, assisted, gem, medal, coins)

    def _own_medal(self, entry: Entry) -> str | None:
        """The medal won under this very name. The first release saved only the time."""
        saved, best = self._progress.medal(entry.name), self._progress.best(entry.name)
        if not best:
            return saved
        times = entry.first_medals if saved is None else entry.medals
        return best_medal([saved, times and times.won_by(best.ticks)])

    def _was_open(self, entry: Entry) -> bool:
        """Whether the first release, whose order was another, would have opened its forerunner."""
        order = self._campaign.first_order
        names = (each.name for each in entry.lineage if each.name in order)
        return any(_is_reached(name, order, self._progress.__contains__) for name in names)


def _is_reached(level: _Level, order: Sequence[_Level], finished: Callable[[_Level], bool]) -> bool:
    """Whether a level is the first, or comes just after one that is finished."""
    at = order.index(level)
    return not at or any(map(finished, order[max(at - _REACH, 0) : at]))
