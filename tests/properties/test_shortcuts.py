"""No short cut changes a result: the same play goes the same way with all of them off."""

from dataclasses import fields
from random import Random

import pytest

from slopegame import Keys
from slopegame.movement import flight, move_char
from slopegame.terrain import clearance
from slopegame.terrain.gentle import Gentle
from slopegame.terrain.paving import Footings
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


@pytest.fixture
def turn_off(monkeypatch):
    def turn_off():
        clearance._answers.cache_clear()
        monkeypatch.setattr(flight, "coast", lambda body, room, time: time)
        monkeypatch.setattr(move_char, "remember", lambda *_: None)
        monkeypatch.setattr(Gentle, "around", lambda *_: False)
        monkeypatch.setattr(Footings, "_pave", lambda *_: None)

    clearance._answers.cache_clear()
    yield turn_off
    clearance._answers.cache_clear()


def played(world, keys):
    """Every field of every body on every tick, its path among them."""
    rows = []
    for held in keys:
        world.step(held)
        for _, body, _ in world.bodies():
            rows.append([getattr(body, field.name) for field in fields(body) if field.compare])
    return rows


def random_play(seed):
    dice = Random(seed)
    world, _ = both_worlds(dice, random_map(dice), random_tuning(dice))
    return played(world, random_keys(dice)[:250])


@pytest.mark.parametrize("seed", range(100, 112))
def test_on_a_random_map(turn_off, seed):
    quick = random_play(seed)
    turn_off()
    assert random_play(seed) == quick


@pytest.mark.parametrize(
    "settings",
    [{}, {"max_angle": 45}, {"max_angle": 30}, {"width": 2}, {"height": 6}, {"run_speed": 30}],
    ids=str,
)
def test_hopping_over_hills_and_one_way_ground(turn_off, settings):
    keys = [Keys(tick > 130, tick <= 130, jump=tick % 47 < 25) for tick in range(260)]
    quick = played(world_of(HILLS, **settings), keys)
    turn_off()
    assert played(world_of(HILLS, **settings), keys) == quick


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
def test_there_and_back_over_rolling_ground(turn_off, seed, settings):
    drawing = rolling_ground(Random(seed))
    keys = [Keys(tick > 180, tick <= 180, jump=tick % 60 > 45) for tick in range(300)]
    quick = played(world_of(drawing, run_speed=9, **settings), keys)
    turn_off()
    assert played(world_of(drawing, run_speed=9, **settings), keys) == quick


def test_along_a_skyline_no_step_has_to_be_found(monkeypatch, turn_off):
    world = world_of("....../\\......\n..P../##\\.....\n##############")
    monkeypatch.setattr(move_char, "check_for_slopes", None)
    states = [world.step(Keys(right=True)) for _ in range(85)]
    assert {45, -45} <= {state.angle for state in states}
    assert states[-1].x > 320


def test_a_flight_through_open_air_takes_no_pixel_the_long_way(monkeypatch):
    world = world_of("P.........\n##########")
    for _ in range(20):
        start = world.step(Keys(right=True))
    world.step(Keys(right=True, jump=True))
    for name in ("_rise", "_fall", "_step_sideways"):
        monkeypatch.delattr(flight, name)
    states = [world.step(Keys(right=True, jump=True)) for _ in range(30)]
    assert states[-1].x == start.x + 31 * 4
    assert states[0].vy > 0 > states[-1].vy


def test_on_gentle_ground_only_the_column_under_the_foot_is_weighed(monkeypatch, turn_off):
    world = world_of("..P./\\....\n##########")
    monkeypatch.setattr("slopegame.terrain.fit.Fit._is_ledge", None)
    states = [world.step(Keys(right=True)) for _ in range(50)]
    assert {45, -45} <= {state.angle for state in states}
    assert states[-1].x > 200
