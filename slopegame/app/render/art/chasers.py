"""The pictures of what chases the hero."""

from collections.abc import Callable
from math import sin, tau
from typing import NamedTuple

import arcade

from slopegame.app.render.art.colours import outlined
from slopegame.app.render.art.sketch import Sketch, polar
from slopegame.app.render.art.textures import cached, texture_of


class BallLook(NamedTuple):
    """A chaser that rolls: a ball, and the cloud behind it."""

    paint: Callable[[Sketch], None]  # a disc of radius 60 round 64,64
    cloud: tuple[int, int, int]
    cloud_size: float  # the largest puff, in the ball's diameters


class LiquidLook(NamedTuple):
    """A chaser that rises."""

    colour: tuple[int, int, int]
    foam: tuple[int, int, int]


def _bale(s: Sketch) -> None:
    s.disc(64, 64, 57, "#f0c850")
    s.line([polar(64, 64, 2 + n / 2, 15 * n) for n in range(106)], "#c08c30", 3)
    for turn in range(0, 360, 24):
        s.line([polar(64, 64, 52, turn), polar(64, 64, 61, turn + 9)], "#ffe488", 2)
        s.line([polar(64, 64, 14 + turn % 35, turn + n) for n in (0, 9, 18)], "#fff0b0", 1.5)


def _boulder(s: Sketch) -> None:
    s.polygon([polar(64, 64, 60 - n * 7 % 3, 20 * n) for n in range(18)], "#a08878")
    s.ring(64, 64, 46, "#786054", 3)
    for turn in range(0, 360, 30):  # it was carved as a sun
        s.polygon(
            [polar(64, 64, r, turn + by) for r, by in ((28, -11), (42, 0), (28, 11))], "#d8b470"
        )
    s.disc(64, 64, 26, "#786054")
    for side in (-1, 1):
        s.polygon([(64 + 4 * side, 67), (64 + 19 * side, 76), (64 + 15 * side, 64)], "#ffd24a")
    s.line("52,50 58,55 64,50 70,55 76,50", "#403030", 3)


def _snowball(s: Sketch) -> None:
    lumps = (polar(64, 64, 42, turn) for turn in range(0, 360, 36))
    s.puffs(" ".join(["64,64,48", *(f"{x},{y},18" for x, y in lumps)]), "#f4faff")
    for turn in range(0, 360, 72):
        s.curve([polar(64, 64, 16 + 11 * n, turn + 24 * n) for n in range(4)], "#b8d0ec", 2, 6)
        s.disc(*polar(64, 64, 40, turn + 14), 3.5, "#68748c")


def _wheel(s: Sketch) -> None:
    s.cog(64, 64, 61, 14, "#f03c34")
    s.ring(64, 64, 44, "#c8d0dc", 13)
    for turn in range(0, 360, 72):
        s.line([(64, 64), polar(64, 64, 40, turn)], "#c8d0dc", 11)
        s.disc(*polar(64, 64, 44, turn), 3, "#3c4660")
    s.disc(64, 64, 17, "#3c4660")
    s.disc(64, 64, 9, "#ffb030")


BALL_LOOKS = {
    "bale": BallLook(_bale, (236, 214, 150), 0.7),
    "boulder": BallLook(_boulder, (214, 170, 120), 0.9),
    "avalanche": BallLook(_snowball, (244, 250, 255), 1.6),
    "wheel": BallLook(_wheel, (150, 140, 150), 0.9),
}
LIQUID_LOOKS = {
    "flood": LiquidLook((40, 110, 190), (214, 240, 255)),
    "lava": LiquidLook((232, 72, 24), (255, 214, 80)),
}


@cached
def ball(look: BallLook) -> arcade.Texture:
    look.paint(sketch := Sketch())
    return texture_of(outlined(sketch.render(2.5, (0, 0, 128, 128)).image, width=4))


@cached
def puff() -> arcade.Texture:
    """A white cloud, to be tinted."""
    s = Sketch()
    s.puffs("64,64,40 34,54,28 94,56,28 50,90,26 82,88,28 64,34,28", "#ffffff", 7)
    return texture_of(s.render(1.5, (0, 0, 128, 128)).image)


@cached
def wave() -> arcade.Texture:
    """One white wave, to be tinted. It repeats sideways, and its lower half is solid."""
    s = Sketch()
    crest = [(x, 48 + 8 * sin(tau * x / 128)) for x in range(-8, 137, 4)]
    s.polygon([(-8, -8), *crest, (136, -8)], "#ffffff")
    return texture_of(s.render(1, (0, 0, 128, 64)).image)
