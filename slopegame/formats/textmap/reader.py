"""From the text of a map to a level."""

from pathlib import Path

from slopegame.errors import MapError, printable
from slopegame.formats.limits import LONGEST_SIDE
from slopegame.formats.textmap.characters import read_characters
from slopegame.formats.textmap.directives import check_version, read_directive
from slopegame.formats.textmap.numbers import is_number_grid, read_numbers
from slopegame.formats.textmap.source import SourceLine
from slopegame.game.level import Level

_MOST_LINES = 2 * LONGEST_SIDE


def read_text_map(text: str, file: Path) -> Level:
    name = printable(str(file))
    if text.count("\n") > _MOST_LINES:
        raise MapError(f"{name}: the map is too large. The limit is {LONGEST_SIDE:,} rows")
    numbered = enumerate(text.split("\n"), 1)
    lines = [SourceLine(name, file.parent, number, line.rstrip()) for number, line in numbered]
    directives = [line for line in lines if line.text.startswith("@")]
    check_version(directives)  # first, since a later version may have tiles that this one lacks

    rows = [line for line in lines if not line.text.startswith("@")]
    filled = [index for index, row in enumerate(rows) if row.text]
    if not filled:
        raise MapError(f"{name}: the map is empty: it has no rows of tiles")
    rows = rows[filled[0] : filled[-1] + 1]

    draft = read_numbers(rows) if is_number_grid(rows) else read_characters(rows)
    # Pictures come first: they may make the map larger, and they fill only cells of air.
    for line in sorted(directives, key=lambda line: line.directive()[0] != "picture"):
        read_directive(line, draft)
    return draft.level(file)
