"""Maps that are marked as other engines and their tutorials mark them."""

import pytest

from slopegame import Tuning, World
from slopegame.game.triggers import GOAL, SPIKES
from slopegame.loaders.tiled.parse.classify import KINDS, meanings_of
from tests.scenes import played
from tests.tiled_maps import (
    drawn,
    object_layer,
    picture,
    points,
    properties,
    spans_at,
    tile_layer,
    usual_tiles,
)

FLAT = tile_layer("............ ............ ............ ############")
BLOCK = {"x": 0, "y": 0, "width": 32, "height": 32}
PLANK = picture((32, 32), lambda x, y: y > 24)


def at(column, **fields):
    return {"x": 32 * column, "y": 64, "width": 32, "height": 32, **fields}


def top_at(level, column):
    return max((top for _, top in spans_at(level, 32 * column + 16)), default=0)


def kinds_of(warnings):
    return [warning.kind for warning in warnings]


@pytest.mark.parametrize(
    ("inside", "rows", "top"),
    [
        (lambda x, y: y < 30 or abs(x - 8) > 2, "....#. ##x###", 32),
        (lambda x, y: y < 26 + x % 3, "....#. ##x###", 26),
        (lambda x, y: y > 24, "..x... ...... ....##", 96),
        (lambda x, y: y < 8, "..x... ######", 32),
        (lambda x, y: y < 26 + x % 3, "....#. ...... xxxxxx", 26),
        (lambda x, y: y < 16, ".#x... ######", 48),
        (lambda x, y: y < 16, "..x... ######", 32),
        (lambda x, y: y > 32 - x, "..x#.. ...... ....##", 96),
    ],
    ids=[
        "a dent",
        "a rough floor",
        "a plank",
        "a strip of grass",
        "a whole rough floor",
        "a step",
        "a lone slab",
        "a ceiling",
    ],
)
def test_an_unshaped_tile_is_ground_if_it_looks_and_stands_like_it(project, inside, rows, top):
    pictures = [*usual_tiles()[:3], picture((32, 32), inside)]
    level = project.level(tile_layer(rows), pictures=pictures, tiles=[drawn(0, BLOCK)])
    assert top_at(level, 2) == pytest.approx(top, abs=2)


@pytest.mark.parametrize(
    "said",
    [
        {"type": "SlopeUp"},
        {"properties": properties(**{"nez:slopeTopLeft": 31})},
        {"properties": properties(walkable=True, slope=0.5)},
    ],
)
def test_a_tile_that_is_called_a_slope_holds(project, said):
    level = project.level(tile_layer("./. ###"), tiles=[drawn(0, BLOCK), {"id": 1} | said])
    assert top_at(level, 1) == 48


@pytest.mark.parametrize(
    "mark",
    [
        *(
            {"properties": properties(**{name: True})}
            for name in ("collides", "isSolid", "ge_collide")
        ),
        *({"properties": properties(**{name: ""})} for name in ("blocked", "solid", "blocker")),
        {"properties": properties(collider="box")},
        {"properties": properties(passable=False)},
        {"properties": properties(bodyType="static")},
        {"type": "Collision"},
    ],
    ids=str,
)
def test_beside_marked_tiles_the_unmarked_are_scenery(project, mark):
    level = project.level(tile_layer("#x*", "World"), tiles=[{"id": 0} | mark])
    assert [top_at(level, column) for column in range(3)] == [32, 0, 0]


@pytest.mark.parametrize(("of_layer", "top"), [({}, 0), ({"collidable": True}, 128)])
def test_unmarked_objects_are_scenery_unless_their_layer_is_marked(project, of_layer, top):
    boxes = at(1, properties=properties(collidable=True)), at(2)
    level = project.level(object_layer("Walls", *boxes, properties=properties(**of_layer)))
    assert (top_at(level, 1), top_at(level, 2)) == (128, top)


