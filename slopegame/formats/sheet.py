"""A grid that is being filled in by a reader."""

from array import array

from slopegame.terrain.grid import Grid
from slopegame.terrain.tiles import Tile


class Sheet:
    """It starts full of its first tile. Rows count from the bottom, as in `Grid`."""

    def __init__(self, columns: int, rows: int, first: Tile):
        self.columns, self.rows = columns, rows
        self._cells = array("I", [0]) * (columns * rows)
        self._palette = [first]
        self._numbers = {first: 0}

    def number(self, tile: Tile) -> int:
        """The number that stands for `tile` in `put_row`."""
        if tile not in self._numbers:
            self._numbers[tile] = len(self._palette)
            self._palette.append(tile)
        return self._numbers[tile]

    def get(self, column: int, row: int) -> Tile:
        return self._palette[self._cells[row * self.columns + column]]

    def put(self, column: int, row: int, tile: Tile) -> None:
        self._cells[row * self.columns + column] = self.number(tile)

    def put_row(self, row: int, numbers: list[int]) -> None:
        first = row * self.columns
        self._cells[first : first + len(numbers)] = array("I", numbers)

    def grid(self) -> Grid:
        return Grid(self.columns, self._cells, self._palette)
