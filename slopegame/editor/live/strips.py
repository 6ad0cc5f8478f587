"""Building a strip of a map: some of its columns, from the bottom to the top.

A ramp depends on its own length, and on what is above and below it. A ladder depends on the cell
above. So a strip that parts no ramp is read alone just as it is read in the whole map.
"""

import re
from collections.abc import Iterable, Iterator

from slopegame.editor.live.cuts import Cut
from slopegame.editor.text.rows import NumberRows, TileRows
from slopegame.errors import quoted
from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.grid_builder import GridBuilder
from slopegame.loaders.prototypes import sized
from slopegame.loaders.text.grid import START, is_row_of_symbols, read_characters
from slopegame.loaders.text.numbers import TILE_NUMBERS, read_numbers
from slopegame.loaders.text.source import Rows, SourceError
from slopegame.loaders.text.tileset import TileSet
from slopegame.terrain.grid import Cell
from slopegame.terrain.prototype import Tile
from slopegame.terrain.tiles import TILE, SizedTile

_WIDEST = 32  # columns; an error in a strip has it read again, so none is very wide
_RUN = re.compile(r"(.)\1*")


def strips_over(columns: Iterable[int], rows: TileRows, width: int) -> Iterator[range]:
    """Strips that hold these columns of a map, and part no ramp."""

    def parts_a_ramp(column: int) -> bool:
        return any(row[column - 1 : column + 1] in ("//", "\\\\") for row in rows.symbols)

    wanted, stop = {column for column in columns if 0 <= column < width}, 0
    for first in sorted(wanted):
        if first >= stop:
            start, stop = first, first + 1
            while start and parts_a_ramp(start):
                start -= 1
            while (stop in wanted and stop - start < _WIDEST) or parts_a_ramp(stop):
                stop += 1
            yield range(start, stop)


class Strip:
    """What is in some columns. Its `grid` starts at the first of them, and all else is in place."""

    def __init__(
        self, rows: TileRows, tileset: TileSet, columns: range, height: int, cuts: Iterable[Cut]
    ):
        """The `cuts` are laid over the rows."""
        self._rows, self._tileset, self._columns, self._height = rows, tileset, columns, height
        self.starts: list[Cell] = []
        self.errors: dict[Cell, str] = {}  # of cells that are read as air instead
        builder = self._read_numbers() if isinstance(rows, NumberRows) else self._read_characters()
        for cut in cuts:
            cut.cut_into(_InPlace(builder.grid, columns), columns)
        builder.start = (0, 0)  # or one would be guessed
        level, dx = builder.build(), columns.start * TILE
        self.grid = level.grid
        self.triggers = [t._replace(left=t.left + dx, right=t.right + dx) for t in level.triggers]
        self.spawns = [spawn._replace(x=spawn.x + dx) for spawn in level.spawns]

    def _read_characters(self) -> LevelBuilder:
        columns, tileset = self._columns, self._tileset
        texts = ["".join(row[columns.start : columns.stop]) for row in self._rows.symbols]
        texts += [""] * (self._height - len(texts))
        for symbol in sorted(set("".join(texts))):
            if not is_row_of_symbols(symbol + ".", tileset):
                self.errors |= dict.fromkeys(self._take_out(symbol, texts), _unknown(symbol))
            elif symbol == START and START not in tileset.own:
                self.starts = self._take_out(START, texts)
        while True:
            # A last column keeps the reader from dropping blank rows, or the end of a short one.
            lines = [text.ljust(len(columns)) + "." for text in reversed(texts)]
            try:
                return read_characters(Rows("", lines), tileset, _StripBuilder)
            except SourceError as error:
                row, at = self._height - error.line, error.column - 1
                self.errors[columns[at], row] = error.cause
                rest = _RUN.sub(lambda run: " " * len(run[0]), texts[row][at:], count=1)
                texts[row] = texts[row][:at] + rest

    def _take_out(self, symbol: str, texts: list[str]) -> list[Cell]:
        """Put air in place of a symbol, and return the cells that had it."""
        cells = []
        for row, text in enumerate(texts):
            if symbol in text:
                cells += [(self._columns[n], row) for n, each in enumerate(text) if each == symbol]
                texts[row] = text.replace(symbol, " ")
        return cells

    def _read_numbers(self) -> LevelBuilder:
        known, lines = {*map(str, TILE_NUMBERS), *map(str, self._tileset.numbers)}, []
        for row in reversed(range(self._height)):
            words = {(column, row): self._rows.at(column, row) for column in self._columns}
            self.errors |= {cell: _unknown(w) for cell, w in words.items() if w not in known}
            lines.append(",".join(word if word in known else "" for word in words.values()) + ",0")
        return read_numbers(Rows("", lines), self._tileset, new_builder=_StripBuilder)


def _unknown(symbol: str) -> str:
    return f"unknown tile {quoted(symbol)}. Paint over it, or erase it"


class _StripBuilder(LevelBuilder):
    """A builder that leaves the prototypes' images unread. Their own lines have read them."""

    def own_tile(self, prototype: Tile) -> SizedTile:
        return sized(prototype, *self.tile_size)


class _InPlace(GridBuilder):
    """A strip's cells, by their columns in the whole map."""

    def __init__(self, strip: GridBuilder, columns: range):
        super().__init__(1, 1, strip.air)
        self._strip, self._columns = strip, columns

    def has(self, column: int, row: int) -> bool:
        return column in self._columns and 0 <= row < self._strip.rows

    def get(self, column: int, row: int) -> SizedTile:
        return self._strip.get(column - self._columns.start, row)

    def put(self, column: int, row: int, tile: SizedTile) -> None:
        self._strip.put(column - self._columns.start, row, tile)
