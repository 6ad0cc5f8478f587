"""A level is made, beaten and handed to a friend, with a real mouse and real keys under Xvfb."""

from zipfile import ZipFile

import pytest

from slopegame.app.editor.marks import FLIGHT
from slopegame.app.ui.style import GOLD
from slopegame.campaign.export import export_folder
from slopegame.campaign.library import own_folder
from slopegame.replay.playback import Playback
from tests.app.desktop import Desktop, wait_until
from tests.maker import Maker

# It all fits the window, and each run is short.
FIELD = "\n".join([*["." * 36] * 9, ".P" + "." * 32 + "G.", "#" * 36, ""])
SIZE = 640, 360  # a quarter of the usual pixels, since they are drawn in software
SMALL_WINDOW = f"import slopegame.app.window; slopegame.app.window.SIZE = {SIZE}"


@pytest.fixture
def desktop(tmp_path, bare_environment):
    with Desktop(tmp_path, bare_environment) as desktop:
        desktop.start(size="700x440")
        yield desktop


def test_a_hill_a_ramp_and_a_loop_are_drawn_played_exported_and_finished_from_the_zip(
    desktop, window, tmp_path
):
    path = own_folder() / "level.txt"
    path.parent.mkdir(parents=True)
    path.write_text(FIELD)
    layout = Maker(window, path)  # the same editor off screen, which tells where things are
    layout.view.on_resize(*SIZE)
    layout.view.run("home")

    def move(target):
        """An absolute move would overtake a click that the window manager is still holding."""
        (x0, y0), layout.mouse = layout.mouse, layout.place_of(target)
        desktop.xdotool("mousemove_relative", "--", layout.mouse[0] - x0, y0 - layout.mouse[1])

    def drag(first, last):
        move(first)
        desktop.xdotool("mousedown", 1)
        move(last)
        desktop.xdotool("mouseup", 1)

    def click(*targets):
        for target in targets:
            move(target)
            desktop.xdotool("click", 1)

    def menu_shows():
        return desktop.pixels_of(GOLD) > 1500

    desktop.play("edit", str(path), before=SMALL_WINDOW)
    wait_until(lambda: desktop.pixels_of(GOLD) > 750, "the editor")
    desktop.xdotool("mousemove", "--window", desktop.window, 0, SIZE[1])
    click("Booster, to the right", (21.5, 1.5), "Hill", (3, 1), (7, 3), (11, 1))
    desktop.xdotool("key", "Return")
    drag((7, 3), (7, 2.5))
    click("Ramp")
    drag((12, 1), (16, 2))
    click("Loop", (26, 1))
    wait_until(lambda: desktop.pixels_of(FLIGHT), "the probe's flight off the ramp")
    desktop.xdotool("key", "ctrl+s")
    wait_until(lambda: "@loop" in path.read_text(), "the save")
    assert path.read_text().splitlines()[-4:] == [
        ".P..........////.....>............G.",
        "#" * 36,
        "@curve 3,1 7,2.5 11,1",
        "@loop 26,1",
    ]

    desktop.xdotool("key", "Return", "keydown", "Right")
    wait_until(path.with_suffix(".replay").exists, "the goal")
    desktop.xdotool("keyup", "Right")
    run = Playback(path.with_suffix(".replay")).session
    assert max(abs(run.step(None).angle) for _ in range(run.history.length)) > 170  # the loop's top
    wait_until(menu_shows, "the medal times")
    desktop.xdotool("key", "Escape", "key", "ctrl+e")
    (archive,) = wait_until(lambda: list(export_folder().glob("*.zip")), "the zip")
    assert {"level.txt", "level.replay"} < {*ZipFile(archive).namelist()}

    click("Paint", (30.5, 6.5))
    desktop.xdotool("key", "alt+F4")
    wait_until(menu_shows, "the question")
    desktop.xdotool("key", "Right", "Return")  # Don't save
    assert desktop.game.wait(60) == 0
    assert desktop.game.stderr.read() == ""

    friend = tmp_path / "friend"
    desktop.environment |= {"XDG_DATA_HOME": str(friend), "XDG_CONFIG_HOME": str(friend)}
    desktop.play("play", str(archive), "--trace", "trace", before=SMALL_WINDOW)
    desktop.xdotool("key", "Return", "keydown", "Right")
    wait_until(lambda: any("goal" in each["events"] for each in desktop.trace()), "the goal again")
    wait_until(lambda: any("ticks" in f.read_text() for f in friend.rglob("*.json")), "a best time")
