"""The whole game in one window: the ways between the title, the levels, the lab and the ending."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import arcade

from slopegame.analysis.compare.courses import COURSES
from slopegame.app.attempts import Attempts
from slopegame.app.lab.race import Race
from slopegame.app.lab.view import LabView
from slopegame.app.menu_view import MenuView
from slopegame.app.play_view import PlayView
from slopegame.app.reloading import Reopen
from slopegame.app.scene import Scene
from slopegame.app.screens.ending import Ending
from slopegame.app.screens.level_select import LevelSelect
from slopegame.app.screens.title import Title
from slopegame.app.shell import Place, Shell
from slopegame.app.window import new_window
from slopegame.errors import SlopeGameError
from slopegame.formats.campaign import Entry
from slopegame.formats.maps import load_map
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.game.world_state import State


class Launch(NamedTuple):
    """What the command line asks of every level."""

    make_world: Callable[[Level], World] = World
    debug: bool = False
    on_tick: Callable[[State], object] = lambda state: None
    reopen: Reopen | None = None


class Game:
    def __init__(self, window: arcade.Window, launch: Launch):
        self._window, self._launch = window, launch
        self._playing: PlayView | None = None
        self.shell = Shell()
        self.shell.go = self.go

    def go(self, place: Place) -> None:
        try:
            if isinstance(place, Entry):
                self.play(self._launch.make_world(load_map(place.path)))
            else:
                self._show(self._view_of(place))
        except SlopeGameError as error:
            if not self._window.current_view:
                raise
            self.shell.news.warn("That can't be played", str(error))

    def play(self, world: World, record: Path | None = None) -> None:
        """A campaign level leads on to the next, unless it is being recorded."""
        _, debug, on_tick, reopen = self._launch
        levels = [world] if record else self._worlds_from(world)
        self._show(PlayView(levels, debug, on_tick, reopen, Attempts(record), self.shell))

    def end(self) -> None:
        if self._playing:
            self._playing.end()

    def _worlds_from(self, world: World) -> Iterator[World]:
        yield world
        campaign = self.shell.campaign
        for entry in campaign.after(campaign.entry_of(world.level)):
            yield self._launch.make_world(load_map(entry.path))

    def _view_of(self, place: str) -> arcade.View:
        shell, levels, size = self.shell, self.shell.campaign.levels, self._window.size
        if place == "lab":
            races = [Race(course.load(), course.settings({})) for course in COURSES.values()]
            return LabView(races, "modern", shell)
        if place == "ending":
            return MenuView(Ending(shell), Scene(levels[-1], size, share=1))
        title = Title(shell)
        if place == "levels":
            title.open(LevelSelect(shell))
        finished = [entry for entry in levels if entry.name in shell.progress]
        return MenuView(title, Scene((finished or levels[:1])[-1], size))

    def _show(self, view: arcade.View) -> None:
        self.end()
        self._playing = view if isinstance(view, PlayView) else None
        self._window.show_view(view)


def open_game(
    launch: Launch, fullscreen: bool, first: World | None = None, record: Path | None = None
) -> None:
    """Run until the window is closed, from the title or straight from `first`."""
    window = new_window()
    game = Game(window, launch)
    if fullscreen or game.shell.preferences.fullscreen:
        game.shell.set_fullscreen(True)
    if first:
        game.play(first, record)
    else:
        game.go("title")
    try:
        window.run()
    finally:
        game.end()
