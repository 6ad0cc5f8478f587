"""A player who is put inside the ground goes to the nearest free place."""

from math import dist
from random import Random

import pytest
from shapely import Point, box, union_all

from slopegame import PhysicsEngineSlopes
from slopegame.terrain.clearance import Clearance
from tests.arcade_scenes import block, listed, player_at, sprite_of

FLOOR = (-2000, -1000, 2000, 0)


def freed(x, y, walls):
    """Where the feet of a player of 40 × 60 go."""
    player = player_at(x, y, 40, 60)
    PhysicsEngineSlopes(player, walls=listed(*walls), gravity_constant=0).update()
    return player.center_x, player.bottom


def crate(column, row):
    return 64 * column, 64 * row, 64 * column + 64, 64 * row + 64


def test_the_side_of_a_stack_is_taken_when_it_is_nearer_than_the_top():
    crates = [block(*crate(column, row)) for column in range(3) for row in range(3)]
    assert freed(77, 0, [block(*FLOOR), *crates]) == (-20, 0)
    assert freed(77, 100, [block(*FLOOR), *crates]) == (77, 192)


@pytest.mark.parametrize("seed", range(4))
def test_no_free_place_is_nearer_among_random_crates(seed):
    random = Random(seed)
    boxes = [crate(c, r) for c in range(-5, 5) for r in range(8) if random.random() < 0.85]
    walls = [block(*each) for each in (FLOOR, *boxes)]
    barred = union_all([box(a - 20, b - 60, c + 20, d) for a, b, c, d in (FLOOR, *boxes)])
    for _ in range(8):
        start = random.randrange(-300, 300), random.uniform(0, 400)
        end = freed(*start, walls)
        least = barred.boundary.distance(Point(start)) if barred.contains(Point(start)) else 0
        assert not barred.buffer(-0.01).contains(Point(end))
        assert dist(start, end) == pytest.approx(least, abs=1)


def test_a_small_hollow_is_found_deep_in_the_ground():
    solid = [(c, r) for c in range(-15, 15) for r in range(-15, 15) if (c, r) != (5, 2)]
    assert freed(0, 0, [block(*crate(*cell)) for cell in solid]) == (340, 128)


def test_feet_that_have_sunk_into_a_slope_are_lifted_straight_up():
    assert freed(300, 280, [sprite_of([(0, 0), (640, 0), (640, 640)])]) == (300, 300)


def test_a_place_over_nothing_is_taken_only_if_it_is_much_nearer():
    ledge = block(0, 0, 640, 64)
    assert freed(300, -10, [ledge]) == (300, 64)
    assert freed(300, -50, [ledge]) == (300, -60)
    assert freed(300, -10, [ledge, block(0, -900, 640, -800)]) == (300, -60)


@pytest.mark.parametrize("gap", [0, 4])
def test_the_terrain_is_asked_only_near_the_way_out(monkeypatch, gap):
    asked, gaps = [], Clearance.gaps
    monkeypatch.setattr(Clearance, "gaps", lambda *given: asked.append(1) or gaps(*given))
    corners = [(64 * column, 64 * row) for column in range(16) for row in range(16)]
    boxes = [block(x + gap, y + gap, x + 64, y + 64) for x, y in corners]
    assert freed(515, 600, boxes) == (515, 1024)
    assert 0 < len(asked) < 100  # of the 9,000 columns of pixels that are nearer
