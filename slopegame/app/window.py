"""The arcade window."""

from collections.abc import Callable, Sequence
from pathlib import Path

import arcade

from slopegame.app.play_view import PlayView
from slopegame.app.reloading import Reopen
from slopegame.app.system import system_errors
from slopegame.game.state import State
from slopegame.game.world import World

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


def open_window(
    levels: Sequence[World],
    debug: bool,
    fullscreen: bool,
    on_tick: Callable[[State], object],
    reopen: Reopen | None = None,
    record: Path | None = None,
) -> None:
    """Play the levels in turn, until the window is closed."""
    window = new_window()
    if fullscreen:
        window.set_fullscreen(True)
    view = PlayView(levels, debug, on_tick, reopen, record)
    try:
        window.run(view)
    finally:
        view.end()
