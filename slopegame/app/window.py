"""The arcade window."""

import arcade
import pyglet

from slopegame.app.art.kenney import picture
from slopegame.app.system import system_errors

SIZE = (1280, 720)


def new_window(visible: bool = True) -> arcade.Window:
    with system_errors():
        size = SIZE
        if visible:  # a small screen gets a smaller window
            screen = arcade.get_display_size()
            size = min(SIZE[0], screen[0]), min(SIZE[1], screen[1])
        # Antialiasing would show the seams between tiles, and triples the cost of a frame.
        window = arcade.Window(
            *size, "slopegame", resizable=True, antialiasing=False, visible=visible, vsync=visible
        )
    if visible:
        window.set_icon(_icon())
    return window


def _icon() -> pyglet.image.ImageData:
    slope = picture("tiles/grassHill_right").resize((64, 64))
    return pyglet.image.ImageData(*slope.size, "RGBA", slope.tobytes(), pitch=-4 * slope.width)
