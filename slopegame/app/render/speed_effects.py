"""What shows momentum: a trail behind a fast hero, and a flash where a landing keeps its speed."""

from collections import deque
from dataclasses import dataclass
from itertools import pairwise
from math import atan2, cos, degrees, dist, pi, sin

import arcade
from PIL import Image, ImageChops, ImageDraw

from slopegame.app.momentum import CleanLandings, pace_of
from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.tick_loop import exact_place
from slopegame.game.world import World
from slopegame.terrain.shapes import Point

_TRAIL_TICKS = 14
_TRAIL_FROM = 0.2  # the pace at which it begins to show
_TRAIL_WIDTH = 0.7  # of the hero's height
_FLASH_SECONDS = 0.3
_FLASH_SIZE = 4.0  # times the hero's height
_TINT_TICKS = 40  # for which the trail is coloured after a flash or a boost
_GOLD, _FLAME = (255, 210, 60), (255, 110, 20)


@dataclass
class _Mark:
    """Where the hero's middle was on one tick, and the trail that it left there."""

    place: Point
    strength: float  # from 0 to 1
    colour: tuple[int, int, int]


class SpeedEffects:
    """The trail and the flash of one hero. After a booster, the trail is a streak of flame."""

    def __init__(self, world: World):
        self._world = world
        # Held here and put in the atlas now, so that no frame of play has to make a texture.
        self._ribbon, self._flash = _ribbon(), _flash()
        for each in (self._ribbon, self._flash):
            arcade.get_window().ctx.default_atlas.add(each)
        self.clear()

    def clear(self) -> None:
        self._marks: deque[_Mark] = deque(maxlen=_TRAIL_TICKS)  # the newest first
        self._landings = CleanLandings()
        self._tint, self._tint_ticks = _GOLD, 0
        self._flash_at: Point = (0, 0)
        self._flash_age = _FLASH_SECONDS

    def react(self) -> None:
        """Call this after each tick."""
        world = self._world
        middle = self._middle(exact_place(world.hero))
        self._tint_ticks = max(self._tint_ticks - 1, 0)
        if self._landings.after(world):
            self._flash_at, self._flash_age = middle, 0.0
            self._tint, self._tint_ticks = _GOLD, _TINT_TICKS
        if "boost" in world.hero.events:
            self._tint, self._tint_ticks = _FLAME, _TINT_TICKS
        tinted = min(2 * self._tint_ticks / _TINT_TICKS, 1)
        strength = min(max(2 * (pace_of(world) - _TRAIL_FROM), tinted), 1)
        red, green, blue = (round(255 + (each - 255) * tinted) for each in self._tint)
        self._marks.appendleft(_Mark(middle, strength, (red, green, blue)))

    def animate(self, seconds: float) -> None:
        self._flash_age += seconds

    def put(self, sprites: SpriteBatch, camera: Camera, foot: Point) -> None:
        """Add them to a batch. `foot` is where the hero is drawn, in the map's pixels."""
        height = self._world.tuning.height * camera.zoom
        if any(mark.strength for mark in self._marks):
            self._put_trail(sprites, camera, foot, height)
        if (left := 1 - self._flash_age / _FLASH_SECONDS) > 0:
            size, place = _FLASH_SIZE * height * (1 - 0.5 * left**3), self._flash_at
            colour = (255, 240, round(60 + 195 * left**2), round(255 * left))
            sprites.put(self._flash, camera.to_screen(*place), (size, size), 30 * left, colour)

    def _put_trail(self, sprites: SpriteBatch, camera: Camera, foot: Point, height: float) -> None:
        places = [mark.place for mark in self._marks]
        places[0] = self._middle(foot)  # the hero is drawn short of where the last tick put it
        ends = pairwise(camera.to_screen(*place) for place in places)
        for age, (mark, ((x0, y0), (x1, y1))) in enumerate(zip(self._marks, ends, strict=False)):
            left = 1 - age / (_TRAIL_TICKS - 1)
            if alpha := round(210 * mark.strength * left):
                size = dist((x0, y0), (x1, y1)), _TRAIL_WIDTH * height * (0.25 + 0.75 * left)
                centre, angle = ((x0 + x1) / 2, (y0 + y1) / 2), degrees(atan2(y1 - y0, x1 - x0))
                sprites.put(self._ribbon, centre, size, angle, (*mark.colour, alpha))

    def _middle(self, foot: Point) -> Point:
        return foot[0], foot[1] + 0.45 * self._world.tuning.height


def _white(alpha: Image.Image) -> arcade.Texture:
    image = Image.new("RGBA", alpha.size, "white")
    image.putalpha(alpha)
    return texture_of(image)


@cached
def _ribbon() -> arcade.Texture:
    """A piece of the trail, which fades towards its upper and lower edges."""
    down = Image.linear_gradient("L").resize((4, 32))
    return _white(ImageChops.darker(down, ImageChops.invert(down)).point(lambda v: 4 * v - 16))


@cached
def _flash() -> arcade.Texture:
    """A star of eight rays, with a glow round its middle."""
    alpha = Image.radial_gradient("L").point(lambda distance: 255 - 1.9 * distance)
    radii = (127, 24, 88, 24) * 4
    star = [(128 + r * cos(n * pi / 8), 128 + r * sin(n * pi / 8)) for n, r in enumerate(radii)]
    ImageDraw.Draw(alpha).polygon(star, 255)
    return _white(alpha.reduce(2))
