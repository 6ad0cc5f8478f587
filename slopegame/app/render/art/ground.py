"""Pictures of ground, made from its spans, so that what is seen is what is stood on."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageStat

from slopegame.app.render.art.materials import MATERIAL_LOOKS, MaterialLook, branch, coat, ledge
from slopegame.app.render.art.objects import ladder
from slopegame.app.render.art.own_tiles import backdrop_of, look_of
from slopegame.app.render.art.textures import cached, picture
from slopegame.app.render.art.themes import Theme
from slopegame.terrain.craters import SLIVER, Carved
from slopegame.terrain.materials import HARD, Material
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.prototype import Tile
from slopegame.terrain.shapes import Column, Shape
from slopegame.terrain.tiles import TILE_TOPS, Frame, OneWayLine, SizedTile

_OVERSAMPLE = 2
_FILLED = 0.9  # of an image's square; one that covers less has a shape of its own
_TOO_STEEP = 1.25  # gradient; nothing grows there, which tells the player that it won't hold
_SCORCH, _SCORCHED = (130, 115, 115, 255), 0.1  # the tint of a crater's rim, and its width in tiles

Size = tuple[int, int]
_Slice = tuple[float, float, float]  # bottom, top, and the top's gradient


class Neighbours(NamedTuple):
    """The ground that touches a cell: the nearest column on each side, and any ground below."""

    left: Column
    right: Column
    below: bool


def paint_tile(
    theme: Theme,
    tile: SizedTile,
    above: SizedTile,
    size: Size,
    own_picture: Image.Image | None = None,
    around: Neighbours | None = None,
) -> Image.Image | None:
    """A cell's picture, or None if it is clear. A surface in the cell above reaches into it.

    `own_picture` is the cell's part of the map's own picture, if it has one.
    """
    if tile.shape.empty and not (
        tile.lines or above.lines or tile.ladder or tile.prototype or own_picture
    ):
        return None
    whole, over = (
        _uncarved(t.frame, t.material, t.shape.uncarved, t.lines, t.ladder, t.prototype)
        for t in (tile, above)
    )
    behind, solid = _layers(theme, whole, over, size)
    if around and not tile.shape.empty:
        solid = with_edges(solid, whole.shape, around)
    solid = own_picture or solid
    if isinstance(tile.shape, Carved):
        # Only this is done anew for an explosion, which keeps it from costing a frame.
        scorched = ImageChops.multiply(solid, Image.new("RGBA", size, _SCORCH))
        rim = _craters(tile.shape, size, _SCORCHED * tile.shape.height)
        solid = Image.composite(scorched, solid, rim)
        solid.putalpha(ImageChops.subtract(solid.getchannel("A"), _craters(tile.shape, size, 0)))
    return Image.alpha_composite(behind, solid)


@lru_cache(maxsize=4096)
def _uncarved(
    frame: int,
    material: Material,
    shape: Shape,
    lines: tuple[OneWayLine, ...],
    ladder: bool,
    prototype: Tile | None,
) -> SizedTile:
    """A tile as it was before any crater. Equal ones are one object, and share a picture."""
    return SizedTile(False, 0, frame, shape, lines, material, ladder, prototype)


@cached
def _layers(
    theme: Theme, tile: SizedTile, above: SizedTile, size: Size
) -> tuple[Image.Image, Image.Image]:
    """What is behind the cell's solid ground, and that ground."""
    large = (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE)
    behind, solid = Image.new("RGBA", large), Image.new("RGBA", large)
    both = Neighbourhood.of(((tile, above),))
    if tile.prototype and (backdrop := backdrop_of(theme, tile, above, large)):
        behind = backdrop
    if tile.ladder and not _has_image(tile):
        behind.alpha_composite(ladder().resize(large, Image.Resampling.BILINEAR))
    if both.has_lines:
        _paint_lines(behind, theme, tile, above, both)
    if not tile.shape.empty and tile.frame is not Frame.PICTURE:
        solid = _solid(theme, tile, both, large)
    return behind.reduce(_OVERSAMPLE), solid.reduce(_OVERSAMPLE)


def _has_image(tile: SizedTile) -> bool:
    return bool(tile.prototype and tile.prototype.image)


def fitted(image: Image.Image, tile: SizedTile, size: Size) -> Image.Image:
    """A prototype's image at a cell's size. One that fills its square is cut to the ground."""
    image, shape = image.resize(size, Image.Resampling.LANCZOS), tile.shape.uncarved
    alpha = image.getchannel("A")
    if not shape.empty and ImageStat.Stat(alpha).mean[0] > _FILLED * 255:
        mask = _mask(shape, (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE)).reduce(_OVERSAMPLE)
        image.putalpha(ImageChops.multiply(alpha, mask))
    return image


