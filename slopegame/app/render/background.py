"""The sky and the far hills, which move less the further off they are."""

from math import ceil

import arcade
from PIL import Image

from slopegame.app.render.art import sky, skylines
from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera

_RIDGES = ((0.08, 0.72), (0.18, 0.6), (0.32, 0.5))  # share of the scroll, top over the height
_CLOUDS = (  # x, y, size; a light takes as many as it has
    *((0.05, 0.84, 1.0), (0.52, 0.9, 0.75), (0.3, 0.72, 0.6), (0.78, 0.77, 1.1)),
    *((0.64, 0.69, 0.45), (0.22, 0.94, 1.1), (0.9, 0.95, 0.9)),
)


class Background:
    """Draws a theme's sky, sun, clouds and three ridges of hills."""

    def __init__(self, theme: Theme):
        self._light = light = theme.light
        self._sky, *self._ridges = map(texture_of, _pictures(theme))
        self._feet = [texture_of(ridge.image.crop((0, 296, 4, 300))) for ridge in self._ridges]
        self._sun = texture_of(sky.sun_picture(light.sun)) if light.sun else None
        self._clouds = [texture_of(sky.cloud(light, n)) for n in range(light.clouds)]
        self._sprites = SpriteBatch()

    def draw(self, camera: Camera, seconds: float) -> None:
        width, height = camera.width, camera.height
        (scrolled, risen), scale = camera.scroll, height / 720
        ridge_width, ridge_height = (ceil(side * scale) for side in skylines.SIZE)
        climbed = risen / (risen + 3 * height)  # levels off, so that the hills stay in view
        bottoms = [round(height * (top - share * climbed)) - ridge_height for share, top in _RIDGES]

        # Without a graphics card every pixel costs, so no layer is drawn lower than it shows.
        self._band(self._sky, width, round(sky.HORIZON * height), height)
        if self._sun and (sun := self._light.sun):
            side = 3 * sun.radius * height
            self._sprites.put(self._sun, (sun.x * width, sun.y * height), (side, side))
        around = max(width, 1280 * scale) + 500 * scale
        for cloud, (x, y, size) in zip(self._clouds, _CLOUDS, strict=False):
            across = (x * around - (scrolled * 0.05 + seconds * 7 * scale) * size) % around
            size *= self._light.cloud_size * scale
            extent = (cloud.width * size, cloud.height * size)
            self._sprites.put(cloud, (across - 250 * scale, y * height), extent)
        for n, (share, _) in enumerate(_RIDGES):
            self._band(self._feet[n], width, [*bottoms, 0][n + 1], bottoms[n] + 1)
            left = -(scrolled * share % ridge_width)
            while left < width:
                centre = (left + ridge_width / 2, bottoms[n] + ridge_height / 2)
                self._sprites.put(self._ridges[n], centre, (ridge_width + 1, ridge_height))
                left += ridge_width
        self._sprites.draw()

    def _band(self, texture: arcade.Texture, width: int, bottom: int, top: int) -> None:
        if top > bottom:
            self._sprites.put(texture, (width / 2, (bottom + top) / 2), (width, top - bottom))


@cached
def _pictures(theme: Theme) -> list[Image.Image]:
    """The sky, and then the ridges from far to near."""
    return [sky.sky(theme.light), *(skylines.ridge(theme, n) for n in range(len(_RIDGES)))]
