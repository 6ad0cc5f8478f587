"""Starting the graphics, with a clear error if that fails. This module doesn't need arcade."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from slopegame.bundled import RESOURCES
from slopegame.errors import SystemLibraryError

_USES_X11 = sys.platform not in ("win32", "cygwin", "darwin")
_NO_WINDOW = "Without one, use `slopegame run`, which can also save a --screenshot"


def has_display() -> bool:
    """Whether there is a screen to open a window on."""
    return not _USES_X11 or bool(os.environ.get("DISPLAY"))


def load_graphics(off_screen: bool) -> None:
    """Import arcade, which reads whether it is off screen once, as it is imported."""
    if not off_screen and not has_display():
        raise SystemLibraryError(f"there is no display to open a window on. {_NO_WINDOW}")
    if off_screen and _USES_X11:
        os.environ["ARCADE_HEADLESS"] = "1"  # EGL; elsewhere a hidden window serves
    else:
        os.environ.pop("ARCADE_HEADLESS", None)
    with system_errors():
        import pyglet

        # The game has its own stream, and pyglet's would wait for the sound server on import.
        pyglet.options.audio = ("silent",)
        import arcade

        arcade.resources.load_kenney_fonts()
        arcade.resources.load_liberation_fonts()


@contextmanager
def system_errors() -> Iterator[None]:
    """Turn a failure of the graphics into a clear error. It may come as any exception."""
    try:
        yield
    except Exception as error:
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        if type(error).__name__ == "NoSuchDisplayException":
            message = f"the display can't be opened ({cause}). {_NO_WINDOW}"
        elif isinstance(error, ModuleNotFoundError):
            message = f"a Python package is missing ({cause}). Install slopegame again with pip"
        else:
            message = f"graphics can't start ({cause}). {_remedy()}"
        raise SystemLibraryError(message) from error


def _remedy() -> str:
    if not _USES_X11:
        return "Drawing needs a driver with OpenGL 3.3"
    packages = " ".join((RESOURCES / "debian-packages.txt").read_text(encoding="utf-8").split())
    return f"On Debian or Ubuntu, install the libraries with: sudo apt-get install {packages}"
