"""Boosters, and what the rest of the game makes of them and of tracks."""

import pytest

from slopegame import World, make_level, parse_keys, solve
from slopegame.analysis.lint import warnings_of
from slopegame.movement.controllers import CONTROLLERS
from tests.scenes import TILE, level_of, played, world_of

SKY = ".\n" * 9


def flat(row, *directives):
    return "\n".join([SKY + row.ljust(40, "."), "#" * 40, *directives])


@pytest.mark.parametrize("speed", [6, 16, 40])
def test_a_booster_sends_a_runner_its_way_and_is_reported_once(both_ways, speed):
    run = both_ways(flat(".P.>"), "right:30", boost_speed=speed)
    assert (run.first("boost").vx, run.count_of("boost"), run.always_grounded) == (speed, 1, True)


def test_it_turns_back_a_hero_who_comes_the_other_way(both_ways):
    assert both_ways(flat(".........P.<"), "right:20").first("boost").vx == -16


def test_it_slows_nobody(both_ways):
    run = both_ways(flat(".P.>"), "down:10", velocity=(25, 0))
    assert (run.count_of("boost"), set(run.speeds)) == (1, {25})


def test_in_the_air_it_gives_sideways_speed_and_leaves_the_fall_alone(both_ways):
    run = both_ways(flat(".P").replace(".\n", "....>\n", 6), "down:3", start=(144, 200))
    assert [(state.vx, state.vy) for state in run] == [(16, -0.5), (16, -1), (16, -1.5)]
    assert run.count_of("boost") == 1


def test_against_a_wall_it_is_not_reported_again_and_again(both_ways):
    assert both_ways(flat(".P.>#"), "right:60").count_of("boost") == 1


def test_between_opposite_boosters_left_and_right_are_alike(both_ways):
    assert both_ways(flat("P..><"), "right:20 left:20", start=(128, 32), width=40).count_of("boost")


def test_it_takes_a_hero_round_a_loop_on_the_flat(both_ways):
    run = both_ways(flat(".P.>", "@loop 10,1 radius=3"), "right:110")
    assert (run.highest > 6 * TILE - 4, run.always_grounded, run.last.y) == (True, True, TILE)


def test_it_takes_a_boulder_round_a_loop():
    world = world_of(flat(".PO>", "@loop 10,1 radius=2"))
    (boulder,), heights = world.current.actors, []
    for keys in parse_keys("right:12 none:70"):
        world.step(keys)
        heights.append(boulder.y)
    assert (max(heights) > 4 * TILE, heights[-1], boulder.x > 12 * TILE) == (True, TILE, True)


@pytest.mark.parametrize("controller", sorted(set(CONTROLLERS) - {"modern"}))
def test_the_other_techniques_say_that_they_can_use_neither(controller):
    world = world_of(flat(".P.>", "@loop 10,1"), controller)
    assert not played(world, "right:60", checked=False).count_of("boost")
    assert [limit.split()[-1] for limit in world.limits()] == ["them", "boosters"]


def test_a_program_sees_them():
    world = World(make_level(flat(".P.>.<", "@loop 10,1 radius=2")))
    assert [entity.kind for entity in world.entities] == ["booster", "booster"]
    _, lines = world.outlines(0, 4 * TILE, world.level.width, 9 * TILE)
    assert max(y for line in lines for _, y in line) == 5 * TILE
    assert min(max(y for _, y in line) for line in lines) >= 4 * TILE
    assert world.outlines(13 * TILE, 0, 20 * TILE, 9 * TILE)[1] == []


BACK_ALONG_THE_CEILING = """
    ####################
    ...................#
    ...................#
    .G.................#
    ######.............#
    ...................#
    ...................#
    .P.......>.........#
    ####################
"""


def test_the_solver_rides_a_track_where_there_is_no_other_way():
    level = level_of(BACK_ALONG_THE_CEILING + "    @track 15,1 19,1 19,8 7,8 radius=2.5")
    run = played(World(level), solve(level))
    assert run.count_of("goal") == 1
    assert any(abs(state.angle) == 180 for state in run)
    assert solve(level_of(BACK_ALONG_THE_CEILING)) is None


@pytest.mark.parametrize(
    ("ground", "kinds"),
    [
        ("@loop 10,1 radius=3", []),
        ("@loop 10,1 radius=3\n@ground 12,3 14,3 14,5 12,5", ["blocked-track"]),
        ("@loop 10,0.5 radius=3", ["blocked-track"]),
        ("@track 6,1 12,1 12,8\n@ground 10,8 14,8 14,9 10,9", []),  # it ends at a ceiling
        ("@track 6,1 12,1 12,9\n@ground 10,5 14,5 14,9 10,9", ["blocked-track"]),
    ],
)
def test_check_warns_of_a_track_that_solid_ground_blocks(ground, kinds):
    assert [warning.kind for warning in warnings_of(level_of(flat("PG", ground)))] == kinds


@pytest.mark.parametrize(
    ("track", "words"),
    [
        ("@track 12,6 12,1 6,1", "Reverse the order of its points"),
        ("@track 12,5 12,1 4,1 4,5", "Reverse the order of its points"),
        ("@loop 2,1 radius=3", "the map's side blocks"),
        ("@loop 38,1 radius=3", "the map's side blocks"),
        ("@loop 10,0.5 radius=3", "solid ground blocks"),
        ("@loop 10,3 radius=3\n@ground 12,5.5 12.7,5.5 12.7,6.5 12,6.5", "solid ground blocks"),
        ("@track 6,0.9 12,0.9 12,6", "solid ground blocks"),
    ],
)
def test_check_says_why_a_track_is_blocked(track, words):
    (warning,) = warnings_of(level_of(flat("PG", track)))
    assert words in warning.text


@pytest.mark.parametrize("above", [0, 1, 2, 9])
def test_check_warns_of_just_those_ends_that_a_runner_passes_under(both_ways, above):
    y = 1 + above / TILE
    scene = flat("P.>" + "." * 35 + "G", f"@track 6,{y} 12,{y} 12,6")
    passes_under = both_ways(scene, "right:50").highest < 2 * TILE
    found = [(warning.kind, warning.place) for warning in warnings_of(level_of(scene))]
    assert passes_under == (above > 1)
    assert found == [("floating-track", (6 * TILE, TILE + above))] * passes_under
