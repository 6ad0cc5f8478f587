"""One tick of the player. As in arcade, it is moved up or down first, and then across."""

from arcade import BasicSprite

from slopegame.dropin.colliders import MAX_STEP
from slopegame.dropin.platforms import platform_groups, velocity_of
from slopegame.dropin.player import PlayerBody
from slopegame.dropin.queries import slide
from slopegame.movement.body import Body
from slopegame.movement.move_char import move_char
from slopegame.terrain.clearance import Place, fit_at, sweep_y
from slopegame.terrain.contact import contact_at
from slopegame.terrain.shapes import EPSILON

_TOUCH = 0.01  # px; what is nearer than this is touched
_MARGIN = 2.0  # px; the terrain, which is known at whole x, is never further from a hit box


def catch_up(player: PlayerBody, vx: float, vy: float, pulled: bool) -> tuple[float, float | None]:
    """Take in what the game and the platforms have done since the last tick.

    Returns the whole pixels that a platform has carried the player, and the exact distance that
    it carries a rider. That is None if the player rides nothing.
    """
    ground, body_shape = player.ground, player.body_shape
    placed = player.sprite.position != player.position
    if placed:
        player.body = player.as_placed(pulled)
    body, carried, carries, snap = player.body, 0, None, 0.0
    near = player.surroundings(body, abs(vx), abs(vy))
    ground.wake(*near)
    if ground.moving_near:
        if (
            body.grounded
            and vy <= 0
            and not ground.moved_from.keys().isdisjoint(_underfoot(player))
        ):
            snap = MAX_STEP  # as a platform passes other ground, a step becomes a ledge
        groups = platform_groups(ground, near)
        if groups and fit_at(player.fixed, body.x, body.y):
            riding = (each for each in groups if vy <= 0 and each.holds(body_shape, body.x, body.y))
            dx, dy, ridden = 0, 0.0, next(riding, None)
            if ridden:
                dx, dy, carries, snap = ridden.dx, ridden.dy, ridden.carries, MAX_STEP
            for group in groups:
                if group is not ridden:
                    dx, dy = group.push(body_shape, body.x, body.y, dx, dy)
            x, body.y = slide(player.fixed, (body.x, body.y), dx, dy)
            carried, body.x = x - body.x if ridden else 0, x
            if dx or dy:
                near = player.surroundings(body, abs(vx) + abs(dx), abs(vy))
                ground.wake(*near)
        ground.focus(*near)
    ground.end_tick(*near)
    if placed or player.version is not ground.terrain.version:
        player.refit(snap)
    return carried, carries


def move(player: PlayerBody, vx: float, vy: float, pulled: bool) -> tuple[float, list[BasicSprite]]:
    """Move by a velocity, with gravity in it if `pulled`. Returns the new vy, and what was hit."""
    ground, carried, carries = player.ground, 0.0, None
    if (
        ground.moving_near
        or ground.moving_far
        or player.version is not ground.terrain.version
        or player.sprite.position != player.position
    ):
        carried, carries = catch_up(player, vx, vy, pulled)
    body = player.body
    if body.grounded and vy > 0:
        if pulled:  # running up a hill must not swallow the jump
            vy = max(vy, vx * body.slope + vy / 2)
        body.take_off()

    hits: list[BasicSprite] = []
    before, wanted = body.y, body.y + vy
    if not body.grounded:
        if _move_through_open_air(player, vx - carried, vy):
            return vy, hits
        if vy > 0:
            vy, hits = _rise(player, vy)
        elif vy < 0 and (slip := _fall(player, vy)):
            hits = _underfoot(player, depth=MAX_STEP)
            vx = 0.0 if vx * slip < 0 else vx  # or it would hang on the face
    if body.grounded and body.y > wanted:  # as in arcade, a fall that only just arrives is no hit
        hits, vy = _underfoot(player), 0.0
        if hits and (ground.moving_near or not vx):
            vy = min(0.0, velocity_of(hits[0])[1])
            if carries is None:  # a sprite with a change_x is a conveyor belt if it stays put
                belts = (
                    velocity_of(sprite)[0] for sprite in hits if sprite not in ground.moving_near
                )
                carries = next(filter(None, belts), 0.0)

    if across := (vx or carries or 0.0) - carried:
        goal = body.x + body.subpixel_x + across
        _move_across(player, across)
        if body.wall_side:
            hits += [sprite for sprite in _beside(player, body.wall_side) if sprite not in hits]
            highest = before + min(abs(across), MAX_STEP) + (player.rounding if vy <= 0 else 0)
            if not body.grounded and _step_onto_ledge(player, body.wall_side, highest):
                _move_across(player, goal - body.x)
    return vy, hits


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
    floor = sweep_y(clearance, *place, place[1] - distance)
    return abs(place[1] - floor) < abs(distance) - EPSILON and not (
        distance > 0 and contact_at(clearance, place[0], floor, None).slip
    )


