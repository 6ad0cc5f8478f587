"""From the text of a map to a level."""

from pathlib import Path

from slopegame.errors import MapError, printable
from slopegame.game.level import Level
from slopegame.loaders.limits import LONGEST_SIDE
from slopegame.loaders.text.characters import read_characters
from slopegame.loaders.text.directives import check_version, read_directive
from slopegame.loaders.text.numbers import is_number_grid, read_numbers
from slopegame.loaders.text.source import Rows, SourceLine

_MOST_LINES = 2 * LONGEST_SIDE


def read_text_map(text: str, file: Path, skip_empty: bool = False) -> Level:
    """`skip_empty` is as for `read_numbers`."""
    name = printable(str(file))
    if text.count("\n") > _MOST_LINES:
        raise MapError(f"{name}: the map is too large. The limit is {LONGEST_SIDE:,} rows")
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

    draft = read_numbers(rows, skip_empty) if is_number_grid(rows) else read_characters(rows)
    # Pictures come first: they may make the map larger, and they fill only cells of air.
    for line in sorted(directives, key=lambda line: line.directive()[0] != "picture"):
        read_directive(line, draft)
    return draft.level(file)
