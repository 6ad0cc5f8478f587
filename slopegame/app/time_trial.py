"""One attempt at a level, against the clock: whether it counts, its ghosts, and its result."""

from functools import cached_property
from typing import NamedTuple

from slopegame.app.context import AppContext
from slopegame.app.ui.hud import Pace
from slopegame.app.ui.style import clock
from slopegame.campaign.ghost import Ghost, ghost_of, ghost_of_recording
from slopegame.campaign.levels import Entry
from slopegame.campaign.progress import Best, course_of
from slopegame.campaign.splits import CheckpointTimes, Split
from slopegame.game.triggers import GEM
from slopegame.game.world import World
from slopegame.replay.file import MAX_TICKS, script_of
from slopegame.replay.recording import Recording


class Result(NamedTuple):
    """What the results screen says of a finished run."""

    entry: Entry | None  # None for a map that is in no pack, and not in My levels
    title: str
    ticks: int
    coins: tuple[int, int]  # taken, of so many
    gem: bool | None  # None where there is none to find
    falls: int
    before: int | None  # the best time until now
    assisted: bool
    invalid_reason: str  # why it sets no record, if it doesn't
    opened: Entry | None = None  # the bonus level, if this run's gem opened it
    earned: int = 0  # the coins that it added to the purse

    @property
    def counts(self) -> bool:
        return self.entry is not None and not self.invalid_reason

    @property
    def is_record(self) -> bool:
        return self.counts and (self.before is None or self.ticks < self.before)

    @property
    def medal(self) -> str | None:
        medals = self.entry.medals if self.entry and self.counts and not self.assisted else None
        return medals.won_by(self.ticks) if medals else None


def why_invalid(world: World) -> str:
    """Why a world at its start can set no record, or "" if it can."""
    if world.tuning.given:
        return "the tuning was changed"
    if any(world.velocity) or world.start != World(world.level).start:
        return "the start was changed"
    return ""


class TimeTrial:
    """Follows one attempt, and saves it if it is a record."""

    def __init__(self, context: AppContext, world: World, invalid_reason: str):
        self._context, self._world, self.invalid_reason = context, world, invalid_reason
        self.career = career = context.career_in(world.level)
        self.entry = entry = career.pack.entry_of(world.level)
        if entry and not invalid_reason:
            entry.inspect(career.saved_bests(entry), world.level)
        self._course = course_of(world.level) if entry else ""
        self.assisted, self._falls = context.preferences.assisted, 0
        self._bests = {a: career.best(entry, a) for a in (False, True) if entry}
        self._held = career.medal(entry) if entry else None
        self._times = CheckpointTimes(world.level)
        self._split: Split | None = None
        best = self._best
        self._ghost = (
            ghost_of(best, world.level, self._course) if best and not invalid_reason else None
        )

    @property
    def ghost(self) -> World | None:
        """The player's best run, at this tick."""
        return self._shown(self._ghost)

    @property
    def gold_ghost(self) -> World | None:
        """The fast route that the medals come from, at this tick."""
        return None if self.invalid_reason else self._shown(self._fast_route)

    @property
    def pace(self) -> Pace:
        """What the HUD shows with the clock."""
        if not self.entry or self.invalid_reason:
            return Pace("No record" if self.entry else "")
        best, medals = self._best, None if self.assisted else self.entry.medals
        note = "Assisted " * self.assisted + (f"Best {clock(best.ticks)}" if best else "")
        medal = medals.to_aim_for(self._held, self._world.tick) if medals else None
        return Pace(note.strip(), medal, self._split, self._split.ticks if self._split else 0)

    def invalidate(self, why: str) -> None:
        """Rule out a record. The first reason is the one that is shown."""
        self.invalid_reason = self.invalid_reason or why

    def after_tick(self) -> None:
        self.assisted |= self._context.preferences.assisted
        self._falls += "die" in self._world.hero.events
        if self._world.controller.name != "modern":
            self.invalidate("the controller was changed")
        if (number := self._times.note(self._world)) is not None:
            best = self._ghost.splits if self._ghost else ()
            self._split = Split.at(number, self._times.ticks, best)

    def finish(self, recording: Recording) -> Result:
        """Save the progress and give the result. Call this on the tick of the goal."""
        world, level, career = self._world, self._world.level, self.career
        if world.tick > MAX_TICKS:
            self.invalidate("the run was too long")
        has_gem, gem = any(trigger.kind is GEM for trigger in level.triggers), world.current.has_gem
        locked, coins = self._locked_bonus(), self._context.career.all_coins()
        if self.entry and not self.invalid_reason:
            keys, splits = script_of(recording), tuple(self._times.ticks)
            run = Best(world.tick, keys, self._course, not world.tuning.damage, splits)
            career.finish(self.entry, run, self.assisted, gem, world.coins)
        return Result(
            self.entry,
            level.title,
            world.tick,
            (world.coins, level.coins),
            gem if has_gem else None,
            self._falls,
            self._best.ticks if self._best else None,
            self.assisted,
            self.invalid_reason,
            None if self._locked_bonus() else locked,
            self._context.career.all_coins() - coins,  # only the campaign pays
        )

    @property
    def _best(self) -> Best | None:
        """The best run before this attempt, of those with its assists."""
        return self._bests.get(self.assisted)

    @cached_property
    def _fast_route(self) -> Ghost | None:
        route = self.entry.route if self.entry and self.entry.medals else None
        return ghost_of_recording(route, self._world.level) if route else None

    def _shown(self, ghost: Ghost | None) -> World | None:
        return ghost.at(self._world.tick) if ghost and not self.invalid_reason else None

    def _locked_bonus(self) -> Entry | None:
        world = self.career.pack.world_of(self.entry) if self.entry else None
        bonus = world.bonus if world else None
        return bonus if bonus and not self.career.is_open(bonus) else None
