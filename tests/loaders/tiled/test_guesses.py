import pytest

from slopegame import SlopeGameError, World, load_map
from slopegame.game.actors.boulder import BOULDER
from slopegame.game.actors.enemies import FLIER
from slopegame.game.level import Sign
from slopegame.game.triggers import COIN, GOAL, SPIKES
from slopegame.loaders.tiled.parse.classify import KINDS, Role, meanings_of
from tests.scenes import level_of, played
from tests.tiled_maps import (
    drawn,
    group,
    object_layer,
    points,
    properties,
    spans_at,
    tile_layer,
    usual_tiles,
)

FLAT = tile_layer("............ ............ ............ ############")
BLOCK = {"x": 0, "y": 0, "width": 32, "height": 32}


def solid_columns(level):
    return [c for c in range(level.grid.columns) if spans_at(level, 32 * c + 16)]


def at(column, **fields):
    return {"x": 32 * column, "y": 64, "width": 32, "height": 32, **fields}


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("Player Spawn", Role.START),
        ("mainPlayer", Role.START),
        ("spawn_point", Role.START),
        ("EnemySpawn", KINDS["walker"]),
        ("Player Death Zones", KINDS["hazard"]),
        ("Don't Touch", KINDS["hazard"]),
        ("isLethal", KINDS["hazard"]),
        ("Moving Platforms", Role.MOVER),
        ("one_way platforms", Role.ONE_WAY),
        ("LADDERS", Role.LADDER),
        ("Background Walls", Role.NONE),
        ("Level End", KINDS["goal"]),
        ("Level 1", Role.GROUND),
        ("Collisions", Role.SOLID),
        ("Checkpoint Flag", KINDS["checkpoint"]),
        ("save_point", KINDS["checkpoint"]),
        ("JumpPad", KINDS["spring"]),
        ("red spring", KINDS["spring"]),
        ("GemPickup", KINDS["gem"]),
        ("enemy_frog", KINDS["hopper"]),
        ("BeeSpawner", KINDS["flier"]),
        ("Flying Enemies", KINDS["flier"]),
        ("danger sign", Role.SIGN),
        ("signExit", KINDS["goal"]),
        ("hot spring", None),
        ("bee hive", None),
        ("Bat Cave", None),
        ("red", None),
        ("boss spawn", None),
        ("Tile Layer 1", None),
        ("bridge end", None),
    ],
)
def test_what_people_call_things(text, role):
    assert next(iter(meanings_of(text)), None) is role


@pytest.mark.parametrize(
    ("names", "solid"),
    [
        (("Background", "Platforms", "Foreground"), [1]),
        (("Ground", "Walls", "Trees"), [0, 1]),
        (("Ground", "Collision", "Trees"), [1]),
        (("Sky", "Ebene 2", "Clouds"), [1]),
    ],
)
def test_solid_layers_are_guessed_by_name_and_reported(project, names, solid):
    level = project.level(*map(tile_layer, ("#..", ".#.", "..#"), names))
    assert solid_columns(level) == solid
    assert names[solid[0]] in level.guesses[0] and "--solid" in level.guesses[0]


def test_a_layer_whose_tiles_have_shapes_is_solid_and_a_full_one_is_a_backdrop(project):
    layers = tile_layer("xxx", "A"), tile_layer("..#", "B"), tile_layer("xx.", "C")
    assert solid_columns(project.level(*layers, tiles=[drawn(0, BLOCK)])) == [2]
    assert solid_columns(project.level(*layers)) == [0, 1]


def test_the_option_and_the_property_override_the_guess(project):
    layers = [tile_layer("#..", "Ground"), group("Extra", tile_layer(".#.", "Trees"))]
    for name in ("Trees", "trees", "Extra"):
        level = project.level(*layers, solid=[name], width=3, height=1)
        assert (solid_columns(level), level.solid) == ([1], (name,))
        assert not any("--solid" in line for line in level.guesses)
    layers[0]["properties"], layers[1]["properties"] = (
        properties(solid=False),
        properties(solid=True),
    )
    assert solid_columns(project.level(*layers)) == [1]
    with pytest.raises(SlopeGameError, match=r"no layer 'Rocks'.*'Ground', 'Trees'"):
        project.level(*layers, solid=["Rocks"])
    with pytest.raises(SlopeGameError, match="only a Tiled map"):
        load_map("meadow", solid=["Ground"])


