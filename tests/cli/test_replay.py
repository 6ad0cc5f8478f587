import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from slopegame.campaign.levels import Campaign
from tests.pythons import VERSIONS, python_of

HILL = "..../\\....E...\nP../##\\..%%..G\n##############\n"
KEYS = "right:50 right+bomb:2 right+jump:12 right:10 none:30"


@pytest.fixture
def recorded(slopegame, tmp_path):
    for folder in ("maps", "runs"):
        (tmp_path / folder).mkdir()
    (tmp_path / "maps/my hill.txt").write_text(HILL)
    options = "--set", "run_speed=4.5", "--velocity", "1.25,0", "--trace", "first"
    done = slopegame(
        "run", "maps/my hill.txt", "--keys", KEYS, *options, "--record", "runs/a.replay"
    )
    assert done.returncode == 0
    return tmp_path / "runs/a.replay"


def test_a_replay_is_readable_and_gives_the_same_trace(slopegame, recorded, tmp_path):
    lines = recorded.read_text().splitlines()
    assert lines[:2] == ["slopegame replay 1", 'map "../maps/my hill.txt"']
    assert lines[3:9] == [
        "physics 2",
        "controller modern",
        "set run_speed=4.5",
        "start 16,32",
        "velocity 1.25,0",
        f"keys {KEYS}",
    ]
    done = slopegame("replay", recorded, "--debug", "--trace", "-")
    assert (done.returncode, done.stdout) == (0, (tmp_path / "first").read_text())


