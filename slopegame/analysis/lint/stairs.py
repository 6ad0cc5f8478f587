"""Flights of stairs whose steps are low enough to walk, but which are too steep as a whole."""

from collections.abc import Iterator
from functools import cache, partial
from math import atan, ceil, degrees

from slopegame.analysis.lint.scan import scan
from slopegame.game.level import MapWarning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.grid import Cell
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.shapes import EPSILON
from slopegame.terrain.tiles import Stacks

_MIN_STEPS = 4  # in a row; fewer are a rough edge
_MIN_RISE = 1 / 4  # of the highest step; lower ones are the pixels of a slope
_MAX_REPEATS = 2000  # places that look the same; any more are not tried

_Foot = tuple[int, float, int]  # x and y just before a step, and the way up it


def steep_stairs(clearance: Clearance, max_angle: float) -> Iterator[MapWarning]:
    """One warning for each flight that stops the hero, near its low end."""
    grid, seen = clearance.terrain.grid, set[Cell]()
    reach = _MIN_STEPS * (clearance.body_shape.bevel_height + 1)
    beside = ceil(reach / clearance.max_rise / grid.tile_width)
    above = ceil(reach / grid.tile_height)

    @cache
    def flights(stacks: Stacks, feet: tuple[_Foot, ...]) -> list[tuple[_Foot, float]]:
        """The feet in the middle stack that begin too steep a flight, with its gradient."""
        ground, left = Neighbourhood.of(stacks), beside * grid.tile_width
        found = [
            ((x, y, way), _gradient(clearance, ground, (left + x, y, way))) for x, y, way in feet
        ]
        return [
            (foot, gradient) for foot, gradient in found if gradient > clearance.max_rise + EPSILON
        ]

    look = partial(_feet_in, clearance)
    for (column, row), feet in scan(grid, look, 2, beside, _MAX_REPEATS):
        columns = range(column - beside, column + beside + 1)
        steep = flights(grid.stacks(columns, range(row, row + above + 2)), feet)
        for (x, y, way), gradient in steep:
            x, y = column * grid.tile_width + x, row * grid.tile_height + y
            if not seen.isdisjoint((column + c, row + r) for c in (-1, 0, 1) for r in (-1, 0)):
                seen.add((column, row))
            elif _stops(clearance, (x, y, way)):
                seen.add((column, row))
                text = (
                    f"stairs of {degrees(atan(gradient)):.0f}° are too steep as a whole: "
                    f"the hero walks on up to {max_angle:g}°"
                )
                yield MapWarning("steep-stairs", text, (x, y))


def _feet_in(clearance: Clearance, stack: Neighbourhood) -> tuple[_Foot, ...] | None:
    """The places in the lowest tile that have a step just ahead, from the bottom up."""
    grid, bevel_height = clearance.terrain.grid, clearance.body_shape.bevel_height
    feet = [
        (x, y, way)
        for x in range(1, grid.tile_width)
        for _, y in stack.column(x)
        if y <= grid.tile_height
        for way in (1, -1)
        if bevel_height * _MIN_RISE <= _rise(stack, x + way, y) <= bevel_height
    ]
    return tuple(sorted(feet, key=lambda foot: foot[1])) or None


def _rise(ground: Neighbourhood, x: int, y: float) -> float:
    """How far the ground at x reaches above y. It is negative where there is none at y."""
    spans = ground.column(x)
    return next((top - y for bottom, top in spans if bottom <= y <= top + EPSILON), -1)


def _gradient(clearance: Clearance, ground: Neighbourhood, foot: _Foot) -> float:
    """The gradient through the noses of the next few steps, or 0 if no narrow steps follow.

            *__
         *__|       * a nose
      *__|          o the foot
    _o|
    """
    (x, y, way), bevel_height = foot, clearance.body_shape.bevel_height
    noses: list[tuple[int, float]] = []
    tread = 1
    while len(noses) < _MIN_STEPS:
        x += way
        rise = _rise(ground, x, y)
        if abs(rise) <= EPSILON and tread * clearance.max_rise <= bevel_height:
            tread += 1
        elif tread and bevel_height * _MIN_RISE <= rise <= bevel_height:
            y, tread = y + rise, 0
            noses.append((x, y))
        else:
            return 0
    return (y - noses[0][1]) / abs(x - noses[0][0])


def _stops(clearance: Clearance, foot: _Foot) -> bool:
    """Whether a hero who fits just short of this step can't walk on over the next few."""
    (x, y, way), half = foot, clearance.body_shape.half_width
    for back in range(half + 1):
        if clearance.gap_near(x - way * back, y, 0):
            break
    else:
        return False
    for ahead in range(
        -back, ceil(_MIN_STEPS * clearance.body_shape.bevel_height / clearance.max_rise)
    ):
        if not (gap := clearance.gap_near(x + way * ahead, y)):
            return True
        y = max(y, gap[0])
    return False
