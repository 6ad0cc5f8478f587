"""Watching a replay, with a timeline to scrub."""

from collections.abc import Callable

from arcade import key
from arcade.types import RGBA255

from slopegame.analysis.crosscheck import checker_for
from slopegame.app.context import AppContext
from slopegame.app.frame import FrameRenderer
from slopegame.app.input.bindings import Button
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.tick_loop import FixedTimestep, TickLoop
from slopegame.app.ui.hud import SMALL, hud_scale
from slopegame.app.ui.intro import Hints
from slopegame.app.ui.lettering import lettering
from slopegame.app.ui.style import GOLD, INK, SLATE, clock, put_rounded
from slopegame.app.views.base import BaseView
from slopegame.app.window import new_window, run
from slopegame.replay.playback import Playback
from slopegame.replay.session import Session

_SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_KEY_HINTS: Hints = (
    ("Space", "pause"),
    ("← →", "a second"),
    (", .", "a tick"),
    ("↑ ↓", "speed"),
    ("F3", "debug"),
    ("Esc", "leave"),
)
_PAD_HINTS: Hints = (("A", "pause"), ("← →", "a second"), ("↑ ↓", "speed"), ("B", "leave"))
_TRACK, _DIVERGED = (90, 100, 125, 255), (255, 70, 70, 255)
_BUTTON = 90  # units of the timeline's width, at its right, for the button that leaves


def open_replay_window(playback: Playback) -> None:
    """Show a replay until the window is closed."""
    run(new_window(), ReplayView(playback.session, diverged_at=playback.diverged_at))


class ReplayView(BaseView):
    """Plays a session's recording, which can be paused, sped up and scrubbed."""

    def __init__(
        self,
        session: Session,
        context: AppContext | None = None,
        leave: Callable[[], object] | None = None,
        diverged_at: int | None = None,
    ):
        """With no way to `leave`, leaving closes the window."""
        super().__init__(context)
        self.session, self._diverged_at = session, diverged_at
        self._leave = leave or self.window.close
        session.seek(0)
        self._frame = FrameRenderer(session, self.window.size)
        self._frame.renderer.shakes = self.context.preferences.shake
        self._frame.renderer.rig.allow_zoom(self.context.preferences.zoom)
        self._frame.renderer.hero_sprite.outfit = self.context.wardrobe.outfit
        self._sprites, self.timestep = SpriteBatch(), FixedTimestep()
        self._loop = TickLoop(self._step, self._frame.renderer, self.timestep)
        self.context.sounds.play_music(session.world.level.theme)
        self._scrubbing = False  # the mouse is dragging along the timeline

    def advance(self, seconds: float) -> None:
        if self._scrubbing:
            self._frame.renderer.animate(self.timestep.game_seconds(seconds))
        else:
            self._loop.advance(seconds)

    def on_draw(self) -> None:
        self.clear()
        frame, tick = self._frame, self.session.world.tick
        frame.intro.hints = _PAD_HINTS if self.context.on_pad else _KEY_HINTS
        frame.overlay.keys = [f"{name:5} {meaning}" for name, meaning in frame.intro.hints]
        frame.intro.age, frame.intro.bottom = (
            0 if self.timestep.frozen else tick,
            2 * self._track()[2],
        )
        frame.toast, frame.overlay.pointer = self.context.toasts.toast, self.pointer
        frame.draw(tick, None, self.timestep, None)
        self._draw_timeline()

    def on_resize(self, width: int, height: int) -> None:
        self._frame.renderer.camera.resize((width, height))
        self._frame.renderer.cut()

    def press(self, button: Button) -> None:
        tick = self.session.world.tick
        actions: dict[tuple[Button, ...], Callable[[], object]] = {
            (key.SPACE, key.P, "a", "start"): self._toggle_pause,
            (key.LEFT, "left"): lambda: self._seek(tick - 60),
            (key.RIGHT, "right"): lambda: self._seek(tick + 60),
            (key.COMMA, "leftshoulder"): lambda: self._seek(tick - 1, pause=True),
            (key.PERIOD, "rightshoulder"): lambda: self._seek(tick + 1, pause=True),
            (key.HOME, "back"): lambda: self._seek(0),
            (key.END,): lambda: self._seek(self.session.history.length),
            (key.UP, "up"): lambda: self._change_speed(1),
            (key.DOWN, "down"): lambda: self._change_speed(-1),
            (key.F3,): lambda: self.session.set_checker(checker_for(self.session.check is None)),
            (key.ESCAPE, key.Q, "b"): self._leave,
        }
        for buttons, act in actions.items():
            if button in buttons:
                act()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        left, _, middle, unit = self._track()
        if y < 2 * middle and x > self.width - _BUTTON * unit:
            self._leave()
        elif y < 2 * middle and x > left - 12 * unit:
            self._scrubbing = True
            self.on_mouse_drag(x, y, 0, 0, button, modifiers)
        else:
            self._toggle_pause()

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if self._scrubbing:
            left, right, _, _ = self._track()
            self._seek(round((x - left) / max(right - left, 1) * self.session.history.length))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._scrubbing = False

    @property
    def _is_over(self) -> bool:
        return self.session.world.tick >= self.session.history.length

    def _draw_timeline(self) -> None:
        (left, right, y, unit), sprites = self._track(), self._sprites
        length, font = self.session.history.length, lettering(round(SMALL * unit))
        per_tick = (right - left) / max(length, 1)
        here = per_tick * self.session.world.tick

        def bar(x: float, width: float, height: float, colour: RGBA255, radius: float = 3) -> None:
            box = x, y - height * unit / 2, max(width, 2), height * unit
            put_rounded(sprites, box, radius * unit, colour)

        bar(-9, self.width + 18, 40, INK)
        bar(left, right - left, 6, _TRACK)
        bar(left, here, 6, GOLD)
        if self._diverged_at:
            bar(left + per_tick * self._diverged_at, 3, 24, _DIVERGED)
        bar(left + here - 9 * unit, 18 * unit, 18, GOLD, radius=9)
        bar(self.width - _BUTTON * unit, (_BUTTON - 8) * unit, 30, SLATE, radius=8)
        status = "Paused" if self.timestep.frozen else f"{self.timestep.speed:g}×"
        font.put(sprites, status, (14 * unit, y), GOLD)
        font.put(sprites, clock(length), (right + 18 * unit, y))
        font.put(sprites, "Leave", (self.width - (_BUTTON + 8) / 2 * unit, y), align=0.5)
        sprites.draw()

    def _step(self) -> bool:
        """Play the replay's next tick, or pause at its end."""
        if self._is_over:
            self.timestep.frozen = True
            return False
        self.session.step(None)
        self.context.sounds.follow(self.session.world)
        return True

    def _track(self) -> tuple[float, float, float, float]:
        """The timeline's left end, right end and height, and the scale of what is on it."""
        unit = hud_scale(*self.window.size)
        return 110 * unit, self.width - (110 + _BUTTON) * unit, 20 * unit, unit

    def _toggle_pause(self) -> None:
        if self._is_over:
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
