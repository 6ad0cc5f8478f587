from itertools import pairwise

import pytest
from PIL import ImageChops

from slopegame import Keys
from slopegame.analysis.crosscheck import checker_for
from slopegame.app.capture import draw_off_screen
from slopegame.app.frame import FrameRenderer
from slopegame.app.render.art.ground import paint_tile
from slopegame.app.render.art.themes import theme_named
from slopegame.app.render.depth_shading import MAX_DEPTH, DepthShading
from slopegame.game.level import THEMES
from slopegame.replay.session import Session
from slopegame.terrain.tiles import AIR, ramp
from tests.scenes import level_of, world_of


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("wide", "tall"), [(1, 1), (3, 1), (1, 3)])
@pytest.mark.parametrize("ceiling", [False, True])
def test_what_is_seen_is_what_is_stood_on(theme, wide, tall, ceiling):
    tile = ramp(1, wide, tall, 0, ceiling)
    alpha = paint_tile(theme_named(theme), tile, AIR, (32, 32)).getchannel("A")
    under = 512 / wide if tall == 1 else 1024 - 512 / tall
    assert sum(alpha.getdata()) / 255 == pytest.approx(1024 - under if ceiling else under, abs=10)


def test_drawing_changes_nothing_in_the_world(window):
    world, twin = world_of("P./#\n####"), world_of("P./#\n####")
    picture = FrameRenderer(Session(world, checker_for(debug=True)), window.size)
    for _ in range(3):
        draw_off_screen(window, picture)
        assert world.step(Keys(right=True)) == twin.step(Keys(right=True))


@pytest.mark.parametrize("debug", [False, True])
@pytest.mark.parametrize("depth", [1, 5], ids=["over the hero", "over the ground"])
def test_the_title_and_the_keys_give_way_to_the_overlay(window, debug, depth):
    session = Session(world_of("P../#" + "\n#####" * depth), checker_for(debug))
    picture = FrameRenderer(session, window.size)
    at_the_start = draw_off_screen(window, picture)
    picture.intro.age = 1000
    once_gone = draw_off_screen(window, picture)
    assert (ImageChops.difference(at_the_start, once_gone).getbbox() is None) == debug


def test_picture_and_collision_change_together_and_a_snapshot_undoes_both(window):
    world = world_of("P" + "." * 23 + ("\n" + "%" * 24) * 5)
    picture, saved = FrameRenderer(Session(world), window.size), world.snapshot()
    whole = draw_off_screen(window, picture)
    world.carve(300, 90, 40)
    # The hole shows the backdrop, which is greener than the ground; its rim is only darker.
    greens = (image.getchannel("G") for image in (draw_off_screen(window, picture), whole))
    left, top, right, bottom = ImageChops.subtract(*greens).getbbox()
    camera = picture.renderer.camera
    hole = (*camera.to_screen(260, 50), *camera.to_screen(340, 130))
    assert (left, 720 - bottom, right, 720 - top) == pytest.approx(hole, abs=2.5)
    assert world.controller.clearance.gap_near(300, 55)[0] == 50
    world.restore(saved)
    assert ImageChops.difference(whole, draw_off_screen(window, picture)).getbbox() is None


def test_a_ghost_is_drawn_and_a_shake_can_be_turned_off(window):
    world, other = (world_of("P" + "." * 59 + "\n" + "%" * 60, start=(x, 32)) for x in (900, 800))
    picture = FrameRenderer(Session(world), window.size)
    renderer, alone = picture.renderer, draw_off_screen(window, picture)
    renderer.ghost.world = other
    left, _, right, _ = ImageChops.difference(alone, draw_off_screen(window, picture)).getbbox()
    assert (
        left < renderer.camera.to_screen(800, 32)[0] < right < renderer.camera.to_screen(850, 32)[0]
    )

    still = renderer.camera.left
    world.hero.emit("explode")
    for shakes in (True, False):
        renderer.shakes = shakes
        renderer.react()
        renderer.animate(1 / 60)
        assert (renderer.camera.left != still) == renderer.shakes


@pytest.mark.parametrize(
    ("line", "box"),
    [
        ("@cave 8,1 8,4.5 12.5,4.5 12.5,1", (8, 2, 12.5, 4.5)),
        ("@tree 10,4 base=3", (6, 2.6, 14, 7.4)),
    ],
)
def test_scenery_is_drawn_where_it_is_put_behind_the_ground_and_stops_nothing(window, line, box):
    text = ("." * 24 + "\n") * 10 + "P\n" + ("%" * 24 + "\n") * 2
    bare, dressed = (
        FrameRenderer(Session(world_of(each)), window.size) for each in (text, text + line)
    )
    images = (draw_off_screen(window, picture) for picture in (bare, dressed))
    left, top, right, bottom = ImageChops.difference(*images).getbbox()
    side, scroll = bare.renderer.camera.cell[0], bare.renderer.camera.left
    seen = [value / side for value in (left + scroll, 720 - bottom, right + scroll, 720 - top)]
    assert seen == pytest.approx(box, abs=0.4 if "tree" in line else 0.45)  # a cave is ragged
    assert seen[1] >= 2 - 0.03
    for _ in range(150):
        assert bare.session.step(Keys(right=True)) == dressed.session.step(Keys(right=True))


def test_the_ground_darkens_with_depth_and_never_in_a_step():
    level = level_of(
        "P"
        + "." * 23
        + "\n"
        + "".join("." * (12 - n) + "/" + "#" * (11 + n) + "\n" for n in range(12))
    )
    depth_shading = DepthShading(level.grid)
    shades = [depth_shading.at(18, row).shades for row in range(11, 0, -1)]
    assert (shades[0][:2], shades[-1]) == ((0, 0), (MAX_DEPTH,) * 4)
    assert all(upper[2:] == lower[:2] for upper, lower in pairwise(shades))
    beside_the_slope = depth_shading.at(7, 5).shades
    assert beside_the_slope[0] == beside_the_slope[1] == beside_the_slope[2] == 0


def test_drawing_off_screen_again_and_again_keeps_no_buffers(window):
    picture = FrameRenderer(Session(world_of("P.\n##")), window.size)

    def alive():
        draw_off_screen(window, picture)
        made, freed = window.ctx.stats.framebuffer
        return made - freed

    before = alive()
    assert max(alive() for _ in range(10)) <= before + 1
