"""The ground as it is now: the map, less its craters, and the platforms where they stand."""

from collections.abc import Mapping
from math import ceil, floor

from slopegame.physics_versions import LATEST, PhysicsVersion
from slopegame.terrain.cache import TerrainCache
from slopegame.terrain.craters import Crater, carved
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.materials import HARD, Material
from slopegame.terrain.shapes import EPSILON, KinematicShape, quantize
from slopegame.terrain.tiles import SizedTile, Stacks
from slopegame.terrain.tracks import Track


class Terrain:
    """The ground of one world.

    `edits` and `kinematics` are replaced and never changed, so a snapshot can simply keep them.
    """

    def __init__(
        self,
        grid: Grid,
        physics: PhysicsVersion = LATEST,
        cache: bool | TerrainCache = True,
        tracks: tuple[Track, ...] = (),
    ):
        """A `cache` of another terrain, whose tiles are of this size, shares its patterns."""
        self.grid, self.physics, self.tracks = grid, physics, tracks
        self.edits: Mapping[Cell, SizedTile] = {}  # the cells that differ from the map
        self.kinematics: tuple[KinematicShape, ...] = ()
        self.version = object()  # another after each change, so that stale answers can be told
        self.cache = TerrainCache(self, bool(cache))
        self.cache.patterns_from = cache if isinstance(cache, TerrainCache) else None

    def set(self, edits: Mapping[Cell, SizedTile], kinematics: tuple[KinematicShape, ...]) -> None:
        if edits is not self.edits or kinematics != self.kinematics:
            self.edits, self.kinematics = edits, kinematics
            self.version = object()

    def carve(self, x: float, y: float, radius: float) -> bool:
        """Remove the destructible ground in a circle, and say whether there was any."""
        grid, x, y = self.grid, quantize(x), quantize(y)
        left, right = max(x - radius, 0), min(x + radius, grid.width)
        bottom, top = max(y - radius, 0), min(y + radius, grid.height)
        changed = {}
        for column, row in grid.cells_in(left, bottom, right, top):
            tile = self.tile(column, row)
            if tile.material.destructible:
                crater = Crater(x - column * grid.tile_width, y - row * grid.tile_height, radius)
                if (after := carved(tile, crater)) is not tile:
                    changed[column, row] = after
        if changed:
            self.set({**self.edits, **changed}, self.kinematics)
        return bool(changed)

    def tile(self, column: int, row: int) -> SizedTile:
        return (self.edits and self.edits.get((column, row))) or self.grid.tile(column, row)

    def stacks(self, columns: range, rows: range) -> Stacks:
        """The tiles of a block of cells."""
        stacks, edits = self.grid.stacks(columns, rows), self.edits
        if not edits:
            return stacks
        return tuple(
            [
                tuple(
                    [edits.get((column, row), tile) for row, tile in enumerate(stack, rows.start)]
                )
                for column, stack in enumerate(stacks, columns.start)
            ]
        )

    def is_empty(self, left: float, bottom: float, right: float, top: float, foot: float) -> bool:
        """Whether a box is sure to hold no solid ground, and no one-way ground up to `foot`.

        This is a broad phase, so it may say no where the box is empty.
        """
        grid = self.grid
        width, height, first, last = grid.tile_width, grid.tile_height, floor(left), ceil(right)
        if last >= grid.width:
            return False
        tile_at = self.tile if self.edits else grid.tile
        rows = range(ceil(bottom / height) - 1, int(top // height) + 1)
        for column in range((first - 1) // width, last // width + 1):
            x = column * width
            for row in rows:
                tile, y = tile_at(column, row), row * height
                if tile.is_air or not tile.reaches(
                    first - x, bottom - y, last - x, top - y, foot - y
                ):
                    continue
                return False
        for kinematic in self.kinematics:  # noqa: SIM110 - `any` is slower
            if kinematic.touches(left, bottom, right, top):
                return False
        return True

    def is_open(self, x: int, bottom: float, top: float) -> bool:
        """Whether there is no ground at `x` between two heights, solid or one-way."""
        width, height = self.grid.tile_width, self.grid.tile_height
        spans = [span for kinematic in self.kinematics for span in kinematic.column(x)]
        for row in range(ceil(bottom / height) - 1, min(floor(top / height) + 1, self.grid.rows)):
            tile, y = self.tile(x // width, row), row * height
            spans += [(y + low, y + high) for low, high in tile.shape.columns[x % width]]
            spans += [(y + each.here, y + each.here) for each in tile.segments[x % width]]
        return not any(low <= top and bottom <= high for low, high in spans)

    def ladder_at(self, x: int, y: float, height: float = 0.0) -> float | None:
        """The x of the middle of the ladder at a place, or up to `height` above it, if any."""
        if x // self.grid.tile_width not in self.grid.ladder_columns:
            return None
        cells = self.grid.cells_in(x, y, x, y + height)
        columns = [column for column, row in cells if self.tile(column, row).ladder]
        return (columns[0] + columns[-1] + 1) * self.grid.tile_width / 2 if columns else None

    def material_under(self, x: int, y: float, half_width: int, on_line: bool) -> Material:
        """The material that feet at (x, y) stand on. Where two materials meet, it is hard.

        That is the ground under the foot, or at a ledge, the ground under the rest of the box.
        """
        if on_line:
            lines = self.line_materials(x, y, half_width)
            return next(iter(lines)) if len(lines) == 1 else HARD
        for half in (0, half_width - 1):
            cells = self.grid.cells_in(x - half, y - 0.5, x + half, y - 0.5)
            tiles = [self.tile(column, row) for column, row in cells]
            if found := {tile.material for tile in tiles if not tile.shape.empty}:
                return found.pop() if len(found) == 1 else HARD
        return HARD

    def line_materials(self, x: int, y: float, half_width: int) -> frozenset[Material]:
        """The materials of the one-way ground at a foot, or else of a line's end under the box.

        A line has a material only where it is the ground of a prototype. Any other is hard.
        """
        grid = self.grid
        for half in (0, half_width) if grid.has_own_lines else ():
            found = set()
            for column, row in grid.cells_in(x - half, y, x + half, y):
                tile, across = self.tile(column, row), x - column * grid.tile_width
                for first, heights in tile.line_heights:
                    near = heights[
                        max(across - half - first, 0) : max(across + half - first + 1, 0)
                    ]
                    if any(abs(row * grid.tile_height + each - y) <= EPSILON for each in near):
                        found.add(
                            tile.material if tile.prototype and tile.prototype.one_way else HARD
                        )
            if found:
                return frozenset(found)
        return frozenset()
