"""`check_for_slopes`, remembered. Nothing here changes a result.

A step that one walker took is the same for the next. So each ground contact keeps the steps that
lead on from it, and lives as long as the terrain's cache keeps that contact.
"""

from slopegame.movement.body import Body
from slopegame.movement.check_for_slopes import Step, check_for_slopes
from slopegame.terrain.cache import PATCH_ROWS
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import GroundContact, contact_at


def ground_under(body: Body, clearance: Clearance) -> GroundContact:
    """The ground that a body stands on."""
    version = clearance.terrain.version
    if body.contact is None or body.contact_version is not version:
        body.contact = contact_at(clearance, body.x, body.y, body.one_way_id)
        body.contact_version = version
    return body.contact


def next_step(
    clearance: Clearance, x: int, y: float, here: GroundContact, side: int, upper_fork: bool
) -> Step | None:
    """What `check_for_slopes` returns for these arguments. It is called only the first time."""
    known = here.step_right if side > 0 else here.step_left
    if type(known) is tuple and not upper_fork:
        return known
    if known is None and not upper_fork:
        return None
    step = check_for_slopes(clearance, x, y, here, side, upper_fork)
    if (
        clearance.terrain.cache.enabled
        and not upper_fork
        and _lasts(clearance, x, y, here, side, step)
    ):
        if side > 0:
            here.step_right = step
        else:
            here.step_left = step
    return step


def _lasts(
    clearance: Clearance, x: int, y: float, here: GroundContact, side: int, step: Step | None
) -> bool:
    """Whether a step holds for as long as its contact does, and wherever that is shared."""
    if step is None or (there := step[1]) is None:
        return True
    if here.floor:
        return there.floor is here.floor and there.index == here.index + side
    grid = clearance.terrain.grid
    width, height = grid.tile_width, PATCH_ROWS * grid.tile_height
    return x // width == (x + side) // width and y // height == (y + step[0]) // height
