"""Enemies, boulders and bombs."""

from math import hypot

import pytest

from slopegame import Keys, SlopeGameError
from slopegame.analysis.crosscheck import checker_for
from slopegame.replay.session import Session
from tests.scenes import TILE, mirrored_map, played, world_of

AWAY = "P\n#\n.\n.\n"  # a perch for the hero


def follow(drawing, ticks, **tuning):
    """The first actor after each tick. Its mirror must do the same, and pymunk must agree."""
    tracks = []
    for scene in (drawing, mirrored_map(drawing)):
        session, track = Session(world_of(scene, **tuning), checker_for(debug=True)), []
        for _ in range(ticks):
            session.step(Keys())
            track.append(session.world.current.actors[0].copy())
        assert not session.marks, str(session.marks[0])
        tracks.append(track)
    width = session.world.level.grid.width
    assert [(width - c.x, c.y) for c in tracks[1]] == [(c.x, c.y) for c in tracks[0]]
    return tracks[0]


@pytest.mark.parametrize("walker_speed", [0.5, 1, 4])
def test_a_walker_follows_slopes_and_turns_at_a_wall_and_a_ledge(walker_speed):
    track = follow(
        AWAY + "#e./\\\\...\n########.", int(500 / walker_speed), walker_speed=walker_speed
    )
    assert all(walker.grounded for walker in track)
    assert max(walker.y for walker in track) > 2 * TILE - walker_speed
    assert min(walker.x for walker in track) == TILE + 12
    assert max(walker.x for walker in track) == pytest.approx(8 * TILE, abs=walker_speed)


def test_a_walker_keeps_to_a_branch():
    track = follow(AWAY + "..e.....\n.\n.\n@branch 1,1.5 4,2 7,1", 500)
    assert all(walker.grounded for walker in track[30:])
    assert (min(w.x for w in track), max(w.x for w in track)) == (TILE, 7 * TILE)


@pytest.mark.parametrize(
    ("valley", "bottom"),
    [
        (".O......\n#\\..../#\n##\\../##\n###\\/###\n########", 128),
        (".O......\n.\n.\n.\n########\n@curve 0,4 4,1.5 8,4", 128),
        (".O......\n.\n.\n.\n########\n@ground 0,0 0,4 2.5,1 8,3 8,0", 83),
    ],
)
def test_a_boulder_rolls_down_and_settles_in_a_valley(valley, bottom):
    track = follow(AWAY + valley, 900)
    assert max(boulder.x for boulder in track) > bottom + 20
    assert track[-1].x == pytest.approx(bottom, abs=4)
    assert {(b.x, b.y, b.ground_speed, b.spin) for b in track[-60:]} == {
        (track[-1].x, track[-1].y, 0, track[-1].spin)
    }


def test_a_boulder_spins_to_match_the_ground_that_it_covers():
    track = follow(AWAY + ".O\n" + "\\" * 12 + "\n" + "#" * 12, 150)
    first, last = track[30], track[-1]
    assert last.x > first.x + 40
    covered = hypot(last.x - first.x, last.y - first.y)
    assert (first.spin - last.spin) * 14 == pytest.approx(covered, abs=1.5)


def test_a_walker_kills_from_the_side_and_is_beaten_from_above(both_ways):
    assert both_ways("P...E\n#####", "right:40").count_of("die") >= 1
    run = both_ways("...\n.E.\n###", "none:30", start=(40, 100))
    assert run.first("stomp").vy > 0
    assert (run.count_of("die"), run.world.current.actors) == (0, [])


def test_a_fast_slide_beats_a_walker(both_ways):
    run = both_ways("P....E...\n#########", "down:30", velocity=(8, 0))
    assert (run.count_of("stomp"), run.count_of("die")) == (1, 0)


def test_a_rolling_boulder_kills_and_a_still_one_is_pushed(both_ways):
    assert both_ways("O....\n\\....\n#\\..P\n#####", "none:90").count_of("die") >= 1
    run = both_ways("P.O.......\n##########", "right:30")
    assert run.count_of("die") == 0
    assert run.world.current.actors[0].x > run.last.x


