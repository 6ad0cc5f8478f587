"""The texture atlas. It replaces arcade's own, which only ever doubles, up to a gigabyte."""

import gc
from collections.abc import Sequence
from math import ceil, sqrt

import arcade
from arcade.texture import ImageData
from arcade.texture_atlas import AtlasRegion, DefaultTextureAtlas
from pyglet.image.atlas import Allocator, AllocatorException

from slopegame.app.garbage import collect_if_due
from slopegame.app.render.art.textures import forget_textures

# Repacking takes many frames' time, so the usual size has room for all that a level paints.
_USUAL_SIDE, _MAX_SIDE = 4096, 8192  # px: 64 and 256 MB
_SPARE = 1.25  # times the area that is in use, so that it isn't full again at once
_WORTH_TIDYING = 256  # px of rows that have been filled since the last repacking
_BORDER = 2  # px round each picture


class Atlas(DefaultTextureAtlas):
    """An atlas that grows or shrinks, whenever it is full, to suit the textures in use."""

    def __init__(self, context: arcade.ArcadeContext):
        super().__init__((_USUAL_SIDE, _USUAL_SIDE), border=_BORDER, auto_resize=False, ctx=context)
        self._packed = 0  # the height that the last repacking filled

    def add(self, texture: arcade.Texture) -> tuple[int, AtlasRegion]:
        try:
            return super().add(texture)
        except AllocatorException:
            self._make_room(texture)
            return super().add(texture)

    @property
    def textures(self) -> list[arcade.Texture]:
        """arcade repacks these by height. Sorted by width, they are packed as `_packs` foresees."""
        return sorted(super().textures, key=lambda each: each.image.width)

    def tidy(self) -> None:
        """Drop the textures that are not in use, if it is half full and not freshly packed."""
        if self._filled > max(self.height / 2, self._packed + _WORTH_TIDYING):
            self._make_room()

    @property
    def _filled(self) -> int:
        return max(strip.y2 for strip in self._allocator.strips)

    def _make_room(self, *new: arcade.Texture) -> None:
        """Repack the textures that are still in use, in an atlas that has room for `new` too."""
        forget_textures()
        gc.collect()  # a sprite and its list hold each other, and so the texture
        textures = self.textures  # held, so that none goes between the measuring and the packing
        while max(size := _size_for(textures, new)) > _MAX_SIDE:
            _halve_largest([*textures, *new])
        slack = 1 if size == (_USUAL_SIDE, _USUAL_SIDE) else 2  # it goes back as soon as it can
        is_wasteful = self.width * self.height > slack * size[0] * size[1]
        is_roomy = size[0] <= self.width and size[1] <= self.height
        if is_wasteful or not (is_roomy and _packs(textures, new, self.size)):
            self._replace_texture(size)
        self.rebuild()
        self._packed = self._filled

    def _replace_texture(self, size: tuple[int, int]) -> None:
        self._ctx.finish()  # a driver keeps a texture that unfinished drawing refers to
        self._fbo.delete()  # type: ignore[no-untyped-call]
        self._texture.delete()  # type: ignore[no-untyped-call]
        self._size, self._texture = size, self._ctx.texture(size, components=4)
        self._fbo = self._ctx.framebuffer(color_attachments=[self._texture])


def make_room_for_a_level() -> None:
    """Do the slow housekeeping now, as a level opens, so that none falls due while it is played."""
    atlas = arcade.get_window().ctx.default_atlas
    if isinstance(atlas, Atlas):
        atlas.tidy()
    collect_if_due()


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


def _size_for(textures: list[arcade.Texture], new: Sequence[arcade.Texture]) -> tuple[int, int]:
    """The size of an atlas for these textures, with some room to spare.

    Pictures are packed in rows, by height, and the newest after them. That wastes at most the
    widest at the end of each row, and the tallest twice.

    That bound is far too much for large pictures, so the usual size is tried before a larger one.
    """
    sizes = [_with_border(each) for each in _pictures([*textures, *new])]
    side = ceil(sqrt(_SPARE * sum(width * height for width, height in sizes)))
    usual = _USUAL_SIDE, _USUAL_SIDE
    if side <= _USUAL_SIDE and _packs(textures, new, usual):
        return usual
    return side + max(width for width, _ in sizes), side + 2 * max(height for _, height in sizes)


def _packs(
    textures: list[arcade.Texture], new: Sequence[arcade.Texture], size: tuple[int, int]
) -> bool:
    """Whether they all fit in `size`. It is the packing that arcade would do, with no pixels."""
    allocator = Allocator(*size)
    try:
        for each in (*_pictures(textures), *(texture.image_data for texture in new)):
            allocator.alloc(*_with_border(each))
    except AllocatorException:
        return False
    return True


def _with_border(picture: ImageData) -> tuple[int, int]:
    return picture.width + 2 * _BORDER, picture.height + 2 * _BORDER
