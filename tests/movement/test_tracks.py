"""Loops, half-pipes, walls and ceilings."""

from itertools import pairwise
from math import atan2, degrees, hypot, remainder

import pytest

from slopegame import Keys, SlopeGameError, Tuning, World, make_level
from slopegame.analysis.crosscheck.check import CrossCheck
from slopegame.movement import move_char
from slopegame.terrain import tracks
from tests.scenes import TILE, level_of, world_of

FLAT = ".\n" * 11 + "P" + "." * 39 + "\n" + "#" * 40 + "\n"
LOOP = FLAT + "@loop 12,1 radius=3"
HALF_PIPE = FLAT + "@track 6,9 6,1 18,1 18,9 radius=3"
RING = FLAT + "@loop 12,4 radius=3"
MIDDLE = 12 * TILE


def laps(run):
    """How many times the angle passes from 180 degrees to -180."""
    return sum(abs(a.angle - b.angle) > 180 for a, b in pairwise(run))


class TestALoop:
    @pytest.mark.parametrize("fast", [14, 16, 60])
    def test_a_fast_slide_goes_round_once_and_gains_no_speed(self, both_ways, fast):
        run = both_ways(LOOP, f"down:{1900 // fast}", start=(300, 32), velocity=(fast, 0))
        beyond = next(state for state in run if state.x > MIDDLE + 4 * TILE)
        assert (laps(run), run.always_grounded) == (1, True)
        assert (beyond.y, beyond.vx) == (TILE, pytest.approx(fast))
        assert run.highest > 7 * TILE - 36
        assert not any(state.events for state in run[: beyond.tick])

    def test_the_smallest_is_left_at_the_speed_of_entry(self, both_ways):
        scene = FLAT + "@loop 12,1 radius=0.625"
        run = both_ways(scene, "down:30", start=(360, 32), velocity=(6, 0))
        assert (laps(run), run.last.vx) == (1, pytest.approx(6, abs=0.05))

    @pytest.mark.parametrize("height", range(54, 66))
    def test_one_that_a_large_hero_barely_fits_gives_no_speed_and_no_wall(self, height):
        level, tall = level_of(FLAT + "@loop 12,1 radius=1"), Tuning(height=height)
        world = World(level, tuning=tall, start=(360, 32), velocity=(6, 0))
        run = [world.step(Keys(down=True)) for _ in range(60)]
        assert max(hypot(state.vx, state.vy) for state in run) <= 6.05
        assert run[-1].x > 13 * TILE

    def test_a_runner_passes_under_it_both_ways(self, both_ways):
        run = both_ways(LOOP, "right:110 left:110", start=(200, 32))
        assert {(state.y, state.angle, state.events) for state in run} == {(TILE, 0, ())}

    def test_a_slide_that_is_too_slow_for_the_wall_rolls_back(self, both_ways):
        run = both_ways(LOOP, "down:70", start=(360, 32), velocity=(8, 0))
        assert run.always_grounded
        assert 60 < max(state.angle for state in run) < 90
        assert (run.last.y, run.last.vx) == (TILE, pytest.approx(-8, abs=0.05))

    def test_one_that_is_too_slow_for_the_top_drops_off_it(self, both_ways):
        run = both_ways(LOOP, "down:60", start=(360, 32), velocity=(11.5, 0))
        last_held = next(a for a, b in pairwise(run) if not b.grounded)
        assert 90 < last_held.angle < 180
        assert run.count_of("land") >= 1

    @pytest.mark.parametrize("ticks", range(2, 40, 5))
    def test_a_jump_at_any_angle_is_square_to_the_track(self, both_ways, ticks):
        run = both_ways(LOOP, f"down:{ticks} down+jump:1", start=(370, 32), velocity=(15, 0))
        before, after = run[-2:]
        vx, vy = after.vx, after.vy + 0.5  # as it was before gravity
        turn = remainder(degrees(atan2(vy, vx)) - before.angle, 360)
        assert "jump" in after.events
        assert turn == pytest.approx(degrees(atan2(9.75, run.speeds[-2])))
        assert hypot(vx, vy) <= 16.001

    def test_holding_forward_after_a_stall_ends_at_rest_and_not_bobbing(self, both_ways):
        run = both_ways(LOOP, "down:20 right:150", start=(360, 32), velocity=(8, 0))
        assert {state[1:6] for state in run[-40:]} == {(run.last.x, run.last.y, 0, 0, True)}
        assert 45 < run.last.angle < 51

    @pytest.mark.parametrize("top", [1.4, 2, 3.5])
    @pytest.mark.parametrize("keys", ["right:90", "down:60"])
    def test_a_body_on_a_block_inside_never_leaves_through_the_side(self, both_ways, top, keys):
        scene = LOOP + f"\n@ground 7,1 17,1 17,{top} 7,{top}"
        velocity = (0 if keys.startswith("right") else 12, 0)
        run = both_ways(scene, keys, start=(MIDDLE, top * TILE), velocity=velocity)
        assert max(abs(state.x - MIDDLE) for state in run) < 3 * TILE

    @pytest.mark.parametrize("miss", [-0.2, 0.1])
    def test_one_that_is_drawn_just_off_the_ground_is_put_on_it(self, miss):
        assert level_of(FLAT + f"@loop 12,{1 + miss} radius=3").tracks == level_of(LOOP).tracks

    @pytest.mark.parametrize("ground", ["@ground 8,1 12,1 12,3 8,3", "@branch 8,3 12,3"])
    @pytest.mark.parametrize("x", [8, 12])
    def test_one_at_either_edge_of_the_ground_is_put_on_it(self, ground, x):
        (loop,) = level_of(FLAT + f"{ground}\n@loop {x},3.2").tracks
        assert loop.points[0] == (x * TILE, 3 * TILE)

    def test_a_boulder_rides_it(self):
        world = world_of(LOOP.replace("P.......", "P......O"))
        check, (boulder,) = CrossCheck(world), world.current.actors
        boulder.set_ground_speed(16.0)
        heights = []
        for _ in range(75):
            world.step()
            heights.append(boulder.y)
            assert check.look() == []
        assert max(heights) == pytest.approx(7 * TILE - 28, abs=1)
        assert (boulder.x > MIDDLE + 3 * TILE, boulder.y) == (True, TILE)


