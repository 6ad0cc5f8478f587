"""A level that a reader is still putting together."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from slopegame.errors import printable
from slopegame.game.level import THEMES, GroundImage, Level, MapWarning, Sign, Spawn, Tree
from slopegame.game.platforms import Platform
from slopegame.game.start import guess_start
from slopegame.game.triggers import Trigger
from slopegame.loaders.sheet import Sheet
from slopegame.terrain.shapes import Point, Polygon
from slopegame.terrain.tiles import TILE_TOPS


@dataclass
class Draft:
    sheet: Sheet
    start: Point | None = None
    triggers: list[Trigger] = field(default_factory=list)
    spawns: list[Spawn] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    platforms: list[Platform] = field(default_factory=list)
    pictures: list[GroundImage] = field(default_factory=list)
    caves: list[Polygon] = field(default_factory=list)
    trees: list[Tree] = field(default_factory=list)
    line_names: Iterator[int] = field(default_factory=lambda: count(TILE_TOPS + 1))
    drawn_cells: int = 0  # that freehand ground has covered so far
    files: list[Path] = field(default_factory=list)  # that the map names
    title: str = ""
    theme: str = THEMES[0]
    guesses: list[str] = field(default_factory=list)
    warnings: list[MapWarning] = field(default_factory=list)

    def level(self, file: Path) -> Level:
        grid, start, guesses = self.sheet.grid(), self.start, [*self.guesses]
        if start is None:
            start = guess_start(grid)
            guesses.append(no_start(start))
        return Level(
            grid,
            start,
            triggers=tuple(self.triggers),
            spawns=tuple(self.spawns),
            signs=tuple(self.signs),
            platforms=tuple(self.platforms),
            pictures=tuple(self.pictures),
            caves=tuple(self.caves),
            trees=tuple(self.trees),
            source=printable(str(file)),
            files=(file, *self.files),
            title=self.title or printable(file.stem),
            theme=self.theme,
            guesses=tuple(guesses),
            warnings=tuple(self.warnings),
        )


def no_start(guess: Point) -> str:
    return f"the map has no start, so guessed {guess[0]},{guess[1]:.10g}. Choose with --start X,Y"
