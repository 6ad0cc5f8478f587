"""Each technique against values worked out from its source.

The hero's box is 20 px wide and its sides may touch, so ground counts up to 9 px from the feet.
"""

from math import cos, radians, sin, sqrt

import pytest

from slopegame import Keys
from slopegame.movement.controller import ProbeRole
from tests.scenes import run_on, world_of

RIGHT, LEFT = Keys(right=True), Keys(left=True)
FLAT = "P" + "." * 11 + "\n" + "#" * 12
# The ground is y = x - 32 from x = 64 to 160, flat at 128, and then y = 352 - x.
HILL = r"""
    ..../##\....
    .../####\...
    P./######\..
    ############
"""


def step_of(height):
    """Flat ground at y = 32, and a step up at x = 96."""
    top = 1 + height / 32
    return f"{'.' * 12}\n{FLAT}\n@ground 3,1 3,{top} 8,{top} 8,1"


def run(drawing, controller, keys, **options):
    return run_on(drawing, keys, checked=False, controller=controller, **options)


def moved(world, keys):
    hero = world.hero
    x, y = hero.exact_x, hero.y
    world.step(keys)
    return pytest.approx((hero.exact_x - x, hero.y - y), abs=1e-6)


def along(degrees, length=4):
    return length * cos(radians(degrees)), length * sin(radians(degrees))


# sweep


@pytest.mark.parametrize(
    ("start", "keys", "angle", "blocked", "move"),
    [
        ((16, 32), RIGHT, 0, 90, (4, 0)),  # 270, 271 ... 359 are blocked
        ((100, 68), RIGHT, 45, 135, (sqrt(8), sqrt(8))),
        ((280, 72), RIGHT, 315, 45, (sqrt(8), -sqrt(8))),
        ((16, 32), LEFT, 0, 90, (-4, 0)),  # 90, 89 ... 1 are blocked
        ((280, 72), LEFT, 315, 135, (-sqrt(8), sqrt(8))),
        ((100, 68), LEFT, 45, 45, (-sqrt(8), -sqrt(8))),
    ],
)
def test_sweep_takes_the_first_free_angle(start, keys, angle, blocked, move):
    world = world_of(HILL, "sweep", start=start)
    assert moved(world, keys) == move
    assert (world.hero.taken.angle, len(world.hero.tried)) == (angle, blocked)
    assert [ray.angle for ray in world.hero.tried[:2]] == ([270, 271] if keys.right else [90, 89])


def test_sweep_by_12_degrees_overshoots_a_45_degree_hill_to_54():
    world = world_of(HILL, "sweep", start=(100, 68), sweep_increment=12)
    assert moved(world, RIGHT) == along(54)
    assert len(world.hero.tried) == 12  # -90, -78 ... 42


@pytest.mark.parametrize(("max_angle", "climbs"), [(44, False), (45, True)])
def test_sweep_measures_max_angle_from_the_horizontal(max_angle, climbs):
    world = world_of(HILL, "sweep", start=(100, 68), sweep_max_angle=max_angle)
    assert moved(world, RIGHT) == (along(45) if climbs else (0, 0))


def test_sweep_starts_level_in_the_air():
    world = world_of(HILL, "sweep", start=(16, 100))
    assert moved(world, RIGHT) == (4, -0.5)
    assert (world.hero.tried, world.hero.taken.angle) == ((), 0)


def test_sweep_from_a_later_start_stops_following_a_descent():
    world = world_of(HILL, "sweep", start=(280, 72), sweep_start_angle=330)
    assert moved(world, RIGHT) == (along(-30)[0], along(-30)[1] - 0.5)
    assert not world.state.grounded


@pytest.mark.parametrize(("height", "climbs"), [(3, True), (4, False)])
def test_sweep_climbs_no_step_above_its_speed_times_the_sine_of_60(height, climbs):
    last = run(step_of(height), "sweep", "right:40", start=(86, 32)).last
    assert last.x > 150 if climbs else (last.x, last.y) == (86, 32)


@pytest.mark.parametrize(("speed", "move"), [(59, (59, 0)), (60, (0, -60.5))])
def test_sweep_drops_through_a_floor_if_its_first_try_clears_it(speed, move):
    floor = "P.....\n######\n......\n......"  # 32 px thick, and the hero is 28 tall
    assert moved(world_of(floor, "sweep", sweep_hspeed=speed), RIGHT) == move


