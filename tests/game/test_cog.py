"""The cog, which rolls and swings for ever, and hurts however it is met."""

import pytest

from slopegame import Keys
from slopegame.game.actors.cog import COG
from tests.scenes import TILE, mirrored_map, played, world_of

HALF_PIPE = """
    .P..............
    ###w.........###
    ###..........###
    ###..........###
    ###..........###
    ################
    @track 3,5 3,1 13,1 13,5 radius=4
"""
HILL = r"""
    P.................
    ##................
    ##......//\\......
    ##.w..//####\\...#
    ##################
"""
LOOP = r"""
    P.w.........................
    ####\.......................
    #####\......................
    ######\.....................
    #######\....................
    ########\...................
    #########\..................
    ############################
    @loop 14,1 radius=2
"""
CORRIDOR = """
    ....................
    ....................
    ....................
    .P.........W........
    ####################
"""


def way_of_cog(drawing, ticks):
    """The cog's places. pymunk must agree with each, and the mirrored map must mirror each."""
    ways = []
    for world in (world_of(drawing), world_of(mirrored_map(drawing))):
        (cog,) = world.current.actors
        ways.append([(cog.x, cog.y) for _ in range(ticks) if played(world, "none:1")])
    assert [(world.level.width - x, y) for x, y in ways[1]] == ways[0]
    return ways[0]


def test_a_cog_swings_from_rim_to_rim_of_a_half_pipe_and_never_runs_down():
    world = world_of(HALF_PIPE)
    (cog,) = world.current.actors
    way = [(cog.x, cog.y) for _ in range(1500) if world.step()]
    for part in (way[:200], way[-200:]):
        for side in (-1, 1):
            highest = max(y for x, y in part if side * (x - 8 * TILE) > 0)
            assert highest == pytest.approx(4 * TILE, abs=8)
    assert way_of_cog(HALF_PIPE, 100) == way[:100]


def test_a_cog_climbs_a_hill_speeds_down_it_and_comes_back_off_a_wall():
    xs = [x for x, _ in way_of_cog(HILL, 170)]
    turn = xs.index(max(xs))
    assert xs[turn] == 17 * TILE - 14
    assert xs[12] - xs[2] == 30
    assert xs[turn - 1] - xs[turn - 6] == pytest.approx(xs[turn + 1] - xs[turn + 6], abs=2)
    assert xs[turn - 1] - xs[turn - 6] > 5 * 6


def test_a_hill_sends_a_cog_round_a_loop():
    way = way_of_cog(LOOP, 130)
    assert max(y for x, y in way if abs(x - 14 * TILE) < 8) == pytest.approx(5 * TILE - 28, abs=1)
    assert way[-1][0] > 17 * TILE


def test_neither_a_slide_nor_a_stomp_beats_a_cog():
    slide = world_of(CORRIDOR, velocity=(12, 0))
    stomp = world_of(CORRIDOR, start=(10 * TILE, 3 * TILE))
    for world, keys in ((slide, "down:25"), (stomp, "none:20")):
        run = played(world, keys)
        assert (run.count_of("die"), run.count_of("stomp")) == (1, 0)


def test_a_cog_can_be_jumped():
    run = played(world_of(CORRIDOR), "right:25 right+jump:30 right:20")
    assert not run.count_of("die")
    assert run.last.x > 9 * TILE


def test_a_bomb_beats_a_cog():
    world = world_of(CORRIDOR)
    played(world, "none:60 bomb:1 none:30")
    assert COG not in [actor.kind for actor in world.current.actors]
    assert not any("die" in world.step(Keys()).events for _ in range(60))
