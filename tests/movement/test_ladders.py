"""Ladders: their tops, their feet and what they stand on."""

import pytest

LADDER = """
    ......
    ..H###
    ..H...
    ..H...
    P.H...
    ######
"""


def test_a_ladder_is_climbed_to_its_top_and_down_again(both_ways):
    run = both_ways(LADDER, "right:16 up:80 none:10 down:80")
    assert run[100][1:6] == (80, 160, 0, 0, True)
    assert run.highest < 163
    assert run.last[1:6] == (80, 32, 0, 0, True)


def test_the_hero_hangs_on_a_ladder_and_can_jump_off(both_ways):
    run = both_ways(LADDER, "right:16 up:20 none:30 left+jump:60")
    assert {state.y for state in run[36:66]} == {82}
    assert run.first("jump").tick == 67
    assert run.last.y == 32


def test_a_ladder_is_run_past(both_ways):
    assert both_ways(LADDER, "right:60").always_grounded


def test_down_and_jump_drop_off_a_ladder(both_ways):
    run = both_ways(LADDER, "none:2 down+jump:40", start=(80, 160))
    assert (run.highest, run.count_of("drop"), run.last.y) == (160, 1, 32)


def test_a_climber_meets_a_ceiling_once(both_ways):
    assert both_ways("###\n.H.\n.H.\n###", "up:60", start=(48, 32)).count_of("ceiling") == 1


@pytest.mark.parametrize("climb_speed", [0.7, 2.5, 9])
@pytest.mark.parametrize(
    ("foot", "y"),
    [("---\n...", 64), ("...\n...\n@branch 0,2.5 3,2.5", 80)],
    ids=["plank", "branch"],
)
def test_climbing_down_ends_on_one_way_ground_at_the_foot(both_ways, climb_speed, foot, y):
    scene = f".P.\n#H#\n.H.\n.H.\n{foot}"
    run = both_ways(scene, "down:160", climb_speed=climb_speed)
    assert (run.last.x, run.last.y, run.last.grounded) == (48, y, True)
    assert (run.count_of("land"), run.count_of("drop")) == (1, 0)


def test_from_there_down_and_jump_drop_through(both_ways):
    run = both_ways(".P.\n#H#\n.H.\n---\n...\n###", "down:40 down+jump:30")
    assert (run.count_of("drop"), run.last.y) == (1, 32)


def test_a_branch_that_crosses_a_ladder_is_climbed_past(both_ways):
    run = both_ways(".P.\n#H#\n.H.\n.H.\n.H.\n###\n@branch 0,3.4 3,3.4", "down:70")
    assert (run.last.y, run.count_of("land")) == (32, 1)


def hatch(covered):
    """A ladder's top at x = 64 to 96, so many px of which are under a block."""
    edge = 2 + covered / 32
    block = f"\n@ground 2,3 {edge},3 {edge},2.5 2,2.5" if covered else ""
    return ".....\n##H##\n..H..\n#####" + block


@pytest.mark.parametrize("x", [82, 88, 94])
@pytest.mark.parametrize("covered", [14, 16, 17])
def test_a_top_that_leaves_no_room_holds_the_hero_where_it_is(both_ways, covered, x):
    run = both_ways(hatch(covered), "down:60", start=(x, 96))
    assert {state[1:6] for state in run} == {(x, 96, 0, 0, True)}


@pytest.mark.parametrize(("covered", "x"), [(0, 66), (0, 95), (8, 75), (8, 94), (12, 80)])
def test_one_that_leaves_room_is_climbed_down_from_anywhere_on_it(both_ways, covered, x):
    run = both_ways(hatch(covered), "down:60", start=(x, 96))
    assert run.last[1:6] == (80, 32, 0, 0, True)
    assert run.count_of("land") == 1


@pytest.mark.parametrize("x", [36, 48, 56])
def test_a_ladder_that_stands_on_a_slope_is_climbed_from_it_and_back(both_ways, x):
    run = both_ways("....\n.H..\n.H..\n.H..\n#\\..\n####", "up:70 down:46", start=(x, 96 - x))
    assert run[69][1:3] == (48, 160)
    assert next(s for s in run[70:] if "land" in s.events).y == 48
