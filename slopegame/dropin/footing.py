"""The player's footing between ticks: whether it stands, on what, and letting go of that."""

from arcade import BasicSprite

from slopegame.dropin.colliders import MAX_STEP, SOLE
from slopegame.dropin.platforms import carry
from slopegame.dropin.player import PlayerBody
from slopegame.dropin.queries import line_between
from slopegame.movement.body import Body
from slopegame.movement.landing import snap_to_ground
from slopegame.terrain.clearance import Place, fit_at, sweep_y
from slopegame.terrain.contact import contact_at
from slopegame.terrain.shapes import EPSILON

TOUCH = 0.01  # px; what is nearer than this is touched
MARGIN = 2.0  # px; the terrain, which is known at whole x, is never further from a hit box
_DROP = 3 * SOLE  # px that a drop through one-way ground starts below it


def is_near_ground(player: PlayerBody, distance: float) -> bool:
    """Whether ground that holds is less than `distance` below the feet."""
    ground, clearance, body = player.ground, player.clearance, player.body
    if player.sprite.position != player.position:
        body = player.as_placed(pulled=distance > 0)
    if ground.moving_near or ground.moving_far:
        near = player.surroundings(body, 0, abs(distance))
        ground.wake(*near)
        ground.focus(*near)
    if body.grounded and distance > 0 and player.version is ground.terrain.version:
        return True
    place = fit_at(clearance, body.x, body.y) or _flush_with_wall(player, body)
    if place is None:
        return True  # in the ground
    floor, one_way_id = sweep_y(clearance, *place, place[1] - distance), None
    if player.sprite.change_y <= 0:  # a jump up through one-way ground is not given a second one
        floor, one_way_id = line_between(clearance, *place, floor) or (floor, None)
    return abs(place[1] - floor) < abs(distance) - EPSILON and not (
        distance > 0 and contact_at(clearance, place[0], floor, one_way_id).slip
    )


def standing_body(player: PlayerBody, reach: float = 0.0) -> Body | None:
    """A copy of the body as the next tick will find it, or None if it will not be standing.

    The terrain is made ready for a walk of `reach` px.
    """
    ground, snap = player.ground, 0.0
    placed = player.sprite.position != player.position
    body = player.as_placed(pulled=True) if placed else player.body.copy()
    body.begin_tick()
    if ground.moving_near or ground.moving_far:
        near = player.surroundings(body, reach, 0)
        ground.wake(*near)
        if carry(player, body, near, can_ride=True):
            snap = MAX_STEP
        ground.focus(*player.surroundings(body, reach, 0))
    if place := fit_at(player.clearance, body.x, body.y):
        body.x, body.y = place
        snap_to_ground(body, player.clearance, snap)
    return body if place and body.grounded else None


def start_drop(player: PlayerBody) -> tuple[float, float] | None:
    """Let go of the one-way ground underfoot. None if there is none, or no room below it.

    Returns how far to lower the sprite, and its speed up or down. Both keep the feet under ground
    that itself falls away, as a slope does from a runner or a lift from its rider.
    """
    body = standing_body(player)
    if body is None or body.one_way_id is None:
        return None
    if sweep_y(player.clearance, body.x, body.y, body.y - _DROP) > body.y - _DROP:
        return None
    dx, dy = player.ride if player.ground.moving_near else (0, 0.0)
    sinks = dy - dx * body.slope  # under a foot that stays at one x
    depth = body.y - sweep_y(player.clearance, body.x, body.y, body.y - _DROP + min(sinks, 0))
    player.body.take_off()
    return depth, min(sinks + player.sprite.change_x * body.slope, 0.0)


def sprites_stood_on(player: PlayerBody, one_way: bool) -> list[BasicSprite]:
    """The solid or the one-way sprites that are under the feet, the nearest to the foot first."""
    body, half = player.body, player.half_width + MARGIN
    x, y, slack = body.x + body.subpixel_x, body.y, MARGIN + player.clearance.max_rise
    found = [
        (each.distance_to_top(x, y), each.sprite)
        for each in player.ground.colliders_in(x - half, y - slack, x + half, y + slack)
        if each.one_way == one_way
    ]
    found.sort(key=lambda each: each[0])
    return [sprite for (_, up), sprite in found if up <= slack or not one_way]


def _flush_with_wall(player: PlayerBody, body: Body) -> Place | None:
    """The place beside a wall, for a body that is in it only as its width and x are rounded."""
    x, y, half = body.x + body.subpixel_x, body.y, player.half_width - TOUCH
    if player.ground.sprites_in(
        x - half, y + TOUCH, x + half, y + player.body_shape.height - TOUCH
    ):
        return None
    places = (fit_at(player.clearance, body.x + away, y) for away in (1, -1, 2, -2))
    return next(filter(None, places), None)
