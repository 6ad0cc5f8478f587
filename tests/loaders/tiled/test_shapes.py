import pytest
from PIL import Image

from slopegame import Keys, load_map
from tests.scenes import played
from tests.tiled_maps import (
    ACROSS,
    DIAGONAL,
    GIDS,
    UP,
    drawn,
    image_layer,
    object_layer,
    picture,
    points,
    properties,
    spans_at,
    tile_layer,
    usual_tiles,
)

HALF = {"x": 0, "y": 16, "width": 32, "height": 16}
FLOOR = {"x": 0, "y": 160, "width": 384, "height": 32}


@pytest.mark.parametrize(
    ("said", "top"),
    [
        ({"slope": -1, "walkable": False}, 24),
        ({"slope": 0, "walkable": False}, 32),
        ({"walkable": True}, None),
        ({"collides": False}, None),
        ({}, 16),
    ],
)
def test_the_tutorials_properties_come_before_drawn_shapes_and_those_before_alpha(
    project, said, top
):
    tile = drawn(1, HALF) | {"properties": properties(**said)}
    assert spans_at(project.level(tile_layer("/."), tiles=[tile]), 8) == (
        ((0, top),) if top else ()
    )


@pytest.mark.parametrize(("marked", "solid"), [({}, False), ({"collides": True}, True)])
def test_among_drawn_shapes_a_see_through_tile_is_scenery_unless_marked(project, marked, solid):
    tiles = [drawn(1, HALF), {"id": 2, "properties": properties(**marked)}]
    level = project.level(tile_layer("#/*"), tiles=tiles)
    assert spans_at(level, 16) == ((0, 32),)
    assert bool(spans_at(level, 80)) == solid


SEE_THROUGH = {
    "water": picture((32, 32), lambda x, y: True, (0, 0, 255, 200)),
    "keyhole": picture((32, 32), lambda x, y: max(abs(x - 16), abs(y - 16)) > 2),
    "ramp": picture((32, 32), lambda x, y: y <= x),
    "bush": picture((32, 32), lambda x, y: (x - 16) ** 2 + y**2 < 200),
}
RAMP = {"x": 0, "y": 32, "polygon": points((0, 0), (32, -32), (32, 0))}


@pytest.mark.parametrize("names", [*([name] for name in SEE_THROUGH), [*SEE_THROUGH] * 2], ids=str)
@pytest.mark.parametrize("shape", [HALF, RAMP], ids=["ledge", "slope"])
def test_beside_a_drawn_shape_only_what_looks_like_ground_stays_ground(project, names, shape):
    gids = GIDS | {str(n): n + 3 for n in range(len(names))}
    row = "/#" + "".join(f"{n}#" for n in range(len(names)))
    pictures = usual_tiles()[:2] + [SEE_THROUGH[name] for name in names]
    document = project.document(
        tile_layer(f"{row} {'#' * len(row)}", gids=gids), pictures=pictures, tiles=[drawn(1, shape)]
    )
    sheet = Image.new("RGBA", (32 * len(pictures), 32))
    for number, each in enumerate(pictures):
        sheet.paste(each, (32 * number, 0))
    sheet.save(project.folder / "tiles.png")
    level = load_map(project.save(document))
    tops = [spans_at(level, 32 * column + 24)[-1][1] for column in range(1, len(row))]
    heights = {"water": 32, "keyhole": 64, "ramp": 56, "bush": 32}
    assert tops == [64] + [top for name in names for top in (heights[name], 64)]


@pytest.mark.parametrize(
    ("row", "shaped", "kept"),
    [
        (r"*./#\.", drawn(2, HALF), True),
        (r"*./#\.", drawn(2, RAMP), True),
        (r"x./#\.", drawn(3, HALF), True),
        (r"*./##.", drawn(2, HALF), True),
        (r"*./.\.", drawn(2, HALF), False),
    ],
    ids=["a hill", "a slope is drawn", "a block is drawn", "one side", "loose"],
)
def test_an_unshaped_ramp_is_ground_where_it_leads_up_to_ground(project, row, shaped, kept):
    level = project.level(tile_layer(f"{row} ######"), tiles=[shaped])
    assert spans_at(level, 80) == ((0, 48 if kept else 32),)
    assert any("like the ground" in line for line in level.guesses) == kept
    assert ("weak-guess" in [warning.kind for warning in level.warnings]) != kept


