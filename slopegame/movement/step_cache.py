"""`check_for_slopes`, remembered. Nothing here changes a result.

A step that one walker took is the same for the next. So each ground contact keeps the steps that
lead on from it, and lives as long as the terrain's cache keeps that contact.
"""

from typing import Literal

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
    known: Step | Literal[False] | None = here.step_right if side > 0 else here.step_left
    if known is not False and not upper_fork:
        return known
    step = check_for_slopes(clearance, x, y, here, side, upper_fork)
    there = step[1] if step else None
    # A step into another block of the cache is not kept, since what is there differs by place.
    if here.smooth:
        lasts = (
            there is not None and there.smooth is here.smooth and there.index == here.index + side
        )
    else:
        lasts = clearance.terrain.cache.enabled and not upper_fork
        if lasts and step and there:
            lasts = clearance.block_at(x, y) == clearance.block_at(x + side, y + step[0])
    if lasts:
        if side > 0:
            here.step_right = step
        else:
            here.step_left = step
    return step
