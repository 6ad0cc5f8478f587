"""A darker edge where ground meets the air at its sides and underneath, to set it off."""

from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from slopegame.terrain.shapes import Column, Shape

_WIDTH = 1 / 16  # of a tile
_SHADE = (190, 180, 178, 255)


class Beside(NamedTuple):
    """What of the neighbouring cells touches this one."""

    left: Column
    right: Column
    below: bool


def beside(left: Shape, right: Shape, below: Shape) -> Beside:
    return Beside(left.uncarved.columns[-1], right.uncarved.columns[0], not below.empty)


def with_edges(solid: Image.Image, shape: Shape, around: Beside) -> Image.Image:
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
