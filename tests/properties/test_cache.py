"""The terrain's cache changes no result, and new ground is crossed by `check_for_slopes`."""

from dataclasses import fields
from random import Random

import pytest

from slopegame import Keys, World, load_map
from slopegame.bundled import MAPS
from slopegame.movement import step_cache
from slopegame.movement.body import Bypass, Grip
from slopegame.replay.reader import read_replay
from slopegame.replay.recording import ALL_KEYS
from tests.properties.random_maps import random_map
from tests.properties.trial import both_worlds, random_keys, random_tuning
from tests.scenes import world_of

HILLS = r"""
    ................
    ................
    ......---.......
    ................
    P../\.....//\\..
    ################
"""
RIGHT = Keys(right=True)


def played(world, keys):
    """Every field of every body on every tick, its path among them."""
    rows = []
    for held in keys:
        world.step(held)
        for _, body, _ in world.bodies():
            rows.append([plain(getattr(body, each.name)) for each in fields(body) if each.compare])
    return rows


def plain(value):
    """Each world makes its own rails, so a place on one is compared by the rail's stops."""
    return (value.rail.stops, *value[1:]) if isinstance(value, Grip | Bypass) else value


def assert_same_without_cache(world, keys):
    options = {"start": world.start, "velocity": world.velocity, "cache": False}
    uncached = World(world.level, tuning=world.tuning, **options)
    assert played(uncached, keys) == played(world, keys)


@pytest.mark.parametrize("seed", range(100, 112))
def test_on_a_random_map(seed):
    dice = Random(seed)
    world, _ = both_worlds(dice, random_map(dice), random_tuning(dice))
    assert_same_without_cache(world, random_keys(dice)[:150])


@pytest.mark.parametrize(
    "settings",
    [{}, {"max_angle": 45}, {"max_angle": 30}, {"width": 2}, {"height": 6}, {"run_speed": 30}],
    ids=str,
)
def test_hopping_over_hills_and_one_way_ground(settings):
    keys = [Keys(tick > 130, tick <= 130, jump=tick % 47 < 25) for tick in range(260)]
    assert_same_without_cache(world_of(HILLS, **settings), keys)


@pytest.mark.parametrize("name", ["boughs", "ferry", "skittles"])
def test_on_a_route_of_the_campaign(name):
    keys = read_replay(MAPS / f"{name}.replay").recording.keys[:250]
    assert_same_without_cache(World(load_map(name)), [ALL_KEYS[number] for number in keys])


@pytest.mark.parametrize("course", ["stairs", "rough", "gentle"])
def test_sliding_over_a_course(course):
    world = World(load_map(MAPS / "courses" / f"{course}.txt"), velocity=(12, 0))
    assert_same_without_cache(world, [Keys(right=True, down=True)] * 80)


def rolling_ground(dice):
    """Slopes and flats at random, with now and then a step, a roof or a cave."""
    stacks, height = ["#P"], 1
    for piece in dice.choices(
        ["/", "//", "\\", "\\\\", "", "#", ".#"], [6, 3, 6, 3, 5, 1, 1], k=40
    ):
        falls = piece.startswith("\\")
        if piece == ".#":
            stacks.append("#" * height + dice.choice(["..#", ".#"]))
        elif piece in ("", "#"):
            stacks.append(
                dice.choice(["#", "#", "."] if height > 1 else "#") + "#" * (height - 1) + piece
            )
        elif height > 1 if falls else height < 6:
            stacks += ["#" * (height - falls) + each for each in piece]
            height += -1 if falls else 1
    return "\n".join(
        "".join(stack.ljust(10, ".")[row] for stack in stacks) for row in range(9, -1, -1)
    )


@pytest.mark.parametrize(
    ("seed", "settings"),
    list(enumerate([{}, {}, {"width": 4}, {"width": 30}, {"height": 12}, {"max_angle": 30}])),
    ids=str,
)
def test_there_and_back_over_rolling_ground(seed, settings):
    keys = [Keys(t > 120, t <= 120, down=t % 50 > 30, jump=t % 60 > 45) for t in range(200)]
    assert_same_without_cache(world_of(rolling_ground(Random(seed)), run_speed=9, **settings), keys)


@pytest.fixture
def checked(monkeypatch):
    """The x of each call of `check_for_slopes`."""
    calls, check = [], step_cache.check_for_slopes
    monkeypatch.setattr(step_cache, "check_for_slopes", lambda *a: calls.append(a[1]) or check(*a))
    return calls


HILL = "....../#\\.......\n.P.///###\\\\...G.\n################"


def test_every_pixel_of_a_new_hill_is_crossed_by_check_for_slopes(checked):
    for _ in range(2):  # the second world knows nothing of the first
        world = world_of(HILL)
        checked.clear()
        while not world.won:
            world.step(RIGHT)
        assert set(checked) >= set(range(48, 11 * 32))


@pytest.mark.parametrize("cache", [True, False])
def test_known_ground_is_checked_again_only_if_the_cache_is_off(checked, cache):
    world = World(world_of(HILL).level, cache=cache)
    start = world.snapshot()
    played(world, [RIGHT] * 60)
    world.restore(start)
    checked.clear()
    played(world, [RIGHT] * 60)
    crossed = set(range(48, world.state.x))
    assert set(checked) & crossed == {x for x in crossed if not cache or x % 32 == 31}


def test_new_ground_that_looks_like_known_ground_is_not_worked_out_again(checked):
    world = world_of("P" + "../\\" * 200 + "\n" + "#" * 801, run_speed=20)
    played(world, [RIGHT] * 100)
    checked.clear()
    played(world, [RIGHT] * 1000)
    assert world.state.x > 15_000
    assert {x % 32 for x in checked} == {31}  # a step into the next tile is never kept


@pytest.mark.parametrize("speed", [1, 2])
def test_over_a_tilted_tread_at_the_edge_of_the_stairs_rules_reach(speed):
    ground = "@ground 3,1 3,1.125 3.25,1.125 3.25,1.25 6,1.3 6,1"
    world = world_of(f"........\n.P......\n########\n{ground}", run_speed=speed)
    assert_same_without_cache(world, [RIGHT] * 90)
