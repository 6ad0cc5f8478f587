"""What goes wrong on slopes in other engines. Each kind of fault is a rule, at several speeds.

`both_ways` also plays the mirrored scene, and has pymunk check every tick of both.
"""

from itertools import pairwise

import pytest

from slopegame import Keys
from tests.scenes import HALF_WIDTH, HEIGHT, TILE, mirrored_map, played, run_on, world_of

RISE = 1.2  # the most that walkable ground rises in a pixel

MIXED = r"""
    ..............................
    ......./#\\\..................
    P..///######\/\...............
    ##############################
    @curve 16,1 19,3 22,1.5 24,2.5 28,1
"""


def far(speed, pixels=1000):
    """Ticks enough to run so far."""
    return int(pixels / speed) + 20


def jolts(run):
    """How much more each tick rose or fell than walkable ground could."""
    return [abs(b.y - a.y) - RISE * abs(b.x - a.x) for a, b in pairwise(run)]


class TestLostGround:
    def test_a_runner_never_leaves_unbroken_ground(self, both_ways, speed):
        run = both_ways(MIXED, f"right:{far(speed, 1200)} left:{far(speed, 1200)}", run_speed=speed)
        assert max(state.x for state in run) == 30 * TILE - HALF_WIDTH
        assert run.always_grounded

    def test_nor_when_turning_round(self, both_ways, speed):
        assert both_ways(MIXED, "right:17 left:9 " * 30, run_speed=speed).always_grounded

    def test_nor_at_500_pixels_a_tick(self, both_ways):
        assert both_ways(MIXED, "right:20 left:20", run_speed=500).always_grounded


class TestCreep:
    @pytest.mark.parametrize("x", [120, 240, 300, 560])
    @pytest.mark.parametrize("height", [140, 900])
    def test_a_hero_that_lands_on_a_slope_stays_exactly_still(self, both_ways, x, height):
        run = both_ways(MIXED, "none:200", start=(x, height))
        landed = run.first("land")
        assert landed.angle != 0
        assert {state[1:6] for state in run[landed.tick - 1 :]} == {(x, landed.y, 0, 0, True)}

    def test_and_so_does_one_that_stops_on_it(self, both_ways, speed):
        run = both_ways(MIXED, "right:5 none:100", start=(100, 34), run_speed=speed)
        assert len({state[1:3] for state in run[20:]}) == 1


class TestSeams:
    @pytest.mark.parametrize(
        "bridge",
        [
            "@branch 3,2 6,2 9,2",
            "@branch 3,2 5.3,2\n@branch 5.3,2 9,2",
            "@branch 3,2 4.7,1.2 6.1,2.6 9,2",
            "@ground 3,0 3,2 5.5,2.5 5.5,0\n@ground 5.5,0 5.5,2.5 9,2 9,0",
            "@branch 3,2 5,3\n@ground 5,3 7,3 9,2 5,2",
        ],
    )
    def test_nothing_catches_where_two_kinds_of_ground_meet(self, both_ways, speed, bridge):
        scene = ".\n.P..........\n###......###\n###......###\n" + bridge
        n = far(speed, 400)
        run = both_ways(scene, f"right:{n} left:{n}", run_speed=speed)
        assert run.always_grounded
        assert run.count_of("wall") == 2
        assert max(jolts(run)) < 1e-6
        assert min(run.speeds[8 : run.first("wall").tick - 1]) == pytest.approx(speed)


class TestLopsidedness:
    def test_a_mirrored_map_gives_the_mirrored_trace_bit_for_bit(self, speed):
        keys = "right:30 right+jump:12 down:40 left+jump:9 right:50"
        other = "left:30 left+jump:12 down:40 right+jump:9 left:50"
        run = run_on(MIXED, keys, run_speed=speed)
        mirror = run_on(mirrored_map(MIXED), other, run_speed=speed)
        assert [(30 * TILE - s.x, s.y, -s.vx, s.vy) for s in mirror] == [s[1:5] for s in run]

    def test_turning_round_changes_the_picture_only(self):
        world = world_of(MIXED, start=(240, 80), run_speed=0)
        before = world.step(Keys(right=True))
        after = world.step(Keys(left=True))
        assert (world.hero.facing, after[1:]) == (-1, before[1:])


