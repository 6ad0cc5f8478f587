"""What a level opens with, low in the window: its title, and the keys that are of use in it."""

from collections.abc import Mapping

from slopegame.app.render.batch import WHITE, SpriteBatch
from slopegame.app.ui.hud import MEDIUM, SMALL, hud_scale, put_plate
from slopegame.app.ui.lettering import Lettering, Words, lettering
from slopegame.app.ui.style import GOLD, SLATE, put_rounded
from slopegame.game.level import Level

Hints = tuple[tuple[str, str], ...]  # a key, and what it does

_STAY_TICKS, _LEAVE_TICKS = 150, 20
_MAX_TITLE = 40  # letters


def controls(level: Level, names: Mapping[str, str]) -> Hints:
    """The keys that are of use in a level. `names` has the key for each action."""
    hints = [(f"{names['left']} {names['right']}", "run")]
    hints += [(names["jump"], "jump"), (names["down"], "slide")]
    if any(tile.ladder for tile in level.grid.used_tiles):
        hints.append((names["up"], "climb"))
    if any(tile.material.destructible for tile in level.grid.used_tiles):
        hints.append((names["bomb"], "bomb"))
    return (*hints, (names["retry"], "retry"), (names["pause"], "pause"), ("F3", "debug"))


class Intro:
    """The title card and the key hints. They slide away soon after the player sets off."""

    def __init__(self, title: str, hints: Hints):
        self.title, self.hints = title, hints
        self.number = ""  # as in 2-4
        self.age: int | None = None  # ticks since the player set off; by default, the world's tick
        self.bottom = 0.0  # px at the foot of the window that something else takes
        self._lift: float | None = None  # px by which it stands higher, to clear the hero
        self._sprites, self._title = SpriteBatch(), Words()

    def is_shown(self, tick: int) -> bool:
        return self._gone(tick) < 1

    def draw(self, size: tuple[int, int], tick: int, hero: tuple[float, float]) -> None:
        """`hero` is the heights of its feet and of its head, in the window."""
        if not self.is_shown(tick):
            return
        unit, sprites = hud_scale(*size), self._sprites
        small, large = lettering(round(SMALL * unit)), lettering(round(MEDIUM * unit))
        rows = _rows(self.hints, small, size[0] - 60 * unit)
        rows = rows if len(rows) * 36 * unit < size[1] / 5 else []
        if self._lift is None or self.age == 0:  # once the hero is off, it stays where it is
            is_in_the_way = hero[0] < self.bottom + (66 + 36 * len(rows)) * unit
            self._lift = max(hero[1], 0.42 * size[1]) - self.bottom if is_in_the_way else 0
        left, y = 22 * unit - size[0] * self._gone(tick) ** 2, self.bottom + self._lift + 30 * unit
        for row in reversed(rows):
            put_plate(sprites, left - 22 * unit, left + _width(row, small), y, 34 * unit)
            _put_row(sprites, row, small, left, y)
            y += 36 * unit
        title, number = self.title[:_MAX_TITLE], f"{self.number}  " if self.number else ""
        font = large if large.width(number + title) < size[0] - 70 * unit else small
        y += 10 * unit
        end = left + font.width(number) + self._title.width(title, font) + 12 * unit
        put_plate(sprites, left - 22 * unit, end, y, 46 * unit)
        left += font.put(sprites, number, (left, y), GOLD)
        self._title.put(sprites, title, font, (left, y))
        sprites.draw()
        self._title.draw()

    def _gone(self, tick: int) -> float:
        """How far it has slid away, from 0 to 1."""
        age = tick if self.age is None else self.age
        return min(max(age - _STAY_TICKS, 0) / _LEAVE_TICKS, 1)


def _rows(hints: Hints, font: Lettering, most: float) -> list[Hints]:
    """The hints broken into rows no wider than `most`."""
    rows: list[Hints] = []
    for hint in hints:
        if rows and _width((*rows[-1], hint), font) <= most:
            rows[-1] += (hint,)
        else:
            rows.append((hint,))
    return rows


def _width(hints: Hints, font: Lettering) -> float:
    return sum(font.width(key + meaning) + 1.9 * font.size for key, meaning in hints)


def _put_row(sprites: SpriteBatch, hints: Hints, font: Lettering, x: float, y: float) -> None:
    size = font.size
    for key, meaning in hints:
        cap = font.width(key) + 0.7 * size
        put_rounded(sprites, (x, y - 0.68 * size, cap, 1.36 * size), size / 4, SLATE)
        font.put(sprites, key, (x + 0.35 * size, y), GOLD)
        x += cap + 0.35 * size
        x += font.put(sprites, meaning, (x, y), WHITE) + 0.85 * size
