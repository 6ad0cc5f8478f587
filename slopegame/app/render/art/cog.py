"""The picture of the cog."""

import arcade

from slopegame.app.render.art.colours import outlined
from slopegame.app.render.art.sketch import Sketch, polar
from slopegame.app.render.art.textures import cached, texture_of

_TEETH = 10


@cached
def cog() -> arcade.Texture:
    """A steel wheel whose teeth are red, so that it is not taken for a coin."""
    s = Sketch()
    points = range(2 * _TEETH)
    s.polygon([polar(64, 64, 40 if n % 2 else 60, 180 * n / _TEETH) for n in points], "#f03c34")
    s.disc(64, 64, 42, "#f0f4f8")
    s.disc(64, 64, 33, "#3c4660")
    for turn in (0, 120, 240):  # three spokes, so that its spin shows at any speed
        s.line([(64, 64), polar(64, 64, 34, turn)], "#f0f4f8", 11)
    s.disc(64, 64, 14, "#f0f4f8")
    s.disc(64, 64, 8, "#f03c34")
    return texture_of(outlined(s.render(1, (0, 0, 128, 128)).image, width=4))
