"""Growing a map on any side, and cutting it down."""

from dataclasses import replace
from math import ceil

from slopegame.editor.directive import directives_in
from slopegame.editor.errors import EditError
from slopegame.editor.palette import palette_of
from slopegame.editor.text.document import KEEPS_ITS_SIZE, Document
from slopegame.loaders.limits import check_size
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Box

SIDES = ("left", "right", "top", "bottom")

_SPARE = (8, 4)  # columns and rows past what has been drawn, when a map grows by itself


def resized(
    document: Document, size: Cell, left: int = 0, right: int = 0, top: int = 0, bottom: int = 0
) -> Document:
    """A map of some size, with so many cells more on each side, or fewer.

    The ground at an edge goes on into the new cells. Points are measured from the bottom left, so
    they move with the rows.
    """
    if document.is_number_grid:
        raise EditError(KEEPS_ITS_SIZE)
    wide, tall = size[0] + left + right, size[1] + bottom + top
    if min(wide, tall) < 1:
        raise EditError("The map can't be any smaller")
    check_size("the map", wide, tall)
    rows, texts = document.rows, _moved_directives(document, left, bottom, (wide, tall), size)
    blocks = {symbol for symbol, swatch in palette_of(document).items() if swatch.is_block}

    def going_on(symbol: str) -> str:
        return symbol if symbol in blocks else rows.air

    def widened(row: int, text: str) -> str:
        cells = text.rstrip()
        is_outermost = row in (-bottom, tall - bottom - 1)  # and so it must hold the map's size
        if is_outermost or len(cells) >= size[0] + min(right, 0):
            more = going_on(rows.at(size[0] - 1, row)) * right
            text = (cells.ljust(size[0], rows.air) + more)[: size[0] + right] + text[len(cells) :]
        return going_on(rows.at(0, row)) * left + text[max(-left, 0) :]

    for row, place in enumerate(rows.places):
        line, stays = document.lines[place], 0 <= row + bottom < tall
        if not stays or left or right or not line.text.strip():
            texts[line.key] = widened(row, line.text) if stays else None
    lowest = "".join(going_on(rows.at(min(max(c - left, 0), size[0] - 1), 0)) for c in range(wide))
    on_top = [rows.air * wide] * (tall - bottom - len(rows.places))
    grown = document.with_rows(on_top[:tall], [lowest] * bottom).with_lines(texts)
    return replace(grown, origin=(document.origin[0] + left, document.origin[1] + bottom))


def with_room(document: Document, size: Cell, right: float, top: float) -> Document:
    """A map that has grown, if it must, to reach so far right and up."""
    across, up = (
        ceil((wanted - side) / spare + 0.5) * spare if wanted > side else 0
        for wanted, side, spare in zip((right, top), size, _SPARE, strict=True)
    )
    return resized(document, size, right=across, top=up) if across or up else document


def _moved_directives(
    document: Document, dx: int, dy: int, size: Cell, was: Cell
) -> dict[int, str | None]:
    texts: dict[int, str | None] = {}
    for key, directive in directives_in(document).items():
        moved = directive.moved(dx, dy)
        if _is_within(directive.box, was) and not _is_within(moved.box, size):
            name = directive.kind.label.lower()
            raise EditError(f"That would cut through a {name}. Move it or delete it first")
        if dx or dy:
            texts[key] = moved.text
    return texts


def _is_within(box: Box, size: Cell) -> bool:
    return min(box) >= 0 and box[2] <= size[0] and box[3] <= size[1]
