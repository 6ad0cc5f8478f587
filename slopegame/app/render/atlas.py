"""The texture atlas. arcade's own only ever doubles, up to a gigabyte."""

import gc
from math import ceil, sqrt

import arcade
from arcade.texture import ImageData
from arcade.texture_atlas import AtlasRegion, DefaultTextureAtlas
from pyglet.image.atlas import Allocator, AllocatorException

from slopegame.app.render.art.textures import forget_textures

_MIN_SIDE, _USUAL_SIDE, _MAX_SIDE = 1024, 4096, 8192  # px: 4, 64 and 256 MB
_GROWTH = 1.05  # from one side that is tried to the next
_SPARE = 1.25  # times the area that is in use, so that it isn't full again at once
_BORDER = 2  # px round each picture


class Atlas(DefaultTextureAtlas):
    """Whenever it is full, it takes the size that the living textures need, larger or smaller."""

    def __init__(self, context: arcade.ArcadeContext):
        super().__init__((_MIN_SIDE, _MIN_SIDE), border=_BORDER, auto_resize=False, ctx=context)

    def add(self, texture: arcade.Texture) -> tuple[int, AtlasRegion]:
        try:
            return super().add(texture)
        except AllocatorException:
            self._make_room(texture)
            return super().add(texture)

    @property
    def textures(self) -> list[arcade.Texture]:
        """arcade repacks these by height. Sorted by width, they are packed as `_fits` foresees."""
        return sorted(super().textures, key=lambda each: each.image.width)

    def _make_room(self, new: arcade.Texture) -> None:
        """Repack the textures that are still in use, in an atlas that has room for `new` too."""
        if _side_for(_pictures(self.textures), new.image_data) > _USUAL_SIDE:
            forget_textures()
            gc.collect()  # a sprite and its list hold each other, and so the texture
        textures = self.textures  # held, so that none goes between the trial and the packing
        while (side := _side_for(_pictures(textures), new.image_data)) > _MAX_SIDE:
            _halve_largest([*textures, new])
        pictures = [*_pictures(textures), new.image_data]
        is_wasteful = self.width > _USUAL_SIDE and self.width**2 > 2 * side**2
        # A software driver keeps a deleted texture for as long as unfinished drawing refers to it.
        self._ctx.finish()
        if side > self.width or is_wasteful or not _fits(pictures, self.width):
            self._fbo.delete()  # type: ignore[no-untyped-call]
            self._texture.delete()  # type: ignore[no-untyped-call]
            self._size, self._texture = (side, side), self._ctx.texture((side, side), components=4)
            self._fbo = self._ctx.framebuffer(color_attachments=[self._texture])
        self.rebuild()
        self._ctx.finish()


def _pictures(textures: list[arcade.Texture]) -> list[ImageData]:
    """The textures' pictures in the order of packing. Textures that look alike share one."""
    alike = {each.image_data.hash: each.image_data for each in textures}
    return sorted(alike.values(), key=lambda each: (each.height, each.width))


def _halve_largest(textures: list[arcade.Texture]) -> None:
    """Halve the resolution of the largest pictures. A sprite has a size of its own, which stays."""
    pictures = _pictures(textures)
    longest = max(max(each.size) for each in pictures)
    halved = {each.hash: each.image.reduce(2) for each in pictures if max(each.size) > longest / 2}
    for data in (each.image_data for each in textures):
        data.image = halved.get(data.hash, data.image)


def _side_for(packed: list[ImageData], new: ImageData) -> int:
    """The side of a square atlas that holds these pictures, with some room to spare."""
    pictures = [*packed, new]
    area = sum((each.width + 2 * _BORDER) * (each.height + 2 * _BORDER) for each in pictures)
    side = max(ceil(sqrt(_SPARE * area)), _MIN_SIDE)
    while not _fits(pictures, side):
        side = ceil(side * _GROWTH)
    # One step spans this range, since a software driver may hold on to an atlas that is replaced.
    return _USUAL_SIDE if _USUAL_SIDE / 2 < side < _USUAL_SIDE else side


def _fits(pictures: list[ImageData], side: int) -> bool:
    """Try the packing that arcade would do, without any pixels."""
    allocator = Allocator(side, side)
    try:
        for each in pictures:
            allocator.alloc(each.width + 2 * _BORDER, each.height + 2 * _BORDER)
    except AllocatorException:
        return False
    return True
