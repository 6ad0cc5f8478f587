"""The editor keeps a map's file as it is, apart from the lines that an edit is about."""

import codecs
import os

import pytest
from PIL import Image

from slopegame.bundled import MAPS, RESOURCES
from slopegame.campaign.library import own_folder
from slopegame.editor.errors import EditError
from slopegame.editor.map_file import MapFile
from slopegame.editor.resizing import resized
from slopegame.errors import MapError
from slopegame.loaders.load import bundled_levels, load_map
from tests.editing import FLAT, Hand, assert_is_as_loaded

TEXT = "@title Café  \n@# a note\n\n....  \n.P\n@curve  0,1  2 , 1.50\n####\t\n\n"
FILES = {
    "UTF-8": TEXT.encode(),
    "with a mark": TEXT.encode("utf-8-sig"),
    "Windows": TEXT.replace("\n", "\r\n").encode("cp1252") + b"\x1a",
    "old Mac": TEXT.replace("\n", "\r").encode(),
    "mixed ends": TEXT.replace("\n", "\r\n", 3).encode(),
    "no last break": TEXT.rstrip().encode(),
    "UTF-16": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "UTF-32": TEXT.encode("utf-32"),
    "joined": TEXT.replace("\n@curve", "\n\ufeff@curve").encode("utf-8-sig"),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "map.txt"


def test_the_command_says_to_use_tiled_before_it_opens_a_window(slopegame):
    done = slopegame("edit", RESOURCES / "tiled" / "starter.tmx")
    assert done.returncode == 2 and "edit it in Tiled" in done.stderr


def test_every_bundled_map_opens_as_a_copy_and_is_saved_unchanged():
    for original in MAPS.rglob("*.txt"):
        is_listed = original in bundled_levels().values()
        file = MapFile.open(original.stem if is_listed else original)
        if is_listed:
            assert not file.path.exists()
            file.save(file.saved)
            assert file.path.read_bytes() == original.read_bytes()
        assert file.saved.data == original.read_bytes()


@pytest.mark.parametrize("name", ["fairground", "hive"])
def test_a_bundled_level_is_built_as_the_game_builds_it(name):
    assert_is_as_loaded(Hand(name).editor)


@pytest.mark.parametrize("form", FILES)
def test_saving_changes_no_byte_and_an_edit_only_its_own(path, form):
    hand = Hand(path, FILES[form])
    hand.editor.save()
    assert path.read_bytes() == FILES[form]
    hand.use("paint", "o").click((2.5, 2.5)).editor.save()
    changed = [new for old, new in zip(FILES[form], path.read_bytes(), strict=True) if old != new]
    assert changed == [ord("o")]
    assert_is_as_loaded(hand.editor)


def test_a_new_line_ends_as_the_others_do_and_deleting_it_gives_the_file_back(path):
    hand = Hand(path, b".P......\r\n########").draw("tree", (4, 2))
    assert hand.editor.document.data == b".P......\r\n########\r\n@tree 4,2"
    hand.editor.delete()
    assert hand.editor.document.data == b".P......\r\n########"


def test_a_letter_that_the_code_page_lacks_makes_the_file_utf_8(path):
    Hand(path, FILES["Windows"]).set("Title", "Горки é").editor.save()
    assert Hand(path).editor.live.scenery.title == "Горки é"


def test_a_map_in_a_read_only_folder_is_saved_as_a_copy_with_its_pictures(path, monkeypatch):
    (path.parent / "art").mkdir()
    picture = Image.new("RGBA", (32, 32), "brown").crop((0, -8, 32, 24))
    picture.save(path.parent / "art" / "rock.png")
    text = '@tile m walkable=false image=art/rock.png\nP...\nmm#.\n@picture "art/rock.png" 3,0\n'
    editor = Hand(path, text).editor
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # which root would never be told
    with pytest.raises(MapError, match="read-only"):
        editor.save()
    editor.save_a_copy()
    assert editor.file.path.parent == editor.document.folder == own_folder()
    assert load_map(editor.file.path).pictures and not editor.is_modified
    assert_is_as_loaded(editor)


def test_a_moved_point_leaves_the_others_as_exact_as_they_were(path):
    hand = Hand(path, FLAT + "@curve 1.123456,2 5,4.333333 9,2 of=ice base=1\n").drag(
        (9, 2), (10, 3)
    )
    assert hand.directives == ["@curve 1.123456,2 5,4.333333 10,3 of=ice base=1"]


def test_a_first_row_is_never_taken_for_xml(path):
    Hand(path, "<...\n.P..\n####\n").use("paint", "o").click((1.5, 2.5)).editor.save()
    assert Hand(path).editor.live.whole().coins == 1


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("m = [[0, 0, 0, 0], [1, 0]];", "m = [[0, 1, 0, 0], [1, 1, 0, 1]];"),
        ('"0";"0";"0";"0"\n"1";""\n', '"0";"1";"0";"0"\n"1";1;0;1;""\n'),
        ("0\t\t0\t0\n1.0\t0.0\n", "0\t1\t0\t0\n1.0\t1\t0\t1\n"),
    ],
)
def test_a_number_is_changed_where_it_stands(path, before, after):
    hand = Hand(path, before)
    hand.use("paint", "1").click((1.5, 1.5), (1.5, 0.5), (3.5, 0.5))
    assert hand.text == after
    assert_is_as_loaded(hand.editor)


