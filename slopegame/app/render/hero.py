"""Drawing the hero: a pose for each of its states, its lean and squash, and its death."""

from collections.abc import Callable, Sequence
from math import atan, atan2, cos, degrees, exp, inf, radians, remainder, sin

import arcade
from PIL import Image, ImageOps

from slopegame.app.render.art.colours import outlined
from slopegame.app.render.art.sketch import Sketch
from slopegame.app.render.art.textures import cached, picture, texture_of
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.render.outfit import dressed
from slopegame.app.tick_loop import exact_place
from slopegame.campaign.wardrobe import Outfit
from slopegame.game.actors.actor import Actor
from slopegame.movement.body import Body, sign
from slopegame.movement.controllers.segment import SegmentHero
from slopegame.movement.hero import (
    AIRBORNE,
    CLIMBING,
    RIDING,
    RUNNING,
    SLIDING,
    HeroState,
    hero_state,
)
from slopegame.terrain.shapes import Point

SIZE = (96 / 82, 128 / 82)  # of the picture over the body's height; its top is empty
_STRIDE = 0.3  # of the body's height, for each of the eight frames of a run
_BALL = 0.564  # of the body's height: the radius of the ball that it rides tracks as
_LEAN = 0.55  # of the ground's angle; a runner stays more upright than the ground

POSES = ("idle", "jump", "fall", "slide", "climb0", "climb1", *(f"walk{n}" for n in range(8)))

Colour = tuple[int, int, int]


def _running_pose(hero: Body, strides: float) -> str:
    return f"walk{int(strides) % 8}" if hero.vx or (hero.grip and hero.vy) else "idle"


def _airborne_pose(hero: Body, strides: float) -> str:
    if hero.sliding:  # a slide that has left the ground keeps its pose
        return "slide"
    return "jump" if hero.vy > 0 else "fall"


# Each gives the name of a picture, from the hero and the number of strides that it has taken.
HERO_POSES: dict[HeroState, Callable[[Body, float], str]] = {
    RUNNING: _running_pose,
    RIDING: lambda hero, strides: "slide" if hero.sliding else _running_pose(hero, strides),
    SLIDING: lambda hero, strides: "slide",
    CLIMBING: lambda hero, strides: f"climb{int(strides / 2) % 2}",
    AIRBORNE: _airborne_pose,
}


def pose_of(hero: Body, strides: float) -> str:
    """The name of the picture that shows the hero as it is now."""
    # On the tick of reaching a ladder's foot, the hero is on the ground but still holds on.
    state = CLIMBING if hero.climbing else hero_state(hero)
    return HERO_POSES[state](hero, strides)


class HeroSprite:
    """The animation of one hero, which follows its body."""

    def __init__(self, colour: Colour | None = None):
        self._colour = colour  # in place of its own
        self.outfit: Outfit = ()
        self._strides, self._facing = 0.0, 1
        self.lean = 0.0  # degrees, anticlockwise
        self._rolling = 0.0  # from 0 on the ground to 1 on a track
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
        rate = 18
        if hero.grip:  # it stands square to the track, all the way round
            stop, rate = hero.grip.stop, 90
            lean = degrees(atan2(stop.along_y, stop.along_x))
            self._facing = sign(hero.ground_speed) or hero.facing
        self.lean = remainder(lean + remainder(self.lean - lean, 360) * exp(-rate * seconds), 360)
        rolling = float(hero.grip is not None or abs(self.lean) > 50)
        self._rolling = rolling + (self._rolling - rolling) * exp(-30 * seconds)
        if isinstance(hero, SegmentHero):  # its source lays the sprite flat on the segment, at once
            self.lean = degrees(atan(hero.slope))
        self._squash *= exp(-14 * seconds)

    def put(
        self, sprites: SpriteBatch, hero: Body, foot: Point, height: float, alpha: int = 255
    ) -> None:
        """Add the hero to a batch. `foot` and `height` are in screen pixels."""
        squash = self._squash
        width, tall = SIZE[0] * height * (1 + squash), SIZE[1] * height * (1 - squash)
        turn, up = radians(self.lean), tall / 2 - height * 0.03
        pivot = self._rolling * _BALL * height  # a rider turns about its ball's centre
        centre = foot[0] - sin(turn) * (up - pivot), foot[1] + pivot + cos(turn) * (up - pivot)
        image = pose_texture(
            pose_of(hero, self._strides), self._facing < 0, self._colour, self.outfit
        )
        sprites.put(image, centre, (width, tall), self.lean, (255, 255, 255, alpha))


