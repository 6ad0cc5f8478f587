"""The campaign's structure and its medals. No test here knows a bundled level's name."""

import json

import pytest
from click.testing import CliRunner

from slopegame import load_map
from slopegame.campaign.career import Career
from slopegame.campaign.levels import Campaign
from slopegame.campaign.medals import MedalTimes
from slopegame.campaign.progress import Best, Progress
from slopegame.campaign.wardrobe import GARMENTS
from slopegame.cli.group import slopegame as command
from slopegame.loaders.load import bundled_levels, listed_levels
from tests.campaigns import REDRAWN, make_campaign


@pytest.fixture
def campaign(tmp_path, monkeypatch):
    monkeypatch.setattr("slopegame.loaders.load.MAPS", make_campaign(tmp_path / "maps", REDRAWN))
    return Campaign()


def test_the_fast_routes_win_gold_and_the_medals_are_steps():
    for entry in Campaign().numbered:
        gold, silver, bronze = entry.medals
        assert len(entry.fastest.keys) < gold < silver < bronze < 1.6 * gold, entry.name


def test_the_campaign_has_coins_to_spare_for_the_whole_wardrobe():
    coins = sum(entry.preview.coins for entry in Campaign().entries)
    assert sum(garment.price for garment in GARMENTS) < 0.85 * coins


def test_every_bundled_map_has_one_place_in_the_index():
    campaign = Campaign()
    names = [old.name for entry in campaign.entries for old in entry.lineage]
    assert sorted(names) == sorted(bundled_levels())
    assert [entry.name for entry in campaign.entries] == listed_levels()
    assert set(campaign.first_order) <= set(names)


def test_a_medal_is_won_at_its_time_and_missed_a_tick_later():
    times = MedalTimes.of(fast=1000)
    assert (times, MedalTimes.of(fast=900), MedalTimes.of(fast=20)) == (
        (1110, 1320, 1620),
        (990, 1170, 1440),
        (30, 60, 90),
    )
    won = [times.won_by(ticks) for ticks in (1110, 1111, 1620, 1621)]
    assert won == ["gold", "silver", "bronze", None]
    assert [times.next_after(ticks) for ticks in (1110, 1321)] == [None, ("silver", 1320)]


def test_a_replaced_level_is_not_listed_and_still_loads_runs_and_replays(campaign, tmp_path):
    run, file = CliRunner().invoke, str(tmp_path / "a.replay")
    assert "old" not in run(command, ["levels"]).stdout
    assert load_map("old").title == "Old"
    assert run(command, ["run", "old", "--keys", "right:99", "--record", file]).exit_code == 0
    assert "level old\n" in (tmp_path / "a.replay").read_text()
    assert run(command, ["replay", "old", file, "--expect", "goal"]).exit_code == 0
    assert campaign.after(campaign.entry_of(load_map("old"))) == campaign.levels[1:]


def test_levels_are_listed_as_json_in_the_order_of_play(campaign):
    listed = json.loads(CliRunner().invoke(command, ["levels", "--json"]).stdout)
    assert [(each["name"], each["world"], each["bonus"]) for each in listed] == [
        ("one", 1, False),
        ("two", 1, False),
        ("secret", 1, True),
        ("three", 2, False),
        ("four", 2, False),
        ("extra", None, False),
    ]
    medals = dict(zip(("gold", "silver", "bronze"), campaign.levels[0].medals, strict=True))
    assert listed[0] == {
        "name": "one",
        "title": "One",
        "world": 1,
        "bonus": False,
        "medals": medals,
    }
    assert listed[-1]["medals"] is None


def test_only_a_worlds_gems_open_its_bonus_level(campaign):
    career, bonus = Career(campaign, Progress(pytest.fail)), campaign.worlds[0].bonus
    for entry in campaign.levels:
        career.finish(entry, Best(500), assisted=False, gem=False)
    assert not career.is_open(bonus) and career.resume_at() == campaign.levels[0]
    career.finish(campaign.levels[0], Best(500), assisted=True, gem=True)
    assert career.is_open(bonus) and career.resume_at() == bonus


def test_a_new_run_is_judged_by_todays_times_alone(campaign):
    career, entry = Career(campaign, Progress(pytest.fail)), campaign.levels[0]
    slow = entry.medals.bronze + 1
    assert entry.first_medals.won_by(slow)
    career.finish(entry, Best(slow), assisted=False, gem=False)
    assert career.medal(entry) is None
