"""What each tool makes, and that all that a text map can hold can be made."""

from dataclasses import fields

import pytest
from PIL import Image

from slopegame import Tile, World
from slopegame.editor.directive import directives_in
from slopegame.editor.directive_types import DIRECTIVE_TYPES, MAP_OPTIONS, TILE_OPTIONS
from slopegame.editor.errors import EditError
from slopegame.editor.handles import Role, handles_of
from slopegame.editor.options import Choice, Number, Picture, Place
from slopegame.editor.outline import outline_of
from slopegame.editor.painting import coins_along
from slopegame.editor.palette import palette_of
from slopegame.editor.pictures import import_picture
from slopegame.editor.probe import Probe
from slopegame.editor.properties import note_properties, selection_properties
from slopegame.editor.prototypes import BRICK, line_of, with_prototype
from slopegame.editor.selection import Selection
from slopegame.editor.tools.tool import Pointer
from slopegame.errors import MapError
from slopegame.loaders.text.directives import DIRECTIVES
from slopegame.loaders.text.reader import read_text_map
from tests.editing import FLAT, Hand, assert_is_as_loaded, contents

POINTS = [(4, 2), (12, 6), (20, 2)]


@pytest.fixture
def hand(tmp_path):
    return Hand(tmp_path / "map.txt", FLAT)


def on(tmp_path, text):
    return Hand(tmp_path / "map.txt", text)


def error_of(text, path):
    with pytest.raises(MapError) as error:
        read_text_map(text, path)
    return str(error.value)


def test_the_editor_knows_every_directive_and_argument_that_the_reader_does():
    known = {*DIRECTIVE_TYPES, *(option.name for option in MAP_OPTIONS), "tile", "version"}
    assert known == set(DIRECTIVES)
    assert {option.name for option in TILE_OPTIONS} == {each.name for each in fields(Tile)}


def test_every_symbol_that_the_reader_knows_can_be_painted(hand):
    symbols = error_of("§", hand.editor.file.path).partition("Tiles are ")[2].split()
    assert sorted(symbols) == sorted(palette_of(hand.editor.document))
    for column, symbol in enumerate(symbols):
        hand.use("paint", symbol).click((column + 0.5, 5.5))
    assert hand.rows[5].startswith("".join(symbols))
    assert_is_as_loaded(hand.editor)


@pytest.mark.parametrize("kind", DIRECTIVE_TYPES.values(), ids=DIRECTIVE_TYPES)
def test_every_directive_can_be_drawn_and_each_of_its_options_set(hand, tmp_path, kind):
    picture = Image.new("RGBA", (40, 40))
    picture.paste("brown", (0, 20, 40, 40))
    picture.save(tmp_path / "my mound.png")
    editor, before = hand.editor, contents(hand.editor.live.whole())
    hand.draw(kind.name, *(POINTS[1:] if kind.form.least == 1 else POINTS)[: kind.form.least])
    assert editor.selected.kind is kind and hand.toolbox.tool.name == "select"
    assert contents(editor.live.whole()) != before
    assert_is_as_loaded(editor)

    if kind.form.least > 1 or kind.options[0].place is Place.NAMED:
        refusal = error_of(f"{hand.text.rstrip()} other=1", editor.file.path)
        names = refusal.partition(" takes ")[2].removesuffix(", once each").split(", ")
        assert {*names} - {""} == {o.name for o in kind.options if o.place is Place.NAMED}
    for number, option in enumerate(kind.options):
        if isinstance(option, Choice | Number) and not isinstance(option, Picture):
            _, value, set_value = selection_properties(editor)[number]
            set_value(option.stepped(value, 1))
            assert editor.selected.value(option) != value
            assert_is_as_loaded(editor)


def test_an_options_default_is_the_readers(hand):
    lines = ["@curve 1,2 5,4", "@loop 9,2", "@track 1,5 9,5 9,9", "@platform 1,7 3,7 by=4,0"]
    lines += ["@chase bale 1,2 20,2", "@tree 3,5", "@landmark oak 3,2", "@stairs 20,2 23,4"]
    editor = hand.editor
    editor.edit(editor.settled.with_last(lines))
    bare = contents(editor.live.whole())
    for key, each in directives_in(editor.settled).items():
        given = (
            f"{o.name}={o.default}" for o in each.kind.options if o.default and not o.is_required
        )
        editor.rewrite(key, " ".join([each.text, *given]))
    assert "radius=2" in hand.text and contents(editor.live.whole()) == bare


def test_a_stroke_has_no_gaps_and_is_one_step(hand):
    hand.use("paint", "%").drag((2.5, 4.5), (9.5, 4.5), (9.5, 6.5))
    assert [row[:11] for row in hand.rows[4:7]] == [".........%.", ".........%.", "..%%%%%%%%."]
    hand.editor.undo()
    assert hand.text == FLAT and not hand.editor.history.can_undo


