"""The quick mode of the property tests, and proof that they can fail."""

import pytest

from slopegame.movement import air_move, step_cache
from slopegame.terrain.clearance import Clearance
from tests.properties.trial import trial


@pytest.mark.parametrize("seed", range(30))
def test_every_rule_holds_on_a_random_map(seed):
    assert trial(seed) == []


def hovering(step, here, side):
    return step and (step[0] + 1.1, step[1])


def skipping_walls(step, here, side):
    return step or (0.0, here)


def lopsided(step, here, side):
    return None if side < 0 and step and step[0] > 0 else step


def stopped_by_slopes(step, here, side):
    return None if step and step[0] > 0 else step


def losing_the_ground(step, here, side):
    return (0.0, None) if step and step[0] < 0 else step


def first_finders(wanted):
    """Who finds a fault, over the seeds until all of `wanted` have."""
    finders = set()
    for seed in range(30):
        finders |= {who for who, _ in trial(seed)}
        if finders >= wanted:
            break
    return finders


@pytest.mark.parametrize(
    ("spoil", "finders"),
    [
        pytest.param(hovering, {"judge", "cross-check"}, id="hover"),
        pytest.param(skipping_walls, {"judge", "cross-check"}, id="skip a wall"),
        pytest.param(lopsided, {"mirror"}, id="lopsided"),
        pytest.param(stopped_by_slopes, {"judge"}, id="false walls"),
        pytest.param(losing_the_ground, {"judge"}, id="lost ground"),
    ],
)
def test_a_broken_walk_is_noticed(monkeypatch, spoil, finders):
    sound = step_cache.check_for_slopes
    monkeypatch.setattr(step_cache, "check_for_slopes", lambda *a: spoil(sound(*a), *a[3:5]))
    assert first_finders(finders) >= finders


def test_sinking_on_landing_is_noticed(monkeypatch):
    sound = air_move.land

    def land_low(body, clearance, line):
        sound(body, clearance, line)
        body.y -= 3

    monkeypatch.setattr(air_move, "land", land_low)
    assert first_finders({"judge", "cross-check"}) >= {"judge", "cross-check"}


def test_falling_through_one_way_ground_is_noticed(monkeypatch):
    monkeypatch.setattr(Clearance, "one_way_heights", lambda *a: [])
    assert first_finders({"judge", "cross-check"}) >= {"judge", "cross-check"}


def test_a_snapshot_that_shares_its_hero_is_noticed(monkeypatch):
    monkeypatch.setattr("slopegame.game.world_state.WorldState.copy", lambda now: now)
    assert "restore" in first_finders({"restore"})
