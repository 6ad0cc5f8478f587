"""The streak that a booster leaves behind the hero. It has no effect on the game."""

from collections import deque
from itertools import pairwise
from math import atan2, degrees, dist

import arcade
from PIL import Image

from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.movement.body import Body
from slopegame.terrain.shapes import Point

_BURNS = 30  # ticks after a boost
_LENGTH = 10  # ticks of the hero's way


class Streak:
    """A flame along the last of the hero's way, which burns for a while after each boost."""

    def __init__(self) -> None:
        self._way: deque[Point] = deque(maxlen=_LENGTH)  # of the hero's feet
        self._ticks_left = 0

    def react(self, hero: Body) -> None:
        """Follow the hero. Call this after each tick."""
        self._ticks_left = _BURNS if "boost" in hero.events else max(self._ticks_left - 1, 0)
        if self._ticks_left and "die" not in hero.events:
            self._way.append(hero.path[0])
        else:
            self._way.clear()

    def put(self, sprites: SpriteBatch, camera: Camera, foot: Point, height: float) -> None:
        """Add the streak, up to the place where the hero's foot is drawn."""
        way = [camera.to_screen(x, y + height / 2) for x, y in (*self._way, foot)]
        strength = min(self._ticks_left / _LENGTH, 1)
        for n, (a, b) in enumerate(pairwise(way), 1):
            share = strength * n / (len(way) - 1)
            centre = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
            size = dist(a, b) + 1, 0.8 * share * height * camera.zoom
            angle = degrees(atan2(b[1] - a[1], b[0] - a[0]))
            sprites.put(_flame(), centre, size, angle, (255, 255, 255, round(230 * share)))


@cached
def _flame() -> arcade.Texture:
    """A band that is pale along its middle, and orange at its edges."""
    image = Image.new("RGBA", (1, 7))
    edge = [(255, 110, 30, 60), (255, 130, 30, 230), (255, 200, 70, 255)]
    image.putdata([*edge, (255, 250, 220, 255), *edge[::-1]])
    return texture_of(image.resize((4, 28), Image.Resampling.BILINEAR))
