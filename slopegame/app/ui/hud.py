"""The HUD: the clock, the level's title, the key hints, toasts, and the words of signs."""

import re
from collections.abc import Mapping
from functools import lru_cache
from textwrap import wrap

from slopegame.app.render.art.objects import signpost
from slopegame.app.render.batch import BODY, MONO, LabelBatch, SpriteBatch
from slopegame.app.ui.style import GOLD, LETTER, PALE, RED, clock, put_panel, ui_scale
from slopegame.app.ui.toasts import Toast
from slopegame.game.level import Level
from slopegame.game.world import World

Hints = tuple[tuple[str, str], ...]  # a key, and what it does

_MAX_TOAST_LINES = 5


def controls(level: Level, names: Mapping[str, str]) -> Hints:
    """The keys that are of use in a level. `names` has the key for each action."""
    hints = [(f"{names['left']} {names['right']}", "run")]
    hints += [(names["jump"], "jump"), (names["down"], "slide")]
    if any(tile.ladder for tile in level.grid.used_tiles):
        hints.append((names["up"], "climb"))
    if any(tile.material.destructible for tile in level.grid.used_tiles):
        hints.append((names["bomb"], "bomb"))
    return (*hints, (names["retry"], "retry"), (names["pause"], "pause"), ("F3", "debug"))


class Hud:
    """Draws the HUD along the top of the window, where it hides no ground."""

    def __init__(self, hints: Hints):
        self.hints = hints
        self._panels, self._labels = SpriteBatch(), LabelBatch()

    def put(self, size: tuple[int, int], world: World, ticks: int, aim: str | None) -> float:
        """Lay out the clock and the hints. Returns the height below which the window is free."""
        (width, height), unit = size, ui_scale(*size)
        margin, pitch, y = 12 * unit, 36 * unit, height - 30 * unit
        score = clock(ticks) + (f" ●{world.coins}/{world.level.coins}" if world.level.coins else "")
        self._labels.put(score, (2 * margin, y), 18 * unit, GOLD, MONO)
        start = 3 * margin + LETTER[MONO] * round(18 * unit) * len(score)
        used = start + self._labels.put(world.level.title, (start, y), 18 * unit)
        if aim:
            used += margin + self._labels.put(aim, (used + margin, y), 15 * unit, PALE)
        put_panel(self._panels, margin, y - pitch / 2, used, pitch)

        rows = _rows(self.hints, 14 * unit, width - 4 * margin)
        if (len(rows) + 1) * pitch > height / 4:  # they would hide the game
            rows = []
        if len(rows) > 1 or any(used + wide + 5 * margin > width for _, wide in rows):
            y -= pitch + margin / 3
        for hints, wide in rows:
            _put_row(self._labels, hints, width - 2 * margin - wide, y, 14 * unit)
            put_panel(
                self._panels, width - 3 * margin - wide, y - pitch / 2, wide + 2 * margin, pitch
            )
            y -= pitch + margin / 3
        return y + pitch / 2 - margin / 3

    def put_toast(self, size: tuple[int, int], toast: Toast, top: float) -> float:
        """Lay out a toast below `top`. Returns the height below which the window is free."""
        unit = ui_scale(*size)
        margin, pitch, top = 12 * unit, 22 * unit, top - 4 * unit
        letters = max(int((size[0] - 4 * margin) / (LETTER[MONO] * round(15 * unit))), 10)
        lines = wrap(toast.detail, letters, max_lines=_MAX_TOAST_LINES)
        colour, y = RED if toast.bad else GOLD, top - 18 * unit
        widths = [self._labels.put(toast.heading, (2 * margin, y), 16 * unit, colour)]
        for number, line in enumerate(lines, 1):
            place = 2 * margin, y - number * pitch
            widths.append(self._labels.put(line, place, 15 * unit, font=MONO))
        tall = 36 * unit + len(lines) * pitch
        put_panel(self._panels, margin, top - tall, max(widths) + 2 * margin, tall)
        return top - tall - margin / 3

    def draw(self) -> None:
        self._panels.draw()
        self._labels.draw()


@lru_cache(maxsize=16)
def _rows(hints: Hints, size: float, most: float) -> list[tuple[Hints, float]]:
    """The hints broken into rows no wider than `most`, each with its width."""
    for count in range(len(hints), 0, -1):
        width = _put_row(LabelBatch(), hints[:count], 0, 0, size)
        if width <= most or count == 1:
            return [(hints[:count], width), *_rows(hints[count:], size, most)]
    return []


def _put_row(labels: LabelBatch, hints: Hints, left: float, y: float, size: float) -> float:
    x = left
    for key, meaning in hints:
        x += labels.put(key, (x, y), size, GOLD) + 0.45 * size
        x += labels.put(meaning, (x, y), size) + 1.3 * size
    return x - left - 1.3 * size


_NEAR = (5, 4)  # tiles, sideways and upright
_LINGER = 100  # ticks, so that a slider has time to read


class Signs:
    """Shows the words of the sign that the hero is near, or has just passed.

    They are written low in the window, where there is mostly the inside of the ground.
    """

    def __init__(self, key_names: Mapping[str, str]):
        self.key_names = key_names
        self._panels, self._labels = SpriteBatch(), LabelBatch()
        self._text, self._seen_at = "", 0

    def text(self, world: World) -> str:
        hero, tile = world.hero, world.level.grid.tile_height
        near = [
            (abs(x - hero.x), text)
            for x, y, text in world.level.signs
            if abs(x - hero.x) < _NEAR[0] * tile and abs(y - hero.y) < _NEAR[1] * tile
        ]
        if near:
            self._text, self._seen_at = min(near)[1], world.tick
        elif not 0 <= world.tick - self._seen_at < _LINGER:
            self._text = ""
        return re.sub(r"\{(\w+)\}", lambda key: self.key_names.get(key[1], key[0]), self._text)

    def draw(self, size: tuple[int, int], world: World) -> None:
        if not (text := self.text(world)):
            return
        unit = min(ui_scale(*size), size[0] / (22 * LETTER[BODY] * len(text) + 90))
        x, y = size[0] / 2 + 20 * unit, 96 * unit
        width = self._labels.put(text, (x, y), 22 * unit, centred=True)
        left = x - width / 2 - 58 * unit
        put_panel(self._panels, left, y - 24 * unit, width + 76 * unit, 48 * unit)
        self._panels.put(signpost(), (left + 30 * unit, y), (32 * unit, 32 * unit))
        self._panels.draw()
        self._labels.draw()
