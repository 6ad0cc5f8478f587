"""Reading a text map: its rows of tiles first, and then its directives."""

from pathlib import Path
from typing import NamedTuple

from slopegame.errors import MapError, printable
from slopegame.game.level import Level
from slopegame.game.triggers import COIN, GEM
from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.limits import MAX_SIDE
from slopegame.loaders.text.directives import check_version, read_directive
from slopegame.loaders.text.grid import check_symbols, read_characters
from slopegame.loaders.text.numbers import is_number_grid, read_numbers
from slopegame.loaders.text.source import Rows, SourceLine
from slopegame.loaders.text.tileset import TileSet

_MAX_LINES = 2 * MAX_SIDE


class Preview(NamedTuple):
    """What a menu shows of a map."""

    title: str
    has_gem: bool | None  # None if only loading the map can tell
    coins: int


def read_text_map(text: str, file: Path, skip_empty: bool = False) -> Level:
    """The level in a map's text. `read_numbers` explains `skip_empty`."""
    return builder_of_text(text, file, TileSet(), skip_empty).build(file)


def builder_of_text(
    text: str, file: Path, tileset: TileSet, skip_empty: bool = False
) -> LevelBuilder:
    """A builder that holds all of a map's text. The `tileset` outranks the map's `@tile` lines."""
    rows, directives = _split(text, file)
    tileset = tileset.with_declared(directives)
    if is_number_grid(rows, tileset):
        builder = read_numbers(rows, tileset, skip_empty)
    else:
        builder = read_characters(rows, tileset)
    # Pictures come first: they may make the map larger, and they fill only cells of air.
    for line in sorted(directives, key=lambda line: line.directive()[0] != "picture"):
        read_directive(line, builder)
    return builder


def preview_text_map(text: str, file: Path) -> Preview:
    """A map's title, gem and coins, without the slow work of building its ground."""
    rows, directives = _split(text, file)
    if not is_number_grid(rows, tileset := TileSet().with_declared(directives)):
        rows.texts = list(map(str.rstrip, rows.texts))
        check_symbols(rows, tileset)
    builder = LevelBuilder(1, 1)
    for line in directives:
        if line.directive()[0] == "title":
            read_directive(line, builder)
    cells = "".join(rows.texts)
    title = builder.title or printable(file.stem)
    return Preview(title, GEM.symbol in cells, cells.count(COIN.symbol))


def _split(text: str, file: Path) -> tuple[Rows, list[SourceLine]]:
    name = printable(str(file))
    if text.count("\n") > _MAX_LINES:
        raise MapError(f"{name}: the map is too large. The limit is {MAX_SIDE:,} rows")
    lines, folder = text.split("\n"), file.parent
    directives = [
        SourceLine(name, folder, number, line.rstrip())
        for number, line in enumerate(lines, 1)
        if line.startswith("@")
    ]
    check_version(directives)  # first, since a later version may have tiles that this one lacks

    rows = Rows(name, lines)
    if not rows.texts:
        raise MapError(f"{name}: the map is empty: it has no rows of tiles")
    return rows, directives
