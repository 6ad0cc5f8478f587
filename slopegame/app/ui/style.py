"""What all the words on the screen share: colours, panels, sizes and the way to write a time."""

import os
from functools import lru_cache
from pathlib import Path

import arcade
from arcade.types import RGBA255
from PIL import Image, ImageDraw

from slopegame.app.render.art.textures import texture_of
from slopegame.app.render.batch import BODY, HEADING, MONO, WHITE, SpriteBatch
from slopegame.campaign.splits import Split
from slopegame.errors import printable

INK: RGBA255 = (22, 28, 44, 235)
SLATE: RGBA255 = (52, 64, 96, 255)
GOLD: RGBA255 = (255, 214, 92, 255)
RED: RGBA255 = (255, 130, 120, 255)
GREEN: RGBA255 = (130, 240, 150, 255)
PALE: RGBA255 = (190, 204, 228, 255)
LETTER = {BODY: 0.56, HEADING: 0.8, MONO: 0.61}  # a letter's width over its size, roughly
_OVERSAMPLE = 4


def clock(ticks: int) -> str:
    """A number of ticks as a time, such as 1:02.50."""
    minutes, hundredths = divmod(ticks * 100 // 60, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def gap(ticks: int) -> str:
    """A difference of times in seconds, with its sign, such as -0.42."""
    return f"{ticks / 60:+.2f}"


def shortened(text: str, most: int) -> str:
    """A text of at most so many characters."""
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def shown_path(path: Path, most: int) -> str:
    """A path that is safe to show. If it is too long, its end is kept."""
    text = printable(str(path))
    return text if len(text) <= most else f"…{text[1 - most :]}"


def cause_in(message: str, folder: Path) -> str:
    """An error about a file in `folder`, without the folder's path, for which there is no room."""
    message = printable(message)
    return message.replace(printable(f"{folder}{os.sep}"), "") if folder.name else message


def colour_of(split: Split) -> RGBA255:
    """Green for a split that is ahead of the best, and red for one that is behind."""
    return WHITE if not split.behind else RED if split.behind > 0 else GREEN


def ui_scale(width: int, height: int) -> float:
    """The factor for the sizes of text and panels in a window of this size."""
    return max(min(height / 720, width / 1000), 0.8)


def put_panel(
    sprites: SpriteBatch, left: float, bottom: float, width: float, height: float
) -> None:
    """Add a dark rounded panel, to go behind text."""
    put_rounded(sprites, (left, bottom, width, height), 10, INK)


def put_rounded(
    sprites: SpriteBatch, box: tuple[float, float, float, float], radius: float, colour: RGBA255
) -> None:
    """Add a rounded rectangle, given by its left, bottom, width and height.

    It is four corners and three bands, so that a new size needs no new picture.
    """
    left, bottom, width, height = map(round, box)
    r = max(min(round(radius), width // 2, height // 2), 1)
    x, y, across, up = left + width / 2, bottom + height / 2, (width - r) / 2, (height - r) / 2
    for turn, (dx, dy) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
        sprites.put(corner(r), (x + dx * across, y + dy * up), (r, r), 90 * turn, colour)
    sprites.put(blank(), (x, y), (width, height - 2 * r), colour=colour)
    for side in (-1, 1):
        sprites.put(blank(), (x, y + side * up), (width - 2 * r, r), colour=colour)


@lru_cache(maxsize=1)
def blank() -> arcade.Texture:
    """A white square, to be stretched and tinted."""
    return texture_of(Image.new("RGBA", (4, 4), "white"))


@lru_cache(maxsize=64)
def corner(radius: int) -> arcade.Texture:
    """The top right quarter of a white disc."""
    side = radius * _OVERSAMPLE
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((-side, 0, side - 1, 2 * side - 1), 255)
    image = Image.new("RGBA", (radius, radius), "white")
    image.putalpha(mask.reduce(_OVERSAMPLE))
    return texture_of(image)
