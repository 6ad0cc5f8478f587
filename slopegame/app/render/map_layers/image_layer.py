"""An image layer. It is cut into pieces as they come into view, so it may be of any size."""

from collections.abc import Iterator
from itertools import product
from math import ceil

import arcade
from PIL import Image

from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.map_layers.viewport import (
    Size,
    Viewport,
    colour_of,
    resized,
    texture_size,
)
from slopegame.game.artwork import PictureArt

_PIECE = 256  # screen px a side
_MIN_REPEAT_SIDE = 128  # px; a smaller picture that repeats is first repeated up to this


class ImageLayer:
    """Draws one image layer, repeated if the map says so."""

    def __init__(self, art: PictureArt):
        self._art, self._sprites = art, SpriteBatch()
        (width, height), sides = art.image.size, art.box[2:]
        across, up = (
            ceil(_MIN_REPEAT_SIDE / s) if r else 1 for s, r in zip(sides, art.repeat, strict=True)
        )
        self._image, self._size = art.image, (sides[0] * across, sides[1] * up)
        if across * up > 1:
            self._image = Image.new("RGBA", (width * across, height * up))
            for column, row in product(range(across), range(up)):
                self._image.paste(art.image, (column * width, row * height))
        self._piece = cached(self._cut)

    def draw(self, view: Viewport, seconds: float) -> None:
        art, size = self._art, view.pixels(*self._size)
        left, bottom = view.to_screen(*art.box[:2])
        columns = _pieces(round(left), size[0], view.size[0], art.repeat[0])
        rows = _pieces(round(bottom), size[1], view.size[1], art.repeat[1])
        for (x, across, width), (y, up, height) in product(columns, rows):
            if texture := self._piece(size, across, up, (width, height)):
                centre = x + width / 2, y + height / 2
                self._sprites.put(texture, centre, (width, height), colour=colour_of(art.style))
        with view.activate():
            self._sprites.draw(pixelated=view.is_sharp)

    def clear(self) -> None:
        """Let go of the sprites and their textures. The next `draw` makes them again."""
        self._sprites.clear()

    def _cut(self, whole: Size, left: int, bottom: int, size: Size) -> arcade.Texture | None:
        """A piece of the picture as it is when it has the size `whole`. None if that is clear."""
        image, top = self._image, whole[1] - bottom - size[1]
        x0, x1 = (x * image.width / whole[0] for x in (left, left + size[0]))
        y0, y1 = (y * image.height / whole[1] for y in (top, top + size[1]))
        # Pillow would copy all of the picture to resize a part. Smoothing needs a margin.
        x, y = max(int(x0) - 16, 0), max(int(y0) - 16, 0)
        near = image.crop((x, y, min(ceil(x1) + 16, image.width), min(ceil(y1) + 16, image.height)))
        piece = resized(near, texture_size(size), (x0 - x, y0 - y, x1 - x, y1 - y))
        return texture_of(piece) if piece.getbbox() else None


def _pieces(start: int, length: int, screen: int, repeats: bool) -> Iterator[tuple[int, int, int]]:
    """Along one axis: each piece's place on the screen, its place in the picture, and its size."""
    for copy in range(start % length - length, screen, length) if repeats else [start]:
        for within in range(max(-copy, 0) // _PIECE * _PIECE, min(length, screen - copy), _PIECE):
            yield copy + within, within, min(_PIECE, length - within)
