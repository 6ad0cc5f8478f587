import pickle
from copy import deepcopy

import pytest

import slopegame
from slopegame import Keys, SlopeGameError, World, load_map
from slopegame.movement.controllers import CONTROLLERS
from tests.scenes import HALF_WIDTH, TILE, level_of, played, run_on, world_of


def test_the_public_names():
    assert slopegame.__all__ == [
        "Character",
        "Keys",
        "SlopeGameError",
        "State",
        "Tile",
        "Tuning",
        "World",
        "load_map",
        "make_level",
        "parse_keys",
        "play",
        "solve",
    ]
    assert "PhysicsEngineSlopes" in dir(slopegame)  # it loads arcade, so `import *` leaves it out


def test_a_state_is_immutable_and_ticks_count_from_one():
    state = world_of("P\n#").step(Keys())
    assert state == (1, 16, 32, 0, 0, True, 0, (), 0)
    with pytest.raises(AttributeError):
        state.x = 0


def test_the_sides_of_the_map_are_walls_however_high(both_ways):
    run = both_ways("P..\n###", "left:30", start=(20, 5000))
    assert run.last.x == HALF_WIDTH
    assert run.count_of("wall") == 1


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_below_the_map_the_hero_dies_and_returns_to_the_start(controller):
    death = run_on("P.....\n#.....", "right:90", False, controller=controller).first("die")
    assert (death.x, death.y, death.vx, death.grounded) == (16, TILE, 0, True)


@pytest.mark.parametrize("run_speed", [4, 500])
def test_the_goal_is_reached_once_and_no_speed_skips_it(both_ways, run_speed):
    run = both_ways(
        "P" + "." * 20 + "G" + "." * 40 + "\n" + "#" * 62, "right:200", run_speed=run_speed
    )
    assert run.count_of("goal") == 1
    assert run.world.won


@pytest.mark.parametrize("controller", CONTROLLERS)
def test_a_snapshot_can_be_restored_again_and_again(controller):
    world = World(load_map("meadow"), controller)
    played(world, "right:50 jump:3", checked=False)
    saved, state = world.snapshot(), world.state
    first = played(world, "right+jump:30 left:20 jump:30", checked=False)
    for _ in range(2):
        world.restore(saved)
        assert world.state == state
        assert played(world, "right+jump:30 left:20 jump:30", checked=False) == first


def test_a_snapshot_of_another_map_is_refused():
    with pytest.raises(SlopeGameError, match="same loaded map"):
        world_of("P\n#").restore(world_of("P.\n##").snapshot())


def test_switching_the_controller_keeps_the_place():
    world = world_of("P./#..\n######")
    before = played(world, "right:20").last
    world.switch_controller("classic")
    assert (world.controller.name, world.state.x, world.state.y) == ("classic", before.x, before.y)


@pytest.mark.parametrize("start", [(16, 10), (2, 32), (float("nan"), 0), (999, 32), (1,), "ab"])
def test_a_bad_start_is_refused(start):
    with pytest.raises(SlopeGameError, match="start"):
        world_of("P.\n##", start=start)


@pytest.mark.parametrize(
    ("drawing", "start"),
    [
        ("....\n####", (16, 32)),
        ("####", (16, 32)),
        ("####\n#..#\n#..#\n####", (48, 32)),
        ("....\n..##", (80, 32)),
        ("/#\n##", (16, 48)),
        ("..\n.-\n..", (48, 64)),
        ("....", (16, 32)),
    ],
)
def test_a_map_with_no_start_gets_a_guess_and_says_so(drawing, start):
    level = level_of(drawing)
    assert level.start == start
    assert f"guessed {start[0]},{start[1]}" in level.guesses[0]


def test_classic_can_finish_the_tutorials_kind_of_level():
    world = World(load_map("tutorial"), "classic")
    keys = "right:145 jump:1 right:5 none:8"
    keys += " left:1 jump:1 left:123 jump:1 left:16 jump:1 left:7 jump:1"
    played(world, keys + " right:105 jump:1 right:45", checked=False)
    assert world.won


@pytest.mark.parametrize("keys", ["right:70", "right+jump:2 right:68"])
def test_a_spring_throws_the_hero_six_tiles_up_whatever_is_held(both_ways, keys):
    run = both_ways("P.S" + "." * 12 + "\n" + "#" * 15, keys)
    assert run.count_of("spring") == 1
    assert 6 * TILE < run.highest - TILE < 7 * TILE
    assert run.last.vx == 4


def test_a_death_returns_the_hero_to_the_last_checkpoint_with_what_it_took(both_ways):
    run = both_ways("P.C*o.C...\n########..", "right:100")
    assert run.count_of("checkpoint") == 2
    assert run.first("die")[1:3] == (6.5 * TILE, TILE)
    assert (run.count_of("gem"), run.world.coins) == (1, 1)


@pytest.mark.parametrize("name", ["skittles", "restless"])
@pytest.mark.parametrize("clone", [deepcopy, lambda world: pickle.loads(pickle.dumps(world))])
def test_a_copy_or_a_pickle_of_a_world_plays_on_alike(name, clone):
    world, keys = World(load_map(name)), [Keys(right=True, bomb=n % 40 == 0) for n in range(150)]
    for held in keys:
        world.step(held)
    other = clone(world)
    assert [other.step(held) for held in keys] == [world.step(held) for held in keys]
    assert other.coins == world.coins
