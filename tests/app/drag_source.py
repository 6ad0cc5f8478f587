"""Drops something on a window by XDND, as a file manager does, and waits to hear that it is over.

Arguments: the window, the text that is dropped, and the types that it is offered as.
"""

import sys
from ctypes import POINTER, byref, c_ubyte, cast

from pyglet.libs.x11 import xlib

_XA_ATOM, _VERSION = 4, 5


def drop(target, text, types):
    display = xlib.XOpenDisplay(None)
    source = xlib.XCreateSimpleWindow(
        display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0
    )

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    def put(window, name, kind, bits, values):
        data = cast(values, POINTER(c_ubyte))
        xlib.XChangeProperty(display, window, name, kind, bits, 0, data, len(values))

    def send(name, *values):
        event = xlib.XEvent()
        message = event.xclient
        message.type, message.format = xlib.ClientMessage, 32
        message.window, message.message_type = target, atom(name)
        message.data.l[: 1 + len(values)] = source, *values
        xlib.XSendEvent(display, target, False, 0, byref(event))

    atoms = list(map(atom, types))
    xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
    put(source, atom("XdndTypeList"), _XA_ATOM, 32, (xlib.Atom * len(atoms))(*atoms))
    send("XdndEnter", _VERSION << 24 | (len(atoms) > 3), *atoms[:3])
    send("XdndPosition", 0, 300 << 16 | 300, 0, atom("XdndActionCopy"))
    send("XdndDrop", 0, 0)
    while True:
        xlib.XNextEvent(display, byref(event := xlib.XEvent()))
        if event.type == xlib.SelectionRequest:
            asked, answer = event.xselectionrequest, xlib.XEvent()
            data = f"{text}\r\n".encode()
            put(asked.requestor, asked.property, asked.target, 8, (c_ubyte * len(data))(*data))
            answer.xselection.type = xlib.SelectionNotify
            for field in ("requestor", "selection", "target", "property"):
                setattr(answer.xselection, field, getattr(asked, field))
            xlib.XSendEvent(display, asked.requestor, False, 0, byref(answer))
        elif event.xclient.message_type == atom("XdndFinished"):
            return bool(event.xclient.data.l[1])


if __name__ == "__main__":
    print("taken" if drop(int(sys.argv[1]), sys.argv[2], sys.argv[3:]) else "refused")
