"""The view in which a timed run is played."""

from collections.abc import Callable, Sequence

from slopegame.app.context import AppContext
from slopegame.app.time_trial import Result
from slopegame.app.ui.hud import Pace
from slopegame.app.ui.screens.timed_runs import RunResults
from slopegame.app.ui.style import clock
from slopegame.app.ui.widgets import Action
from slopegame.app.views.play import PlayView, Stage
from slopegame.campaign.timed_run import TimedRun
from slopegame.game.world_state import State


class TimedRunView(PlayView):
    """Plays levels one after another on one clock, with no results between them."""

    def __init__(
        self,
        run: TimedRun,
        levels: Sequence[Stage],
        debug: bool,
        on_tick: Callable[[State], object],
        context: AppContext,
    ):
        self.run = run
        super().__init__(levels, debug, on_tick, context=context)

    def pace(self) -> Pace:
        run, pace = self.run, super().pace()
        ticks = run.ticks + (0 if self._is_counted else self.session.world.tick)
        pace = pace._replace(run=f"{self.place + 1}/{len(run.levels)}  {clock(ticks)}")
        if run.times and (self._is_counted or not pace.split):  # the last goal's, until a flag's
            since = self.result.ticks if self.result else 0
            pace = pace._replace(split=run.splits[-1], split_at=since)
        return pace

    def retry(self) -> None:
        if not self._is_counted:
            self._count(won=False)
            super().retry()

    def restarts(self) -> list[tuple[str, Action]]:
        return [("Retry level", self.retry), ("Restart run", self._restart)]

    def reach_goal(self) -> None:
        super().reach_goal()
        if not self._is_counted:
            self._count(won=True)

    def move_on(self, result: Result) -> None:
        if self.run.is_over:
            self.menu = RunResults(self.context, self.run, self._restart)
        elif not self.next_level():
            self.context.go("runs")

    @property
    def _is_counted(self) -> bool:
        """Whether this level's goal is on the run's clock already."""
        return len(self.run.times) > self.place

    def _count(self, won: bool) -> None:
        trial = self.trial
        self.run.add_attempt(self.session.world.tick, won, trial.assisted, trial.invalid_reason)

    def _restart(self) -> None:
        self.context.go(self.run.afresh())