def test_things_are_found_by_name_class_property_and_layer(project):
    objects = object_layer(
        "Objects",
        at(1, name="Player"),
        at(3, **{"class": "Pickup"}),
        at(4, name="lamp", gid=3),
        at(5, name="coin", properties=properties(kind="none")),
        at(9, properties=properties(isLethal=True)),
        at(7, type="ExitDoor"),
    )
    level = project.level(FLAT, objects, object_layer("Coins", at(2)))
    assert [trigger.kind for trigger in level.triggers] == [COIN, SPIKES, GOAL, COIN]
    assert len(level.guesses) == 6
    assert all("Choose with" in line for line in level.guesses)
    run = played(World(level), "right:70")
    assert [e for state in run for e in state.events] == ["coin", "coin", "goal", "die"]


def test_our_own_words_are_no_guess(project):
    ground = FLAT | {"properties": properties(solid=True)}
    objects = object_layer("Objects", at(1, type="start"), at(3, type="goal"))
    assert project.level(ground, objects).guesses == ()


def test_with_no_start_the_hero_begins_clear_of_danger_and_out_of_pockets(project):
    ground = tile_layer("###......... #.#......... ###......... ############")
    level = project.level(
        ground, tile_layer("............ " * 2 + "...**....... " + "." * 12, "Spikes")
    )
    assert level.start == (208, 32)
    assert "--start" in level.guesses[-1]


def test_a_buried_start_is_lifted_out_with_a_warning(project):
    level = project.level(FLAT, object_layer("Objects", at(2, type="start", y=96)))
    assert level.start == (80, 32)
    assert [(flaw.kind, flaw.place) for flaw in level.warnings] == [("buried-start", (80, 0))]


def test_all_that_a_text_map_can_place(project):
    text = level_of("""
        @title Twin
        @theme snow
        @ground 11,1 13,2 13,1 of=ice
        @stairs 13,1 15,2 steps=4
        @curve 15,1 17,2 19,1
        @branch 1,3 3,3.5
        @platform 4,4 6,4 by=2,1 speed=2 wait=5
        ....................
        ....................
        .......H--..........
        .P.....H..E.e.O.....
        ####%%~~############
    """)
    classes = {"H": "ladder", "-": "one-way", "%": "soft", "~": "ice"}
    tiles = [{"id": n, "class": name} for n, name in enumerate(classes.values(), 1)]
    gids = {".": 0, "#": 1} | {character: n for n, character in enumerate(classes, 2)}
    rows = ["." * 20] * 2 + [".......H--..........", ".......H............", "####%%~~" + "#" * 12]

    def line(kind, *pairs, form="polyline", **said):
        return {"type": kind, form: points(*pairs), "properties": properties(**said)}

    objects = object_layer(
        "Objects",
        line("solid", (352, 128), (416, 96), (416, 128), form="polygon", material="ice"),
        line("stairs", (416, 128), (480, 96), steps=4),
        line("curve", (480, 128), (544, 96), (608, 128)),
        line("branch", (32, 64), (96, 48)),
        line("mover", (128, 32), (192, 32), dx=64, dy=-32, speed=2, wait=5),
        at(1, type="start", y=96),
        at(10, type="walker", y=96),
        at(12, type="walker", y=96, properties=properties(facing="right")),
        at(14, type="boulder", y=96),
    )
    level = project.level(
        tile_layer(" ".join(rows), gids=gids),
        objects,
        tiles=tiles,
        pictures=usual_tiles()[:1] * 5,
        properties=properties(title="Twin", theme="snow"),
    )

    def cells(each):
        tiles = [each.grid.tile(column, row) for column in range(20) for row in range(5)]
        return [(t.shape.columns, t.segments, t.material, t.ladder) for t in tiles]

    assert cells(level) == cells(text)
    assert (level.title, level.theme, level.start) == (text.title, text.theme, text.start)
    assert level.spawns == text.spawns and level.spawns[2].kind is BOULDER
    assert level.platforms[0][1:] == text.platforms[0][1:]
    assert level.platforms[0].home.shape.columns == text.platforms[0].home.shape.columns