def test_a_half_pipe_swings_for_ever_at_one_speed(both_ways):
    run = both_ways(HALF_PIPE, "down:400", start=(MIDDLE, 32), velocity=(12, 0))
    at_bottom = [abs(state.vx) for state in run if state.y == TILE]
    assert sum(a.vx * b.vx < 0 for a, b in pairwise(s for s in run if s.y == TILE)) >= 4
    assert at_bottom == pytest.approx([12] * len(at_bottom), abs=0.05)


def test_a_quarter_pipe_leads_up_a_solid_wall_and_along_a_ceiling(both_ways):
    room = "#" * 15 + "\n" + ("." * 14 + "#\n") * 5 + "P" + "." * 13 + "#\n" + "#" * 15
    scene = room + "\n@track 10,1 14,1 14,7 6,7 radius=2"
    run = both_ways(scene, "down:50", start=(280, 32), velocity=(16, 0))
    assert {90, 180} <= {state.angle for state in run}
    assert not run.count_of("wall") + run.count_of("ceiling")


def test_the_outside_of_a_ball_is_ridden_until_it_overhangs(both_ways):
    scene = FLAT + "@track 12,5 9,5 9,11 15,11 15,5 12,5 radius=3"
    run = both_ways(scene, "down:60", start=(MIDDLE, 11 * TILE + 4), velocity=(6, 0))
    assert min(state.angle for state in run) < -100


@pytest.mark.parametrize("velocity", [(2, 0), (9, 9), (-40, 13), (0, 500), (350, -350)])
def test_nothing_is_thrown_out_through_the_top_or_the_sides_of_a_ring(both_ways, velocity):
    scene = FLAT + "@track 12,4 15,4 15,10 9,10 9,4 15,4 15,7 radius=3"
    run = both_ways(scene, "left:12 right:12", start=(MIDDLE + 9, 7 * TILE), velocity=velocity)
    flight = run[: run.first("land").tick] if run.count_of("land") else run  # or it only scrapes
    farthest = max(hypot(state.x - MIDDLE, state.y + 15.8 - 7 * TILE) for state in flight)
    assert farthest == pytest.approx(80.2, abs=1.5)


