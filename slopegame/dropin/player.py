"""The player's sprite as a body: reading where the game has put it, and putting it back."""

from dataclasses import dataclass
from math import floor, isfinite
from typing import ClassVar

from arcade import Sprite

from slopegame.dropin.colliders import MAX_STEP, SOLE, TELEPORT_DISTANCE
from slopegame.dropin.queries import ANY_DISTANCE, depenetrate, floor_height, line_between
from slopegame.dropin.sprite_terrain import SpriteTerrain
from slopegame.dropin.walking import move_across
from slopegame.errors import SettingError
from slopegame.movement.body import Body, MoveParams
from slopegame.movement.landing import snap_to_ground
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.cache import QUERY_RANGE
from slopegame.terrain.clearance import Clearance, fit_at
from slopegame.terrain.shapes import EPSILON, Box


@dataclass
class ArcadeBody(Body):
    """A body as arcade's games expect it: its speed is horizontal, and a ramp gives no lift."""

    horizontal: ClassVar[bool] = True

    def take_off(self) -> None:
        self.slope = 0.0
        super().take_off()


class PlayerBody:
    """The player's sprite in one pose, as a body: the box round its hit box."""

    def __init__(self, sprite: Sprite, ground: SpriteTerrain, max_angle: float):
        self.sprite, self.ground = sprite, ground
        hit_box = sprite.hit_box
        self._pose = hit_box, hit_box.scale, getattr(hit_box, "angle", 0.0)
        self.max_angle = max_angle
        x, y = _position(sprite)
        if len(sprite.hit_box.points) < 3:
            raise SettingError("the player's hit box needs at least three points")
        left, right, bottom, top = sprite.left, sprite.right, sprite.bottom, sprite.top
        self.foot = round((left + right) / 2 - x, 9), round(bottom - y, 9)  # from the centre
        width, height = round(right - left, 6), round(top - bottom, 6)
        self.body_shape = BodyShape.of(max(width, 2), max(height, 2), max_angle, step=MAX_STEP)
        self.half_width = width / 2
        corners = sprite.hit_box.get_adjusted_points()
        sides = (min(up for across, up in corners if across == side) for side in (left, right))
        self.rounding = min(max(sides) - bottom, MAX_STEP)  # how high its lower corners are cut
        self.clearance = Clearance(ground.terrain, self.body_shape)
        self.fixed = Clearance(ground.fixed, self.body_shape)
        self.move_params = MoveParams(self.clearance, gravity=0.0, max_fall=float("inf"))
        self.body = ArcadeBody(0, 0.0)
        self.position: tuple[float, float] | None = None  # where `write` left the sprite
        self._heights = y, bottom  # of its centre and its feet, then
        self.version: object = None  # of the terrain that the body was last fitted to
        self.ride = 0, 0.0  # the last move of the platform that it stands on

    def matches_sprite(self) -> bool:
        """Whether the sprite is still in this pose. If so, its hit box is put in place."""
        sprite = self.sprite
        hit_box = sprite.hit_box
        if (hit_box, hit_box.scale, getattr(hit_box, "angle", 0.0)) != self._pose:
            return False
        if hit_box.position != sprite.position:
            hit_box.position = sprite.position
        return True

    def take_over(self, earlier: "PlayerBody") -> None:
        """Go on from the body of another pose, so that a player who stood still stands."""
        self.body, self._heights, self.ride = earlier.body, earlier._heights, earlier.ride

    def as_placed(self, pulled: bool) -> ArcadeBody:
        """A body in the air, where the game has put the sprite.

        If the game only gave it a new pose, or moved it a little way across from where it stood,
        the feet have kept to the ground. If gravity `pulled`, the game may have rounded y as well.
        """
        x, y = _position(self.sprite)
        whole = floor(x + self.foot[0] + 0.5)
        placed = ArcadeBody(whole, y + self.foot[1], subpixel_x=x + self.foot[0] - whole)
        body, (centre, feet) = self.body, self._heights
        lift = min(abs(y - centre), abs(placed.y - feet))
        stood = body.grounded and lift < (1 - EPSILON if pulled else EPSILON)
        if stood and abs(whole - body.x) <= 2 * abs(self.sprite.change_x) + TELEPORT_DISTANCE:
            height = self._height_after_walk(whole)
            placed.y = placed.y if height is None else height
        if self.ground.one_way:
            line = line_between(self.clearance, whole, placed.y + SOLE, placed.y)
            if line and self.sprite.change_y <= 0:
                placed.y = line[0]
        return placed

    def walked(self, body: Body, dx: float) -> Body | None:
        """A copy of a standing body, after a walk. None if it meets a wall or leaves the ground."""
        walker = body.copy()
        walker.begin_tick()
        walker.contact = None
        move_across(walker, self.move_params, self.ground, dx)
        has_stood = walker.grounded and "land" not in walker.events
        return walker if has_stood and not walker.wall_side else None

    def _height_after_walk(self, to: int) -> float | None:
        """The height at which the ground that the body stood on reaches x = `to`, if it does."""
        body = self.body.copy()
        if body.one_way_id is None:
            body.y = self._floor_near(body.x, body.y)
        if self.ground.one_way:
            body.subpixel_x = 0.0
            if walker := self.walked(body, to - body.x):
                return walker.y
        return floor_height(self.clearance, (body.x, body.y), to)

    def _floor_near(self, x: int, y: float) -> float:
        """The floor within a step of (x, y). On stairs, each width of pose has its own."""
        gap = self.clearance.gap_near(x, y, within=MAX_STEP)
        return gap[0] if gap and abs(gap[0] - y) <= MAX_STEP else y

    def write(self) -> None:
        """Put the sprite where the body is."""
        body, (foot_x, foot_y) = self.body, self.foot
        subpixel, y = body.subpixel_x, body.y
        if subpixel and body.grounded:  # the body is at a whole x, and the sprite between two
            side, rise = 1 if subpixel > 0 else -1, self.clearance.max_rise + EPSILON
            if body.one_way_id is None:
                ahead: tuple[float, float] | None = self.clearance.gap_near(body.x + side, y)
            else:
                ahead = line_between(self.clearance, body.x + side, y + rise, y - rise)
            if ahead and abs(ahead[0] - y) <= rise:
                y += (ahead[0] - y) * abs(subpixel)
        self.sprite.position = self.position = body.x + subpixel - foot_x, y - foot_y
        self._heights = y - foot_y, y

    def surroundings(self, body: Body, across: float, up: float) -> Box:
        """The box of all that can bear on a move of so many px."""
        across += 2 * self.body_shape.half_width + QUERY_RANGE  # it looks half a width ahead
        up += across * self.clearance.max_rise + self.body_shape.bevel_height
        return body.x - across, body.y - up, body.x + across, body.y + self.body_shape.height + up

    def refit(self, snap: float) -> None:
        """Get out of the ground, and stand on a floor that is no more than `snap` px below."""
        body, ground = self.body, self.ground
        place = fit_at(self.clearance, body.x, body.y)
        if place is None:
            # The way out may lead past any of the sprites that move.
            everywhere = self.surroundings(body, ANY_DISTANCE, ANY_DISTANCE)
            ground.wake(*everywhere)
            ground.focus(*everywhere)
            place = depenetrate(ground, self.body_shape, self.half_width, (body.x, body.y))
            if place[0] != body.x:
                body.subpixel_x = 0.0
        body.x, body.y = place
        snap_to_ground(body, self.clearance, snap)
        self.version = ground.terrain.version


def _position(sprite: Sprite) -> tuple[float, float]:
    x, y = sprite.position
    if not isfinite(x + y):
        raise SettingError(f"the player's position must be finite, not ({x}, {y})")
    return x, y
