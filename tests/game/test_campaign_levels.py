"""What every bundled level must be. Each one's winning replay is cross-checked in test_world.py."""

import pytest

from slopegame import Keys, Tuning, World, load_map
from slopegame.analysis.lint import warnings_of
from slopegame.game.actors.enemies import ENEMIES
from slopegame.game.triggers import CHECKPOINT, GEM
from slopegame.loaders.load import bundled_levels, level_index
from slopegame.replay.playback import Playback

WORLDS = level_index()["worlds"]
CAMPAIGN = [name for world in WORLDS for name in world["levels"]]
TILE = 32
# The foot of each, in tiles.
MESA_CLIFFS = [(22, 9), (42, 13), (92, 12), (120, 16), (156, 20), (198, 24), (212, 28), (241, 32)]


def played(name, suffix):
    """The events of a replay that verifies and wins, and its length in seconds."""
    playback, events = Playback(bundled_levels()[name].with_suffix(suffix)), set()
    while not playback.finished:
        events.update(playback.step().events)
    assert (playback.diverged_at, playback.changes()) == (None, [])
    assert "goal" in events
    assert "die" not in events
    return events, playback.session.world.tick / 60


def test_there_are_twenty_levels_in_four_worlds_that_each_have_their_own_look():
    assert len(set(CAMPAIGN)) == len(CAMPAIGN) >= 20
    looks = [{load_map(name).theme for name in world["levels"]} for world in WORLDS]
    assert [len(look) for look in looks] == [1, 1, 1, 1]
    assert len(set.union(*looks)) == 4


def test_the_campaign_has_every_enemy():
    assert {spawn.kind for name in CAMPAIGN for spawn in load_map(name).spawns} >= set(ENEMIES)


@pytest.mark.parametrize("name", bundled_levels())
def test_a_level_passes_a_strict_check(name):
    assert list(warnings_of(load_map(name), Tuning())) == []


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_level_has_a_safe_way_a_faster_way_and_something_hidden(name):
    (_, fast), (_, safe) = played(name, ".replay"), played(name, ".safe.replay")
    assert 20 <= fast < 0.9 * safe
    assert safe <= 90
    assert "gem" in played(name, ".gem.replay")[0]
    kinds = [trigger.kind for trigger in load_map(name).triggers]
    assert kinds.count(GEM) == 1
    assert CHECKPOINT in kinds


def standing(name, x, y, **tuning):
    """A world whose hero stands at this tile, or on the ground just below it."""
    world = World(load_map(name), tuning=Tuning(**tuning), start=(round(x * TILE), y * TILE))
    hold(world, 12)
    return world


def hold(world, ticks, **keys):
    """The events of so many ticks with these keys held."""
    return {event for _ in range(ticks) for event in world.step(Keys(**keys)).events}


def hops_up(world, foot):
    """Whether walking at a mesa cliff, and then three plain jumps, end on top of it."""
    hold(world, 40, right=True)
    for _ in range(3):
        hold(world, 24, right=True, jump=True)
        hold(world, 16, right=True)
        if world.hero.x > (foot + 4) * TILE:
            return True
    return False


@pytest.mark.parametrize(("foot", "floor"), MESA_CLIFFS)
@pytest.mark.parametrize("back", [0.25, 1, 1.75, 2.5, 3.5])
def test_doing_what_the_sign_says_climbs_each_cliff_of_the_mesa(foot, floor, back):
    world = standing("mesa", foot - back, floor, damage=0)
    hold(world, 1, right=True)
    for _ in range(3):
        hold(world, 45, up=True, bomb=True)
        thrown = world.snapshot()
        if hops_up(world, foot):
            return
        world.restore(thrown)
        hold(world, 50, right=True)
        hold(world, 15)
    pytest.fail("three throws left no way up")


def test_the_first_cliff_of_the_mesa_needs_bombs_and_they_leave_a_slope_to_walk():
    foot, floor = MESA_CLIFFS[0]
    world = standing("mesa", foot - 2, floor)
    assert not hops_up(world, foot)
    for _ in range(5):
        hold(world, 30, bomb=True)
        hold(world, 30, right=True)
    assert world.hero.x > (foot + 4) * TILE


@pytest.mark.parametrize(("foot", "floor"), MESA_CLIFFS)
def test_a_cliff_of_the_mesa_with_all_its_soft_rock_gone_is_still_climbed(foot, floor):
    world = standing("mesa", foot - 2, floor, damage=0)
    assert world.carve(foot * TILE, floor * TILE, 8 * TILE)
    hold(world, 90, right=True)
    assert world.hero.x > (foot + 4) * TILE


def test_holding_down_all_the_way_wins_bowls_as_its_sign_says():
    events = hold(World(load_map("bowls")), 40 * 60, right=True, down=True)
    assert "goal" in events
    assert "die" not in events


@pytest.mark.parametrize("flag", [(86.5, 28), (162.5, 27), (241.5, 29)])
def test_a_slide_from_a_flag_of_nightfall_jumps_and_never_drops_through(flag):
    world = standing("nightfall", *flag)
    for _ in range(25):
        hold(world, 4, right=True, down=True)
        sliding = world.snapshot()
        assert "jump" in hold(world, 6, right=True, down=True, jump=True)
        world.restore(sliding)


@pytest.mark.parametrize(
    ("name", "x", "y", "way", "ticks"),
    [
        ("alley", 322, 24, "right", 260),
        ("crust", 428, 17, "left", 400),
        ("rockfall", 3, 58, "right", 900),
    ],
)
def test_the_first_boulder_to_roll_at_a_runner_does_no_harm(name, x, y, way, ticks):
    assert "die" not in hold(standing(name, x, y), ticks, **{way: True})
