"""What every bundled level must be. Each one's winning replay is cross-checked in test_world.py."""

import pytest

from slopegame import Tuning, load_map
from slopegame.analysis.checks import flaws_of
from slopegame.analysis.playback import Playback
from slopegame.formats.maps import bundled_levels, level_index
from slopegame.game.level import ENEMIES, Kind

WORLDS = level_index()["worlds"]
CAMPAIGN = [name for world in WORLDS for name in world["levels"]]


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
    assert {spawn.species for name in CAMPAIGN for spawn in load_map(name).spawns} >= ENEMIES


@pytest.mark.parametrize("name", bundled_levels())
def test_a_level_passes_a_strict_check(name):
    assert list(flaws_of(load_map(name), Tuning())) == []


@pytest.mark.parametrize("name", CAMPAIGN)
def test_a_level_has_a_safe_way_a_faster_way_and_something_hidden(name):
    (_, fast), (_, safe) = played(name, ".replay"), played(name, ".safe.replay")
    assert 20 <= fast < 0.9 * safe
    assert safe <= 90
    assert "gem" in played(name, ".gem.replay")[0]
    kinds = [thing.kind for thing in load_map(name).things]
    assert kinds.count(Kind.GEM) == 1
    assert Kind.CHECKPOINT in kinds
