"""Keyboards that aren't the US one, in a real window. Keys are pressed by their places."""

import json
import subprocess

import pytest

from slopegame.campaign.settings import settings_path
from tests.app.desktop import Desktop, wait_until

# X11's key codes, named for what a US keyboard has there.
Q, W, BRACKET, A, D, M = 24, 25, 34, 38, 40, 58
CYRILLIC_EF = str(A << 32)  # as the first release saved the key in A's place
# It writes down the names that the options show, whenever a key comes up.
SPY = """
import json, pathlib
from slopegame.app.system import load_graphics
load_graphics(off_screen=False)
from slopegame.app.ui.screens.controls import Controls
from slopegame.app.views.base import BaseView
release = BaseView.on_key_release
def spy(view, *key):
    release(view, *key)
    pathlib.Path("new").write_text(json.dumps([i.label for i in Controls(view.context).items()]))
    pathlib.Path("new").replace("labels")
BaseView.on_key_release = spy
"""


@pytest.fixture
def desktop(tmp_path, bare_environment):
    (tmp_path / "room.txt").write_text("#.........#\n#.........#\n#....P....#\n###########")
    with Desktop(tmp_path, bare_environment) as desktop:
        desktop.start()
        yield desktop


def set_layout(desktop, *layout):
    desktop.xdotool("key", "Shift_L")  # the server gives xdotool's keyboard a layout on first use
    subprocess.run(["setxkbmap", *layout], env=desktop.environment, check=True)


def play(desktop, keys=None):
    if keys:
        settings_path().parent.mkdir(parents=True)
        settings_path().write_text(json.dumps({"version": 1, "keys": keys}))
    desktop.play("play", "room.txt", "--trace", "trace", before=SPY)
    desktop.xdotool("windowsize", desktop.window, 320, 180)  # which is quicker to draw
    wait_until(desktop.trace, "the first tick")


def hold(desktop, code, field, sign):
    """Until the hero moves that way, and then until it has stopped."""
    seen = len(desktop.trace())
    desktop.xdotool("keydown", code)
    wait_until(lambda: any(s[field] * sign > 0 for s in desktop.trace()[seen:]), f"key {code}")
    desktop.xdotool("keyup", code)
    wait_until(lambda: all(s["vx"] == s["vy"] == 0 for s in desktop.trace()[-3:]), "a stop")


def second_keys(desktop):
    """Of left, right, climb and slide."""
    return "".join(json.loads((desktop.folder / "labels").read_text())[1:12:3])


def test_wasd_stay_in_place_and_are_named_as_the_layout_changes(desktop):
    set_layout(desktop, "fr")
    play(desktop)
    for layout, names in (("fr", "QDZS"), ("il", "ADWS"), ("ru", "ADWS")):
        set_layout(desktop, layout)
        hold(desktop, A, "vx", -1)
        hold(desktop, D, "vx", 1)
        assert second_keys(desktop) == names

    desktop.xdotool("key", M)
    wait_until(settings_path().exists, "the sound to be muted")
    set_layout(desktop, "us,ru", "-option", "grp:caps_toggle")
    desktop.xdotool("key", 66)  # Caps Lock, to the second layout
    hold(desktop, A, "vx", -1)
    desktop.xdotool("key", "Escape", "key", Q)
    assert desktop.game.wait(60) == 0
    assert desktop.game.stderr.read() == ""


def test_the_keys_of_a_released_settings_file_keep_their_meaning(desktop):
    set_layout(desktop, "fr")
    play(
        desktop, {"jump": ["Z", CYRILLIC_EF], "left": ["LEFT", "A"], "right": ["D", str(34 << 32)]}
    )
    hold(desktop, W, "vy", 1)  # Z
    hold(desktop, Q, "vx", -1)  # A
    assert second_keys(desktop).endswith("WS")  # Z is taken, so climbing keeps its letter
    set_layout(desktop, "de")
    hold(desktop, BRACKET, "vx", 1)
    assert second_keys(desktop) == "AÜWS"
    set_layout(desktop, "ru")
    hold(desktop, A, "vy", 1)
    assert sum("jump" in state["events"] for state in desktop.trace()) == 2
    desktop.xdotool("key", "Escape", "key", Q)
    assert desktop.game.wait(60) == 0
    assert desktop.game.stderr.read() == ""