def paint_platform(shape: Shape, tile_size: int, zoom: float) -> Image.Image:
    """A moving platform: grey stone with a bright top."""
    size = tuple(max(round(side * zoom), 1) * _OVERSAMPLE for side in (shape.width, shape.height))
    side = max(round(tile_size * zoom * _OVERSAMPLE / 2), 1)
    image, brick = Image.new("RGBA", (size[0], size[1])), picture("tiles/stoneCenter")
    brick = ImageChops.multiply(brick, brick).resize((side, side))
    for x in range(0, image.width, side):
        for y in range(0, image.height, side):
            image.paste(brick, (x, y))
    mask, edge = _mask(shape, image.size), max(side // 4, 1)
    lowered = mask.crop((0, -edge, image.width, image.height - edge))
    image.paste((255, 204, 0, 255), mask=ImageChops.invert(lowered))
    image.putalpha(mask)
    return image.reduce(_OVERSAMPLE)


def _mask(shape: Shape, size: Size) -> Image.Image:
    if all(column == ((0, shape.height),) for column in shape.columns):
        return Image.new("L", size, 255)
    mask = Image.new("L", size)
    draw = ImageDraw.Draw(mask)
    for pixel, x, share in _pixels(shape, size):
        for bottom, top, _ in _between(shape.columns[x], shape.columns[x + 1], share):
            first, last = _row(top, shape, size), _row(bottom, shape, size) - 1
            if first <= last:
                draw.line((pixel, first, pixel, last), 255)
    return mask


def _solid(theme: Theme, tile: SizedTile, both: Neighbourhood, size: Size) -> Image.Image:
    """A cell's ground: its fill, with each column of the crust slid to the surface.

    crust     fill      the cell
    vvvv      ####         v
              ####        v#
              ####       v##
              ####      v###
    """
    shape = tile.shape
    look = coat(theme, look_of(tile), size)
    image = look.fill.copy()
    grown = [both.column(x) for x in range(shape.width + 1)]
    for pixel, x, share in _pixels(shape, size):
        for bottom, top, slope in _between(grown[x], grown[x + 1], share):
            if bottom < shape.height and top < 1.5 * shape.height:
                strip = (look.crust if abs(slope) < _TOO_STEEP else look.rim)[pixel]
                image.paste(strip, (pixel, _row(top, shape, size)), strip)
    image.putalpha(_mask(shape, size))
    return image


def _paint_lines(
    image: Image.Image, theme: Theme, tile: SizedTile, above: SizedTile, both: Neighbourhood
) -> None:
    owner = tile if tile.lines else above
    if _has_image(owner):
        return
    look = look_of(owner) if owner.prototype and owner.prototype.one_way else MATERIAL_LOOKS[HARD]
    depth, strip_at = _line_strips(theme, look, image.size)
    segments = [both.segments(x) for x in range(tile.shape.width)]
    for pixel, x, share in _pixels(tile.shape, image.size):
        for here, there, line in segments[x]:
            row = _row(here + (there - here) * share, tile.shape, image.size)
            thick = round(depth * min(hypot(1, there - here), 8))  # square to the slope
            if row + thick > 0 and not (tile.ladder and line == TILE_TOPS):
                strip = strip_at(pixel, thick)
                image.paste(strip, (pixel, row), strip)


@lru_cache(maxsize=4)
def _line_strips(
    theme: Theme, look: MaterialLook, size: Size
) -> tuple[int, Callable[[int, int], Image.Image]]:
    """The depth of level one-way ground, and a function for its pixel columns at any depth."""
    strips = branch(theme, size) if look is MATERIAL_LOOKS[HARD] else ledge(theme, look, size)

    @lru_cache(maxsize=2048)
    def strip_at(pixel: int, thick: int) -> Image.Image:
        return strips[pixel].resize((1, thick), Image.Resampling.NEAREST)

    return strips[0].height, strip_at


def _craters(shape: Carved, size: Size, more: float) -> Image.Image:
    mask = Image.new("L", (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    draw, across, up = ImageDraw.Draw(mask), mask.width / shape.width, mask.height / shape.height
    for x, y, radius in shape.craters:
        y, radius = shape.height - y, radius + SLIVER / 2 + more
        bounds = (x - radius) * across, (y - radius) * up, (x + radius) * across, (y + radius) * up
        draw.ellipse(bounds, 255)
    return mask.reduce(_OVERSAMPLE)


def _pixels(shape: Shape, size: Size) -> Iterator[tuple[int, int, float]]:
    """Each pixel column of the picture, with the whole x before it and how far past that."""
    for pixel in range(size[0]):
        x, share = divmod((pixel + 0.5) * shape.width / size[0], 1)
        yield pixel, int(x), share


def _row(y: float, shape: Shape, size: Size) -> int:
    return round(size[1] * (1 - y / shape.height))


def _between(left: Column, right: Column, share: float) -> list[_Slice]:
    """The spans at a fraction of the way from one whole x to the next."""
    if len(left) != len(right):
        return [(bottom, top, 0.0) for bottom, top in (left if share < 0.5 else right)]
    return [
        (low + (bottom - low) * share, high + (top - high) * share, top - high)
        for (low, high), (bottom, top) in zip(left, right, strict=True)
    ]


_WIDTH = 1 / 16  # of a tile
_SHADE = (190, 180, 178, 255)


def beside(left: Shape, right: Shape, below: Shape) -> Neighbours:
    """What touches a cell, from the shapes of the cells round it."""
    return Neighbours(left.uncarved.columns[-1], right.uncarved.columns[0], not below.empty)


def with_edges(solid: Image.Image, shape: Shape, around: Neighbours) -> Image.Image:
    """A cell's ground, darkened where it meets the air at its sides and underneath."""
    (width, height), edge = solid.size, max(round(solid.height * _WIDTH), 1)
    lowered = Image.new("L", solid.size, 255 * around.below)
    lowered.paste(solid.getchannel("A"), (0, -edge))
    mask = ImageChops.invert(lowered)
    draw = ImageDraw.Draw(mask)
    for x, own, other in (
        (0, shape.columns[0], around.left),
        (width - edge, shape.columns[-1], around.right),
    ):
        for bottom, top in own:
            covered = max((high for low, high in other if low <= bottom + 1), default=bottom)
            if top > covered + 1 and not any(low < top <= high for low, high in other):
                rows = (height * (1 - y / shape.height) for y in (top, max(covered, bottom)))
                draw.rectangle((x, next(rows), x + edge - 1, next(rows)), 255)
    shaded = ImageChops.multiply(solid, Image.new("RGBA", solid.size, _SHADE))
    return Image.composite(shaded, solid, mask)
