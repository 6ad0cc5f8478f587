"""One tick of the player. As in arcade, it is moved up or down first, and then across."""

from arcade import BasicSprite

from slopegame.dropin.figure import Figure
from slopegame.dropin.platforms import convoys, velocity_of
from slopegame.dropin.probing import slide
from slopegame.dropin.solids import STEP
from slopegame.movement.body import Body
from slopegame.movement.move_char import move_char
from slopegame.terrain.clearance import Place, fit_at, sweep_y
from slopegame.terrain.contact import contact_at
from slopegame.terrain.shapes import EPSILON

_TOUCH = 0.01  # px; what is nearer than this is touched
_MARGIN = 2.0  # px; the terrain, which is known at whole x, is never further from a hit box


def catch_up(figure: Figure, vx: float, vy: float, pulled: bool) -> tuple[float, float | None]:
    """Take in what the game and the platforms have done since the last tick.

    Returns how far a platform has carried the player, and how far it means to if it has one.
    """
    scenery, body_shape = figure.scenery, figure.body_shape
    placed = figure.sprite.position != figure.position
    if placed:
        figure.body = figure.as_placed(pulled)
    body, carried, carries, snap = figure.body, 0, None, 0.0
    near = figure.surroundings(body, abs(vx), abs(vy))
    scenery.wake(*near)
    if scenery.loose:
        if body.grounded and vy <= 0 and not scenery.moved.keys().isdisjoint(_underfoot(figure)):
            snap = STEP  # as a platform passes other ground, a step becomes a ledge
        moving = convoys(scenery, near)
        if moving and fit_at(figure.fixed, body.x, body.y):
            dx, dy = 0, 0.0
            ridden = next(
                (c for c in moving if vy <= 0 and c.holds(body_shape, body.x, body.y)), None
            )
            if ridden:
                dx, dy, carries, snap = ridden.dx, ridden.dy, ridden.carries, STEP
            for convoy in moving:
                if convoy is not ridden:
                    dx, dy = convoy.push(body_shape, body.x, body.y, dx, dy)
            x, body.y = slide(figure.fixed, (body.x, body.y), dx, dy)
            carried, body.x = x - body.x if ridden else 0, x
            near = figure.surroundings(body, abs(vx) + abs(dx), abs(vy))
        scenery.focus(*near)
        scenery.moved.clear()
    scenery.tick(*near)
    if placed or figure.version is not scenery.terrain.version:
        figure.refit(snap)
    return carried, carries


def move(figure: Figure, vx: float, vy: float, pulled: bool) -> tuple[float, list[BasicSprite]]:
    """Move by a velocity, with gravity in it if `pulled`. Returns the new vy, and what was hit."""
    scenery = figure.scenery
    carried, carries = 0.0, None
    if (
        scenery.loose
        or scenery.distant
        or figure.version is not scenery.terrain.version
        or figure.sprite.position != figure.position
    ):
        carried, carries = catch_up(figure, vx, vy, pulled)
    body = figure.body
    if body.grounded and vy > 0:
        if pulled:  # running up a hill must not swallow the jump
            vy = max(vy, vx * body.slope + vy / 2)
        body.take_off()

    hits: list[BasicSprite] = []
    before, wanted = body.y, body.y + vy
    if not body.grounded:
        if _fly_freely(figure, vx - carried, vy):
            return vy, hits
        if vy > 0:
            vy, hits = _rise(figure, vy)
        elif vy < 0 and (slip := _fall(figure, vy)):
            hits = _underfoot(figure, depth=STEP)
            vx = 0.0 if vx * slip < 0 else vx  # or it would hang on the face
    if body.grounded and body.y > wanted:  # as in arcade, a fall that only just arrives is no hit
        hits, vy = _underfoot(figure), 0.0
        if hits and (scenery.loose or not vx):
            vy = min(0.0, velocity_of(hits[0])[1])
            if carries is None:  # a sprite with a change_x is a conveyor belt if it stays put
                belts = (velocity_of(sprite)[0] for sprite in hits if sprite not in scenery.loose)
                carries = next(filter(None, belts), 0.0)

    if across := (vx or carries or 0.0) - carried:
        goal = body.x + body.subpixel_x + across
        _cross(figure, across)
        if body.wall_side:
            hits += [sprite for sprite in _beside(figure, body.wall_side) if sprite not in hits]
            highest = before + min(abs(across), STEP) + (figure.rounding if vy <= 0 else 0)
            if not body.grounded and _mount(figure, body.wall_side, highest):
                _cross(figure, goal - body.x)
    return vy, hits


