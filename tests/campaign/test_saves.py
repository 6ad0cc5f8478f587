"""Progress and settings survive whatever happens to their files."""

import errno
import json
import multiprocessing
import os
import sys

import boltons.fileutils
import pytest

from slopegame.campaign.progress import Best, Progress, progress_path
from slopegame.campaign.settings import Preferences, PreferencesFile, settings_path

# As the first release wrote them. Every later one must open these.
FIRST_PROGRESS = """{"version": 1, "levels": {"one": {"finished": true, "gem": true,
"best": {"ticks": 90, "keys": "right:90", "course": "0123456789abcdef-1", "no_damage": false},
"best_assisted": {"ticks": 80, "keys": "right:80", "course": "", "no_damage": true}}}}"""
FIRST_SETTINGS = """{"version": 1, "volume": 30, "muted": true, "fullscreen": true, "shake": false,
"ghost": false, "speed": 70, "no_damage": true, "keys": {"jump": ["Z"]},
"buttons": {"up": ["y"]}}"""


class Told(list):
    def __call__(self, heading, detail):
        self.append(detail)


@pytest.fixture
def told():
    return Told()


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def finish(progress, name="one", ticks=100, assisted=False, gem=False):
    progress.finish(name, Best(ticks, f"right:{ticks}"), assisted, gem)


def test_the_best_time_and_the_gem_are_kept_and_assisted_times_apart(told):
    for ticks, assisted, gem in ((100, 0, True), (120, 0, False), (90, 0, False), (50, 1, False)):
        finish(Progress(told), "one", ticks, assisted, gem)
    progress = Progress(told)
    assert (progress.best("one").keys, progress.best("one", True).ticks) == ("right:90", 50)
    assert progress.has_gem("one") and "one" in progress and "two" not in progress
    assert told == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_releases_files_open_however_an_editor_saved_them(told, encoding):
    put(progress_path(), FIRST_PROGRESS.replace("\n", "\r\n").encode(encoding))
    put(settings_path(), FIRST_SETTINGS.replace("\n", "\r\n").encode(encoding))
    assert Progress(told).best("one", True) == Best(80, "right:80", "", True)
    now = PreferencesFile(told).current
    assert now[:7] == (30, True, True, False, False, 70, True)
    assert (now.keys["jump"], now.keys["left"]) == (("Z",), ("LEFT", "A"))
    assert (now.buttons["up"], told) == (("y",), [])


@pytest.mark.parametrize(
    "fields",
    [
        '"runs": {"one": {"best": []}}',
        '"bought": {"scarf": -5}',
        '"worn": ["scarf"]',
        '"levels": {"one": {"coins": "many"}}',
        '"levels": {"one": {"best": {"ticks": 9, "splits": [1.5]}}}',
    ],
)
def test_a_wrong_time_price_or_count_sets_the_save_aside(told, fields):
    put(progress_path(), f'{{"version": 1, {fields}}}')
    Progress(told)
    assert progress_path().with_suffix(".damaged-1.json").exists()


def test_unknown_fields_are_kept(told):
    level = {"hats": 2, "best": {"ticks": 200, "laps": [1]}}
    put(progress_path(), json.dumps({"version": 1, "new": [1], "levels": {"one": level, "x": {}}}))
    put(settings_path(), '{"version": 1, "rumble": 3, "keys": {"dash": ["E"]}}')
    finish(Progress(told))
    PreferencesFile(told).change(volume=10, keys={"jump": ("Z",)})
    saved = json.loads(progress_path().read_text())
    one = saved["levels"]["one"]
    assert (saved["new"], one["hats"], one["best"]["laps"]) == ([1], 2, [1])
    assert (one["best"]["ticks"], saved["levels"]["x"]) == (100, {})
    keys = {"dash": ["E"], "jump": ["Z"]}
    expected = {"version": 1, "rumble": 3, "volume": 10, "keys": keys}
    assert json.loads(settings_path().read_text()) == expected


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\0" * 64,
        b"[]",
        b"{}",
        FIRST_PROGRESS[:70].encode(),
        pytest.param(b"[" * 100_000, id="deep"),
        b'{"version": 1, "levels": []}',
        b'{"version": 1, "levels": {"one": {"best": {"ticks": NaN}}}}',
        b'{"version": 1, "levels": {"one": {"best": {"ticks": 9, "keys": 4}}}}',
    ],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(told, content):
    earlier = put(progress_path().with_name("progress.damaged-1.json"), "earlier")
    put(progress_path(), content)
    finish(Progress(told))
    assert progress_path().with_name("progress.damaged-2.json").read_bytes() == content
    assert (earlier.read_text(), Progress(told).best("one").ticks) == ("earlier", 100)
    (message,) = told
    assert "progress.damaged-2.json" in message


