"""The editor's window, off screen, by mouse and keys."""

import gc
import os
from random import Random
from zipfile import ZipFile

import pytest
from arcade import key
from PIL import Image, ImageChops

from slopegame.app.app import App
from slopegame.app.editor.commands import COMMANDS
from slopegame.app.editor.marks import FLIGHT, TRAIL
from slopegame.app.editor.panel import TABS
from slopegame.app.editor.picture import MapPicture
from slopegame.app.editor.playtest import rehearse_play
from slopegame.app.input.layout import Layout
from slopegame.app.render.art.textures import forget_textures
from slopegame.app.ui.screens.title import Title
from slopegame.app.window import read_back
from slopegame.campaign.export import export_folder
from slopegame.campaign.fast_route import route_in
from slopegame.campaign.library import own_folder
from slopegame.editor import checker
from slopegame.editor.drafts import drafts
from slopegame.editor.live.level import LiveLevel
from slopegame.loaders.limits import MAX_SIDE
from slopegame.loaders.load import load_map
from tests.editing import FLAT, Hand, assert_is_as_loaded
from tests.maker import RIGHT, Maker

SHORT = "........\n.P....G.\n########\n"


class NoJob:
    """Stands for the processes, which have tests of their own."""

    latest, is_over = None, True

    def __init__(self, task):
        pass

    def cancel(self):
        pass


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("slopegame.app.editor.view.rehearse_play", lambda editor, size: None)
    monkeypatch.setattr(checker, "Job", NoJob)
    return tmp_path / "map.txt"


@pytest.fixture
def open_map(window, path):
    def open_it(text=FLAT):
        if text is not None:
            path.write_text(text, encoding="utf-8")
        return Maker(window, path)

    return open_it


def paint(maker, place=(5.5, 5.5)):
    maker.tap(key.B)
    maker.click(place)


def pixels_of(image, colour):
    return sum(n for n, each in image.getcolors(2**24) if each == colour[:3])


def test_a_new_map_shows_its_flight_and_every_control_explains_itself_and_fits(open_map, window):
    maker = open_map(None)
    assert pixels_of(maker.look(), FLIGHT) > 200
    for size in ((1280, 720), (640, 900), (2000, 600), (1, 1)):
        maker.view.on_resize(*size)
        for tab in TABS:
            maker.view.panel.open(tab)
            maker.lay_out()
            gui = maker.view.gui
            for name, box, _, about, *_ in gui.controls:
                assert about and gui.left <= box.left and box.right <= gui.right + 0.01, name
                assert gui.bottom <= box.y - box.height / 2 < box.y + box.height / 2 <= gui.top
    maker.view.on_resize(*window.size)
    for tool in maker.view.toolbox.tools.values():
        maker.click(tool.label)
        assert maker.view.toolbox.tool is tool and ": " in tool.hint


def test_after_edits_the_picture_is_that_of_the_map_opened_afresh(open_map, window):
    maker = open_map(FLAT + "@curve 5,2 12,7 19,2\n@cave 20,1 20,8 27,8 27,1\n")
    camera, picture = maker.view.camera, maker.view.picture

    def drawn(picture):
        return read_back(window, lambda: picture.draw(0)).crop((128, 56, 1024, 640))

    def differing(a, b):
        return sum(ImageChops.difference(a, b).convert("L").histogram()[40:])

    before = drawn(picture)
    maker.drag((12, 7), (13, 5), (10, 4))
    rough = drawn(picture)
    maker.drag((27, 8), (25, 6))
    paint(maker, (22.5, 2.5))
    maker.click("Erase", (3.5, 1.5))
    drawn(picture)
    maker.rest()
    fresh = drawn(MapPicture(LiveLevel(maker.editor.document), camera))
    assert ImageChops.difference(drawn(picture), fresh).getbbox() is None
    hill = (0, 0, int(camera.place_of((19.5, 0))[0]) - 128, 584)
    assert (
        differing(rough.crop(hill), fresh.crop(hill))
        < differing(before.crop(hill), fresh.crop(hill)) / 3
    )


