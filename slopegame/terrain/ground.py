"""The ground as it is now: the map, less its craters, and the platforms where they stand."""

from collections.abc import Mapping
from typing import NamedTuple

from slopegame.terrain.craters import Crater, carved
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Shape
from slopegame.terrain.spans import snapped
from slopegame.terrain.tiles import Tile


class Slab(NamedTuple):
    """A solid shape that is free of the grid, with its bottom-left corner on a whole pixel."""

    shape: Shape
    x: int
    y: int

    def touches(self, left: float, bottom: float, right: float, top: float) -> bool:
        return (
            left <= self.x + self.shape.width
            and self.x <= right
            and bottom <= self.y + self.shape.height
            and self.y <= top
        )


class Terrain:
    """`edits` and `slabs` are replaced and never changed, so a snapshot just keeps them."""

    def __init__(self, grid: Grid):
        self.grid = grid
        self.edits: Mapping[Cell, Tile] = {}
        self.slabs: tuple[Slab, ...] = ()
        self.version = 0  # counts changes, for those who remember answers by position

    def tile(self, column: int, row: int) -> Tile:
        return self.edits.get((column, row)) or self.grid.tile(column, row)

    def set(self, edits: Mapping[Cell, Tile], slabs: tuple[Slab, ...]) -> None:
        if edits is not self.edits or slabs != self.slabs:
            self.edits, self.slabs = edits, slabs
            self.version += 1

    def carve(self, x: float, y: float, radius: float) -> bool:
        """Remove the soft ground in a circle, and say whether there was any."""
        grid, x, y = self.grid, snapped(x), snapped(y)
        changed = {}
        for column, row in grid.cells_in(x - radius, y - radius, x + radius, y + radius):
            tile = self.tile(column, row)
            if tile.soft:
                crater = Crater(x - column * grid.tile_width, y - row * grid.tile_height, radius)
                if (after := carved(tile, crater)) is not tile:
                    changed[column, row] = after
        if changed:
            self.set({**self.edits, **changed}, self.slabs)
        return bool(changed)
