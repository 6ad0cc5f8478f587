"""The map as it was loaded: a prototype for each cell."""

from collections.abc import Sequence
from functools import cached_property

from slopegame.terrain.tiles import Material, Tile, air, wall

Cell = tuple[int, int]  # column and row, counted from the bottom left


class Grid:
    """Cells hold numbers into a palette, so that a huge map costs four bytes a cell."""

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
    def has_ice(self) -> bool:
        return any(tile.material is Material.ICE for tile in self.used_tiles)

    def tile(self, column: int, row: int) -> Tile:
        """The prototype of a cell. Beside the map is wall; above and below it is air."""
        if not 0 <= column < self.columns:
            return self._wall
        if not 0 <= row < self.rows:
            return self._air
        return self.palette[self.cells[row * self.columns + column]]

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
