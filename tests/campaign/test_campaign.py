import pytest

from slopegame.campaign.levels import Campaign, MedalTimes
from slopegame.game.triggers import GEM
from slopegame.replay.reader import read_replay


@pytest.mark.parametrize("entry", Campaign().levels, ids=lambda entry: entry.name)
def test_real_replays_win_the_medals(entry):
    assert entry.medals.gold < entry.medals.silver < entry.medals.bronze
    assert entry.medals.won_by(len(entry.fastest.keys)) == "gold"
    for safe in entry.path.parent.glob(f"{entry.name}.safe.replay"):
        assert entry.medals.won_by(len(read_replay(safe).recording.keys)) in ("gold", "silver")


@pytest.mark.parametrize("entry", Campaign().levels + Campaign().extras, ids=lambda e: e.name)
def test_what_the_menus_skim_is_what_the_level_holds(entry):
    assert entry.title == entry.level.title
    assert entry.has_gem == any(trigger.kind is GEM for trigger in entry.level.triggers)


def test_a_medal_is_won_at_its_time_and_missed_a_tick_later():
    times = MedalTimes.of(fast=1000, safe=1400)
    assert times == (1110, 1770, 2520)
    assert MedalTimes.of(fast=900, safe=2700).gold == 1260
    won = [times.won_by(ticks) for ticks in (1110, 1111, 2520, 2521)]
    assert won == ["gold", "silver", "bronze", None]
    assert [times.next_after(ticks) for ticks in (1110, 1771)] == [None, ("silver", 1770)]
