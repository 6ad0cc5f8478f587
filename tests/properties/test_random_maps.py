"""The quick mode of the property tests, and proof that they can fail."""

import pytest

from slopegame.movement import flight, move_char
from slopegame.movement.check_for_slopes import Step
from slopegame.terrain import clearance
from tests.properties.trial import trial


@pytest.mark.parametrize("seed", range(30))
def test_every_rule_holds_on_a_random_map(seed):
    assert trial(seed) == []


@pytest.fixture(autouse=True)
def fresh_answers():
    """A broken walker would leave its steps behind for the next test, or follow a sound one's."""
    clearance._answers.cache_clear()
    yield
    clearance._answers.cache_clear()


def shifted(by):
    def spoil(step, body, room, side):
        return step and step._replace(y=step.y + by)

    return spoil


def skipping_walls(step, body, room, side):
    return step or Step(body.y, None, room.footing(body.x, body.y, body.line))


def lopsided(step, body, room, side):
    return None if side < 0 and step and step.y > body.y else step


def stopped_by_slopes(step, body, room, side):
    return None if step and step.y > body.y else step


def losing_the_ground(step, body, room, side):
    return Step(body.y, None, None) if step and step.y < body.y else step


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
        pytest.param(shifted(1.1), {"judge", "cross-check"}, id="hover"),
        pytest.param(skipping_walls, {"judge", "cross-check"}, id="skip a wall"),
        pytest.param(lopsided, {"mirror"}, id="lopsided"),
        pytest.param(stopped_by_slopes, {"judge"}, id="false walls"),
        pytest.param(losing_the_ground, {"judge"}, id="lost ground"),
    ],
)
def test_a_broken_walk_is_noticed(monkeypatch, spoil, finders):
    sound = move_char.check_for_slopes
    monkeypatch.setattr(move_char, "check_for_slopes", lambda *a: spoil(sound(*a), *a))
    assert first_finders(finders) >= finders


def test_sinking_on_landing_is_noticed(monkeypatch):
    sound = flight.land

    def land_low(body, room, line):
        sound(body, room, line)
        body.y -= 3

    monkeypatch.setattr(flight, "land", land_low)
    assert first_finders({"judge", "cross-check"}) >= {"judge", "cross-check"}


def test_falling_through_one_way_ground_is_noticed(monkeypatch):
    monkeypatch.setattr(clearance.Clearance, "lines_at", lambda *a: [])
    assert first_finders({"judge", "cross-check"}) >= {"judge", "cross-check"}


def test_a_snapshot_that_shares_its_hero_is_noticed(monkeypatch):
    monkeypatch.setattr("slopegame.game.situation.Situation.copy", lambda now: now)
    assert "restore" in first_finders({"restore"})
