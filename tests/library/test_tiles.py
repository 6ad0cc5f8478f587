"""Prototypes of one's own: in Python, in a text map and in Tiled."""

import pickle
from copy import deepcopy

import numpy as np
import pytest
from PIL import Image

from slopegame import Keys, SlopeGameError, Tile, World, load_map, make_level
from tests.scenes import level_of, played, run_on
from tests.tiled_maps import ACROSS, GIDS, Project, properties, tile_layer

MUD = Tile(walkable=False, frame=9, speed=0.5)
BELTS = "@tile r walkable=false belt=1.5\n@tile l walkable=false belt=-1.5\n"
HURTS = "@tile x walkable=false hurts=true\n"


def test_a_tile_is_an_immutable_value_whose_arguments_can_be_read():
    tile = Tile(True, 1, 4, outline=[[0, 0], [1, 0], [1, 0.5]], grip=0.1)
    assert (tile.walkable, tile.slope, tile.frame, tile.grip, tile.belt) == (True, 1, 4, 0.1, 0)
    assert tile.outline == ((0, 0), (1, 0), (1, 0.5))
    assert {tile} == {pickle.loads(pickle.dumps(tile)), eval(repr(tile))}
    with pytest.raises(AttributeError):
        tile.grip = 1


def test_a_tile_takes_numpys_values():
    tile = Tile(np.True_, np.int64(1), soft=np.int64(1), grip=np.float32(0.5))
    assert repr(tile) == "Tile(walkable=True, slope=1, soft=True, grip=0.5)"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("walkable", "no"),
        ("slope", 2),
        ("frame", 1.5),
        ("grip", -1),
        ("speed", float("nan")),
        ("belt", "2"),
        ("hurts", None),
        ("hurts", np.ones(2)),
        ("image", 3),
        ("outline", 7),
        ("outline", [(0, 0), (32, 0), (32, 32)]),
        ("outline", [(0, 0), (1, 1), (1, 0), (0, 1)]),
        ("outline", [(0, 0), (0.5, 0.5), (1, 1)]),
    ],
)
def test_a_wrong_argument_is_named(name, value):
    with pytest.raises(SlopeGameError, match=name):
        Tile(**{"walkable": True, name: value})


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"rows": 5}, "rows must be a list"),
        ({"rows": []}, "rows is empty"),
        ({"rows": [1, 1]}, r"rows\[0\] must be a list"),
        ({"rows": [[0, 0], [1, 9]]}, r"rows\[1\]\[1\]: unknown tile '9'"),
        ({"rows": {(0, 0), (1, 1)}}, "rows must be a list"),
        ({"rows": [["P"], ["#"]]}, "unknown tile '#'. A cell .* make every row a string"),
        ({"rows": [[[1]]]}, r"rows\[0\]\[0\]"),
        ({"rows": "P?\n##"}, "level:1:2: unknown tile"),
        ({"tiles": [MUD]}, "tiles must be a dict"),
        ({"tiles": {"mud": MUD}}, "a key of tiles"),
        ({"tiles": {9: "mud"}}, r"tiles\[9\] must be a Tile"),
        ({"tiles": {9: Tile(False, image="gone.png")}}, "gone.png: can't be read"),
        ({"start": (99, 0)}, "start's x"),
        ({"tile_size": 0}, "tile_size"),
    ],
)
def test_make_level_names_what_is_wrong(arguments, words):
    with pytest.raises(SlopeGameError, match=words):
        make_level(**{"rows": [[0], [1]], **arguments})


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("@tile", "1:1: @tile needs one character"),
        ("@tile m speed=2", "1:1: @tile needs walkable"),
        ("@tile m walkable=maybe", "1:9: walkable must be true or false"),
        ("@tile m walkable=false sped=2", "1:24: unexpected 'sped'"),
        ("@tile m walkable=false speed=fast", "1:24: speed must be a number"),
        ("@tile m walkable=false outline=0,0 1", "1:24: outline must be points"),
        ("@tile m walkable=true\n@tile m walkable=true", "2:1: a second @tile"),
    ],
)
def test_a_wrong_tile_line_is_refused_with_its_place(line, words):
    with pytest.raises(SlopeGameError, match=words):
        level_of(f"{line}\nP\n#")


