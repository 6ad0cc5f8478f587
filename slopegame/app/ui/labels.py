"""The menus' text. Laying it out is slow, so each label is kept for as long as it is wanted."""

from functools import lru_cache
from typing import NamedTuple

import pyglet
from arcade.types import RGBA255

from slopegame.app.render.batch import BODY
from slopegame.terrain.shapes import Point


class Text(NamedTuple):
    """All that a label's layout depends on."""

    words: str
    font: str
    size: int  # px
    centred: bool
    place: tuple[int, int]


class Labels:
    """Call `put` for each label and then `draw`. A label that only changes its colour is reused."""

    def __init__(self) -> None:
        self._batch = pyglet.graphics.Batch()
        self._last: dict[Text, pyglet.text.Label] = {}
        self._now: dict[Text, pyglet.text.Label] = {}

    def put(
        self, words: str, place: Point, size: float, colour: RGBA255, font: str, centred: bool
    ) -> int:
        """Add a label and return its width. `place` is its left side's middle, or its centre."""
        text = Text(words, font, max(round(size), 1), centred, (round(place[0]), round(place[1])))
        label = self._now.get(text) or self._last.pop(text, None) or self._new(text, colour)
        self._now[text] = label
        if label.color != colour:
            label.color = colour
        return label.content_width

    def draw(self) -> None:
        for label in self._last.values():
            label.delete()
        self._last, self._now = self._now, {}
        self._batch.draw()

    def _new(self, text: Text, colour: RGBA255) -> pyglet.text.Label:
        prepare_letters(text.font, text.size, "")
        return pyglet.text.Label(
            text.words,
            *text.place,
            font_name=text.font,
            font_size=text.size,
            color=colour,
            weight=_weight(text.font),
            anchor_x="center" if text.centred else "left",
            anchor_y="center",
            dpi=72,
            batch=self._batch,
        )


def prepare_letters(font: str, size: float, letters: str) -> None:
    """Render some letters before a label needs them."""
    _loaded(font, max(round(size), 1)).get_glyphs(letters)


@lru_cache(maxsize=256)
def size_within(words: str, font: str, size: float, room: float) -> int:
    """The largest size, up to `size`, at which some words are no wider than `room`."""
    fitted = max(round(size), 1)
    while fitted > 1 and (width := _width(words, font, fitted)) > room:
        fitted = max(int(fitted * room / width), 1)
    return fitted


def _width(words: str, font: str, size: int) -> int:
    glyphs, _ = _loaded(font, size).get_glyphs(words)
    return sum(glyph.advance for glyph in glyphs)


def _loaded(font: str, size: int) -> pyglet.font.base.Font:
    return _held(pyglet.font.load(font, size, _weight(font), dpi=72))


def _weight(font: str) -> str:
    return "bold" if font == BODY else "normal"


@lru_cache(maxsize=32)
def _held(font: pyglet.font.base.Font) -> pyglet.font.base.Font:
    """Keep a font alive. pyglet holds only three, and renders the others' letters again."""
    return font
