"""A level that a reader is still putting together."""

from dataclasses import dataclass, field
from pathlib import PurePath

from slopegame.formats.sheet import Sheet
from slopegame.game.level import THEMES, Level, Thing
from slopegame.game.start import guess_start
from slopegame.terrain.spans import Point


@dataclass
class Draft:
    sheet: Sheet
    start: Point | None = None
    things: list[Thing] = field(default_factory=list)
    title: str = ""
    theme: str = THEMES[0]

    def level(self, source: str) -> Level:
        grid, start, guesses = self.sheet.grid(), self.start, []
        if start is None:
            x, y = start = guess_start(grid)
            guesses.append(f"the map has no start, so guessed {x},{y:g}. Choose with --start X,Y")
        title = self.title or PurePath(source).stem
        return Level(grid, start, tuple(self.things), source, title, self.theme, tuple(guesses))
