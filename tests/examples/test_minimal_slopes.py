"""examples/minimal_slopes.py stands alone, can be played, and moves as `modern` does."""

import random
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
import shapely

from examples import minimal_slopes as minimal
from slopegame import Keys, Tuning, World
from slopegame.analysis.compare.courses import COURSES
from slopegame.bundled import MAPS
from tests.app.desktop import Desktop, wait_until

FILE = Path(minimal.__file__)
LEFT_OUT = {"apex_gravity": 1, "coyote_ticks": 0, "buffer_ticks": 0, "corner_nudge": 0}
TICKS = 330  # enough to cross any course
EXACT = 1e-6

# The most that the two feet may be apart on any tick: px across, and px up or down.
RUNNING = {
    "ceiling": (0, EXACT),
    "fast": (0, EXACT),
    "gentle": (0, EXACT),
    "hills": (0, EXACT),
    "wall": (0, EXACT),
    "rough": (1, 1.2),
    "steep": (1, 0.7),  # it stops one pixel further into the foot of the face
    "stairs": (17, 8),  # it feels each step, and falls behind by 2% of the course
}
# The example ends a tick where it lands or meets a wall, and `modern` uses the rest of that tick.
JUMPING = {
    "ceiling": (4, 3.5),
    "fast": (0, 0.6),
    "gentle": (1, 0.5),
    "hills": (1, 1),
    "wall": (1, 7),
    "rough": (1, 1.2),
    "steep": (8, 10),  # it slips at a fixed speed
    "stairs": (15, 24),
}

each_course = pytest.mark.parametrize("name", sorted(p.stem for p in MAPS.glob("courses/*.txt")))
each_way = pytest.mark.parametrize("side", [1, -1], ids=["right", "left"])


def ground_of(grid):
    """A level's polygons, and the walls that stand beside every map."""
    walls = [[(x, 0), (x + 32, 0), (x + 32, 9999), (x, 9999)] for x in (-32, grid.width)]
    tiles = [
        [(column * grid.tile_width + x, row * grid.tile_height + y) for x, y in polygon]
        for column in range(grid.columns)
        for row in range(grid.rows)
        for polygon in grid.tile(column, row).shape.polygons
    ]
    return minimal.Ground(walls + tiles)


@pytest.fixture
def race(monkeypatch):
    """Both heroes cross a course by the same keys. Gives `modern`'s states and the example's."""

    def run(name, side, jumps=False):
        course = COURSES[name]
        level, tuning = course.load(), Tuning(run_speed=course.run_speed, **LEFT_OUT)
        monkeypatch.setattr(minimal, "RUN_SPEED", tuning.run_speed)
        monkeypatch.setattr(minimal, "ACCELERATION", tuning.acceleration)
        x, y = level.start
        x = int(x if side > 0 else level.grid.width - x)
        world, hero = World(level, tuning=tuning, start=(x, y)), minimal.Hero(x, y)
        ground, states, heroes = ground_of(level.grid), [], []
        for tick in range(TICKS):
            jump = jumps and 10 <= tick % 70 < 35
            states.append(world.step(Keys(left=side < 0, right=side > 0, jump=jump)))
            minimal.detect_keys(hero, ground, side, jump)
            minimal.move_char(hero, ground)
            heroes.append(minimal.Hero(**vars(hero)))
        assert abs(hero.x - x) > 100
        return states, heroes

    return run


def assert_close(states, heroes, across, up):
    assert max(abs(a.x - b.x) for a, b in zip(states, heroes, strict=True)) <= across
    assert max(abs(a.y - b.y) for a, b in zip(states, heroes, strict=True)) <= up + EXACT
    assert abs(states[-1].x - heroes[-1].x) <= min(across, 1)


@each_course
@each_way
def test_it_runs_as_modern_does(race, name, side):
    states, heroes = race(name, side)
    assert_close(states, heroes, *RUNNING[name])
    assert all(each.grounded for each in states + heroes)


