"""Passages that look as if the hero could walk through, and are a little too low."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from slopegame.analysis.lint.stacks import search
from slopegame.game.level import MapWarning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.grid import Cell
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.shapes import EPSILON

_JUST = 0.7  # of the hero's height; anything lower is plainly not a way
_LONGEST = 64  # tiles of passage that are followed

_Pinch = tuple[float, int, float]  # its height, and the x and y of its floor in the cell


def low_gaps(clearance: Clearance) -> Iterator[MapWarning]:
    """Places that a shorter hero could walk through, from room on one side to room on the other."""
    grid, body_shape = clearance.terrain.grid, clearance.body_shape
    short = Clearance(clearance.terrain, replace(body_shape, height=body_shape.height * _JUST))
    # Under a sloping ceiling the head's corner touches first, so it takes more than the height.
    roomy = body_shape.height + body_shape.half_width * body_shape.max_rise
    tall, walked = ceil(roomy / grid.tile_height) + 1, set[Cell]()
    for (column, row), (height, x, y) in search(grid, tall, partial(_pinch_in, clearance, roomy)):
        x, y = column * grid.tile_width + x, row * grid.tile_height + y
        gap = short.gap_near(x, y, body_shape.bevel_height)
        if (column, row) in walked or not gap or clearance.gap_near(x, max(gap[0], y)):
            continue
        ends = [_opens(clearance, short, x, max(gap[0], y), side, walked) for side in (-1, 1)]
        if all(ends):
            hero = body_shape.height
            text = f"a gap of {height:.3g} px is just too low: the hero is {hero:g} px tall"
            if height >= body_shape.height:
                text += ", and needs more under a slope"
            yield MapWarning("low-gap", text, (x, y))


def _pinch_in(clearance: Clearance, roomy: float, stack: Neighbourhood) -> _Pinch | None:
    """The lowest gap above a floor in the lowest tile, of those that are nearly high enough."""
    grid, pinches = clearance.terrain.grid, []
    for x in range(grid.tile_width + 1):
        spans = stack.column(x)
        for y in [top for _, top in spans] + [tread.here for tread in stack.segments(x)]:
            ceiling = next((bottom for bottom, top in spans if top > y), None)
            if ceiling is not None and y <= grid.tile_height:
                pinches.append((ceiling - y, x, y))
    least = clearance.body_shape.height * _JUST
    return min((pinch for pinch in pinches if least <= pinch[0] < roomy), default=None)


def _opens(
    clearance: Clearance, short: Clearance, x: int, y: float, side: int, walked: set[Cell]
) -> bool:
    """Whether the short hero, walking that way, comes to where the real one fits."""
    grid = clearance.terrain.grid
    for at in range(x + side, x + side * _LONGEST * grid.tile_width, side):
        if not (gap := short.gap_near(at, y)):
            return False
        lines = [tread.there for tread in short.segments(at - side, y, side)]
        y = max(
            [
                gap[0],
                y - clearance.max_rise,
                *(top for top in lines if abs(top - y) <= clearance.max_rise),
            ]
        )
        walked.add(grid.cell_at(at, y - 2 * EPSILON))
        if clearance.gap_near(at, y):
            return True
    return False
