"""The view in which levels are played."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from time import perf_counter

from arcade import key

from slopegame.analysis.crosscheck import checker_for
from slopegame.app.audio.sounds import SoundCues
from slopegame.app.context import AppContext
from slopegame.app.debug.keys import DebugKeys
from slopegame.app.frame import FrameRenderer
from slopegame.app.input.bindings import Button
from slopegame.app.tick_loop import FixedTimestep, TickLoop
from slopegame.app.time_trial import Result, TimeTrial, why_invalid
from slopegame.app.ui.hud import controls
from slopegame.app.ui.screens.pause import OverLevel, Pause
from slopegame.app.ui.screens.results import Results
from slopegame.app.ui.toasts import Toast
from slopegame.app.views.base import BaseView
from slopegame.app.views.hot_reload import MapWatcher, Reopen
from slopegame.app.views.recorder import ReplayRecorder
from slopegame.errors import SlopeGameError
from slopegame.game.world import Snapshot, World
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys
from slopegame.movement.tuning import Tuning
from slopegame.replay.history import History
from slopegame.replay.session import Session

_HINT_TICKS = 480  # ticks for which a level of the campaign shows its keys
_RESULTS_DELAY = 40  # ticks from the goal to the results, in which a last jump chooses nothing


class PlayView(BaseView):
    """Plays a series of levels, with their pause menu, results and debug overlay."""

    def __init__(
        self,
        levels: Iterable[World],
        debug: bool,
        on_tick: Callable[[State], object],
        reopen: Reopen | None = None,
        recorder: ReplayRecorder | None = None,
        context: AppContext | None = None,
    ):
        """With `reopen`, a map is read again whenever it is saved."""
        super().__init__(context)
        self._levels, self._on_tick, self._reopen = iter(levels), on_tick, reopen
        self._recorder = recorder or ReplayRecorder()
        self.timestep, self._cues = FixedTimestep(), SoundCues()
        self._frame_seconds = 0.0
        self._open(next(self._levels), debug)

    def end(self) -> None:
        """Save the recording. Call this when the view is left, or the window has closed."""
        self._recorder.end(self.session.history, won=False)

    def advance(self, seconds: float) -> None:
        self._follow_saves(seconds)
        self._follow_preferences()
        if isinstance(self.menu, Pause) and self.screen:
            return
        self._debug_keys.update(seconds)
        self.frame.renderer.shows_deaths = self.session.check is None
        self._loop.advance(seconds)

    def on_draw(self) -> None:
        began = perf_counter()
        self.clear()
        if self.screen and not self.session.check:
            self.frame.renderer.draw_ground()
            self.frame.renderer.draw_figures()
            self.draw_menu(self.frame.toast)
            return
        world = self.session.world
        ticks = self.result.ticks if self.result and world.won else world.tick
        self.frame.overlay.pointer = None if self.screen else self.pointer
        self.frame.draw(ticks, self.trial.aim, self.timestep, self._frame_seconds)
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
        renderer = self.frame.renderer
        renderer.camera.resize((width, height))
        renderer.rig.cut()

    def press(self, button: Button) -> None:
        if action := self.context.bindings.actions.get(button):
            if action == "retry":
                self._retry()
        elif button in (key.ESCAPE, "start") or (button == key.ENTER and self.session.world.won):
            self.click()
        elif button == key.F3:
            self._toggle_overlay()
        elif self.session.check and isinstance(button, int):
            self._debug_keys.press(button)

    def release(self, button: Button | None) -> None:
        if not isinstance(button, str):
            self._debug_keys.release(button)

    def click(self) -> None:
        if self.result and self.session.world.won:
            self._show_results(self.result)
        else:
            self.menu = Pause(self.context, self.session.world.level.title, self._retry)

    def interrupt(self) -> None:
        if not self.timestep.frozen:  # the overlay has stopped it already, to be looked at
            self.click()

    @property
    def _is_timed(self) -> bool:
        """Whether this is a level of the campaign, played with no overlay."""
        return bool(self.trial.entry and self.trial.entry.world and not self.session.check)

    def _toggle_overlay(self) -> None:
        self.session.set_checker(checker_for(self.session.check is None))
        self.timestep.reset()
        if self.frame.renderer.death:
            self.frame.renderer.cut()
        self._debug_keys.release()

    def _open(self, world: World, debug: bool) -> None:
        self._start, self._invalid_reason = world.snapshot(), why_invalid(world)
        self._watcher = MapWatcher(world.level, self._reopen) if self._reopen else None
        self._next: World | None = None
        self._show(world, debug)
        self._retry()
        self.context.last_played = self.context.campaign.successor_of(self.trial.entry)

    def _show(self, world: World, debug: bool) -> None:
        self.session = Session(world, checker_for(debug), save_replay=self._save_replay)
        self.frame = FrameRenderer(self.session, self.window.size)
        self._loop = TickLoop(self._step, self.frame.renderer, self.timestep)
        self._debug_keys = DebugKeys(self.frame, self._loop, self.context)
        self._recorder.follow(world.level)
        self._names: dict[str, str] = {}
        self.result: Result | None = None

    def _retry(self) -> None:
        world = self.session.world
        controller = world.controller.name
        world.restore(self._with_assist(self._start))
        self.session.restart()
        if controller != world.controller.name:
            self.session.switch_controller(controller)
        self.trial = TimeTrial(self.context, world, self._invalid_reason)
        self.menu, self.result, self._debug_keys.used = None, None, False
        self.frame.renderer.cut()

    def _with_assist(self, saved: Snapshot) -> Snapshot:
        self._no_damage = self.context.preferences.no_damage
        if not self._no_damage:
            return saved
        tuning = Tuning(**{**saved.tuning.given, "damage": 0})
        return replace(saved, tuning=saved.level.tuned(tuning))

    def _follow_preferences(self) -> None:
        context, renderer, preferences = (
            self.context,
            self.frame.renderer,
            self.context.preferences,
        )
        if preferences.no_damage != self._no_damage and not self.screen:
            self._retry()  # a replay has one tuning from start to end
        self.timestep.assist, renderer.shakes = preferences.speed / 100, preferences.shake
        renderer.rig.allow_zoom(preferences.zoom)
        renderer.ghost = self.trial.ghost if preferences.ghost and not self.result else None
        if (names := context.bindings.labels(context.on_pad)) != self._names:
            self._names = self.frame.signs.key_names = names
            self._hints = controls(self.session.world.level, names)
        known = self._is_timed and self.session.world.tick > _HINT_TICKS
        self.frame.hud.hints = () if known else self._hints

    def _follow_saves(self, seconds: float) -> None:
        if self._watcher and (world := self._watcher.look(seconds)):
            self._start, self._invalid_reason = world.snapshot(), "the map was changed"
            world.restore(self._with_assist(self._start))
            world.continue_from(self.session.world)
            self._show(world, self.session.check is not None)
            self.session.history.whole = False
            self.trial = TimeTrial(self.context, world, self._invalid_reason)
            self.menu = self.menu if isinstance(self.menu, Pause) else None
            self.context.toasts.add(Toast("Reloaded"))
        self.frame.toast = self.context.toasts.toast
        if self._watcher and self._watcher.error:
            heading = "The saved map can't be played, so this is the last good one"
            self.frame.toast = Toast(heading, self._watcher.error, bad=True)

    def _save_replay(self, history: History, reason: str) -> None:
        self.context.toasts.add(Toast("Replay", self._recorder.keep(history, reason)))

    def _step(self) -> bool:
        """Play one tick with the keys that are held, unless the game is waiting."""
        if self.frame.renderer.death:
            return False
        keys = self.keyboard.take(self.context.bindings)
        if self._is_timed and not (self.session.world.tick or any(keys)):
            return False  # the clock starts with the player
        finished = self.session.world.won
        state = self.session.step(Keys() if finished else keys)
        if not self.screen:
            self.context.sounds.play([*state.events, *self._cues.after(self.session.world)])
        if self._debug_keys.used or self.timestep.speed != 1:
            self.trial.invalidate("the overlay's tools were used")
        if not finished:
            self._on_tick(state)
            self.trial.after_tick()
        if "goal" in state.events:
            self.result = self.trial.finish(self.session.history.recording)
            self._recorder.end(self.session.history, won=True)
        due = finished and not self.screen and not self.session.check  # the overlay may wind back
        if due and self.result and state.tick == self.result.ticks + _RESULTS_DELAY:
            self._show_results(self.result)
        return True

    def _show_results(self, result: Result) -> None:
        try:
            self._next = self._next or next(self._levels, None)
        except SlopeGameError as error:  # the options that suit this level may not suit that
            self.context.toasts.warn("The next level can't be played", str(error))
        self.menu = Results(self.context, result, self._retry, self._go_on if self._next else None)

    def _go_on(self) -> None:
        assert self._next
        self._open(self._next, self.session.check is not None)
