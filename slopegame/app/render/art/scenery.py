"""Pictures of what stands behind the ground: the walls of caves, and trees."""

from itertools import pairwise
from math import ceil, cos, hypot, pi, sin
from random import Random

from PIL import Image, ImageColor, ImageDraw

from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme
from slopegame.terrain.shapes import Point

WALLS = 6  # different pieces of cave wall, of which any fits beside any other
_STONE = 0.4  # tiles from one stone of a cave's edge to the next
_OVERSAMPLE = 3


@cached
def cave_wall(theme: Theme, piece: int, size: tuple[int, int]) -> Image.Image:
    """One cell of a cave's wall. It is dark and plain, so that it isn't taken for ground."""
    side, random = 64 * _OVERSAMPLE, Random(piece)
    wall, stone = theme.cave
    image = Image.new("RGBA", (side, side), wall)
    for _ in range(piece % 3):
        width = random.uniform(0.25, 0.6) * side
        left, top = random.uniform(0, side - width), random.uniform(0, side - width)
        bounds = (left, top, left + width, top + 0.55 * width)
        ImageDraw.Draw(image).rounded_rectangle(bounds, width / 5, stone)
    return image.resize(size, Image.Resampling.LANCZOS)


def draw_cave(mask: Image.Image, corners: list[Point]) -> None:
    """Fill a polygon on the mask of one cell, with stones along its edges to make them ragged."""
    draw, side = ImageDraw.Draw(mask), mask.height
    draw.polygon(corners, 255)
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        length = hypot(x1 - x0, y1 - y0) or 1
        count = ceil(round(length / side / _STONE, 3))
        # Only the stones beside this cell: an edge may be thousands of cells long.
        along = ((side / 2 - x0) * (x1 - x0) + (side / 2 - y0) * (y1 - y0)) / length**2
        nearest = round(along * count)
        for n in range(max(nearest - 4, 0), min(nearest + 5, count)):
            x, y = x0 + (x1 - x0) * n / count, y0 + (y1 - y0) * n / count
            if abs(x - side / 2) < side and abs(y - side / 2) < side:
                half = (0.16 + 0.26 * (n * 0.618 % 1)) * side
                bounds = x - half, y - 0.75 * half, x + half, y + 0.75 * half
                draw.rounded_rectangle([round(b) for b in bounds], round(half / 2), 255)


@cached
def trunk(theme: Theme) -> Image.Image:
    """A slice of a tree's trunk. Its grain runs straight up, so it can be stretched."""
    image = Image.new("RGBA", (96, 8), theme.tree[0])
    for left, right in ((0, 16), (30, 35), (58, 61), (90, 96)):
        image.paste(_darker(theme.tree[0]), (left, 0, right, 8))
    return image


@cached
def crown(theme: Theme) -> Image.Image:
    """A tree's leaves."""
    width, height = 400 * _OVERSAMPLE, 240 * _OVERSAMPLE
    leaves, random = theme.tree[1], Random(1)
    image = Image.new("RGBA", (width, height), (*_darker(leaves)[:3], 0))
    draw = ImageDraw.Draw(image)
    for colour, middle, reach in ((_darker(leaves), 0.5, 1.0), (leaves, 0.41, 0.8)):
        across, up = 0.37 * reach * width, 0.29 * reach * height
        x, y = width / 2, middle * height
        draw.ellipse((x - across, y - up, x + across, y + up), colour)
        for turn in (2 * pi * n / 13 for n in range(13)):
            radius = random.uniform(0.14, 0.2) * reach * height
            left, top = x + across * cos(turn) - radius, y + up * sin(turn) - radius
            draw.ellipse((left, top, left + 2 * radius, top + 2 * radius), colour)
    return image.reduce(_OVERSAMPLE)


def _darker(colour: str) -> tuple[int, ...]:
    return (*(round(0.88 * part) for part in ImageColor.getrgb(colour)), 255)
