"""`check_for_slopes`, remembered. Nothing here changes a result.

A step that one walker took is the same for the next. So each ground contact keeps the steps that
lead on from it, and lives as long as the terrain's cache keeps that contact.
"""

from slopegame.movement.body import Body
from slopegame.movement.check_for_slopes import Step, check_for_slopes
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
    way = side + 1 + upper_fork
    known = here.steps[way]
    if type(known) is Step or known is None:
        return known
    if known:  # the next contact is in another cell, whose neighbours differ from place to place
        rise, one_way_id = known
        return Step(rise, contact_at(clearance, x + side, y + rise, one_way_id))

    step = check_for_slopes(clearance, x, y, here, side, upper_fork)
    if clearance.terrain.cache.enabled:
        here.steps[way] = step
        if step and step.contact:
            grid = clearance.terrain.grid
            width, height = grid.tile_width, grid.tile_height
            if x // width != (x + side) // width or y // height != (y + step.rise) // height:
                here.steps[way] = step.rise, step.contact.one_way_id
    return step
