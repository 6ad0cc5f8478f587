"""The tutorial's own form: rows of tile numbers between commas, with or without brackets."""

import re

from slopegame.errors import MapError, quoted
from slopegame.formats.draft import Draft
from slopegame.formats.limits import check_size
from slopegame.formats.sheet import Sheet
from slopegame.formats.textmap.source import SourceLine
from slopegame.terrain.tiles import AIR, SLOPE_DOWN, SLOPE_UP, WALL

_TILES = {str(tile.frame.value): tile for tile in (AIR, WALL, SLOPE_UP, SLOPE_DOWN)}
_TILES |= {f"{word}.0": tile for word, tile in _TILES.items()}  # as numpy and pandas save them

_NAMED = re.compile(r"\s*(?:var\s+)?[A-Za-z_][\w.]*\s*=")  # as in `myMap = [`
_NUMBERS = re.compile(r"""^\s*(\[|\d+$)|\d["']? *[,;\t]|[,;] *\d""")
_ROW = re.compile(r"[^\[\]\s,;][^\[\]]*")
# Spreadsheets save with semicolons or tabs in place of commas, and some quote every cell.
_SEPARATORS = str.maketrans(";\t", ",,")
_PADDING = " \"'\N{NO-BREAK SPACE}"

_Row = tuple[SourceLine, int, str]  # its line, where in that line it starts, and its text


def is_number_grid(lines: list[SourceLine]) -> bool:
    return bool(_NAMED.match(lines[0].text) or _NUMBERS.search(lines[0].text))


def read_numbers(lines: list[SourceLine]) -> Draft:
    rows: list[_Row] = []
    for line in lines:
        named = _NAMED.match(line.text) if line is lines[0] else None
        for found in _ROW.finditer(line.text, named.end() if named else 0):
            text = found[0].replace(",\t", ", ").translate(_SEPARATORS).rstrip("," + _PADDING)
            rows.append((line, found.start(), text))
            check_size(line.file, text.count(",") + 1, len(rows))
    if not rows:
        raise MapError(f"{lines[0].file}: the map is empty: it has no tile numbers")
    columns = max(text.count(",") + 1 for _, _, text in rows)
    check_size(lines[0].file, columns, len(rows))

    sheet = Sheet(columns, len(rows), AIR)
    numbers = {word: sheet.number(tile) for word, tile in _TILES.items()}
    for index, row in enumerate(rows):
        words = row[2].split(",")
        try:
            sheet.put_row(len(rows) - 1 - index, [numbers[w.strip(_PADDING)] for w in words])
        except KeyError:
            raise _unknown(row, words) from None
    return Draft(sheet)


def _unknown(row: _Row, words: list[str]) -> MapError:
    line, at, _ = row
    for word in words:
        if word.strip(_PADDING) not in _TILES:
            break
        at += len(word) + 1
    return line.error(
        at + len(word) - len(word.lstrip()),
        f"unknown tile {quoted(word.strip())}. "
        "Tile numbers are 0 (air), 1 (wall), 4 and 5 (slopes), with commas between them",
    )
