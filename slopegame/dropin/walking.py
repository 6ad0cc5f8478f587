"""Moving a body sideways, and keeping its feet on the tops of one-way sprites."""

from slopegame.dropin.queries import line_between
from slopegame.dropin.sprite_terrain import SpriteTerrain
from slopegame.movement.body import Body, MoveParams, sign
from slopegame.movement.move_char import move_char
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import contact_at
from slopegame.terrain.shapes import EPSILON

_SEAM = 1.5  # px by which two tops may miss each other, as those that are made from pictures do


def move_across(body: Body, params: MoveParams, ground: SpriteTerrain, dx: float) -> None:
    """Move sideways: along the ground, or level through the air."""
    if ground.one_way and body.grounded and _may_meet_tops(body, params.clearance, ground, dx):
        dx = _walk_among_tops(body, params, dx)
        if not dx or body.wall_side:
            return
    body.path.clear()
    body.vx, body.vy, body.ground_speed = dx, 0.0, dx
    move_char(body, params)


def _may_meet_tops(body: Body, clearance: Clearance, ground: SpriteTerrain, dx: float) -> bool:
    across = abs(dx) + clearance.body_shape.half_width + _SEAM
    up = across * clearance.max_rise
    box = body.x - across, body.y - up, body.x + across, body.y + up
    return ground.sprites_in(*box, one_way=True) != ground.sprites_in(*box)


def _walk_among_tops(body: Body, params: MoveParams, dx: float) -> float:
    """Walk a pixel at a time, onto any top that is at the foot. Returns what is left of `dx`.

    Left to `move_char`, the foot would pass under a ramp that starts on the floor.
    """
    body.wall_side = 0
    while dx and body.grounded and not body.wall_side:
        x, y, step = body.x, body.y, dx if abs(dx) < 1 else sign(dx)
        body.path.clear()
        body.ground_speed, dx = step, dx - step
        move_char(body, params)
        if body.x != x:
            _step_onto_top(body, params.clearance, y)
    return dx


def _step_onto_top(body: Body, clearance: Clearance, y: float) -> None:
    """Stand on the highest top within a seam of a foot that was at height `y` a pixel back."""
    reach = clearance.max_rise + _SEAM
    gap = clearance.gap_near(body.x, body.y)
    line = gap and line_between(clearance, body.x, min(y + reach, gap[1]), max(y - reach, gap[0]))
    if line and (line[0] > body.y + EPSILON or not body.grounded):
        contact = contact_at(clearance, body.x, *line)
        if not contact.slip:
            body.grounded, body.contact = True, None
            body.y, body.one_way_id = line
            body.set_slope(contact.slope)
