"""Ramps that look as if they could be walked up, and can't."""

from collections.abc import Iterator
from functools import partial
from math import atan, degrees, radians, tan

from slopegame.analysis.lint.scan import scan
from slopegame.game.level import MapWarning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.grid import Cell
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.shapes import EPSILON

_MAX_EXCESS = 11  # degrees past the limit; anything steeper is plainly meant as a wall
_MAX_REPEATS = 5000  # cells that look the same; any more are not tried

_Ramp = tuple[int, float, float]  # x and y of its foot in the cell, and its gradient


def steep_ramps(clearance: Clearance, max_angle: float) -> Iterator[MapWarning]:
    """One warning for each ramp, at its low end."""
    grid, seen = clearance.terrain.grid, set[Cell]()
    steepest = tan(radians(min(max_angle + _MAX_EXCESS, 89)))
    look = partial(_ramp_in, clearance, steepest)
    for (column, row), (x, y, gradient) in scan(grid, look, 2, 0, _MAX_REPEATS):
        near = {(column + dx, row + dy) for dx in range(-2, 3) for dy in range(-2, 1)}
        if seen.isdisjoint(near):
            angle = degrees(atan(abs(gradient)))
            shown = f"{angle:.0f}°" if round(angle) > max_angle else f"over {max_angle:g}°"
            text = f"a ramp of {shown} is just too steep: the hero walks on up to {max_angle:g}°"
            yield MapWarning(
                "steep-ramp", text, (column * grid.tile_width + x, row * grid.tile_height + y)
            )
        seen.add((column, row))


def _ramp_in(clearance: Clearance, steepest: float, stack: Neighbourhood) -> _Ramp | None:
    """A straight ramp that is just too steep and too long to step over, in the lowest tile."""
    grid, least = clearance.terrain.grid, clearance.max_rise + EPSILON
    half = clearance.body_shape.half_width
    run = min(half + half // 5, grid.tile_width)
    tops = [
        [top for _, top in stack.column(x)] + [segment.here for segment in stack.segments(x)]
        for x in range(grid.tile_width + 1)
    ]
    for way in (1, -1):
        xs = range(grid.tile_width + 1)[::way]
        for first in range(len(xs) - run):
            for start in (top for top in tops[xs[first]] if top < grid.tile_height):
                heights = _climb(
                    start, [tops[x] for x in xs[first + 1 : first + run + 1]], steepest
                )
                gradient = (heights[-1] - start) / run
                # A pixel of slack, for the stairs that a picture makes of a line.
                straight = all(abs(y - start - n * gradient) < 1 for n, y in enumerate(heights))
                pixel = 1 / run if all(y == int(y) for y in heights) else 0
                if len(heights) > run and straight and least + pixel < gradient <= steepest:
                    return xs[first], start, gradient * way
    return None


def _climb(y: float, columns: list[list[float]], steepest: float) -> list[float]:
    """The heights of a surface that rises from `y` through each column's tops, while it does."""
    heights = [y]
    for tops in columns:
        higher = [top for top in tops if 0 < top - heights[-1] <= steepest + 1]
        if not higher:
            break
        heights.append(min(higher))
    return heights