class TestSpeed:
    def test_it_is_the_same_along_curves_and_ramps(self, both_ways, speed):
        run = both_ways(MIXED, f"right:{900 // speed}", run_speed=speed)
        assert run.speeds[8:] == pytest.approx([speed] * (len(run) - 8))

    def test_a_landing_on_a_slope_adds_nothing_that_lasts(self, both_ways, speed):
        scene = "\n".join("." * (39 - n) + "/" + "#" * n for n in range(40))
        run = both_ways(scene, "right:90", start=(50, 120), run_speed=speed)
        assert run.speeds[run.first("land").tick + 4] == pytest.approx(speed)

    @pytest.mark.parametrize("slow", [0.05, 0.3, 0.9])
    def test_less_than_a_pixel_a_tick_still_moves(self, both_ways, slow):
        run = both_ways(MIXED, "right:104", start=(16, 32), run_speed=slow, acceleration=1)
        assert min(run.last.x - 16, 80) == min(int(104 * slow), 80)

    def test_a_friction_of_a_hundredth_still_acts(self, both_ways):
        run = both_ways(
            "P" + "." * 20 + "\n" + "#" * 21, "none:310", velocity=(3, 0), friction=0.01
        )
        assert run[99].vx == pytest.approx(2)
        assert (run.last.vx, run.last.x) == (0, 16 + 448)


@pytest.mark.parametrize("height", [4.9, 7, 10])  # over 3 tiles: 52°, 63° and 72°
class TestTooSteep:
    def scene(self, height):
        return ".\n" * 9 + f".P........\n##########\n@ground 4,1 7,{height} 10,{height} 10,1"

    def test_it_cannot_be_walked_up_and_its_foot_is_calm(self, both_ways, speed, height):
        run = both_ways(self.scene(height), "right:90", run_speed=speed)
        assert {state[1:7] for state in run[60:]} == {(run.last.x, TILE, 0, 0, True, 0)}
        assert run.last.x > 4 * TILE - HALF_WIDTH

    def test_it_cannot_be_hopped_up(self, both_ways, speed, height):
        run = both_ways(self.scene(height), "right+jump:6 right:2 " * 50, run_speed=speed)
        assert {state.y for state in run if state.grounded} == {TILE}

    @pytest.mark.parametrize("keys", ["none", "right"])
    def test_the_hero_slips_off_it(self, both_ways, speed, height, keys):
        start = (150, 40 + 10 * height)
        run = both_ways(self.scene(height), f"{keys}:240", start=start, run_speed=speed)
        assert run.first("land").y == TILE
        assert all(b.y <= a.y for a, b in pairwise(run))


@pytest.mark.parametrize(
    "faces",
    [
        "@ground 0,0 0,5 2,0.5 4,5 4,0",
        "@ground 0,0 0,5 1.3,0.5 4,5 4,0",
        "@branch 0,5 2,0.5 4,5",
        "@branch 0,5 2.2,0.1\n@branch 1.8,0.1 4,5",
    ],
)
def test_wedged_between_two_steep_faces_the_hero_rests_and_can_jump(both_ways, speed, faces):
    scene = "....\n" * 6 + faces
    run = both_ways(
        scene, "none:90 left:10 right:10 none:20 jump:5", start=(30, 180), run_speed=speed
    )
    assert {state[1:6] for state in run[70:90]} == {run[89][1:6]}
    assert run[89].grounded
    assert run.first("jump").tick == 131


