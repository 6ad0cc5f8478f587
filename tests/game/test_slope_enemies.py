"""The hedgehog, the conker, the sand shark and the penguin."""

from itertools import groupby

import pytest

from tests.scenes import TILE, mirrored_map, played, world_of

VALLEY = """
    ..........P.........
    ........-----.......
    ....................
    ....................
    ....................
    ....................
    ....................
    ..........{}.........
    ####################
    @curve 0,4 2,4 9,1 11,1 18,4 20,4
"""
CORRIDOR = """
    ..............................
    ..............................
    ..............................
    ..............................
    .P.........{}..................
    ##############################
"""
RAMP = r"""
    ..................................
    ..................................
    ..q...............................
    ###\..............................
    ####\.............................
    #####\.........................P..
    ######\......./...............####
    ##################################
"""


def life_of(drawing, ticks, **options):
    """A copy of the one enemy after each tick. pymunk must agree, and so must the mirrored map."""
    lives = []
    for each in (drawing, mirrored_map(drawing)):
        world = world_of(each, **options)
        (enemy,) = world.current.actors
        lives.append([enemy.copy() for _ in range(ticks) if world.step()])
    places = [(enemy.x, enemy.y) for enemy in lives[0]]
    assert [(world.level.width - enemy.x, enemy.y) for enemy in lives[1]] == places
    played(world_of(drawing, **options), f"none:{min(ticks, 200)}")
    return lives[0]


def test_a_hedgehog_climbs_each_side_of_its_valley_and_rolls_back_down():
    life = life_of(VALLEY.format("r"), 1500)
    rolls = [list(run) for rolling, run in groupby(life, lambda each: each.sliding) if rolling]
    assert [roll[0].facing for roll in rolls[:3]] == [-1, 1, -1]
    assert all(roll[0].y > 3.7 * TILE for roll in rolls)
    assert max(abs(each.ground_speed) for each in rolls[0]) > 5
    assert all(TILE < each.x < 19 * TILE for each in life)


def test_a_slide_beats_a_hedgehog_that_walks_and_not_one_that_rolls():
    walking = played(world_of(CORRIDOR.format("R"), velocity=(12, 0)), "down:40")
    assert (walking.count_of("stomp"), walking.count_of("die")) == (1, 0)
    hill = CORRIDOR.format("R").replace("R.....", ".....R") + "    @ground 12,1 19,1 19,2.4"
    rolling = played(world_of(hill, velocity=(12, 0)), "down:60")
    assert (rolling.count_of("stomp"), rolling.count_of("die")) == (0, 1)


def test_a_conker_bounces_on_the_spot_on_flat_ground_and_never_lower():
    life = life_of(CORRIDOR.format("N"), 400)
    assert len({each.x for each in life}) == 1
    for part in (life[:50], life[-50:]):
        assert max(each.y for each in part) == pytest.approx(4.3 * TILE, abs=4)


def test_a_conker_bounces_down_a_hill():
    hill = CORRIDOR.format(".").replace("    " + "." * 30, "    " + "." * 24 + "N.....", 1)
    life = life_of(hill + "    @ground 12,1 26,1 26,5", 200, wake_distance=2000)
    assert life[-1].x < 17 * TILE
    assert all(each.vx <= 0 for each in life)


def test_a_shark_cruises_until_it_scents_the_hero_and_a_runner_outruns_it():
    far = CORRIDOR.format(".").replace(".P" + "." * 28, ".P" + "." * 22 + "k.....")
    assert {abs(each.vx) for each in life_of(far, 200)[20:]} <= {n / 8 for n in range(13)}
    assert played(world_of(CORRIDOR.format("k").replace(".P....", ".....P")), "none:99").count_of(
        "die"
    )
    ahead = world_of(CORRIDOR.format("k"), start=(14 * TILE, TILE))
    assert not played(ahead, "right:110").count_of("die")
    assert ahead.current.actors[0].vx == 3.5


def test_a_shark_in_the_ground_is_beaten_by_a_bomb_and_not_by_a_slide():
    assert played(world_of(CORRIDOR.format("K"), velocity=(12, 0)), "down:40").count_of("die")
    world = world_of(CORRIDOR.format("K"))
    assert not played(world, "none:52 bomb:1 none:60").count_of("die")
    assert not world.current.actors


def test_a_shark_that_has_dived_leaps_from_a_ramp():
    world = world_of(RAMP.replace("q", "k"))
    (shark,) = world.current.actors
    while shark.x < 17 * TILE and world.tick < 200:
        world.place(shark.x + 6 * TILE, 6 * TILE)  # as bait
        world.step()
    assert not shark.grounded and shark.y > 2.5 * TILE


def test_a_penguin_waits_until_the_hero_is_in_sight_in_front_of_it():
    assert not any(each.sliding for each in life_of(CORRIDOR.format("q"), 30))
    assert not any(each.sliding for each in life_of(RAMP, 30))
    assert all(each.sliding for each in life_of(CORRIDOR.format("Q"), 30))


def test_a_penguin_flies_off_a_ramp_and_stands_up_at_a_wall():
    world = world_of(RAMP, start=(19 * TILE, TILE))
    (penguin,) = world.current.actors
    played(world, "none:70")
    world.place(32 * TILE, 2 * TILE)
    life = [penguin.copy() for _ in range(150) if world.step()]
    assert max(each.y for each in life if each.x > 15 * TILE) > 2.5 * TILE
    assert (penguin.x, penguin.facing, penguin.sliding) == (30 * TILE - 13, -1, False)


def test_a_penguin_beats_a_slide_head_on_but_not_a_stomp():
    assert played(world_of(CORRIDOR.format("Q"), velocity=(12, 0)), "down:40").count_of("die")
    stomp = played(world_of(CORRIDOR.format("Q"), start=(9.6 * TILE, 3 * TILE)), "none:30")
    assert (stomp.count_of("stomp"), stomp.count_of("die")) == (1, 0)
