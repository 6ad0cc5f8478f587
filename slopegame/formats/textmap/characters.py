"""Rows of characters."""

import re
from collections.abc import Iterator

from slopegame.errors import quoted
from slopegame.formats.draft import Draft
from slopegame.formats.limits import MOST_MOVERS, MOST_OBJECTS, check_size
from slopegame.formats.sheet import Sheet
from slopegame.formats.textmap.ramps import place_ramps
from slopegame.formats.textmap.source import SourceLine
from slopegame.game.level import Kind, Spawn, Species, Thing
from slopegame.terrain import tiles
from slopegame.terrain.tiles import TILE

_TILES = {
    ".": tiles.AIR,
    "#": tiles.WALL,
    "/": tiles.SLOPE_UP,
    "\\": tiles.SLOPE_DOWN,
    "-": tiles.ONE_WAY,
    "%": tiles.SOFT,
    "~": tiles.ICE,
    "H": tiles.LADDER,
}
_THINGS = {  # with the box that counts, within the cell: spikes are kinder than they look
    "G": (Kind.GOAL, 0, 0, 32, 32),
    "o": (Kind.COIN, 6, 6, 26, 26),
    "^": (Kind.SPIKES, 6, 0, 26, 12),
    "S": (Kind.SPRING, 4, 0, 28, 14),
    "C": (Kind.CHECKPOINT, 0, 0, 32, 192),  # tall, so that it is not jumped over
    "*": (Kind.GEM, 4, 4, 28, 28),
}
_SPAWNS = {
    "E": (Species.WALKER, -1),
    "e": (Species.WALKER, 1),
    "F": (Species.HOPPER, -1),
    "f": (Species.HOPPER, 1),
    "B": (Species.FLIER, -1),
    "b": (Species.FLIER, 1),
    "O": (Species.BOULDER, 1),
}
_SPACES = " \N{NO-BREAK SPACE}"
_OBJECTS = "".join(["P", *_THINGS, *_SPAWNS])

_UNKNOWN = re.compile(f"[^{re.escape(''.join(_TILES) + _SPACES + _OBJECTS)}]")


def read_characters(rows: list[SourceLine]) -> Draft:
    columns = max(len(row.text) for row in rows)
    check_size(rows[0].file, columns, len(rows))
    for line in rows:
        if unknown := _UNKNOWN.search(line.text):
            known = " ".join([*_TILES, *_OBJECTS])
            raise line.error(
                unknown.start(), f"unknown tile {quoted(unknown[0])}. Tiles are {known}"
            )

    sheet = Sheet(columns, len(rows), tiles.AIR)
    numbers = {character: sheet.number(tile) for character, tile in _TILES.items()}
    numbers |= dict.fromkeys(_SPACES + _OBJECTS, sheet.number(tiles.AIR))
    for row, line in enumerate(reversed(rows)):
        sheet.put_row(row, list(map(numbers.__getitem__, line.text)))
    place_ramps(rows, sheet)
    for _, column, row in _find("H", rows):
        if not (sheet.has(column, row + 1) and sheet.get(column, row + 1).ladder):
            sheet.put(column, row, tiles.LADDER_TOP)

    draft = Draft(sheet)
    for line, column, row in _find(_OBJECTS, rows):
        _place(draft, line, column, row)
    return draft


def _find(characters: str, rows: list[SourceLine]) -> Iterator[tuple[SourceLine, int, int]]:
    pattern = re.compile(f"[{re.escape(characters)}]")
    for index, line in enumerate(rows):
        for found in pattern.finditer(line.text):
            yield line, found.start(), len(rows) - 1 - index


def _place(draft: Draft, line: SourceLine, column: int, row: int) -> None:
    character, x, y = line.text[column], column * TILE, row * TILE
    if character in _THINGS:
        if len(draft.things) == MOST_OBJECTS:
            raise line.error(column, f"too many objects. The limit is {MOST_OBJECTS:,}")
        kind, left, bottom, right, top = _THINGS[character]
        draft.things.append(Thing(kind, x + left, y + bottom, x + right, y + top))
    elif character in _SPAWNS:
        if len(draft.spawns) == MOST_MOVERS:
            raise line.error(column, f"too many moving things. The limit is {MOST_MOVERS:,}")
        species, facing = _SPAWNS[character]
        draft.spawns.append(Spawn(species, x + TILE // 2, y, facing))
    elif draft.start is None:
        draft.start = (x + TILE // 2, y)
    else:
        raise line.error(column, "a second start. A map has one P")