def test_sweep_hops_at_a_wall():
    world = world_of(step_of(32), "sweep", start=(83, 32))
    # 4 cos 42° is the first to fall short of the wall, which is 3 px away.
    assert moved(world, RIGHT) == (along(42)[0], along(42)[1] - 0.5)


# scan


@pytest.mark.parametrize(("start", "height"), [((16, 32), 0), ((100, 68), 5), ((280, 72), -5)])
def test_scan_snaps_to_the_first_free_height_five_pixels_on(start, height):
    world = world_of(HILL, "scan", start=start)
    assert world.controller.reach == 9  # 5 tan 60° is 8.66
    assert moved(world, RIGHT) == (5, height)


@pytest.mark.parametrize(("max_slope", "move"), [(45, (0, 0)), (46, (5, 5))])
def test_scan_refuses_its_maximum_slope(max_slope, move):
    assert moved(world_of(HILL, "scan", start=(100, 68), scan_max_slope=max_slope), RIGHT) == move


def test_scan_takes_a_step_as_it_does_an_incline():
    assert moved(world_of(step_of(5), "scan", start=(86, 32)), RIGHT) == (5, 5)
    assert moved(world_of(step_of(8), "scan", start=(86, 32)), RIGHT) == (5, 8)
    assert moved(world_of(step_of(9), "scan", start=(86, 32)), RIGHT) == (0, 0)


def test_scan_judges_a_drop_by_its_size():
    assert moved(world_of(step_of(8), "scan", start=(88, 40)), LEFT) == (-5, -8)
    assert moved(world_of(step_of(9), "scan", start=(88, 41)), LEFT) == (-5, -0.5)


def test_scan_does_not_find_the_space_under_a_thin_floor():
    thin = "......\n" * 5 + "######\n@ground 0,4 6,4 6,3.95 0,3.95"
    assert {state.y for state in run(thin, "scan", "right:20", start=(16, 128))} == {128}


# pixel


def test_pixel_approaches_its_speed_and_carries_the_fraction():
    # 0.2, 0.4, 0.6 ... add up to 0.2, 0.6, 1.2, 2, 3, 4.2, 5.6, 7.2, and to 24 at full speed.
    xs = [state.x - 16 for state in run(FLAT, "pixel", "right:17 none:20")]
    assert xs[:8] == [0, 0, 1, 2, 3, 4, 5, 7]
    assert xs[14:17] == [24, 27, 30]
    assert xs[-1] == 30 + 21  # 2.8 + 2.6 + ... + 0.2


def test_pixel_jumps_48_px_and_falls_at_6():
    jump = run(FLAT, "pixel", "jump:1 none:40")
    assert [state.y - 32 for state in jump[:3]] == [6, 11, 16]  # 6, 11.6, 16.8
    assert jump.highest == 32 + 48  # 6 + 5.6 + ... + 0.4
    assert min(state.vy for state in run(FLAT, "pixel", "none:60", start=(16, 400))) == -6


@pytest.mark.parametrize(("height", "measured"), [(3, 3), (8, 8), (9, 9), (20, 9)])
def test_pixel_measures_up_and_down_to_one_more_than_slope_max(height, measured):
    below = world_of(step_of(height), "pixel", start=(86, 32))
    assert below.controller.up_slope(below.hero, 1) == measured
    above = world_of(step_of(height), "pixel", start=(87, 32 + height))
    assert above.controller.down_slope(above.hero, -1) == measured


def test_pixel_climbs_slope_max_and_loses_its_speed_at_more():
    world = world_of(step_of(8), "pixel", start=(85, 32), velocity=(3, 0))
    assert moved(world, RIGHT) == (3, 8)
    assert world.hero.rises == (0, 8, 0)
    world = world_of(step_of(9), "pixel", start=(85, 32), velocity=(3, 0))
    assert moved(world, RIGHT) == (1, 0)
    assert (world.hero.hspd, world.state.events) == (0, ("wall",))


def test_pixel_keeps_its_momentum_off_a_ledge():
    world = world_of(step_of(9), "pixel", start=(88, 41), velocity=(-3, 0))
    assert moved(world, LEFT) == (-3, 0)
    assert (world.hero.hspd, world.state.grounded) == (-3, False)