def test_a_number_grid_says_that_it_keeps_its_size(path):
    with pytest.raises(EditError, match="keeps its size"):
        Hand(path, "0,0\n1,1\n").use("paint").click((0.5, 5.5))


def grow(hand, **sides):
    hand.editor.edit(resized(hand.editor.settled, hand.editor.size, **sides))


def test_growing_on_any_side_carries_the_ground_on_and_moves_the_points(path):
    hand = Hand(path, "@# top\nP.\n.\n#%\n@curve 0,2 2,3 base=1\n@tree 1,3\n")
    place = hand.editor.probe.place
    grow(hand, left=1, right=2, top=1, bottom=1)
    assert hand.rows == [".....", ".P...", "..", "##%%%", "##%%%"]
    assert hand.directives == ["@# top", "@curve 1,3 3,4 base=2", "@tree 2,4"]
    assert hand.editor.probe.place == (place[0] + 1, place[1] + 1)
    assert_is_as_loaded(hand.editor)
    grow(hand, left=-1, right=-2, top=-1, bottom=-1)
    assert hand.editor.document.data == path.read_bytes()


def test_cutting_through_a_shape_is_refused(path):
    with pytest.raises(EditError, match="cut through a hill"):
        grow(Hand(path, FLAT + "@curve 0,2 5,4\n"), left=-1)


def test_drawing_past_the_edge_grows_the_map(path):
    hand = Hand(path, FLAT).draw("curve", (25, 2), (33, 12))
    assert hand.editor.size == (38, 15)
    assert hand.rows[-1] == "#" * 38
    hand.editor.undo()
    assert (hand.editor.size, hand.text) == ((30, 11), FLAT)


BROKEN = {
    "unknown tile": ("..§.\n.P..\n####\n", "unknown tile '§'"),
    "a block of slopes": ("..//\nP.//\n####\n", "both side by side and stacked"),
    "two starts": ("....\nP.P.\n####\n", "a second start"),
    "a point outside": (".P..\n####\n@curve 0,1 9,1\n", "outside the map"),
    "an unknown line": (".P..\n####\n@gravity 3\n", "unknown setting"),
    "a bad option": (".P..\n####\n@loop 1,1 radius=big\n", "radius must be a number"),
    "a bad tile": ("@tile m grip=2\n.P..\n####\n", "needs walkable"),
    "a missing image": ("@tile m walkable=false image=no.png\n.P/.\n##m#\n", "can't be read"),
    "a missing picture": (".P..\n####\n@picture no.png\n", "can't be read"),
    "a later version": ("@version 2\n.P..\n####\n", "unknown map version"),
    "a bad number": ("0,7\n1,1\n", "unknown tile '7'"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_map_with_an_error_opens_with_the_rest_built_and_can_be_mended(path, name):
    text, cause = BROKEN[name]
    hand = Hand(path, text)
    editor = hand.editor
    assert cause in editor.live.faults[0].text
    assert editor.live.grid.tile(0, 0).shape.is_full
    while editor.live.faults:
        _, cell, key = editor.live.faults[0]
        if cell:
            hand.use("erase").click((cell[0] + 0.5, cell[1] + 0.5))
        else:
            editor.edit(editor.settled.with_lines({key: None}))
    assert_is_as_loaded(editor)


def test_an_empty_file_opens_and_can_be_painted(path):
    hand = Hand(path, b"")
    assert "empty" in hand.editor.live.faults[0].text
    hand.use("paint").drag((0.5, 0.5), (5.5, 0.5))
    assert not hand.editor.live.faults
    assert_is_as_loaded(hand.editor)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.tmx", None, "edit it in Tiled"),
        ("a.txt", b'<?xml version="1.0"?><map/>', "edit it in Tiled"),
        ("a.png", b"\x89PNG", "Picture tool"),
        ("a.zip", b"PK\x03\x04", "one text map"),
        ("a.zip", None, "one text map"),
        ("a.txt", b"\x00\x01\x02", "binary"),
    ],
)
def test_what_is_no_text_map_is_refused_with_what_to_do(tmp_path, name, data, cause):
    with pytest.raises(MapError, match=cause):
        Hand(tmp_path / name, data)
