"""The words round the game: the level and its time, the controls, and cards such as Paused."""

from functools import lru_cache
from textwrap import wrap
from typing import NamedTuple

import arcade
from arcade.types import RGBA255
from PIL import Image, ImageDraw

from slopegame.app.art.kenney import texture_of
from slopegame.app.brush import HEADING, MONO, Labels, Sprites
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.terrain.tiles import Material

Hints = tuple[tuple[str, str], ...]  # a key, and what it does

INK: RGBA255 = (22, 28, 44, 235)
GOLD: RGBA255 = (255, 214, 92, 255)
RED: RGBA255 = (255, 130, 120, 255)
_NOTICE_LINES = 5


class Card(NamedTuple):
    heading: str
    detail: str
    hints: Hints


class Notice(NamedTuple):
    """News that doesn't stop the game."""

    heading: str
    detail: str = ""
    bad: bool = False


def controls(level: Level) -> Hints:
    """The keys that are of use in a level."""
    hints = [("← → / A D", "run"), ("Space", "jump"), ("↓ / S", "slide")]
    if any(tile.ladder for tile in level.grid.used_tiles):
        hints.append(("↑ / W", "climb"))
    if level.spawns or any(tile.material is Material.SOFT for tile in level.grid.used_tiles):
        hints.append(("X", "bomb"))
    return (*hints, ("R", "retry"), ("Esc", "pause"), ("F3", "debug"))


def clock(ticks: int) -> str:
    minutes, hundredths = divmod(ticks * 100 // 60, 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def ui_scale(width: int, height: int) -> float:
    return max(min(height / 720, width / 1000), 0.8)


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
    """It keeps to the top of the window, where it hides no ground."""

    def __init__(self, hints: Hints):
        self._hints = hints
        self._panels, self._labels = Sprites(), Labels()

    def put(self, size: tuple[int, int], world: World, ticks: int, card: Card | None) -> float:
        """Lay it out, and return the height below which the window is free."""
        (width, height), unit = size, ui_scale(*size)
        margin, pitch, y = 12 * unit, 36 * unit, height - 30 * unit
        score = clock(ticks) + (f" ●{world.coins}/{world.level.coins}" if world.level.coins else "")
        self._labels.put(score, (2 * margin, y), 18 * unit, GOLD, MONO)
        start = 3 * margin + 0.61 * round(18 * unit) * len(score)
        used = start + self._labels.put(world.level.title, (start, y), 18 * unit)
        put_panel(self._panels, margin, y - pitch / 2, used, pitch)

        rows = _rows(self._hints, 14 * unit, width - 4 * margin)
        if len(rows) > 1 or any(used + wide + 5 * margin > width for _, wide in rows):
            y -= pitch + margin / 3
        for hints, wide in rows:
            _put_row(self._labels, hints, width - 2 * margin - wide, y, 14 * unit)
            put_panel(
                self._panels, width - 3 * margin - wide, y - pitch / 2, wide + 2 * margin, pitch
            )
            y -= pitch + margin / 3
        if card:
            self._put_card(card, width, height, min(unit, height / 300))
        return y + pitch / 2 - margin / 3

    def put_notice(self, size: tuple[int, int], notice: Notice, top: float) -> float:
        """Lay it out below `top`, and return the height below which the window is free."""
        unit = ui_scale(*size)
        margin, pitch, top = 12 * unit, 22 * unit, top - 4 * unit
        letters = max(int((size[0] - 4 * margin) / (0.61 * round(15 * unit))), 10)
        lines = wrap(notice.detail, letters, max_lines=_NOTICE_LINES)
        colour, y = RED if notice.bad else GOLD, top - 18 * unit
        widths = [self._labels.put(notice.heading, (2 * margin, y), 16 * unit, colour)]
        for number, line in enumerate(lines, 1):
            place = 2 * margin, y - number * pitch
            widths.append(self._labels.put(line, place, 15 * unit, font=MONO))
        tall = 36 * unit + len(lines) * pitch
        put_panel(self._panels, margin, top - tall, max(widths) + 2 * margin, tall)
        return top - tall - margin / 3

    def draw(self) -> None:
        self._panels.draw()
        self._labels.draw()

    def _put_card(self, card: Card, width: int, height: int, unit: float) -> None:
        x, y, wide = width / 2, height * 0.6, min(680 * unit, width - 16)
        rows = _rows(card.hints, 17 * unit, wide - 16)
        tall = (160 + 30 * len(rows)) * unit
        put_panel(self._panels, x - wide / 2, y + 95 * unit - tall, wide, tall)
        self._labels.put(card.heading, (x, y + 48 * unit), 44 * unit, GOLD, HEADING, True)
        self._labels.put(card.detail, (x, y - 6 * unit), 20 * unit, centred=True)
        for number, (hints, used) in enumerate(rows):
            _put_row(self._labels, hints, x - used / 2, y - (58 + 30 * number) * unit, 17 * unit)


@lru_cache(maxsize=16)
def _rows(hints: Hints, size: float, most: float) -> list[tuple[Hints, float]]:
    """The hints broken into rows no wider than `most`, each with its width."""
    for count in range(len(hints), 0, -1):
        width = _put_row(Labels(), hints[:count], 0, 0, size)
        if width <= most or count == 1:
            return [(hints[:count], width), *_rows(hints[count:], size, most)]
    return []


def _put_row(labels: Labels, hints: Hints, left: float, y: float, size: float) -> float:
    x = left
    for key, meaning in hints:
        x += labels.put(key, (x, y), size, GOLD) + 0.45 * size
        x += labels.put(meaning, (x, y), size) + 1.3 * size
    return x - left - 1.3 * size
