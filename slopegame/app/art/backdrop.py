"""Pictures of the sky, clouds and far hills. They repeat sideways without a seam."""

from functools import lru_cache
from math import pi, sin
from random import Random

from PIL import Image, ImageColor, ImageDraw

from slopegame.app.art.themes import Theme

RIDGE_SIZE = (1600, 300)
_OVERSAMPLE = 3


def sky(theme: Theme) -> Image.Image:
    top, horizon = (Image.new("RGBA", (4, 256), colour) for colour in theme.sky)
    return Image.composite(horizon, top, Image.linear_gradient("L").resize((4, 256)))


@lru_cache(maxsize=8)
def ridge(colour: str, distance: int) -> Image.Image:
    """A line of hills. `distance` counts from the farthest, which has the sharpest peaks."""
    width, height = (side * _OVERSAMPLE for side in RIDGE_SIZE)
    random = Random(distance + 4)
    waves = [(n, random.uniform(0, 2 * pi)) for n in ((3, 7, 13), (2, 5, 8), (3, 4, 9))[distance]]

    def outline(x: int) -> float:
        rolls = [sin(2 * pi * n * x / width + phase) for n, phase in waves]
        if distance == 0:
            rolls = [0.3 * roll + 0.7 * (1 - 2 * abs(roll)) for roll in rolls]
        return height * (0.4 - 0.2 * rolls[0] - 0.11 * rolls[1] - 0.04 * rolls[2])

    mask = Image.new("L", (width, height))
    points = [(x, outline(x)) for x in range(0, width + 1, 4)]
    ImageDraw.Draw(mask).polygon([*points, (width, height), (0, height)], fill=255)
    return _coloured(mask, colour)


@lru_cache(maxsize=16)
def cloud(colour: str, seed: int) -> Image.Image:
    random = Random(seed)
    mask = Image.new("L", (260 * _OVERSAMPLE, 100 * _OVERSAMPLE))
    draw, base = ImageDraw.Draw(mask), 96
    puffs = [(34, 22), (80, random.randint(30, 42)), (138, random.randint(34, 46)), (190, 29)]
    for x, radius in (*puffs, (226, 18)):
        bounds = (x - radius, base - 2 * radius, x + radius, base)
        draw.ellipse([side * _OVERSAMPLE for side in bounds], fill=215)
    draw.rectangle([side * _OVERSAMPLE for side in (34, base - 30, 226, base)], fill=215)
    return _coloured(mask, colour)


def _coloured(mask: Image.Image, colour: str) -> Image.Image:
    mask = mask.reduce(_OVERSAMPLE)
    image = Image.new("RGBA", mask.size, ImageColor.getrgb(colour))
    image.putalpha(mask)
    return image
