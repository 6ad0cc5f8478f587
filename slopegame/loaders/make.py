"""`make_level`: a level from a program's own text or lists, with no file."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from itertools import islice
from numbers import Integral
from pathlib import Path
from textwrap import dedent
from typing import Any

from slopegame.errors import MapError, SettingError, number_in, quoted
from slopegame.files import normalised
from slopegame.game.level import Level
from slopegame.game.start import start_within
from slopegame.loaders import limits
from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.text.numbers import TILE_NUMBERS
from slopegame.loaders.text.reader import builder_of_text
from slopegame.loaders.text.tileset import TileSet, is_tile_name
from slopegame.terrain.prototype import Tile
from slopegame.terrain.shapes import Point
from slopegame.terrain.tiles import TILE

_NAME = "level"  # what messages call it
_MIN_TILE_SIZE = 4  # px


def make_level(
    rows: Iterable[str | Iterable[int | Tile]],
    tiles: Mapping[int, Tile] | Mapping[str, Tile] | Mapping[int | str, Tile] | None = None,
    *,
    start: Point | None = None,
    tile_size: int = TILE,
) -> Level:
    """A level from the text of a text map, or from rows, top first, of tile numbers or `Tile`s.

    `tiles` adds numbers or characters, or replaces them. `start` is in px.
    """
    size = number_in("tile_size", tile_size, _MIN_TILE_SIZE, limits.MAX_TILE_SIDE)
    if not size.is_integer():
        raise SettingError(f"tile_size must be a whole number, not {size!r}")
    tileset = TileSet(_named(tiles), int(size))
    listed = [rows] if isinstance(rows, str) else _listed("rows", rows)
    if listed and all(isinstance(row, str) for row in listed):
        text = normalised("\n".join(listed))
        is_triple_quoted = text.startswith("\n")
        builder = builder_of_text(dedent(text) if is_triple_quoted else text, Path(_NAME), tileset)
    else:
        builder = _builder_of_lists(listed, tileset)
    if start is not None:
        builder.start = start_within(builder.grid.build(), start)
    return replace(builder.build(), files=(), title=builder.title or "Your level")


def _named(tiles: object) -> dict[str, Tile]:
    """The argument `tiles`, by the names that a text map would use."""
    if tiles is None:
        return {}
    if not isinstance(tiles, Mapping):
        raise SettingError(f"tiles must be a dict of Tiles, not {quoted(str(tiles))}")
    for key, tile in tiles.items():
        if not (isinstance(key, Integral | str) and is_tile_name(str(key))):
            wanted = "a whole number, or one character other than @ and space"
            raise SettingError(f"a key of tiles must be {wanted}, not {quoted(str(key))}")
        if not isinstance(tile, Tile):
            raise SettingError(f"tiles[{key!r}] must be a Tile, not {quoted(str(tile))}")
    return {str(key): tile for key, tile in tiles.items()}


def _listed(name: str, values: Any) -> list[Any]:
    if not isinstance(values, Iterable) or isinstance(values, bytes | Mapping | Set):
        raise SettingError(f"{name} must be a list, not {quoted(str(values))}")
    return list(islice(values, limits.MAX_SIDE + 1))


def _builder_of_lists(listed: list[Any], tileset: TileSet) -> LevelBuilder:
    rows, columns = [], 0
    for index, row in enumerate(listed):
        rows.append(_listed(f"rows[{index}]", row))
        columns = max(columns, len(rows[-1]))
        limits.check_size(_NAME, columns, len(listed))
    if not columns:
        raise MapError("rows is empty: a level needs a tile")
    builder = LevelBuilder(columns, len(rows), tileset.size, _NAME)
    builder.can_hold_goal = False
    grid = builder.grid
    known = {number: tileset.built_in(tile) for number, tile in TILE_NUMBERS.items()}
    known |= {number: builder.own_tile(tile) for number, tile in tileset.numbers.items()}
    numbers: dict[object, int] = {number: grid.number(tile) for number, tile in known.items()}
    cells: list[int] = []
    for index, row in reversed(list(enumerate(rows))):
        for column, cell in enumerate(row):
            try:
                cells.append(numbers[cell])
            except (KeyError, TypeError):
                if not isinstance(cell, Tile):
                    raise _unknown_tile(f"rows[{index}][{column}]", cell, known) from None
                cells.append(numbers.setdefault(cell, grid.number(builder.own_tile(cell))))
        cells += [0] * (columns - len(row))
    grid.fill(cells)
    return builder


def _unknown_tile(place: str, cell: object, numbers: Iterable[int]) -> MapError:
    listed = ", ".join(map(str, sorted(numbers)))
    hint = ". To use characters, make every row a string" if isinstance(cell, str) else ""
    return MapError(
        f"{place}: unknown tile {quoted(str(cell))}. "
        f"A cell is a Tile, or one of the numbers {listed}{hint}"
    )
