"""The texture atlas. arcade's own only ever doubles, up to a gigabyte."""

import gc
from math import ceil, sqrt

import arcade
from arcade.texture import ImageData
from arcade.texture_atlas import AtlasRegion, DefaultTextureAtlas
from pyglet.image.atlas import AllocatorException

from slopegame.app.render.art.textures import forget_textures

_SMALLEST, _USUAL, _LARGEST = 1024, 4096, 8192  # px a side: 4, 64 and 256 MB
_SPARE = 1.25  # times the area that is in use, so that it isn't full again at once
_BORDER = 2  # px round each picture


class Atlas(DefaultTextureAtlas):
    """Whenever it is full, it takes the size that the living textures need, larger or smaller."""

    def __init__(self, context: arcade.ArcadeContext):
        super().__init__((_SMALLEST, _SMALLEST), border=_BORDER, auto_resize=False, ctx=context)

    def add(self, texture: arcade.Texture) -> tuple[int, AtlasRegion]:
        try:
            return super().add(texture)
        except AllocatorException:
            self._make_room(texture)
            return super().add(texture)

    def _make_room(self, new: arcade.Texture) -> None:
        if max(_size_for(self._pictures(new))) > _USUAL:
            forget_textures()
            gc.collect()  # a sprite and its list hold each other, and so the texture
        pictures = self._pictures(new)
        while max(size := _size_for(pictures)) > _LARGEST:
            self._coarsen(pictures, new)
        fits = size[0] <= self.width and size[1] <= self.height
        if not fits or self.width * self.height > 2 * size[0] * size[1]:
            self._fbo.delete()  # type: ignore[no-untyped-call]
            self._texture.delete()  # type: ignore[no-untyped-call]
            self._size, self._texture = size, self._ctx.texture(size, components=4)
            self._fbo = self._ctx.framebuffer(color_attachments=[self._texture])
        self.rebuild()

    def _pictures(self, new: arcade.Texture) -> list[ImageData]:
        """Textures that look alike share a place."""
        alike = {each.image_data.hash: each.image_data for each in (*self.textures, new)}
        return list(alike.values())

    def _coarsen(self, pictures: list[ImageData], new: arcade.Texture) -> None:
        """Halve the largest pictures. A sprite has a size of its own, which stays."""
        longest = max(max(each.size) for each in pictures)
        halved = {
            each.hash: each.image.reduce(2) for each in pictures if max(each.size) > longest / 2
        }
        for data in (each.image_data for each in (*self.textures, new)):
            data.image = halved.get(data.hash, data.image)


def _size_for(pictures: list[ImageData]) -> tuple[int, int]:
    """Pictures are packed in rows, by height, and the newest after them.

    That wastes at most the widest at the end of each row, and the tallest twice.
    """
    sizes = [(each.width + 2 * _BORDER, each.height + 2 * _BORDER) for each in pictures]
    side = max(ceil(sqrt(_SPARE * sum(width * height for width, height in sizes))), _SMALLEST)
    return side + max(width for width, _ in sizes), side + 2 * max(height for _, height in sizes)