@pytest.mark.parametrize("field", ['"volume": 101', '"shake": 1', '"keys": {"jump": "Z"}'])
def test_a_bad_setting_is_named(told, field):
    put(settings_path(), f'{{"version": 1, {field}}}')
    assert PreferencesFile(told).current.volume == Preferences().volume
    assert f"'{field.split(chr(34))[1]}" in told[0]


def test_damage_during_play_loses_nothing_that_the_game_holds(told):
    finish(progress := Progress(told))
    put(progress_path(), "{")
    finish(progress, "two")
    assert "one" in Progress(told) and "two" in Progress(told)
    assert progress_path().with_name("progress.damaged-1.json").read_text() == "{"


@pytest.mark.parametrize("during_play", [False, True])
def test_a_file_from_a_newer_version_is_left_alone(told, during_play):
    early = Progress(told)
    newer = put(progress_path(), '{"version": 2, "levels": 7}')
    finish(progress := early if during_play else Progress(told))
    finish(progress, "two")
    files = [path for path in newer.parent.iterdir() if path.suffix != ".lock"]
    assert [path.read_text() for path in files] == ['{"version": 2, "levels": 7}']
    assert "one" in progress
    (message,) = told
    assert "newer" in message


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_refuses_keeps_the_old_file_and_the_save_follows_later(told, monkeypatch, code):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    finish(progress := Progress(told))
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", refuse)
        finish(progress, "two")
        finish(progress, "three")
    assert "two" in progress and "two" not in Progress(told) and "one" in Progress(told)
    (message,) = told
    assert os.strerror(code) in message
    finish(progress, "four")
    assert all(name in Progress(told) for name in ("one", "two", "three", "four"))


def test_with_no_folder_to_write_in_a_setting_still_holds(told):
    put(settings_path().parent, "a file where the folder should be")
    file = PreferencesFile(told)
    file.change(volume=20)
    assert (file.current.volume, len(told)) == (20, 1)


def test_an_old_draft_that_a_kill_left_is_cleared_and_a_new_one_is_not(told):
    settings_path().parent.mkdir(parents=True)
    old, new = (settings_path().with_name(f".settings.json.{pid}.part") for pid in (1, 2))
    for draft in (old, new):
        draft.touch()
    os.utime(old, (0, 0))
    PreferencesFile(told).change(volume=10)
    assert (old.exists(), new.exists()) == (False, True)


def test_two_copies_of_the_game_keep_each_others_progress(told):
    first, second = Progress(told), Progress(told)
    finish(first, "one", 90)
    finish(second, "one", 95)
    finish(second, "two")
    finish(first, "three")
    assert (Progress(told).best("one").ticks, "two" in Progress(told)) == (90, True)


def save_and_die(lines):
    """In a child process, which ends with no cleaning up after so many lines of the writing."""

    def count(frame, event, _):
        nonlocal lines
        lines -= frame.f_code.co_name == "replacing" or frame.f_globals is vars(boltons.fileutils)
        return count if lines else os._exit(9)

    progress = Progress(print)
    sys.settrace(count)
    finish(progress, "two")


def test_a_kill_at_any_line_of_a_save_loses_nothing(told):
    outcomes = set()
    for lines in range(1, 200):
        put(progress_path(), FIRST_PROGRESS)
        child = multiprocessing.get_context("fork").Process(target=save_and_die, args=[lines])
        child.start()
        child.join()
        assert (Progress(told).best("one").ticks, told) == (90, [])
        outcomes.add((child.exitcode, "two" in Progress(told)))
        if child.exitcode != 9:
            break
    assert outcomes == {(9, False), (9, True), (0, True)}
