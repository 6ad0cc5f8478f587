"""Workarounds for gamepads that aren't in pyglet's database, which it misreads or leaves out."""

import re
import struct
import warnings
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path
from typing import Any

from slopegame.errors import quoted

LINUX_DEVICES = Path("/proc/bus/input/devices")

_MICROSOFT = "0x45e"
_EV_ABS, _PEDALS = 3, {0x0A: "lefttrigger", 0x09: "righttrigger"}  # Linux's brake and gas
_BTN_JOYSTICK, _BTN_GAMEPAD = 0x120, 0x130
_DROPPED = re.compile(r"Warning: (.*) \(GUID: (\w+)\) has no controller mappings[^\n]*\Z")


def corrections(pad: Any) -> dict[str, str]:
    """The right name for each button that pyglet names wrongly, or "" where it is no button.

    On Linux pyglet guesses by the kernel's gamepad layout, in which 0x133 is the top button. An
    Xbox pad's drivers send that for X, which is on the left.
    """
    device = getattr(pad, "device", None)
    if not (device and hasattr(device, "id_vendor")):  # it isn't Linux's
        return {}
    from pyglet.input.controller import get_mapping  # which can't be imported off screen

    is_xbox = device.id_vendor == _MICROSOFT or re.search("x-?box", str(device.name), re.I)
    if not is_xbox or get_mapping(device.get_guid()):
        return {}
    names = {"x": "y", "y": "x"}
    # Over Bluetooth the triggers are pedals, and the right stick is where triggers would be.
    for control in device.get_controls():
        if control.event_type == _EV_ABS and (trigger := _PEDALS.get(control.event_code)):
            names |= {trigger: "", control.raw_name: trigger}
            _send_as_trigger(pad, control)
    return names


def _send_as_trigger(pad: Any, pedal: Any) -> None:
    def on_change(value: int) -> None:
        pad.dispatch_event("on_trigger_motion", pad, pedal.raw_name, value / pedal.max)

    pedal.set_handler("on_change", on_change)


class UnlistedPads:
    """The pads that pyglet leaves out of its list."""

    def __init__(self) -> None:
        self._warned_of: set[str] = set()
        self._missing: set[str] = set()
        self._told: set[str] = set()
        self._show_warning = warnings.showwarning

    def listen(self) -> None:
        """Watch Python's warnings, which are the only sign of such a pad on Windows and macOS."""
        warnings.filterwarnings("always", module=r"pyglet\.input")
        warnings.showwarning = self._on_warning

    def found(self, pads: Iterable[Any]) -> list[str]:
        """A message for each unlisted pad not yet reported. `pads` are those that pyglet lists."""
        listed = {pad.device.name for pad in pads}
        missing = {why for name, why in _linux_pads() if name not in listed}
        # pyglet takes up to a second over a pad that was just plugged in, so wait for two looks.
        new = (self._warned_of | (missing & self._missing)) - self._told
        self._missing, self._told = missing, self._told | new
        return sorted(new)

    def _on_warning(
        self,
        message: Warning | str,
        category: type[Warning],
        filename: str,
        *more: Any,
        **named: Any,
    ) -> None:
        if dropped := _DROPPED.match(str(message)):
            name = re.sub(r"^\w+\(name=(.*)\)$", r"\1", dropped[1])
            self._warned_of = self._warned_of | {
                f"The buttons of {quoted(name)} aren't known. Try its XInput mode, or set "
                f"SDL_GAMECONTROLLERCONFIG to a mapping for {dropped[2]}."
            }
        elif ("pyglet", "input") not in pairwise(Path(filename).parts):  # its others need no act
            self._show_warning(message, category, filename, *more, **named)


def _linux_pads() -> Iterable[tuple[str, str]]:
    """Each pad or joystick that the kernel has, and why pyglet would have left it out."""
    try:
        devices = LINUX_DEVICES.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return
    for device in devices.split("\n\n"):
        if found := re.search(r'^N: Name="(.*?)"$.*^B: KEY=([0-9a-f ]+)$', device, re.M | re.S):
            name, digits = found[1], 2 * struct.calcsize("l")
            buttons = int("".join(word.zfill(digits) for word in found[2].split()), 16)
            if not re.search(r"^H: .*\bjs\d", device, re.M):
                continue  # some keyboards claim every button
            if buttons >> _BTN_GAMEPAD & 1:
                yield name, f"{quoted(name)} can't be read. Check your access to /dev/input."
            elif buttons >> _BTN_JOYSTICK & 1:
                yield name, f"{quoted(name)} is a joystick to Linux. Try its XInput mode."
