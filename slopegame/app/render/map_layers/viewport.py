"""What every kind of map layer needs: its viewport, and its pictures at the screen's size."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import ceil, floor
from weakref import ref

import arcade
from arcade.types import RGBA255
from PIL import Image
from pyglet.math import Mat4

from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.camera import Camera
from slopegame.game.artwork import Flips, Style, TextureRegion
from slopegame.terrain.shapes import Box, Point

Size = tuple[int, int]

_MAX_TEXTURE_SIDE = 1024  # px a side; a larger picture is stretched from this, to fit the atlas
_BAND = 128  # rows that are enlarged at a time; a whole picture could take 100 MB


@dataclass(frozen=True)
class Viewport:
    """The camera as one layer has it: moved by that layer's offset and parallax.

    Its pixels are the screen's at rest. A layer lays itself out in them, whole pixel to whole
    pixel, and one matrix then zooms it all: so it has no seams, and needs no other textures.
    """

    left: int  # the scroll, in screen pixels
    bottom: int
    size: Size
    scale: Point  # screen pixels to one of the map's
    magnification: float
    fraction: Point  # of a pixel, that the scroll leaves over

    @classmethod
    def of(cls, camera: Camera, style: Style, origin: Point, offset: Point = (0, 0)) -> "Viewport":
        left, bottom, right, top = camera.bounds()
        x = offset[0] + (1 - style.parallax[0]) * ((left + right) / 2 - origin[0])
        y = offset[1] + (1 - style.parallax[1]) * ((bottom + top) / 2 - origin[1])
        scale, zoom = camera.rest_scale, camera.magnification
        x, y = camera.left / zoom - round(x * scale[0]), camera.bottom / zoom - round(y * scale[1])
        size = ceil(x % 1 + camera.width / zoom), ceil(y % 1 + camera.height / zoom)
        return cls(floor(x), floor(y), size, scale, zoom, (x % 1, y % 1))

    @property
    def is_sharp(self) -> bool:
        """Whether its pixels are the screen's, so that pictures need no smoothing."""
        return self.magnification == 1

    @contextmanager
    def activate(self, origin: Point = (0, 0)) -> Iterator[None]:
        """Draw in this viewport's pixels, measured from `origin`."""
        window, zoom = arcade.get_window(), self.magnification
        x, y = ((at - part) * zoom for at, part in zip(origin, self.fraction, strict=True))
        window.view = Mat4(zoom, 0, 0, 0, 0, zoom, 0, 0, 0, 0, 1, 0, x, y, 0, 1)
        yield
        window.view = Mat4()

    @property
    def bounds(self) -> Box:
        """What is seen, in the layer's own pixels."""
        (across, up), (width, height) = self.scale, self.size
        right, top = self.left + width, self.bottom + height
        return self.left / across, self.bottom / up, right / across, top / up

    def to_screen(self, x: float, y: float) -> Point:
        return x * self.scale[0] - self.left, y * self.scale[1] - self.bottom

    def pixels(self, width: float, height: float) -> Size:
        across, up = self.scale
        return max(round(abs(width) * across), 1), max(round(abs(height) * up), 1)


def colour_of(style: Style) -> RGBA255:
    """A layer's tint, as a sprite's colour."""
    red, green, blue, alpha = (round(255 * part) for part in style.tint)
    return red, green, blue, alpha


def texture_size(size: Size) -> Size:
    """The size of the texture for a picture that covers `size` px of the window."""
    ratio = min(arcade.get_window().get_pixel_ratio(), _MAX_TEXTURE_SIDE / max(size))
    return max(round(size[0] * ratio), 1), max(round(size[1] * ratio), 1)


def resized(image: Image.Image, size: Size, part: Box | None = None) -> Image.Image:
    """An image or a `part` of it at a new size: smooth if it shrinks, and crisp if it grows."""
    left, top, right, bottom = part = part or (0, 0, *image.size)
    grown = max(size[0] / (right - left), size[1] / (bottom - top))
    if grown <= 1:
        return image.resize(size, Image.Resampling.LANCZOS, part)
    finer = 1 if grown == ceil(grown) else 3
    result, step = Image.new(image.mode, size), (bottom - top) / size[1]
    for first in range(0, size[1], _BAND):
        rows = min(_BAND, size[1] - first)
        band = left, top + first * step, right, min(top + (first + rows) * step, bottom)
        large = image.resize((size[0] * finer, rows * finer), Image.Resampling.NEAREST, band)
        result.paste(large.reduce(finer), (0, first))
    return result


def tile_texture(region: TextureRegion, flips: Flips, size: Size) -> arcade.Texture:
    """A tile's texture. It has a pixel for each of the screen's, which leaves no seams."""
    return _tile_texture(ref(region), flips, size)


@cached
def _tile_texture(region: ref[TextureRegion], flips: Flips, size: Size) -> arcade.Texture:
    """The key is weak, or it would keep the whole tileset of a map that has been left."""
    source = region()
    assert source
    return texture_of(resized(flips.applied(source.image()), texture_size(size)))
