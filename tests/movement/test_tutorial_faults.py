"""Each fault of the Flash tutorial: `classic` has it, and `modern` doesn't."""

from itertools import pairwise

from tests.scenes import HALF_WIDTH, HEIGHT, TILE, run_on

FLAT = ".P........\n##########"


def classic(drawing, keys, **options):
    return run_on(drawing, keys, checked=False, controller="classic", **options)


def test_classic_moves_four_pixels_a_tick_and_stops_dead():
    assert [state.x for state in classic(FLAT, "right:3 none:1 left:1")] == [52, 56, 60, 60, 56]


def test_classic_jumps_72_pixels_however_long_the_key_is_held():
    run = classic(FLAT, "jump:1 none:20")
    assert [state.y - TILE for state in run[:9]] == [16, 30, 42, 52, 60, 66, 70, 72, 72]
    assert run.last.grounded
    assert classic(FLAT, "jump:12").highest - TILE == 72


def test_classic_reports_where_it_is_drawn_on_a_slope():
    run = classic(".P./#\\...\n#########", "right:50")
    up = [state for state in run if 96 <= state.x < 128]
    assert [(state.y, state.angle) for state in up] == [(x - 64, 45) for x in range(96, 128, 4)]
    assert run.always_grounded
    assert (run.last.x, run.last.y) == (248, TILE)


def test_classic_takes_its_own_settings_or_else_the_common_ones():
    assert classic(FLAT, "right:1", run_speed=6).last.x == 54
    assert classic(FLAT, "right:1", run_speed=6, classic_speed=3).last.x == 51


def test_a_slope_that_ends_at_a_wall(both_ways, speed):
    scene = """
        ......#...
        .P.../#...
        ##########
    """
    run = classic(scene, "right:60")
    assert 22 in [b.x - a.x for a, b in pairwise(run)]
    assert run.last.x > 7 * TILE

    run = both_ways(scene, "right:120", run_speed=speed)
    assert run.last.x == 6 * TILE - HALF_WIDTH
    assert run.always_grounded


def test_a_slope_under_a_low_ceiling(both_ways, speed):
    scene = """
        ..#####
        .......
        .P./###
        #######
    """
    assert classic(scene, "right:30", height=40).highest + 40 > 3 * TILE
    assert both_ways(scene, "right:60", height=40, run_speed=speed).highest + 40 == 3 * TILE


def test_the_tall_side_of_a_slope(both_ways, speed):
    scene = ".P..\\....\n#########"
    assert classic(scene, "right:30").largest_lift == 32
    run = both_ways(scene, "right:60", run_speed=speed)
    assert (run.last.x, run.highest) == (4 * TILE - HALF_WIDTH, TILE)


def test_falling_onto_a_slope(both_ways):
    scene, start = "../..\n#####", (68, 2 * TILE + HEIGHT)

    def drop_on_landing(run):
        landing = run.first("land").tick - 1
        return run[landing - 1].y - run[landing].y, -run[landing - 1].vy

    drop, fall = drop_on_landing(classic(scene, "none:30", start=(66, 88)))
    assert drop > fall + 2
    drop, fall = drop_on_landing(both_ways(scene, "none:30", start=start))
    assert drop <= fall + 0.5


def test_climbing_to_the_left_where_two_slopes_join(both_ways):
    scene = r"""
        #\....
        ##\.P.
        ######
    """

    def depths(run):
        return [(128 - state.x) - state.y for state in run if 32 < state.x < 96]

    assert sorted(depths(classic(scene, "left:30")))[-2:] == [0, 4]
    assert set(depths(both_ways(scene, "left:50"))) == {0}


def test_left_and_right_while_jump_is_held(both_ways):
    assert classic(FLAT, "right+jump:10").last.x == 48
    assert both_ways(FLAT, "right+jump:10").last.x > 60
