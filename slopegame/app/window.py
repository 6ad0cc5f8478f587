"""The arcade window."""

import arcade
import pyglet

from slopegame.app.art.kenney import picture
from slopegame.app.atlas import Atlas
from slopegame.app.display import fitted_to_screen, use_real_pixels
from slopegame.app.system import system_errors

SIZE = (1280, 720)


def new_window(visible: bool = True) -> arcade.Window:
    with system_errors():
        use_real_pixels()
        size = fitted_to_screen(SIZE) if visible else SIZE
        # Antialiasing would show the seams between tiles, and triples the cost of a frame.
        window = arcade.Window(
            *size, "slopegame", resizable=True, antialiasing=False, visible=visible, vsync=visible
        )
    window.ctx._atlas = Atlas(window.ctx)  # `default_atlas` has no setter
    if visible:
        window.set_icon(_icon())
    return window


def _icon() -> pyglet.image.ImageData:
    slope = picture("tiles/grassHill_right").resize((64, 64))
    return pyglet.image.ImageData(*slope.size, "RGBA", slope.tobytes(), pitch=-4 * slope.width)