def test_the_view_pans_and_zooms_about_the_pointer_and_stays_put_when_the_map_grows(open_map):
    maker = open_map(None)
    camera = maker.view.camera
    maker.point((20, 10))
    maker.view.on_mouse_scroll(*maker.mouse, 0, 2)
    assert camera.tile == 42 and camera.tiles_at(maker.mouse) == pytest.approx((20, 10), abs=0.05)
    left = camera.seen[0]
    maker.drag((20, 10), (15, 10), button=RIGHT)
    assert camera.seen[0] == pytest.approx(left + 5, abs=0.05)
    maker.click("Map", "Left +8")
    assert camera.seen[0] == pytest.approx(left + 13, abs=0.05)
    maker.click("The whole map")
    assert camera.centre[0] == pytest.approx(maker.editor.size[0] * 16, abs=8)
    assert not maker.editor.selection.block


def test_a_title_and_a_sign_are_typed_and_a_bad_value_is_refused_in_its_dialog(open_map):
    maker = open_map()
    maker.click("Map", "Title")
    maker.view.on_text("Mx")
    maker.tap(key.M, key.SPACE, key.B)  # which are letters here, and no commands
    maker.view.on_text_motion(key.MOTION_BACKSPACE)
    maker.type("üller")
    maker.click("Theme", "snow", "Sign", (6, 2.4))
    maker.type("Jump: {jump}")
    maker.click("Loop", (15, 2), "Radius: more", "Radius")
    maker.type("huge")
    maker.look()
    assert maker.at == "Prompt"
    maker.click("Cancel")
    assert [line.text for line in maker.editor.document.directives.values()] == [
        *("@title Müller", "@theme snow", "@sign 6,2 Jump: {jump}", "@loop 15,2 radius=2.5")
    ]
    assert not maker.game.context.preferences.muted


def test_a_new_tile_is_made_in_the_palette_and_painted(open_map):
    maker = open_map()
    maker.click("New tile", "Hurts", "Paint with it", (5.5, 2.5))
    assert maker.editor.live.grid.tile(5, 2).prototype.hurts
    assert maker.editor.path.ending == "die"
    maker.click("Set up Tile a", "Hurts")
    assert maker.editor.path.ending == ""


def test_every_command_can_be_given_at_any_time(open_map):
    maker = open_map()
    maker.editor.probe = None
    for name in [name for name in COMMANDS if name not in ("leave", "escape", "play", "play_here")]:
        for tool in ("curve", "select"):
            maker.view.toolbox.choose(tool)
            maker.click((4, 4), (9, 6))
            for modifiers, symbol in COMMANDS[name].chords[:1]:
                maker.view.on_key_press(symbol, modifiers)
                maker.view.on_key_release(symbol, modifiers)
            maker.view.menu = None
    maker.view.toolbox.put_down()
    while maker.editor.history.can_undo:
        maker.tap(key.Z, ctrl=True)
    assert maker.editor.document.text == FLAT


def test_a_map_can_be_saved_and_opened_again_after_random_clicks_and_keys(open_map, path):
    maker, dice = open_map(), Random(1)
    view, maker.editor.probe = maker.view, None
    symbols = [*map(ord, "vbefrhgltnxzyca"), key.DELETE, key.LEFT, key.PLUS]

    def move():
        maker.mouse = dice.choice((60, 1200, *range(150, 800, 60))), dice.randrange(40, 500)
        view.on_mouse_motion(*maker.mouse, 0, 0)
        maker.wait()

    def tap():
        maker.tap(dice.choice(symbols), ctrl=dice.random() < 0.3)

    for number in range(300):
        dice.choice([move, move, maker.press, maker.release, tap])()
        view.menu = None
        if number % 30 == 0:
            maker.lay_out()
    view.toolbox.tool.cancel()
    maker.tap(key.S, ctrl=True)
    assert Hand(path).text == maker.editor.document.text != FLAT
    assert_is_as_loaded(maker.editor)


def test_keys_go_by_their_latin_letters_under_another_alphabet(open_map, monkeypatch):
    russian = Layout({letter: 0x6C0 + letter % 32 for letter in range(key.A, key.Z + 1)})
    monkeypatch.setattr("slopegame.app.context.layout_of", lambda window: russian)
    maker = open_map()
    maker.tap(russian.in_place_of[key.B])
    maker.click((5.5, 5.5))
    assert maker.editor.is_modified
    maker.tap(russian.in_place_of[key.Z], ctrl=True)
    assert not maker.editor.is_modified


