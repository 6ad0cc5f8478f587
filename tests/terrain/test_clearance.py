from math import inf

import pytest

from slopegame.terrain.body_shape import BodyShape
from tests.scenes import world_of

SCENE = r"""
    ......##
    P./#....
    ########
"""


@pytest.fixture
def clearance():
    return world_of(SCENE).controller.clearance


def test_on_a_slope_the_floor_is_the_ground_under_the_foot(clearance):
    assert clearance.gap_near(70, 38) == (38, inf)
    assert clearance.contact_points(70, 38) == [(70, 38)]


def test_a_ledge_carries_the_whole_width_of_the_box(clearance):
    assert clearance.gap_near(137, 64)[0] == 64
    assert clearance.contact_points(137, 64) == [(128, 64)]
    assert clearance.gap_near(138, 40)[0] == 32


def test_a_wall_is_no_gap_and_a_ceiling_lowers_one(clearance):
    assert clearance.gap_near(137, 32) is None
    assert clearance.gap_near(200, 32) == (32, 64 - 28)


def test_the_default_bevel_is_twelve_pixels_and_a_squat_bodys_is_below_its_top():
    assert BodyShape.of(20, 28, 50).bevel_height == 12
    assert BodyShape.of(60, 10, 50).bevel_height < 10
