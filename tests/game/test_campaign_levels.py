"""What every level in the menus must be. tests/released has the levels that they replace."""

from math import hypot

import pytest

from scripts.blind_bots import BOTS, barred_medal
from scripts.routes.follow import follow
from scripts.routes.plan import read_plans
from slopegame import Keys, World
from slopegame.analysis.crosscheck.check import CrossCheck
from slopegame.analysis.lint import warnings_of
from slopegame.app.ui.thumbnails import thumbnail_path
from slopegame.campaign.levels import Campaign
from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.triggers import CHECKPOINT, GEM, GOAL
from slopegame.replay.playback import Playback
from tests.scenes import TILE

CAMPAIGN = Campaign()
OWN_ENEMIES = ("hedgehog", "conker", "shark", "penguin", "cog")


def played(entry, suffix=".replay"):
    """The states of a replay that verifies and wins. pymunk checks every tick of a fast route."""
    playback = Playback(entry.path.with_suffix(suffix), CrossCheck if suffix == ".replay" else None)
    states = []
    while not playback.finished:
        states.append(playback.step())
    assert (playback.diverged_at, playback.changes(), list(playback.session.marks)) == (
        None,
        [],
        [],
    )
    assert playback.session.world.won
    assert "die" not in events_of(states)
    return states


def events_of(states):
    return [event for state in states for event in state.events]


def kinds_in(entry):
    return {spawn.kind.name for spawn in entry.level.spawns}


def test_there_are_five_worlds_of_five_levels_and_a_bonus_and_no_two_look_alike():
    assert [(len(world.levels), bool(world.bonus)) for world in CAMPAIGN.worlds] == [(5, True)] * 5
    themes = [{entry.level.theme for entry in world.entries} for world in CAMPAIGN.worlds]
    assert len(set.union(*themes)) == sum(map(len, themes)) == 5
    levels = [entry.level for entry in CAMPAIGN.numbered]
    assert len({(level.theme, level.light, level.weather) for level in levels}) == 30
    assert len({frozenset(mark.name for mark in level.landmarks) for level in levels}) == 30
    assert all(level.landmarks for level in levels)


def test_each_world_brings_an_enemy_of_its_own_and_ends_in_a_chase():
    for number, (world, enemy) in enumerate(zip(CAMPAIGN.worlds, OWN_ENEMIES, strict=True), 1):
        assert sum(enemy in kinds_in(entry) for entry in world.entries) >= 3
        assert min(e.world for e in CAMPAIGN.numbered if enemy in kinds_in(e)) == number
        assert world.levels[-1].level.chases
    assert set.union(*map(kinds_in, CAMPAIGN.levels)) == set(ACTOR_TYPES) - {"bomb"}
    assert kinds_in(CAMPAIGN.levels[-1]) >= set(OWN_ENEMIES)


@pytest.mark.parametrize("entry", CAMPAIGN.entries, ids=lambda entry: entry.name)
def test_a_level_is_sound_and_cannot_be_won_blind(entry):
    """It is one test, so that one process loads the level."""
    assert warnings_of(entry.level) == []
    fast = played(entry)
    assert thumbnail_path(entry).exists()
    assert (entry.title, entry.preview.coins) == (entry.level.title, entry.level.coins)
    assert entry.has_gem == any(trigger.kind is GEM for trigger in entry.level.triggers)
    assert_nothing_passes_the_goal(entry, fast)
    if entry.world:
        assert_has_three_ways(entry, fast)
        assert [str(bot) for bot in BOTS if bot.race(entry, barred_medal(entry))] == []


def assert_has_three_ways(entry, fast):
    safe = played(entry, ".safe.replay")
    assert 20 * 60 <= len(fast) < 0.9 * len(safe)
    assert len(safe) <= 120 * 60
    assert events_of(fast).count("jump") >= 3
    assert "gem" in events_of(played(entry, ".gem.replay"))
    kinds = [trigger.kind for trigger in entry.level.triggers]
    assert kinds.count(GEM) == 1
    assert CHECKPOINT in kinds


def assert_nothing_passes_the_goal(entry, fast):
    (goal,) = (trigger for trigger in entry.level.triggers if trigger.kind is GOAL)
    middle = (goal.left + goal.right) / 2
    side = 1 if middle > fast[-20].x else -1
    run = Keys(left=side < 0, right=side > 0)
    for back, vx, vy in [(2, 4, 10), (3, 8, 16), (3, 16, 25), (2, 2, 22)]:
        start = middle - side * back * TILE, goal.bottom + 2 * TILE
        if entry.name == "tutorial":  # its goal is under a low roof
            start = start[0], goal.bottom
        world = World(entry.level, start=start, velocity=(side * vx, vy))
        while side * (world.step(run).x - start[0]) < back * TILE:
            assert world.tick < 120
        assert world.won


@pytest.mark.parametrize("past", [-3, 0, 3])
@pytest.mark.parametrize("right", [False, True])
def test_holding_down_at_the_first_sign_that_says_so_gives_a_great_flight(past, right):
    level = CAMPAIGN.levels[0].level
    sign = next(sign for sign in level.signs if "{down}" in sign.text)
    world = World(level, start=(sign.x + past * TILE, sign.y + TILE), velocity=(4, 0))
    states = [world.step(Keys(right=right or tick < 15, down=tick >= 15)) for tick in range(400)]
    flights = "".join(" " if state.grounded else "-" for state in states).split()
    assert max(map(len, flights)) >= 50
    assert max(hypot(state.vx, state.vy) for state in states) > 14
    assert "wall" not in events_of(states)


def test_the_script_remakes_a_route_that_medals_come_from():
    entry = CAMPAIGN.levels[0]
    plan = read_plans(entry.level, entry.path.with_suffix(".route"))["fast"]
    assert follow(entry.level, plan).keys == entry.fastest.keys