class TestSlopeAndWall:
    @pytest.mark.parametrize("ramp", ["../", ".//", "///"])
    def test_a_slope_that_ends_at_a_wall_stops_the_hero_flush(self, both_ways, speed, ramp):
        run = both_ways(f".....#\n.P{ramp}#\n######", "right:90", run_speed=speed)
        assert run.last.x == 5 * TILE - HALF_WIDTH
        assert run.always_grounded

    @pytest.mark.parametrize("ramp", ["\\..", "\\\\\\"])
    def test_a_slopes_tall_side_is_a_wall(self, both_ways, speed, ramp):
        run = both_ways(f".P.{ramp}\n######", "right:60", run_speed=speed)
        assert (run.last.x, run.highest) == (3 * TILE - HALF_WIDTH, TILE)


def test_between_a_wall_and_a_branch_the_slope_is_still_told(both_ways, speed):
    scene = f"....#\nP../#\n#####\n@branch 1,{54 / 32} {118 / 32},{54 / 32}"
    assert both_ways(scene, "right:70", run_speed=speed).last[1:7] == (118, 54, 0, 0, True, 45)


class TestSlopeAndCeiling:
    def test_a_narrowing_gap_stops_the_hero_who_can_walk_back(self, both_ways, speed):
        scene = r"""
            ..####..
            ..\\\\#.
            P.....#.
            ########
            @ground 3,1 6,2 6,1
        """
        run = both_ways(scene, "right:90 left:90", run_speed=speed)
        assert run[89].y + HEIGHT == pytest.approx(96 - (run[89].x + 9 - 64) / 4, abs=1)
        assert run.last.x == HALF_WIDTH
        assert run.always_grounded

    @pytest.mark.parametrize("jump", [9, 12, 20])
    def test_a_jump_into_a_sloped_ceiling_glances_off(self, both_ways, jump):
        scene = ".\n" * 4 + "......\n######\n@ground 0,1.5 4,5.5 0,5.5"
        run = both_ways(scene, "jump:30", start=(48, 32), jump_speed=jump)
        bump = run.first("ceiling")
        assert bump.vx > 2
        assert bump.vy == pytest.approx(bump.vx)
        assert run.highest > bump.y + 5


class TestStairs:
    @pytest.mark.parametrize("step", [2, 8, 12])
    def test_low_steps_are_climbed_with_no_sudden_lift(self, both_ways, speed, step):
        top = 1 + 8 * step / 32
        scene = f".\n.\n.\nP.........\n##########\n@stairs 2,1 6,{top} steps=8\n"
        scene += f"@ground 6,1 6,{top} 10,{top} 10,1"
        run = both_ways(scene, f"right:{far(speed, 400)} left:{far(speed, 400)}", run_speed=speed)
        assert (run.highest, run.last.x) == (TILE + 8 * step, HALF_WIDTH)
        assert run.always_grounded
        assert max(jolts(run)) < 1e-6

    def test_a_higher_step_is_a_wall(self, both_ways, speed):
        scene = f"P....\n#####\n@stairs 2,1 4,{1 + 13 / 32} steps=1"
        assert both_ways(scene, "right:40", run_speed=speed).last[1:3] == (54, TILE)


class TestJumpIntoASlope:
    SCENE = "\n".join("." * (23 - n) + "/" + "#" * n for n in range(20)) + "\n" + "#" * 24

    def test_the_sideways_speed_is_kept(self, both_ways, speed):
        run = both_ways(
            self.SCENE, "right:30", start=(200, 130), velocity=(speed, 0), run_speed=speed
        )
        assert run.first("land").vx == pytest.approx(speed)
        assert run.count_of("wall") == 0

    def test_a_rising_jump_is_not_cut_short(self, both_ways, speed):
        options = {"start": (120, 32), "velocity": (speed, 0), "run_speed": speed}
        into = both_ways(self.SCENE, "right+jump:18", **options)
        free = both_ways("." * 24 + "\n" + "#" * 24, "right+jump:18", **options)
        assert [(s.x, s.vy, s.grounded) for s in into] == [(s.x, s.vy, False) for s in free]
        assert all(a.y >= b.y - 1e-9 for a, b in zip(into, free, strict=True))