def test_a_shape_on_a_tile_that_is_no_ground_makes_scenery_too(project):
    level = project.level(tile_layer("x*"), tiles=[drawn(3, HALF) | {"type": "spikes"}])
    assert spans_at(level, 48) == ()


@pytest.mark.parametrize("flips", range(8))
def test_drawn_shapes_flip_as_pictures_do(project, flips):
    corner = [picture((32, 32), lambda x, y: x < 8 and y < 20)]
    layer = tile_layer("#", gids={"#": 1 | flips * DIAGONAL})
    by_alpha = project.level(layer, pictures=corner)
    tile = drawn(0, {"x": 0, "y": 12, "width": 8, "height": 20})
    by_shape = project.level(layer, pictures=corner, tiles=[tile])
    assert by_shape.grid.tile(0, 0).shape.columns == by_alpha.grid.tile(0, 0).shape.columns


def test_a_slope_upside_down_is_a_ceiling(project):
    level = project.level(tile_layer("/", gids={"/": 2 | UP | ACROSS}))
    assert spans_at(level, 8) == ((8, 32),)


ROUGH = {
    "a pixel short": (lambda x, y: y < x - 1, lambda x, y: y < 31),
    "a pixel over": (lambda x, y: y < x + 0.6, lambda x, y: 1 < x < 31),
    "tufts": (lambda x, y: y <= x or (int(x) % 7 == 3 and y < x + 5), lambda x, y: True),
    "round corners": (lambda x, y: y <= x, lambda x, y: min(x, 32 - x) + min(y, 32 - y) > 2),
}


@pytest.mark.parametrize("fault", ROUGH)
def test_a_rough_picture_makes_no_bump(project, fault):
    slope, block = (picture((32, 32), inside) for inside in ROUGH[fault])
    layer = tile_layer(r"......... .../##\.. #########")
    rough = played(project.world(layer, pictures=[block, slope], start=(48, 32)), "right:60")
    assert rough == played(project.world(layer, start=(48, 32)), "right:60")


def test_tufts_of_grass_are_not_ground(project):
    tufts = picture((32, 32), lambda x, y: int(x) % 6 < 2 and y < 9)
    lawn = picture((32, 32), lambda x, y: y < 24 or int(x) % 6 < 2)
    level = project.level(tile_layer("#/"), pictures=[tufts, lawn])
    assert {spans_at(level, x) for x in range(32)} == {()}
    assert {spans_at(level, x) for x in range(32, 65)} == {((0, 24),)}


def test_a_picture_that_is_no_ramp_keeps_its_pixels(project):
    dome = picture((32, 32), lambda x, y: (x - 16) ** 2 + y**2 < 16**2)
    level = project.level(tile_layer("#"), pictures=[dome])
    assert [spans_at(level, x)[0][1] for x in (4, 16, 28)] == [11, 16, 11]


def test_a_see_through_collision_tile_is_solid(project):
    faint = picture((32, 32), lambda x, y: y <= x, (255, 0, 0, 70))
    level = project.level(tile_layer("#", "Collision", visible=False), pictures=[faint])
    assert spans_at(level, 20) == ((0, 20),)


def test_a_tile_larger_than_the_grid_rises_from_its_cells_bottom_left(project):
    level = project.level(tile_layer(".... ./.."), pictures=usual_tiles((64, 64)))
    assert [spans_at(level, x) for x in (42, 82, 100)] == [((0, 10),), ((0, 50),), ()]


