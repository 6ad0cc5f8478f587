"""Landmarks, lights, weather, caves, gates and the finish, as they are drawn."""

from itertools import combinations, product
from math import dist

import pytest
from PIL import Image, ImageChops, ImageStat

from slopegame import Keys
from slopegame.app.debug.grid import GridLayer
from slopegame.app.render.art.caves import CAVE_LOOKS, cave_wall
from slopegame.app.render.art.colours import rgb
from slopegame.app.render.art.landmarks import LANDMARK_LOOKS
from slopegame.app.render.art.lights import LIGHT_LOOKS
from slopegame.app.render.art.materials import MATERIAL_LOOKS, coat
from slopegame.app.render.art.sketch import Sketch
from slopegame.app.render.art.themes import theme_named
from slopegame.app.render.art.weather import WEATHER_LOOKS
from slopegame.app.render.camera import WIDEST, Camera
from slopegame.app.render.gates import gates_of
from slopegame.app.render.scenery import SceneryLayer
from slopegame.app.render.world import WorldRenderer
from slopegame.app.window import read_back
from slopegame.game.level import THEMES
from slopegame.game.scenery import CAVE_STYLES, LANDMARKS, LIGHTS, WEATHERS
from slopegame.terrain.materials import HARD
from tests.scenes import level_of, world_of

FIELD = ("." * 100 + "\n") * 29 + "P\n" + "#" * 100 + "\n"
GATE = r"""
    ..../#\.......
    ....###.......
    .....%........
    .P...%........
    ##############
"""


def camera_on(window, level, tiles=(50, 5), magnification=1):
    camera = Camera(level.grid, window.size)
    camera.look_at((32 * tiles[0], 32 * tiles[1]), magnification)
    return camera


def scenery(window, level, camera):
    """The scenery alone, on black."""
    layer = SceneryLayer(level, theme_named(level.theme), gates_of(level.grid))
    return read_back(window, lambda: layer.draw(camera, 0))


def mean(image):
    return ImageStat.Stat(image.convert("RGB"), image.convert("RGBA").getchannel("A")).mean


def test_all_that_a_map_may_name_has_a_picture():
    names = LANDMARKS, LIGHTS, WEATHERS, CAVE_STYLES
    looks = LANDMARK_LOOKS, LIGHT_LOOKS, WEATHER_LOOKS, CAVE_LOOKS
    assert [sorted(each) for each in names] == [sorted(each) for each in looks]
    for name, look in WEATHER_LOOKS.items():
        assert look.picture().getbbox(), name


def test_each_landmark_is_large_and_unlike_the_others():
    pictures = set()
    for name, look in LANDMARK_LOOKS.items():
        look.draw(sketch := Sketch())
        left, bottom, right, top = sketch.bounds()
        assert max(right - left, top - bottom) > 80 and top < 110, name
        pictures.add(sketch.render(0.3).image.tobytes())
    assert len(pictures) == len(LANDMARKS)


def test_in_every_light_the_crust_or_the_fill_stands_out_from_the_hills_and_from_the_other():
    for name, light in product(THEMES, LIGHTS):
        theme = theme_named(name, light)
        ground = coat(theme, MATERIAL_LOOKS[HARD], (16, 16))
        crust, fill = mean(ground.crust[0]), mean(ground.fill)
        assert dist(crust, fill) > 60, (name, light)
        for ridge in map(rgb, theme.ridges):
            assert max(dist(crust, ridge), dist(fill, ridge)) > 70, (name, light)


def test_no_two_lights_give_the_same_hills():
    hills = [rgb(theme_named("meadow", light).ridges[0]) for light in LIGHTS]
    assert min(dist(*pair) for pair in combinations(hills, 2)) > 15


@pytest.mark.parametrize("style", CAVE_STYLES)
def test_a_caves_wall_has_a_pattern_that_repeats_without_a_seam(style):
    wall = cave_wall(theme_named("meadow"), style, 10).convert("L")
    assert ImageStat.Stat(wall).stddev[0] > 2
    for image in (wall, wall.transpose(Image.Transpose.TRANSPOSE)):
        steps = ImageChops.difference(image, ImageChops.offset(image, 1, 0))
        seam, *others = steps.resize((image.width, 1), Image.Resampling.BOX).getdata()
        assert seam <= max(others) + 1