def test_a_map_with_an_error_opens_on_it_and_its_line_can_be_mended(open_map):
    maker = open_map(FLAT + "@loop 9,2 radious=3\n")
    maker.look()
    maker.click("Error", "Line")
    maker.type("@loop 9,2 radius=3")
    assert not maker.view.checker.problems() and maker.editor.live.scenery.tracks


def test_one_key_plays_from_the_pointer_and_one_comes_back_with_the_trail(open_map):
    maker = open_map()
    editor_view = maker.view
    maker.point((20, 6))
    maker.tap(key.TAB)
    assert maker.view.session.world.start == (640, pytest.approx(192, abs=2))
    maker.win()
    maker.look()
    maker.tap(key.ESCAPE)
    assert maker.view is editor_view and pixels_of(maker.look(), TRAIL) > 200
    assert maker.editor.record.ticks(maker.editor.document) is None


def test_a_test_run_lays_no_rail_and_cuts_no_cave_wall_again(open_map, monkeypatch):
    monkeypatch.setattr("slopegame.app.editor.view.rehearse_play", rehearse_play)
    maker = open_map(FLAT + "@loop 20,2 radius=3\n@cave 2,2 9,2 9,6 2,6\n")
    maker.look()
    gc.collect()
    forget_textures()
    monkeypatch.setattr("slopegame.terrain.tracks.Rail", None)
    monkeypatch.setattr("slopegame.app.render.caves.cave_wall", None)
    maker.tap(key.ENTER)
    maker.look()
    level = maker.view.session.world.level
    assert level.tracks and level.caves


def test_beating_the_level_keeps_the_fastest_replay_of_the_map_as_it_is(open_map, path):
    def ticks_after_a_win(dawdle):
        maker.tap(key.ENTER)
        maker.wait(5)  # the clock waits for the first key
        maker.win(dawdle)
        maker.click("Edit")
        return len(route_in(path.with_suffix(".replay"), load_map(path)).recording.keys)

    maker = open_map(SHORT)
    first = ticks_after_a_win(20)
    assert [ticks_after_a_win(dawdle) for dawdle in (30, 10)] == [first, first - 10]
    maker = open_map(None)
    assert ticks_after_a_win(15) == first - 10
    paint(maker, (0.5, 2.5))
    assert ticks_after_a_win(25) == first - 10  # since the edit is not saved yet
    maker.click("Export")
    assert ticks_after_a_win(40) == first + 5
    assert {"map.txt", "map.replay"} < {*ZipFile(next(export_folder().iterdir())).namelist()}


def test_an_assisted_run_sets_no_medals(open_map, path):
    maker = open_map(SHORT)
    maker.game.context.change(no_damage=True)
    maker.tap(key.ENTER)
    maker.win()
    assert maker.at == "Finish" and not path.with_suffix(".replay").exists()


@pytest.mark.parametrize(("answer", "is_saved"), [("Save", True), ("Don't save", False)])
def test_leaving_asks_first(open_map, path, monkeypatch, answer, is_saved):
    went = []
    monkeypatch.setattr(App, "go", lambda game, destination: went.append(destination))
    maker = open_map()
    paint(maker)
    maker.rest(2)
    maker.click("Leave", "Stay")
    maker.tap(key.ENTER)
    assert maker.view.on_close() and maker.at == "Question"
    maker.tap(key.ESCAPE)
    maker.click("Leave", answer)
    assert went == ["title"] and (path.read_text() != FLAT) == is_saved
    assert open_map(None).at == "EditorView"
    assert maker.game.context.library.is_remembered(path) == is_saved


def test_unsaved_work_is_offered_back_after_a_kill(open_map, window, path):
    killed = open_map()
    paint(killed)
    killed.rest(1.2)
    work = killed.editor.document.text

    maker = Maker(window)  # a new level, from the title
    maker.rest(1.2)
    maker.click("Later")
    maker = open_map(None)
    maker.rest(1.2)
    maker.click("Restore")
    assert maker.editor.document.text == work and path.read_text() == FLAT
    path.write_text(SHORT)
    maker = Maker(window)
    maker.click("Restore")
    maker.tap(key.S, ctrl=True)
    assert maker.view.screen.heading == "Changed on disk"
    open_map(None).click("Discard")
    assert open_map(None).at == "EditorView"


