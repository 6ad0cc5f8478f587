"""Rows of characters."""

import re
from collections.abc import Iterator

from slopegame.errors import quoted
from slopegame.formats.draft import Draft
from slopegame.formats.limits import MOST_OBJECTS, check_size
from slopegame.formats.sheet import Sheet
from slopegame.formats.textmap.ramps import place_ramps
from slopegame.formats.textmap.source import SourceLine
from slopegame.game.level import Kind, Thing
from slopegame.terrain.tiles import AIR, ONE_WAY, SLOPE_DOWN, SLOPE_UP, SOFT, TILE, WALL

_TILES = {".": AIR, "#": WALL, "/": SLOPE_UP, "\\": SLOPE_DOWN, "-": ONE_WAY, "%": SOFT}
_SPACES = " \N{NO-BREAK SPACE}"
_OBJECTS = "PG"

_UNKNOWN = re.compile(f"[^{re.escape(''.join(_TILES) + _SPACES + _OBJECTS)}]")
_OBJECT = re.compile(f"[{re.escape(_OBJECTS)}]")


def read_characters(rows: list[SourceLine]) -> Draft:
    columns = max(len(row.text) for row in rows)
    check_size(rows[0].file, columns, len(rows))
    for line in rows:
        if unknown := _UNKNOWN.search(line.text):
            known = " ".join([*_TILES, *_OBJECTS])
            raise line.error(
                unknown.start(), f"unknown tile {quoted(unknown[0])}. Tiles are {known}"
            )

    sheet = Sheet(columns, len(rows), AIR)
    numbers = {character: sheet.number(tile) for character, tile in _TILES.items()}
    numbers |= dict.fromkeys(_SPACES + _OBJECTS, sheet.number(AIR))
    for row, line in enumerate(reversed(rows)):
        sheet.put_row(row, list(map(numbers.__getitem__, line.text)))
    place_ramps(rows, sheet)

    draft = Draft(sheet)
    for count, (line, column, row) in enumerate(_objects(rows), 1):
        if count > MOST_OBJECTS:
            raise line.error(column, f"too many objects. The limit is {MOST_OBJECTS:,}")
        _place(draft, line, column, row)
    return draft


def _objects(rows: list[SourceLine]) -> Iterator[tuple[SourceLine, int, int]]:
    for index, line in enumerate(rows):
        for found in _OBJECT.finditer(line.text):
            yield line, found.start(), len(rows) - 1 - index


def _place(draft: Draft, line: SourceLine, column: int, row: int) -> None:
    left, bottom = column * TILE, row * TILE
    if line.text[column] == "G":
        draft.things.append(Thing(Kind.GOAL, left, bottom, left + TILE, bottom + TILE))
    elif draft.start is None:
        draft.start = (left + TILE // 2, bottom)
    else:
        raise line.error(column, "a second start. A map has one P")
