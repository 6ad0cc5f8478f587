"""Pictures of the sky, clouds and far hills."""

from random import Random

from PIL import Image, ImageColor, ImageDraw

from slopegame.app.art.cache import cached
from slopegame.app.art.skylines import skyline
from slopegame.app.art.themes import Theme

_OVERSAMPLE = 3


def sky(theme: Theme) -> Image.Image:
    top, horizon = (Image.new("RGBA", (4, 256), colour) for colour in theme.sky)
    return Image.composite(horizon, top, Image.linear_gradient("L").resize((4, 256)))


@cached
def ridge(theme: Theme, distance: int) -> Image.Image:
    return _coloured(skyline(theme.skyline, distance), theme.ridges[distance])


@cached
def cloud(colour: str, seed: int) -> Image.Image:
    random = Random(seed)
    mask = Image.new("L", (260 * _OVERSAMPLE, 100 * _OVERSAMPLE))
    draw, base = ImageDraw.Draw(mask), 96
    puffs = [(34, 22), (80, random.randint(30, 42)), (138, random.randint(34, 46)), (190, 29)]
    for x, radius in (*puffs, (226, 18)):
        bounds = (x - radius, base - 2 * radius, x + radius, base)
        draw.ellipse([side * _OVERSAMPLE for side in bounds], fill=215)
    draw.rectangle([side * _OVERSAMPLE for side in (34, base - 30, 226, base)], fill=215)
    return _coloured(mask.reduce(_OVERSAMPLE), colour)


def _coloured(mask: Image.Image, colour: str) -> Image.Image:
    image = Image.new("RGBA", mask.size, ImageColor.getrgb(colour))
    image.putalpha(mask)
    return image
