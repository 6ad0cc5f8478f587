"""A panel of coloured lines in a fixed-width font."""

from collections.abc import Sequence

from arcade.types import RGBA255

from slopegame.app.brush import MONO, Labels, Sprites
from slopegame.app.style import put_panel

Row = tuple[RGBA255, str]


class Panel:
    """`size` is the font's, in px."""

    def __init__(self) -> None:
        self._sprites, self._labels = Sprites(), Labels()

    @staticmethod
    def width(characters: int, size: int) -> float:
        return (0.62 * characters + 1.6) * size

    @staticmethod
    def height(rows: int, size: int) -> int:
        return round(1.3 * size) * (rows + 1)

    def draw(
        self, rows: Sequence[Row], characters: int, size: int, left: float, top: float
    ) -> None:
        height = self.height(len(rows), size)
        put_panel(self._sprites, left, top - height, self.width(characters, size), height)
        for number, (colour, text) in enumerate(rows):
            place = (left + 0.8 * size, top - self.height(number, size))
            self._labels.put(text, place, size, colour, MONO)
        self._sprites.draw()
        self._labels.draw()
