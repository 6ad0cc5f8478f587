"""The ground as it is now: the map, less its craters, and the platforms where they stand."""

from collections.abc import Hashable, Mapping
from math import ceil, floor
from typing import NamedTuple

from slopegame.physics_versions import LATEST, PhysicsVersion
from slopegame.terrain.craters import Crater, carved
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Shape
from slopegame.terrain.spans import SLACK, snapped
from slopegame.terrain.tiles import Material, Tile

Stacks = tuple[tuple[Tile, ...], ...]  # left to right, and each from the bottom up


class Slab(NamedTuple):
    """A solid shape that is free of the grid, with its bottom-left corner at a whole x."""

    shape: Shape
    x: int
    y: float

    def touches(self, left: float, bottom: float, right: float, top: float) -> bool:
        return (
            left <= self.x + self.shape.width
            and self.x <= right
            and bottom <= self.y + self.shape.height
            and self.y <= top
        )

    def has_top(self, x: float, y: float) -> bool:
        """Whether (x, y) is on its upper surface."""
        across = int(x) - self.x
        spans = self.shape.slab_columns[across] if 0 <= across <= self.shape.width else ()
        return any(abs(self.y + top - y) <= SLACK for _, top in spans)


class Terrain:
    """`edits` and `slabs` are replaced and never changed, so a snapshot just keeps them."""

    def __init__(self, grid: Grid, physics: PhysicsVersion = LATEST):
        self.grid, self.physics = grid, physics
        self.edits: Mapping[Cell, Tile] = {}
        self.slabs: tuple[Slab, ...] = ()
        self.version = object()  # a new one for each change, for those who remember answers

    def tile(self, column: int, row: int) -> Tile:
        return self.edits.get((column, row)) or self.grid.tile(column, row)

    def stacks(self, columns: range, rows: range) -> Stacks:
        """The tiles of a block of cells."""
        grid = self.grid
        wide, first, last = grid.columns, rows.start, rows.stop
        if (
            self.edits
            or columns.start < 0
            or columns.stop > wide
            or last <= 0
            or first >= grid.rows
        ):
            return tuple([tuple([self.tile(c, r) for r in rows]) for c in columns])
        # The same, by slices: this is most of what new ground costs.
        sky = (grid.tile(0, -1),)
        below, above = sky * -first, sky * (last - grid.rows)
        start, stop, tile = max(first, 0) * wide, last * wide, grid.palette.__getitem__
        return tuple(
            [(*below, *map(tile, grid.cells[start + c : stop : wide]), *above) for c in columns]
        )

    def pattern(self, first: int, last: int, lowest: int, highest: int) -> Hashable:
        """The same for two blocks of one size only if they look alike. It may be None for any."""
        grid = self.grid
        wide, cells = grid.columns, grid.cells
        if self.edits or self.slabs or first < 0 or last >= wide - 1 or highest < 0:
            return None
        # Rows below the map are counted, and those above it give empty slices.
        numbers = [lowest if lowest < 0 else 0]
        for start in range(
            first if lowest < 0 else lowest * wide + first, (highest + 1) * wide, wide
        ):
            numbers += cells[start : start + last + 1 - first]
        return tuple(numbers)

    def set(self, edits: Mapping[Cell, Tile], slabs: tuple[Slab, ...]) -> None:
        if edits is not self.edits or slabs != self.slabs:
            self.edits, self.slabs = edits, slabs
            self.version = object()

    def ladder_at(self, x: int, y: float, height: float = 0.0) -> float | None:
        """The x of the middle of the ladder at a place, or up to `height` above it, if any."""
        cells = self.grid.cells_in(x, y, x, y + height)
        columns = [c for c, row in cells if self.tile(c, row).ladder]
        return (columns[0] + columns[-1] + 1) * self.grid.tile_width / 2 if columns else None

    def is_open(self, x: int, bottom: float, top: float) -> bool:
        """Whether there is no ground at `x` between two heights, solid or one-way."""
        width, height = self.grid.tile_width, self.grid.tile_height
        spans = [
            (y + low, y + high)
            for shape, left, y in self.slabs
            if 0 <= x - left <= shape.width
            for low, high in shape.slab_columns[x - left]
        ]
        for row in range(ceil(bottom / height) - 1, min(floor(top / height) + 1, self.grid.rows)):
            tile, y = self.tile(x // width, row), row * height
            spans += [(y + low, y + high) for low, high in tile.shape.columns[x % width]]
            spans += [(y + tread.here, y + tread.here) for tread in tile.treads[x % width]]
        return not any(low <= top and bottom <= high for low, high in spans)

    def is_ice(self, x: int, y: float, half_width: int) -> bool:
        """Whether feet at (x, y) are on ice: by the ground under them, or at a ledge, beside it."""
        if not self.grid.has_ice:
            return False
        for half in (0, half_width - 1):
            tiles = [
                self.tile(*c) for c in self.grid.cells_in(x - half, y - 0.5, x + half, y - 0.5)
            ]
            if ground := [tile for tile in tiles if not tile.shape.empty]:
                return all(tile.material is Material.ICE for tile in ground)
        return False

    def carve(self, x: float, y: float, radius: float) -> bool:
        """Remove the soft ground in a circle, and say whether there was any."""
        grid, x, y = self.grid, snapped(x), snapped(y)
        left, right = max(x - radius, 0), min(x + radius, grid.width)
        bottom, top = max(y - radius, 0), min(y + radius, grid.height)
        changed = {}
        for column, row in grid.cells_in(left, bottom, right, top):
            tile = self.tile(column, row)
            if tile.material is Material.SOFT:
                crater = Crater(x - column * grid.tile_width, y - row * grid.tile_height, radius)
                if (after := carved(tile, crater)) is not tile:
                    changed[column, row] = after
        if changed:
            self.set({**self.edits, **changed}, self.slabs)
        return bool(changed)
