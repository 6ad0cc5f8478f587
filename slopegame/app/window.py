"""The arcade window."""

import arcade

from slopegame.app.system import system_errors

SIZE = (1280, 720)


def new_window(visible: bool = True) -> arcade.Window:
    with system_errors():
        size = SIZE
        if visible:  # a small screen gets a smaller window
            screen = arcade.get_display_size()
            size = min(SIZE[0], screen[0]), min(SIZE[1], screen[1])
        # Antialiasing would show the seams between tiles, and triples the cost of a frame.
        return arcade.Window(
            *size, "slopegame", resizable=True, antialiasing=False, visible=visible, vsync=visible
        )
