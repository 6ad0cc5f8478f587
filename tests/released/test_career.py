"""A save of the first release keeps all that it had won, however the campaign has been redrawn.

That release wrote midway.progress.json, and midway.shown.json is what its level select showed.
"""

import json
import shutil
from pathlib import Path

import pytest

from slopegame.campaign.career import Career
from slopegame.campaign.levels import Campaign
from slopegame.campaign.progress import Best, Progress, progress_path
from slopegame.loaders.load import bundled_levels, level_index

HERE = Path(__file__).parent
SHOWN = json.loads((HERE / "midway.shown.json").read_text())


def redrawn_backwards():
    """A campaign in which every level has a successor, and their order is turned round."""
    order, paths = level_index()["first_order"], bundled_levels()
    index = {
        "worlds": [{"title": "All", "levels": [f"new-{name}" for name in reversed(order)]}],
        "extras": [f"new-{name}" for name in SHOWN if name not in order],
        "replaces": {f"new-{name}": name for name in SHOWN},
        "first_order": order,
    }
    return Campaign(index, paths | {f"new-{name}": paths[name] for name in SHOWN})


@pytest.fixture(params=[Campaign, redrawn_backwards])
def campaign(request):
    progress_path().parent.mkdir(parents=True)
    shutil.copy(HERE / "midway.progress.json", progress_path())
    return request.param()


def successors(campaign):
    return {old.name: entry for entry in campaign.entries for old in entry.lineage}


def test_finishes_gems_and_medals_carry_over_and_nothing_is_locked_again(campaign):
    career = Career(campaign, Progress(pytest.fail))
    assert {was["medal"] for was in SHOWN.values()} == {"gold", "silver", "bronze", None}
    for name, was in SHOWN.items():
        entry = successors(campaign)[name]
        now = career.has_finished(entry), career.has_gem(entry), career.medal(entry)
        assert now == (was["finished"], was["gem"], was["medal"]), name
        assert career.is_open(entry) or not was["open"], name
    assert not all(map(career.is_open, campaign.levels))


def test_an_old_time_is_not_the_successors_and_later_saves_lose_nothing(campaign):
    before, progress = json.loads(progress_path().read_text())["levels"], Progress(pytest.fail)
    for name in before:
        entry = successors(campaign)[name]
        assert entry.name == name or progress.best(entry.name) is None
        Career(campaign, progress).finish(entry, Best(99_999), assisted=False, gem=False)
    after, career = json.loads(progress_path().read_text()), Career(campaign, Progress(pytest.fail))
    for name, record in before.items():
        assert after["levels"][name].items() >= record.items()
        assert career.medal(successors(campaign)[name]) == SHOWN[name]["medal"]


def test_a_faster_run_keeps_a_medal_that_todays_times_would_not_give(campaign):
    progress = Progress(pytest.fail)
    name = next(name for name, was in SHOWN.items() if was["medal"] == "bronze")
    entry, ticks = successors(campaign)[name], progress.best(name).ticks - 1
    assert entry.medals.won_by(ticks) is None
    Career(campaign, progress).finish(entry, Best(ticks), assisted=False, gem=False)
    assert Career(campaign, Progress(pytest.fail)).medal(entry) == "bronze"
