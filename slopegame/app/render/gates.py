"""Finding a map's gates: a small block of hard ground that only soft ground holds up.

  ###     the lintel, which is drawn as masonry, on pillars
   %      the door, which a bomb removes
#######
"""

from itertools import compress, count, islice
from typing import NamedTuple

from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.materials import HARD, SOFT
from slopegame.terrain.tiles import SizedTile

MAX_LINTEL = 30  # cells
_MAX_DOORS = 500  # soft cells under hard ones that are looked at
_MAX_CELLS = 2**20  # of a map that is searched; a larger one would be slow to open


class Gate(NamedTuple):
    """The cells of one lintel."""

    cells: frozenset[Cell]

    @property
    def ends(self) -> set[Cell]:
        """The lowest cell of its first column, and of its last."""
        last = max(self.cells)[0]
        return {min(self.cells), min(cell for cell in self.cells if cell[0] == last)}


def gates_of(grid: Grid) -> tuple[Gate, ...]:
    """A map's gates."""
    solid = [(number, tile) for number, tile in enumerate(grid.palette) if not tile.shape.empty]
    soft = [number for number, tile in solid if tile.material is SOFT and not tile.walkable]
    hard = [number for number, tile in solid if _is_hard(tile)]
    if not soft or len(grid.cells) > _MAX_CELLS:
        return ()
    is_soft, is_hard = set(soft).__contains__, set(hard).__contains__
    stacked = zip(map(is_soft, grid.cells), map(is_hard, grid.cells[grid.columns :]), strict=False)
    doors = compress(count(), map(all, stacked))
    blocks = (
        _block(grid, n % grid.columns, n // grid.columns + 1) for n in islice(doors, _MAX_DOORS)
    )
    return tuple(Gate(cells) for cells in dict.fromkeys(blocks) if cells)


def _is_hard(tile: SizedTile) -> bool:
    return tile.material is HARD and not tile.shape.empty and not tile.prototype


def _block(grid: Grid, column: int, row: int) -> frozenset[Cell]:
    """The hard cells that are joined to one, or none if they are too many to be a lintel."""
    found, fresh = {(column, row)}, [(column, row)]
    while fresh:
        x, y = fresh.pop()
        for cell in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
            if cell not in found and _is_hard(grid.tile(*cell)):
                found.add(cell)
                fresh.append(cell)
        if len(found) > MAX_LINTEL or y == 0:
            return frozenset()
    return frozenset(found)