def test_it_survives_a_move_and_a_windows_checkout(slopegame, recorded, tmp_path):
    for folder in ("maps", "runs"):
        shutil.move(tmp_path / folder, tmp_path / "moved" / folder)
    for path in (tmp_path / "moved").glob("*/*"):
        path.write_bytes(path.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    done = slopegame("replay", "moved/runs/a.replay")
    assert done.returncode == 0
    assert "changed" not in done.stdout


def test_a_changed_map_is_named_with_the_first_tick_that_differs(slopegame, recorded, tmp_path):
    (tmp_path / "maps/my hill.txt").write_text(HILL.replace("P../", "P.##"))
    options = "--set", "run_speed=4.5", "--velocity", "1.25,0", "--trace", "-"
    now = slopegame("run", "maps/my hill.txt", "--keys", KEYS, *options).stdout.splitlines()
    then = (tmp_path / "first").read_text().splitlines()
    tick = next(json.loads(a)["tick"] for a, b in zip(now, then, strict=True) if a != b)
    done = slopegame("replay", recorded)
    assert done.returncode == 1
    assert done.stderr.endswith(f"diverged at tick {tick}: the map has changed\n")


def test_a_changed_map_that_buries_the_start_is_named(slopegame, recorded, tmp_path):
    (tmp_path / "maps/my hill.txt").write_text("#.P.G\n#....\n#....\n#####\n")
    done = slopegame("replay", recorded)
    assert done.returncode == 2
    assert "the map has changed; " in done.stderr


def test_a_replay_finds_its_map_when_written_or_read_through_a_link(slopegame, recorded, tmp_path):
    (tmp_path / "latest").symlink_to(recorded)
    assert slopegame("replay", "latest").returncode == 0
    slopegame("run", "maps/my hill.txt", "--keys", "left:3", "--record", "latest")
    assert "verified. tick 3:" in slopegame("replay", recorded).stdout


def test_a_name_in_any_script_stays_readable_and_may_be_long(slopegame, tmp_path):
    (tmp_path / "холм.txt").write_text(HILL)
    path = tmp_path / ("я" * 122 + ".replay")
    assert slopegame("run", "холм.txt", "--keys", "left:3", "--record", path).returncode == 0
    assert 'map "холм.txt"' in path.read_text(encoding="utf-8")
    assert slopegame("replay", path).returncode == 0


def test_recording_again_keeps_the_files_permissions(slopegame, recorded):
    recorded.chmod(0o600)
    assert slopegame("run", "meadow", "--keys", "left:3", "--record", recorded).returncode == 0
    assert recorded.stat().st_mode & 0o777 == 0o600


def test_a_folder_that_is_read_only_is_refused_before_the_run(slopegame):
    denied = "import os; os.access = lambda path, mode, **options: mode != os.W_OK"  # even to root
    done = slopegame("run", "meadow", "--keys", "left:3", "--record", "a.replay", before=denied)
    assert (done.returncode, done.stderr) == (2, "a.replay: can't be written: permission denied\n")


def test_a_misspelt_level_is_told_the_names(slopegame):
    done = slopegame("replay", "medow")
    assert done.returncode == 2
    assert "no such file or level. Levels are " in done.stderr


@pytest.mark.parametrize(
    ("physics", "status", "ending"),
    [
        (1, 0, "it ends at 48,-13.5, in the air\n"),
        (2, 1, "so the file was edited, or it is a bug\n"),
        (99, 1, "the replay needs a newer slopegame: it has physics 99, and this one stops at 2\n"),
    ],
)
def test_a_replay_is_played_under_the_physics_that_it_names(
    slopegame, tmp_path, physics, status, ending
):
    """Under physics 1, climbing down a ladder goes through the plank at its foot."""
    released = Path(__file__).parents[1] / "released"
    shutil.copy(released / "plank.txt", tmp_path)
    text = (released / "plank.replay").read_text()
    (tmp_path / "a.replay").write_text(text.replace("physics 1", f"physics {physics}"))
    done = slopegame("replay", "a.replay")
    assert done.returncode == status
    assert (done.stdout + done.stderr).endswith(ending)


def test_a_change_that_the_run_never_meets_is_only_noted(slopegame, recorded, tmp_path):
    (tmp_path / "maps/my hill.txt").write_text("@title New\n" + HILL)
    done = slopegame("replay", recorded)
    assert done.returncode == 0
    assert "the map has changed, but not this run" in done.stdout


def test_every_file_is_run_and_one_failure_fails_the_whole(slopegame, recorded):
    done = slopegame("replay", recorded, "meadow", "--expect", "goal")
    assert (done.returncode, done.stdout.count("verified")) == (1, 2)
    assert "a.replay: the goal was not reached" in done.stderr


def test_a_cut_off_replay_exits_2(slopegame, recorded):
    recorded.write_text(recorded.read_text()[:-30])
    done = slopegame("replay", recorded)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "cut off" in done.stderr


def saved_by_itself(stderr):
    return re.search("saved a replay: (.*)", stderr)[1]


def test_a_disagreement_saves_a_replay_that_shows_it(slopegame, tmp_path):
    (tmp_path / "wall.txt").write_text("......#...\n.P.../#...\n##########\n")
    done = slopegame("run", "wall.txt", "--keys", "right:60", "--debug", "--controller", "classic")
    again = slopegame("replay", saved_by_itself(done.stderr), "--debug")
    assert again.returncode == 1
    assert again.stderr.endswith(done.stderr.splitlines()[0] + "\n")


def test_a_crash_saves_a_replay_that_crashes_too_until_it_is_mended(slopegame):
    fault = (
        "from slopegame.movement.body import Body; emit = Body.emit; "
        "Body.emit = lambda body, event: 1 / 0 if event == 'jump' else emit(body, event)"
    )
    done = slopegame("run", "meadow", "--keys", "right:20 jump:5", before=fault)
    assert done.returncode == 70
    path = saved_by_itself(done.stderr)
    assert slopegame("replay", path, before=fault).returncode == 70
    assert "verified. tick 21" in slopegame("replay", path).stdout


def test_a_gif_has_a_frame_for_every_third_tick(slopegame, tmp_path):
    slopegame("run", "meadow", "--keys", "right:30", "--record", "a.replay")
    assert slopegame("replay", "a.replay", "--gif", "a.gif").returncode == 0
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.size, gif.n_frames, gif.info["duration"]) == ((640, 360), 11, 50)
        first = gif.convert("RGB")
        gif.seek(10)
        assert ImageChops.difference(first, gif.convert("RGB")).getbbox()


@pytest.mark.parametrize("version", VERSIONS)
def test_bundled_replays_verify_on_each_python(version):
    """The simulation needs nothing but the standard library, so each runs from the checkout.

    The extras and each world's last level have, between them, all that the game has.
    """
    program = """
import sys
from pathlib import Path
from slopegame.replay.playback import Playback
for name in sys.argv[1:]:
    playback = Playback(Path(name))
    while not playback.finished:
        playback.step()
    print(playback.diverged_at, playback.session.world.won)
"""
    campaign = Campaign()
    entries = [*campaign.extras, *(world.levels[-1] for world in campaign.worlds)]
    replays = [entry.path.with_suffix(".replay") for entry in entries]
    command = [python_of(version), "-c", program, *replays]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout == "None True\n" * len(replays), done.stderr


def test_a_goal_that_has_gone_is_a_divergence(slopegame, tmp_path):
    (tmp_path / "m.txt").write_text("P.G.\n####")
    slopegame("run", "m.txt", "--keys", "right:60", "--record", "m.replay")
    (tmp_path / "m.txt").write_text("P...\n####")
    assert slopegame("replay", "m.replay").returncode == 1
