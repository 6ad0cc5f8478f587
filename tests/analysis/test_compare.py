import json
import re
from pathlib import Path
from random import Random

import pytest
import shapely
from PIL import Image
from shapely.affinity import translate

from scripts.make_techniques import TABLE_HEAD, table
from slopegame import Tuning
from slopegame.analysis.compare.courses import COLOURS, COURSES
from slopegame.analysis.compare.geometry import Gauge
from slopegame.analysis.compare.measures import Judge, compare_on
from slopegame.analysis.compare.table import as_text, cells
from slopegame.analysis.compare.trial import Trial, run_trial
from slopegame.game.world_state import State
from slopegame.movement.controllers import CONTROLLERS
from slopegame.terrain.shapes import box
from tests.scenes import level_of

SCENE = "......#\n.P.../#\n#######"
GROUND = shapely.Polygon([(0, 0), (224, 0), (224, 96), (192, 96), (192, 64), (160, 32), (0, 32)])


@pytest.fixture(scope="module")
def results():
    return [compare_on(course, {}) for course in COURSES.values()]


@pytest.fixture(scope="module")
def on(results):
    return {result.course.name: result.measures for result in results}


def test_the_gauge_agrees_with_shapely():
    corners, dice = box(-10, 0, 10, 28), Random(1)
    gauge, body = Gauge(level_of(SCENE).grid, corners), shapely.Polygon(corners)
    ways = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

    def inside(x, y):
        return translate(body, x, y).intersection(GROUND).area > 1e-9

    def frees(x, y, distance):
        steps = [(dx, dy, distance / (dx * dx + dy * dy) ** 0.5) for dx, dy in ways]
        return any(not inside(x + dx * n, y + dy * n) for dx, dy, n in steps)

    places = [(dice.uniform(130, 195), dice.uniform(20, 90)) for _ in range(150)]
    assert 30 < sum(inside(*place) for place in places) < 120
    for x, y in places:
        if inside(x, y):
            depth = gauge.depth(x, y)
            assert frees(x, y, depth + 0.01)
            assert not frees(x, y, depth - 0.01)
        else:
            drop = gauge.drop(x, y, 100)
            assert gauge.depth(x, y) == 0
            assert (inside(x, y - drop + 0.01), inside(x, y - drop - 0.01)) == (False, True)


def test_the_columns_of_a_trace_made_by_hand():
    places = [(100, 32), (116, 32), (132, 40), (148, 32), (170, 51), (186, 58)]
    trace = [State(n, x, y, 0, 0, True, 0, ()) for n, (x, y) in enumerate(places)]
    trial = Trial(
        trace, "stopped", 0.5, [True, False, True], 7.0, [1e-6, 2e-6, 9e-6], [1e-6, 2e-6, 6e-6]
    )
    row = Judge(level_of(SCENE).grid, Tuning()).measure([trial])
    assert row.airborne_ticks == 1  # at 132,40, though it claims to stand
    assert row.gap_px == 9  # at 170,51, where its box's corner is on the slope
    assert row.overlap_px == 4  # at 186,58: its side is at 196, and the wall at 192
    assert row.jolt_px == round((6**2 + 27**2) ** 0.5, 2)  # from (16, -8) to (22, 19)
    # The strides are 16, 17.89, 17.89, 29.07 and 17.46 long: a mean of 19.66, give or take 4.75.
    assert row.speed_spread_percent == 24.2
    assert (row.jumps_taken, row.jumps_tried) == (2, 3)
    assert (row.microseconds_per_tick, row.warm_microseconds_per_tick) == (4, 2)


@pytest.mark.parametrize(
    ("barred", "longer", "way"),
    [(False, 0.7, "30%"), (True, 0.49, "30%"), (True, 0.7, "past 70%")],
)
def test_passing_a_barrier_either_way_is_worse_than_stopping_short(barred, longer, way):
    trials = [Trial([], "stopped", share, [], 0, [], []) for share in (0.3, longer)]
    assert cells(Judge(level_of(SCENE).grid, Tuning()).measure(trials, barred))[0] == way


def test_queries_are_counted():
    flat = level_of("P........G\n##########")
    # 91 angles from straight down to level, and one look under the feet.
    assert run_trial(flat, "sweep", Tuning(), 1).queries == 92
    # Ten heights from -9 to 0, and one look under the feet.
    assert run_trial(flat, "scan", Tuning(), -1).queries == 11


