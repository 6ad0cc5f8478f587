"""No short cut changes a result: the same play goes the same way with all of them off."""

from dataclasses import fields
from random import Random

import pytest

from slopegame import Keys
from slopegame.movement import flight, move_char
from slopegame.terrain import clearance
from slopegame.terrain.gentle import Gentle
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
