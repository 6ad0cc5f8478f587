"""The whole game in one window, and the routes between its title, levels, lab and ending."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import arcade

from slopegame.analysis.compare.courses import COURSES
from slopegame.app.attract_mode import AttractMode
from slopegame.app.context import AppContext, Destination
from slopegame.app.ui.screens.ending import Ending
from slopegame.app.ui.screens.level_select import LevelSelect
from slopegame.app.ui.screens.timed_runs import TimedRuns
from slopegame.app.ui.screens.title import Title
from slopegame.app.views.base import MenuView
from slopegame.app.views.hot_reload import Reopen
from slopegame.app.views.lab.race import Race
from slopegame.app.views.lab.view import LabView
from slopegame.app.views.play import PlayView, Stage
from slopegame.app.views.recorder import ReplayRecorder
from slopegame.app.views.timed_run import TimedRunView
from slopegame.app.window import new_window, run
from slopegame.campaign.levels import Entry
from slopegame.campaign.timed_run import TimedRun
from slopegame.errors import SlopeGameError
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.loaders.load import load_map


class Launch(NamedTuple):
    """What the command line asks of every level."""

    make_world: Callable[[Level], World] = World
    debug: bool = False
    on_tick: Callable[[State], object] = lambda state: None
    reopen: Reopen | None = None


class App:
    """Decides which view the window shows."""

    def __init__(self, window: arcade.Window, launch: Launch):
        self._window, self._launch = window, launch
        self._playing: PlayView | None = None
        self.context = AppContext(self.go)

    def go(self, destination: Destination) -> None:
        """Show a level or a menu. If a level can't be loaded, a toast says why."""
        try:
            if isinstance(destination, Entry):
                self.play(self._world_of(destination))
            elif isinstance(destination, TimedRun):
                self._play_timed(destination)
            else:
                self._show(self._view_of(destination))
        except SlopeGameError as error:
            if not self._window.current_view:
                raise
            self.context.toasts.warn("That can't be played", str(error))

    def play(self, world: World, record: Path | None = None) -> None:
        """Play a world. A campaign level leads on to the next, unless it is being recorded."""
        _, debug, on_tick, reopen = self._launch
        campaign = self.context.campaign
        after = [] if record else campaign.after(campaign.entry_of(world.level))
        levels = [world, *self._openers(after)]
        self._show(PlayView(levels, debug, on_tick, reopen, ReplayRecorder(record), self.context))

    def end(self) -> None:
        """Finish the level that is being played, so that its recording is saved."""
        if self._playing:
            self._playing.end()

    def _play_timed(self, run: TimedRun) -> None:
        debug, on_tick = self._launch.debug, self._launch.on_tick
        self._show(TimedRunView(run, self._openers(run.levels), debug, on_tick, self.context))

    def _world_of(self, entry: Entry) -> World:
        return self._launch.make_world(load_map(entry.path))

    def _openers(self, entries: Sequence[Entry]) -> list[Stage]:
        return [partial(self._world_of, entry) for entry in entries]

    def _view_of(self, destination: str) -> arcade.View:
        context, levels, size = self.context, self.context.campaign.levels, self._window.size
        if destination == "lab":
            races = [Race(course.load(), course.settings({})) for course in COURSES.values()]
            return LabView(races, "modern", context)
        if destination == "ending":
            return MenuView(Ending(context), AttractMode(levels[-1], size, share=1))
        title = Title(context)
        if destination == "levels":
            title.open(LevelSelect(context))
        elif destination == "runs":
            title.open(TimedRuns(context))
        finished = [entry for entry in levels if context.career.has_finished(entry)]
        return MenuView(title, AttractMode((finished or levels[:1])[-1], size))

    def _show(self, view: arcade.View) -> None:
        self.end()
        self._playing = view if isinstance(view, PlayView) else None
        self._window.show_view(view)


def open_game(
    launch: Launch, fullscreen: bool, first: World | None = None, record: Path | None = None
) -> None:
    """Run until the window is closed, from the title or straight from `first`."""
    window = new_window()
    game = App(window, launch)
    if fullscreen or game.context.preferences.fullscreen:
        game.context.set_fullscreen(True)
    if first:
        game.play(first, record)
    else:
        game.go("title")
    try:
        run(window)
    finally:
        game.end()
