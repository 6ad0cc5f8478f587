r"""When a fast slide leaves the ground.

Where the ground bends down, the slide compares two heights half a width ahead: the ground's, and
its own if it flew on along the tangent behind it. If the flight is higher, it takes off.

                  _ - o    the flight
          ___--*--.__
    ___---            `-o  the ground
"""

from typing import NamedTuple

from slopegame.movement.body import Body, MoveParams
from slopegame.movement.check_for_slopes import Step
from slopegame.movement.step_cache import next_step
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import GroundContact, smooth_heights
from slopegame.terrain.shapes import EPSILON

_ROUGHNESS = 2.0  # px; a flight that would clear the ground by less is a bump, and no flight


class Crest(NamedTuple):
    """Ground that bends down. None of it depends on the body's speed."""

    tangent: float  # the rise per pixel of the ground behind
    run: int  # px that the ground was followed ahead
    rise: float  # of the ground over that run
    ends: bool  # in a drop


def launch_slope(
    body: Body, params: MoveParams, x: int, y: float, here: GroundContact, side: int, step: Step
) -> float | None:
    """The slope to fly off along, if the ground ahead drops away faster than the body falls."""
    clearance, upper_fork = params.clearance, body.takes_upper_fork
    crest: Crest | bool | None = here.crests[side + 1 + upper_fork]
    if isinstance(crest, bool):  # it is not known yet
        crest = _find_crest(clearance, x, y, here, side, upper_fork, step)
        if clearance.terrain.cache.enabled:
            here.crests[side + 1 + upper_fork] = crest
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
    if here.on_stairs and step.contact and step.contact.on_stairs:
        return None  # a flight of stairs is one slope, and its steps are no crests
    half = clearance.body_shape.half_width
    table, left, bottom, _ = clearance.patch_at(x, y)
    if here.one_way_id is None and (heights := smooth_heights(table, x - left, y - bottom, half)):
        behind, ahead = heights[::side]
        tangent = (y - (behind + bottom)) / half
        bends = step.rise < tangent - EPSILON
        return Crest(tangent, half, ahead + bottom - y, False) if bends else None

    # The tangent is taken from the ground behind alone: the ground ahead is what the body leaves.
    run, rise, _ = _scout(clearance, x, y, here, -side, upper_fork, until_stairs=True)
    tangent = -rise / run if run else (0.0 if here.slip else here.slope) * side
    if step.rise >= tangent - EPSILON:
        return None
    gap = clearance.gap_near(x + side, y + tangent, within=0)
    if gap is None or gap[0] > y + step.rise + EPSILON:
        return None  # no headroom
    return Crest(tangent, *_scout(clearance, x, y, here, side, upper_fork))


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
        if step is None or step.contact is None:
            return run, y - start, step is not None
        if until_stairs and step.contact.on_stairs:
            return run, y - start, False
        y, here = y + step.rise, step.contact
    return half, y - start, False