FLAT_ONE_WAY = "........\n..----..\n........\n########"
SLOPED_ONE_WAY = "........\n........\n........\n########\n@branch 2,2.5 6,3.5"


class TestOneWay:
    @pytest.mark.parametrize("scene", [FLAT_ONE_WAY, SLOPED_ONE_WAY])
    @pytest.mark.parametrize("jump", [9, 12, 20])
    def test_it_is_passed_from_below_stood_on_and_dropped_through(self, both_ways, scene, jump):
        keys = "jump:100 none:5 down+jump:2 none:40"
        run = both_ways(scene, keys, start=(128, 32), jump_speed=jump)
        assert run[99].grounded
        assert run[99].y == 96
        assert (run.count_of("ceiling"), run.count_of("drop"), run.count_of("jump")) == (0, 1, 1)
        assert (run.last.y, run.last.grounded) == (TILE, True)

    @pytest.mark.parametrize("scene", [FLAT_ONE_WAY, SLOPED_ONE_WAY])
    def test_it_is_passed_from_the_side(self, both_ways, speed, scene):
        run = both_ways(
            scene, f"right:{far(speed, 250)}", start=(20, 70), gravity=0, run_speed=speed
        )
        assert (run.last.x, run.highest) == (246, 70)

    @pytest.mark.parametrize("way", ["left", "right"])
    def test_it_can_be_dropped_through_at_a_run(self, both_ways, speed, way):
        scene = "..........\n" * 10 + "#" * 10 + "\n@branch 0,2 10,11"
        velocity = (speed if way == "right" else -speed, 0)
        keys = f"{way}+down+jump:1 {way}:60"
        run = both_ways(scene, keys, start=(160, 208), velocity=velocity, run_speed=speed)
        assert run.first("land").y == TILE

    @pytest.mark.parametrize(("slide", "event"), [(2, "drop"), (40, "jump")])
    def test_a_fast_slide_jumps_from_it_and_a_slow_one_drops(self, both_ways, speed, slide, event):
        scene = ("." * 30 + "\n") * 30 + "#" * 30 + "\n@branch 0,30 28,2"
        run = both_ways(
            scene, f"none:5 down:{slide} down+jump:1", start=(64, 896), run_speed=speed / 4
        )
        assert {"drop", "jump"} & {*run.last.events} == {event}

    def test_walking_under_one_never_lifts_the_hero(self, both_ways, speed):
        scene = ".\nP.......\n########\n@branch 2,1 4,2 6,1\n@branch 1,1.1 7,1.1"
        n = far(speed, 250)
        assert both_ways(scene, f"right:{n} left:{n}", run_speed=speed).highest == TILE

    @pytest.mark.parametrize("edge", ["###---###", "##\\...###"])
    def test_one_that_continues_solid_ground_is_seamless(self, both_ways, speed, edge):
        scene = f"P........\n{edge}\n###...###" + ("\n@branch 2,2 6,2" if "\\" in edge else "")
        run = both_ways(scene, f"right:{far(speed, 300)}", run_speed=speed)
        assert {(state.y, state.vy, state.angle) for state in run} == {(2 * TILE, 0, 0)}
        assert run.always_grounded