@pytest.mark.parametrize("size", [(48, 24), (16, 16), (70, 70), (25, 21)])
@pytest.mark.parametrize("controller", ["modern", "classic"])
def test_on_tiles_of_any_size_the_place_on_a_slope_is_a_share_of_the_width(
    project, size, controller
):
    width, height = size
    layer = tile_layer("...... ...... ../### ######")
    world = project.world(layer, size=size, controller=controller, start=(width, height))
    on_it = []
    while world.state.x < 4 * width and world.tick < 200:
        state = world.step(Keys(right=True))
        share = (state.x + (world.hero.subpixel_x if controller == "classic" else 0)) / width - 2
        if 0 < share < 1:
            on_it.append(state.y - height * (1 + share))
    assert len(on_it) > 3
    assert on_it == pytest.approx([0] * len(on_it), abs=1e-6)
    assert world.state.y == 2 * height


def test_an_ellipse_and_a_turned_rectangle(project):
    ellipse = {"x": 0, "y": 96, "width": 128, "height": 64, "ellipse": True}
    plank = {"x": 200, "y": 150, "width": 150, "height": 10, "rotation": -30}
    level = project.level(object_layer("Collision", ellipse, plank))
    assert spans_at(level, 64) == ((32, 96),)
    assert spans_at(level, 32)[0][1] == pytest.approx(64 + 32 * 0.75**0.5, abs=0.2)
    assert spans_at(level, 260)[0][1] == pytest.approx(42 + 60 / 3**0.5, abs=0.5)


def test_an_outline_that_crosses_itself_is_filled_as_tiled_shows_it(project):
    bow = {"x": 0, "y": 192, "polygon": points((0, 0), (100, -60), (100, 0), (0, -60))}
    assert spans_at(project.level(object_layer("Solid", bow)), 25) == ((15, 45),)


def test_corners_that_miss_each_other_are_joined(project):
    ramp = {"x": 40, "y": 160, "polygon": points((0, 0), (69.7, -49.6), (69.7, 0))}
    block = {"x": 110.4, "y": 110, "width": 200, "height": 50}
    run = played(project.world(object_layer("Collision", FLOOR, ramp, block)), "right:50")
    assert run.always_grounded and not run.count_of("wall")
    assert run.last.y == pytest.approx(82, abs=0.5)


@pytest.mark.parametrize(("kind", "passed"), [("", False), ("platform", True), ("one-way", True)])
def test_a_polyline_is_a_thin_wall_unless_it_is_called_a_platform(project, kind, passed):
    line = {"type": kind, "x": 0, "y": 110, "polyline": points((0, 0), (100, 0), (200, -40))}
    layer = object_layer("Collision", FLOOR, line)
    assert played(project.world(layer, start=(50, 32)), "jump:40 none:30").last.y == (
        82 if passed else 32
    )
    run = played(project.world(layer, start=(50, 82)), "right:36")
    assert run.always_grounded and run.last.y > 105


def test_an_upright_polyline_is_a_wall(project):
    wall = {"x": 200, "y": 0, "polyline": points((0, 0), (0, 160))}
    assert played(project.world(object_layer("Collision", FLOOR, wall)), "right:80").last.x == 189


def test_a_tile_object_in_a_solid_layer_has_its_tiles_shape(project):
    stretched = {"gid": GIDS["\\"], "x": 32, "y": 192, "width": 128, "height": 64}
    assert spans_at(project.level(object_layer("Walls", stretched)), 64) == ((0, 48),)


def test_a_solid_image_layer_is_soft_ground(project):
    picture((100, 50), lambda x, y: y < 20 + x // 4).save(project.folder / "hill.png")
    layer = image_layer("Hill", "hill.png", offsetx=10, offsety=142)
    world = project.world(layer | {"properties": properties(solid=True)})
    assert spans_at(world.level, 52) == ((0, 30),)
    assert world.carve(50, 30, 10)


def test_a_hill_that_is_drawn_down_through_the_tiles_is_painted_above_them(project):
    hill = {"type": "curve", "x": 0, "y": 32, "polyline": points((0, 0), (32, -20), (64, 0))}
    level = project.level(tile_layer("... ### ### ###"), object_layer("Objects", hill))
    assert level.artwork.painted == {(0, 3), (1, 3)}
