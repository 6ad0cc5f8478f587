"""The map as it was loaded: a prototype for each cell."""

from collections.abc import Sequence
from functools import cached_property

from slopegame.terrain.tiles import Tile, air, wall

Cell = tuple[int, int]  # column and row, counted from the bottom left


class Grid:
    """The map's cells. Each holds an index into a palette of tiles, and so costs four bytes."""

    def __init__(
        self, columns: int, cells: Sequence[int], palette: Sequence[Tile], width: int | None = None
    ):
        """`cells` runs along the rows, bottom row first.

        A `width` in px may end within the last column.
        """
        self.columns = columns
        self.rows = len(cells) // columns
        self.cells = cells
        self.palette = tuple(palette)
        self.tile_width = palette[0].shape.width
        self.tile_height = palette[0].shape.height
        self.width = width or self.columns * self.tile_width
        self.height = self.rows * self.tile_height
        self._air = air(self.tile_width, self.tile_height)
        self._wall = wall(self.tile_width, self.tile_height)

    @cached_property
    def used_tiles(self) -> tuple[Tile, ...]:
        """The prototypes that some cell has."""
        return tuple(self.palette[number] for number in sorted(set(self.cells)))

    @cached_property
    def has_lines(self) -> bool:
        """Whether it may have one-way ground."""
        return any(tile.lines for tile in self.palette)

    @cached_property
    def has_ladders(self) -> bool:
        return any(tile.ladder for tile in self.used_tiles)

    @cached_property
    def changes_runs(self) -> bool:
        """Whether any of its ground is of a material that changes a run, as ice does."""
        return any(tile.material.changes_runs for tile in self.used_tiles)

    def tile(self, column: int, row: int) -> Tile:
        """The prototype of a cell. Beside the map is wall; above and below it is air."""
        if not 0 <= column < self.columns:
            return self._wall
        if not 0 <= row < self.rows:
            return self._air
        return self.palette[self.cells[row * self.columns + column]]

    def stack(self, column: int, lowest: int, highest: int) -> tuple[Tile, ...]:
        """The prototypes of some cells of one column, from the bottom up."""
        if not 0 <= column < self.columns or highest < 0 or lowest >= self.rows:
            return (self.tile(column, lowest),) * (highest + 1 - lowest)
        first = column if lowest < 0 else lowest * self.columns + column
        numbers = self.cells[first : (highest + 1) * self.columns : self.columns]
        inside = tuple(map(self.palette.__getitem__, numbers))
        return (self._air,) * -lowest + inside + (self._air,) * (highest + 1 - self.rows)

    def cell_at(self, x: float, y: float) -> Cell:
        return int(x // self.tile_width), int(y // self.tile_height)

    def cells_in(self, left: float, bottom: float, right: float, top: float) -> list[Cell]:
        """The cells that a box touches, if only with an edge. They may be outside the map."""
        first_column = -int(-left // self.tile_width) - 1
        first_row = -int(-bottom // self.tile_height) - 1
        last_column, last_row = self.cell_at(right, top)
        return [
            (column, row)
            for column in range(first_column, last_column + 1)
            for row in range(first_row, last_row + 1)
        ]
