"""Menus are laid out on a page of 1280 × 720, which is scaled to fit the window."""

from string import ascii_letters, digits
from typing import NamedTuple

import arcade
from arcade.types import RGBA255

from slopegame.app.render.batch import BODY, HEADING, WHITE, SpriteBatch
from slopegame.app.ui.labels import Labels, prepare_letters, size_within
from slopegame.app.ui.style import LETTER, put_rounded
from slopegame.terrain.shapes import Point

WIDTH, HEIGHT = 1280, 720
NIGHT: RGBA255 = (22, 28, 44, 255)

# The letters of the menus that open while a level is moving, for each font and size.
_USUAL = ascii_letters + digits + " .,:!'()+-►←→↑↓"
_IN_PLAY = {
    **dict.fromkeys([(BODY, 16), (BODY, 19), (BODY, 21)], _USUAL),
    (BODY, 72): digits + ":.",
    (HEADING, 40): "Goal! Paused",
}


class Box(NamedTuple):
    """A rectangle on the page, given by its centre and its size."""

    x: float
    y: float
    width: float
    height: float

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and abs(point[1] - self.y) <= self.height / 2

    def grown(self, by: float) -> "Box":
        return Box(self.x, self.y, self.width + 2 * by, self.height + 2 * by)


class Canvas:
    """The page. Add its panels and pictures back to front, then `draw`. Text goes on top."""

    def __init__(self) -> None:
        self.size = (WIDTH, HEIGHT)  # the window's
        self._sprites = SpriteBatch()
        self._labels = Labels()

    @property
    def _scale(self) -> float:
        return max(min(self.size[0] / WIDTH, self.size[1] / HEIGHT), 0.01)

    def prepare(self) -> None:
        """Render the letters of the pause menu and the results, so that opening them is quick."""
        for (name, size), letters in _IN_PLAY.items():
            prepare_letters(name, size * self._scale, letters)

    def from_window(self, x: float, y: float) -> Point:
        (width, height), scale = self.size, self._scale
        return (x - width / 2) / scale + WIDTH / 2, (y - height / 2) / scale + HEIGHT / 2

    def shade(self, alpha: int) -> None:
        """Darken the whole window."""
        width, height = self.size
        arcade.draw_lbwh_rectangle_filled(0, 0, width, height, (*NIGHT[:3], alpha))

    def panel(self, box: Box, colour: RGBA255 = NIGHT, radius: int = 14) -> None:
        scale, corner = self._scale, self._to_window(box.left, box.y - box.height / 2)
        bounds = *corner, box.width * scale, box.height * scale
        put_rounded(self._sprites, bounds, radius * scale, colour)

    def picture(
        self, texture: arcade.Texture, box: Box, angle: float = 0.0, colour: RGBA255 = WHITE
    ) -> None:
        size = box.width * self._scale, box.height * self._scale
        self._sprites.put(texture, self._to_window(box.x, box.y), size, angle, colour)

    def text(
        self,
        text: str,
        place: Point,
        size: float,
        colour: RGBA255 = WHITE,
        font: str = BODY,
        centred: bool = True,
        within: float = WIDTH,
    ) -> float:
        """Add a text and return its width. It is made smaller if it must, to fit `within`."""
        size = min(size, within / (LETTER[font] * max(len(text), 1)))
        scale, place = self._scale, self._to_window(*place)
        if size * len(text) > within:  # wide letters, such as capitals, might still not fit
            size = size_within(text, font, size * scale, within * scale) / scale
        return self._labels.put(text, place, size * scale, colour, font, centred) / scale

    def draw(self) -> None:
        self._sprites.draw()
        self._labels.draw()

    def _to_window(self, x: float, y: float) -> Point:
        (width, height), scale = self.size, self._scale
        return (x - WIDTH / 2) * scale + width / 2, (y - HEIGHT / 2) * scale + height / 2
