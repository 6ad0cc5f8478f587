"""Which cells a stroke, a fill or a ramp paints."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import product
from math import dist, floor
from typing import NamedTuple

from slopegame.editor.errors import EditError
from slopegame.editor.palette import palette_of
from slopegame.editor.text.document import Document
from slopegame.game.triggers import COIN
from slopegame.game.world_state import State
from slopegame.loaders.text.grid import START
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Box
from slopegame.terrain.tiles import TILE

MAX_FILL = 2**16  # cells

_COIN_GAP = 2  # cells


class Block(NamedTuple):
    """A box of cells. Its right and its top are the first cells past it."""

    left: int
    bottom: int
    right: int
    top: int

    @classmethod
    def between(cls, a: Cell, b: Cell) -> "Block":
        """The block that has these cells in two of its corners."""
        (left, right), (bottom, top) = map(sorted, zip(a, b, strict=True))
        return cls(left, bottom, right + 1, top + 1)

    def cells(self) -> Iterator[Cell]:
        return product(range(self.left, self.right), range(self.bottom, self.top))

    def moved(self, across: int, up: int) -> "Block":
        return Block(self.left + across, self.bottom + up, self.right + across, self.top + up)

    def holds(self, box: Box) -> bool:
        left, bottom, right, top = box
        return (
            self.left <= left and self.bottom <= bottom and right <= self.right and top <= self.top
        )


def painted(document: Document, symbols: Mapping[Cell, str]) -> Document:
    """The map with some cells painted. It keeps one start: the last that is painted."""
    starts = [cell for cell, symbol in symbols.items() if symbol == START]
    if starts and START not in document.tileset.own:
        others = {cell: symbol for cell, symbol in symbols.items() if symbol != START}
        gone = dict.fromkeys(document.rows.find(START), document.rows.air)
        symbols = {**gone, **others, starts[-1]: START}
    return document.with_cells(symbols)


def cells_along(a: Cell, b: Cell) -> list[Cell]:
    """The cells of a straight stroke."""
    steps = max(abs(b[0] - a[0]), abs(b[1] - a[1]), 1)
    shares = (n / steps for n in range(steps + 1))
    return [(round(a[0] + (b[0] - a[0]) * s), round(a[1] + (b[1] - a[1]) * s)) for s in shares]


def flooded(start: Cell, size: Cell, kind_of: Callable[[Cell], Hashable]) -> set[Cell]:
    """The cells of a map that are of one kind with the first, and are joined to it."""
    kind, found, fresh = kind_of(start), set[Cell](), [start]
    while fresh:
        column, row = cell = fresh.pop()
        is_inside = 0 <= column < size[0] and 0 <= row < size[1]
        if is_inside and cell not in found and kind_of(cell) == kind:
            found.add(cell)
            fresh += [(column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)]
        if len(found) > MAX_FILL:
            raise EditError(f"That would fill over {MAX_FILL:,} cells. Drag a box instead")
    return found


def ramp(document: Document, a: Cell, b: Cell, ground: str) -> dict[Cell, str]:
    r"""The cells of a ramp between two corners of the grid, with `ground` under it.

    Its slopes are shared out as evenly as whole cells allow. The tiles above it are cleared.

        ....//      ./
        ..//##      ./
        //####      /#
        gentle     steep
    """
    (x0, y0), (x1, y1) = sorted((a, b), key=lambda corner: corner[1])
    wide, tall, side = abs(x1 - x0), y1 - y0, 1 if x1 > x0 else -1
    palette, rows, symbols = palette_of(document), document.rows, {}
    slopes = [s.symbol for s in palette.values() if s.tile and s.tile.slope == side]
    if document.is_number_grid:  # each of whose slopes is one tile
        wide = tall = min(wide, tall)
    for along, up in product(range(wide), range(tall)):
        cell = x0 + along if side > 0 else x0 - 1 - along, y0 + up
        # How far the cell is above the ramp, in its runs.
        above = up - along * tall // wide if wide >= tall else up * wide // tall - along
        swatch = palette.get(rows.at(*cell))
        if above <= 0:
            symbols[cell] = slopes[0] if slopes and not above else ground
        elif swatch and swatch.tile:
            symbols[cell] = rows.air
    return symbols


def coins_along(document: Document, grid: Grid, states: Iterable[State]) -> dict[Cell, str]:
    """Coins, evenly spaced, in the open cells that a hero flies through."""
    cells: list[Cell] = []
    for state in states:
        cell = grid.cell_at(state.x, state.y + TILE / 2)
        is_open = grid.tile(*cell).is_air and document.rows.at(*cell) == document.rows.air
        is_apart = not cells or dist(cell, cells[-1]) >= _COIN_GAP
        if not state.grounded and is_open and is_apart and 0 <= cell[1] < grid.rows:
            cells.append(cell)
    swatch = palette_of(document).get(COIN.symbol)
    if not (cells and swatch and swatch.kind is COIN):
        raise EditError("There is no place for a coin. The probe must fly through open air")
    return dict.fromkeys(cells, COIN.symbol)


def floor_under(document: Document, box: Box) -> int:
    """The row that something must reach down to, for all of it to stand in the map's blocks."""
    blocks = {symbol for symbol, swatch in palette_of(document).items() if swatch.is_block}
    left, bottom, right, _ = map(floor, box)
    return min(
        next((row for row in reversed(range(bottom)) if document.rows.at(column, row) in blocks), 0)
        for column in range(left, max(right, left + 1))
    )
