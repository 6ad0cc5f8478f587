"""Seeded random edits with every tool. The level follows them exactly, and undo takes them back."""

import pytest
from PIL import Image, ImageDraw

from slopegame import World
from slopegame.editor.probe import TICKS, Probe, room_at
from slopegame.errors import MapError
from slopegame.loaders.text.reader import read_text_map
from tests.editing import FLAT, Hand, Monkey, assert_is_as_loaded

SEEDS, EDITS = 1, 50
RAGGED = "\ufeff@# é\r\n\r\n  P  \r\n\r\n.//#\\\r\n#######%%~~#\t\r\n@loop 5,1"
PICTURED = b"@tile b walkable=false belt=2 image=mound.png\n.P..\nbb##\n@picture mound.png 3,1\n"
NUMBERS = b"myMap = [\n  [1, 0, 0, 0, 0, 1], [1, 0],\n  [1,, 4, 1, 5, 1],\n  [1, 1, 1, 1, 1]\n];\n"
MAPS_TO_EDIT = {
    "flat": FLAT.encode(),
    "ragged, from Windows": RAGGED.encode(),
    "with a picture": PICTURED,
    "a number grid": NUMBERS,
}


def open_map(folder, name):
    image = Image.new("RGBA", (100, 70))
    ImageDraw.Draw(image).ellipse((0, 10, 100, 130), "brown")
    image.save(folder / "mound.png")
    return Hand(folder / "map.txt", MAPS_TO_EDIT[name])


def assert_follows(editor):
    """The editor has the level that the reader makes, or like the reader, finds an error."""
    if not editor.live.faults:
        assert_is_as_loaded(editor)
        return
    with pytest.raises(MapError):
        read_text_map(editor.document.text, editor.file.path)
    editor.undo()  # so that the edits to come are of a map that can be compared
    assert_is_as_loaded(editor)


def assert_probe_is_true(editor):
    """The probe, which is played on a part of the map, goes as the hero does on all of it."""
    level, probe = read_text_map(editor.document.text, editor.file.path), editor.probe
    world = World(level, start=room_at(level, probe.place), velocity=(probe.side * probe.speed, 0))
    path = list(editor.path.states)
    assert path == [world.state, *(world.step(probe.keys) for _ in path[1:])]
    assert len(path) == TICKS + 1 or editor.path.ending


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("name", MAPS_TO_EDIT)
def test_the_level_follows_random_edits_and_undoing_them_gives_back_the_file(tmp_path, name, seed):
    hand = open_map(tmp_path, name)
    editor, monkey = hand.editor, Monkey(hand, seed)
    for number in range(EDITS):
        before, editor.probe = editor.document, None  # which each hover would play
        monkey.edit()
        if editor.document is not before:
            assert_follows(editor)
        if number % 20 == 9:
            editor.probe = editor.probe or Probe(editor.start)
            assert_probe_is_true(editor)
    editor.save()
    edited = editor.file.path.read_bytes()
    assert edited != MAPS_TO_EDIT[name]
    assert Hand(editor.file.path).text == hand.text

    steps = 0
    while editor.history.can_undo:
        editor.undo()
        steps += 1
    assert_is_as_loaded(editor)
    editor.save()
    assert editor.file.path.read_bytes() == MAPS_TO_EDIT[name]
    for _ in range(steps):
        editor.redo()
    assert editor.document.data == edited
    assert_is_as_loaded(editor)
