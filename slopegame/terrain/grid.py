"""The map as it was loaded: a prototype for each cell."""

from collections.abc import Sequence
from functools import cached_property

from slopegame.terrain.tiles import SizedTile, Stacks, air, wall

Cell = tuple[int, int]  # column and row, counted from the bottom left


class Grid:
    """The map's cells. Each holds an index into a palette of tiles, and so costs four bytes."""

    def __init__(
        self,
        columns: int,
        cells: Sequence[int],
        palette: Sequence[SizedTile],
        width: int | None = None,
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
    def used_numbers(self) -> tuple[int, ...]:
        """The numbers in the palette that some cell has."""
        return tuple(sorted(set(self.cells)))

    @cached_property
    def used_tiles(self) -> tuple[SizedTile, ...]:
        """The prototypes that some cell has."""
        return tuple(self.palette[number] for number in self.used_numbers)

    @cached_property
    def has_lines(self) -> bool:
        """Whether it may have one-way ground."""
        return any(tile.lines for tile in self.palette)

    @cached_property
    def ladder_columns(self) -> frozenset[int]:
        """The columns with a ladder in them or just to their left."""
        ladders = {number for number, tile in enumerate(self.palette) if tile.ladder}
        found = [
            column
            for column in range(self.columns if ladders else 0)
            if not ladders.isdisjoint(self.cells[column :: self.columns])
        ]
        return frozenset(found + [column + 1 for column in found])

    @cached_property
    def changes_runs(self) -> bool:
        """Whether any of its ground is of a material that changes a run, as ice does."""
        return any(tile.material.changes_runs for tile in self.used_tiles)

    @cached_property
    def has_own_lines(self) -> bool:
        """Whether it may have one-way ground that is a prototype of the map's own."""
        return any(tile.prototype and tile.prototype.one_way for tile in self.palette)

    @cached_property
    def has_belts(self) -> bool:
        """Whether it may have a belt."""
        return any(tile.material.belt for tile in self.palette)

    @cached_property
    def hurts(self) -> bool:
        """Whether it may have a tile that hurts."""
        return any(tile.material.hurts for tile in self.palette)

    def tile(self, column: int, row: int) -> SizedTile:
        """The prototype of a cell. Beside the map is wall; above and below it is air."""
        if not 0 <= column < self.columns:
            return self._wall
        if not 0 <= row < self.rows:
            return self._air
        return self.palette[self.cells[row * self.columns + column]]

    def stacks(self, columns: range, rows: range) -> Stacks:
        """The prototypes of a block of cells."""
        wide, first, stop = self.columns, rows.start, rows.stop
        if columns.start < 0 or columns.stop > wide or stop <= 0 or first >= self.rows:
            return tuple([tuple([self.tile(column, row) for row in rows]) for column in columns])
        # The same by slices, which is several times quicker.
        below, above = (self._air,) * -first, (self._air,) * (stop - self.rows)
        start, end, tile = first * wide if first > 0 else 0, stop * wide, self.palette.__getitem__
        return tuple(
            [(*below, *map(tile, self.cells[start + c : end : wide]), *above) for c in columns]
        )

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
