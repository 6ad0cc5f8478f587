"""Watching a replay, with a timeline to scrub."""

from collections.abc import Callable

import arcade
from arcade import key

from slopegame.analysis.crosscheck import checker_for
from slopegame.app.context import AppContext
from slopegame.app.frame import FrameRenderer
from slopegame.app.input.layout import layout_of
from slopegame.app.render.batch import MONO, LabelBatch
from slopegame.app.tick_loop import FixedTimestep, TickLoop
from slopegame.app.ui.style import GOLD, INK, clock, ui_scale
from slopegame.app.window import new_window
from slopegame.replay.playback import Playback

_SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_HINTS = (
    ("Space", "pause"),
    ("← →", "a second"),
    (", .", "a tick"),
    ("↑ ↓", "speed"),
    ("F3", "debug"),
    ("Esc", "quit"),
)
_TRACK, _DIVERGED = (90, 100, 125, 255), (255, 70, 70, 255)


def open_replay_window(playback: Playback) -> None:
    """Show a replay until the window is closed."""
    new_window().run(ReplayView(playback))


class ReplayView(arcade.View):
    """Plays a replay, which can be paused, sped up and scrubbed."""

    def __init__(self, playback: Playback):
        super().__init__()
        self._playback, self.session = playback, playback.session
        self.session.seek(0)
        self._frame = FrameRenderer(self.session, self.window.size, _HINTS)
        context = AppContext()
        self._frame.renderer.shakes = context.preferences.shake
        self._frame.renderer.rig.allow_zoom(context.preferences.zoom)
        self._labels, self._sounds, self.timestep = LabelBatch(), context.sounds, FixedTimestep()
        self._loop = TickLoop(self._step, self._frame.renderer, self.timestep)
        self._scrubbing = False  # the mouse is dragging along the timeline

    def on_update(self, delta_time: float) -> None:
        if self._scrubbing:
            self._frame.renderer.animate(self.timestep.game_seconds(delta_time))
        else:
            self._loop.advance(delta_time)

    def on_draw(self) -> None:
        self.clear()
        tick, length = self.session.world.tick, self.session.history.length
        self._frame.draw(tick, None, self.timestep, None)
        left, right, y, unit = self._track()
        arcade.draw_lrbt_rectangle_filled(0, self.width, 0, 2 * y, INK)
        arcade.draw_line(left, y, right, y, _TRACK, 6 * unit)
        here = left + (right - left) * tick / max(length, 1)
        arcade.draw_line(left, y, here + 0.1, y, GOLD, 6 * unit)
        if at := self._playback.diverged_at:
            x = left + (right - left) * at / length
            arcade.draw_line(x, y - 12 * unit, x, y + 12 * unit, _DIVERGED, 3)
        arcade.draw_circle_filled(here, y, 9 * unit, GOLD)
        status = "paused" if self.timestep.frozen else f"{self.timestep.speed:g}×"
        self._labels.put(status, (14 * unit, y), 16 * unit, GOLD, MONO)
        self._labels.put(clock(length), (right + 18 * unit, y), 16 * unit, font=MONO)
        self._labels.draw()

    def on_resize(self, width: int, height: int) -> None:
        self._frame.renderer.camera.resize((width, height))
        self._frame.renderer.cut()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        tick = self.session.world.tick
        actions: dict[int, Callable[[], object]] = {
            key.SPACE: self._toggle_pause,
            key.P: self._toggle_pause,
            key.LEFT: lambda: self._seek(tick - 60),
            key.RIGHT: lambda: self._seek(tick + 60),
            key.COMMA: lambda: self._seek(tick - 1, pause=True),
            key.PERIOD: lambda: self._seek(tick + 1, pause=True),
            key.HOME: lambda: self._seek(0),
            key.END: lambda: self._seek(self.session.history.length),
            key.UP: lambda: self._change_speed(1),
            key.DOWN: lambda: self._change_speed(-1),
            key.F3: lambda: self.session.set_checker(checker_for(self.session.check is None)),
            key.ESCAPE: self.window.close,
            key.Q: self.window.close,
        }
        symbol = layout_of(self.window).as_latin(symbol)
        if symbol in actions:
            actions[symbol]()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._frame.overlay.pointer = x, y

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._frame.overlay.pointer = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._scrubbing = y < 2 * self._track()[2]
        self.on_mouse_drag(x, y, 0, 0, button, modifiers)

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if self._scrubbing:
            left, right, _, _ = self._track()
            self._seek(round((x - left) / max(right - left, 1) * self.session.history.length))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._scrubbing = False

    def _step(self) -> bool:
        """Play the replay's next tick, or pause at its end."""
        if self._playback.finished:
            self.timestep.frozen = True
            return False
        self._sounds.play(self.session.step(None).events)
        return True

    def _track(self) -> tuple[float, float, float, float]:
        """The timeline's left end, right end and height, and the scale of what is on it."""
        unit = ui_scale(*self.window.size)
        return 95 * unit, self.width - 110 * unit, 20 * unit, unit

    def _toggle_pause(self) -> None:
        if self._playback.finished:
            self._seek(0)
        self.timestep.frozen = not self.timestep.frozen

    def _change_speed(self, way: int) -> None:
        index = _SPEEDS.index(self.timestep.speed) + way
        self.timestep.speed = _SPEEDS[min(max(index, 0), len(_SPEEDS) - 1)]

    def _seek(self, tick: int, pause: bool = False) -> None:
        self.timestep.frozen = self.timestep.frozen or pause
        self.session.seek(tick)
        self._frame.renderer.remember()
        self._frame.renderer.cut()
