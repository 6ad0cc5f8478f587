"""Chases: a ball that rolls after the hero, and a liquid that rises."""

import pytest

from slopegame import Keys, SlopeGameError
from tests.scenes import TILE, level_of, played, world_of

ROAD = "\n".join(["." * 120] * 5 + ["." * 8 + "P" + "." * 41 + "C" + "." * 66 + "G..", "#" * 120])
BALL = ROAD + "\n@chase boulder 6,1 100,1"
SHAFT = "\n".join(["#...#"] * 2 + ["#.H.#"] * 20 + ["#PH.#", "#####", "#####", "#####"])
FLOOD = SHAFT + "\n@chase flood 5,20 0,0"


def front(world):
    (chase,) = (each for each in world.entities if each.kind == "chase")
    return chase.x + chase.width / 2, chase.y + chase.height


def test_a_ball_waits_for_the_hero_to_get_ahead_and_is_harmless_until_then():
    world = world_of(BALL)
    assert not played(world, "none:100 left:50 right:50").count_of("die")
    assert front(world)[0] == 6 * TILE


@pytest.mark.parametrize(
    ("keys", "deaths"),
    [("right:900", 0), ("right:200 none:30 right:700", 0), ("right:200 none:90", 1)],
)
def test_a_ball_catches_only_a_hero_who_stops_for_long(keys, deaths):
    assert played(world_of(BALL), keys).count_of("die") == deaths
    westwards = "\n".join(row[::-1] for row in ROAD.split("\n")) + "\n@chase bale 114,1 20,1"
    assert played(world_of(westwards), keys.replace("right", "left")).count_of("die") == deaths


def test_a_ball_keeps_up_with_a_fast_hero():
    world = world_of(BALL, run_speed=16)
    played(world, "right:150")
    assert 6 * TILE < world.hero.x - front(world)[0] < 12 * TILE


def test_after_a_death_a_ball_waits_behind_the_checkpoint():
    world = world_of(BALL)
    assert played(world, "right:400 none:400").count_of("die") == 1
    assert world.hero.x - front(world)[0] == 5 * TILE
    assert played(world, "right:20 none:100").count_of("die") == 1


def test_a_ball_stops_at_its_end_and_is_harmless_there():
    world = world_of(BALL)
    assert not played(world, "right:800 none:60 left:200").count_of("die")
    assert world.hero.x < front(world)[0] == 100 * TILE


def test_a_flood_rises_once_the_hero_climbs_and_a_jump_is_no_climb():
    world = world_of(FLOOD)
    played(world, "jump:40 none:40 jump:40 none:40")
    assert front(world)[1] == 0
    assert not played(world, "right:10 up:100").count_of("die")
    assert front(world)[1] > 2 * TILE
    assert played(world, "none:500").count_of("die") == 1
    assert front(world)[1] == 0


def test_with_no_damage_a_chase_does_no_harm():
    assert not played(world_of(BALL, damage=0), "right:200 none:200").count_of("die")


def test_a_snapshot_holds_the_chase():
    world = world_of(BALL)
    played(world, "right:200")
    saved, ticks = world.snapshot(), []
    for _ in range(2):
        world.restore(saved)
        ticks.append(next(s.tick for s in iter(lambda: world.step(Keys()), 0) if "die" in s.events))
    assert ticks[0] == ticks[1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("@chase dragon 6,1 100,1", "dragon.*avalanche"),
        ("@chase boulder 6,1", "point"),
        ("@chase boulder 6,1 50,1 100,1", "two points"),
        ("@chase boulder 6,1 9,1", "never set off"),
        ("@chase lava 6,0 6,7", "never set off"),
        ("@chase boulder 6,1 100,1 speed=0", "speed"),
        ("@chase boulder 6,1 100,1 lead=nan", "lead"),
        ("@chase boulder 6,1 100,1\n" * 9, "limit is 8"),
    ],
)
def test_a_bad_chase_is_an_error_with_its_cause(line, cause):
    with pytest.raises(SlopeGameError, match=cause):
        level_of(f"{ROAD}\n{line}")


def test_each_chaser_is_drawn_unlike_the_others(window):
    from slopegame.game.chases import CHASERS
    from tests.test_definitions import assert_all_differ, drawn

    lines = {name: f"\n@chase {name} 6,1 100,7 lead=4" for name in CHASERS} | {"none": ""}
    assert_all_differ({name: drawn(window, world_of(ROAD + line)) for name, line in lines.items()})


def test_a_ball_comes_out_of_a_deep_pit(window):
    from slopegame.app.render.chases import RADIUS, way_of

    pit = "\n".join(["P", *["#" * 30 + "..." + "#" * 87] * 9, "#" * 120])
    world = world_of(pit + "\n@chase bale 6,10 100,10")
    assert way_of(world.level.chases[0], world.terrain)[-1] == 10 * TILE + RADIUS


def test_a_ball_stays_indoors_at_a_door_and_over_a_gap(window):
    from slopegame.app.render.chases import RADIUS, way_of

    hall, floor = "." * 30 + "#" + "." * 89, "#" * 50 + "." * 9 + "#" * 61
    world = world_of("\n".join(["P", "#" * 120, *[hall] * 8, floor, "@chase boulder 6,1 100,1"]))
    assert set(way_of(world.level.chases[0], world.terrain)) == {TILE + RADIUS}


def test_placing_the_hero_leaves_a_chase_where_it_is():
    world = world_of(BALL)
    played(world, "right:200")
    before = front(world)
    world.place(before[0] - TILE, TILE)
    assert front(world) == before
    assert played(world, "none:1").count_of("die") == 1