def _flush_with_wall(player: PlayerBody, body: Body) -> Place | None:
    """The place beside a wall, for a body that is in it only as its width and x are rounded."""
    x, y, half = body.x + body.subpixel_x, body.y, player.half_width - _TOUCH
    if player.ground.sprites_in(
        x - half, y + _TOUCH, x + half, y + player.body_shape.height - _TOUCH
    ):
        return None
    places = (fit_at(player.clearance, body.x + away, y) for away in (1, -1, 2, -2))
    return next(filter(None, places), None)


def _move_through_open_air(player: PlayerBody, dx: float, dy: float) -> bool:
    """Make the whole move at once if no sprite is near its way, and say whether it did."""
    body, half = player.body, player.body_shape.half_width + _MARGIN
    left, right = (body.x + dx, body.x) if dx < 0 else (body.x, body.x + dx)
    bottom, top = (body.y + dy, body.y) if dy < 0 else (body.y, body.y + dy)
    top += player.body_shape.height
    if player.ground.sprites_in(left - half, bottom - _TOUCH, right + half, top + _TOUCH):
        return False
    whole = int(body.subpixel_x + dx)
    body.x, body.y, body.subpixel_x = body.x + whole, body.y + dy, body.subpixel_x + dx - whole
    return True


def _rise(player: PlayerBody, vy: float) -> tuple[float, list[BasicSprite]]:
    """Move up. Returns the new vy, and what was hit.

    Any ceiling ends a rise, as in arcade, where `move_char` would glance off a sloped one.
    """
    body, wanted = player.body, player.body.y + vy
    body.y = sweep_y(player.clearance, body.x, body.y, wanted)
    if body.y == wanted:
        return vy, []
    head, half = body.y + player.body_shape.height, player.body_shape.half_width
    hits = player.ground.sprites_in(body.x - half, head - _TOUCH, body.x + half, head + _TOUCH)
    return min([0.0, *(velocity_of(sprite)[1] for sprite in hits)]), hits


def _fall(player: PlayerBody, vy: float) -> float:
    """Move down. Returns the sideways speed that too steep a face gave the body, or 0."""
    body = player.body
    body.path.clear()
    body.vx, body.vy = 0.0, vy
    move_char(body, player.move_params)
    slip, body.steep_contact_ticks = body.vx, 0
    return 0.0 if body.grounded else slip


def _move_across(player: PlayerBody, dx: float) -> None:
    """Move sideways: along the ground, or level through the air."""
    body = player.body
    body.path.clear()
    body.vx, body.vy, body.ground_speed = dx, 0.0, dx
    move_char(body, player.move_params)


def _step_onto_ledge(player: PlayerBody, side: int, highest: float) -> bool:
    """Get onto a ledge that is just too high. Arcade does, so its levels may count on it."""
    body, clearance = player.body, player.clearance
    x, highest = (
        body.x + side,
        sweep_y(clearance, body.x, body.y, min(highest, body.y + 2 * MAX_STEP)),
    )
    if clearance.gap_near(x, highest, within=0) is None:
        return False
    top = sweep_y(clearance, x, highest, body.y)
    if top <= body.y or contact_at(clearance, x, top, None).slip:
        return False
    body.x, body.y = x, top
    return True


def _underfoot(player: PlayerBody, depth: float = _TOUCH) -> list[BasicSprite]:
    """The sprites under the feet, or if none is within `depth`, those that nearly are."""
    body, half = player.body, player.half_width
    x, y, ground = body.x + body.subpixel_x, body.y, player.ground
    return ground.sprites_in(x - half, y - depth, x + half, y + _TOUCH) or ground.sprites_in(
        x - half - _MARGIN, y - _MARGIN, x + half + _MARGIN, y + _TOUCH
    )


def _beside(player: PlayerBody, side: int) -> list[BasicSprite]:
    """The sprites that the body touches on one side."""
    body, body_shape = player.body, player.body_shape
    left, right = sorted((body.x, body.x + side * (body_shape.half_width + _MARGIN)))
    return player.ground.sprites_in(
        left, body.y + _TOUCH, right, body.y + body_shape.height - _TOUCH
    )
