"""The sky and the far hills, which move less the further off they are."""

from math import ceil

import arcade
from PIL import Image

from slopegame.app.art import backdrop, skylines
from slopegame.app.art.kenney import texture_of
from slopegame.app.art.themes import Theme
from slopegame.app.brush import Sprites
from slopegame.app.camera import Camera

_RIDGES = ((0.08, 0.72), (0.18, 0.6), (0.32, 0.5))  # share of the scroll, top over the height
_CLOUDS = ((0.05, 0.84, 1.0), (0.3, 0.7, 0.6), (0.52, 0.9, 0.75), (0.78, 0.76, 1.1))  # x, y, size


class BackdropLayer:
    def __init__(self, theme: Theme):
        self._sky = texture_of(backdrop.sky(theme))
        self._ridges = [texture_of(backdrop.ridge(theme, n)) for n in range(len(_RIDGES))]
        self._feet = [texture_of(Image.new("RGBA", (4, 4), colour)) for colour in theme.ridges]
        self._clouds = [texture_of(backdrop.cloud(theme.cloud, n)) for n in range(len(_CLOUDS))]
        self._sprites = Sprites()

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
