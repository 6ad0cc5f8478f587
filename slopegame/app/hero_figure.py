"""The hero's picture: its pose, and how it leans."""

from math import atan, cos, degrees, exp, inf, radians, sin

import arcade
from PIL import ImageOps

from slopegame.app.art.cache import cached
from slopegame.app.art.kenney import texture_of
from slopegame.app.art.poses import pose_picture
from slopegame.app.brush import Sprites
from slopegame.movement.body import Body, sign
from slopegame.movement.controllers.segment import SegmentHero
from slopegame.terrain.shapes import Point

SIZE = (96 / 82, 128 / 82)  # of the picture over the body's height; its top is empty
_STRIDE = 0.3  # of the body's height, for each of the eight frames of a run
_LEAN = 0.55  # of the ground's angle; a runner stays more upright than the ground

Colour = tuple[int, int, int]


def pose_of(hero: Body, strides: float) -> str:
    if hero.climbing:
        return f"climb{int(strides / 2) % 2}"
    if hero.sliding:
        return "slide"
    if not hero.grounded:
        return "jump" if hero.vy > 0 else "fall"
    return f"walk{int(strides) % 8}" if hero.vx else "idle"


class HeroFigure:
    def __init__(self, colour: Colour | None = None):
        self._colour = colour  # in place of its own
        self._strides, self._facing = 0.0, 1
        self.lean = 0.0  # degrees, anticlockwise
        self._squash = 0.0  # above 0 it is flattened, below 0 stretched

    def react(self, hero: Body) -> None:
        if "land" in hero.events:
            self._squash = 0.2
        if "jump" in hero.events or "spring" in hero.events:
            self._squash = -0.18

    def animate(self, hero: Body, height: float, seconds: float) -> None:
        speed = min((hero.vx**2 + hero.vy**2) ** 0.5, height / 5)
        self._strides += speed * 60 * seconds / (_STRIDE * height)
        lean = degrees(atan(hero.slope)) * _LEAN
        self._facing = hero.facing
        if hero.sliding:  # it lies along the ground, or along its flight, feet first
            lean = degrees(atan(hero.slope if hero.grounded else hero.vy / (hero.vx or inf)))
            lean = min(max(lean, -50), 50)
            self._facing = sign(hero.vx) or hero.facing
        self.lean = lean + (self.lean - lean) * exp(-18 * seconds)
        if isinstance(hero, SegmentHero):  # its source lays the sprite flat on the segment, at once
            self.lean = degrees(atan(hero.slope))
        self._squash *= exp(-14 * seconds)

    def put(
        self, sprites: Sprites, hero: Body, foot: Point, height: float, alpha: int = 255
    ) -> None:
        """`foot` and `height` are in screen pixels."""
        squash = self._squash
        width, tall = SIZE[0] * height * (1 + squash), SIZE[1] * height * (1 - squash)
        turn, up = radians(self.lean), tall / 2 - height * 0.03
        centre = foot[0] - sin(turn) * up, foot[1] + cos(turn) * up
        image = pose_texture(pose_of(hero, self._strides), self._facing < 0, self._colour)
        sprites.put(image, centre, (width, tall), self.lean, (255, 255, 255, alpha))


@cached
def pose_texture(pose: str, mirrored: bool, colour: Colour | None) -> arcade.Texture:
    own = ImageOps.mirror(pose_picture(pose)) if mirrored else pose_picture(pose)
    if colour is None:
        return texture_of(own)
    dyed = ImageOps.colorize(own.convert("L"), "black", "white", colour, 20, 255, 150)
    dyed.putalpha(own.getchannel("A"))
    return texture_of(dyed)