@pytest.mark.parametrize(("cave", "share"), [("", 0.4), ("@cave 49,0 49,3 51,3 51,0", 1)])
def test_a_landmark_scrolls_slowly_under_the_sky_and_with_the_ground_in_a_cave(window, cave, share):
    level = level_of(FIELD + "@landmark balloon 50,1\n" + cave)
    cameras = [camera_on(window, level, (x, 5)) for x in (50, 53)]
    before, after = (scenery(window, level, camera).getbbox()[0] for camera in cameras)
    assert before - after == pytest.approx(share * 3 * cameras[0].cell[0], abs=2)


@pytest.mark.parametrize("magnification", [1, WIDEST])
def test_weather_fills_the_window_at_any_zoom_but_rain_stays_out_of_caves(window, magnification):
    def drawn(text):
        level = level_of(FIELD + text)
        return scenery(window, level, camera_on(window, level, magnification=magnification))

    left, top, right, bottom = drawn("@weather rain").getbbox()
    assert right - left > 0.9 * window.width and bottom - top > 0.9 * window.height
    cave, above_the_ground = "@cave 0,0 0,31 100,31 100,0\n", (0, 0, window.width, 600)
    dry, wet, lit = (
        drawn(cave + line).crop(above_the_ground)
        for line in ("", "@weather rain", "@weather fireflies")
    )
    assert dry == wet != lit


@pytest.mark.parametrize("magnification", [1, 0.77, WIDEST])
def test_the_background_is_left_out_only_where_it_is_hidden(window, magnification):
    rows = "P" + "." * 59 + ("\n" + "." * 60) * 6 + ("\n" + "#" * 30 + "%" * 30) * 5
    world = world_of(rows + "\n@curve 4,5 9,7 20,5\n@cave 0,0 0,11 14.5,8 19,12 27.5,9 26,0")
    renderer = WorldRenderer(world, (320, 180))
    world.carve(40 * 32, 100, 70)
    for x in (0, 14, 40):
        renderer.camera.look_at((32 * x, 200), magnification)
        image = read_back(window, renderer.draw_ground).crop((0, 540, 320, 720))
        assert (0, 0, 0) not in {colour for _, colour in image.getcolors(320 * 180)}


def test_scenery_changes_no_tick():
    text = "@light storm\n@weather blizzard\n@landmark castle 3,1 size=2\n@theme works"
    bare, dressed = world_of(FIELD), world_of(FIELD + text)
    for _ in range(60):
        assert bare.step(Keys(right=True)) == dressed.step(Keys(right=True))


def test_a_block_that_stands_only_on_soft_ground_is_a_gate_with_pillars(window):
    level = level_of(GATE)
    assert [gate.ends for gate in gates_of(level.grid)] == [{(4, 3), (6, 3)}]
    camera = camera_on(window, level)
    left, top, right, bottom = scenery(window, level, camera).getbbox()
    assert camera.to_map(left, window.height - top) == pytest.approx((4 * 32, 3 * 32), abs=2)
    assert camera.to_map(right, 0)[0] == pytest.approx(7 * 32, abs=2)
    assert camera.to_map(0, window.height - bottom)[1] < 32
    assert gates_of(level_of(GATE.replace(".%.", "#%.")).grid) == ()


@pytest.mark.parametrize(
    ("floor", "has_arch"), [("#####", True), (".###.", False), ("%%%%%", False)]
)
def test_a_goal_has_an_arch_only_where_its_posts_can_stand(window, floor, has_arch):
    level = level_of(f"P....G....\n#..{floor}..")
    assert bool(scenery(window, level, camera_on(window, level)).getbbox()) == has_arch


def test_the_overlay_labels_ground_and_not_plain_air(window):
    world = world_of(FIELD)
    camera, grid = camera_on(window, world.level), GridLayer(world.terrain)
    image = read_back(window, lambda: grid.draw(camera))

    def colours(row):
        left, top = camera.to_screen(50 * 32 + 5, row * 32 + 27)
        right, bottom = camera.to_screen(50 * 32 + 27, row * 32 + 5)
        return len(image.crop((left, 720 - top, right, 720 - bottom)).getcolors(9999))

    assert colours(3) == 1 < colours(0)
