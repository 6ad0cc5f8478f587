"""The words round the game: the level and its time, the controls, and cards such as Paused."""

from functools import lru_cache
from typing import NamedTuple

import arcade
from arcade.types import RGBA255
from PIL import Image, ImageDraw

from slopegame.app.art.kenney import texture_of
from slopegame.app.brush import HEADING, MONO, Labels, Sprites

Hints = tuple[tuple[str, str], ...]  # a key, and what it does

CONTROLS: Hints = (
    ("← → / A D", "run"),
    ("Space", "jump"),
    ("↓ / S", "slide"),
    ("R", "retry"),
    ("Esc", "pause"),
    ("F3", "debug"),
)
INK: RGBA255 = (22, 28, 44, 235)
GOLD: RGBA255 = (255, 214, 92, 255)


class Card(NamedTuple):
    heading: str
    detail: str
    hints: Hints


def clock(ticks: int) -> str:
    minutes, hundredths = divmod(ticks * 100 // 60, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def ui_scale(width: int, height: int) -> float:
    return min(height / 720, width / 1000)


def put_panel(sprites: Sprites, left: float, bottom: float, width: float, height: float) -> None:
    size = (max(round(width), 1), max(round(height), 1))
    centre = (round(left) + size[0] / 2, round(bottom) + size[1] / 2)
    sprites.put(_rounded(size), centre, size, colour=INK)


@lru_cache(maxsize=32)
def _rounded(size: tuple[int, int]) -> arcade.Texture:
    image = Image.new("RGBA", (size[0] * 2, size[1] * 2), (255, 255, 255, 0))
    bounds = (0, 0, image.width - 1, image.height - 1)
    ImageDraw.Draw(image).rounded_rectangle(bounds, min(20, *size), "white")
    return texture_of(image.reduce(2))


class Hud:
    def __init__(self) -> None:
        self._panels, self._labels = Sprites(), Labels()
        self._widths: dict[tuple[Hints, float], float] = {}

    def draw(self, size: tuple[int, int], title: str, ticks: int, card: Card | None) -> None:
        (width, height), unit = size, ui_scale(*size)
        middle = height - 30 * unit
        self._labels.put(clock(ticks), (24 * unit, middle), 18 * unit, GOLD, MONO)
        start = (35 + 11 * len(clock(ticks))) * unit
        used: float = self._labels.put(title, (start, middle), 18 * unit)
        put_panel(self._panels, 12 * unit, middle - 18 * unit, start + used, 36 * unit)

        used = self._hints(CONTROLS, width / 2, 24 * unit, 15 * unit) + 28 * unit
        put_panel(self._panels, (width - used) / 2, 9 * unit, used, 30 * unit)

        if card:
            x, y = width / 2, height * 0.66
            put_panel(self._panels, x - 340 * unit, y - 95 * unit, 680 * unit, 190 * unit)
            self._labels.put(card.heading, (x, y + 48 * unit), 44 * unit, GOLD, HEADING, True)
            self._labels.put(card.detail, (x, y - 6 * unit), 20 * unit, centred=True)
            self._hints(card.hints, x, y - 58 * unit, 17 * unit)
        self._panels.draw()
        self._labels.draw()

    def _hints(self, hints: Hints, middle: float, y: float, size: float) -> float:
        """Put a centred row of keys and their meanings, and return its width."""
        if (hints, size) not in self._widths:
            self._widths[hints, size] = _row(Labels(), hints, 0, y, size)
        width = self._widths[hints, size]
        return _row(self._labels, hints, middle - width / 2, y, size)


def _row(labels: Labels, hints: Hints, left: float, y: float, size: float) -> float:
    x = left
    for key, meaning in hints:
        x += labels.put(key, (x, y), size, GOLD) + 0.5 * size
        x += labels.put(meaning, (x, y), size) + 1.6 * size
    return x - left - 1.6 * size
