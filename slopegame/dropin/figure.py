"""The player's sprite as a body: reading where the game has put it, and putting it back."""

from dataclasses import dataclass
from math import floor, isfinite
from typing import ClassVar

from arcade import Sprite

from slopegame.dropin.escape import way_out
from slopegame.dropin.probing import follow
from slopegame.dropin.scenery import Box, Scenery
from slopegame.dropin.solids import LEAP, STEP
from slopegame.errors import SettingError
from slopegame.movement.body import Body, MoveParams
from slopegame.movement.landing import snap_to_ground
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.cache import QUERY_RANGE
from slopegame.terrain.clearance import Clearance, Place, fit_at
from slopegame.terrain.shapes import EPSILON


@dataclass
class Walker(Body):
    """Its speed is horizontal, and a ramp gives it no lift: arcade's games expect both."""

    horizontal: ClassVar[bool] = True

    def take_off(self) -> None:
        self.slope = 0.0
        super().take_off()


class Figure:
    """One pose of the sprite, in one scenery. The body is the box round its hit box."""

    def __init__(self, sprite: Sprite, scenery: Scenery, max_angle: float):
        self.sprite, self.scenery = sprite, scenery
        self.pose: object = pose_of(sprite)
        x, y = _position(sprite)
        if len(sprite.hit_box.points) < 3:
            raise SettingError("the player's hit box needs at least three points")
        left, right, bottom, top = sprite.left, sprite.right, sprite.bottom, sprite.top
        self._foot = round((left + right) / 2 - x, 9), round(bottom - y, 9)  # from the centre
        width, height = round(right - left, 6), round(top - bottom, 6)
        self.body_shape = BodyShape.of(max(width, 2), max(height, 2), max_angle, step=STEP)
        self.half_width = width / 2
        corners = sprite.hit_box.get_adjusted_points()
        sides = (min(up for across, up in corners if across == side) for side in (left, right))
        self.rounding = min(max(sides) - bottom, STEP)  # how high its lower corners are cut
        self.clearance = Clearance(scenery.terrain, self.body_shape)
        self.fixed = Clearance(scenery.fixed, self.body_shape)
        self.move_params = MoveParams(self.clearance, gravity=0.0, max_fall=float("inf"))
        self.body = Walker(0, 0.0)
        self.position: tuple[float, float] | None = None  # where `write` left the sprite
        self._heights = y, bottom  # of its centre and its feet, then
        self.version: object = None  # of the terrain that the body was last fitted to

    def take_over(self, earlier: "Figure") -> None:
        """Go on from another pose, so that a player who stood still stands."""
        self.body, self._heights = earlier.body, earlier._heights

    def as_placed(self, pulled: bool) -> Walker:
        """A body in the air, where the game has put the sprite.

        If the game only gave it a new pose, or moved it a little way across from where it stood,
        the feet have kept to the ground. If gravity `pulled`, the game may have rounded y as well.
        """
        x, y = _position(self.sprite)
        whole = floor(x + self._foot[0] + 0.5)
        placed = Walker(whole, y + self._foot[1], subpixel_x=x + self._foot[0] - whole)
        body, (centre, feet) = self.body, self._heights
        lift = min(abs(y - centre), abs(placed.y - feet))
        stood = body.grounded and lift < (1 - EPSILON if pulled else EPSILON)
        if stood and abs(whole - body.x) <= 2 * abs(self.sprite.change_x) + LEAP:
            height = follow(self.clearance, (body.x, self._floor_near(body.x, body.y)), whole)
            placed.y = placed.y if height is None else height
        return placed

    def _floor_near(self, x: int, y: float) -> float:
        """On stairs, a pose of another width has another floor."""
        gap = self.clearance.gap_near(x, y, within=STEP)
        return gap[0] if gap and abs(gap[0] - y) <= STEP else y

    def write(self) -> None:
        body = self.body
        x, y = body.x + body.subpixel_x, body.y
        if (
            body.subpixel_x and body.grounded
        ):  # the body is at a whole x, and the sprite between two
            ahead = self.clearance.gap_near(body.x + (1 if body.subpixel_x > 0 else -1), y)
            if ahead and abs(ahead[0] - y) <= self.clearance.max_rise + EPSILON:
                y += (ahead[0] - y) * abs(body.subpixel_x)
        self.sprite.position = self.position = x - self._foot[0], y - self._foot[1]
        self._heights = y - self._foot[1], y

    def surroundings(self, body: Body, across: float, up: float) -> Box:
        """All that can bear on a move of so many px: the body looks half a width ahead."""
        across += 2 * self.body_shape.half_width + QUERY_RANGE
        up += across * self.clearance.max_rise + self.body_shape.bevel_height
        return body.x - across, body.y - up, body.x + across, body.y + self.body_shape.height + up

    def refit(self, snap: float) -> None:
        """Get out of the ground, and stand on a floor that is no more than `snap` px below."""
        body, scenery = self.body, self.scenery
        place = fit_at(self.clearance, body.x, body.y)
        if place is None:
            # The way out may lead past any of the sprites that move.
            scenery.focus(*self.surroundings(body, 1e9, 1e9))
            place = way_out(self.clearance, self.fixed, (body.x, body.y), self._is_over_ground)
            if place[0] != body.x:
                body.subpixel_x = 0.0
        body.x, body.y = place
        snap_to_ground(body, self.clearance, snap)
        self.version = scenery.terrain.version

    def _is_over_ground(self, place: Place) -> bool:
        (x, y), half = place, self.half_width
        return bool(self.scenery.within(x - half, y - 1e9, x + half, y + 1))


def pose_of(sprite: Sprite) -> object:
    """It changes whenever the hit box takes another shape."""
    hit_box = sprite.hit_box
    return hit_box, hit_box.scale, getattr(hit_box, "angle", 0.0)


def _position(sprite: Sprite) -> tuple[float, float]:
    x, y = sprite.position
    if not isfinite(x + y):
        raise SettingError(f"the player's position must be finite, not ({x}, {y})")
    return x, y
