"""The tutorial's own form: rows of tile numbers between commas, with or without brackets."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from os.path import commonprefix

from slopegame.errors import MapError, quoted
from slopegame.loaders.builder import LevelBuilder, NewBuilder
from slopegame.loaders.limits import MAX_SIDE, check_size
from slopegame.loaders.text.grid import is_row_of_symbols
from slopegame.loaders.text.source import Rows
from slopegame.loaders.text.tileset import TileSet
from slopegame.terrain.tiles import AIR, SLOPE_DOWN, SLOPE_UP, WALL

TILE_NUMBERS = {int(tile.frame): tile for tile in (AIR, WALL, SLOPE_UP, SLOPE_DOWN)}

_NAMED = re.compile(r"\s*(?:var\s+)?[A-Za-z_][\w.]*\s*=")  # as in `myMap = [`
_NUMBERS = re.compile(r"""^\s*(\[|\d+$)|\d["']? *[,;\t]|[,;] *\d|^[\s"']*[,;]|^["']+\t""")
_PART = re.compile(r"[^\[\]]+")
_NO_CELL = re.compile(r"^[\s,;]*")
# Spreadsheets save with semicolons or tabs in place of commas, and some quote every cell.
_SEPARATORS = str.maketrans(";\t", ",,")
PADDING = " \"'\N{NO-BREAK SPACE}"


class _UnknownTileError(Exception):
    """A word is no tile number. The arguments are its place in its line, and the word."""


def is_number_grid(rows: Rows, tileset: TileSet) -> bool:
    """Whether the first row looks like numbers, and not like tile symbols."""
    first = rows.texts[0].rstrip()
    return not is_row_of_symbols(first, tileset) and bool(
        _NAMED.match(first) or _NUMBERS.search(first)
    )


def read_numbers(
    rows: Rows, tileset: TileSet, skip_empty: bool = False, new_builder: NewBuilder = LevelBuilder
) -> LevelBuilder:
    """A builder that holds the grid. An empty cell is air.

    Empty cells at the end of a row, and empty rows at the end of the grid, add no size.
    `skip_empty` also leaves out the empty cells that start a row, and each row that has no number:
    replays of physics 1 were played on the grid that this gives.
    """
    texts = _without_name(rows.texts)
    bracketed = "[" in "".join(texts)
    own = tileset.numbers
    # Each tile number's place in the palette, after the air of an empty cell.
    places: dict[float, int] = {n: place for place, n in enumerate({**TILE_NUMBERS, **own}, 1)}

    @lru_cache(maxsize=256)
    def index_of(word: str) -> int:
        """A cell's place in the palette, or -1. pandas saves a 1 as 1.0, and numpy as 1.0e+00."""
        try:
            return places[float(number)] if (number := word.strip(PADDING)) else 0
        except (KeyError, ValueError):
            return -1

    @lru_cache(maxsize=4096)  # a tall grid is narrow, and so has few different lines
    def rows_of(line: str) -> list[bytes]:
        found: list[bytes] = []
        for start, text in _row_texts(line, bracketed, skip_empty):
            check_size(rows.file, text.count(",") + 1, len(found) + 1)
            found.append(_indices(start, text, index_of))
        return found

    grid: list[bytes] = []
    for index, line in enumerate(_without_tab_indent(texts)):
        try:
            grid += rows_of(line)
        except _UnknownTileError as error:
            column, word = error.args
            known = "0 (air), 1 (wall), 4 and 5 (slopes), with commas between them"
            known += f". This map adds {', '.join(map(str, own))}" * bool(own)
            cause = f"unknown tile {quoted(word)}. Tile numbers are {known}"
            raise rows.error(index, column, cause) from None
        if len(grid) > MAX_SIDE and grid[-1]:  # to refuse a huge grid early
            check_size(rows.file, len(grid[-1]), len(grid))
    while grid and not grid[-1]:
        grid.pop()
    if not grid:
        raise MapError(f"{rows.file}: the map is empty: it has no tile numbers")
    columns = max(map(len, grid))

    builder = new_builder(columns, len(grid), tileset.size, rows.file)
    tiles = {number: tileset.built_in(tile) for number, tile in TILE_NUMBERS.items()}
    tiles |= {number: builder.own_tile(prototype) for number, prototype in own.items()}
    numbers = bytes([0, *map(builder.grid.number, tiles.values())]).ljust(256, b"\0")
    cells = b"".join([row.ljust(columns, b"\0") for row in reversed(grid)])
    builder.grid.fill(cells.translate(numbers))
    builder.can_hold_goal = False
    return builder


def row_places(texts: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each row of a grid: its line's index, its place there, and its cells between commas."""
    texts = _without_name(texts)
    bracketed = "[" in "".join(texts)
    for index, line in enumerate(_without_tab_indent(texts)):
        for start, cells in _row_texts(line, bracketed, skip_empty=False):
            yield index, start, cells


def _without_name(texts: list[str]) -> list[str]:
    """The lines, with spaces for the name that a program gives the grid."""
    if not (named := _NAMED.match(texts[0])):
        return texts
    rest = texts[0][named.end() :]  # Excel's line `sep=;` looks like a name, and is no row
    return ["" if _NO_CELL.fullmatch(rest) else " " * named.end() + rest, *texts[1:]]


def _without_tab_indent(texts: list[str]) -> list[str]:
    """The rows, with spaces for the indentation that they all share. A tab there parts no cells."""
    shared = commonprefix([text for text in texts if text.strip()])  # noqa: RUF071 - no paths
    indent = shared[: len(shared) - len(shared.lstrip())]
    if "\t" not in indent:
        return texts
    return [" " * len(indent) + text[len(indent) :] for text in texts]


def _row_texts(line: str, bracketed: bool, skip_empty: bool) -> Iterator[tuple[int, str]]:
    """The rows in a line: where each starts, and its cells with commas between them."""
    for part in _PART.finditer(line):
        (start, end), text = part.span(), part[0]
        # Where there are brackets, commas outside them part rows, and not cells.
        if skip_empty or (bracketed and line[start - 1 : start] != "["):
            cells = _NO_CELL.sub("", text, count=1)
        elif bracketed or "," in text or ";" in text:
            cells = text.lstrip()  # a tab here is an indent
        else:
            cells = text
        is_blank = not cells.strip() and "\t" not in cells
        parts_rows = line[end : end + 1] == "[" and _NO_CELL.fullmatch(cells)
        if not (is_blank or parts_rows):
            commas = cells.replace(",\t", ", ").translate(_SEPARATORS)
            yield end - len(cells), commas.rstrip().rstrip("," + PADDING)


def _indices(start: int, text: str, index_of: Callable[[str], int]) -> bytes:
    """The palette index of each cell of a row. `start` is the row's place in its line."""
    words = text.split(",") if text else []
    indices = list(map(index_of, words))
    if -1 in indices:
        at = indices.index(-1)
        word, before = words[at], sum(map(len, words[:at])) + at
        raise _UnknownTileError(start + before + len(word) - len(word.lstrip()), word.strip())
    return bytes(indices)