@pytest.mark.parametrize("form", ["tile", "tile object", "box", "point"])
def test_springs_checkpoints_gems_signs_frogs_and_bees_are_as_in_a_text_map(project, form):
    text = level_of(
        "@sign 3.5,1 Press {jump}\n" + "............\n" * 2 + "P*CS.....F.B\n" + "#" * 12
    )
    placed = [(1, "Diamond"), (2, "Checkpoint"), (3, "Trampoline"), (3, "Signpost")]
    placed += [(9, "Frog"), (11, "Bee")]
    said = {"properties": properties(message="Press  {jump}")}
    tiles = [{"id": n, "type": name} | said for n, (_, name) in enumerate(placed, 1)]

    def layer(gid, column, name):
        if form == "tile":
            row = "." * column + "x" + "." * (11 - column)
            return tile_layer(f"{'.' * 12} " * 2 + f"{row} {'.' * 12}", "A", {".": 0, "x": gid})
        forms = {
            "tile object": at(column, gid=gid, y=96),
            "box": at(column, type=name) | said,
            "point": {"x": 32 * column + 16, "y": 96, "point": True, "name": name} | said,
        }
        return object_layer("A", forms[form])

    layers = [layer(gid, *each) for gid, each in enumerate(placed, 2)]
    level = project.level(FLAT, *layers, tiles=tiles, pictures=usual_tiles()[:1] * 7)
    assert (level.spawns, level.signs, level.warnings) == (text.spawns, text.signs, ())
    assert [trigger.kind for trigger in level.triggers] == [
        trigger.kind for trigger in text.triggers
    ]
    assert level.triggers[1] == text.triggers[1]
    run = played(World(level, start=(16, 32)), "right:30")
    assert [run.count_of(event) for event in ("gem", "checkpoint", "spring")] == [1, 1, 1]


def test_a_sign_needs_a_text_that_fits(project):
    objects = object_layer(
        "Signs",
        at(1, gid=3, y=96),
        at(2, text={"text": "only drawn"}),
        at(3, type="sign", text={"text": "Mind\nthe gap"}),
        at(4, type="sign"),
        at(5, properties=properties(text="x" * 61)),
    )
    level = project.level(FLAT, objects)
    assert level.signs == (Sign(112, 32, "Mind the gap"), Sign(176, 32, "x" * 59 + "…"))
    assert [flaw.kind for flaw in level.warnings] == ["blank-sign", "long-sign"]
    with pytest.raises(SlopeGameError, match="too many signs"):
        project.level(FLAT, object_layer("Signs", *[at(1, properties=properties(text="a"))] * 501))


@pytest.mark.parametrize(("name", "springs"), [("Spring", 0), ("Springs", 1)])
def test_a_layer_called_spring_is_the_season(project, name, springs):
    assert len(project.level(FLAT, object_layer(name, at(3))).triggers) == springs


@pytest.mark.parametrize(("name", "species"), [("Enemies", [FLIER]), ("Objects", [])])
def test_a_picture_tells_the_sort_of_an_enemy_and_makes_none(project, name, species):
    document = project.document(FLAT, object_layer(name, at(3, gid=9)))
    usual_tiles()[2].save(project.folder / "bee.png")
    document["tilesets"].append({"firstgid": 9, "tiles": [{"id": 0, "image": "bee.png"}]})
    assert [spawn.kind for spawn in load_map(project.save(document)).spawns] == species


def test_what_is_off_the_map_is_left_out_with_a_warning(project):
    objects = object_layer("A", *(at(20, type=kind) for kind in ("goal", "flier", "hazard")))
    level = project.level(FLAT, objects)
    assert (level.triggers, level.spawns) == ((), ())
    assert [(flaw.kind, flaw.place) for flaw in level.warnings] == [("outside", (656, 32))] * 2


def test_what_holds_a_prize_is_no_prize(project):
    crate = at(3, name="crate", properties=properties(hasGem=True))
    slime = at(5, name="slime", properties=properties(drops_coins=True))
    level = project.level(FLAT, object_layer("Objects", crate, slime))
    assert (level.triggers, len(level.spawns)) == ((), 1)


def test_a_picture_of_a_sign_says_its_text(project):
    signs = [at(3, gid=9, properties=properties(text=text)) for text in ("Hello", "true")]
    document = project.document(FLAT, object_layer("Objects", *signs))
    usual_tiles()[2].save(project.folder / "signLeft.png")
    document["tilesets"].append({"firstgid": 9, "tiles": [{"id": 0, "image": "signLeft.png"}]})
    assert [sign.text for sign in load_map(project.save(document)).signs] == ["Hello"]