class TestForks:
    SCENE = ".\n.\n.\nP...........\n############\n@branch 2,1 5,2 12,2\n@branch 6,2 9,4 12,4"

    @pytest.mark.parametrize(
        ("keys", "height"), [("right:{n}", 1), ("right+up:{n}", 4), ("right+up:{m} right:{n}", 2)]
    )
    def test_the_hero_keeps_to_its_line_unless_up_is_held(self, both_ways, speed, keys, height):
        script = keys.format(n=far(speed, 400), m=100 // speed + 4)
        run = both_ways(self.SCENE, script, run_speed=speed)
        assert (run.last.x, run.last.y) == (12 * TILE - HALF_WIDTH, height * TILE)
        assert run.always_grounded

    def test_where_two_branches_cross_it_keeps_to_its_own(self, both_ways, speed):
        scene = ".......\n" * 5 + "@branch 0,4 7,1\n@branch 0,1 7,4"
        run = both_ways(scene, f"right:{far(speed, 250)}", start=(14, 122), run_speed=speed)
        assert run.last.y == pytest.approx(128 - 214 * 3 / 7)


@pytest.mark.parametrize("pace", [0.4, 1.5, 4, 16])
class TestMovingGround:
    @pytest.mark.parametrize("by", ["4,0", "0,4", "0,-2", "3,3"])
    @pytest.mark.parametrize("top", ["1,3 4,3", "1,2.5 4,3.5"])
    def test_it_carries_the_hero_without_a_tick_in_the_air(self, both_ways, pace, by, top):
        scene = "..........\n" * 9 + f"@platform {top} by={by} speed={pace} wait=5"
        run = both_ways(scene, "none:120", start=(80, 96))
        kinematic, home = run.world.terrain.kinematics[0], run.world.level.platforms[0].home
        assert run.always_grounded
        assert run.last[1:3] == (80 + kinematic.x - home.x, 96 + kinematic.y - home.y)
        assert len({state[1:3] for state in run}) > 3

    def test_it_hands_over_its_speed_in_a_jump(self, both_ways, pace):
        scene = "." * 60 + f"\n.\n.\n@platform 1,1 4,1 by=48,0 speed={pace}"
        run = both_ways(scene, "none:3 jump:60", start=(80, 32))
        assert run.first("jump").vx == pytest.approx(pace, rel=0.01)
        kinematic = run.world.terrain.kinematics[0]
        assert run.last.grounded
        assert run.last.x - kinematic.x == pytest.approx(48, abs=pace + 1)

    def test_that_speed_is_kept_on_landing_and_can_be_steered_against(self, both_ways, pace):
        scene = "." * 60 + "\n.\n.\n" + "#" * 60 + f"\n@platform 1,2 4,2 by=1,0 speed={pace}"
        run = both_ways(scene, "right+jump:60", start=(120, 64))
        landed = run.first("land")
        assert landed.vx == run[landed.tick - 2].vx > 4
        assert both_ways(scene, "jump:3 left+jump:60", start=(120, 64)).first("land").vx < 0.5

    def test_a_rising_one_makes_the_jump_higher(self, both_ways, pace):
        scene = "......\n" * 3 + f"@platform 1,1 4,1 by=0,48 speed={pace}"
        run = both_ways(scene, "none:3 jump:1", start=(80, 32))
        assert run.last.vy == pytest.approx(9.25 + pace, rel=0.01)

    def test_a_docked_slope_is_walked_onto(self, both_ways, pace, speed):
        scene = f"P.....\n##....\n##....\n@platform 2,2 5,3 by=0,0 speed={pace}"
        run = both_ways(scene, f"right:{110 // speed}", run_speed=speed)
        assert run.always_grounded
        assert run.last.y == pytest.approx(64 + (run.last.x - 64) / 3)

    def test_a_wall_wipes_the_rider_off_and_is_not_entered(self, both_ways, pace):
        scene = f"....#...\n........\n........\n########\n@platform 1,2.9 3,2.9 by=4,0 speed={pace}"
        run = both_ways(scene, f"none:{int(128 / pace) + 20}", start=(64, 92.8))
        assert max(state.x for state in run if state.y > 80) == 4 * TILE - HALF_WIDTH
        assert run.count_of("die") == 0

    @pytest.mark.parametrize(
        ("platform", "start"),
        [
            ("1,1.5 3,1.5 by=0,2", (64, 48)),
            ("1,3 3,3 by=0,-2", (64, 32)),
            ("1,1.8 2,1.8 by=3,0", (90, 32)),
        ],
    )
    def test_a_squeeze_is_a_death(self, both_ways, pace, platform, start):
        scene = f"#####\n....#\n....#\n#####\n@platform {platform} speed={pace}"
        assert both_ways(scene, f"none:{int(64 / pace) + 1}", start=start).count_of("die") >= 1


@pytest.mark.parametrize("fast", [30, 100, 500])
class TestTunnelling:
    def test_a_thin_wall_holds(self, both_ways, fast):
        scene = "P" + "." * 30 + "\n" + "#" * 31 + "\n@ground 20.5,1 20.53125,1 20.53125,2 20.5,2"
        assert both_ways(scene, "right:40", run_speed=fast).last.x == 656 - HALF_WIDTH

    @pytest.mark.parametrize("floor", ["@branch 0,1 3,2", "@ground 0,1.5 3,1.5 3,1.51 0,1.51"])
    def test_a_thin_floor_holds(self, both_ways, fast, floor):
        options = {"start": (48, 900), "velocity": (0, -fast), "max_fall": 500}
        assert both_ways("...\n" * 3 + floor, "none:40", **options).last.y == pytest.approx(
            48, abs=1
        )

    def test_a_fast_enemy_is_not_skipped(self, both_ways, fast):
        run = both_ways("....P.......E.\n" + "#" * 14, "none:12", walker_speed=min(fast, 100))
        assert run.count_of("die") >= 1

    def test_coins_and_spikes_are_not_skipped(self, both_ways, fast):
        run = both_ways("P.....o.....o...^o\n" + "#" * 18, "right:40", run_speed=fast)
        assert run.count_of("die") >= 1
        assert run.world.coins == 2


class TestCraters:
    SCENE = "..........\n" + "%%%%%%%%%%\n" * 3 + "##########"

    @pytest.mark.parametrize("radius", [5, 20, 40])
    @pytest.mark.parametrize("depth", [-15, 0, 10])
    def test_what_is_left_is_walked_or_a_wall_and_can_be_jumped_out_of(self, speed, radius, depth):
        for way, x, end in (("right", 16, 310), ("left", 304, 10)):
            world = world_of(self.SCENE, start=(x, 128), run_speed=speed)
            world.carve(160, 128 - depth, radius)
            run = played(world, f"{way}:{far(speed, 300)} " + f"{way}+jump:30 {way}:30 " * 3)
            assert run.last.x == end

    def test_a_sliver_goes_with_the_crater(self):
        world = world_of(self.SCENE, start=(160, 128))
        world.carve(160, 97.5, 30)  # it would leave a roof half a pixel thick
        assert world.terrain.tile(5, 3).shape.columns[0] == ()

    def test_a_sliver_is_measured_in_each_tile(self):
        world = world_of(self.SCENE, start=(160, 128))
        world.carve(160, 116.75, 20)
        world.carve(160, 75.25, 20)  # 0.75 px would be left on each side of the line between tiles
        assert world.terrain.tile(5, 3).shape.columns[0] == ()
        assert world.terrain.tile(5, 2).shape.columns[0] == ()

    def test_ground_removed_under_the_feet_means_a_fall(self):
        world = world_of(self.SCENE, start=(160, 128))
        world.carve(160, 128, 40)
        run = played(world, "none:40")
        assert not run[0].grounded
        assert (run.last.y, run.last.grounded) == (88, True)

    def test_a_new_rim_never_lifts_the_hero(self):
        for x in range(100, 220, 3):
            world = world_of(self.SCENE, start=(160, 128))
            world.carve(160, 128, 30)
            y = played(world, "none:30", checked=False).last.y
            world.carve(x, 100, 25)
            assert played(world, "none:10").highest <= y


class TestRoughData:
    @pytest.mark.parametrize("miss", [0.1, 0.5, 0.9])
    def test_a_polygon_that_misses_its_corners_makes_no_bump(self, both_ways, speed, miss):
        def run(miss):
            d = miss / TILE
            scene = ".....##\n....###\nP...###\n#######\n"
            scene += f"@ground {2 + d},{1 + d} {4 - d},{3 - d} {4 - d},1"
            return both_ways(scene, "right:90", run_speed=speed)

        assert run(miss) == run(0)
        assert run(0).last.y == 3 * TILE
