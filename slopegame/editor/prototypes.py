"""A map's own tile prototypes: making them, changing them, and finding a symbol's mirror image."""

import os
from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count
from pathlib import Path
from string import ascii_letters

from slopegame.editor.directive_types import TILE_OPTIONS
from slopegame.editor.errors import EditError
from slopegame.editor.options import Option, written
from slopegame.editor.palette import Swatch, palette_of
from slopegame.editor.text.document import Document, declaration
from slopegame.editor.text.lines import Line
from slopegame.loaders.limits import MAX_OWN_TILES
from slopegame.terrain.prototype import Tile

BRICK = Tile(walkable=False, frame=8)  # what a new prototype starts as

# Lower case first. Then come Latin-1's letters, and Greek and Cyrillic ones.
_LETTERS = [
    *ascii_letters,
    *filter(str.isalpha, map(chr, (*range(0xC0, 0x100), *range(0x3B1, 0x450)))),
]


def with_prototype(document: Document, tile: Tile) -> tuple[Document, str]:
    """The map with a new `@tile` line, and the free symbol that that has been given."""
    if len(document.named("tile")) >= MAX_OWN_TILES:
        raise EditError(f"A map can have {MAX_OWN_TILES} tiles of its own")
    taken = {*palette_of(document), *map(symbol_of, document.named("tile"))}
    symbols = map(str, count(tile.frame)) if document.is_number_grid else _LETTERS
    symbol = next(each for each in symbols if each not in taken)
    return document.with_header(_text(symbol, values_of(tile, document.folder))), symbol


def without_lines(document: Document, keys: Collection[int]) -> Document:
    """The map less some directives. The cells of a prototype go with its line."""
    less = document.with_lines(dict.fromkeys(keys))
    gone, rows = palette_of(document).keys() - palette_of(less).keys(), document.rows
    used = [
        row for row, symbols in enumerate(rows.symbols) if gone and not gone.isdisjoint(symbols)
    ]
    cells = [(n, row) for row in used for n, each in enumerate(rows.symbols[row]) if each in gone]
    return document.with_cells(dict.fromkeys(cells, rows.air)).with_lines(dict.fromkeys(keys))


def symbol_of(line: Line) -> str:
    """The symbol that a `@tile` line declares."""
    return "".join(line.value.split()[:1])


def line_of(document: Document, symbol: str) -> Line | None:
    return next((line for line in document.named("tile") if symbol_of(line) == symbol), None)


def values_of(tile: Tile, folder: Path) -> dict[str, str]:
    """A prototype's arguments, as a `@tile` line of a map in that folder has them."""

    def text(value: object) -> str:
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, int | float):
            return written(value)
        if isinstance(value, tuple):
            return " ".join(written(*point) for point in value)
        return Path(os.path.relpath(value, folder)).as_posix() if isinstance(value, Path) else ""

    return {option.name: text(getattr(tile, option.name)) for option in TILE_OPTIONS}


def with_argument(line: Line, folder: Path, option: Option, value: str) -> str:
    """The text of a `@tile` line, with one argument changed."""
    symbol, tile = declaration(line.text, folder)
    return _text(symbol, values_of(tile, folder) | {option.name: value})


def with_twins(document: Document, symbols: Iterable[str]) -> tuple[Document, dict[str, str]]:
    """The mirror image of each symbol. The map is given any prototype that it lacks for that."""
    twins = {}
    for symbol in sorted(set(symbols)):
        palette = palette_of(document)
        if swatch := palette.get(symbol):
            like = (each for each in (swatch, *palette.values()) if _are_twins(swatch, each))
            twins[symbol] = next((each.symbol for each in like), "")
            if not twins[symbol] and swatch.tile and swatch.tile.prototype:
                document, twins[symbol] = with_prototype(document, _mirrored(swatch.tile.prototype))
    return document, {symbol: twin for symbol, twin in twins.items() if twin}


def _are_twins(a: Swatch, b: Swatch) -> bool:
    if not (a.tile and b.tile):
        return (a.name, a.facing) == (b.name, -b.facing)
    if a.tile.prototype and b.tile.prototype:
        return _likeness(_mirrored(a.tile.prototype)) == _likeness(b.tile.prototype)
    if a.is_own or b.is_own:
        return False
    return a.tile.slope == -b.tile.slope if a.tile.slope else a == b


def _mirrored(tile: Tile) -> Tile:
    outline = [(1 - x, y) for x, y in tile.outline] if tile.outline else None
    return replace(tile, slope=-tile.slope, belt=-tile.belt, outline=outline)


def _likeness(tile: Tile) -> object:
    """What two prototypes share if they differ only in the order of their outlines' corners."""
    return replace(tile, outline=None), {written(*corner) for corner in tile.outline or ()}


def _text(symbol: str, values: dict[str, str]) -> str:
    given = (o.name for o in TILE_OPTIONS if o.is_required or values[o.name] != o.default)
    quoted = {**values, "image": f'"{values["image"]}"'}
    return " ".join([f"@tile {symbol}", *(f"{name}={quoted[name]}" for name in given)])
