"""What all the words on the screen share: colours, panels, sizes and the way to write a time."""

import arcade
from arcade.types import RGBA255
from PIL import Image, ImageDraw

from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.batch import BODY, HEADING, MONO, SpriteBatch

INK: RGBA255 = (22, 28, 44, 235)
GOLD: RGBA255 = (255, 214, 92, 255)
RED: RGBA255 = (255, 130, 120, 255)
PALE: RGBA255 = (190, 204, 228, 255)
LETTER = {BODY: 0.56, HEADING: 0.8, MONO: 0.61}  # a letter's width over its size, roughly
_OVERSAMPLE = 3


def clock(ticks: int) -> str:
    """A number of ticks as a time, such as 1:02.50."""
    minutes, hundredths = divmod(ticks * 100 // 60, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def ui_scale(width: int, height: int) -> float:
    """The factor for the sizes of text and panels in a window of this size."""
    return max(min(height / 720, width / 1000), 0.8)


def put_panel(
    sprites: SpriteBatch, left: float, bottom: float, width: float, height: float
) -> None:
    """Add a dark rounded panel, to go behind text."""
    size = (max(round(width), 1), max(round(height), 1))
    centre = (round(left) + size[0] / 2, round(bottom) + size[1] / 2)
    sprites.put(rounded(*size, min(10, min(size) // 2)), centre, size, colour=INK)


@cached
def rounded(width: int, height: int, radius: int) -> arcade.Texture:
    """A white panel, to be tinted."""
    mask = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    bounds = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(bounds, radius * _OVERSAMPLE, 255)
    image = Image.new("RGBA", (width, height), "white")
    image.putalpha(mask.reduce(_OVERSAMPLE))
    return texture_of(image)