@cached
def pose_texture(
    pose: str, mirrored: bool, colour: Colour | None, outfit: Outfit = ()
) -> arcade.Texture:
    """A pose as a texture. With a `colour`, it is dyed: for the ghost and the lab."""
    own = dressed(pose_picture(pose), pose, outfit)
    own = ImageOps.mirror(own) if mirrored else own
    if colour is None:
        return texture_of(outlined(own))
    dyed = ImageOps.colorize(own.convert("L"), "black", "white", colour, 20, 255, 150)
    dyed.putalpha(own.getchannel("A"))
    return texture_of(outlined(dyed))


_SECONDS = 0.45


class DeathAnimation:
    """The moment after a death. It is only shown: the world has already respawned the hero."""

    def __init__(self, hero: Body, actors: Sequence[Actor], outfit: Outfit = ()):
        """`hero` and `actors` are the bodies that the world has just replaced."""
        self.hero, self.actors, self._outfit = hero, actors, outfit
        self._share = 0.0

    def advance(self, seconds: float) -> bool:
        """Move the animation on. Returns False once it is over."""
        self._share += seconds / _SECONDS
        return self._share < 1

    def put(self, sprites: SpriteBatch, camera: Camera, height: float) -> None:
        """The hero is knocked up and over backwards, and fades."""
        x, y = camera.to_screen(*exact_place(self.hero))
        share, back = self._share, -self.hero.facing
        centre = x + back * share * height, y + (0.75 + 4 * share - 3 * share**2) * height
        colour = (255, 190, 190, round(255 * (1 - share**3)))
        size = SIZE[0] * height, SIZE[1] * height
        sprites.put(
            pose_texture("fall", back > 0, None, self._outfit),
            centre,
            size,
            -back * 150 * share,
            colour,
        )


_POSES = "animated_characters/female_adventurer/femaleAdventurer_"
_HIPS = 108  # px down the picture


@cached
def pose_picture(pose: str) -> Image.Image:
    """A pose, facing right, with the feet at the middle of the picture's bottom edge."""
    if pose.startswith("climb"):
        return _with_headband(picture(_POSES + pose))
    return _slide() if pose == "slide" else picture(_POSES + pose)


def _with_headband(back: Image.Image) -> Image.Image:
    """Kenney's climber is nearly all hair. Its headband, tied behind, tells it from a wall."""
    left, top, right, _ = back.crop((0, 0, 96, 48)).getchannel("A").getbbox() or (0, 0, 0, 0)
    s = Sketch()
    with s.at((left + right) / 2, -top):
        s.curve("-24,-20 0,-28 24,-20", "#78d0f0", 8)
        for path in ("0,-26 -7,-36 -8,-48", "0,-26 8,-34 10,-44"):
            s.curve(path, "#78d0f0", 7, 3)
        s.disc(0, -26, 5.5, "#c8f0ff")
    return Image.alpha_composite(back, s.render(1, (0, -128, 96, 0)).image)


def _slide() -> Image.Image:
    """The slide, which Kenney's set lacks. It is put together from parts of other poses."""
    standing, image = pose_picture("idle"), Image.new("RGBA", pose_picture("idle").size)
    leg = standing.crop((48, _HIPS - 4, 64, 128)).resize((18, 36), Image.Resampling.BICUBIC)
    for turn, place in ((104, (50, 98)), (90, (46, 110))):
        image.alpha_composite(leg.rotate(turn, Image.Resampling.BICUBIC, expand=True), place)
    body = pose_picture("fall").crop((0, 0, 96, _HIPS)).crop((0, 0, 96, 128))
    body = body.rotate(14, Image.Resampling.BICUBIC, center=(48, _HIPS), translate=(-3, 17))
    image.alpha_composite(body)
    return image
