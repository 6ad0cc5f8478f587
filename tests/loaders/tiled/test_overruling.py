"""No guess is silent, and --as overrules each."""

import pytest

from slopegame import Keys, SlopeGameError, World, load_map
from slopegame.analysis.lint import notes_on
from slopegame.app.debug.pointer import note_on, pointed_at
from slopegame.cli.options import kinds_of
from slopegame.game.triggers import COIN, GOAL
from slopegame.physics_versions import PHYSICS_VERSIONS
from slopegame.replay.file import Recorder
from slopegame.replay.playback import Playback
from slopegame.replay.session import Session
from tests.tiled_maps import group, object_layer, properties, spans_at, tile_layer

BOX = {"y": 32, "width": 32, "height": 32}
LAYERS = (
    tile_layer("...... .....* #####.", "Layer 1"),
    group("Extra", tile_layer("...... .x.... ......", "Old pipes")),
    object_layer("Things", {"x": 64, "type": "Crate", **BOX}, {"x": 96, "name": "coin", **BOX}),
)
TILES = [{"id": 0, "properties": properties(collides=True)}, {"id": 2, "type": "Bush"}]


def solid_columns(level):
    return [c for c in range(6) if any(top > 32 for _, top in spans_at(level, 32 * c + 16))]


@pytest.mark.parametrize(
    ("kinds", "columns", "triggers"),
    [
        ({}, [], [COIN]),
        ({"Old pipes": "solid"}, [1], [COIN]),
        ({"extra": "Solid"}, [1], [COIN]),
        ({"Crate": "solid", "coin": "goal"}, [2], [GOAL]),
        ({"Bush": "solid"}, [5], [COIN]),
        ({"Layer 1": "solid"}, [5], [COIN]),
        ({"Things": "solid"}, [2], [COIN]),
        ({"Things": "none"}, [], []),
        ({"Things": "none", "Crate": "goal"}, [], [GOAL]),
    ],
)
def test_a_kind_changes_what_it_names_and_nothing_else(project, kinds, columns, triggers):
    level = project.level(*LAYERS, tiles=TILES, kinds=kinds)
    assert (solid_columns(level), [t.kind for t in level.triggers]) == (columns, triggers)
    assert spans_at(level, 16) == ((0, 32),)


def test_kinds_go_with_solid_layers_and_may_be_one_way_or_a_material(project):
    kinds = {"Old pipes": "one-way", "Layer 1": "ice"}
    grid = project.level(*LAYERS, solid=["Layer 1"], kinds=kinds).grid
    assert grid.tile(1, 1).lines and grid.tile(0, 0).material.name == "ice"


@pytest.mark.parametrize(
    ("kinds", "cause"),
    [
        ({"Crates": "solid"}, "no layer, class or object 'Crates'.*mean 'Crate'"),
        ({"Crate": "soild"}, "unknown kind 'soild'. Did you mean 'solid'"),
        (["Crate"], "kinds must be a dict"),
    ],
)
def test_a_bad_kind_or_name_is_refused(project, kinds, cause):
    with pytest.raises(SlopeGameError, match=cause):
        project.level(*LAYERS, kinds=kinds)


def test_the_option_needs_a_name_a_kind_and_a_tiled_map():
    assert kinds_of(("a=b=solid",)) == {"a=b": "solid"}
    with pytest.raises(SlopeGameError, match="NAME=KIND"):
        kinds_of(("Pipes",))
    with pytest.raises(SlopeGameError, match="only a Tiled map"):
        load_map("meadow", kinds={"Pipes": "solid"})


def test_check_names_what_is_only_scenery(project):
    hidden = tile_layer("#..... ...... ......", "Draft", visible=False)
    notes = notes_on(project.level(*LAYERS, hidden, tiles=TILES[1:], kinds={"Bush": "none"}))
    assert [line.partition(". Choose")[0] for line in notes[-3:]] == [
        "layers that are only scenery: 'Old pipes'",
        "hidden layers that are left out: 'Draft'",
        "classes and objects that are only scenery: 'Bush', 'Crate'",
    ]


def test_the_fullest_of_several_layers_is_a_weak_guess(project):
    assert [warning.kind for warning in project.level(*LAYERS).warnings] == ["weak-guess"]
    assert not project.level(*LAYERS, kinds={"Layer 1": "solid"}).warnings


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ({"kind": "ladr"}, "Did you mean 'ladder'?"),
        ({"material": "sof"}, "Did you mean 'soft'?"),
        ({"slope": -0.8}, "The nearest is -1."),
        ({"solid": "ture"}, "Did you mean 'true'?"),
    ],
)
def test_an_unknown_value_of_our_own_property_gets_a_warning(project, said, advice):
    level = project.level(tile_layer("#"), tiles=[{"id": 0, "properties": properties(**said)}])
    (warning,) = level.warnings
    assert warning.kind == "unknown-value" and advice in warning.text


