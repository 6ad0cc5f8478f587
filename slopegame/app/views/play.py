"""The view in which levels are played."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import perf_counter

from arcade import key

from slopegame.analysis.crosscheck import checker_for
from slopegame.app.context import AppContext, Edit
from slopegame.app.debug.keys import DebugKeys
from slopegame.app.frame import FrameRenderer
from slopegame.app.input.bindings import Button
from slopegame.app.render.outfit import prepare_outfit
from slopegame.app.tick_loop import FixedTimestep, TickLoop
from slopegame.app.time_trial import Result, TimeTrial, why_invalid
from slopegame.app.ui.hud import Pace
from slopegame.app.ui.intro import controls
from slopegame.app.ui.screens.pause import OverLevel, Pause
from slopegame.app.ui.screens.results import Results
from slopegame.app.ui.toasts import Toast
from slopegame.app.ui.widgets import Action
from slopegame.app.views.base import BaseView
from slopegame.app.views.hot_reload import MapWatcher, Reopen
from slopegame.app.views.recorder import ReplayRecorder
from slopegame.app.views.replay import ReplayView
from slopegame.errors import SlopeGameError
from slopegame.game.world import Snapshot, World
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys
from slopegame.movement.tuning import Tuning
from slopegame.replay.history import History
from slopegame.replay.session import Session

Stage = World | Callable[[], World]  # a level to play, or a way to load it when its turn comes

_RESULTS_DELAY = 40  # ticks from the goal to the results, in which a last jump chooses nothing


class PlayView(BaseView):
    """Plays a series of levels, with their pause menu, results and debug overlay."""

    def __init__(
        self,
        levels: Sequence[Stage],
        debug: bool,
        on_tick: Callable[[State], object],
        reopen: Reopen | None = None,
        recorder: ReplayRecorder | None = None,
        context: AppContext | None = None,
    ):
        """With `reopen`, a map is read again whenever it is saved."""
        super().__init__(context)
        self._levels, self._on_tick, self._reopen = levels, on_tick, reopen
        self._recorder = recorder or ReplayRecorder()
        self.timestep = FixedTimestep()
        self._frame_seconds = 0.0
        self._is_due = False  # the moment at the goal has just run out
        self.result: Result | None = None
        self._rehearsed = False
        prepare_outfit(self.context.wardrobe.outfit)
        self.place = 0  # in `levels`
        self._open(_loaded(levels[0]), debug)

    def end(self) -> None:
        """Save the recording. Call this when the view is left, or the window has closed."""
        self._recorder.end(self.session.history, won=False)

    def advance(self, seconds: float) -> None:
        self._follow_saves(seconds)
        self._follow_preferences()
        if not (isinstance(self.menu, Pause) and self.screen):
            self._debug_keys.update(seconds)
            self.frame.renderer.shows_deaths = self.session.check is None
            self._loop.advance(seconds)
        if self._is_due and self.result:  # not within a tick, since it may open another level
            self._is_due = False
            self.move_on(self.result)
        self._move_ghosts()

    def on_draw(self) -> None:
        if not self._rehearsed:
            self._rehearsed = True
            self.rehearse(self._pause_menu())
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
        self.frame.draw(ticks, self.pace(), self.timestep, self._frame_seconds)
        if self.session.check:
            self.window.ctx.finish()  # or the time would leave out the drawing itself
        self._frame_seconds = perf_counter() - began
        self.draw_menu(None)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if symbol == key.F3 and isinstance(self.screen, OverLevel):
            self._toggle_overlay()
        else:
            super().on_key_press(symbol, modifiers)

    def on_show_view(self) -> None:
        self.on_resize(*self.window.size)  # it may have changed while a replay was watched

    def on_resize(self, width: int, height: int) -> None:
        renderer = self.frame.renderer
        renderer.camera.resize((width, height))
        renderer.rig.cut()

    def press(self, button: Button) -> None:
        if action := self.context.bindings.actions.get(button):
            if action == "retry":
                self.retry()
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
            self.move_on(self.result)
        else:
            self.menu = self._pause_menu()

    def interrupt(self) -> None:
        if not self.timestep.frozen:  # the overlay has stopped it already, to be looked at
            self.click()

    def pace(self) -> Pace:
        return self.trial.pace

    def retry(self) -> None:
        self._begin_attempt()

    def restarts(self) -> list[tuple[str, Action]]:
        """The pause menu's ways to begin again."""
        return [("Retry", self.retry)]

    def reach_goal(self) -> None:
        self.result = self.trial.finish(self.session.history.recording)
        self._recorder.end(self.session.history, won=True)

    def move_on(self, result: Result) -> None:
        """Show the results, once the moment at the goal is over."""
        history, more = self.session.history, list[tuple[str, Action]]()
        if history.whole and not history.recording.outside_change:
            more.append(("Watch my run", partial(self._watch, result.ticks)))
        if self.trial.entry and self.trial.entry.medals and not self._invalid_reason:
            more.append(("Race gold", self._race_gold))
        go_on = self.next_level if self.place + 1 < len(self._levels) else None
        self.menu = Results(self.context, result, self.retry, go_on, more)

    def next_level(self) -> bool:
        """Open the next level. If it can't be played, a toast says why, and this is False.

        Where levels need not be played in order, it goes on to the first that can be.
        """
        after = range(self.place + 1, len(self._levels))
        for place in after[: 1 if self.trial.career.pack.opens_in_order else None]:
            try:
                world = _loaded(self._levels[place])
            except SlopeGameError as error:  # the options that suit this level may not suit that
                if place == after[0]:
                    self.context.toasts.warn("The next level can't be played", str(error))
            else:
                self.place = place
                self._open(world, self.session.check is not None)
                return True
        return False

    @property
    def is_timed(self) -> bool:
        """Whether this is a level of some pack, played with no overlay."""
        return bool(self.trial.entry and self.trial.entry.world and not self.session.check)

    def _pause_menu(self) -> Pause:
        level, choices = self.session.world.level, self.restarts()
        if level.files:
            choices.append(("Edit", partial(self.context.go, Edit(level))))
        return Pause(self.context, level.title, choices, lambda: self.frame.intro.hints)

    def _toggle_overlay(self) -> None:
        self.session.set_checker(checker_for(self.session.check is None))
        self.timestep.reset()
        if self.frame.renderer.death:
            self.frame.renderer.cut()
        self._debug_keys.release()

    def _open(self, world: World, debug: bool) -> None:
        self._start, self._invalid_reason = world.snapshot(), why_invalid(world)
        self._watcher = MapWatcher(world.level, self._reopen) if self._reopen else None
        self._races_gold = False
        self._ticks_played = 0  # since the first key, over all attempts
        self._show(world, debug)
        self._begin_attempt()
        self.frame.intro.number = self.trial.entry.number if self.trial.entry else ""
        self.context.last_career = career = self.trial.career
        self.context.last_played = career.pack.successor_of(self.trial.entry)

    def _show(self, world: World, debug: bool) -> None:
        self.session = Session(world, checker_for(debug), save_replay=self._save_replay)
        self.frame = FrameRenderer(self.session, self.window.size)
        self.frame.renderer.hero_sprite.outfit = self.context.wardrobe.outfit
        self._loop = TickLoop(self._step, self.frame.renderer, self.timestep)
        self._debug_keys = DebugKeys(self.frame, self._loop, self.context)
        self._recorder.follow(world.level)
        self.context.sounds.play_music(world.level.theme)
        self._names: dict[str, str] = {}
        self.result = None

    def _begin_attempt(self) -> None:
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
            self.retry()  # a replay has one tuning from start to end
        self.timestep.assist, renderer.shakes = preferences.speed / 100, preferences.shake
        renderer.rig.allow_zoom(preferences.zoom)
        if (names := context.bindings.labels(context.on_pad)) != self._names:
            self._names = self.frame.signs.key_names = names
            self.frame.intro.hints = controls(self.session.world.level, names)
        self.frame.intro.age = self._ticks_played

    def _move_ghosts(self) -> None:
        renderer, preferences = self.frame.renderer, self.context.preferences
        racing = not self.result
        renderer.ghost.world = self.trial.ghost if racing and preferences.ghost else None
        races_gold = racing and (preferences.gold_ghost or self._races_gold)
        renderer.gold_ghost.world = self.trial.gold_ghost if races_gold else None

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
        if self.is_timed and not (self.session.world.tick or any(keys)):
            return False  # the clock starts with the player
        self._ticks_played += bool(self._ticks_played or any(keys))
        finished = self.session.world.won
        state = self.session.step(Keys() if finished else keys)
        if not self.screen:
            self.context.sounds.follow(self.session.world)
        if self._debug_keys.used or self.timestep.speed != 1:
            self.trial.invalidate("the overlay's tools were used")
        if not finished:
            self._on_tick(state)
            self.trial.after_tick()
        if "goal" in state.events:
            self.reach_goal()
        due = finished and not self.screen and not self.session.check  # the overlay may wind back
        if due and self.result and state.tick == self.result.ticks + _RESULTS_DELAY:
            self._is_due = True
        return True

    def _race_gold(self) -> None:
        self._races_gold = True
        self.retry()

    def _watch(self, ticks: int) -> None:
        recording = self.session.history.so_far()
        del recording.keys[ticks:]  # the world has gone on behind the results
        session = Session(recording.world(self.session.world.level), recording=recording)
        self.window.show_view(
            ReplayView(session, self.context, partial(self.window.show_view, self))
        )


def _loaded(stage: Stage) -> World:
    return stage if isinstance(stage, World) else stage()
