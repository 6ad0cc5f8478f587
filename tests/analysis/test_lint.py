from dataclasses import replace

import pytest

from slopegame import Tuning, load_map
from slopegame.analysis.lint import warnings_of
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.grid import Grid
from tests.scenes import level_of, mirrored_map, run_on, world_of
from tests.tiled_maps import picture

ROOM = "\n" + "............\n" * 4 + ".P..........\n############"


def found(drawing, **tuning):
    """The warnings, less that of a missing goal: most of these scenes need none."""
    warnings = warnings_of(level_of(drawing), Tuning(**tuning))
    return [(warning.kind, warning.place) for warning in warnings if warning.kind != "no-goal"]


def test_a_buried_start_goal_and_coin():
    drawing = "@ground 0,1 9,1 9,4 0,4\n" + ".........\n" * 2 + ".P..G..o.\n#########"
    assert found(drawing) == [
        ("buried-start", (48, 32)),
        ("buried-goal", (144, 32)),
        ("buried-coin", (240, 38)),
    ]


def test_what_a_bomb_can_free_or_the_hero_can_touch_is_not_buried():
    assert found("@ground 3,1 6,1 6,3 3,3 of=soft\n......\n.P..G.\n######") == []
    assert found("@ground 3,1 6,1 6,1.7 3,1.7\n......\n.P..G.\n######") == []


@pytest.mark.parametrize(("rise", "warned"), [(2, 0), (2.35, 0), (2.5, 1), (3.4, 1), (4.5, 0)])
@pytest.mark.parametrize("ground", ["4,1 6,{0} 6,1", "4,1 4,{0} 6,1"])
def test_a_ramp_just_too_steep_is_warned_of_once(ground, rise, warned):
    drawing = f"@ground {ground.format(1 + rise)}{ROOM}"
    warnings = found(drawing)
    assert [kind for kind, _ in warnings] == ["steep-ramp"] * warned
    assert all(128 <= x <= 192 and y < 64 for _, (x, y) in warnings)
    assert found(drawing, max_angle=70) == []


@pytest.mark.parametrize(("top", "angle"), [(3.41, "over 50°"), (3.5, "51°")])
def test_a_steep_ramps_angle_is_never_rounded_down_to_the_limit(top, angle):
    warnings = warnings_of(level_of(f"@ground 4,1 6,{top} 6,1{ROOM}"))
    assert any(each.text.startswith(f"a ramp of {angle} is") for each in warnings)


@pytest.mark.parametrize(("gradient", "warned"), [(1, 0), (1.19, 0), (1.45, 1)])
def test_a_ramp_in_a_picture(tmp_path, gradient, warned):
    picture((256, 160), lambda x, y: y < min(max(20, (x - 80) * gradient), 130)).save(
        tmp_path / "a.png"
    )
    kinds = [warning.kind for warning in warnings_of(load_map(tmp_path / "a.png"))]
    assert kinds == ["steep-ramp"] * warned


@pytest.mark.parametrize(("gap", "warned"), [(32, 0), (28, 0), (27, 1), (22, 1), (8, 0)])
def test_a_gap_just_too_low_is_warned_of_once(gap, warned):
    roof = 1 + gap / 32
    drawing = f"@ground 4,{roof} 8,{roof} 8,4 4,4{ROOM}"
    warnings = found(drawing)
    assert [kind for kind, _ in warnings] == ["low-gap"] * warned
    assert all(128 <= x <= 256 and y == 32 for _, (x, y) in warnings)
    assert (run_on(drawing, "right:80").last.x > 256) == (gap >= 28)


def test_a_wedge_that_closes_is_no_gap():
    assert found(f"@ground 3,3 9,1 9,4 3,4{ROOM}") == []


def test_a_taller_hero_meets_other_gaps():
    assert [kind for kind, _ in found("....##....\n.P........\n##########", height=36)] == [
        "low-gap"
    ]


@pytest.mark.parametrize("steps", [8, 12, 24])
@pytest.mark.parametrize(("wide", "warned"), [(4, 0), (3, 0), (2, 1), (1.5, 1)])
@pytest.mark.parametrize("mirror", [str, mirrored_map])
def test_stairs_too_steep_as_a_whole_are_warned_of_once(mirror, wide, warned, steps):
    drawing = f"@stairs 4,1 {4 + wide},4 steps={steps}{ROOM}"
    assert [kind for kind, _ in found(mirror(drawing))] == ["steep-stairs"] * warned
    assert (run_on(drawing, "right:90", checked=False).highest < 128) == warned
    assert found(mirror(drawing), max_angle=70) == []


def test_steps_that_are_meant_to_be_jumped_are_no_mistake():
    assert found(f"@stairs 4,1 6,4 steps=4{ROOM}") == []


@pytest.mark.parametrize(
    ("by", "warned"),
    [("6,0", 0), ("-4,3", 0), ("0,-3", 0), ("7,0", 1), ("-5,0", 1), ("0,-4", 1), ("0,5", 1)],
)
def test_a_platform_whose_way_leaves_the_map(by, warned):
    assert found(f"@platform 4,3 6,3 by={by}{ROOM}") == [("stray-platform", (160, 96))] * warned


def test_buried_gems_springs_checkpoints_and_actors():
    drawing = "@ground 2,1 12,1 12,9 2,9\n" + "............\n" * 7 + "P..*.S.C.F.B\n############"
    kinds = [kind.removeprefix("buried-") for kind, _ in found(drawing)]
    assert kinds == ["gem", "spring", "checkpoint", "creature", "creature"]
    assert world_of(drawing).current.actors == []


@pytest.mark.parametrize(
    ("rows", "tuning"),
    [
        (".#.#.\n#.#.#\n", {}),  # the hero fits everywhere
        (".....\n#####\n", {"height": 36}),  # too low, and closed at both ends
        ("./#\\.\n#####\n", {}),  # wedges
    ],
)
def test_more_of_the_same_ground_is_no_more_work(monkeypatch, rows, tuning):
    asked, gap_near = [], Clearance.gap_near
    monkeypatch.setattr(
        Clearance, "gap_near", lambda *given, **named: asked.append(1) or gap_near(*given, **named)
    )

    def queries(times):
        asked.clear()
        assert found(".....\nP...G\n#####\n" + rows * times, **tuning) == []
        return len(asked)

    assert queries(250) == queries(2500)


def test_more_of_the_same_steps_is_no_more_work(monkeypatch):
    asked, stacks = [], Grid.stacks
    monkeypatch.setattr(Grid, "stacks", lambda *given: asked.append(1) or stacks(*given))
    level = level_of("@ground 1,0 2,0 2,0.5 1.5,0.5 1.5,0.25 1,0.25\nP.G\n#.#")

    def queries(times):
        asked.clear()
        grid = level.grid
        tall = Grid(grid.columns, list(grid.cells) * times, grid.palette)
        assert warnings_of(replace(level, grid=tall)) == []
        return len(asked)

    assert 2000 < queries(2100) == queries(4200)


def test_a_low_gap_is_found_above_any_number_of_harmless_ones():
    top = "......\n......\n..##..\nP....G\n######\n"
    warnings = found(top + "......\n######\n" * 300, height=36)
    assert [kind for kind, _ in warnings] == ["low-gap"]
