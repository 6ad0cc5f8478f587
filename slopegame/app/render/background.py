"""The sky and the far hills, which move less the further off they are."""

from math import ceil
from random import Random

import arcade
from PIL import Image, ImageColor, ImageDraw

from slopegame.app.render.art import skylines
from slopegame.app.render.art.skylines import skyline
from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera

_RIDGES = ((0.08, 0.72), (0.18, 0.6), (0.32, 0.5))  # share of the scroll, top over the height
_CLOUDS = ((0.05, 0.84, 1.0), (0.3, 0.7, 0.6), (0.52, 0.9, 0.75), (0.78, 0.76, 1.1))  # x, y, size


class Background:
    """Draws a theme's sky, clouds and three ridges of hills."""

    def __init__(self, theme: Theme):
        self._sky = texture_of(_sky(theme))
        self._ridges = [texture_of(_ridge(theme, n)) for n in range(len(_RIDGES))]
        self._feet = [texture_of(Image.new("RGBA", (4, 4), colour)) for colour in theme.ridges]
        self._clouds = [texture_of(_cloud(theme.cloud, n)) for n in range(len(_CLOUDS))]
        self._sprites = SpriteBatch()

    def draw(self, camera: Camera, seconds: float) -> None:
        width, height = camera.width, camera.height
        scale = height / 720
        ridge_width, ridge_height = (ceil(side * scale) for side in skylines.SIZE)
        climbed = camera.bottom / (camera.bottom + 3 * height)  # levels off, so hills stay in view
        bottoms = [round(height * (top - share * climbed)) - ridge_height for share, top in _RIDGES]

        # Without a graphics card every pixel costs, so no layer is drawn lower than it shows.
        self._band(self._sky, width, bottoms[0], height)
        around = max(width, 1280 * scale) + 400 * scale
        for cloud, (x, y, size) in zip(self._clouds, _CLOUDS, strict=True):
            across = (x * around - (camera.left * 0.05 + seconds * 7 * scale) * size) % around
            extent = (cloud.width * size * scale, cloud.height * size * scale)
            self._sprites.put(cloud, (across - 200 * scale, y * height), extent)
        for n, (share, _) in enumerate(_RIDGES):
            self._band(self._feet[n], width, [*bottoms, 0][n + 1], bottoms[n] + 1)
            left = -(camera.left * share % ridge_width)
            while left < width:
                centre = (left + ridge_width / 2, bottoms[n] + ridge_height / 2)
                self._sprites.put(self._ridges[n], centre, (ridge_width + 1, ridge_height))
                left += ridge_width
        self._sprites.draw()

    def _band(self, texture: arcade.Texture, width: int, bottom: int, top: int) -> None:
        if top > bottom:
            self._sprites.put(texture, (width / 2, (bottom + top) / 2), (width, top - bottom))


_OVERSAMPLE = 3


def _sky(theme: Theme) -> Image.Image:
    top, horizon = (Image.new("RGBA", (4, 256), colour) for colour in theme.sky)
    return Image.composite(horizon, top, Image.linear_gradient("L").resize((4, 256)))


@cached
def _ridge(theme: Theme, distance: int) -> Image.Image:
    return _coloured(skyline(theme.skyline, distance), theme.ridges[distance])


@cached
def _cloud(colour: str, seed: int) -> Image.Image:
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