@pytest.mark.parametrize(
    ("track", "words"),
    [
        ("@track 2,1 5,1 5,1 8,3", "has the point 5,1 twice in a row"),
        ("@track 2,1 8,1 4,1", "turns straight back at 8,1"),
        ("@track 2,1 8,1 8,5 radius=0.3", "bends too tightly to ride at 8,1"),
        ("@track 2,1 5.3,1.1 5.3,1.1", "has the point 5.31,1.09 twice"),
        ("@loop 5,1 radius=0.4", "is too small for the hero"),
        ("@loop 5,1 radius=0.55", "is too small for the hero"),
        ("@track 5,1 5.5,1 5.5,2 4.5,2 4.5,1 5,1", "is too small for the hero"),
    ],
)
def test_a_bad_track_is_an_error_with_its_place(track, words):
    with pytest.raises(SlopeGameError, match=f"scene.txt:14:1: @\\w+ {words}"):
        level_of(FLAT + track)


@pytest.mark.parametrize("size", [16, 64])
class TestAnotherTileSize:
    def test_a_radius_is_in_tiles(self, size):
        text = FLAT + "@loop 12,1 radius=3\n@track 20,1 30,1 30,9 radius=4"
        assert [t.radius for t in make_level(text, tile_size=size).tracks] == [3 * size, 4 * size]

    def test_a_booster_sends_the_hero_round_a_loop(self, size):
        world = World(make_level(LOOP.replace("P.......", "P......>"), tile_size=size))
        run = [world.step(Keys(right=True)) for _ in range(130)]
        assert (laps(run), run[-1].x > 16 * size) == (1, True)

    def test_an_errors_place_is_in_tiles(self, size):
        with pytest.raises(SlopeGameError, match=r"turns straight back at 8,1$"):
            make_level(FLAT + "@track 2,1 8,1 4,1", tile_size=size)


@pytest.mark.parametrize("name", ["classic", "sweep", "scan", "pixel", "segment"])
def test_the_other_techniques_say_that_they_cannot_ride(name):
    assert any("can't ride" in line for line in world_of(LOOP, name).controller.limits())


def disagreements(world, ticks):
    check = CrossCheck(world)
    return {
        d.question for _ in range(ticks) for d in (world.step(Keys(down=True)), *check.look())[1:]
    }


def test_the_cross_check_notices_a_rider_that_is_off_its_track(monkeypatch):
    true_radius = tracks.ball_radius
    monkeypatch.setattr(tracks, "ball_radius", lambda shape: true_radius(shape) + 2)
    assert "track" in disagreements(world_of(LOOP, start=(360, 32), velocity=(16, 0)), 30)


@pytest.mark.parametrize("vy", [0, -15])
def test_the_cross_check_notices_a_flight_through_a_tracks_front(monkeypatch, vy):
    monkeypatch.setattr(move_char, "catch", lambda *arguments: None)
    assert "crossing" in disagreements(world_of(RING, start=(400, 200), velocity=(0, vy)), 30)


@pytest.mark.parametrize("lean", [-0.5, 0, 0.25, 1, 2])
@pytest.mark.parametrize("fast", [13, 14.3, 16])
def test_a_rider_flies_off_the_top_of_a_wall_with_the_speed_that_it_has(both_ways, lean, fast):
    scene = FLAT + f"@track 8,1 14,1 {14 + lean},5"
    run = both_ways(scene, "down:45", start=(260, 32), velocity=(fast, 0))
    last = next(a for a, b in pairwise(run) if not b.grounded)
    flight = run[last.tick : last.tick + 4]
    assert not any(state.grounded for state in flight)
    assert flight[-1].y - last.y > 3 * last.vy - 6


def test_a_slow_hero_scrapes_along_an_overhang_and_does_not_land_on_it(both_ways):
    run = both_ways(RING, "right:4", start=(MIDDLE + 40, 8 * TILE + 10), velocity=(4, 1))
    assert run.last.vy < -2  # the ring has turned it down
    assert not any(state.grounded or state.events for state in run)


