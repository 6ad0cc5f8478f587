"""Rows of characters."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import repeat

from slopegame.errors import quoted
from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.level import Spawn
from slopegame.game.triggers import (
    TRIGGER_TYPES,
    Trigger,
)
from slopegame.loaders.draft import Draft
from slopegame.loaders.limits import MOST_MOVERS, MOST_OBJECTS, check_size
from slopegame.loaders.sheet import Sheet
from slopegame.loaders.text.ramps import place_ramps
from slopegame.loaders.text.source import Rows
from slopegame.terrain import tiles
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import MATERIALS
from slopegame.terrain.tiles import TILE

_TILES = {
    ".": tiles.AIR,
    "#": tiles.WALL,
    "/": tiles.SLOPE_UP,
    "\\": tiles.SLOPE_DOWN,
    "-": tiles.ONE_WAY,
    **{material.symbol: tiles.made_of(tiles.WALL, material) for material in MATERIALS.values()},
    "H": tiles.LADDER,
}
_TRIGGERS = {kind.symbol: (kind, *kind.box) for kind in TRIGGER_TYPES.values()}
_SPAWNS = {
    symbol: (kind, facing)
    for kind in ACTOR_TYPES.values()
    for symbol, facing in kind.symbols.items()
}
_SPACES = " \N{NO-BREAK SPACE}"
_OBJECTS = "".join(["P", *_TRIGGERS, *_SPAWNS])

_UNKNOWN = re.compile(f"[^{re.escape(''.join(_TILES) + _SPACES + _OBJECTS)}]")


def read_characters(rows: Rows) -> Draft:
    rows.texts = list(map(str.rstrip, rows.texts))
    columns = max(map(len, rows.texts))
    check_size(rows.file, columns, len(rows.texts))
    for index, unknown in rows.find(_UNKNOWN):
        cause = f"unknown tile {quoted(unknown[0])}. Tiles are {' '.join([*_TILES, *_OBJECTS])}"
        raise rows.error(index, unknown.start(), cause)

    sheet = Sheet(columns, len(rows.texts), tiles.AIR)
    numbers = {character: sheet.number(tile) for character, tile in _TILES.items()}
    numbers |= dict.fromkeys(_SPACES + _OBJECTS, sheet.number(tiles.AIR))
    cells = "".join(map(str.ljust, reversed(rows.texts), repeat(columns)))
    sheet.fill(cells.translate(str.maketrans(numbers)).encode())
    place_ramps(rows, sheet)
    for column, row in _find("H", rows):
        if not (sheet.has(column, row + 1) and sheet.get(column, row + 1).ladder):
            sheet.put(column, row, tiles.LADDER_TOP)

    draft = Draft(sheet)
    for column, row in _find(_OBJECTS, rows):
        _place(draft, rows, column, row)
    return draft


def _find(characters: str, rows: Rows) -> Iterator[Cell]:
    for index, found in rows.find(re.compile(f"[{re.escape(characters)}]")):
        yield found.start(), len(rows.texts) - 1 - index


def _place(draft: Draft, rows: Rows, column: int, row: int) -> None:
    index = len(rows.texts) - 1 - row
    character, x, y = rows.texts[index][column], column * TILE, row * TILE
    error = partial(rows.error, index, column)
    if character in _TRIGGERS:
        if len(draft.triggers) == MOST_OBJECTS:
            raise error(f"too many objects. The limit is {MOST_OBJECTS:,}")
        kind, left, bottom, right, top = _TRIGGERS[character]
        draft.triggers.append(Trigger(kind, x + left, y + bottom, x + right, y + top))
    elif character in _SPAWNS:
        if len(draft.spawns) == MOST_MOVERS:
            raise error(f"too many moving things. The limit is {MOST_MOVERS:,}")
        species, facing = _SPAWNS[character]
        draft.spawns.append(Spawn(species, x + TILE // 2, y, facing))
    elif draft.start is None:
        draft.start = (x + TILE // 2, y)
    else:
        raise error("a second start. A map has one P")
