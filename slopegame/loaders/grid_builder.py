"""A level's cells while they are being filled in."""

from array import array
from collections.abc import Callable, Iterable
from itertools import compress, count

from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.memo import Memo
from slopegame.terrain.tiles import SizedTile


class GridBuilder:
    """A grid of tiles that can be changed. It starts as air, and rows count from the bottom."""

    def __init__(self, columns: int, rows: int, air: SizedTile):
        self.columns, self.rows = columns, rows
        self.tile_width, self.tile_height = air.shape.width, air.shape.height
        self.air = air
        self.width: int | None = None  # px, where the map ends within its last column
        self._cells = array("I", [0]) * (columns * rows)
        self._palette = [air]
        self._numbers = {air: 0}

    def number(self, tile: SizedTile) -> int:
        """The number that stands for `tile` in `fill` and `lay`."""
        if tile not in self._numbers:
            self._numbers[tile] = len(self._palette)
            self._palette.append(tile)
        return self._numbers[tile]

    def has(self, column: int, row: int) -> bool:
        return 0 <= column < self.columns and 0 <= row < self.rows

    def get(self, column: int, row: int) -> SizedTile:
        return self._palette[self._cells[row * self.columns + column]]

    def put(self, column: int, row: int, tile: SizedTile) -> None:
        self._cells[row * self.columns + column] = self.number(tile)

    def fill(self, numbers: Iterable[int]) -> None:
        """Set every cell to a tile's number, along the rows from the bottom left."""
        self._cells = array("I", iter(numbers))

    def lay(self, tiles: Iterable[int], join: Callable[[SizedTile, SizedTile], SizedTile]) -> None:
        """Lay a tile, given by its number, over every cell.

        `join` merges the old tile and the new one, and is called once for each different pair.
        """
        if self._cells.count(0) < len(self._cells):
            joined: Memo[tuple[int, int], int]
            joined = Memo(lambda pair: self.number(join(*map(self._palette.__getitem__, pair))))
            tiles = map(joined.__getitem__, zip(self._cells, tiles, strict=True))
        self._cells = array("I", tiles)

    def grow(self, columns: int, rows: int) -> None:
        """Add air on the right and on top, to make it this large."""
        cells = array("I", [0]) * (columns * rows)
        for row in range(self.rows):
            old = self._cells[row * self.columns : (row + 1) * self.columns]
            cells[row * columns : row * columns + self.columns] = old
        self.columns, self.rows, self._cells = columns, rows, cells

    def cells_where(self, test: Callable[[SizedTile], object]) -> list[Cell]:
        """The cells whose tiles pass a test, top row first."""
        wanted = {number for number, tile in enumerate(self._palette) if test(tile)}
        found = list(compress(count(), map(wanted.__contains__, self._cells))) if wanted else []
        return [(index % self.columns, index // self.columns) for index in reversed(found)]

    def build(self) -> Grid:
        return Grid(self.columns, self._cells, self._palette, self.width)
