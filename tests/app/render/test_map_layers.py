"""Tiled maps as the window draws them, against Tiled's own `tmxrasterizer`."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops

from slopegame import Keys, World, load_map
from slopegame.app.capture import draw_off_screen
from slopegame.app.frame import FrameRenderer
from slopegame.app.render.camera import Camera
from slopegame.app.render.map_layers.stack import LayerStack
from slopegame.app.tick_loop import Interpolator
from slopegame.game.artwork import Figure, ObjectArt
from slopegame.loaders.tiled.parse.layers import read_map
from slopegame.replay.session import Session
from tests.tiled_maps import (
    ACROSS,
    DIAGONAL,
    GIDS,
    GREEN,
    Project,
    each_real_map,
    group,
    object_layer,
    properties,
    run_tiled,
    sheet_of,
    tile_layer,
    usual_tiles,
)

BACK = (40, 0, 80)
RED = (200, 60, 60)


def ours(window, world, shrink=1, seconds=0, parallax=False, left=0, marks=False):
    """The map's layers from its bottom left, as far as the window reaches."""
    art, grid = world.level.artwork, world.level.grid
    layers = [*art.behind, *art.in_front]
    layers = [
        replace(each, objects=[o for o in each.objects if marks or isinstance(o, Figure)])
        if isinstance(each, ObjectArt)
        else each
        for each in layers
    ]
    if not parallax:  # tmxrasterizer has none
        layers = [replace(each, style=each.style._replace(parallax=(1, 1))) for each in layers]
    camera = Camera(grid, window.size)
    camera.scale = camera.rest_scale = (1 / shrink,) * 2
    camera.left, camera.bottom = left, 0

    def draw(*_):
        window.ctx.fbo.clear(color=(*BACK, 255))
        LayerStack(layers, art.parallax_origin, world, Interpolator(world)).draw(camera, seconds)

    image = draw_off_screen(window, SimpleNamespace(draw=draw, session=Session(world)))
    return image.crop((0, 720 - grid.height // shrink, grid.width // shrink, 720))


def theirs(path, folder, shrink=1, *options):
    """tmxrasterizer's picture, less the margin that it adds for offsets and image layers."""
    tiled = read_map(path.read_bytes(), path)
    run_tiled("tmxrasterizer", "--no-smoothing", *options, path, folder / "theirs.png")
    left, top = (
        max(-int(min(0, *(x.offset[n] * way for x in tiled.layers)) // 1), 0)
        for n, way in ((0, 1), (1, -1))
    )
    if tiled.node.flag("infinite"):  # it draws whole chunks
        left += tiled.area.column % 16 * tiled.cell[0]
        top += tiled.area.row % 16 * tiled.cell[1]
    width, height = tiled.area.columns * tiled.cell[0], tiled.area.rows * tiled.cell[1]
    with Image.open(folder / "theirs.png") as whole:
        image = whole.convert("RGBA").crop((left, top, left + width, top + height))
    flat = Image.new("RGB", image.size, BACK)
    flat.paste(image, mask=image)
    return flat.reduce(shrink)


def unlike(a, b, by=48):
    """The share of the pixels that differ plainly."""
    bands = ImageChops.difference(a, b).split()
    most = ImageChops.lighter(ImageChops.lighter(*bands[:2]), bands[2])
    return sum(most.histogram()[by:]) / (a.width * a.height)


@each_real_map
def test_a_real_map_looks_as_it_does_in_tiled(window, tmp_path, path):
    world = World(load_map(path))
    grid = world.level.grid
    shrink = next(
        n
        for n in range(1, 9)
        if grid.width <= 1280 * n and grid.height <= 720 * n and grid.tile_width % n == 0
    )
    # Tiled marks shapes with an outline and a fill, where the game shows what they stand for.
    layers = read_map(path.read_bytes(), path).layers
    marks = [x.name for x in layers if x.objects and not any(each.tile for each in x.objects)]
    hidden = [word for name in marks for word in ("--hide-layer", name)]
    assert unlike(ours(window, world, shrink), theirs(path, tmp_path, shrink, *hidden)) < 0.01


def marked_tiles(size):
    """Each has a corner of another colour, so that every flip shows."""
    tiles = usual_tiles(size)
    for tile in tiles:
        tile.paste("yellow", (size[0] - 12, size[1] - 6, size[0], size[1]))
    return tiles


FLIPPED = {str(n): 2 | n * DIAGONAL for n in range(8)} | GIDS
ROWS = "............ ............ .0.1.2.3.... ..4.5.6.7... .#x#x....... .x#x#......."
TILE_OBJECTS = object_layer(
    "Things",
    {"gid": 2, "x": 40, "y": 100, "width": 96, "height": 64},
    {"gid": 4, "x": 60, "y": 90, "width": 32, "height": 32},
    {"gid": 2 | ACROSS, "x": 200, "y": 90, "width": 64, "height": 32, "rotation": 90},
    {"gid": 4, "x": 300, "y": 90, "width": 40, "height": 40, "rotation": 30},
    {"gid": 1, "x": 10, "y": 180, "visible": False},
)
SCENES = {
    "flips": ([tile_layer(ROWS, gids=FLIPPED)], {}),
    "large tiles": (
        [tile_layer(ROWS, gids=FLIPPED)],
        {"pictures": marked_tiles((48, 64)), "tileset": {"tileoffset": {"x": -5, "y": 7}}},
    ),
    "render order": (
        [tile_layer(ROWS, gids=FLIPPED)],
        {"pictures": marked_tiles((64, 64)), "renderorder": "left-up"},
    ),
    "groups": (
        [
            tile_layer(ROWS, gids=FLIPPED),
            group(
                "A", tile_layer(ROWS, "B", FLIPPED, offsetx=5, opacity=0.8), offsety=9, opacity=0.5
            ),
            group("C", tile_layer(ROWS, "D", FLIPPED, offsetx=70), tintcolor="#ff8040"),
            group("E", tile_layer(ROWS, "F", FLIPPED, offsetx=120), visible=False),
        ],
        {},
    ),
    "objects": ([TILE_OBJECTS], {"tileset": {"tileoffset": {"x": 4, "y": 2}}}),
    "centred objects": (
        [TILE_OBJECTS | {"draworder": "index"}],
        {"tileset": {"objectalignment": "center"}},
    ),
}


@pytest.mark.parametrize("scene", SCENES)
def test_each_feature_looks_as_it_does_in_tiled(window, tmp_path, scene):
    layers, options = SCENES[scene]
    path = Project(tmp_path).write(*layers, **{"pictures": marked_tiles((32, 32)), **options})
    drawn = ours(window, World(load_map(path)))
    assert unlike(drawn, Image.new("RGB", drawn.size, BACK)) > 0.08
    if "objects" in scene:  # the edges of a turned picture fall on other pixels
        assert unlike(drawn, theirs(path, tmp_path)) < 0.003
    else:
        assert unlike(drawn, theirs(path, tmp_path), by=6) == 0


def test_image_layers_repeat_and_are_keyed_as_in_tiled(window, tmp_path):
    sheet_of(marked_tiles((20, 20)), colour="blue").save(tmp_path / "a.png")
    path = tmp_path / "map.tmx"
    path.write_text("""
        <map orientation="orthogonal" width="12" height="6" tilewidth="32" tileheight="32">
         <imagelayer offsetx="7" offsety="20" repeatx="1"><image source="a.png"/></imagelayer>
         <imagelayer offsetx="99" repeaty="1"><image source="a.png" trans="0000ff"/></imagelayer>
        </map>""")
    drawn = ours(window, World(load_map(path)))
    assert drawn.getpixel((380, 25)) != BACK
    assert unlike(drawn, theirs(path, tmp_path), by=6) == 0


def test_tiles_are_animated(window, tmp_path):
    frames = [{"tileid": 3, "duration": 100}, {"tileid": 0, "duration": 300}]
    world = Project(tmp_path).world(tile_layer("#."), tiles=[{"id": 0, "animation": frames}])
    seen = [ours(window, world, seconds=s).getpixel((9, 9)) for s in (0, 0.15, 0.39, 0.41)]
    assert seen == [RED, GREEN[:3], GREEN[:3], RED]


def test_a_layer_with_parallax_scrolls_at_its_share(window, tmp_path):
    far = tile_layer("." * 20 + "x" + "." * 19, "Far", parallaxx=0.5)
    world = Project(tmp_path).world(far, parallaxoriginx=640)

    def left_edge(scroll):
        image = ours(window, world, parallax=True, left=scroll)
        return next(x for x in range(1280) if image.getpixel((x, 9)) == RED)

    assert (left_edge(0), left_edge(100)) == (640, 590)


def test_text_is_drawn_where_tiled_has_it(window, tmp_path):
    words = {"text": "Mind the gap", "color": "#ffffff", "halign": "right", "valign": "bottom"}
    sign = {"x": 20, "y": 20, "width": 300, "height": 100, "text": words}
    image = ours(window, Project(tmp_path).world(object_layer("Signs", sign)))
    left, top, right, bottom = ImageChops.difference(
        image, Image.new("RGB", image.size, BACK)
    ).getbbox()
    assert 215 < left < 245 and 100 < top < 110 and 315 < right <= 320 and 115 < bottom <= 120


def test_a_shape_that_means_nothing_is_outlined_and_not_collided_with(window, tmp_path):
    zone = {"name": "Music", "x": 20.5, "y": 20.5, "width": 100, "height": 50}
    layers = tile_layer("..... ..... ..... #####"), object_layer("Zones", zone, color="#ff0000")
    world = Project(tmp_path).world(*layers, start=(60, 80))
    image = ours(window, world, marks=True)
    assert image.getpixel((60, 20))[0] > 150 and image.getpixel((60, 40)) == BACK


def test_taken_coins_go_craters_show_and_platforms_carry_their_pictures(window, tmp_path):
    lift = {"gid": 4, "type": "mover", "x": 160, "y": 32, "properties": properties(dx=64, speed=8)}
    tiles = [{"id": 0, "type": "soft"}, {"id": 2, "type": "coin"}]
    layers = tile_layer("........ .*...... ########"), object_layer("Objects", lift)
    world = Project(tmp_path).world(*layers, tiles=tiles, start=(16, 32))
    places = [(48, 60), (208, 70), (176, 16), (240, 16)]
    before = ours(window, world)
    for _ in range(20):
        world.step(Keys(right=True))
    world.carve(208, 32, 14)
    after = ours(window, world)
    assert [before.getpixel(place) for place in places] == [GREEN[:3], GREEN[:3], RED, BACK]
    assert [after.getpixel(place) for place in places] == [BACK, BACK, BACK, RED]


def test_a_missing_picture_gets_a_stand_in_and_bare_ground_gets_the_theme(window, tmp_path):
    ground = object_layer("Collision", {"x": 0, "y": 32, "width": 64, "height": 32})
    layers = tile_layer("...* ....", "Decor"), ground
    world = Project(tmp_path).world(
        *layers, tileset={"image": "gone.png"}, backgroundcolor="#280050"
    )
    frame = FrameRenderer(Session(world), window.size)
    image, camera = draw_off_screen(window, frame), frame.renderer.camera
    stand_in, earth, air = (
        image.getpixel((round(x), 720 - round(y)))
        for x, y in (camera.to_screen(*place) for place in ((112, 48), (48, 8), (112, 8)))
    )
    assert air == BACK and min(stand_in) > 100 and earth[0] > earth[2] + 60


def test_only_what_is_near_the_camera_has_sprites(window, tmp_path, monkeypatch):
    world = Project(tmp_path).world(tile_layer("." * 500 + (" " + "#" * 500) * 40))
    frame, drawn = FrameRenderer(Session(world), window.size), []
    monkeypatch.setattr("arcade.SpriteList.draw", lambda each, **_: drawn.append(len(each)))
    draw_off_screen(window, frame)
    assert 100 < max(drawn) < 600
