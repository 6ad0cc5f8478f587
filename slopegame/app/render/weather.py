"""Drawing the weather. It is behind the ground, so that it hides nothing that matters."""

from math import atan2, cos, degrees, sin, tau
from random import Random
from typing import NamedTuple

from slopegame.app.render.art.colours import rgb
from slopegame.app.render.art.textures import texture_of
from slopegame.app.render.art.weather import WeatherLook
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera

_FARTHEST = 0.45  # a mote's size and speed, over the nearest one's
_PARALLAX = 0.8  # the share of the scroll that moves the nearest


class _Mote(NamedTuple):
    x: float  # at the start, in shares of the window
    y: float
    nearness: float
    phase: float
    colour: tuple[int, int, int]


class WeatherLayer:
    """Motes that wrap round the window. Where each is follows from the time and the scroll."""

    def __init__(self, look: WeatherLook):
        self.look, self._texture = look, texture_of(look.picture())
        self._sprites, between = SpriteBatch(), Random(0).uniform
        self._motes = [
            _Mote(
                (n + between(0, 1)) / look.motes,
                n * 0.618 % 1,  # the golden ratio spreads them evenly
                between(_FARTHEST, 1),
                between(0, tau),
                rgb(look.colours[n % len(look.colours)]),
            )
            for n in range(look.motes)
        ]

    def draw(self, camera: Camera, seconds: float) -> None:
        look, scale = self.look, min(camera.height / 720, camera.width / 720)
        (vx, vy), (length, thickness) = look.velocity, (side * scale for side in look.size)
        heading = degrees(atan2(vy, vx)) if vy else 0
        # A mote wraps only once it is wholly out of sight.
        margin_x, margin_y = length, length if vy else thickness
        across, up = camera.width + margin_x, camera.height + margin_y
        left, bottom = camera.scroll
        drift_x = vx * scale * seconds - _PARALLAX * left
        drift_y = vy * scale * seconds - _PARALLAX * bottom
        for x, y, nearness, phase, colour in self._motes:
            beat, sway = 1.3 * nearness * seconds + phase, look.sway * scale
            x = (x * across + nearness * (drift_x + sway * sin(beat))) % across
            y = (y * up + nearness * (drift_y + 0.6 * sway * cos(1.3 * beat))) % up
            tumble = 0.65 + 0.35 * sin(3 * beat) if look.spin else 1
            opacity = look.opacity * (0.6 + 0.4 * (sin(2.5 * beat) if look.twinkles else nearness))
            self._sprites.put(
                self._texture,
                (x - margin_x / 2, y - margin_y / 2),
                (length * nearness, thickness * nearness * tumble),
                heading + look.spin * beat,
                (*colour, round(255 * opacity)),
            )
        self._sprites.draw()
