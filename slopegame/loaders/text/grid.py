"""Rows of characters, one to a tile. Materials, triggers and actors bring their own symbols."""

import re
from collections.abc import Iterator
from itertools import repeat

from slopegame.errors import quoted
from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.triggers import TRIGGER_TYPES
from slopegame.loaders.builder import LevelBuilder, NewBuilder
from slopegame.loaders.limits import MAX_OBJECTS
from slopegame.loaders.problems import BuildError, Problem
from slopegame.loaders.prototypes import shaped_like
from slopegame.loaders.text.source import Rows
from slopegame.loaders.text.tileset import TileSet
from slopegame.terrain import tiles
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import HARD, MATERIALS
from slopegame.terrain.tiles import Slope, made_of, ramp

START, LADDER = "P", "H"
MATERIAL_SYMBOLS = {material.symbol: material for material in MATERIALS.values()}
TRIGGER_SYMBOLS = {kind.symbol: kind for kind in TRIGGER_TYPES.values()}
ACTOR_SYMBOLS = {symbol: kind for kind in ACTOR_TYPES.values() for symbol in kind.symbols}
TILE_SYMBOLS = {
    ".": tiles.AIR,
    HARD.symbol: tiles.WALL,
    "/": tiles.SLOPE_UP,
    "\\": tiles.SLOPE_DOWN,
    "-": tiles.ONE_WAY,
} | {symbol: made_of(tiles.WALL, material) for symbol, material in MATERIAL_SYMBOLS.items()}

_SPACES = " \N{NO-BREAK SPACE}"
_OBJECTS = "".join([START, *TRIGGER_SYMBOLS, *ACTOR_SYMBOLS])
_SYMBOLS = "".join([*TILE_SYMBOLS, LADDER, _OBJECTS])
_RAMP = re.compile(r"/+|\\+")
# A ramp that stands on any of these is a floor, even where there is a wall above it.
_FIRM = {symbol for symbol, material in MATERIAL_SYMBOLS.items() if not material.destructible}
_WORDING = {Problem.TOO_MANY_TRIGGERS: f"too many objects. The limit is {MAX_OBJECTS:,}"}


def is_row_of_symbols(text: str, tileset: TileSet) -> bool:
    return not _unknown(tileset).search(text.rstrip())


def _unknown(tileset: TileSet) -> re.Pattern[str]:
    return re.compile(f"[^{re.escape(_SYMBOLS + _SPACES + ''.join(tileset.symbols))}]")


def check_symbols(rows: Rows, tileset: TileSet) -> None:
    """Refuse a character that is no tile. The rows must have no trailing white space."""
    for index, unknown in rows.find(_unknown(tileset)):
        known = " ".join(dict.fromkeys([*_SYMBOLS, *tileset.symbols]))
        cause = f"unknown tile {quoted(unknown[0])}. Tiles are {known}"
        raise rows.error(index, unknown.start(), cause)


def read_characters(
    rows: Rows, tileset: TileSet, new_builder: NewBuilder = LevelBuilder
) -> LevelBuilder:
    """A builder that holds all that the rows show."""
    rows.texts = list(map(str.rstrip, rows.texts))
    columns = max(map(len, rows.texts))
    builder = new_builder(columns, len(rows.texts), tileset.size, rows.file)
    own = tileset.symbols
    check_symbols(rows, tileset)

    grid = builder.grid
    numbers = dict.fromkeys(_SYMBOLS + _SPACES, 0)
    numbers |= {s: grid.number(tileset.built_in(tile)) for s, tile in TILE_SYMBOLS.items()}
    numbers |= {s: grid.number(builder.own_tile(prototype)) for s, prototype in own.items()}
    cells = "".join(map(str.ljust, reversed(rows.texts), repeat(columns)))
    grid.fill(cells.translate(str.maketrans(numbers)).encode("latin-1"))
    _read_ramps(rows, builder, tileset)
    for column, row in _cells_with({LADDER} - own.keys(), rows):
        builder.add_ladder(column, row)
    for column, row in _cells_with({*_OBJECTS} - own.keys(), rows):
        _read_object(rows, builder, column, row)
    return builder


def _cells_with(symbols: set[str], rows: Rows) -> Iterator[Cell]:
    """The cells that have one of these symbols, top row first."""
    if not symbols:
        return
    for index, found in rows.find(re.compile(f"[{re.escape(''.join(sorted(symbols)))}]")):
        yield found.start(), len(rows.texts) - 1 - index


def _read_object(rows: Rows, builder: LevelBuilder, column: int, row: int) -> None:
    index, side = len(rows.texts) - 1 - row, builder.grid.tile_height
    symbol, x, y = rows.texts[index][column], column * side, row * side
    try:
        if symbol in TRIGGER_SYMBOLS:
            builder.add_trigger_in_cell(TRIGGER_SYMBOLS[symbol], column, row)
        elif kind := ACTOR_SYMBOLS.get(symbol):
            builder.add_actor(kind, (x, y, x + side, y + side), kind.symbols[symbol])
        elif builder.start is None:
            builder.start = (x + side // 2, y)
        else:
            raise rows.error(index, column, f"a second start. A map has one {START}")
    except BuildError as error:
        raise rows.error(index, column, _WORDING.get(error.problem, str(error))) from None


def _read_ramps(rows: Rows, builder: LevelBuilder, tileset: TileSet) -> None:
    r"""Join each run of equal slope characters into one ramp, made of what it stands on.

                /     ####
       ///      /     \\..
    ######     ##     ....
    gentle   steep   ceiling
    """
    texts, own = rows.texts, tileset.symbols
    blocks = {s: tile for s, tile in own.items() if not (tile.walkable or tile.one_way)}
    firm = (_FIRM - own.keys()) | {s for s, tile in blocks.items() if not tile.soft}

    def text_at(index: int, start: int, end: int) -> str:
        return texts[index][start:end] if 0 <= index < len(texts) else ""

    for top, run in rows.find(_RAMP):
        (start, end), stroke = run.span(), run[0][0]
        if stroke in own:
            continue
        wide, above = end - start, text_at(top - 1, start, end)
        if wide > 1 and stroke in above + text_at(top + 1, start, end):
            raise rows.error(
                top,
                start,
                f"these {stroke} are both side by side and stacked, so they are neither "
                "a gentle ramp nor a steep one. Make the block one cell high or one wide",
            )
        if above == stroke:
            continue
        tall = 1
        while text_at(top + tall, start, end) == stroke:
            tall += 1

        below = text_at(top + tall, start, end)
        ceiling = above == HARD.symbol * wide and firm.isdisjoint(below)
        material = next((m for c, m in MATERIAL_SYMBOLS.items() if below == c * wide), HARD)
        block = blocks.get(below[:1]) if below == below[:1] * wide else None
        slope: Slope = 1 if stroke == "/" else -1
        low_column, low_row = start if slope > 0 else end - 1, len(texts) - top - tall
        for part in range(wide * tall):
            column, row = low_column + slope * (part % wide), low_row + part % tall
            tile = tileset.built_in(ramp(slope, wide, tall, part, ceiling))
            if not ceiling:
                tile = shaped_like(block, tile) if block else made_of(tile, material)
            builder.grid.put(column, row, tile)
