"""One tick of the player. As in arcade, it is moved up or down first, and then across."""

from arcade import BasicSprite

from slopegame.dropin.colliders import MAX_STEP
from slopegame.dropin.footing import MARGIN, TOUCH, sprites_stood_on
from slopegame.dropin.platforms import carry, velocity_of
from slopegame.dropin.player import PlayerBody
from slopegame.dropin.shared import SpriteLists
from slopegame.dropin.walking import move_across
from slopegame.movement.move_char import move_char
from slopegame.terrain.clearance import sweep_y
from slopegame.terrain.contact import contact_at


def catch_up(player: PlayerBody, vx: float, vy: float, pulled: bool) -> tuple[float, float | None]:
    """Take in what the game and the platforms have done since the last tick.

    Returns the whole pixels that a platform has carried the player, and the exact distance that
    it carries a rider. That is None if the player rides nothing.
    """
    ground = player.ground
    placed = player.sprite.position != player.position
    if placed:
        player.body = player.as_placed(pulled)
    body, carried, carries, snap = player.body, 0, None, 0.0
    near, player.ride = player.surroundings(body, abs(vx), abs(vy)), (0, 0.0)
    ground.wake(*near)
    if ground.moving_near:
        if (
            body.grounded
            and vy <= 0
            and not ground.moved_from.keys().isdisjoint(_underfoot(player))
        ):
            snap = MAX_STEP  # as a platform passes other ground, a step becomes a ledge
        x, y = body.x, body.y
        if ridden := carry(player, body, near, can_ride=vy <= 0):
            carried, carries, snap = body.x - x, ridden.carries, MAX_STEP
            player.ride = ridden.dx, ridden.dy
        if (body.x, body.y) != (x, y):
            near = player.surroundings(body, abs(vx) + abs(body.x - x), abs(vy))
            ground.wake(*near)
        ground.focus(*near)
    ground.end_tick(*near)
    if placed or player.version is not ground.terrain.version:
        player.refit(snap)
    return carried, carries


def move(
    player: PlayerBody, vx: float, vy: float, pulled: bool, platforms: SpriteLists
) -> tuple[float, list[BasicSprite]]:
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
    body.wall_side = 0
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
            hits = _underfoot(player, depth=MAX_STEP) or sprites_stood_on(player, one_way=True)
            vx = 0.0 if vx * slip < 0 else vx  # or it would hang on the face
    if body.grounded and body.y > wanted:  # as in arcade, a fall that only just arrives is no hit
        hits, vy = _underfoot(player), 0.0
        if hits and (ground.moving_near or not vx):
            vy = min(0.0, velocity_of(hits[0])[1])
            if carries is None:
                carries = _belt_speed(player, hits, platforms)

    if across := (vx or carries or 0.0) - carried:
        goal = body.x + body.subpixel_x + across
        move_across(body, player.move_params, ground, across)
        if body.wall_side:
            hits += [sprite for sprite in _beside(player, body.wall_side) if sprite not in hits]
            highest = before + min(abs(across), MAX_STEP) + (player.rounding if vy <= 0 else 0)
            if not body.grounded and _step_onto_ledge(player, body.wall_side, highest):
                move_across(body, player.move_params, ground, goal - body.x)
    return vy, hits


def _belt_speed(player: PlayerBody, underfoot: list[BasicSprite], platforms: SpriteLists) -> float:
    """The change_x of a sprite that stays put. A platform is only waiting for another engine."""
    for sprite in underfoot:
        speed = velocity_of(sprite)[0]
        stays_put = speed and sprite not in player.ground.moving_near
        if stays_put and not any(sprite in sprites for sprites in platforms):
            return speed
    return 0.0


def _move_through_open_air(player: PlayerBody, dx: float, dy: float) -> bool:
    """Make the whole move at once if no sprite is near its way, and say whether it did."""
    body, half = player.body, player.body_shape.half_width + MARGIN
    left, right = (body.x + dx, body.x) if dx < 0 else (body.x, body.x + dx)
    bottom, top = (body.y + dy, body.y) if dy < 0 else (body.y, body.y + dy)
    top += player.body_shape.height
    if player.ground.sprites_in(left - half, bottom - TOUCH, right + half, top + TOUCH, True):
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
    hits = player.ground.sprites_in(body.x - half, head - TOUCH, body.x + half, head + TOUCH)
    return min([0.0, *(velocity_of(sprite)[1] for sprite in hits)]), hits


def _fall(player: PlayerBody, vy: float) -> float:
    """Move down. Returns the sideways speed that too steep a face gave the body, or 0."""
    body = player.body
    body.path.clear()
    body.vx, body.vy = 0.0, vy
    move_char(body, player.move_params)
    slip, body.steep_contact_ticks = body.vx, 0
    return 0.0 if body.grounded else slip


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


def _underfoot(player: PlayerBody, depth: float = TOUCH) -> list[BasicSprite]:
    """The sprites under the feet, or if none is within `depth`, those that nearly are."""
    body, half = player.body, player.half_width
    if body.one_way_id is not None:
        return sprites_stood_on(player, one_way=True)
    x, y, ground = body.x + body.subpixel_x, body.y, player.ground
    return ground.sprites_in(x - half, y - depth, x + half, y + TOUCH) or ground.sprites_in(
        x - half - MARGIN, y - MARGIN, x + half + MARGIN, y + TOUCH
    )


def _beside(player: PlayerBody, side: int) -> list[BasicSprite]:
    """The sprites that the body touches on one side."""
    body, body_shape = player.body, player.body_shape
    left, right = sorted((body.x, body.x + side * (body_shape.half_width + MARGIN)))
    return player.ground.sprites_in(left, body.y + TOUCH, right, body.y + body_shape.height - TOUCH)
