"""Screens that are scaled. The game draws in their real pixels, so that nothing is stretched."""

import sys
from math import inf

import pyglet

_USUAL_DPI = 96
_MOST = 0.9  # of the screen, for a window that is enlarged; a title bar and a panel need the rest


def use_real_pixels() -> None:
    """Call before a window is made. macOS measures windows and screens in points, and scales."""
    if sys.platform != "darwin":
        pyglet.options.dpi_scaling = "real"
    if sys.platform not in ("win32", "cygwin", "darwin") and not pyglet.options.headless:
        from pyglet.display.xlib import XlibScreen

        XlibScreen.get_dpi = _xft_dpi  # type: ignore[assignment]


def fitted_to_screen(size: tuple[int, int]) -> tuple[int, int]:
    """A window's size, enlarged by the screen's scale as far as there is room."""
    screen = pyglet.display.get_display().get_default_screen()
    wanted = screen.get_scale() if pyglet.options.dpi_scaling == "real" else 1
    scale = max(min(wanted, _MOST * screen.width / size[0], _MOST * screen.height / size[1]), 1)
    return min(round(size[0] * scale), screen.width), min(round(size[1] * scale), screen.height)


def _xft_dpi(screen: "pyglet.display.xlib.XlibScreen") -> int:
    """pyglet's own fails on all but a whole number, and desktops write `96.0`."""
    from pyglet.libs.x11.xlib import XGetDefault

    connection = screen.display._display  # type: ignore[attr-defined]
    try:
        dpi = float(XGetDefault(connection, b"Xft", b"dpi"))
    except (TypeError, ValueError):  # it is not set, or is no number
        return _USUAL_DPI
    return round(dpi) if 1 <= dpi < inf else _USUAL_DPI
