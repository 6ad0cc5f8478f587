"""What should be in the picture: the hero, and the stretch of its way that comes next.

+-------------------------------+
|     +---------------------+   |    The inner box is the `Subject`.
|     o - .                 |   |    A fast hero's is long, and a flight's reaches
|  ####     ` .             |   |    down to its landing.
|  #####        ` .         |   |
|  ######_________ x _______+   |
+-------------------------------+
"""

from collections.abc import Iterator
from itertools import islice, takewhile
from math import hypot
from statistics import median
from typing import NamedTuple

from slopegame.app.render.forecast import Waypoint
from slopegame.game.world import World
from slopegame.movement.body import sign
from slopegame.movement.tuning import Tuning
from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import Point

_SLOW_TICKS, _FAST_TICKS = 24, 58  # of the way that is shown, at a run and at speed
_FAST = 0.75  # of the fastest slide
_COAST = 0.55  # of the ticks that are left
_MAX_TICKS, _MAX_TILES = 150, 100  # that are foreseen
_JUMP = 4  # tiles; more than a jump rises
_LEAN, _MAX_LEAN = 0.85, 7  # share of the way down to the ground ahead, and its limit in tiles
_AHEAD, _FARTHEST = 9, 5  # columns that are followed, and the last of them that count
_CHASER, _FLOOD = 10, 6  # tiles behind the hero, and below it, within which a chase is shown
_CHASER_HEIGHT = 7  # tiles above the hero, since a ball comes from up the hill
_WALL, _DROP = 3, 14  # tiles up that end the way, and down past which there is no ground to show


class Subject(NamedTuple):
    """What the camera is to show, in the map's pixels."""

    foot: Point  # the hero's
    left: float
    right: float
    low: float
    high: float  # leaves out a plain jump, which should move nothing
    peak: float  # leaves out nothing


def subject_of(world: World, path: Iterator[Waypoint], delay: int) -> Subject:
    """The subject as it will be in `delay` ticks. `path` is the hero's forecast."""
    hero, tile = world.hero, world.level.unit
    path = takewhile(lambda at: hypot(at.x - hero.x, at.y - hero.y) < _MAX_TILES * tile, path)
    way = list(islice(path, delay + _SLOW_TICKS))
    pace = max(_pace(at, world.tuning) for at in way)
    ticks = delay + round(_SLOW_TICKS + pace * (_FAST_TICKS - _SLOW_TICKS))
    way += islice(path, ticks - len(way))
    while not way[-1].supported and way[-1].y > 0 and len(way) < _MAX_TICKS:
        if (at := next(path, None)) is None:
            break
        way.append(at)
    way = _past_drops(way, world)
    shown = way[min(delay, len(way) - 1) : ticks]

    xs, low = [at.x for at in shown], min(at.y for at in shown)
    # A player will jump the wall that stops the forecast, so the way goes on through it.
    # A rider has no such choice, and on a loop its way would swing round with it.
    free = [(at, ticks - n) for n, at in enumerate(way[:ticks]) if not at.riding]
    xs += [at.x + at.vx * _COAST * left for at, left in free]
    if not shown[0].supported:  # a flight shows its landing from the start
        low = min(low, next((at for at in way[delay:] if at.supported), way[-1]).y)
    high = max(low, *(at.y if at.supported else at.y - _JUMP * tile for at in shown))
    if pace < 1 and not hero.climbing:
        low -= (1 - pace) * _lean(
            world.level.grid, (xs[0], low), sign(hero.world_vx) or hero.facing
        )
    for chase, pursuit in zip(world.level.chases, world.current.pursuits, strict=True):
        gap = chase.gap(pursuit, (hero.x, hero.y)) if pursuit.is_on else None
        if gap is not None and chase.rises:
            low = min(low, hero.y - min(gap, _FLOOD * tile))
        elif gap is not None:
            xs.append(xs[0] - chase.way * min(gap + tile, _CHASER * tile))
            high = max(high, shown[0].y + _CHASER_HEIGHT * tile)
    peak = max(high, *(at.y for at in shown))
    return Subject((xs[0], shown[0].y), min(xs), max(xs), low, high, peak)


def _pace(at: Waypoint, tuning: Tuning) -> float:
    """From 0 for a run or a plain jump, to 1 for a fast slide or a long fall."""
    upright = at.vy if at.supported else 2 * max(abs(at.vy) - tuning.jump_speed, 0)
    fast = max(_FAST * tuning.max_slide, 2 * tuning.run_speed, 1)
    return min(max(hypot(at.vx, upright) - tuning.run_speed, 0) / (fast - tuning.run_speed), 1)


def _past_drops(way: list[Waypoint], world: World) -> list[Waypoint]:
    """The way without the falls that a player will avoid: into a pit, or at a run off a ledge."""
    hero = world.hero
    is_running = way[0].supported and not hero.sliding and not _pace(way[0], world.tuning)
    if is_running:
        last = next((n for n, at in enumerate(way) if not at.supported), len(way)) - 1
        if last + 1 < len(way) and way[last + 1].vy > world.tuning.jump_speed:
            return way  # a spring
    elif way[-1].y <= 0 and not way[-1].supported:
        last = max((n for n, at in enumerate(way) if at.supported), default=0)
    else:
        return way
    floor = way[last].y if way[last].supported else min(world.current.takeoff_y, hero.y)
    return way[:last] + [at._replace(y=max(at.y, floor)) for at in way[last:]]


def _lean(grid: Grid, foot: Point, heading: int) -> float:
    """How far to look down, so that a slow hero sees the ground below a ledge."""
    ahead = _ground_ahead(grid, foot, heading)
    drop = 0 if ahead is None else foot[1] - ahead
    return min(max(_LEAN * drop, 0), _MAX_LEAN * grid.tile_height)


def _ground_ahead(grid: Grid, foot: Point, heading: int) -> float | None:
    """The height of the ground ahead of a foot, to the nearest tile.

    It is a median over several columns, so that a narrow pit or a post counts for nothing.
    """
    column, row = grid.cell_at(foot[0], foot[1] - 1)
    start, rows = row, []
    for step in range(1, _AHEAD + 1):
        x, top = column + heading * step, max(row, start) + _WALL + 2
        air = next((y for y in range(row, top) if grid.tile(x, y).shape.empty), None)
        if air is None:
            break
        if (found := _floor(grid, x, air, _DROP)) is not None:
            row = found
            rows.append(row + 1)
    return median(rows[-_FARTHEST:]) * grid.tile_height if rows else None


def _floor(grid: Grid, column: int, row: int, within: int) -> int | None:
    """The highest row, from `row` down, with something to stand on."""
    tiles = ((y, grid.tile(column, y)) for y in range(row, row - within - 1, -1))
    return next((y for y, tile in tiles if tile.lines or not tile.shape.empty), None)
