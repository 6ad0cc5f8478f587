"""The quick mode of the property tests, and proof that they can fail."""

import pytest
from shapely import Point

from slopegame import Keys
from slopegame.movement import air_move, step_cache
from slopegame.terrain.clearance import Clearance
from tests.properties.judge import Judge
from tests.properties.random_maps import TILE, RandomMap
from tests.properties.trial import trial
from tests.scenes import world_of

RARE = {  # seeds whose maps have a meeting that is hard to draw
    7410083: "a slip down a steep face into a ball",
    7500032: "a rider of a ceiling who meets stairs",
    7500540: "a slope under the foot of a flight of stairs",
    7510134: "a scrape along one track and into another",
}


@pytest.mark.parametrize("seed", [*range(30), *RARE])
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


def drifting(hero, before):
    hero.y += 4


def letting_go(hero, before):
    hero.take_off()


def stopping(hero, before):
    hero.hit_wall(1)


def hanging(hero, before):
    hero.x, hero.y, hero.path = before.x, before.y, [(before.x, before.y)]


@pytest.mark.parametrize("speed", [7, 16])
@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (drifting, "riding nothing"),
        (letting_go, "lost an unbroken track"),
        (stopping, "met a wall that isn't there"),
        (hanging, "hung on a track"),
    ],
)
def test_the_judge_notices_a_broken_ride(spoil, fault, speed):
    scene = ".\n" * 11 + "P" + "." * 23 + "\n" + "#" * 24 + "\n@loop 12,4 radius=3"
    world = world_of(scene, start=(12 * TILE + 30, 4 * TILE + 6), velocity=(speed, 0))
    ring = Point(12 * TILE, 7 * TILE).buffer(3 * TILE, 64).exterior
    judge, size = Judge(RandomMap(tracks=[ring]), world.tuning), (20, 28, 50, False)
    for _ in range(2):
        before = world.hero.copy()
        world.step(Keys(down=True))
    assert list(judge.faults(2, world.hero, size, before)) == []
    spoil(world.hero, before)
    assert fault in judge.faults(2, world.hero, size, before)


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
