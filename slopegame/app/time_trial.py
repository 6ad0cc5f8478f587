"""One attempt at a level, against the clock: whether it counts, its ghost, and its result."""

from typing import NamedTuple

from slopegame.app.context import AppContext
from slopegame.app.ghost import ghost_of
from slopegame.app.ui.style import clock
from slopegame.campaign.levels import Entry
from slopegame.campaign.progress import Best
from slopegame.game.triggers import GEM
from slopegame.game.world import World
from slopegame.physics_versions import LATEST
from slopegame.replay.file import MAX_TICKS, map_hash, script_of
from slopegame.replay.recording import Recording


class Result(NamedTuple):
    """What the results screen says of a finished run."""

    entry: Entry | None  # None for a map of the player's own
    title: str
    ticks: int
    coins: tuple[int, int]  # taken, of so many
    gem: bool | None  # None where there is none to find
    falls: int
    before: int | None  # the best time until now
    assisted: bool
    invalid_reason: str  # why it sets no record, if it doesn't
    opened: Entry | None = None  # the bonus level, if this run's gem opened it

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
        self.entry = context.campaign.entry_of(world.level)
        self._course = f"{map_hash(world.level)}-{LATEST.number}" if self.entry else ""
        self._assisted, self._falls = context.preferences.assisted, 0
        best = self._best()
        self._ghost = (
            ghost_of(best, world.level, self._course) if best and not invalid_reason else None
        )

    @property
    def ghost(self) -> World | None:
        return self._ghost.world if self._ghost else None

    @property
    def aim(self) -> str:
        """The note beside the clock: the time to beat, or "no record"."""
        if not self.entry or self.invalid_reason:
            return "no record" if self.entry else ""
        best = self._best()
        return (
            "assisted  " * self._assisted + (f"best {clock(best.ticks)}" if best else "")
        ).strip()

    def invalidate(self, why: str) -> None:
        """Rule out a record. The first reason is the one that is shown."""
        self.invalid_reason, self._ghost = self.invalid_reason or why, None

    def after_tick(self) -> None:
        self._assisted |= self._context.preferences.assisted
        self._falls += "die" in self._world.hero.events
        if self._world.controller.name != "modern":
            self.invalidate("the controller was changed")
        if self._ghost:
            self._ghost.step()

    def finish(self, recording: Recording) -> Result:
        """Save the progress and give the result. Call this on the tick of the goal."""
        world, level, best = self._world, self._world.level, self._best()
        if world.tick > MAX_TICKS:
            self.invalidate("the run was too long")
        gems = {trigger for trigger in level.triggers if trigger.kind is GEM}
        gem = bool(gems & world.current.taken)
        locked = self._locked_bonus()
        if self.entry and not self.invalid_reason:
            run = Best(world.tick, script_of(recording), self._course, not world.tuning.damage)
            self._context.career.finish(self.entry, run, self._assisted, gem)
        return Result(
            self.entry,
            level.title,
            world.tick,
            (world.coins, level.coins),
            gem if gems else None,
            self._falls,
            best.ticks if best else None,
            self._assisted,
            self.invalid_reason,
            None if self._locked_bonus() else locked,
        )

    def _locked_bonus(self) -> Entry | None:
        world = self._context.campaign.world_of(self.entry) if self.entry else None
        bonus = world.bonus if world else None
        return bonus if bonus and not self._context.career.is_open(bonus) else None

    def _best(self) -> Best | None:
        return self._context.progress.best(self.entry.name, self._assisted) if self.entry else None