@pytest.mark.parametrize(
    ("further", "top"),
    [
        (tile_layer("............ ...x........ ............ ............", "Obstacles"), 96),
        (tile_layer("............ ...*........ ............ ............", "Extra"), 96),
        (object_layer("Obstacles", at(3, y=32), visible=False), 96),
        (tile_layer("............ ...x........ ............ ............", "Extra"), 32),
        (tile_layer("............ ............ ...x........ xxxxxxxxxxxx", "Ground"), 32),
        (object_layer("Zones", at(3, y=32)), 32),
        (tile_layer("............ ............ ...x........ ............", "Obstacles"), 64),
        (tile_layer("............ ............ ...x........ ............", "crates"), 64),
        (tile_layer("............ ...x........ ............ ............", "Bridges"), 96),
        (object_layer("Obstacles", at(3, name="rock"), {"x": 9, "y": 9, "point": True}), 64),
        (object_layer("Obstacles", at(3, y=96, gid=4)), 64),
    ],
    ids=[
        "named",
        "shaped",
        "boxes",
        "unknown",
        "its picture",
        "unknown boxes",
        "on the floor",
        "crates",
        "bridges",
        "beside a point",
        "tile objects",
    ],
)
def test_further_layers_are_solid_beside_a_collision_layer(project, further, top):
    level = project.level(FLAT | {"name": "Collision"}, further, tiles=[drawn(2, BLOCK)])
    assert top_at(level, 3) == top
    assert any(repr(further["name"]) in line for line in level.left_out) == (top == 32)


def test_plain_boxes_that_outline_tiles_are_solid(project):
    art = tile_layer("............ ............ ...x........ ############", "Graphics")
    floor = object_layer("Ground", at(0, y=96, width=384))
    assert top_at(project.level(art, floor, object_layer("Pipes", at(3))), 3) == 64


@pytest.mark.parametrize(
    ("platforms", "y"),
    [
        (object_layer("Walls", at(2, y=32, width=96, type="Platform")), 96),
        (object_layer("Platforms", at(2, y=32, width=96, height=8)), 96),
        (tile_layer("............ ...x........ ............ ............", "Platforms"), 96),
        (object_layer("Walls", at(3, y=32, properties=properties(collideUp=True))), 96),
        (tile_layer("............ ...#........ ............ ............", "Platforms"), 32),
        (object_layer("Walls", at(2, y=32, width=96, height=8)), 32),
    ],
    ids=["class", "boxes", "tiles", "from above", "thick", "not set apart"],
)
def test_thin_platforms_that_are_set_apart_are_jumped_through(project, platforms, y):
    world = project.world(FLAT, platforms, pictures=[*usual_tiles()[:3], PLANK], start=(112, 32))
    assert played(world, "jump:30 none:40").last.y == y


@pytest.mark.parametrize(
    ("spawn", "x", "warned"),
    [
        ({"type": "spawn", "name": "red_key"}, 16, []),
        ({"type": "spawn", "properties": properties(item="rune")}, 16, []),
        ({"type": "spawner", "name": "rune"}, 16, []),
        ({"type": "spawn", "name": "Mario"}, 272, ["weak-guess"]),
        ({"name": "spawn", "properties": properties(type="goblin")}, 272, ["weak-guess"]),
        ({"type": "spawn", "name": "player", "properties": properties(weapon="axe")}, 272, []),
    ],
)
def test_a_spawner_of_items_is_no_start(project, spawn, x, warned):
    level = project.level(FLAT, object_layer("Objects", at(8, **spawn)))
    assert (level.start[0], kinds_of(level.warnings)) == (x, warned)


@pytest.mark.parametrize(
    ("things", "start"),
    [
        ([], (48, 32)),
        ([at(5, y=128, type="coin")], (48, 32)),
        ([at(5, y=0, type="goal")], (16, 128)),
    ],
    ids=["nothing", "a coin inside", "the goal outside"],
)
def test_a_guessed_start_is_in_the_room_that_holds_the_level(project, things, start):
    room = tile_layer("........ ........ ######## #......# #......# ########")
    assert project.level(room, object_layer("Objects", *things)).start == start


@pytest.mark.parametrize(
    ("name", "column", "start"), [("main", 4, None), ("west", 1, None), ("west", 4, (144, 32))]
)
def test_the_door_that_one_starts_in_is_no_goal(project, name, column, start):
    doors = (
        at(c, name=n, properties=properties(to="cave")) for c, n in ((column, name), (10, "east"))
    )
    world = project.world(FLAT, object_layer("Objects", *doors), start=start)
    assert world.start[0] == 32 * column + 16
    assert next(state.x for state in played(world, "right:90") if "goal" in state.events) > 300


