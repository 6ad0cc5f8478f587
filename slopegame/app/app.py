"""The whole game in one window, and the routes between its title, levels, lab and ending."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import arcade

from slopegame.analysis.compare.courses import COURSES
from slopegame.app.attract_mode import AttractMode
from slopegame.app.context import AppContext, Destination, Edit
from slopegame.app.editor.view import EditorView
from slopegame.app.garbage import older_objects_spared
from slopegame.app.ui.screens.ending import Ending
from slopegame.app.ui.screens.level_select import LevelSelect
from slopegame.app.ui.screens.my_levels import MyLevels
from slopegame.app.ui.screens.timed_runs import TimedRuns
from slopegame.app.ui.screens.title import Title
from slopegame.app.ui.widgets import Screen
from slopegame.app.views.base import MenuView
from slopegame.app.views.hot_reload import Reopen
from slopegame.app.views.lab.race import Race
from slopegame.app.views.lab.view import LabView
from slopegame.app.views.play import PlayView, Stage
from slopegame.app.views.recorder import ReplayRecorder
from slopegame.app.views.timed_run import TimedRunView
from slopegame.app.window import new_window, run
from slopegame.campaign.levels import Entry, Pack
from slopegame.campaign.library import OwnPack, copy_to_own
from slopegame.campaign.packs import open_pack
from slopegame.campaign.timed_run import TimedRun
from slopegame.editor.map_file import MapFile
from slopegame.errors import MapError, SlopeGameError
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.loaders.load import is_pack, read_map_file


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
            elif isinstance(destination, Path):
                self._open(destination)
            elif isinstance(destination, Edit):
                self.edit(MapFile.open(_file_to_edit(destination.source)))
            elif isinstance(destination, TimedRun):
                self._play_timed(destination)
            else:
                self._show(self._view_of(destination))
        except SlopeGameError as error:
            if not self._window.current_view:
                raise
            verb = "edited" if isinstance(destination, Edit) else "played"
            self.context.toasts.warn(f"That can't be {verb}", str(error))

    def play(self, world: World, record: Path | None = None) -> None:
        """Play a world. A pack's level leads on to the next, unless it is being recorded."""
        _, debug, on_tick, reopen = self._launch
        pack = self.context.career_in(world.level).pack
        after = [] if record else pack.after(pack.entry_of(world.level))
        levels = [world, *self._openers(after)]
        self._show(PlayView(levels, debug, on_tick, reopen, ReplayRecorder(record), self.context))

    def edit(self, file: MapFile) -> None:
        self._show(EditorView(file, self.context))

    def browse(self, pack: Pack) -> None:
        """Show a pack's level select."""
        self.context.last_career = self.context.visit(pack)
        self._show(self._view_of("levels"))

    def end(self) -> None:
        """Finish the view's work, so that the recording of a level is saved."""
        self.context.inspector.stop()
        if self._playing:
            self._playing.end()

    def _open(self, path: Path) -> None:
        """Open a pack or a map that was dropped on the window."""
        if is_pack(str(path)):
            self.browse(open_pack(path))
        else:
            self.play(self._launch.make_world(read_map_file(path)))

    def _play_timed(self, run: TimedRun) -> None:
        debug, on_tick = self._launch.debug, self._launch.on_tick
        self._show(TimedRunView(run, self._openers(run.levels), debug, on_tick, self.context))

    def _world_of(self, entry: Entry) -> World:
        return self._launch.make_world(entry.load())

    def _openers(self, entries: Sequence[Entry]) -> list[Stage]:
        return [partial(self._world_of, entry) for entry in entries]

    def _view_of(self, destination: str) -> arcade.View:
        context, levels, size = self.context, self.context.campaign.levels, self._window.size
        if destination == "lab":
            races = [Race(course.load(), course.settings({})) for course in COURSES.values()]
            return LabView(races, "modern", context)
        if destination == "ending":
            return MenuView(Ending(context), _attract_mode(levels[-1], size, share=1))
        title = Title(context)
        if destination == "levels":
            title.open(self._level_select())
        elif destination == "runs":
            title.open(TimedRuns(context))
        finished = [entry for entry in levels if context.career.has_finished(entry)]
        return MenuView(title, _attract_mode((finished or levels[:1])[-1], size))

    def _level_select(self) -> Screen:
        """The menu of the pack that was last played, over the menu that leads to it."""
        context, career = self.context, self.context.last_career
        if career is context.career:
            return LevelSelect(context, career)
        is_own = isinstance(career.pack, OwnPack)
        mine = MyLevels(context, shows_packs=not is_own)
        if not is_own:
            mine.open(LevelSelect(context, career))
        return mine

    def _show(self, view: arcade.View) -> None:
        self.end()
        self._playing = view if isinstance(view, PlayView) else None
        self._window.show_view(view)


def _file_to_edit(source: Path | Level | None) -> Path | None:
    """The editor may read and write anywhere, so a pack's level is copied for it."""
    if not isinstance(source, Level):
        return source
    if not source.storage.is_confined:
        return source.files[0]
    if source.artwork or source.files[0].suffix.lower() == ".png":
        program = "Tiled" if source.artwork else "a paint program"
        raise MapError(f"{source.source}: the editor takes text maps. Edit this one in {program}")
    return copy_to_own(source)


def _attract_mode(entry: Entry, size: tuple[int, int], share: float = 0.0) -> AttractMode:
    return AttractMode(entry.level, entry.fastest, size, share)


@older_objects_spared()
def open_game(
    launch: Launch,
    fullscreen: bool,
    first: World | Pack | MapFile | None = None,
    record: Path | None = None,
) -> None:
    """Run until the window is closed, from the title or straight from `first`."""
    window = new_window()
    game = App(window, launch)
    if fullscreen or game.context.preferences.fullscreen:
        game.context.set_fullscreen(True)
    if isinstance(first, Pack):
        game.browse(first)
    elif isinstance(first, MapFile):
        game.edit(first)
    elif first:
        game.play(first, record)
    else:
        game.go("title")
    try:
        run(window)
    finally:
        game.end()
