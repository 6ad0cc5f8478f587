r"""When a fast slide leaves the ground.

Where the ground bends down, the slide compares two heights half a width ahead: the ground's, and
its own if it flew on along the tangent behind it. If the flight is higher, it takes off.

                  _ - o    the flight
          ___--*--.__
    ___---            `-o  the ground
"""

from typing import Literal

from slopegame.movement.body import Body, MoveParams
from slopegame.movement.check_for_slopes import Step
from slopegame.movement.step_cache import next_step
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import GroundContact
from slopegame.terrain.shapes import EPSILON

_ROUGHNESS = 2.0  # px; a flight that would clear the ground by less is a bump, and no flight


# Ground that bends down, whatever the body's speed: the rise per pixel of the ground behind; how
# many px the ground was followed ahead; its rise over those; and whether it ends in a drop.
Crest = tuple[float, int, float, bool]


def launch_slope(
    body: Body, params: MoveParams, x: int, y: float, here: GroundContact, side: int, step: Step
) -> float | None:
    """The slope to fly off along, if the ground ahead drops away faster than the body falls."""
    crest: Crest | Literal[False] | None = here.crest_right if side > 0 else here.crest_left
    if crest is False or body.takes_upper_fork:
        clearance, upper_fork = params.clearance, body.takes_upper_fork
        crest = _find_crest(clearance, x, y, here, side, upper_fork, step)
        if clearance.terrain.cache.enabled and not upper_fork:
            if side > 0:
                here.crest_right = crest
            else:
                here.crest_left = crest
    if crest is None:
        return None
    tangent, run, rise, ends = crest
    ticks_squared = run * run * (1 + tangent * tangent) / (body.ground_speed * body.ground_speed)
    flight = y + tangent * run - params.gravity * ticks_squared / 2
    return tangent * side if ends or flight - (y + rise) > _ROUGHNESS else None


def _find_crest(
    clearance: Clearance,
    x: int,
    y: float,
    here: GroundContact,
    side: int,
    upper_fork: bool,
    step: Step,
) -> Crest | None:
    (next_rise, there), half = step, clearance.body_shape.half_width
    if here.smooth:
        heights, index = here.smooth.heights, here.index
        tangent = (heights[index] - heights[index - side * half]) / half
        if next_rise >= tangent - EPSILON:
            return None
        return tangent, half, heights[index + side * half] - heights[index], False
    if here.on_stairs and there and there.on_stairs:
        return None  # a flight of stairs is one slope, and its steps are no crests

    # The tangent is taken from the ground behind alone: the ground ahead is what the body leaves.
    run, rise, _ = _scout(clearance, x, y, here, -side, upper_fork, until_stairs=True)
    tangent = -rise / run if run else (0.0 if here.slip else here.slope) * side
    if next_rise >= tangent - EPSILON:
        return None
    gap = clearance.gap_near(x + side, y + tangent, within=0)
    if gap is None or gap[0] > y + next_rise + EPSILON:
        return None  # no headroom
    return tangent, *_scout(clearance, x, y, here, side, upper_fork)


def _scout(
    clearance: Clearance,
    x: int,
    y: float,
    here: GroundContact,
    side: int,
    upper_fork: bool,
    until_stairs: bool = False,
) -> tuple[int, float, bool]:
    """Walk half a width: how far that got, how much it rose, and whether a drop ended it."""
    start, half = y, clearance.body_shape.half_width
    for run in range(half):
        step = next_step(clearance, x + run * side, y, here, side, upper_fork)
        if step is None or (there := step[1]) is None:
            return run, y - start, step is not None
        if until_stairs and there.on_stairs:
            return run, y - start, False
        y, here = y + step[0], there
    return half, y - start, False
