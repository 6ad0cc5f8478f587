"""The real window on other desktops: with no window manager, and on a scaled screen."""

import subprocess
import sys

import pytest

from slopegame.app.ui.style import GOLD
from tests.app.desktop import Desktop, wait_until

OUTLINE = (90, 255, 130)  # the overlay's colour for solid ground


@pytest.fixture
def desktop(tmp_path, bare_environment):
    (tmp_path / "flat.txt").write_text(".P" + "." * 30 + "G.\n" + "#" * 34)
    with Desktop(tmp_path, bare_environment) as desktop:
        yield desktop


def is_paused(desktop):
    return desktop.pixels_of(GOLD) > 6000  # the item that has the focus


def green_lines(desktop):
    """The overlay's outlines, which the pause dims."""
    colours = desktop.screenshot().getcolors(2**24)
    return sum(n for n, (r, g, b) in colours if g > 1.7 * r and g > 1.4 * b and b > r and g > 80)


def set_dpi(desktop, dpi):
    """As `xrdb` does."""
    name = "RESOURCE_MANAGER"
    command = ["xprop", "-root", "-f", name, "8s", "-set", name, f"Xft.dpi:\t{dpi}\n"]
    subprocess.run(command, env=desktop.environment, check=True)


def test_with_no_window_manager_it_plays_until_the_focus_is_lost_and_f3_works_paused(desktop):
    desktop.start(window_manager=False)
    desktop.play("play", "flat.txt", "--trace", "trace")
    wait_until(lambda: len(desktop.trace()) > 20 or is_paused(desktop), "the first ticks")
    assert not is_paused(desktop)
    assert desktop.pixels_of(OUTLINE) == 0

    desktop.xdotool("windowfocus", desktop.xdotool("search", "--maxdepth", 0, "--name", ""))
    wait_until(lambda: is_paused(desktop), "the pause")
    desktop.xdotool("windowfocus", "--sync", desktop.window)
    ticks = len(desktop.trace())
    scenery = green_lines(desktop)  # some plants have the colour of a dimmed outline
    desktop.xdotool("key", "F3")
    wait_until(lambda: green_lines(desktop) > scenery + 1000, "the overlay")
    assert is_paused(desktop)
    assert len(desktop.trace()) == ticks
    desktop.xdotool("key", "Escape")
    wait_until(lambda: desktop.pixels_of(OUTLINE) > 1000, "the overlay in play")


SIZES = """
from slopegame.app.system import load_graphics
load_graphics(off_screen=False)
from slopegame.app.window import new_window
window = new_window()
print(*window.size, *window.get_framebuffer_size())
"""


@pytest.mark.parametrize(
    ("dpi", "size"),
    [
        ("96.0", (1280, 720)),
        ("119.5", (1600, 900)),
        ("192", (1728, 972)),
        ("large", (1280, 720)),
        ("0", (1280, 720)),
    ],
)
def test_a_scaled_screen_gets_a_window_that_fits_and_is_drawn_pixel_for_pixel(desktop, dpi, size):
    desktop.start(window_manager=False, size="1920x1080")
    set_dpi(desktop, dpi)
    command = [sys.executable, "-c", SIZES]
    done = subprocess.run(command, env=desktop.environment, capture_output=True, text=True)
    assert tuple(map(int, done.stdout.split())) == size * 2, done.stderr
