"""Playing levels in turn: keys in, ticks run, frames out."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from time import perf_counter

from arcade import key

from slopegame.analysis.session import Session
from slopegame.app.attempts import Attempts
from slopegame.app.bindings import Button
from slopegame.app.contest import Contest, Result, why_void
from slopegame.app.cues import Cues
from slopegame.app.hud import controls
from slopegame.app.news import Notice
from slopegame.app.pace import Pace
from slopegame.app.picture import Picture
from slopegame.app.reloading import Reopen, Watch
from slopegame.app.screens.pause import OverLevel, Pause
from slopegame.app.screens.results import Results
from slopegame.app.shell import Shell
from slopegame.app.shell_view import ShellView
from slopegame.app.tools import Tools
from slopegame.errors import SlopeGameError
from slopegame.game.world import Snapshot, World
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys
from slopegame.movement.tuning import Tuning

_HINTING = 480  # ticks for which a level of the campaign shows its keys
_CHEER = 40  # ticks from the goal to the results, in which a last jump chooses nothing


class PlayView(ShellView):
    def __init__(
        self,
        levels: Iterable[World],
        debug: bool,
        on_tick: Callable[[State], object],
        reopen: Reopen | None = None,
        attempts: Attempts | None = None,
        shell: Shell | None = None,
    ):
        """With `reopen`, a map is read again whenever it is saved."""
        super().__init__(shell)
        self._levels, self._on_tick, self._reopen = iter(levels), on_tick, reopen
        self._attempts = attempts or Attempts()
        self.pace, self._cues = Pace(), Cues()
        self._frame_seconds = 0.0
        self._open(next(self._levels), debug)

    def end(self) -> None:
        """Call when it is left, or the window has closed."""
        self._attempts.end(self.session.history, won=False)

    def advance(self, seconds: float) -> None:
        self._follow_saves(seconds)
        self._follow_preferences()
        if isinstance(self.menu, Pause) and self.screen:
            return
        self._tools.update(seconds)
        stage = self.picture.stage
        stage.lingers = self.session.check is None
        for _ in range(self.pace.ticks(seconds)):
            if not stage.tumble:
                self._tick()
        stage.tween.share = 1.0 if stage.tumble else self.pace.share
        stage.animate(self.pace.game_seconds(seconds))

    def on_draw(self) -> None:
        began = perf_counter()
        self.clear()
        if self.screen and not self.session.check:
            self.picture.stage.draw_ground()
            self.picture.stage.draw_figures()
            self.draw_menu(self.picture.notice)
            return
        world = self.session.world
        ticks = self.result.ticks if self.result and world.won else world.tick
        self.picture.draw(ticks, self.contest.aim, self.pace, self._frame_seconds)
        if self.session.check:
            self.window.ctx.finish()  # or the time would leave out the drawing itself
        self._frame_seconds = perf_counter() - began
        self.draw_menu(None)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == key.F3 and isinstance(self.screen, OverLevel):
            self._toggle_overlay()
        else:
            super().on_key_press(symbol, modifiers)

    def on_resize(self, width: int, height: int) -> None:
        stage = self.picture.stage
        stage.camera.resize((max(width, 1), max(height, 1)))
        stage.camera.follow(stage.foot, 0, False, 0)

    def press(self, button: Button) -> None:
        if action := self.shell.bindings.actions.get(button):
            if action == "retry":
                self._retry()
        elif button in (key.ESCAPE, "start") or (button == key.ENTER and self.session.world.won):
            self.click()
        elif button == key.F3:
            self._toggle_overlay()
        elif self.session.check and isinstance(button, int):
            self._tools.press(button)

    def release(self, button: Button | None) -> None:
        if not isinstance(button, str):
            self._tools.release(button)

    def click(self) -> None:
        if self.result and self.session.world.won:
            self._show_results(self.result)
        else:
            self.menu = Pause(self.shell, self.session.world.level.title, self._retry)

    def interrupt(self) -> None:
        if not self.pace.frozen:  # the overlay has stopped it already, to be looked at
            self.click()

    @property
    def _racing(self) -> bool:
        """Whether this is a level of the campaign, played with no overlay."""
        return bool(self.contest.entry and self.contest.entry.number and not self.session.check)

    def _toggle_overlay(self) -> None:
        self.session.set_debug(self.session.check is None)
        self.pace.reset()
        if self.picture.stage.tumble:
            self.picture.stage.cut()
        self._tools.release()

    def _open(self, world: World, debug: bool) -> None:
        self._start, self._void = world.snapshot(), why_void(world)
        self._watch = Watch(world.level, self._reopen) if self._reopen else None
        self._next: World | None = None
        self._show(world, debug)
        self._retry()
        self.shell.last_played = self.contest.entry

    def _show(self, world: World, debug: bool) -> None:
        self.session = Session(world, debug)
        self.session.save_replay = self._save_replay
        self.picture = Picture(self.session, self.window.size)
        self._tools = Tools(self.picture, self.pace, self._tick, self.shell)
        self._attempts.follow(world.level)
        self._names: dict[str, str] = {}
        self.result: Result | None = None

    def _retry(self) -> None:
        world = self.session.world
        controller = world.controller.name
        world.restore(self._with_assist(self._start))
        self.session.restart()
        if controller != world.controller.name:
            self.session.switch_controller(controller)
        self.contest = Contest(self.shell, world, self._void)
        self.menu, self.result, self._tools.used = None, None, False
        self.picture.stage.cut()

    def _with_assist(self, saved: Snapshot) -> Snapshot:
        self._no_damage = self.shell.preferences.no_damage
        if not self._no_damage:
            return saved
        tuning = Tuning(**{**saved.tuning.given, "damage": 0})
        return replace(saved, tuning=tuning.scaled(saved.level.grid.tile_height))

    def _follow_preferences(self) -> None:
        shell, stage, preferences = self.shell, self.picture.stage, self.shell.preferences
        if preferences.no_damage != self._no_damage and not self.screen:
            self._retry()  # a replay has one tuning from start to end
        self.pace.assist, stage.shakes = preferences.speed / 100, preferences.shake
        stage.ghost = self.contest.ghost if preferences.ghost and not self.result else None
        if (names := shell.bindings.labels(shell.on_pad)) != self._names:
            self._names = self.picture.signs.key_names = names
            self._hints = controls(self.session.world.level, names)
        known = self._racing and self.session.world.tick > _HINTING
        self.picture.hud.hints = () if known else self._hints

    def _follow_saves(self, seconds: float) -> None:
        if self._watch and (world := self._watch.look(seconds)):
            self._start, self._void = world.snapshot(), "the map was changed"
            world.restore(self._with_assist(self._start))
            world.continue_from(self.session.world)
            self._show(world, self.session.check is not None)
            self.session.history.whole = False
            self.contest = Contest(self.shell, world, self._void)
            self.menu = self.menu if isinstance(self.menu, Pause) else None
            self.shell.news.add(Notice("Reloaded"))
        self.picture.notice = self.shell.news.notice
        if self._watch and self._watch.error:
            heading = "The saved map can't be played, so this is the last good one"
            self.picture.notice = Notice(heading, self._watch.error, bad=True)

    def _save_replay(self, reason: str) -> None:
        self.shell.news.add(Notice("Replay", self._attempts.keep(self.session.history, reason)))

    def _tick(self) -> None:
        keys, stage = self.keyboard.take(self.shell.bindings), self.picture.stage
        if self._racing and not (self.session.world.tick or any(keys)):
            return  # the clock starts with the player
        stage.tween.remember()
        finished = self.session.world.won
        state = self.session.step(Keys() if finished else keys)
        stage.react()
        if not self.screen:
            self.shell.sounds.play([*state.events, *self._cues.after(self.session.world)])
        if self._tools.used or self.pace.speed != 1:
            self.contest.spoil("the overlay's tools were used")
        if not finished:
            self._on_tick(state)
            self.contest.after_tick()
        if "goal" in state.events:
            self.result = self.contest.finish(self.session.history.recording)
            self._attempts.end(self.session.history, won=True)
        due = finished and not self.screen and not self.session.check  # the overlay may wind back
        if due and self.result and state.tick == self.result.ticks + _CHEER:
            self._show_results(self.result)

    def _show_results(self, result: Result) -> None:
        try:
            self._next = self._next or next(self._levels, None)
        except SlopeGameError as error:  # the options that suit this level may not suit that
            self.shell.news.warn("The next level can't be played", str(error))
        self.menu = Results(self.shell, result, self._retry, self._go_on if self._next else None)

    def _go_on(self) -> None:
        assert self._next
        self._open(self._next, self.session.check is not None)
