"""A goal reaches up, so that it is not jumped over."""

import pytest

from tests.scenes import TILE

SKY = ("." * 12 + "\n") * 9


@pytest.mark.parametrize("ticks", range(20, 46, 5))
def test_a_held_jump_does_not_pass_it(both_ways, ticks):
    run = both_ways(SKY + "P......G....\n" + "#" * 12, f"right:{ticks} right+jump:45")
    assert run.count_of("goal") == 1


def test_nor_does_a_flight_of_any_height(both_ways):
    run = both_ways(SKY + "P......G....\n" + "#" * 12, "right:60", velocity=(4, 25))
    assert run.first("goal").y > 15 * TILE


@pytest.mark.parametrize(("row", "wins"), [(6, 1), (10, 0)])
def test_a_jump_across_a_gap_far_above_it_is_no_win(both_ways, row, wins):
    ledges = f"\n@branch 0,{row} 6.5,{row}\n@branch 8.5,{row} 12,{row}"
    scene = SKY + ".......G....\n" + "#" * 12 + ledges
    run = both_ways(scene, "right:40 right+jump:8 right:40", start=(48, row * TILE))
    assert (run.last.y, run.count_of("goal")) == (row * TILE, wins)


@pytest.mark.parametrize(
    "floor",
    [
        "@ground 0,3 12,3 12,3.5 0,3.5",
        "@ground 0,2 12,2 12,3.5 0,3.5 of=soft",
        "@branch 0,3.5 12,3.5",
        "@branch 0,3.5 12,5",
        "@platform 0,3.5 12,3.5 by=0,1",
    ],
)
def test_it_never_reaches_through_a_floor(both_ways, floor):
    scene = SKY + ".......G....\n" + "#" * 12 + "\n" + floor
    run = both_ways(scene, "right:40 right+jump:60", start=(16, 116))
    assert run.last.x > 9 * TILE
    assert run.count_of("goal") == 0


@pytest.mark.parametrize("hill", ["5,1 9,2.4 12,2.4 12,1", "6.9,1 9,3.1 12,3.1 12,1"])
def test_the_hill_that_it_stands_in_is_no_roof(both_ways, hill):
    scene = SKY + "P......G....\n" + "#" * 12 + f"\n@ground {hill}"
    assert both_ways(scene, "right:35 right+jump:45").count_of("goal") == 1


def test_under_a_roof_it_reaches_that_far(both_ways):
    scene = "############\n" + "............\n" * 4 + "P......G....\n" + "#" * 12
    assert both_ways(scene, "right:35 right+jump:45").count_of("goal") == 1