@pytest.mark.parametrize(("foot", "rise"), [(12.125, 2), (12.5, 2.5), (12.75, 3)])
def test_a_walker_stops_at_the_steep_part_where_a_ramp_crosses_it(both_ways, foot, rise):
    ramp = f"\n@ground {foot},1 {foot + 4},{1 + rise} 22,{1 + rise} 22,1"
    run = both_ways(LOOP + ramp, "right+up:80", start=(340, 32))
    assert {(state.x, state.vx, state.wall) for state in run[-20:]} == {(445, 0, 1)}


@pytest.mark.parametrize("foot", [14.5, 14.625, 14.75, 14.875, 15])
def test_a_rider_rests_between_a_track_and_a_steep_face(both_ways, foot):
    scene = FLAT + f"@track 11,1 15,1 15,8 radius=3\n@ground {foot},1 {foot - 2},4.5 12,1"
    run = both_ways(scene, "none:90 jump:3", start=(464, 200))
    assert len({(state.x, state.y, state.grounded) for state in run[60:90]}) == 1
    assert (run.count_of("land"), run.count_of("jump")) == (1, 1)
    assert run[89].y > 60


def test_a_fall_just_past_a_level_end_raises_no_false_alarm(both_ways):
    scene = FLAT + "@track 10,4 14,4"
    run = both_ways(scene, "none:30", start=(10 * TILE - 1, 5 * TILE), height=56)
    assert run.last.y == TILE


def test_a_platform_that_pushes_a_body_through_a_track_raises_no_false_alarm(both_ways):
    wall = "@track 10,2 11.90625,2 11.90625,11 10,11 radius=1"
    pusher = "\n@platform 8,3 9,3 9,9 8,9 by=6,0 speed=16 wait=0"
    run = both_ways(FLAT + wall + pusher, "none:12", start=(311, 7 * TILE))
    assert run.last.x > 13 * TILE


@pytest.mark.parametrize("wall", [343, 344, 345])
def test_a_nudge_round_a_corner_goes_through_no_track(both_ways, wall):
    track = f"@track 4,1.5 {wall / TILE},1.5 {wall / TILE},11 9,11 radius=0.5"
    scene = FLAT + "@ground 6,4 10,4 10,5 6,5\n" + track
    run = both_ways(scene, "none:3 right:9", start=(326, 70), velocity=(0, 10))
    assert run.last.x == wall - 16


@pytest.mark.parametrize("way", [-1, 1])
def test_a_boulder_at_rest_on_the_joint_of_a_loop_rides_it_either_way(way):
    rows = ".\n" * 6 + "." * 12 + "O\n.\nP\n" + "#" * 24
    world = world_of(rows + "\n@loop 12.5,1 radius=3")
    (boulder,) = world.current.actors
    for _ in range(40):
        world.step()
    boulder.set_ground_speed(way * 8.0)
    for _ in range(10):
        world.step()
    assert boulder.grip
    assert boulder.y > TILE + 20


@pytest.mark.parametrize("angle", [50, 80, 85])
def test_a_rider_leaves_the_top_of_a_wall_whatever_it_can_walk(both_ways, angle):
    scene = FLAT + "@track 8,1 12,1 12,5"
    run = both_ways(scene, "down:40", start=(260, 32), velocity=(16, 0), max_angle=angle)
    assert run.highest > 7 * TILE


def test_a_rider_that_comes_down_into_a_wall_is_wedged_there(both_ways):
    scene = RING + "\n@ground 10.1,1 11,1 11,9 10.1,9"
    run = both_ways(scene, "down:60", start=(9 * TILE + 18, 7 * TILE))
    assert {state[1:6] for state in run[-20:]} == {(run.last.x, run.last.y, 0, 0, True)}
    assert (run.last.y > 5 * TILE, run.count_of("land")) == (True, 1)


@pytest.mark.parametrize("keys", ["right:60", "right+down:120"])
def test_an_upright_track_is_a_wall_to_a_body_on_the_ground(both_ways, keys):
    run = both_ways(FLAT + "@track 8,0.5 8,6", keys, start=(180, 32))
    assert {state[1:] for state in run[-10:]} == {(240, 32, 0, 0, True, 0, (), 1)}
    assert (run.always_grounded, run.count_of("wall")) == (True, 1)