def test_each_of_two_editors_on_one_map_keeps_its_own_draft(path):
    first, second = Hand(path, FLAT).draw("tree", (4, 4)), Hand(path).draw("tree", (9, 4))
    for hand in (first, second):
        hand.editor.keep_draft()
    assert {each.data.decode() for each in drafts()} == {first.text, second.text}
    first.editor.save()
    (draft,) = drafts()
    assert draft.data.decode() == second.text
    draft.drop()  # as a third editor's Discard does
    second.editor.keep_draft()
    assert list(drafts()) == [draft]


def test_a_map_that_is_deleted_on_disk_counts_as_unsaved(open_map, path):
    maker = open_map()
    path.unlink()
    maker.rest(1.2)
    assert [each.data.decode() for each in drafts()] == [FLAT]
    maker.click("Leave", "Save")
    assert path.read_text() == FLAT and not list(drafts())


def test_a_map_that_has_become_too_large_to_load_is_not_silently_overwritten(open_map, path):
    maker = open_map()
    path.write_text("#" * (MAX_SIDE + 1))
    maker.rest(1.2)
    maker.click("Save")
    assert maker.view.screen.heading == "Changed on disk"


@pytest.mark.parametrize("answer", ["Save a copy", "Overwrite", "Load theirs", "Cancel"])
def test_a_file_that_changed_on_disk_is_not_silently_overwritten(open_map, path, answer):
    maker = open_map()
    paint(maker)
    mine = maker.editor.document.text
    path.write_text(SHORT)
    maker.rest(1.2)
    maker.click("Save", answer)
    assert path.read_text() == (mine if answer == "Overwrite" else SHORT)
    assert maker.editor.document.text == (SHORT if answer == "Load theirs" else mine)
    copies = [each.read_text() for each in path.parent.glob("map-2.txt")]
    assert copies == [mine] * (answer == "Save a copy")


def test_with_nothing_to_lose_another_programs_save_is_taken_up(open_map, path):
    maker = open_map()
    path.write_text(SHORT)
    maker.rest(1.2)
    assert maker.editor.size == (8, 3) and not maker.editor.is_modified


def test_a_save_that_fails_leaves_the_file_whole_and_the_editor_open(open_map, path, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    maker = open_map()
    paint(maker)
    monkeypatch.setattr(os, "fsync", fail)
    maker.click("Leave", "Save")
    assert maker.view.screen.heading == "Not saved" and maker.editor.is_modified
    assert path.read_text() == FLAT and not list(path.parent.glob("*.part"))


def test_a_dropped_picture_is_placed_and_a_dropped_map_is_edited_after_asking(open_map, tmp_path):
    (tmp_path / "art").mkdir()
    picture = Image.new("RGBA", (64, 64))
    picture.paste("brown", (0, 32, 64, 64))
    picture.save(tmp_path / "art" / "rock.png")
    maker = open_map()
    maker.view.on_file_drop(0, 0, [str(tmp_path / "art" / "rock.png")])
    maker.click((6, 2))
    assert maker.editor.document.text.endswith("@picture rock.png 6,2\n")
    maker.tap(key.C, ctrl=True)
    (tmp_path / "other.txt").write_text(SHORT)
    maker.view.on_file_drop(0, 0, [str(tmp_path / "other.txt")])
    maker.click("Don't save")
    maker.tap(key.V, ctrl=True)
    maker.click((3, 1))
    assert maker.editor.document.text == SHORT + "@picture rock.png 3,1\n"


def test_the_title_opens_a_new_map_and_pause_a_copy_of_a_bundled_level(open_map):
    maker = open_map()
    maker.view.menu = Title(maker.game.context)
    maker.click("Editor")
    maker.click("Rename")
    maker.type("Big Dipper")
    maker.rest(1.2)
    maker.click("Save")
    assert [each.name for each in own_folder().iterdir()] == ["big-dipper.txt"]
    assert not list(drafts())
    maker.game.go(maker.game.context.campaign.extras[0])
    name = maker.view.session.world.level.files[0].name
    maker.tap(key.ESCAPE)
    maker.click("Edit")
    assert maker.editor.file.path == own_folder() / f"my-{name}"