def is_near_ground(figure: Figure, distance: float) -> bool:
    """Whether ground that holds is less than `distance` below the feet."""
    scenery, clearance, body = figure.scenery, figure.clearance, figure.body
    if figure.sprite.position != figure.position:
        body = figure.as_placed(pulled=distance > 0)
    if scenery.loose or scenery.distant:
        scenery.focus(*figure.surroundings(body, 0, abs(distance)))
    if body.grounded and distance > 0 and figure.version is scenery.terrain.version:
        return True
    place = fit_at(clearance, body.x, body.y) or _flush_with_wall(figure, body)
    if place is None:
        return True  # in the ground
    floor = sweep_y(clearance, *place, place[1] - distance)
    return abs(place[1] - floor) < abs(distance) - EPSILON and not (
        distance > 0 and contact_at(clearance, place[0], floor, None).slip
    )


def _flush_with_wall(figure: Figure, body: Body) -> Place | None:
    """Where a body fits that is in a wall only because its width and its x are rounded."""
    x, y, half = body.x + body.subpixel_x, body.y, figure.half_width - _TOUCH
    if figure.scenery.within(x - half, y + _TOUCH, x + half, y + figure.body_shape.height - _TOUCH):
        return None
    places = (fit_at(figure.clearance, body.x + away, y) for away in (1, -1, 2, -2))
    return next(filter(None, places), None)


def _fly_freely(figure: Figure, dx: float, dy: float) -> bool:
    """Make the whole move at once, if no sprite is near its way."""
    body, half = figure.body, figure.body_shape.half_width + _MARGIN
    left, right = (body.x + dx, body.x) if dx < 0 else (body.x, body.x + dx)
    bottom, top = (body.y + dy, body.y) if dy < 0 else (body.y, body.y + dy)
    top += figure.body_shape.height
    if figure.scenery.within(left - half, bottom - _TOUCH, right + half, top + _TOUCH):
        return False
    whole = int(body.subpixel_x + dx)
    body.x, body.y, body.subpixel_x = body.x + whole, body.y + dy, body.subpixel_x + dx - whole
    return True


def _rise(figure: Figure, vy: float) -> tuple[float, list[BasicSprite]]:
    """Any ceiling ends a rise, as in arcade. `move_char` would glance off a sloped one."""
    body, wanted = figure.body, figure.body.y + vy
    body.y = sweep_y(figure.clearance, body.x, body.y, wanted)
    if body.y == wanted:
        return vy, []
    head, half = body.y + figure.body_shape.height, figure.body_shape.half_width
    hits = figure.scenery.within(body.x - half, head - _TOUCH, body.x + half, head + _TOUCH)
    return min([0.0, *(velocity_of(sprite)[1] for sprite in hits)]), hits


def _fall(figure: Figure, vy: float) -> float:
    """Returns the sideways speed that a face gave the body, if it met one that is too steep."""
    body = figure.body
    body.path.clear()
    body.vx, body.vy = 0.0, vy
    move_char(body, figure.move_params)
    slip, body.steep_contact_ticks = body.vx, 0
    return 0.0 if body.grounded else slip


def _cross(figure: Figure, dx: float) -> None:
    body = figure.body
    body.path.clear()
    body.vx = body.ground_speed = dx
    body.vy = 0.0
    move_char(body, figure.move_params)


def _mount(figure: Figure, side: int, highest: float) -> bool:
    """Get onto a ledge that is just too high. Arcade does, so its levels may count on it."""
    body, clearance = figure.body, figure.clearance
    x, highest = body.x + side, sweep_y(clearance, body.x, body.y, min(highest, body.y + 2 * STEP))
    if clearance.gap_near(x, highest, within=0) is None:
        return False
    top = sweep_y(clearance, x, highest, body.y)
    if top <= body.y or contact_at(clearance, x, top, None).slip:
        return False
    body.x, body.y = x, top
    return True


def _underfoot(figure: Figure, depth: float = _TOUCH) -> list[BasicSprite]:
    body, half = figure.body, figure.half_width
    x, y, within = body.x + body.subpixel_x, body.y, figure.scenery.within
    return within(x - half, y - depth, x + half, y + _TOUCH) or within(
        x - half - _MARGIN, y - _MARGIN, x + half + _MARGIN, y + _TOUCH
    )


def _beside(figure: Figure, side: int) -> list[BasicSprite]:
    body, body_shape = figure.body, figure.body_shape
    left, right = sorted((body.x, body.x + side * (body_shape.half_width + _MARGIN)))
    return figure.scenery.within(left, body.y + _TOUCH, right, body.y + body_shape.height - _TOUCH)
