"""A map's rows of tiles, as a symbol for each cell: a character, or a number grid's number."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from slopegame.editor.text.lines import Line
from slopegame.loaders.text.numbers import PADDING, is_number_grid, row_places
from slopegame.loaders.text.source import Rows
from slopegame.loaders.text.tileset import TileSet
from slopegame.terrain.grid import Cell

_SPACES = " \N{NO-BREAK SPACE}"
_SEPARATOR = re.compile(r"[,;] ?|\t")
_SHORT = 8  # cells that are compared one by one


class TileRows(ABC):
    """The rows of one state of a map, bottom row first. A short row ends in air."""

    air: str
    places: list[int]  # of each row's line among all the lines
    symbols: Sequence[Sequence[str]]

    @property
    def size(self) -> Cell:
        return max(map(len, self.symbols), default=0), len(self.symbols)

    def at(self, column: int, row: int) -> str:
        if 0 <= row < len(self.symbols) and 0 <= column < len(self.symbols[row]):
            symbol = self.symbols[row][column]
            return self.air if symbol in _SPACES else symbol
        return self.air

    def find(self, symbol: str) -> list[Cell]:
        """The first cell that has a symbol, in each row that has it."""
        return [
            (each.index(symbol), row) for row, each in enumerate(self.symbols) if symbol in each
        ]

    def columns_unlike(self, other: "TileRows") -> set[int]:
        """The columns in which two states of a map differ."""
        found: set[int] = set()
        width = max(self.size[0], other.size[0])
        for row in range(max(len(self.symbols), len(other.symbols))):
            if self.symbols[row : row + 1] != other.symbols[row : row + 1]:
                found.update(_differences(self.padded(row, width), other.padded(row, width), 0))
        return found

    @abstractmethod
    def padded(self, row: int, width: int) -> Sequence[str]:
        """A row's symbols, with air to make it at least so wide."""

    @abstractmethod
    def rewritten(self, text: str, row: int, symbols: Mapping[int, str]) -> str:
        """The text of a row's line, with new symbols in some columns."""


class CharacterRows(TileRows):
    """Rows that have a character to a tile."""

    def __init__(self, lines: Sequence[Line], places: list[int], tileset: TileSet):
        self.air = " " if "." in tileset.own else "."
        self.places = places[::-1]
        self.symbols: list[str] = [lines[place].text.rstrip() for place in self.places]

    def padded(self, row: int, width: int) -> str:
        return "".join(self.symbols[row : row + 1]).ljust(width, self.air)

    def rewritten(self, text: str, row: int, symbols: Mapping[int, str]) -> str:
        width = max(symbols) + 1
        if width > len(text.rstrip()):  # a tab that trailed would now be a tile
            text = re.sub(r"\s", " ", text[:width]).ljust(width, self.air) + text[width:]
        parts, done = [], 0
        for column in sorted(symbols):
            parts += [text[done:column], symbols[column]]
            done = column + 1
        return "".join(parts) + text[done:]


class NumberRows(TileRows):
    """The rows of a number grid. A number is changed where it stands, and all round it is kept."""

    def __init__(self, lines: Sequence[Line], places: list[int]):
        found = list(row_places([lines[place].text for place in places]))
        while found and not found[-1][2]:
            found.pop()
        self.air = "0"
        self.places = [places[index] for index, _, _ in reversed(found)]
        self._spans = [(start, cells) for _, start, cells in reversed(found)]
        self.symbols: list[tuple[str, ...]] = [_numbers(cells) for _, cells in self._spans]

    def padded(self, row: int, width: int) -> tuple[str, ...]:
        numbers = self.symbols[row] if row < len(self.symbols) else ()
        return numbers + (self.air,) * (width - len(numbers))

    def rewritten(self, text: str, row: int, symbols: Mapping[int, str]) -> str:
        start, cells = self._spans[row]
        end = start + len(cells)
        end += text[end : end + 1] in ('"', "'")  # which closes the last cell
        separator = next(iter(_SEPARATOR.findall(text, start)), ",")
        # The cells are as long as their text, but have a comma for any kind of separator.
        commas = [start + found.start() for found in re.finditer(",", cells)]
        words = [text[a + 1 : b] for a, b in zip([start - 1, *commas], [*commas, end], strict=True)]
        between = ["", *(text[at] for at in commas)]
        more = max(symbols) + 1 - len(words)
        words, between = words + [self.air] * more, between + [separator] * more
        for column, symbol in symbols.items():
            word = words[column]
            number = word.strip(PADDING + "\t")
            words[column] = word.replace(number, symbol) if number else symbol
        return text[:start] + "".join(map(str.__add__, between, words)) + text[end:]


def rows_in(lines: Sequence[Line], tileset: TileSet) -> TileRows:
    """The rows among a map's lines, without the blank lines round them."""
    places = [place for place, line in enumerate(lines) if line.directive is None]
    for end in (0, -1):
        while places and not lines[places[end]].text.strip():
            del places[end]
    if places and is_number_grid(Rows("", [lines[places[0]].text]), tileset):
        return NumberRows(lines, places)
    return CharacterRows(lines, places, tileset)


@lru_cache(maxsize=1024)
def _numbers(cells: str) -> tuple[str, ...]:
    return tuple(map(_number, cells.split(","))) if cells else ()


def _number(word: str) -> str:
    """A cell's number in its plainest spelling. A word that is no number is left as it is."""
    word = word.strip(PADDING) or "0"
    with suppress(ValueError):
        if float(word).is_integer():
            return str(int(float(word)))
    return word


def _differences(a: Sequence[str], b: Sequence[str], first: int) -> Iterator[int]:
    """Where two rows of one length differ. Halving them finds that quickly in a long row."""
    if len(a) <= _SHORT:
        yield from (first + n for n in range(len(a)) if a[n] != b[n])
    elif a != b:
        half = len(a) // 2
        yield from _differences(a[:half], b[:half], first)
        yield from _differences(a[half:], b[half:], first + half)
