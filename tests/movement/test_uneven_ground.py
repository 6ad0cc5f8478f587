"""Rough ground, stairs, and a platform that passes other ground."""

from itertools import pairwise
from math import atan, degrees, radians, tan
from random import Random

import pytest

from slopegame.bundled import MAPS
from tests.scenes import HALF_WIDTH, TILE

ROUGH = (MAPS / "courses" / "rough.txt").read_text(encoding="utf-8")


def points(pixels):
    return " ".join(f"{x / TILE},{y / TILE}" for x, y in pixels)


class TestRoughGround:
    def test_the_rough_course_is_crossed_there_and_back(self, both_ways, speed):
        ticks = 950 // speed + 20
        run = both_ways(ROUGH, f"right:{ticks} left:{ticks}", run_speed=speed)
        assert (run[ticks - 1].x, run.last.x) == (24 * TILE - HALF_WIDTH, HALF_WIDTH)
        assert run.always_grounded
        assert run.count_of("wall") == 2

    @pytest.mark.parametrize("seed", range(4))
    def test_so_is_any_hill_of_45_degrees_with_bumps_of_4_px(self, both_ways, seed):
        dice = Random(seed)
        hill = [(x, 36 + min(x - 64, 320 - x) + dice.randint(0, 4)) for x in range(64, 321, 4)]
        scene = ".\n" * 6 + "P...........\n############\n@ground "
        run = both_ways(scene + points([(60, 32), *hill, (324, 32)]), "right:135")
        assert run.last.x == 12 * TILE - HALF_WIDTH
        assert run.always_grounded

    def test_hopping_over_it_meets_no_wall(self, both_ways):
        run = both_ways(ROUGH, "right+jump:3 right:9 " * 14)
        assert run.count_of("wall") == 0

    @pytest.mark.parametrize("keys", ["right:150", "right+jump:6 right:2 " * 20])
    @pytest.mark.parametrize(
        "face",
        [
            f"@ground 3,1 9,{1 + 6 * tan(radians(55))} 9,1",
            "@stairs 3,1 6,10 steps=24",
            "@stairs 3,1 6,10 steps=48",
            "@stairs 3,1 6,10 steps=96",
        ],
    )
    def test_a_line_of_55_degrees_and_stairs_of_72_stay_unclimbable(self, both_ways, face, keys):
        run = both_ways(".\n" * 9 + f".P........\n##########\n{face}", keys)
        assert max(state.y for state in run if state.grounded) < TILE + 12


@pytest.mark.parametrize(("rise", "tread"), [(2, 4), (4, 8), (8, 8), (8, 16), (8, 20), (10, 32)])
class TestStairs:
    @staticmethod
    def scene(rise, tread):
        steps = 320 // tread
        top = 1 + steps * rise / TILE
        rows = ".\n" * 11 + "P" + "." * 39 + "\n" + "#" * 40
        flight = f"\n@stairs 20,1 30,{top} steps={steps}\n@ground 30,1 30,{top} 40,{top} 40,1"
        return rows + flight, top * TILE

    def test_the_angle_is_that_of_the_flight(self, both_ways, rise, tread):
        scene, _ = self.scene(rise, tread)
        run = both_ways(scene, "right:130 left:130", start=(600, 32))
        angle = round(degrees(atan(rise / tread)), 6)
        assert {s.angle for s in run if 640 <= s.x <= 960 - tread} == {angle}
        assert {s.angle for s in run} == {0, angle}

    def test_a_slide_down_them_gains_speed_and_never_bounces(self, both_ways, rise, tread):
        scene, top = self.scene(rise, tread)
        run = both_ways(scene, "left:12 down:85", start=(962 - tread, top))
        on_flight = [v for v, s in zip(run.speeds[12:], run[12:], strict=True) if s.angle]
        assert run.always_grounded
        assert all(b > a for a, b in pairwise(on_flight))
        assert run.speeds[-1] > 8

    def test_a_fast_slide_up_them_leaves_only_at_the_top_and_along_them(
        self, both_ways, rise, tread
    ):
        scene, _ = self.scene(rise, tread)
        run = both_ways(scene, "down:42", start=(600, 32), velocity=(16, 0))
        first = next(state for state in run if not state.grounded)
        assert first.x > 960 - tread
        assert first.vy / first.vx == pytest.approx(rise / tread, abs=0.05)


@pytest.mark.parametrize("flaw", [(-1, 0), (1, 0), (0, 1)], ids=["chip", "lip", "tilt"])
def test_stairs_with_a_flaw_of_a_pixel_in_each_step_are_still_a_flight(both_ways, flaw):
    nose, back = flaw
    steps = [(644 + 16 * n, 44 + 8 * n) for n in range(16)]
    outline = [p for x, y in steps for p in ((x, y + nose), (x + 1, y), (x + 16, y + back))]
    scene = ".\n" * 5 + "P" + "." * 29 + "\n" + "#" * 30 + "\n@ground "
    run = both_ways(scene + points([(644, 32), *outline, (900, 32)]), "down:70", start=(880, 160))
    assert {state.angle for state in run[10:] if state.x > 660} == {26.565051}
    assert run.count_of("land") <= 1


@pytest.mark.parametrize("landing", [24, 32, 48])
def test_a_landing_between_two_flights_is_level(both_ways, landing):
    far = 4 + landing / TILE
    scene = f".\n.\nP...........\n############\n@stairs 2,1 4,2\n@ground 4,1 4,2 {far},2 {far},1"
    scene += f"\n@stairs {far},2 {far + 2},3\n@ground {far + 2},1 {far + 2},3 12,3 12,1"
    run = both_ways(scene, "right:200", run_speed=1.5)
    assert {state.angle for state in run} == {0, 26.565051}


class TestAPassingPlatform:
    """The body spans the ground's edge at x = 96, and the platform."""

    GROUND = ".........\n" * 3 + "###......\n" * 4

    @pytest.mark.parametrize("x", [89, 96, 100, 104])
    @pytest.mark.parametrize(
        ("platform", "y"),
        [
            ("3,4 6,4 by=0,-2", 128),
            ("3,2 6,2 by=0,4", 128),
            ("3.1,2 6,2 by=0,4", 128),
            ("4,3.7 7,3.7 by=-1,0", 128),
            ("0,3.7 2,3.7 by=2,0", 128),
        ],
    )
    def test_the_body_is_never_jolted(self, both_ways, x, platform, y):
        scene = self.GROUND + f"@platform {platform} speed=1 wait=0"
        run = both_ways(scene, "none:260", start=(x, y))
        standing = [(a, b) for a, b in pairwise(run) if a.grounded and b.grounded]
        assert len(standing) > 60
        assert max(abs(b.y - a.y) for a, b in standing) <= 1.5

    def test_nor_where_the_platform_rises_out_of_the_floor(self, both_ways):
        scene = "......\n" * 4 + "######\n@platform 3,1 5,1 by=0,2 speed=1 wait=0"
        run = both_ways(scene, "none:130", start=(89, 32))
        assert run.highest == 96
        assert max(abs(b.y - a.y) for a, b in pairwise(run)) <= 1.5

    @pytest.mark.parametrize("step", [-12, -5, 5, 12])
    def test_one_that_waits_a_step_away_is_walked_onto_smoothly(self, both_ways, step):
        top = 4 + step / TILE
        run = both_ways(
            self.GROUND + f"@platform 3,{top} 9,{top} by=0,0", "right:40", start=(48, 128)
        )
        assert (run.last.y, run.always_grounded) == (128 + step, True)
        assert all(abs(b.y - a.y) <= 1.2 * (b.x - a.x) + 1e-6 for a, b in pairwise(run))
