"""The game in a real window under Xvfb, with keys sent by xdotool."""

import pytest

from slopegame import load_map
from slopegame.app.ui.style import GOLD, SLATE
from slopegame.campaign.library import Library
from slopegame.campaign.progress import Progress
from tests.app.desktop import Desktop, wait_until
from tests.campaigns import make_campaign
from tests.packs import FLAT, make_zip

OUTLINE = (90, 255, 130)  # the overlay's colour for solid ground
GRASS = (128, 190, 31)
HILL = r"""
...../\.............
.P../##\..........G.
####################
"""


@pytest.fixture
def desktop(tmp_path, bare_environment):
    (tmp_path / "hill.txt").write_text(HILL)
    with Desktop(tmp_path, bare_environment) as desktop:
        desktop.start()
        yield desktop


def menu_shows(desktop):
    return desktop.pixels_of(GOLD) > 6000  # the item that has the focus


def test_the_hero_runs_over_a_hill_and_f3_shows_the_overlay(desktop):
    desktop.play("play", "hill.txt", "--trace", "trace")
    wait_until(desktop.trace, "the first tick")
    desktop.xdotool("keydown", "Right")
    wait_until(lambda: desktop.trace()[-1]["x"] > 270, "the far side of the hill")
    desktop.xdotool("keyup", "Right")
    trace = desktop.trace()
    assert max(state["y"] for state in trace) > 93
    assert all(state["grounded"] for state in trace)

    assert desktop.pixels_of(GRASS) > 1000
    assert desktop.pixels_of(OUTLINE) == 0
    desktop.xdotool("key", "F3")
    wait_until(lambda: desktop.pixels_of(OUTLINE) > 1000, "the overlay")
    desktop.xdotool("key", "F3")
    wait_until(lambda: desktop.pixels_of(OUTLINE) == 0, "the overlay to go")

    desktop.xdotool("key", "r", "key", "--delay", 0, "space")
    jump = wait_until(lambda: [s for s in desktop.trace() if "jump" in s["events"]], "a jump")
    assert [state["x"] for state in jump] == [48]

    desktop.xdotool("key", "Escape", "key", "q")
    assert desktop.game.wait(60) == 0
    assert desktop.game.stderr.read() == ""


def test_the_game_alone_starts_and_can_be_resized_and_made_full_screen(desktop):
    desktop.play()

    def ground_reaches(x, y):
        red, _, blue = desktop.screenshot().getpixel((x, y))
        return red > blue + 50

    wait_until(lambda: menu_shows(desktop), "the title")
    desktop.xdotool("key", "Down", "Return", "Prior", "Return")  # the extras are plain grass
    wait_until(lambda: desktop.pixels_of(SLATE) < 20_000, "the first extra")
    desktop.xdotool("key", "F11")
    wait_until(lambda: ground_reaches(1399, 899) and ground_reaches(0, 899), "full screen")
    desktop.xdotool("key", "F11")
    wait_until(lambda: not ground_reaches(1399, 899), "the window again")
    wide = wait_until(lambda: desktop.pixels_of(GRASS), "the level again")
    desktop.xdotool("getactivewindow", "windowsize", 420, 640)
    wait_until(lambda: 100 < desktop.pixels_of(GRASS) < wide / 3, "a narrow window")
    assert desktop.game.poll() is None


def test_a_recording_of_real_keys_verifies_and_can_be_watched(desktop, slopegame):
    desktop.play("play", "hill.txt", "--trace", "trace", "--record", "a.replay")
    desktop.xdotool("key", "space", "keydown", "d")
    wait_until((desktop.folder / "a.replay").exists, "the goal")
    desktop.xdotool("keyup", "d", "key", "r", "key", "Escape", "key", "q")
    assert desktop.game.wait(60) == 0
    assert slopegame("replay", "a.replay", "--expect", "goal").returncode == 0

    desktop.play("replay", "a.replay", "--watch")
    wait_until(lambda: desktop.pixels_of(GRASS) > 1000, "the replay")
    desktop.xdotool("key", "Escape")
    assert desktop.game.wait(60) == 0


def test_from_the_title_through_a_level_to_its_results_and_the_progress_is_kept(desktop, tmp_path):
    """The campaign is a small one, which keys that are sent in real time can't fail to win."""
    maps = make_campaign(tmp_path / "maps")
    before = (
        f"import pathlib, slopegame.bundled; slopegame.bundled.MAPS = pathlib.Path({str(maps)!r})"
    )

    desktop.play("--trace", "trace", before=before)
    wait_until(lambda: menu_shows(desktop), "the title")
    assert desktop.trace() == []
    desktop.xdotool("key", "Return", "Up")
    first = wait_until(desktop.trace, "the first level")[0]
    assert first["x"] == load_map(maps / "one.txt").start[0]
    wait_until(lambda: not menu_shows(desktop), "the title to go")
    desktop.xdotool("keydown", "Right")
    wait_until(lambda: menu_shows(desktop), "the results")
    desktop.xdotool("keyup", "Right")
    goal = desktop.trace()[-1]
    assert "goal" in goal["events"]
    desktop.game.kill()
    desktop.game.wait(60)
    (tmp_path / "trace").unlink()

    assert Progress(pytest.fail).best("one").ticks == goal["tick"]
    desktop.play("--trace", "trace", before=before)
    wait_until(lambda: menu_shows(desktop), "the title again")
    desktop.xdotool("key", "Return", "Up")
    second = wait_until(desktop.trace, "the second level")[0]
    assert second["x"] == load_map(maps / "two.txt").start[0] != first["x"]

    wait_until(lambda: not menu_shows(desktop), "the title to go")
    desktop.xdotool("windowminimize", "--sync", desktop.window)
    desktop.xdotool("windowactivate", "--sync", desktop.window)
    wait_until(lambda: menu_shows(desktop), "the pause that losing the focus brings")
    desktop.xdotool("mousemove", "--window", desktop.window, 640, 589, "click", 1)  # Quit
    assert desktop.game.wait(60) == 0
    assert desktop.game.stderr.read() == ""


def test_a_pack_that_is_dragged_onto_the_window_is_opened_and_finished(desktop, tmp_path):
    desktop.play("play", "hill.txt")
    pack = make_zip(tmp_path / "Côte #1.zip", {"a.txt": FLAT})
    assert desktop.drop("some words", "text/plain") == "refused"
    assert desktop.drop(pack.as_uri(), "a", "b", "c", "text/uri-list") == "taken"
    assert desktop.drop(pack.as_uri(), "text/uri-list") == "taken"
    desktop.xdotool("key", "Return", "keydown", "Right")
    (known,) = Library(pytest.fail).packs()
    wait_until(lambda: "a" in Library(pytest.fail).progress(known.key), "the goal")
    desktop.xdotool("keyup", "Right")
    desktop.game.kill()
    assert desktop.game.stderr.read() == ""
