"""My levels: which pack is which, the progress in each, and the list of the player's maps."""

import os
import shutil

import pytest

from slopegame import load_map
from slopegame.campaign.library import Library, own_folder
from slopegame.campaign.packs import read_pack
from slopegame.campaign.progress import Best, course_of, data_folder, progress_path
from tests.packs import FLAT, LONG, make_folder, make_zip, manifest, record

HILLS = {"a.txt": FLAT, "b.txt": LONG, "c.txt": FLAT + "#"}
OTHERS = {name: text + "\n##" for name, text in HILLS.items()}


def titled(title="Hills", **fields):
    return {"pack.json": manifest(title=title, **fields)}


def visit(path):
    """The career in a pack, as a game that has just started finds it."""
    return Library(pytest.fail).visit(read_pack(path))


def finish_first(path):
    career = visit(path)
    career.finish(career.pack.entries[0], Best(99), assisted=False, gem=False)


def has_progress(path):
    career = visit(path)
    return any(map(career.has_finished, career.pack.entries))


@pytest.mark.parametrize(
    ("first", "name", "second", "is_same"),
    [
        pytest.param(HILLS, "moved/hills.zip", HILLS, True, id="copied"),
        pytest.param(HILLS, "hills.zip", OTHERS, True, id="updated in place"),
        pytest.param(HILLS, "other.zip", HILLS, False, id="same maps under another name"),
        pytest.param(HILLS, "moved/hills.zip", OTHERS, False, id="same names, other maps"),
        pytest.param(HILLS | titled(), "v2.zip", HILLS | titled() | {"c.txt": LONG}, True, id="v2"),
        pytest.param(HILLS | titled(), "b.zip", OTHERS | titled(), False, id="same title"),
        pytest.param(HILLS | titled(), "b.zip", HILLS | titled("Dales"), False, id="same maps"),
        pytest.param(HILLS | titled(), "hills.zip", HILLS | titled("Dales"), True, id="retitled"),
        pytest.param(HILLS | titled(), "hills.zip", OTHERS | titled("X"), False, id="saved over"),
        pytest.param(HILLS | titled(id="1"), "b.zip", OTHERS | titled("X", id="1"), True, id="id"),
        pytest.param(
            HILLS | titled(id="1"), "hills.zip", HILLS | titled(id="2"), False, id="other id"
        ),
    ],
)
def test_progress_follows_a_pack_and_no_other(tmp_path, first, name, second, is_same):
    make_folder(tmp_path / "moved", {})
    finish_first(make_zip(tmp_path / "hills.zip", first))
    assert has_progress(make_zip(tmp_path / name, second)) == is_same
    assert len(Library(pytest.fail).packs()) == (1 if is_same or name == "hills.zip" else 2)
    assert not progress_path().exists()


def test_a_pack_keeps_its_progress_when_it_is_zipped_with_its_folder_and_renamed(tmp_path):
    finish_first(folder := make_folder(tmp_path / "hills", HILLS))
    zipped = make_zip(tmp_path / "hills.zip", {f"hills/{n}": text for n, text in HILLS.items()})
    assert has_progress(zipped)
    shutil.rmtree(folder)
    assert has_progress(zipped.rename(tmp_path / "hills (1).zip"))


def test_a_pack_that_has_gone_is_missing_and_forgetting_it_keeps_its_progress(tmp_path):
    finish_first(path := make_zip(tmp_path / "hills.zip", HILLS))
    path.unlink()
    (known,) = (library := Library(pytest.fail)).packs()
    assert (known.title, known.is_missing) == ("hills", True)
    library.forget_pack(known)
    assert Library(pytest.fail).packs() == []
    assert has_progress(make_zip(path, HILLS))


@pytest.mark.parametrize(
    ("change", "stands"), [(("Flat", "Renamed"), True), (("G..", "..G"), False)]
)
def test_a_time_stands_only_while_its_keys_still_win_in_it(tmp_path, change, stands):
    file = make_folder(tmp_path / "hills", {"a.txt": FLAT}) / "a.txt"
    ticks, career = record(file), visit(file.parent)
    best = Best(ticks, f"right:{ticks}", course_of(load_map(file)))
    career.pack.entries[0].inspect()
    career.finish(career.pack.entries[0], best, assisted=False, gem=False)
    file.write_text(FLAT.replace(*change))

    (entry,) = (career := visit(file.parent)).pack.entries
    entry.inspect(career.saved_bests(entry))
    assert career.has_finished(entry)
    assert (career.best(entry), career.medal(entry)) == ((best, "gold") if stands else (None, None))
    career.finish(entry, Best(500), assisted=False, gem=False)
    assert (career.best(entry).ticks, career.medal(entry)) == (
        (ticks, "gold") if stands else (500, None)
    )


def test_own_maps_are_those_in_the_folder_and_those_that_are_remembered(tmp_path):
    make_folder(own_folder(), {"b10.txt": FLAT, "b9.txt": FLAT, "b9.replay": "", ".x.txt": ""})
    elsewhere = make_folder(tmp_path / "work", {"b9.txt": LONG}) / "b9.txt"
    for file in (elsewhere, elsewhere, own_folder() / "b9.txt"):
        Library(pytest.fail).remember_map(file)
    career = (library := Library(pytest.fail)).own_career()
    assert [entry.title for entry in career.pack.entries] == ["Flat", "Long", "Flat"]
    career.finish(career.pack.entries[1], Best(99), assisted=False, gem=False)
    assert list(map(career.has_finished, career.pack.entries)) == [False, True, False]
    library.forget_map(elsewhere)
    assert (len(library.own_maps()), elsewhere.exists()) == (2, True)


def test_names_that_are_no_unicode_are_saved_and_read_back(tmp_path):
    odd = os.fsdecode(b"\xe9")
    folder = make_folder(tmp_path / odd, {f"{odd}.txt": FLAT})
    finish_first(folder)
    Library(pytest.fail).remember_map(folder / f"{odd}.txt")
    assert has_progress(folder)
    assert Library(pytest.fail).own_maps() == [folder / f"{odd}.txt"]


def test_a_damaged_library_is_set_aside():
    make_folder(data_folder(), {"library.json": '{"version": 1, "packs": {"..": {"path": "a"}}}'})
    told = []
    assert Library(lambda *message: told.append(message)).packs() == []
    assert "library.damaged-1.json" in told[0][1]
