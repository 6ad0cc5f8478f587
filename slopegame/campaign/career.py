"""What a player's progress means in a pack: what is finished, won and open."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from slopegame.campaign.levels import CampaignWorld, Entry, Pack
from slopegame.campaign.medals import best_medal
from slopegame.campaign.progress import Best, Progress

_REACH = 2  # levels that a finish opens, so that one hard level stops nobody

_Level = TypeVar("_Level")


class Career:
    """One player's way through one pack.

    A level inherits the finish, the gem and the medal of the level that it replaces. They are
    looked up under the old name each time, so the save is never rewritten for it.
    """

    def __init__(self, pack: Pack, progress: Progress):
        self.pack, self.progress = pack, progress

    def has_finished(self, entry: Entry) -> bool:
        return any(each.name in self.progress for each in entry.lineage)

    def has_gem(self, entry: Entry) -> bool:
        return any(self.progress.has_gem(each.name) for each in entry.lineage)

    def medal(self, entry: Entry) -> str | None:
        return best_medal(map(self._own_medal, entry.lineage))

    def best(self, entry: Entry, assisted: bool = False) -> Best | None:
        """The fastest run of a level, unless the map has since changed so that it can't be run."""
        best = self.progress.best(entry.name, assisted)
        return None if best and entry.outdates(best) else best

    def saved_bests(self, entry: Entry) -> list[Best]:
        """A level's best runs, with assists and without, whether or not they still count."""
        return [best for a in (False, True) if (best := self.progress.best(entry.name, a))]

    def coins(self, entry: Entry) -> int:
        """What a level has paid: the most coins that one run has carried to its goal."""
        return max(self.progress.coins(each.name) for each in entry.lineage)

    def all_coins(self) -> int:
        return sum(map(self.coins, self.pack.entries))

    def gems_missing(self, world: CampaignWorld) -> int:
        """How many more gems it takes to open a world's bonus level."""
        may_have_one = [entry for entry in world.levels if entry.preview.has_gem is not False]
        return sum(not self.has_gem(entry) for entry in may_have_one)

    def is_open(self, entry: Entry) -> bool:
        """Whether the menus let the player into a level."""
        pack = self.pack
        world = pack.world_of(entry)
        if not world or self.has_finished(entry) or self._was_open(entry):
            return True
        if entry.bonus:
            return not self.gems_missing(world)
        return not pack.opens_in_order or _is_reached(entry, pack.levels, self.has_finished)

    def resume_at(self) -> Entry:
        """The level after the furthest finish, or else one that was skipped, or else the first."""
        pack = self.pack
        done = [entry for entry in pack.levels if self.has_finished(entry)]
        skipped = [e for e in pack.numbered if not self.has_finished(e) and self.is_open(e)]
        return [*pack.after(done[-1] if done else None), *skipped, *pack.levels][0]

    def finish(self, entry: Entry, run: Best, assisted: bool, gem: bool, coins: int = 0) -> None:
        """Save a run that reached the goal, with the medal that the level now has."""
        for with_assists in (False, True):
            if self.progress.best(entry.name, with_assists) != self.best(entry, with_assists):
                self.progress.drop_best(entry.name, with_assists)
        won = entry.medals.won_by(run.ticks) if entry.medals and not assisted else None
        medal = best_medal([won, self._own_medal(entry)])
        self.progress.finish(entry.name, run, assisted, gem, medal, coins)

    def _own_medal(self, entry: Entry) -> str | None:
        """The medal won under this very name. The first release saved only the time."""
        saved, best = self.progress.medal(entry.name), self.progress.best(entry.name)
        if not best:
            return saved
        if entry.outdates(best):
            return None
        times = entry.first_medals if saved is None else entry.medals
        return best_medal([saved, times and times.won_by(best.ticks)])

    def _was_open(self, entry: Entry) -> bool:
        """Whether the first release, whose order was another, would have opened its forerunner."""
        order = self.pack.first_order
        names = (each.name for each in entry.lineage if each.name in order)
        return any(_is_reached(name, order, self.progress.__contains__) for name in names)


def _is_reached(level: _Level, order: Sequence[_Level], finished: Callable[[_Level], bool]) -> bool:
    """Whether a level is the first, or comes just after one that is finished."""
    at = order.index(level)
    return not at or any(map(finished, order[max(at - _REACH, 0) : at]))
