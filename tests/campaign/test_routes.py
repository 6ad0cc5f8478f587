"""The scripts that make a level's routes, and that play it blind."""

import pytest

from scripts.blind_bots import Bot
from scripts.routes.follow import follow
from scripts.routes.plan import RouteError, read_plans
from slopegame import load_map
from slopegame.campaign.levels import Entry
from slopegame.replay.file import Recorder
from slopegame.replay.recording import ALL_KEYS

PIT = """\
........................................
P..........................*............
##......................................
##......................---.............
##.....................................G
####################...#################
@curve 2,4 12,1
"""


@pytest.fixture
def level(tmp_path):
    (tmp_path / "pit.txt").write_text(PIT)
    return load_map(tmp_path / "pit.txt")


def plans(level, text):
    path = level.files[0].with_suffix(".route")
    path.write_text(text)
    return read_plans(level, path)


def states(level, recording):
    world = recording.world(level)
    return [world.step(ALL_KEYS[number]) for number in recording.keys]


def test_with_no_plan_each_route_goes_straight_for_its_target(level):
    found = {route: follow(level, plan) for route, plan in plans(level, "").items()}
    events = {
        route: {event for state in states(level, recording) for event in state.events}
        for route, recording in found.items()
    }
    assert all("goal" in each and "die" not in each for each in events.values())
    assert "gem" in events["gem"]
    assert not any(ALL_KEYS[number].down for number in found["safe"].keys)
    assert len(found["fast"].keys) < len(found["safe"].keys)


def test_a_search_always_finds_the_same_route(level):
    plan = plans(level, "")["fast"]
    assert follow(level, plan).keys == follow(level, plan).keys


def test_a_plan_steers_its_route(level):
    text = "[fast]\nkeys none:9\nhold right until 6\nrun to 25,3 within 0.4\nslide to goal"
    run = states(level, follow(level, plans(level, text)["fast"]))
    assert run[8].x == run[0].x
    assert any(abs(state.x - 25 * 32) <= 13 and abs(state.y - 3 * 32) <= 13 for state in run)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("run to goal", "needs a heading"),
        ("[quick]", "names no route"),
        ("[fast]\nfly to goal", "is no step"),
        ("[fast]\nhold right until 30", "kills the hero at 2"),
        ("[fast]\nhold right until 6", "ends at 6.*before the goal"),
    ],
)
def test_a_bad_plan_is_an_error_with_its_cause(level, text, cause):
    with pytest.raises(RouteError, match=cause):
        follow(level, plans(level, text)["fast"])


@pytest.mark.parametrize(
    ("floor", "wins"), [("#" * 40, True), ("#" * 20 + "..." + "#" * 17, False)]
)
def test_a_blind_bot_wins_a_medal_only_where_looking_is_of_no_use(tmp_path, floor, wins):
    path = tmp_path / "flat.txt"
    path.write_text(".\n" * 4 + "P" + "." * 38 + "G\n" + floor)
    level = load_map(path)
    Recorder(level).save(follow(level, plans(level, "")["fast"]), path.with_suffix(".replay"))
    ticks = Bot(down=False, period=0).race(Entry("flat", path, number="1-1"), "gold")
    assert (ticks is not None) == wins