@pytest.mark.parametrize(
    ("point", "said"),
    [
        ((16, 16), ["solid: its layer is solid", '--as "Layer 1=none"']),
        ((170, 40), ["class 'Bush'", "scenery: guessed by not being marked", "--as Bush=solid"]),
        ((100, 40), ["coin: guessed by the name 'coin'", "--as coin=none"]),
    ],
)
def test_pointing_says_what_a_thing_was_taken_for_and_why(project, point, said):
    ((_, verdict),) = pointed_at(project.level(*LAYERS, tiles=TILES), point, (0, 0))
    note = " ".join(text for _, text in note_on(verdict))
    assert [part for part in said if part not in note] == []


def recorded(world, path):
    session = Session(world, None)
    for _ in range(30):
        session.step(Keys(right=True))
    Recorder(world.level).save(session.history.so_far(), path)
    return path


def replayed(path):
    playback = Playback(path)
    while not playback.finished:
        playback.step()
    return playback


@pytest.mark.parametrize("kinds", [{}, {"Old pipes": "solid"}])
def test_a_replay_keeps_the_kinds(project, tmp_path, kinds):
    path = recorded(project.world(*LAYERS, kinds=kinds, start=(16, 32)), tmp_path / "a.replay")
    lines = [line for line in path.read_text().splitlines() if line.startswith("as ")]
    assert lines == ['as "Old pipes=solid"'] * len(kinds)
    playback = replayed(path)
    assert (playback.level.kinds, playback.diverged_at) == (kinds, None)


def test_a_replay_that_a_mended_guess_breaks_says_so(project, tmp_path):
    as_once_guessed = project.level(*LAYERS, kinds={"Old pipes": "solid"})
    world = World(as_once_guessed, start=(16, 32), physics=PHYSICS_VERSIONS[1])
    path = recorded(world, tmp_path / "a.replay")
    path.write_text(path.read_text().replace('as "Old pipes=solid"\n', ""))
    assert ": a guess about this Tiled map has been mended" in replayed(path).divergence()


FLOOR = tile_layer("...... ...... #x####")
ARGUMENTS = [{"speed": 0.5}, {"grip": 0.2}, {"belt": -2}, {"walkable": False, "hurts": True}]


@pytest.mark.parametrize("said", ARGUMENTS, ids=str)
@pytest.mark.parametrize(("class_name", "name"), [("", "Ground"), ("Mud", "Mud")])
def test_a_tiles_arguments_are_reported_with_the_option_that_drops_them(
    project, said, class_name, name
):
    tiles = [{"id": 3, "type": class_name, "properties": properties(**said)}]
    level = project.level(FLOOR, tiles=tiles)
    ((_, verdict),) = pointed_at(level, (48, 16), (0, 0))
    (guess,) = (line for line in level.guesses if "tile 3" in line)
    for text in (guess, verdict.why):
        assert [*said][-1] in text and f"--as '{name}=hard'" in text
    assert World(level).tile_at(48, 16) != World(level).tile_at(16, 16)
    plain = project.world(FLOOR, tiles=tiles, kinds={name: "hard"})
    assert plain.tile_at(48, 16) == plain.tile_at(16, 16) and not plain.entities
    assert not [line for line in plain.level.guesses if "tile 3" in line]


def test_ground_that_hurts_is_safe_as_solid(project):
    tiles = [{"id": 3, "type": "Coals", "properties": properties(walkable=False, hurts=True)}]
    world = project.world(FLOOR, tiles=tiles, kinds={"Coals": "solid"})
    assert world.tile_at(48, 16) == world.tile_at(16, 16)


def test_a_layers_material_reaches_a_tile_that_has_no_class(project):
    tiles = [{"id": 0, "properties": properties(slippery=True)}, {"id": 3, "type": "Ice"}]
    grid = project.level(FLOOR, tiles=tiles, kinds={"Ground": "hard"}).grid
    assert [grid.tile(column, 0).material.name for column in (0, 1)] == ["hard", "ice"]


@pytest.mark.parametrize("said", ARGUMENTS, ids=str)
def test_a_replay_of_physics_1_is_played_without_a_tiles_arguments(project, tmp_path, said):
    tiles = [{"id": 3, "type": "Mud", "properties": properties(**said)}]
    kind = "hazard" if "hurts" in said else "hard"
    as_released = project.level(FLOOR, tiles=tiles, kinds={"Mud": kind})
    world = World(as_released, start=(16, 32), physics=PHYSICS_VERSIONS[1])
    path = recorded(world, tmp_path / "a.replay")
    path.write_text(path.read_text().replace(f'as "Mud={kind}"\n', ""))
    playback = replayed(path)
    assert (playback.level.kinds, playback.diverged_at) == ({}, None)
