"""What holds for every published technique."""

from random import Random

import pytest
import shapely
from PIL import Image, ImageDraw

from slopegame import SlopeGameError, Tuning, World, load_map
from slopegame.analysis.compare.courses import COURSES
from slopegame.movement.tuning import SETTINGS, TECHNIQUES
from tests.properties.random_maps import random_map
from tests.properties.trial import both_levels, random_keys
from tests.scenes import mirrored_keys, mirrored_map, mirrored_state, played, run_on, world_of

NEW = [name for name in TECHNIQUES if name != "classic"]
BOXES = ["sweep", "scan", "pixel"]
HOVER = 0.07  # px; a sweep by whole degrees can miss the ground by 4 sin 1°
FLOOR = pytest.approx(32, abs=HOVER)
HILL = r"""
    ...../\.....
    ..../##\....
    .P./####\...
    ############
"""


@pytest.mark.parametrize("controller", TECHNIQUES)
@pytest.mark.parametrize(("start", "key", "end"), [(48, "right", 374), (336, "left", 10)])
def test_it_crosses_a_45_degree_hill_and_jumps(controller, start, key, end):
    world = world_of(HILL, controller, start=(start, 32))
    crossing = played(world, f"{key}:160", checked=False)
    assert 124 <= crossing.highest <= 128 + HOVER
    assert (crossing.last.x, crossing.last.y, crossing.last.grounded) == (end, FLOOR, True)
    assert crossing.count_of("wall") == 1

    jump = played(world, "jump:1 none:60", checked=False)
    assert jump.highest >= 32 + 48
    assert (jump.count_of("jump"), jump.count_of("land"), jump.last.y) == (1, 1, FLOOR)


@pytest.mark.parametrize("controller", NEW)
@pytest.mark.parametrize("course", ["hills", "steep", "stairs", "wall", "ceiling", "gentle"])
def test_left_and_right_are_exact_mirrors(controller, course):
    text = COURSES[course].load().files[0].read_text(encoding="utf-8")

    keys = "right:70 right+jump:3 right:90 left:30 left+jump:9 left:40"
    world = world_of(text, controller)
    there = played(world, keys, checked=False)
    back = run_on(mirrored_map(text), mirrored_keys(keys), checked=False, controller=controller)
    assert [mirrored_state(state, world.level.grid.width) for state in back] == there


@pytest.mark.parametrize("controller", NEW)
def test_walls_and_ceilings_stop_it_and_a_held_jump_is_one_jump(controller):
    clearance = "#####\n....#\n.P..#\n#####"
    run = run_on(clearance, "right:40 jump:60", checked=False, controller=controller)
    assert (run.last.x, run.highest) == (118, 96 - 28)
    assert [run.count_of(event) for event in ("wall", "jump", "ceiling")] == [1, 1, 1]


@pytest.mark.parametrize("controller", NEW)
def test_it_falls_into_a_crater(controller):
    world = world_of("..P..\n%%%%%\n%%%%%\n#####", controller)
    played(world, "none:2", checked=False)
    world.carve(80, 96, 40)
    last = played(world, "none:40", checked=False).last
    assert last.grounded
    assert 56 <= last.y <= 58


@pytest.mark.parametrize("controller", NEW)
def test_it_bounces_off_an_enemy(controller):
    run = run_on("..P..\n.....\n.#E#.\n#####", "none:40", checked=False, controller=controller)
    assert run[run.first("stomp").tick].vy > 0


@pytest.mark.parametrize("controller", NEW)
def test_it_says_what_it_cannot_represent(controller):
    assert world_of(HILL, controller).controller.limits() == []
    limits = World(load_map("playground"), controller, Tuning(drag=1)).controller.limits()
    assert f"{controller} passes through moving platforms" in limits
    assert f"{controller} knows nothing of ladders and ice" in limits
    assert f"{controller} ignores the setting drag" in limits
    assert (f"{controller} falls through one-way ground" in limits) == (controller != "segment")


def test_climb_power_is_off_or_on():
    with pytest.raises(SlopeGameError, match=r"pixel\.climb_power must be 0 or 1, not 0\.5"):
        Tuning(pixel_climb_power=0.5)


def wild_tuning(dice, controller):
    own = [name for name in SETTINGS if name.startswith(f"{controller}.")]
    names = dice.sample([*own, "run_speed", "gravity", "max_fall", "jump_speed", "max_angle"], 2)
    settings = {n: dice.choice([SETTINGS[n].low, SETTINGS[n].high]) for n in names}
    return Tuning(**settings, width=dice.choice([2, 20, 47]), height=dice.choice([2, 28, 59.5]))


def random_world(seed, controller, wild):
    dice = Random(seed)
    level = both_levels(random_map(dice))[0]
    tuning = wild_tuning(dice, controller) if wild else None
    start = (dice.randrange(30, level.grid.width - 30), level.grid.height + 200)
    return World(level, controller, tuning, start=start), random_keys(dice)


@pytest.mark.parametrize("controller", TECHNIQUES)
@pytest.mark.parametrize("seed", range(12))
def test_on_any_map_and_setting_a_snapshot_holds_all_its_state(controller, seed):
    world, script = random_world(seed, controller, wild=seed % 2)
    for keys in script[:100]:
        world.step(keys)
        world.controller.probes(world.hero)
    saved = world.snapshot()
    states = [world.step(keys) for keys in script[100:200]]
    assert all(0 <= state.x <= world.level.grid.width for state in states)
    twin = World(world.level, start=world.start)
    twin.restore(saved)
    assert [twin.step(keys) for keys in script[100:200]] == states


@pytest.mark.parametrize("controller", BOXES)
@pytest.mark.parametrize("seed", range(8))
def test_a_box_never_enters_the_ground_that_shapely_knows(controller, seed):
    made = random_map(Random(seed))
    ground = shapely.union_all(made.hard + made.soft)
    world, script = random_world(seed, controller, wild=False)
    for keys in script:
        world.step(keys._replace(bomb=False))
        x, y = world.hero.exact_x, world.hero.y
        assert not ground.intersects(shapely.box(x - 8, y + 1, x + 8, y + 27))


@pytest.mark.parametrize("controller", NEW)
def test_it_crosses_a_hill_that_is_a_picture(controller, tmp_path):
    picture = Image.new("RGBA", (400, 160))
    outline = [(0, 160), (0, 140), (80, 140), (200, 80), (260, 140), (400, 140), (400, 160)]
    ImageDraw.Draw(picture).polygon(outline, "brown")
    picture.save(tmp_path / "hill.png")
    run = played(World(load_map(tmp_path / "hill.png"), controller), "right:200", checked=False)
    assert run.last.x == 390
    assert 78 <= run.highest <= 80.1  # the peak is at 80, and a move up to it rises 2 px
    if controller == "segment":  # the pixels make a slope of 1 in 2, and not stairs
        assert all(23 < state.angle < 30 for state in run if 100 < state.x < 190)