def test_modern_gets_no_credit_for_the_steps_of_an_earlier_run():
    for roof, least in (("......", 0), ("######", 4)):
        level = level_of(roof + "\n......\nP./\\.G\n######")
        first, second = (run_trial(level, "modern", Tuning(), 1).queries for _ in range(2))
        assert first == second > least


def test_the_table_fits_80_columns(results):
    for result in results:
        untimed = {
            name: row._replace(microseconds_per_tick=9999, warm_microseconds_per_tick=9999)
            for name, row in result.measures.items()
        }
        assert {len(line) for line in as_text(result._replace(measures=untimed)).splitlines()} == {
            80
        }


def test_a_fall_out_of_the_map_ends_a_trial():
    trial = run_trial(level_of("P........G\n###.....##"), "modern", Tuning(), 1)
    assert (trial.ending, trial.trace[-1].y < 0) == ("fell", True)


def test_the_table_shows_each_ones_weakness(on):
    assert on["wall"]["classic"].ending == "past"
    assert on["gentle"]["classic"].overlap_px > 20
    assert all(on["hills"][name].gap_px >= 9 for name in ("sweep", "scan", "pixel"))
    assert on["hills"]["sweep"].queries_per_tick > 90
    assert on["hills"]["sweep"].speed_spread_percent < 3 < on["hills"]["scan"].speed_spread_percent
    assert [on["stairs"][name].ending for name in ("sweep", "scan")] == ["stopped"] * 2
    assert [name for name in CONTROLLERS if on["fast"][name].ending == "past"] == [
        "classic",
        "sweep",
        "scan",
    ]
    hops = on["hills"]["segment"]
    assert hops.airborne_ticks > 100
    assert hops.jumps_taken < 0.8 * hops.jumps_tried


def test_the_table_shows_moderns_strengths_and_its_weaknesses(on):
    for course in on.values():
        row = course["modern"]
        assert row.jumps_taken == row.jumps_tried
        assert row.overlap_px < 1
    assert [name for name in on if on[name]["modern"].airborne_ticks] == []
    assert (on["rough"]["modern"].ending, on["rough"]["pixel"].ending) == ("finished", "finished")
    assert (on["steep"]["modern"].ending, on["steep"]["pixel"].ending) == ("stopped", "finished")
    assert on["hills"]["modern"].gap_px == 0
    assert on["stairs"]["modern"].gap_px > 5


def test_the_docs_table_is_todays_but_for_the_times(results):
    page = (Path(__file__).parents[2] / "docs/techniques.md").read_text(encoding="utf-8")

    def rows(text):
        found = re.search(re.escape(TABLE_HEAD) + r"((\|.*\n)*)", text)[1]
        return [line.split("|")[:-3] for line in found.splitlines()]

    assert rows(page) == rows(table(results)), "run scripts/make_techniques.py"


def test_the_command_prints_a_table_and_draws_the_paths(slopegame, tmp_path):
    done = slopegame("compare", "--course", "wall", "--plot", "paths.png")
    assert done.returncode == 0
    assert re.search(r"^classic +past 100% +0 +0\.0 +20\.0 ", done.stdout, re.MULTILINE)
    drawn = {colour for _, colour in Image.open(tmp_path / "paths.png").getcolors(2**24)}
    assert {COLOURS[name] for name in CONTROLLERS} <= drawn


def test_the_command_prints_json_and_takes_settings(slopegame):
    done = slopegame("compare", "--json", "--course", "steep", "--set", "sweep.max_angle=70")
    rows = {row["controller"]: row for row in json.loads(done.stdout)}
    assert list(rows) == list(CONTROLLERS)
    assert (rows["sweep"]["ending"], rows["scan"]["ending"]) == ("finished", "stopped")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("compare --course moon", "unknown course 'moon'. Courses are hills,"),
        ("compare --plot paths.svg", "must end in .png"),
        ("compare --plot no/paths.png", "its folder doesn't exist"),
        ("compare --set sweep.increment=0", "sweep.increment must be a number from 0.1 to 90"),
        ("compare --set width=400", "there is no room for a hero"),
        ("lab --controller moon", "unknown controller 'moon'"),
        ("lab moon", "moon: no such file or level"),
        ("lab", "there is no display"),
    ],
)
def test_bad_input_gets_one_line(slopegame, arguments, message):
    done = slopegame(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr
