"""The modern controller's kindnesses to the player."""

import pytest

from tests.scenes import HALF_WIDTH, TILE

FLAT = "....P.........\n##############"
LEDGE = """
    .P........
    ###.......
    ###.......
    ###.......
    ###.......
    ##########
"""


def test_a_run_picks_up_and_brakes(both_ways):
    run = both_ways(FLAT, "right:20 none:20")
    assert [state.vx for state in run[:9]] == [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4]
    assert [state.vx for state in run[20:29]] == [3.5, 3, 2.5, 2, 1.5, 1, 0.5, 0, 0]


def test_a_jump_grows_while_it_is_held(both_ways):
    heights = [both_ways(FLAT, f"jump:{held} none:60").highest for held in (1, 5, 10, 30)]
    assert heights == sorted(set(heights))
    assert heights[0] - TILE < (heights[-1] - TILE) / 2


def test_one_press_is_one_jump(both_ways):
    assert both_ways(FLAT, "jump:200").count_of("jump") == 1


def test_there_is_no_second_jump_in_the_air(both_ways):
    assert both_ways(FLAT, "jump:2 none:1 jump:2 none:60").count_of("jump") == 1


@pytest.mark.parametrize(("tiles", "clears"), [(2, True), (5, False)])
def test_a_full_jump_clears_a_wall_of_two_tiles_and_not_one_of_five(both_ways, tiles, clears):
    drawing = "....#....\n" * (tiles - 1) + ".P..#....\n#########"
    run = both_ways(drawing, "right:30 right+jump:90")
    assert (run.last.x > 5 * TILE) == clears


@pytest.mark.parametrize(("late", "taken"), [(0, True), (5, True), (6, False)])
def test_a_jump_is_taken_shortly_after_a_ledge(both_ways, late, taken):
    off = next(state.tick for state in both_ways(LEDGE, "right:40") if not state.grounded)
    run = both_ways(LEDGE, f"right:{off + late} right+jump:3")
    assert run.count_of("jump") == taken


@pytest.mark.parametrize(("early", "taken"), [(1, True), (8, True), (9, False)])
def test_a_jump_is_taken_shortly_before_landing(both_ways, early, taken):
    down = both_ways(FLAT, "none:60", start=(100, 200)).first("land").tick
    run = both_ways(FLAT, f"none:{down - early} jump:30", start=(100, 200))
    assert run.count_of("jump") == taken


@pytest.mark.parametrize(("overlap", "passes"), [(1, True), (6, True), (7, False)])
def test_a_jump_is_nudged_round_a_ceilings_corner(both_ways, overlap, passes):
    clear = 2 * TILE + HALF_WIDTH
    run = both_ways("##...\n.....\n#####", "jump:25", start=(clear - overlap, TILE))
    assert (run.highest > 3 * TILE) == passes
    assert run.count_of("ceiling") == (not passes)
    assert run.last.x == (clear if passes else clear - overlap)


def test_a_fall_is_no_faster_than_twenty_pixels_a_tick(both_ways):
    run = both_ways(FLAT, "none:200", start=(100, 2000))
    assert min(state.vy for state in run) == -16
    assert run.last.y == TILE
