"""The arcade window, and reading back what is drawn in it.

On a scaled screen the game draws in real pixels, so that nothing is stretched.
"""

import sys
from collections.abc import Callable
from math import inf

import arcade
import pyglet
from PIL import Image

from slopegame.app.file_drops import DropWindow
from slopegame.app.garbage import full_collections_deferred
from slopegame.app.render.art.textures import picture
from slopegame.app.render.atlas import Atlas
from slopegame.app.system import system_errors

SIZE = (1280, 720)


def new_window(visible: bool = True) -> arcade.Window:
    """Open the game's window. A hidden one serves for drawing off screen."""
    with system_errors():
        use_real_pixels()
        size = fitted_to_screen(SIZE) if visible else SIZE
        # Antialiasing would show the seams between tiles, and triples the cost of a frame.
        window = DropWindow(
            *size, "slopegame", resizable=True, antialiasing=False, visible=visible, vsync=visible
        )
    window.ctx._atlas = Atlas(window.ctx)  # `default_atlas` has no setter
    if visible:
        window.set_icon(_icon())
    return window


def run(window: arcade.Window, view: arcade.View | None = None) -> None:
    """Run the window until it is closed."""
    with full_collections_deferred():
        window.run(view)


def _icon() -> pyglet.image.ImageData:
    slope = picture("tiles/grassHill_right").resize((64, 64))
    return pyglet.image.ImageData(*slope.size, "RGBA", slope.tobytes(), pitch=-4 * slope.width)


_USUAL_DPI = 96
_MAX_SHARE = (
    0.9  # of the screen, for a window that is enlarged; a title bar and a panel need the rest
)


def use_real_pixels() -> None:
    """Turn off pyglet's scaling, before a window is made. macOS keeps its own, in points."""
    if sys.platform != "darwin":
        pyglet.options.dpi_scaling = "real"
    if sys.platform not in ("win32", "cygwin", "darwin") and not pyglet.options.headless:
        from pyglet.display.xlib import XlibScreen

        XlibScreen.get_dpi = _xft_dpi  # type: ignore[assignment]


def fitted_to_screen(size: tuple[int, int]) -> tuple[int, int]:
    """A window's size, enlarged by the screen's scale as far as there is room."""
    screen = pyglet.display.get_display().get_default_screen()
    wanted = screen.get_scale() if pyglet.options.dpi_scaling == "real" else 1
    scale = max(
        min(wanted, _MAX_SHARE * screen.width / size[0], _MAX_SHARE * screen.height / size[1]), 1
    )
    return min(round(size[0] * scale), screen.width), min(round(size[1] * scale), screen.height)


def _xft_dpi(screen: "pyglet.display.xlib.XlibScreen") -> int:
    """The screen's DPI. pyglet's own reading needs a whole number, and desktops write `96.0`."""
    from pyglet.libs.x11.xlib import XGetDefault

    connection = screen.display._display  # type: ignore[attr-defined]
    try:
        dpi = float(XGetDefault(connection, b"Xft", b"dpi"))
    except (TypeError, ValueError):  # it is not set, or is no number
        return _USUAL_DPI
    return round(dpi) if 1 <= dpi < inf else _USUAL_DPI


def read_back(window: arcade.Window, draw: Callable[[], object]) -> Image.Image:
    """What `draw` draws, as an image of the window's size.

    A hidden window's own pixels are undefined, so the drawing goes to a framebuffer.
    """
    window.ctx.gc()  # frees the last buffer: only a window that is shown does this by itself
    buffer = window.ctx.framebuffer(color_attachments=[window.ctx.texture(window.size)])
    with buffer.activate():
        buffer.clear()
        draw()
    image = Image.frombytes("RGB", window.size, buffer.read(components=3))
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
