"""`check`, `levels` and `play` with a pack."""

import json
from types import SimpleNamespace

import pytest

from slopegame.campaign.medals import MedalTimes
from slopegame.cli.main import exit_status
from tests.packs import (
    BROKEN,
    FLAT,
    LONG,
    WALLED,
    files_in,
    make_folder,
    make_zip,
    manifest,
    record,
)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISPLAY", raising=False)

    def run(line):
        status, printed = exit_status(line.split()), capsys.readouterr()
        return SimpleNamespace(status=status, out=printed.out, err=printed.err)

    return run


@pytest.mark.parametrize(
    ("second", "options", "status"),
    [
        (LONG, "", 0),
        (LONG, "--solve --strict", 0),
        (LONG, "--solve --expect gem", 0),
        (FLAT, "--solve --expect gem", 1),
        (WALLED, "", 0),
        (WALLED, "--solve", 1),
        (FLAT.replace("G", "."), "--strict", 1),
        (BROKEN, "--solve", 2),
    ],
)
def test_check_has_the_status_of_the_worst_map(command, tmp_path, second, options, status):
    make_zip(tmp_path / "p.zip", {"a.txt": LONG, "b.txt": second, "c.txt": LONG})
    done = command(f"check p.zip {options}")
    assert done.status == status
    assert "p.zip/c.txt: 17 x 2 tiles, no warnings" in done.out
    assert done.out.splitlines()[-1].startswith("p.zip: 3 levels, ")


def test_json_has_a_table_for_each_map_of_each_pack(command, tmp_path):
    make_folder(tmp_path / "p", {"a.txt": BROKEN, "b.txt": FLAT, "pack.json": manifest(odd=1)})
    make_folder(tmp_path, {"bad.zip": "no zip", "lone.txt": FLAT})
    done = command("check --json --solve p bad.zip lone.txt")
    assert [(r["map"], bool(r["error"]), r["solved"]) for r in json.loads(done.out)] == [
        ("p/a.txt", True, None),
        ("p/b.txt", False, True),
        ("bad.zip", True, None),
        ("lone.txt", False, True),
    ]
    assert (done.status, "bad.zip: this is not a zip" in done.err) == (2, True)


def test_a_winning_replay_is_the_proof_and_a_losing_one_is_a_warning(command, tmp_path):
    folder = make_folder(tmp_path / "p", {"a.txt": LONG, "b.txt": FLAT})
    ticks = record(folder / "a.txt")
    record(folder / "b.txt", most=5)
    won, lost = json.loads(command("check --json --solve p").out)
    assert won["solver"] == f"its replay reaches the goal: {ticks} ticks"
    assert (lost["solved"], [each["kind"] for each in lost["warnings"]]) == (True, ["bad-replay"])
    assert [command(f"check --solve {more} p").status for more in ("", "--strict")] == [0, 1]
    assert "its replay" not in command("check --solve --set run_speed=3 p").out
    (folder / "a.txt").write_text(LONG.replace("o", "."))
    assert "the map has changed since its replay was recorded" in command("check p").out


def test_levels_lists_a_pack_with_its_medals_and_names_what_is_broken(command, tmp_path):
    folder = make_folder(tmp_path / "p", {"one.txt": FLAT, "two.txt": BROKEN, "zed.txt": LONG})
    medals = MedalTimes.of(record(folder / "one.txt"))._asdict()
    make_zip(tmp_path / "p.zip", files_in(folder))
    done = command("levels p.zip")
    assert (done.status, done.out) == (0, "one  Flat\ntwo  two\nzed  Long\n")
    assert done.err.startswith("p.zip/two.txt:2:4: unknown tile")
    first, *others = json.loads(command("levels --json p").out)
    assert first == {"name": "one", "title": "Flat", "world": 1, "bonus": False, "medals": medals}
    assert [each["medals"] for each in others] == [None, None]
    assert not (tmp_path / "XDG_DATA_HOME").exists()


@pytest.mark.parametrize("line", ["check", "levels --json"])
def test_each_error_in_a_pack_names_its_map_once(command, tmp_path, line):
    listed = manifest("a.txt", "b.txt", {"map": "c.tmx", "as": {"Ground": "odd"}}, "d.tmx")
    pictured = f"@tile m walkable=false image=gone.png\n{FLAT.replace('#', 'm')}"
    make_folder(tmp_path / "p", {"a.txt": BROKEN, "b.txt": pictured, "pack.json": listed})
    assert [command(f"new p/{name}.tmx").status for name in "cd"] == [0, 0]
    (tmp_path / "p/slopegame-tiles.tsx").write_text("<tileset")
    maps = ["p/a.txt", "p/b.txt", "p/c.tmx", "p/d.tmx"]
    errors = command(f"{line} p").err.splitlines()
    assert [error.partition(":")[0] for error in errors] == maps
    assert [error.count(name) for error, name in zip(errors, maps, strict=True)] == [1] * 4


def test_advice_to_use_as_is_followed_by_its_form_in_a_pack(command, tmp_path):
    make_folder(tmp_path / "p", {})
    command("new p/a.tmx")
    assert "pack.json" not in command("check p").out
    make_folder(tmp_path / "p", {"pack.json": manifest({"map": "a.tmx", "as": {"Ground": "none"}})})
    assert "--as NAME=KIND goes in pack.json" in command("check p").out.splitlines()[-2]


def test_a_pack_may_be_the_working_folder_or_be_named_by_its_manifest(command, tmp_path):
    make_folder(tmp_path, {"meadow.txt": FLAT, "pack.json": manifest("meadow.txt")})
    assert command("levels .").out == command("levels pack.json").out == "meadow  Flat\n"


@pytest.mark.parametrize("line", ["levels", "check", "check --solve --strict", "levels --json"])
def test_a_packs_text_cannot_steer_a_terminal(command, tmp_path, line):
    code = "\x1b]0;x\x9b\u202e"
    files = {f"a{code}.txt": f"@title {code}\n.P.G\n####", f"a{code}.replay": code}
    files |= {f"b{code}.txt": f"@picture {code}\n{FLAT}", f"../{code}": ""}
    make_zip(tmp_path / "p.zip", files | {"pack.json": manifest(title=code, **{code: 1})})
    done = command(f"{line} p.zip")
    assert "x1b" in done.out and (done.out + done.err).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("check p.zip --as Pipes=solid", "--as is for a map, not a pack. Give a map's kinds in"),
        ("play p.zip --start 1,2", "--start is for a map"),
        ("play p.zip --record a.replay", "--record is for a map"),
        ("play p.zip --controller none", "unknown controller"),
        ("play p.zip --trace p.zip", "won't be written"),
        ("play p.zip", "no display"),
        ("p.zip", "no display"),
        ("run p.zip --keys right:1", "this is a zip, not a map"),
        ("levels gone", "gone: no such pack"),
    ],
)
def test_what_cannot_be_done_with_a_pack_is_refused(command, tmp_path, line, cause):
    make_zip(tmp_path / "p.zip", {"a.txt": FLAT})
    done = command(line)
    assert (done.status, cause in done.err) == (2, True), done.err
