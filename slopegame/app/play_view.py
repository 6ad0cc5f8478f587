"""Playing a list of levels: keys in, ticks run, frames out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from time import perf_counter

import arcade
from arcade import key

from slopegame.analysis.session import Session
from slopegame.app.attempts import Attempts
from slopegame.app.hud import Card, Hints, Notice, clock
from slopegame.app.keyboard import Keyboard
from slopegame.app.pace import Pace
from slopegame.app.picture import Picture
from slopegame.app.reloading import Reopen, Watch, carry_over
from slopegame.app.sound import Sounds
from slopegame.app.tools import Tools
from slopegame.game.state import State
from slopegame.game.world import World
from slopegame.movement.keys import Keys

_NOTICE_SECONDS, _READING_SECONDS = 1.5, 8


class PlayView(arcade.View):
    def __init__(
        self,
        levels: Sequence[World],
        debug: bool,
        on_tick: Callable[[State], object],
        reopen: Reopen | None = None,
        record: Path | None = None,
    ):
        """With `reopen`, a map is read again whenever it is saved."""
        super().__init__()
        self._levels, self._on_tick = list(levels), on_tick
        self._watches = [Watch(world.level, reopen) for world in levels] if reopen else []
        self._attempts = Attempts(record)
        self._news: Notice | None = None
        self._news_seconds = 0.0  # that it has left
        self._starts = [world.snapshot() for world in levels]
        self._keyboard, self._sounds, self.pace = Keyboard(), Sounds(), Pace()
        self.paused = False
        self._frame_seconds = 0.0
        self._switching = False  # to or from full screen
        self._open(0, debug)

    @property
    def _finish(self) -> int:
        """The tick on which the goal was reached, or 0 if it hasn't been."""
        return self._goal_tick if self.session.world.won else 0

    def end(self) -> None:
        """Call when the window has closed."""
        self._attempts.end(self.session.history, won=False)

    def on_update(self, delta_time: float) -> None:
        if self._watches:
            self._follow_saves(self._watches[self._index], delta_time)
        self._show_news(delta_time)
        if self.paused:
            return
        self._tools.update(delta_time)
        for _ in range(self.pace.ticks(delta_time)):
            self._tick()
        self.picture.stage.tween.share = self.pace.share
        self.picture.stage.animate(self.pace.game_seconds(delta_time))

    def on_draw(self) -> None:
        began = perf_counter()
        self.clear()
        ticks = self._finish or self.session.world.tick
        self.picture.draw(ticks, self._card(), self.pace, self._frame_seconds)
        if self.session.check:
            self.window.ctx.finish()  # or the time would leave out the drawing itself
        self._frame_seconds = perf_counter() - began

    def on_resize(self, width: int, height: int) -> None:
        stage = self.picture.stage
        stage.camera.resize((max(width, 1), max(height, 1)))
        stage.camera.follow(stage.foot, 0, False, 0)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._keyboard.press(symbol)
        if action := self._actions().get(symbol):
            action()
        elif self.session.check and not self.paused:
            self._tools.press(symbol)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._keyboard.release(symbol)
        self._tools.release(symbol)
        if symbol == key.F11:  # on release, since a key that is down would repeat in the new window
            self._switching = True
            self.window.set_fullscreen(not self.window.fullscreen)
            self.on_deactivate()

    def on_deactivate(self) -> None:
        """Another window has the keyboard now, and will get the releases."""
        self._keyboard.release_all()
        self._tools.release()
        # On X11 pyglet would take the next press of such a key for a repeat, and drop it.
        getattr(self.window, "pressed_keys", set()).clear()

    def on_hide(self) -> None:
        """The window was minimised. It is also hidden for a moment on going full screen."""
        self.paused = self.paused or not self._switching

    def on_show(self) -> None:
        self._switching = False

    def _actions(self) -> dict[int, Callable[[], None]]:
        actions = {
            key.ESCAPE: self._toggle_pause,
            key.R: self._retry,
            key.F3: self._toggle_debug,
            key.M: self._toggle_sound,
        }
        if self.paused or self._finish:
            actions[key.Q] = self.window.close
        if self._finish and not self.paused:
            actions[key.ENTER] = actions[key.NUM_ENTER] = self._go_on
        return actions

    def _card(self) -> Card | None:
        hints: Hints
        if self.paused:
            sound = "sound on" if self._sounds.muted else "mute"
            hints = ("Esc", "resume"), ("R", "retry"), ("F11", "full screen"), ("M", sound)
            return Card("Paused", self.session.world.level.title, (*hints, ("Q", "quit")))
        if not self._finish:
            return None
        hints, time = (("R", "retry"), ("Q", "quit")), f"Time {clock(self._finish)}"
        if self._index + 1 < len(self._levels):
            return Card("Goal!", time, (("Enter", "next level"), *hints))
        if len(self._levels) > 1:
            return Card("All done!", time, (("Enter", "play again"), *hints))
        return Card("Goal!", time, hints)

    def _open(self, index: int, debug: bool) -> None:
        self._index = index
        self._show(self._levels[index], debug)
        self._retry()

    def _show(self, world: World, debug: bool) -> None:
        self.session = Session(world, debug)
        self.session.save_replay = self._save_replay
        self.picture = Picture(self.session, self.window.size)
        self._tools = Tools(self.picture, self.pace, self._tick)
        self._attempts.follow(world.level)
        self._goal_tick = 0

    def _save_replay(self, reason: str) -> None:
        message = self._attempts.keep(self.session.history, reason)
        self._news, self._news_seconds = Notice("Replay", message), _READING_SECONDS

    def _follow_saves(self, watch: Watch, seconds: float) -> None:
        if world := watch.look(seconds):
            self._levels[self._index], self._starts[self._index] = world, world.snapshot()
            carry_over(self.session.world, world)
            self._show(world, self.session.check is not None)
            self.session.history.whole = False
            self._news, self._news_seconds = Notice("Reloaded"), _NOTICE_SECONDS

    def _show_news(self, seconds: float) -> None:
        self._news_seconds -= seconds
        self.picture.notice = self._news if self._news_seconds > 0 else None
        if self._watches and (error := self._watches[self._index].error):
            heading = "The saved map can't be played, so this is the last good one"
            self.picture.notice = Notice(heading, error, bad=True)

    def _retry(self) -> None:
        world = self.session.world
        controller = world.controller.name
        world.restore(self._starts[self._index])
        self.session.restart()
        if controller != world.controller.name:
            self.session.switch_controller(controller)
        self.picture.stage.cut()
        self.paused = False

    def _go_on(self) -> None:
        self._open((self._index + 1) % len(self._levels), self.session.check is not None)

    def _tick(self) -> None:
        keys, stage = self._keyboard.take(), self.picture.stage
        stage.tween.remember()
        finished = self.session.world.won
        state = self.session.step(Keys() if finished else keys)
        stage.react()
        self._sounds.play(state.events)
        if not finished:
            self._on_tick(state)
        if "goal" in state.events:
            self._goal_tick = state.tick
            self._attempts.end(self.session.history, won=True)

    def _toggle_pause(self) -> None:
        self.paused = not self.paused
        self._keyboard.forget_taps()

    def _toggle_sound(self) -> None:
        self._sounds.muted = not self._sounds.muted

    def _toggle_debug(self) -> None:
        self.session.set_debug(self.session.check is None)
        self.pace.reset()
        self._tools.release()
