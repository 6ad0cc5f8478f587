"""The keyboard's layout, as its differences from a US keyboard."""

import ctypes
import sys
from collections.abc import Mapping
from functools import cache
from string import ascii_lowercase
from typing import Any, NamedTuple

from pyglet.window import key

# The US keyboard, by the scan code at which each row begins. A symbol is its character's code.
_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./"}
_US = {first + n: ord(each) for first, row in _ROWS.items() for n, each in enumerate(row)}
_LETTERS = frozenset(map(ord, ascii_lowercase))
_X11_OFFSET = 8  # from a scan code to X11's key code
_XKB_CORE_KEYBOARD = 0x100
_SCAN_CODE_TO_VIRTUAL_KEY = 1


class Layout(NamedTuple):
    """A keyboard layout. With no arguments, it is the US one."""

    in_place_of: Mapping[int, int] = {}  # a US key's symbol: the one that is sent from its place
    characters: Mapping[int, str] = {}  # what keys type that pyglet knows only by number

    @property
    def is_latin(self) -> bool:
        return not self.in_place_of or 2 * len(_LETTERS & {*self.in_place_of.values()}) > 26

    def as_latin(self, symbol: int) -> int:
        """Under another alphabet, the US letter that is printed on the same key."""
        if self.is_latin:
            return symbol
        return next((us for us, sent in self.in_place_of.items() if sent == symbol), symbol)


def layout_of(window: object) -> Layout:
    """The layout as it is now. Off screen and on macOS it is taken for the US one."""
    if display := getattr(window, "_x_display", None):
        return _x11_layout(display)
    if sys.platform == "win32":
        # Windows itself sends Latin letters under other alphabets, as capitals.
        virtual_key = ctypes.windll.user32.MapVirtualKeyW
        sent = {us: virtual_key(code, _SCAN_CODE_TO_VIRTUAL_KEY) for code, us in _US.items()}
        return Layout({us: ord(chr(n).lower()) for us, n in sent.items() if 65 <= n <= 90})
    return Layout()


def _x11_layout(display: object) -> Layout:
    xlib, state = _xlib(), (ctypes.c_ubyte * 32)()
    xlib.XkbGetState(display, _XKB_CORE_KEYBOARD, state)
    group = state[0]  # which of the user's layouts is on
    in_place_of, characters = {}, {}
    for scan_code, us in _US.items():
        code = scan_code + _X11_OFFSET
        # A key that is the same in every layout has only the first.
        symbol = xlib.XkbKeycodeToKeysym(display, code, group, 0)
        symbol = symbol or xlib.XkbKeycodeToKeysym(display, code, 0, 0)
        named = not key.symbol_string(symbol).isdecimal()
        in_place_of[us] = symbol if named else key.user_key(code)
        if 0xA0 < symbol <= 0xFF:  # Latin-1 keys are their own symbols
            characters[key.user_key(code)] = chr(symbol)
    return Layout(in_place_of, characters)


@cache
def _xlib() -> Any:
    """pyglet's Xlib doesn't have the calls that know of more than one layout."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XkbKeycodeToKeysym.restype = ctypes.c_ulong
    return xlib
