"""How well each engine keeps to the ground. Shapely judges, and not the engine itself."""

from math import ceil, dist
from statistics import mean

from shapely import LineString, box

from tests.benchmarks.measuring import hills
from tests.benchmarks.runners import RUNNERS, ground_of
from tests.scenes import HALF_WIDTH, HEIGHT, TILE, level_of

SPEEDS = (4, 8)
WALL = """
    ............#............
    ............#............
    ............#............
    ............#............
    ............#............
    P...........#............
    #########################
"""


def height_at(ground, x):
    return ground.intersection(LineString([(x, 0), (x, 1000)])).bounds[3]


def downhill(runner_class, level, speed):
    """For each tick over a downslope: whether in the air, whether a jump is taken, and the gap."""
    ground, runner, ticks = ground_of(level), runner_class(level, level.start, speed), []
    for _ in range(2 * level.grid.width // speed):
        runner.tick()
        x, y = runner.feet
        assert y > 0, f"{runner.name} fell through the ground"
        if x > level.grid.width - TILE:
            return ticks
        if height_at(ground, x + 1) < height_at(ground, x) < height_at(ground, x - 1):
            airborne = ground.distance(box(x - HALF_WIDTH, y, x + HALF_WIDTH, y + HEIGHT)) > 1
            ticks.append((airborne, runner.can_jump(), abs(y - height_at(ground, x))))
    raise AssertionError(f"{runner.name} is stuck at {runner.feet}")


def creep(runner_class, level):
    """How far it moves in ten seconds, from a second after it is dropped on a slope."""
    runner, places = runner_class(level, (4.5 * TILE, 3.5 * TILE), 0), []
    for _ in range(660):
        runner.tick()
        places.append(runner.feet)
    return dist(places[59], places[-1])


def passes_wall(runner_class, level, start):
    """Whether the tick that reaches the wall ends past its middle."""
    runner = runner_class(level, (start, TILE), 100)
    for _ in range(ceil((12 * TILE - HALF_WIDTH - start) / 100)):
        runner.tick()
    return runner.feet[0] > 12.5 * TILE


def table(quick):
    level, wall = level_of(hills(1 if quick else 10)), level_of(WALL)
    starts = range(20, 120, 25 if quick else 1)
    yield "engine", "airborne", "jumps taken", "gap, px", "creep, px", "through a wall"
    for runner in RUNNERS:
        runs = [[*map(mean, zip(*downhill(runner, level, speed), strict=True))] for speed in SPEEDS]
        airborne, jumps, gaps = zip(*runs, strict=True)
        yield (
            runner.name,
            ", ".join(f"{share:.0%}" for share in airborne),
            ", ".join(f"{share:.0%}" for share in jumps),
            ", ".join(f"{gap:.1f}" for gap in gaps),
            f"{creep(runner, level):.1f}",
            f"{mean(passes_wall(runner, wall, start) for start in starts):.0%}",
        )
