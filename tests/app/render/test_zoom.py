"""Drawing zoomed out: the same pictures, smaller, with nothing between them."""

from random import Random

import pytest
from PIL import ImageChops

from slopegame.app.debug.grid import GridLayer
from slopegame.app.render.camera import WIDEST, Camera
from slopegame.app.render.world import WorldRenderer
from slopegame.app.window import read_back
from tests.scenes import world_of
from tests.tiled_maps import Project, tile_layer

ROWS = 30  # of ground
SCENERY = r"""
    ................................................
    ................................................
    ....o....E.....---....*.....F...................
    .P......./\.....H....S...^^....C......G.........
    #######%%%%%~~~#################################
    @cave 8,1 8,4.5 12.5,4.5 12.5,1
    @tree 20,4 base=1
    @platform 25,3 28,3 by=2,0
"""


@pytest.fixture(params=["text", "Tiled"])
def block(request, tmp_path):
    """A world that is one wide block of ground."""
    if request.param == "text":
        return world_of("P" + "." * 89 + ("\n" + "#" * 90) * ROWS)
    return Project(tmp_path).world(tile_layer(("." * 90 + " ") * 2 + ("#" * 90 + " ") * ROWS))


@pytest.mark.parametrize("size", [(640, 360), (333, 413)])
def test_no_sky_shows_between_tiles_at_any_size_scroll_or_zoom(window, block, size):
    renderer, dice = WorldRenderer(block, size), Random(1)
    camera = renderer.camera
    for magnification in (1, 1, WIDEST, 0.9999, *(dice.uniform(WIDEST, 1) for _ in range(3))):
        camera.look_at((dice.uniform(1400, 1500), ROWS * 32 - dice.uniform(50, 99)), magnification)
        top, pictures = round(camera.to_screen(0, ROWS * 32 - 20)[1]), []
        for sky in ((0, 0, 0), (255, 255, 255)):
            renderer.background = sky
            pictures.append(read_back(window, renderer.draw_ground))
        showing = ImageChops.difference(*pictures)
        assert showing.getbbox()
        assert showing.crop((0, 720 - top, size[0], 720)).getbbox() is None


def test_zoomed_out_the_ground_is_drawn_where_the_pointer_finds_it(window, block):
    renderer = WorldRenderer(block, (640, 360))
    renderer.background = (0, 0, 0)
    renderer.camera.look_at((1400, ROWS * 32 + 60), 0.6)
    image = read_back(window, renderer.draw_ground)  # plants stand on some of the ground
    top = min(720 - image.crop((x, 0, x + 1, 720)).getbbox()[1] for x in range(0, 640, 20))
    assert renderer.camera.to_map(0, top)[1] == pytest.approx(ROWS * 32, abs=3)


@pytest.mark.parametrize("kind", ["text", "Tiled"])
def test_zooming_makes_no_new_textures(window, tmp_path, monkeypatch, kind):
    tiled = tile_layer("." * 48 + " " + "../*" * 12 + " " + "#" * 48)
    world = world_of(SCENERY) if kind == "text" else Project(tmp_path).world(tiled)
    renderer, grid = WorldRenderer(world, (320, 180)), GridLayer(world.terrain)

    def draw_at(magnification):
        renderer.camera.look_at((700, 0), magnification)
        renderer.draw_ground()
        grid.draw(renderer.camera)
        renderer.draw_figures()

    # With time standing still, one frame builds all that would be built ahead over several.
    monkeypatch.setattr("slopegame.app.render.chunks._clock", lambda: 0)
    draw_at(1)
    draw_at(WIDEST)
    monkeypatch.setattr("arcade.Texture.__init__", lambda *_, **__: pytest.fail("a new texture"))
    for magnification in (0.51, 0.73, 0.99, 1, 0.6):
        draw_at(magnification)


def test_the_far_hills_keep_still_while_it_zooms():
    camera, scrolls = Camera(world_of("P\n" + "#" * 900).level.grid, (1280, 720)), []
    for magnification in (1, 0.8, WIDEST):
        camera.look_at((20000, 0), magnification)
        scrolls.append(camera.scroll[0])
    assert scrolls == pytest.approx(scrolls[:1] * 3)