@pytest.mark.parametrize(
    ("said", "height", "hero"),
    [
        ({"name": "Player"}, 64, (32, 56)),
        ({"name": "Player"}, 42, (20, 28)),
        ({"name": "Spawn area"}, 64, (20, 28)),
    ],
)
def test_the_maps_own_tall_player_sizes_the_hero(project, said, height, hero):
    level = project.level(FLAT, object_layer("A", at(2, y=96 - height, height=height, **said)))
    tuning = World(level).tuning
    assert (tuning.width, tuning.height, tuning.run_speed) == (*hero, hero[1] / 7)
    assert any("hero of 32 x 56" in line for line in level.guesses) == (hero[1] == 56)
    assert World(level, tuning=Tuning(width=50)).tuning.width == 50


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *((text, "hazard") for text in ("killing_floor", "Spiked wall", "damaging", "killbox")),
        ("deathblocks", "hazard"),
        ("DeadZone", "hazard"),
        ("onewayplatforms", "one-way"),
        ("finishline", "goal"),
        ("enemyspawn", "walker"),
        ("StartDoor", "start"),
        ("PlatformRange", "none"),
        ("cherries", "coin"),
        ("ClimbingWall", "ladder"),
        ("harmless wall", "ground"),
        ("platform_track", "none"),
    ],
)
def test_other_forms_of_a_word_count(text, kind):
    assert meanings_of(text)[0] is KINDS[kind]


@pytest.mark.parametrize(
    ("way", "by"),
    [
        ({"width": 256, "height": 4}, (192, 0)),
        ({"width": 8, "height": 96}, (0, -96)),
        ({"polyline": points((0, 0), (128, 32))}, (128, -32)),
    ],
)
def test_a_platform_travels_a_way_that_is_drawn(project, way, by):
    lift = {"x": 64, "y": 0, "name": "lift", "properties": properties(speed=120), **way}
    level = project.level(FLAT, object_layer("Objects", lift))
    (platform,) = level.platforms
    assert (platform.home.shape.width, platform.by) == (64, by)
    assert abs(complex(*platform.velocity(5))) == pytest.approx(2, abs=0.05)
    assert kinds_of(level.warnings) == ["weak-guess"]


def test_a_guessed_goal_under_the_start_is_dropped_but_our_own_is_not(project):
    for said, goals in (("ExitZone", 0), ("goal", 1)):
        objects = object_layer("A", at(2, type="start"), at(2, type=said), at(6, type="hazard"))
        kinds = [trigger.kind for trigger in project.level(FLAT, objects).triggers]
        assert kinds == [GOAL] * goals + [SPIKES]


@pytest.mark.parametrize(
    ("name", "top", "warned"), [("Platforms", 32, ["weak-guess"]), ("Collision", 0, [])]
)
def test_an_unnamed_floor_is_solid_under_platforms(project, name, top, warned):
    level = project.level(FLAT | {"name": "Tile Layer 1"}, object_layer(name, at(3, y=32)))
    assert (top_at(level, 0), top_at(level, 3), kinds_of(level.warnings)) == (top, 96, warned)


@pytest.mark.parametrize("said", [{"sensor": True, "collidable": True}, {"unity:isTrigger": True}])
def test_a_sensor_is_no_ground_and_no_mark(project, said):
    boxes = at(1, properties=properties(**said)), at(2)
    level = project.level(object_layer("Collision", *boxes))
    assert (top_at(level, 1), top_at(level, 2)) == (0, 128)


def test_a_guessed_goal_that_the_hero_drops_into_is_the_way_in(project):
    objects = at(1, name="exit"), at(1, y=0, name="player"), at(10, name="exit")
    world = project.world(FLAT, object_layer("Objects", *objects))
    run = played(world, "none:30 right:90")
    assert next(state.x for state in run if "goal" in state.events) > 300


@pytest.mark.parametrize("layer", ["Platforms", "Moving Platforms"])
def test_a_platform_follows_the_line_that_it_refers_to(project, layer):
    path = [{"name": "path", "type": "object", "value": 2}]
    lift = at(1, y=32, width=64, height=16, type="MovingPlatform", properties=path)
    line = {"x": 64, "y": 32, "polyline": points((0, 0), (160, -16))}
    world = project.world(FLAT, object_layer(layer, lift, line))
    assert [platform.by for platform in world.level.platforms] == [(160, 16)]
    assert world.ground_below(200, 127).y == 32


def test_a_rough_block_that_stands_apart_is_a_weak_guess(project):
    pictures = [*usual_tiles()[:3], picture((32, 32), lambda x, y: y < 26 + x % 3)]
    level = project.level(tile_layer(".x.. .... ####"), pictures=pictures, tiles=[drawn(0, BLOCK)])
    assert (top_at(level, 1), kinds_of(level.warnings)) == (32, ["weak-guess"])
