"""Passages that look as if the hero could walk through, and are a little too low."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from slopegame.analysis.lint.scan import scan
from slopegame.game.level import MapWarning
from slopegame.terrain.clearance import Clearance, Place
from slopegame.terrain.grid import Cell
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.shapes import EPSILON

_MIN_HEIGHT = 0.7  # of the hero's height; anything lower is plainly not a way
_MAX_PASSAGE = 64  # tiles of passage that are followed
_MAX_REPEATS = 200  # places that look the same; any more are not tried

_Pinch = tuple[float, int, float]  # a gap's height, and the x and y of its floor in the cell


def low_gaps(clearance: Clearance) -> Iterator[MapWarning]:
    """Passages that stop the hero, and would let a shorter one through to open ground.

    +--+  ########
    |  |  ########
    |  |    +--+        the shorter hero is walked both ways,
    |  |    |  |        until the real one fits
    ##################
    """
    grid, body_shape = clearance.terrain.grid, clearance.body_shape
    short = Clearance(
        clearance.terrain, replace(body_shape, height=body_shape.height * _MIN_HEIGHT)
    )
    # Under a sloping ceiling the head's corner touches first, so it takes more than the height.
    headroom = body_shape.height + body_shape.half_width * body_shape.max_rise
    tall, walked = ceil(headroom / grid.tile_height) + 1, set[Cell]()
    beside = ceil(body_shape.half_width / grid.tile_width)
    look = partial(_pinch_in, clearance, headroom)

    def place_of(cell: Cell, pinch: _Pinch) -> Place:
        return cell[0] * grid.tile_width + pinch[1], cell[1] * grid.tile_height + pinch[2]

    def short_hero_alone(x: int, y: float) -> float | None:
        """The height at which the short hero stands at a place, unless the real one fits too."""
        gap = short.gap_near(x, y, body_shape.bevel_height)
        return None if not gap or clearance.gap_near(x, max(gap[0], y)) else max(gap[0], y)

    def stops_hero(cell: Cell, pinch: _Pinch) -> bool:
        return short_hero_alone(*place_of(cell, pinch)) is not None

    for cell, pinch in scan(grid, look, tall, beside, _MAX_REPEATS, stops_hero):
        (x, y), height = place_of(cell, pinch), pinch[0]
        if cell in walked or (floor := short_hero_alone(x, y)) is None:
            continue
        ends = [_opens(clearance, short, x, floor, side, walked) for side in (-1, 1)]
        if all(ends):
            hero = body_shape.height
            text = f"a gap of {height:.3g} px is just too low: the hero is {hero:g} px tall"
            if height >= body_shape.height:
                text += ", and needs more under a slope"
            yield MapWarning("low-gap", text, (x, y))


def _pinch_in(clearance: Clearance, headroom: float, stack: Neighbourhood) -> _Pinch | None:
    """The lowest gap above a floor in the lowest tile, of those that are nearly high enough."""
    grid, pinches = clearance.terrain.grid, []
    for x in range(grid.tile_width + 1):
        spans = stack.column(x)
        for y in [top for _, top in spans] + [segment.here for segment in stack.segments(x)]:
            ceiling = next((bottom for bottom, top in spans if top > y), None)
            if ceiling is not None and y <= grid.tile_height:
                pinches.append((ceiling - y, x, y))
    least = clearance.body_shape.height * _MIN_HEIGHT
    return min((pinch for pinch in pinches if least <= pinch[0] < headroom), default=None)


def _opens(
    clearance: Clearance, short: Clearance, x: int, y: float, side: int, walked: set[Cell]
) -> bool:
    """Whether the short hero, walking to one side, comes to where the real one fits.

    The cells that it crosses are added to `walked`, so that a passage is followed once.
    """
    grid = clearance.terrain.grid
    for at in range(x + side, x + side * _MAX_PASSAGE * grid.tile_width, side):
        if not (gap := short.gap_near(at, y)):
            return False
        lines = [segment.there for segment in short.segments(at - side, y, side)]
        lines = [top for top in lines if abs(top - y) <= clearance.max_rise]
        y = max([gap[0], y - clearance.max_rise, *lines])
        walked.add(grid.cell_at(at, y - 2 * EPSILON))
        if clearance.gap_near(at, y):
            return True
    return False
