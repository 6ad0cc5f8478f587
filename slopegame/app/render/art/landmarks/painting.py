"""A landmark's sketch as pictures, in a level's light and behind its haze."""

from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from slopegame.app.render.art.colours import WHITE, coloured, gradient, in_light, mixed
from slopegame.app.render.art.landmarks import LANDMARK_LOOKS
from slopegame.app.render.art.sketch import Sketch
from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme
from slopegame.terrain.shapes import Box, Point

_PIXELS = 5  # to a unit of a sketch
_GLOW = 5  # units that a lamp's halo reaches


class Air(NamedTuple):
    """What a landmark is seen through. The haze is what tells it from ground."""

    tint: str
    colour: str
    haze: float  # the share of the landmark's own colour that is lost
    lamps: float


class Piece(NamedTuple):
    """One picture of a landmark. It turns about its pivot, as a sketch's `Part` does."""

    image: Image.Image
    box: Box  # from the pivot, in the sketch's units
    pivot: Point = (0, 0)
    speed: float = 0
    swing: float = 0


def open_air(theme: Theme) -> Air:
    light = theme.light
    return Air(mixed(WHITE, light.tint, 0.72), light.air, 0.29, light.lamps)


def cave_air(wall: str) -> Air:
    """The air of a cave whose wall is of that colour."""
    return Air("#d8d0e0", wall, 0.45, 0.6)


@cached
def paint_landmark(name: str, air: Air) -> list[Piece]:
    """A landmark's pieces, from back to front."""
    sketch = Sketch()
    LANDMARK_LOOKS[name].draw(sketch)
    parts = [Piece(*_painted(p.sketch, air), p.pivot, p.speed, p.swing) for p in sketch.parts]
    return [Piece(*_painted(sketch, air)), *parts]


@cached
def paint_hill(theme: Theme) -> Piece:
    """What a landmark stands on: a hill, or a cloud, whose foot is lost in the haze."""
    s, colour = Sketch(), mixed(theme.ridges[-1], theme.ridges[-2], 0.2)
    if theme.skyline == "clockwork":
        s.puffs("-88,-30,16 -64,-16,18 -36,-16,19 -8,-19,20 22,-16,19 52,-16,19 80,-26,19", colour)
        s.box(-88, -60, 88, -24, colour)
    else:
        s.blob("-136,-99 -136,-99 -96,-20 -64,-1 0,2 64,-1 96,-20 136,-99 136,-99", colour)
    drawing = s.render(2, (-132, -46 if theme.skyline == "clockwork" else -92, 132, 4))
    fade = gradient([WHITE, WHITE, "#909090", "#000000"], drawing.image.size).convert("L")
    mask = ImageChops.multiply(drawing.image.getchannel("A"), fade)
    return Piece(coloured(mask, colour), drawing.box)


def _painted(sketch: Sketch, air: Air) -> tuple[Image.Image, Box]:
    image, lamps, box = sketch.render(_PIXELS, margin=_GLOW)
    alpha, haze = image.getchannel("A"), Image.new("RGBA", image.size, air.colour)
    # Clear pixels get the haze's colour too, since smoothing brings them into the edge.
    seen = Image.blend(Image.alpha_composite(haze, in_light(image, air.tint)), haze, air.haze)
    seen.paste(image, mask=lamps.point(lambda value: value * air.lamps))
    seen.putalpha(alpha)
    if air.lamps and lamps.getbbox():
        shine = Image.composite(image, Image.new("RGBA", image.size), lamps).reduce(_PIXELS)
        halo = shine.convert("RGBa").filter(ImageFilter.GaussianBlur(_GLOW / 2.2))
        halo = halo.resize(image.size, Image.Resampling.BILINEAR).convert("RGBA")
        halo.putalpha(halo.getchannel("A").point(lambda value: min(value, 110) * air.lamps))
        seen.alpha_composite(halo)
    return seen, box
