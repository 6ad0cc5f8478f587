"""A save, settings and a text map of the first release open whole. Never edit those files."""

import json
import shutil
from pathlib import Path

import pytest

from slopegame import load_map
from slopegame.campaign.progress import Best, Progress, progress_path
from slopegame.campaign.settings import PreferencesFile, settings_path
from slopegame.replay.file import map_hash

HERE = Path(__file__).parent


def install(path):
    """Put the release's file where the game looks for it, and return what it holds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(HERE / path.name, path)
    return json.loads(path.read_text())


def no_trouble(heading, detail):
    pytest.fail(detail)


def test_progress_opens_and_a_later_save_keeps_all_of_it():
    before = install(progress_path())
    progress, course = Progress(no_trouble), "0123456789abcdef-1"
    assert progress.best("daybreak") == Best(900, "right:880 right+jump:20", course)
    assert progress.best("daybreak", assisted=True) == Best(850, "right:850", course, True)
    assert (progress.has_gem("daybreak"), progress.has_gem("bowls")) == (True, False)
    assert "bowls" in progress and "mesa" not in progress
    progress.finish("mesa", Best(500), False, False)
    after = json.loads(progress_path().read_text())
    assert after["levels"].pop("mesa") and after == before


def test_settings_open_and_a_later_save_keeps_all_of_them():
    before = install(settings_path())
    file = PreferencesFile(no_trouble)
    assert file.current[:7] == (30, True, True, False, False, 70, True)
    assert (file.current.keys["jump"], file.current.buttons["bomb"]) == (("Z", "K"), ("y",))
    file.change(volume=40)
    assert json.loads(settings_path().read_text()) == before | {"volume": 40}


def test_a_text_map_of_version_1_is_read_as_the_release_read_it():
    level = load_map(HERE / "version1.txt")
    assert (level.title, level.theme, level.start) == ("Café at 45°", "snow", (48, 32))
    assert map_hash(level) == "423b46fce19abdfe"
    rows = ([level.grid.tile(c, r).frame for c in range(24)] for r in reversed(range(5)))
    assert ["".join(str(int(frame)) for frame in row) for row in rows] == [
        "000011110000000000000000",
        "330011000000000022222222",
        "330000000440007000220022",
        "000000600000007000000000",
        "111333614411111156111111",
    ]
    assert [(kind.name, *box) for kind, *box in level.triggers] == [
        ("coin", 102, 38, 122, 58),
        ("gem", 132, 36, 156, 60),
        ("spikes", 294, 32, 314, 44),
        ("spring", 324, 32, 348, 46),
        ("checkpoint", 352, 32, 384, 224),
        ("goal", 736, 32, 768, 64),
    ]
    assert [(kind.name, *rest) for kind, *rest in level.spawns] == [
        ("walker", 528, 32, -1),
        ("walker", 560, 32, 1),
        ("hopper", 592, 32, -1),
        ("hopper", 624, 32, 1),
        ("flier", 656, 32, -1),
        ("flier", 688, 32, 1),
        ("boulder", 720, 32, 1),
    ]
    ((home, *motion),) = level.platforms
    assert (home.x, home.y, *motion) == (352, 114, (32, -16), 18, 10)
    assert (level.signs, level.trees) == (((64, 32, "Press {jump}"),), ((32, 32, 128),))
    assert level.caves == ((((128, 32), (256, 32), (256, 128)), None),)


@pytest.mark.parametrize(
    ("encoding", "expected"), [("utf-16", "64ff7111ef9cc736"), ("shift_jis", "3eb1cf72936549e1")]
)
def test_a_map_in_another_encoding_keeps_its_hash(tmp_path, encoding, expected):
    (tmp_path / "a.txt").write_bytes("@title 地面、\nP\n#\n".encode(encoding))
    assert map_hash(load_map(tmp_path / "a.txt")) == expected
