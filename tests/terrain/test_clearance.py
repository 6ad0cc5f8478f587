from math import inf

import pytest

from slopegame import Keys
from slopegame.terrain import clearance
from slopegame.terrain.profile import Profile
from tests.scenes import world_of

SCENE = r"""
    ......##
    P./#....
    ########
"""


@pytest.fixture
def room():
    return world_of(SCENE).controller.room


def test_on_a_slope_the_floor_is_the_ground_under_the_foot(room):
    assert room.gap_near(70, 38) == (38, inf)
    assert room.contacts(70, 38) == [(70, 38)]


def test_a_ledge_carries_the_whole_width_of_the_box(room):
    assert room.gap_near(137, 64)[0] == 64
    assert room.contacts(137, 64) == [(128, 64)]
    assert room.gap_near(138, 40)[0] == 32


def test_a_wall_is_no_gap_and_a_ceiling_lowers_one(room):
    assert room.gap_near(137, 32) is None
    assert room.gap_near(200, 32) == (32, 64 - 28)


def test_the_default_cut_is_twelve_pixels_and_a_squat_bodys_is_below_its_top():
    assert Profile.of(20, 28, 50).knee == 12
    assert Profile.of(60, 10, 50).knee < 10


def test_new_ground_that_looks_like_known_ground_is_not_worked_out_again():
    world = world_of("P" + "../\\" * 200 + "\n" + "#" * 801, run_speed=20)
    for _ in range(100):
        world.step(Keys(right=True))
    worked_out, x = clearance._answers.cache_info().misses, world.state.x
    for _ in range(1000):
        world.step(Keys(right=True))
    assert world.state.x > x + 15_000
    assert clearance._answers.cache_info().misses == worked_out
