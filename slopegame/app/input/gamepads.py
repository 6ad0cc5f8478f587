"""Every gamepad that is plugged in, now or later, as presses and releases of named buttons."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pyglet.math import Vec2

from slopegame.app.input.gamepad_quirks import UnlistedPads, corrections
from slopegame.campaign.store import Notify
from slopegame.errors import quoted

PLUGGED, UNPLUGGED = "plugged", "unplugged"  # reported as if they were buttons
_PUSHED, _LET_GO = 0.55, 0.4  # of a stick's travel; they differ, so that it can't flicker
_LOOK_EVERY = 2.0  # seconds


def system_manager() -> Any:
    """pyglet's list of gamepads, or None while the system has none to give."""
    needed = ("/dev/input", "/proc/bus/input/devices") if sys.platform == "linux" else ()
    if not all(Path(path).exists() for path in needed):
        return None
    try:
        from pyglet.input import ControllerManager

        return ControllerManager()
    except (OSError, ImportError, AttributeError):  # the last, off screen
        return None


class Gamepads:
    """Listens to pyglet's gamepads. Sticks and triggers count as buttons too."""

    def __init__(
        self, find_manager: Callable[[], Any] = system_manager, tell: Notify = lambda *words: None
    ):
        """`tell` is given a heading and the details, for each pad that can't be used."""
        self._tell, self._unlisted = tell, UnlistedPads()
        self._names: dict[object, dict[str, str]] = {}  # by pad, the right name for a wrong one
        self._find_manager, self._manager = find_manager, None
        self._waited = _LOOK_EVERY
        self._held: dict[tuple[object, str], set[str]] = {}  # by pad, and part of it
        self._events: list[tuple[str, bool]] = []

    def take(self, seconds: float) -> list[tuple[str, bool]]:
        """What has happened since the last call: each button, and whether it went down."""
        self._waited += seconds
        if self._waited >= _LOOK_EVERY:
            self._waited = 0.0
            self._look()
        events, self._events = self._events, []
        return events

    def on_connect(self, pad: Any) -> None:
        try:
            pad.open()
        except Exception as error:  # each platform's driver has its own
            self._tell("A gamepad can't be opened", f"{quoted(pad.name)}: {error}")
            return
        self._names[pad] = corrections(pad)
        pad.remove_handlers(self)  # on Windows a pad that comes back is the same object
        pad.push_handlers(self)
        self._events.append((PLUGGED, True))

    def on_disconnect(self, pad: Any) -> None:
        for owner, part in list(self._held):
            if owner is pad:
                self._hold(pad, part, set())
        self._names.pop(pad, None)
        with suppress(OSError, KeyError):
            pad.close()
        self._events.append((UNPLUGGED, True))

    def on_button_press(self, pad: object, button: str) -> None:
        self._hold(pad, button, {self._names.get(pad, {}).get(button, button)})

    def on_button_release(self, pad: object, button: str) -> None:
        self._hold(pad, button, set())

    def on_trigger_motion(self, pad: object, trigger: str, value: float) -> None:
        if name := self._names.get(pad, {}).get(trigger, trigger):
            self._push(pad, trigger, {name: value})

    def on_dpad_motion(self, pad: object, way: Vec2) -> None:
        self._push(pad, "dpad", _ways(way))

    def on_stick_motion(self, pad: object, stick: str, way: Vec2) -> None:
        if stick == "leftstick":
            self._push(pad, "stick", _ways(way))

    def _look(self) -> None:
        if self._manager is None:
            self._unlisted.listen()
            if manager := self._find_manager():
                self._manager = manager
                manager.push_handlers(self)
                for pad in manager.get_controllers():
                    self.on_connect(pad)
        if self._manager:
            for why in self._unlisted.found(self._manager.get_controllers()):
                self._tell("A gamepad can't be used", why)

    def _push(self, pad: object, part: str, travels: dict[str, float]) -> None:
        held = self._held.get((pad, part), set())
        now = {
            name for name, far in travels.items() if far > (_LET_GO if name in held else _PUSHED)
        }
        self._hold(pad, part, now)

    def _hold(self, pad: object, part: str, names: set[str]) -> None:
        before = set[str]().union(*self._held.values())
        self._held[pad, part] = names
        after = set[str]().union(*self._held.values())
        self._events += [(name, name in after) for name in sorted(before ^ after)]


def _ways(way: Vec2) -> dict[str, float]:
    return {"left": -way.x, "right": way.x, "up": way.y, "down": -way.y}
