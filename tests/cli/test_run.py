import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from slopegame.loaders.load import listed_levels

WALL = "......#...\n.P.../#..G\n##########\n"


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "wall.txt").write_text(WALL)
    (tmp_path / "empty.txt").write_text("")
    (tmp_path / "binary.txt").write_bytes(bytes(range(256)))


def refusing(*modules):
    return f"import sys; sys.modules.update(dict.fromkeys({modules!r}))"


def test_with_a_dash_standard_output_holds_the_trace_alone(slopegame):
    done = slopegame("run", "wall.txt", "--keys", "right:2", "--velocity=-5,0", "--trace", "-")
    assert done.returncode == 0
    first, second = map(json.loads, done.stdout.splitlines())
    assert first == {
        "tick": 1, "x": 44, "y": 32.0, "vx": -4.5, "vy": 0.0,
        "grounded": True, "angle": 0.0, "events": [],
    }  # fmt: skip
    assert second["tick"] == 2


def test_a_run_ends_at_the_goal(slopegame, tmp_path):
    options = "--keys", "right:500", "--start", "240,32", "--set", "run_speed=8"
    done = slopegame("run", "wall.txt", *options, "--trace", "t", "--expect", "goal")
    last = json.loads((tmp_path / "t").read_text().splitlines()[-1])
    assert (done.returncode, last["tick"], last["events"]) == (0, 9, ["goal"])


def test_a_goal_that_is_expected_and_missed_exits_1(slopegame):
    done = slopegame("run", "wall.txt", "--keys", "right:500", "--expect", "goal")
    assert (done.returncode, done.stderr) == (1, "the goal was not reached by tick 500\n")


def test_debug_catches_classic_in_a_wall_and_passes_modern(slopegame):
    command = "run", "wall.txt", "--keys", "right:60", "--debug", "--controller"
    assert slopegame(*command, "modern").returncode == 0
    done = slopegame(*command, "classic")
    assert done.returncode == 1
    assert done.stderr.startswith("tick 34: overlap at 192.0,")
    assert "classic says the body fits at 184,56.00; pymunk says it is inside" in done.stderr


def test_a_plain_run_and_the_python_interface_load_no_graphics_or_physics(slopegame):
    before = refusing("arcade", "pyglet", "pymunk", "PIL")
    assert slopegame("run", "meadow", "--keys", "right:9", before=before).returncode == 0


def test_guesses_and_what_a_controller_lacks_are_reported(slopegame, tmp_path):
    (tmp_path / "m.txt").write_text("..-\n###")
    done = slopegame("run", "m.txt", "--keys", "none:1", "--controller", "classic")
    assert done.stderr.splitlines() == [
        "m.txt: the map has no start, so guessed 16,32. Choose with --start X,Y",
        "m.txt: classic falls through one-way ground",
    ]


def test_levels_are_listed_name_first(slopegame):
    lines = slopegame("levels").stdout.splitlines()
    assert [line.split()[0] for line in lines] == listed_levels()


def test_with_no_display_the_game_says_so_and_plays_a_recording(slopegame):
    done = slopegame()
    assert done.returncode == 0
    assert "no display" in done.stderr
    assert "reached the goal" in done.stdout


def test_a_screenshot_needs_no_display_and_shows_the_overlay_with_debug(slopegame, tmp_path):
    for name, *debug in (("plain.png",), ("debug.png", "--debug")):
        done = slopegame("run", "meadow", "--keys", "right:60", "--screenshot", name, *debug)
        assert (done.returncode, done.stderr) == (0, "")
    plain, debug = (Image.open(tmp_path / name) for name in ("plain.png", "debug.png"))
    assert plain.size == (1280, 720)
    outline = (90, 255, 130)
    assert outline in set(debug.getdata()) - set(plain.getdata())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("missing.txt", "missing.txt: no such file or level"),
        ("empty.txt", "empty.txt: the map is empty"),
        ("binary.txt", "binary.txt: this is a binary file"),
        (".", "it is a folder"),
        ("wall.txt --keys fly:3", "unknown key 'fly'"),
        ("wall.txt --keys @missing", "missing: can't be read"),
        ("wall.txt --controller best", "unknown controller 'best'"),
        ("wall.txt --set luck=3", "unknown setting 'luck'"),
        ("wall.txt --set gravity", "NAME=VALUE"),
        ("wall.txt --set gravity=nan", "gravity must be a number"),
        ("wall.txt --set max_angle=90", "max_angle must be a number from 1 to 89"),
        ("wall.txt --velocity 1e9,0", "velocity must be a number"),
        ("wall.txt --start 5", "--start needs two numbers"),
        ("wall.txt --start 50,10", "the start at 50,10 is inside the ground"),
        ("wall.txt --trace no/t", "its folder doesn't exist"),
        ("wall.txt --trace ./wall.txt", "this command also uses that file"),
        ("wall.txt --screenshot wall.txt", "this command also uses that file"),
        ("wall.txt --trace /dev/full", "/dev/full: No space left"),
        ("wall.txt --screenshot a.jpg", "must end in .png"),
        ("wall.txt --start 5,32", "inside the wall at the map's side"),
        ("wall.txt --expect luck", "--expect"),
        ("wall.txt --colour", "--colour"),
    ],
)
def test_bad_input_exits_2_with_one_plain_message(slopegame, tmp_path, arguments, cause):
    done = slopegame("run", "--keys", "right:1", *arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert (tmp_path / "wall.txt").read_text() == WALL


@pytest.mark.parametrize("library", ["GL", "EGL", "fontconfig"])
def test_a_missing_system_library_exits_2_with_the_line_that_installs_it(slopegame, library):
    hide = f"""
import ctypes, re
load = ctypes.CDLL.__init__
def refuse(self, name, *rest, **named):
    if re.search(r"(lib|^){library}\\b", str(name)):
        raise OSError(f"{{name}}: cannot open shared object file: No such file or directory")
    load(self, name, *rest, **named)
ctypes.CDLL.__init__ = refuse
"""
    done = slopegame("run", "meadow", "--keys", "none:1", "--screenshot", "a.png", before=hide)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "sudo apt-get install libegl1" in done.stderr


def test_play_with_no_display_exits_2(slopegame):
    done = slopegame("play", "meadow")
    assert done.returncode == 2
    assert "no display" in done.stderr


def test_a_fault_of_our_own_exits_70(slopegame):
    done = slopegame("levels", before="import slopegame.loaders.load as m; m.MAPS = None")
    assert done.returncode == 70


@pytest.mark.parametrize("interrupt", [True, False])
def test_ctrl_c_and_a_closed_pipe_are_quiet(tmp_path, interrupt):
    script = Path(sys.executable).with_name("slopegame")
    command = [script, "run", "wall.txt", "--keys", "none:999999999", "--trace", "-"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        if interrupt:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        else:
            process.stdout.close()
        assert process.stderr.read() == b""
        assert process.wait(60) == (130 if interrupt else 141)