@each_course
@each_way
def test_it_stands_at_moderns_height_wherever_both_have_been(race, name, side):
    states, heroes = race(name, side)
    floors = {state.x: state.y for state in states}
    errors = [abs(hero.y - floors[hero.x]) for hero in heroes if hero.x in floors]
    assert len(errors) > 20
    assert max(errors) <= EXACT


@each_course
@each_way
def test_it_jumps_as_modern_does(race, name, side):
    states, heroes = race(name, side, jumps=True)
    assert_close(states, heroes, *JUMPING[name])
    assert sum(not hero.grounded for hero in heroes) > 30
    assert sum(a.grounded != b.grounded for a, b in zip(states, heroes, strict=True)) <= 4


def test_no_keys_take_the_body_a_pixel_into_its_own_level():
    level, chance = minimal.make_level(), random.Random(1)
    solid = shapely.union_all([shapely.Polygon(each).buffer(0) for each in level]).buffer(-1)
    ground, feet = minimal.Ground(level), set()
    for x in range(40, 930, 20):
        hero = minimal.Hero(x, 300, grounded=False)
        for _ in range(20):
            side, jump = chance.choice((-1, 0, 1)), chance.random() < 0.5
            for _ in range(chance.randint(1, 40)):
                minimal.detect_keys(hero, ground, side, jump)
                minimal.move_char(hero, ground)
                feet.add((hero.x, hero.y))
    outline = numpy.array([(0, 0), (10, 12), (10, 28), (-10, 28), (-10, 12)])
    bodies = shapely.polygons([outline + foot for foot in feet])
    shapely.prepare(solid)
    assert not shapely.intersects(solid, bodies).any()
    assert (min(feet)[0], max(feet)[0]) == (30, 930)  # it has been from wall to wall


def test_its_steep_face_cannot_be_hopped_up():
    ground, hero = minimal.Ground(minimal.make_level()), minimal.Hero(740, 74)
    for tick in range(1200):
        minimal.detect_keys(hero, ground, 1, tick % 30 < 25)
        minimal.move_char(hero, ground)
        assert not hero.grounded or hero.y < 76
    assert hero.x > 740


def test_it_is_short_and_its_physics_need_only_the_standard_library(tmp_path, bare_environment):
    source = FILE.read_text(encoding="utf-8")
    assert len(source.splitlines()) <= 250
    assert "import slopegame" not in source and "from slopegame" not in source
    (tmp_path / FILE.name).write_text(source, encoding="utf-8")
    command = [sys.executable, "-E", "-S", "-c", "import minimal_slopes"]  # -S: no packages
    subprocess.run(command, cwd=tmp_path, env=bare_environment, check=True)


@pytest.mark.slow
def test_it_is_played_with_real_keys(tmp_path, bare_environment):
    def foot():
        """The hero's foot in the level's pixels, from a screenshot; (0, 0) until it is drawn."""
        pixels = numpy.asarray(desktop.screenshot().convert("RGB"))
        rows, columns = (pixels == (232, 80, 64)).all(axis=2).nonzero()
        return (columns.mean(), 420 - rows.max()) if len(rows) else (0, 0)

    def jumps():
        desktop.xdotool("keyup", "space", "sleep", 0.1, "keydown", "space", "sleep", 0.2)
        return foot()[1] > 110

    with Desktop(tmp_path, bare_environment) as desktop:
        desktop.start(window_manager=False, size="960x420")
        game = subprocess.Popen([sys.executable, FILE], cwd=tmp_path, env=desktop.environment)
        desktop.enter_context(game)
        desktop.callback(game.terminate)
        wait_until(lambda: foot() == pytest.approx((60, 90), abs=3), "the hero at the start")
        desktop.xdotool("search", "--name", "^Minimal slopes$", "windowfocus", "--sync")
        desktop.xdotool("keydown", "Right")
        wait_until(lambda: foot() == pytest.approx((769, 74), abs=3), "the steep face")
        desktop.xdotool("keyup", "Right", "keydown", "Left")
        wait_until(lambda: foot() == pytest.approx((30, 90), abs=3), "the left wall")
        wait_until(jumps, "a jump")
        assert game.poll() is None