def test_painting_the_start_moves_it(hand):
    hand.use("paint", "P").drag((5.5, 2.5), (8.5, 2.5))
    assert hand.text.count("P") == 1 and hand.editor.start == (8.5, 2)


def test_fill_keeps_to_an_area_or_a_box_and_ctrl_picks(tmp_path):
    hand = on(tmp_path, "P.....\n#~~~#.\n#...#.\n#####.\n").use("fill")
    hand.drag((1.5, 2.5), ctrl=True).click((2.5, 1.5)).use("fill", "%").drag((5.5, 0.5), (4.5, 1.5))
    assert hand.rows == ["P.....", "#~~~#.", "#~~~%%", "####%%"]


def test_erase_takes_cells_or_a_whole_shape(tmp_path):
    hand = on(tmp_path, FLAT + "@loop 9,2\n").use("erase").drag((0.5, 1.5), (2.5, 1.5))
    assert hand.rows[-2].startswith("...#") and hand.directives
    assert not hand.click((11, 4)).directives


@pytest.mark.parametrize(
    ("ends", "rows"),
    [
        ([(1, 1), (7, 3)], ["........", "....///.", ".///###."]),
        ([(1, 4), (4, 1)], [".\\......", ".#\\.....", ".##\\...."]),
        ([(6, 1), (1, 3)], ["........", ".\\\\.....", ".##\\\\\\.."]),
        ([(1, 1), (2, 4)], ["./......"] * 3),
    ],
)
def test_a_ramp_is_dragged_out_with_ground_under_it(tmp_path, ends, rows):
    hand = on(tmp_path, "P.......\n" + "........\n" * 3 + "########\n").use("ramp").drag(*ends)
    assert hand.rows[1:4] == rows
    assert_is_as_loaded(hand.editor)


def test_a_hill_is_sketched_in_one_stroke_and_follows_the_hand(hand):
    stroke = [(4 + n / 2, 2 + min(n, 20 - n) * 0.4) for n in range(21)]
    hand.use("curve").drag(*stroke[:11], lets_go=False)
    assert hand.editor.live.grid.tile(8, 3).shape.is_full
    hand.toolbox.escape()
    assert hand.text == FLAT
    assert hand.drag(*stroke).directives == ["@curve 4,2 9,6 14,2 base=1"]


def test_clicked_points_can_be_taken_back_and_a_double_click_finishes(hand):
    hand.use("branch").click((3, 5), (6, 6), (9, 9)).toolbox.undo()
    assert hand.click((9, 5.1), (9, 5.1)).directives == ["@branch 3,5 6,6 9,5"]


def test_a_shape_that_cant_be_built_is_refused_with_the_cause(hand):
    with pytest.raises(EditError, match="crosses itself"):
        hand.draw("ground", (3, 3), (9, 8), (9, 3), (3, 7))
    assert hand.text == FLAT


def test_what_stands_is_put_on_the_ground(tmp_path):
    hand = on(tmp_path, FLAT + "@curve 5,3.3 15,3.3\n").draw("loop", (10, 4.4))
    assert hand.directives[-1] == "@loop 10,3.3"
    hand.draw("loop", (20, 8)).draw("sign", (25, 8)).use("loop").drag((3, 6), ctrl=True)
    assert [line.split()[1] for line in hand.directives[2:]] == ["20,2", "25,8", "3,6"]


def drag_handle(hand, role, to):
    place = next(each.place for each in handles_of(hand.editor.selected) if each.role is role)
    return hand.drag(place, to).directives[-1]


def test_each_kind_of_handle_does_its_job(hand):
    hand.draw("curve", *POINTS)
    assert drag_handle(hand, Role.NEW_POINT, (7, 8)) == "@curve 4,2 7,8 12,6 20,2 base=1"
    assert drag_handle(hand, Role.POINT, (25, 3)) == "@curve 6.75,3 7,8 12,6 20,2 base=1"
    assert drag_handle(hand, Role.BASE, (9, 7)).endswith("base=2")
    hand.toolbox.tool.right_click(Pointer((7, 8)))
    assert hand.drag((20, 2), (20, 1.5)).directives == ["@curve 6.75,3 12,6 20,1.5"]
    assert drag_handle(hand.draw("loop", (24, 2)), Role.RADIUS, (24, 8)) == "@loop 24,2 radius=3"
    hand.use("platform").drag((2, 9), (5, 9))
    assert drag_handle(hand, Role.TRAVEL, (3, 6)) == "@platform 2,9 5,9 by=1,-3"


def test_a_drag_that_ends_in_an_error_keeps_its_last_sound_shape(hand):
    hand.draw("ground", (3, 3), (9, 3), (9, 8), (3, 8)).drag((9, 8), (10, 9), (6, 1), lets_go=False)
    assert "crosses itself" in hand.toolbox.tool.hint
    hand.toolbox.put_down()
    assert hand.directives == ["@ground 3,3 9,3 10,9 3,8"]


def test_a_thing_a_shape_and_a_box_are_moved_by_dragging(tmp_path):
    hand = on(tmp_path, FLAT + "@branch 4,5 8,5\n@# end\n")
    hand.drag((28.5, 2.5), (20.5, 3.5)).drag((5, 5), (6.5, 6))
    assert hand.editor.document.rows.find("G") == [(20, 3)]
    assert hand.directives == ["@branch 5.5,6 9.5,6", "@# end"]
    hand.drag((3.5, 8.5), (21.5, 3.5)).drag((10, 8), (12, 9))
    assert hand.editor.document.rows.find("G") == [(22, 4)]
    assert hand.directives == ["@branch 7.5,7 11.5,7", "@# end"]


SCENE = r"""
    @tile b walkable=false belt=2
    ............
    .e>N..../...
    .P//b%\\#...
    ############
    @curve 1,1 3,3 4,2 base=1
    @track 5,1 9,1 9,4
    @platform 1,3 3,3 by=2,1
    @chase bale 0,1 11,1
    """


def test_mirroring_flips_slopes_belts_boosters_and_enemies_and_a_track_keeps_its_front(tmp_path):
    hand = on(tmp_path, SCENE)
    hand.toolbox.select_all()
    hand.toolbox.mirror()
    assert hand.rows[1:3] == ["...\\....N<E.", "...#//%a\\\\P."]
    assert hand.directives[1:] == [
        "@tile a walkable=false belt=-2",
        "@curve 8,2 9,3 11,1 base=1",
        "@track 3,4 3,1 7,1",
        "@platform 11,3 9,3 by=-2,1",
        "@chase bale 12,1 1,1",
    ]
    hand.toolbox.mirror()
    assert hand.text.replace("@tile a walkable=false belt=-2\n", "") == hand.editor.file.saved.text


def test_a_copy_is_carried_mirrored_and_put_down_without_a_second_start(tmp_path):
    hand = on(tmp_path, "..........\n.Pe/......\n##########\n@tree 1,3\n").drag(
        (0.5, 2.5), (3.5, 1.5)
    )
    hand.editor.copy()
    hand.toolbox.paste()
    hand.toolbox.tool.hover(Pointer((7, 2)))
    hand.toolbox.mirror()
    assert hand.click((8, 2)).rows[1] == ".Pe/..\\E.."
    assert hand.directives == ["@tree 1,3", "@tree 9,3"]
    hand.editor.undo()
    assert not hand.editor.is_modified


def test_a_copy_brings_its_prototypes_and_its_pictures_to_another_map(tmp_path):
    Image.new("RGBA", (32, 32), "brown").crop((0, -8, 32, 24)).save(tmp_path / "rock.png")
    tiles = "@tile m walkable=false image=rock.png\n@tile b walkable=false belt=2\n"
    source = on(tmp_path, f"{tiles}o...\nmb#.\n@picture rock.png 3,0\n")
    source.toolbox.select_all()
    source.editor.copy()
    (tmp_path / "other").mkdir()
    text = "@tile m walkable=false belt=2\nP...\n....\n....\n"
    hand = Hand(tmp_path / "other" / "map.txt", text, source.editor.clipboard)
    for _ in range(2):  # and the second time, the map has all that it needs
        hand.toolbox.paste()
        assert hand.click((2, 1)).rows == ["P...", "o...", "am#."]
        assert hand.directives[1:3] == [
            '@tile a walkable=false image="rock.png"',
            "@picture rock.png 3,0",
        ]
    assert_is_as_loaded(hand.editor)
    with pytest.raises(EditError, match="no symbol for coin"):
        Hand(tmp_path / "grid.txt", "0,0\n1,1\n", source.editor.clipboard).toolbox.paste()


def test_a_prototype_is_made_set_up_and_painted(hand):
    editor = hand.editor
    document, symbol = with_prototype(editor.settled, BRICK)
    editor.edit(document)
    hand.use("paint", symbol).click((5.5, 1.5))
    editor.selection = Selection((line_of(document, symbol).key,))
    hand.set("Speed", "0,5").set("Outline", "0,0 1,0 1,0.5").set("Frame", "9")
    mud = Tile(False, frame=9, speed=0.5, outline=[(0, 0), (1, 0), (1, 0.5)])
    assert editor.live.grid.tile(5, 1).prototype == editor.swatch.tile.prototype == mud
    for label, value, cause in [
        ("Grip", "99", "0 to 10"),
        ("Outline", "0,0", "3 to"),
        ("Frame", "1.5", "whole"),
    ]:
        with pytest.raises(EditError, match=cause):
            hand.set(label, value)
    assert_is_as_loaded(editor)


def test_deleting_a_prototype_clears_its_cells(tmp_path):
    hand = on(tmp_path, "@tile m walkable=false\nP.m.\n#mm#\n")
    hand.editor.selection = Selection(tuple(hand.editor.document.directives))
    hand.editor.delete()
    assert hand.text == "P...\n#..#\n"


def test_the_maps_own_settings_and_notes(hand):
    hand.set("Title", " Big   dipper ").set("Theme", "snow").set("Weather", "rain").set(
        "Weather", ""
    )
    note_properties(hand.editor)[-1].set("slide here")
    assert hand.text == "@title Big dipper\n@theme snow\n@# slide here\n" + FLAT
    note_properties(hand.editor)[0].set("")
    assert_is_as_loaded(hand.set("Theme", "meadow").editor)
    assert hand.directives == ["@title Big dipper", "@theme meadow"]


def test_a_picture_must_be_beside_the_map_and_importing_one_replaces_no_file(hand, tmp_path):
    with pytest.raises(EditError, match="no PNG"):
        hand.draw("picture", (3, 3))
    (tmp_path / "art").mkdir()
    Image.new("RGBA", (8, 8)).save(tmp_path / "art" / "a.png")
    (tmp_path / "a.png").write_bytes(b"mine")
    assert [import_picture(tmp_path / "art" / "a.png", tmp_path) for _ in "12"] == ["a-2.png"] * 2
    assert (tmp_path / "a.png").read_bytes() == b"mine"


def test_the_probe_follows_each_edit_and_ends_at_a_goal_or_a_death(hand):
    editor = hand.editor
    assert editor.path.ending == "goal" and all(state.grounded for state in editor.path.states)
    hand.use("paint", "S").click((8.5, 2.5))
    assert max(state.y for state in editor.path.states) > 7 * 32
    hand.use("paint", "^").click((5.5, 2.5))
    assert editor.path.ending == "die" and 4 < editor.path.states[-1].x / 32 < 5.5
    hand.use("probe").click((20, 0.5)).toolbox.mirror()
    assert editor.path.states[0][1:4] == (640, 64, -4)


def test_a_curves_outline_and_handles_are_on_its_ground_from_either_end(tmp_path):
    for points in ("2,3 9,8 11,7 28,2.5", "28,2.5 11,7 9,8 2,3"):
        editor = on(tmp_path, f"{FLAT}@curve {points}\n").editor
        (curve,), world = directives_in(editor.document).values(), World(editor.live.whole())
        added = [each.place for each in handles_of(curve) if each.role is Role.NEW_POINT]
        for x, y in outline_of(curve)[1:-4] + added:
            assert world.ground_below(x * 32, 999).y == pytest.approx(y * 32, abs=0.5)


def test_the_coins_that_are_put_on_a_flight_are_taken_on_it(tmp_path):
    editor = Hand(tmp_path / "new.txt").editor
    near = editor.path_as_far_as(0, 20).states
    assert 20 < near[-1].x / 32 < 21 and near == editor.path.states[: len(near)]
    coins = coins_along(editor.settled, editor.live.grid, editor.path.states)
    editor.edit(editor.settled.with_cells(coins))
    events = [event for state in editor.path.states for event in state.events]
    assert events.count("coin") == len(coins) > 4
    editor.probe = Probe((50, 3), jumps=True)
    assert [state.tick for state in editor.path.states if "jump" in state.events] == [1]


def test_a_new_map_has_a_flight_to_show_and_can_be_won(tmp_path):
    editor = Hand(tmp_path / "new.txt").editor
    assert editor.selected.kind.name == "curve"
    assert sum(not state.grounded for state in editor.path.states) > 20
    editor.probe = Probe((95, 3))
    assert editor.path.ending == "goal"


def test_an_edit_builds_and_plays_only_what_is_near_it(tmp_path):
    points = " ".join(f"{x},{3 + x % 7 / 3:.2f}" for x in range(0, 600, 6))
    hand = on(
        tmp_path, "\n".join(["." * 600] * 7 + [".P" + "...E.o" * 99, "#" * 600, f"@curve {points}"])
    )
    live = hand.editor.live
    live.take_changed()
    hand.drag((300, 5), (301, 7))
    assert {column for column, _ in live.take_changed()} <= set(range(288, 313))
    assert len(live.between(0, 60 * 32).spawns) == 10
    palette = len(live.grid.palette)
    hand.drag((301, 7), *((300 + n / 20, 5 + n / 10) for n in range(20)), ctrl=True)
    assert len(live.grid.palette) < palette + 100