def test_every_way_to_declare_mud_halves_a_run(tmp_path):
    mud = {"id": 0, "properties": properties(walkable=False, frame=9, speed=0.5)}
    levels = [
        make_level([[0] * 8, [9] * 8], {9: MUD}),
        make_level([[0], [MUD] * 8]),
        make_level("P\n########", {"#": MUD}),
        make_level(["P", "éééééééé"], {"é": MUD}),
        level_of("@tile m walkable=false frame=9 speed=0.5\nP\nmmmmmmmm"),
        level_of("@tile 12 walkable=false frame=9 speed=0.5\n0,0\n" + "12," * 8),
        Project(tmp_path).level(tile_layer("........ ########"), tiles=[mud]),
    ]
    for level in levels:
        world = World(level, start=(16, 32))
        assert played(world, "right:30").last.vx == 2
        assert world.tile_at(40, 10) == MUD
    assert World(levels[0]).tile_at(40, 10) is MUD


@pytest.mark.parametrize("controller", ["modern", "classic"])
def test_the_tutorials_three_fields_make_its_tiles(controller):
    rows = [[0] * 7, [0, 0, 4, 1, 5, 0, 1], [1] * 7]
    own = {0: Tile(True), 1: Tile(False), 4: Tile(True, 1), 5: Tile(True, -1)}
    worlds = [World(make_level(rows, tiles, start=(16, 32)), controller) for tiles in (None, own)]
    built_in, mine = (played(world, "right:60", controller == "modern") for world in worlds)
    assert mine == built_in and mine.highest == 64
    assert worlds[1].controller.limits() == []


def test_a_level_can_have_any_size_of_tile():
    text = ".....-..\n.P.//#.G\n########\n@branch 1,2.5 2,2.5"
    level = make_level(text, tile_size=16)
    assert (level.width, level.height, level.tile_width, level.tile_height) == (128, 48, 16, 16)
    world = World(level)
    assert [world.ground_below(x, 99).y for x in (8, 24, 64, 88)] == [16, 40, 24, 48]
    played(world, "right:90")
    assert world.won


def test_an_outline_is_walked_and_agreed_with_pymunk():
    tile = "@tile n walkable=true outline=(0,0), (1,0), (0.75,0.25), (0.25,0.25)\n"
    world = World(level_of(tile + "P.n..\n#####"))
    run = played(world, "right:30")
    assert run.always_grounded and run.highest == 40


def test_a_one_way_tile_is_passed_from_below_and_has_its_speed(both_ways):
    run = both_ways(
        "@tile = walkable=true one_way=true speed=0.5\n.....\nP====\n#####",
        "right:14 none:9 jump:60 right:12",
    )
    assert (run.last.y, run.last.vx) == (64, 2)


def test_a_ladder_of_ones_own_is_climbed_to_its_top():
    run = run_on("@tile v walkable=true ladder=true\n.\nv\nv\n#", "up:60", start=(16, 32))
    assert (run.last.y, run.last.grounded) == (96, True)


def test_grip_and_soft_act_as_ice_and_soft_ground_do():
    own = "@tile i walkable=false grip=0.1\n@tile s walkable=false soft=true\n"
    keys = "right:60 none:20 down+bomb:1 none:60"
    run = run_on(own + "P.......\niiisssss\n########", keys)
    assert run == run_on("P.......\n~~~%%%%%\n########", keys) and run.last.y < 64


@pytest.mark.parametrize("keys", ["none:200", "right:30 jump:20 left:25 none:40 down:50"])
def test_belts_are_exact_mirrors_over_slopes_and_ledges(keys):
    ahead = run_on(BELTS + "..........\nP./r\\.....\nrrrrrr....\n##########", keys)
    back = run_on(
        BELTS + "..........\n...../l\\.P\n....llllll\n##########",
        keys.replace("right", "R").replace("left", "right").replace("R", "left"),
    )
    assert [(320 - s.x, s.y, -s.vx, s.events) for s in back] == [
        (s.x, s.y, s.vx, s.events) for s in ahead
    ]
    assert ahead.highest >= 96
    assert keys != "none:200" or (ahead.last.y, ahead.last.vx) == (32, 0)


def test_a_belt_carries_at_its_speed_as_far_as_a_wall():
    run = run_on(BELTS + "P..#\nrrrr", "none:80")
    assert (run[19].x, run[19].vx) == (46, 1.5)
    assert (run.last.x, run.last.vx) == (86, 0)


def test_a_jump_on_a_belt_keeps_its_speed_and_gains_none():
    run = run_on(BELTS + "P.......\nrrrrrrrr", "none:5 jump:10 none:60")
    assert run.count_of("land") == 1 and {state.vx for state in run} == {1.5}


