"""Sliding, flying and ice."""

from itertools import pairwise

import pytest

from slopegame import World, load_map
from tests.scenes import TILE, played

FLAT = "P" + "." * 79 + "\n" + "#" * 80
DOWNHILL = "\n".join("#" * n + "\\" for n in range(30)) + "\n" + "#" * 70
JUMP_RAMP = "." * 40 + "\n.........../\n" + "#" * 12 + "." * 28


def test_a_slide_gains_downhill_and_keeps_its_speed_on_the_flat(both_ways):
    run = both_ways(DOWNHILL, "down:120", start=(700, 292))
    on_slope = [speed for speed, state in zip(run.speeds, run, strict=True) if state.angle == -45]
    assert all(b > a for a, b in pairwise(on_slope))
    assert run.speeds[-1] == run.speeds[-40] > 12
    assert run.always_grounded


def test_a_slide_loses_speed_uphill_and_comes_back(both_ways):
    run = both_ways(DOWNHILL, "down:120", start=(1000, 32), velocity=(-6, 0))
    assert run[20].vx > run[10].vx > -6 / 2**0.5
    assert run.last.vx > 0


@pytest.mark.parametrize("keys", ["right", "none"])
def test_speed_above_a_run_fades_gently(both_ways, keys):
    speeds = both_ways(FLAT, f"{keys}:160", velocity=(12, 0)).speeds
    assert all(0 < a - b <= 0.25 for a, b in pairwise(speeds[:30]))
    assert speeds[-1] == (4 if keys == "right" else 0)


@pytest.mark.parametrize("fast", [8, 12, 16])
@pytest.mark.parametrize("beyond", ["", "\n@ground 12,0 12,2 40,2 40,0"], ids=["cliff", "plateau"])
def test_a_fast_slide_leaves_a_ramp_along_its_tangent(both_ways, fast, beyond):
    run = both_ways(JUMP_RAMP + beyond, "down:30", start=(300, 32), velocity=(fast, 0))
    first = next(state for state in run if not state.grounded)
    assert first.vy == pytest.approx(first.vx)
    assert run.highest > 64 + 0.8 * first.vy**2 - 2


def test_a_runner_as_fast_sticks_to_the_ground(both_ways):
    scene = JUMP_RAMP + "\n@ground 12,0 12,2 13,1 40,1 40,0"
    assert both_ways(scene, "right:30", start=(300, 32), velocity=(16, 0)).always_grounded


def test_landing_on_a_downslope_with_down_held_turns_the_fall_into_speed(both_ways):
    sliding = both_ways(DOWNHILL, "down:40", start=(300, 900))
    landed = sliding.first("land")
    fall = -sliding[landed.tick - 2].vy + 0.5
    assert landed.vx == pytest.approx(fall / 2)
    assert both_ways(DOWNHILL, "none:40", start=(300, 900)).first("land").vx == 0


def test_in_the_playground_a_slide_clears_a_gap_that_no_running_jump_can():
    world = World(load_map("playground"), start=(62 * TILE, 12 * TILE))
    top = world.snapshot()

    def crosses(keys):
        return any(state.x > 90 * TILE for state in played(world, keys, checked=False))

    assert crosses("right:30 down:130")
    for ticks in range(150, 215):  # from well before the ramp to well past its lip
        world.restore(top)
        assert not crosses(f"right:{ticks} right+jump:90")
    world.restore(top)
    assert not played(world, "right:195", checked=False).last.grounded


@pytest.mark.parametrize("ground", ["~" * 40, "#" * 40 + "\n@ground 0,1 0,1.5 40,1.6 40,1 of=ice"])
def test_on_ice_a_run_takes_ten_times_as_long_to_start_and_stop(both_ways, ground):
    run = both_ways("." * 40 + "\n" + ground, "none:20 right:90 none:90", start=(16, 50))
    assert run.speeds[59] == pytest.approx(2)
    assert run.speeds[149] == pytest.approx(2)
    assert run.last.vx == 0


def test_a_slide_down_a_steep_face_keeps_its_speed_on_the_flat(both_ways):
    run = both_ways("P\n#\\\n#\\\n#\\\n" + "#" * 20, "down:45", start=(44, 125))
    assert run.last.grounded
    assert run.last.vx > 7


def test_a_fast_slide_goes_on_up_a_steep_face_and_leaves_along_it(both_ways):
    scene = "." * 14 + "\n......./\n......./\nP...../#\n########"
    run = both_ways(scene, "down:32", velocity=(14, 0))
    above = next(state for state in run if state.y > 135)
    assert run.count_of("wall") == 0
    assert above.vy / above.vx == pytest.approx(2, abs=0.35)


def test_holding_down_is_no_way_to_steer_up_a_steep_face(both_ways, speed):
    scene = ".\n" * 39 + "P" + "." * 32 + "\n" + "#" * 33 + "\n@ground 3,1 33,40 33,1"
    run = both_ways(scene, "right+down+jump:30 right+down:2 " * 12, run_speed=speed)
    assert run.highest < 32 + 100 + speed**2


def test_clipping_a_corner_gives_a_runner_no_lurch(both_ways):
    run = both_ways("P.........\n---/######\n.../######\n##########", "right:45")
    assert max(state.vx for state in run if "land" not in state.events) == 4
