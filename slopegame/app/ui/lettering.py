"""Outlined text that is drawn as one sprite for each letter, so that changing it costs nothing."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from string import digits
from typing import NamedTuple

import arcade
from arcade.types import RGBA255
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from slopegame.app.render.art.textures import texture_of
from slopegame.app.render.batch import WHITE, LabelBatch, SpriteBatch
from slopegame.terrain.shapes import Point

NUMERALS = digits + ":.+-/"

_FONT = ":system:fonts/ttf/Liberation/Liberation_Sans_BoldItalic.ttf"
_OUTLINE = (16, 20, 34)
_NO_LETTER = "\uffff"
# The font's own arrows are hairlines. Each of these is a turn of the one that points right.
_ARROWS = {"→": 1, "↓": 1j, "←": -1, "↑": -1j}
_ARROW = (-4 - 1.3j, -1.3j, -4j, 4.4, 4j, 1.3j, -4 + 1.3j)  # in tenths of the size


class _Glyph(NamedTuple):
    texture: arcade.Texture
    advance: int
    is_known: bool  # to the font


class Lettering:
    """The HUD's letters at one size, in px."""

    def __init__(self, size: int):
        self.size, self._outline, self._weight = size, max(round(size / 14), 1), size // 36
        self._font = ImageFont.truetype(arcade.resources.resolve(_FONT), size)
        self._unknown = self._shape(_NO_LETTER)
        self._glyphs: dict[str, _Glyph] = {}

    def prepare(self, text: str) -> None:
        """Paint some letters and upload them now, so that no later frame has to."""
        prepare_textures(self._glyph(letter).texture for letter in dict.fromkeys(text))

    def has_letters_for(self, text: str) -> bool:
        return all(self._glyph(letter).is_known for letter in text)

    def width(self, text: str) -> int:
        return sum(self._glyph(letter).advance for letter in text)

    def put(
        self,
        sprites: SpriteBatch,
        text: str,
        place: Point,
        colour: RGBA255 = WHITE,
        align: float = 0,
    ) -> int:
        """Add a text and return its width. `align` is 0 if `place` is its left, and 1 its right."""
        width = self.width(text)
        x, y = round(place[0] - align * width), round(place[1])
        for letter in text:
            texture, advance, _ = self._glyph(letter)
            if letter != " ":
                sprites.put(texture, (x + advance // 2, y), texture.size, colour=colour)
            x += advance
        return width

    def _glyph(self, letter: str) -> _Glyph:
        if letter not in self._glyphs:
            self._glyphs[letter] = self._paint(letter)
        return self._glyphs[letter]

    def _paint(self, letter: str) -> _Glyph:
        """A letter in the middle of a picture of even sides, which so lies on whole pixels."""
        size, font = self.size, self._font
        length = 0.9 * size if letter in _ARROWS else font.getlength(letter)
        advance = round(length + self._outline / 2 + self._weight)
        x, y = advance // 2 + self._outline + size // 4, ceil(0.75 * size)
        face = Image.new("L", (2 * x, 2 * y))
        if letter in _ARROWS:
            corners = [complex(x, y) + corner * _ARROWS[letter] * size / 10 for corner in _ARROW]
            ImageDraw.Draw(face).polygon([(round(c.real), round(c.imag)) for c in corners], 255)
        else:
            place = x - advance // 2, y + round(0.35 * size)
            ImageDraw.Draw(face).text(place, letter, 255, font, "ls", stroke_width=self._weight)
        image = Image.new("RGBA", face.size, _OUTLINE)
        image.paste(WHITE, mask=face)
        spread = face.filter(ImageFilter.GaussianBlur(0.7 * self._outline))
        image.putalpha(spread.point(lambda value: 7 * value))
        return _Glyph(texture_of(image), advance, self._shape(letter) != self._unknown)

    def _shape(self, letter: str) -> object:
        return self._font.getlength(letter), bytes(self._font.getmask(letter))


class Words:
    """Draws a map's own words. Those in a script that our font lacks are left to the system's."""

    def __init__(self) -> None:
        self._labels = LabelBatch()

    def width(self, text: str, font: Lettering) -> int:
        return font.width(text) if font.has_letters_for(text) else font.size * len(text)

    def put(self, sprites: SpriteBatch, text: str, font: Lettering, place: Point) -> None:
        if font.has_letters_for(text):
            font.put(sprites, text, place)
        else:
            self._labels.put(text, place, font.size)

    def draw(self) -> None:
        """Call this after the sprites have been drawn."""
        self._labels.draw()


@lru_cache(maxsize=8)
def lettering(size: int) -> Lettering:
    return Lettering(size)


def prepare_textures(textures: Iterable[arcade.Texture]) -> None:
    """Upload some textures before they are first drawn."""
    for texture in textures:
        arcade.get_window().ctx.default_atlas.add(texture)