def test_a_belt_carries_actors():
    world = World(level_of(BELTS + "P.O....\n##rrrrr"))
    played(world, "none:20")
    assert [each.x for each in world.entities] == [110]


@pytest.mark.parametrize(
    ("drawing", "keys"),
    [
        ("P...\n##x#", "right:18"),
        ("P.x\n###", "right:18"),
        ("x\n.\nP\n#", "jump:12"),
        ("@tile y walkable=true hurts=true\nP.y.\n####", "right:18"),
        ("@tile y walkable=true one_way=true hurts=true\nP...\n##y#", "right:18"),
    ],
)
def test_a_tile_that_hurts_kills_from_any_side(both_ways, drawing, keys):
    assert both_ways(HURTS + drawing, keys).count_of("die") == 1
    assert not both_ways(HURTS + drawing, keys, damage=0).count_of("die")


def test_a_tile_that_hurts_is_harmless_until_touched(both_ways):
    assert not both_ways(HURTS + "xxxxxx\n......\nP./#..\n##xx##", "right:3 none:9").count_of("die")
    buried = "@tile / walkable=true slope=1\n" + HURTS + "......\nP./###\n##xxx#"
    assert not run_on(buried, "right:50").count_of("die")
    assert World(level_of(HURTS + "....\nxx##")).state.x == 80  # a guessed start is clear of it


@pytest.mark.parametrize("controller", ["modern", "classic", "sweep", "scan", "pixel", "segment"])
@pytest.mark.parametrize("slope", [1, -1])
@pytest.mark.parametrize("hurts", [True, False])
def test_a_slope_that_hurts_kills_with_every_technique(controller, slope, hurts):
    tiles = {"s": Tile(True, slope, hurts=hurts), "x": Tile(False, hurts=True)}
    world = World(make_level(".....\n.....\nP.s..\n####x", tiles), controller)
    world.place(80, 90)
    assert any("die" in world.step().events for _ in range(40)) == hurts


def test_tiled_gives_belts_and_harm_and_warns_of_a_wrong_value(tmp_path):
    tiles = [
        {"id": 0, "properties": properties(belt=2, speed=300)},
        {"id": 1, "properties": properties(outline="0,0 1,0 1,0.5", grip=0.5)},
        {"id": 3, "properties": properties(walkable=False, hurts=True)},
    ]
    layer = tile_layer("...... ##x/b.", gids={**GIDS, "b": 1 | ACROSS})
    world = Project(tmp_path).world(layer, tiles=tiles, start=(16, 32))
    assert [world.tile_at(x, 5).belt for x in (5, 133)] == [2, -2]
    assert (world.ground_below(112, 64).y, world.tile_at(112, 5).grip) == (8, 0.5)
    assert "speed must be a number" in world.level.warnings[0].text
    assert played(world, "none:30").count_of("die") == 1 and world.entities == ()


def test_a_world_with_its_own_tiles_survives_pickling_and_copying():
    world = World(make_level(BELTS + HURTS + "P.......\nrrmm#llx", {"m": MUD}))
    played(world, "none:10")
    runs = [
        played(w, "right:150") for w in (pickle.loads(pickle.dumps(world)), deepcopy(world), world)
    ]
    assert runs[0] == runs[1] == runs[2] and runs[0].count_of("die")
    assert deepcopy(world).tile_at(80, 16) is MUD


def test_a_tile_is_drawn_by_its_frame_or_its_image(window, tmp_path):
    from slopegame.app.render.world import WorldRenderer
    from slopegame.app.window import read_back

    def drawn(arguments):
        (tmp_path / "a.txt").write_text(f"@tile t {arguments}\n.....\nP.t..\n#####")
        world = World(load_map(tmp_path / "a.txt"))
        world.step(Keys())
        return read_back(window, WorldRenderer(world, (320, 180)).draw_ground)

    Image.new("RGB", (8, 8), (255, 0, 255)).save(tmp_path / "my tile.png")
    kinds = ["", "frame=9", "frame=12", "hurts=true", "belt=1", "belt=-1", "one_way=true frame=9"]
    pictures = [drawn(f"walkable=false {kind}") for kind in kinds] + [
        drawn("walkable=true frame=14")
    ]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    square, half = (
        list(drawn(f"walkable=false image=my tile.png slope={slope}").getdata()).count(
            (255, 0, 255)
        )
        for slope in (0, 1)
    )
    assert square > 100 and half == pytest.approx(square / 2, rel=0.2)
