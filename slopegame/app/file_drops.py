"""A window that files can be dropped on.

pyglet 2.1 does most of X11's protocol, XDND. It crashes on a drag that offers three types or fewer
and on a drop that is no file, and never tells the source that a drop is over. This mends those.
"""

from ctypes import byref
from typing import Any

import arcade

_HAS_TYPE_LIST = 1  # a flag of XdndEnter: the types are too many for the message itself


class DropWindow(arcade.Window):
    """arcade's window, whose views get `on_file_drop`."""

    # pyglet's, on X11.
    _x_display: Any
    _xdnd_atoms: dict[str, int]
    _xdnd_source: int | None = None
    _xdnd_format: int | None = None

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self._finish_drop(accepted=True)

    def _create(self) -> None:
        self._file_drops = True  # arcade has no way to pass this option on to pyglet
        super()._create()

    def _event_drag_enter(self, event: Any) -> None:
        source, flags, *types = event.xclient.data.l
        if flags & _HAS_TYPE_LIST:
            super()._event_drag_enter(event)
            return
        files = self._xdnd_atoms["text/uri-list"]
        self._xdnd_source, self._xdnd_version = source, flags >> 24
        self._xdnd_format = files if files in types else None

    def _event_drag_drop(self, event: Any) -> None:
        if self._xdnd_format:
            super()._event_drag_drop(event)
        else:
            self._finish_drop(accepted=False)

    def _finish_drop(self, accepted: bool) -> None:
        if not self._xdnd_source:
            return
        from pyglet.libs.x11 import xlib

        event, atoms = xlib.XEvent(), self._xdnd_atoms
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = self._xdnd_source, atoms["XdndFinished"]
        message.data.l[:3] = self._window, accepted, accepted * atoms["XdndActionCopy"]
        xlib.XSendEvent(self._x_display, self._xdnd_source, False, xlib.NoEventMask, byref(event))
        xlib.XFlush(self._x_display)