def test_a_far_actor_waits():
    world = world_of("P" + "." * 40 + "E.\n" + "#" * 43)
    played(world, "none:30")
    assert world.current.actors[0].x == 41 * TILE + 16


WALL = "....%%%...\n....%%%...\nP...%%%..G\n##########"


def test_bombs_dig_through_soft_ground_and_leave_hard_ground(both_ways):
    assert not both_ways(WALL, "right:200").world.won
    run = both_ways(WALL, "right+bomb:1 right:24 " * 8)
    assert run.world.won
    assert run.count_of("throw") == 8
    assert {row for _, row in run.world.terrain.edits} <= {1, 2, 3}


def test_a_bomb_beats_a_walker(both_ways):
    run = both_ways("P...E.\n######", "bomb:1 none:40")
    assert (run.count_of("explode"), run.world.current.actors) == (1, [])


def test_a_crater_is_round_and_a_snapshot_undoes_it():
    world = world_of("P....\n%%%%%\n%%%%%")
    saved = world.snapshot()
    assert world.carve(x=80, y=64, radius=25)
    tile = world.terrain.tile(2, 1)
    assert [tile.shape.columns[16 + n] for n in (0, 7, 15)] == [((0, 7),), ((0, 8),), ((0, 12),)]
    assert not world.carve(80, 64, 25)
    carved = world.snapshot()
    world.restore(saved)
    assert played(world, "right:40").always_grounded
    world.restore(carved)
    assert min(state.y for state in played(world, "right:40")) < 50


def test_a_death_brings_the_ground_back():
    world = world_of("P\n%")
    world.carve(16, 16, 40)
    run = played(world, "none:90")
    assert (run.count_of("die"), run.last.y) == (1, TILE)


@pytest.mark.parametrize("crater", [(float("nan"), 0, 1), (0, 0, -1), (0, 0, 1e9), ("a", 0, 1)])
def test_a_bad_crater_is_refused(crater):
    with pytest.raises(SlopeGameError, match="must be a number"):
        world_of("P\n%").carve(*crater)


def test_a_hopper_hops_out_and_back():
    track = follow(AWAY + ".....F..\n########", 400)
    assert {hopper.x for hopper in track if hopper.grounded and not hopper.events} <= {
        176,
        124,
    }
    assert max(hopper.y for hopper in track) == pytest.approx(TILE + 68, abs=1)
    assert track[190].x == pytest.approx(176, abs=1)


def test_a_flier_keeps_to_its_stretch_and_turns_at_walls():
    track = follow(AWAY + ".b......\n.\n.", 600)
    assert (min(f.x for f in track), max(f.x for f in track)) == (47, 175)
    assert max(f.y for f in track) - min(f.y for f in track) < 14
    assert max(f.x for f in follow(AWAY + "...#\n.b.#\n.", 300)) == 3 * TILE - 12


@pytest.mark.parametrize("enemy", "EFB")
def test_each_enemy_kills_unless_damage_is_off_and_is_beaten_by_a_stomp_or_a_slide(
    both_ways, enemy
):
    scene = f"P..{enemy}....\n########"
    assert both_ways(scene, "right:30").count_of("die") == 1
    assert both_ways(scene, "right:30", damage=0).count_of("die") == 0
    for run in (
        both_ways(scene, "down:20", velocity=(8, 0)),
        both_ways(scene, "none:20", start=(105, 70)),
    ):
        assert (run.count_of("stomp"), run.count_of("die")) == (1, 0)


@pytest.mark.parametrize("fast", [8, 17.5, 30])
def test_a_boulder_that_the_hero_kicks_or_overtakes_does_no_harm(both_ways, fast):
    run = both_ways(".P.....O" + "." * 60 + "\n" + "#" * 68, "down:60", velocity=(fast, 0))
    assert run.count_of("die") == 0