@pytest.mark.parametrize(("climb_power", "rises"), [(0, (3, 3, 3)), (1, (3, 3))])
def test_pixel_spends_its_climb_power(climb_power, rises):
    steep = "../#\n../#\nP./#\n####"  # 3 px up for each one along: 8 - 3 - 3 leaves too little
    options = {"start": (55, 32), "velocity": (3, 0), "max_angle": 75}
    world = world_of(steep, "pixel", pixel_climb_power=climb_power, **options)
    world.step(RIGHT)
    assert world.hero.rises == rises


# segment


def test_segment_projects_the_feet_at_a_right_angle():
    world = world_of(HILL, "segment", start=(100, 68))
    assert moved(world, RIGHT) == (2, 2)  # (104, 68) is nearest to (102, 70)
    assert (world.hero.link, world.state.angle) == (((96, 64), (128, 96)), 45)


def test_segment_follows_a_branch():
    # A 3-4-5 triangle: a move of 5 is 4 along the branch.
    branch = "......\n" * 5 + "######\n@branch 1,2 5,5"
    world = world_of(branch, "segment", start=(64, 88), segment_speed=5)
    assert moved(world, RIGHT) == (3.2, 2.4)
    assert world.state.angle == pytest.approx(36.8699, abs=1e-4)
    assert world.controller.limits() == []


@pytest.mark.parametrize(("depth", "caught"), [(31, False), (33, True)])
def test_segment_tests_the_box_before_the_line(depth, caught):
    """The feet are under the branch's line, and 32.5 px below its lower end."""
    branch = "......\n" * 5 + "######\n@branch 1,2 5,2.5"
    last = run(branch, "segment", "none:1", start=(64, 32), segment_depth=depth).last
    assert (last.y > 64) == caught


def test_segment_takes_back_gravity_and_so_stands_still_on_a_slope():
    assert {(s.x, s.y) for s in run(HILL, "segment", "none:30", start=(100, 68))} == {(100, 68)}


def test_segment_is_left_behind_by_a_descent_until_gravity_catches_up():
    # n ticks fall n (n + 1) / 4 px and the hill 4 n, which are equal at 15.
    hop = run(HILL, "segment", "right:15", start=(230, 122))
    assert [state.grounded for state in hop] == [False] * 14 + [True]


@pytest.mark.parametrize("speed", [4, 60, 100])
def test_segment_does_not_snap_to_the_floor_beyond_a_wall(speed):
    wall = "...#......\nP..#......\n##########"
    assert run(wall, "segment", "right:30", segment_speed=speed).last.x == 96 - 10


def test_segment_traces_the_open_tops_of_tiles():
    world = world_of(step_of(8), "segment")
    assert world.controller.chains.near(80) == [((64, 32), (96, 32))]
    assert world.controller.chains.near(110) == [((96, 40), (128, 40))]
    assert world_of(HILL, "segment").controller.chains.near(80) == [((64, 32), (96, 64))]


def test_segment_keeps_a_slope_apart_from_the_ceiling_that_it_meets():
    world = world_of("..####\n.../##\nP./###\n######", "segment")
    assert ((96, 64), (127, 95)) in world.controller.chains.near(110)


# What the overlay draws.


def probes_on_the_hill(controller):
    world = world_of(HILL, controller, start=(100, 68), velocity=(3, 0))
    world.step(RIGHT)
    return world.controller.probes(world.hero)


@pytest.mark.parametrize(
    ("controller", "caption", "answer"),
    [
        ("classic", "4 corners free, addy 8", ((0, 0), (0, 8))),
        ("sweep", "135 blocked, took +45°", ((0, 0), pytest.approx(along(45)))),
        ("scan", "first free at +5 px", ((0, 0), (5, 5))),
        ("pixel", "rises +1 +1 +1", ((2, 2), (2, 3))),
        ("segment", "projected by -2, +2", ((2, -2), (0, 0))),
    ],
)
def test_each_has_its_own_probes(controller, caption, answer):
    probes = probes_on_the_hill(controller)
    assert probes.caption == caption
    assert [points for role, points in probes.strokes if role is ProbeRole.CHOSEN][-1] == answer
