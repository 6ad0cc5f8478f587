"""All that a terrain remembers from one query to the next. Nothing here changes a result.

Answers are kept for each cell of the map, in a `Patch`. Cells whose neighbourhoods have the same
tiles share their gaps. If that ground is also free of kinks, they share their ground contacts too,
so a hill that looks like one already crossed costs almost nothing.
"""

from collections.abc import Hashable, Mapping
from math import ceil
from typing import Any, NamedTuple, Protocol

from slopegame.physics_versions import PhysicsVersion
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.gaps import GapTable
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.neighbourhood import KinematicNeighbourhood, Neighbourhood, Stack
from slopegame.terrain.shapes import KinematicShape, Shape, find_kinks
from slopegame.terrain.tiles import Tile

QUERY_RANGE = 10.0  # px above and below the foot within which every floor and ceiling is known

_MAX_ENTRIES = 2048  # of each table; a full one is emptied
_MAX_BODY_SHAPES = 32
_STRIP = 32  # px of a moving shape whose kinks are found at a time


class Source(Protocol):
    """What the cache reads of its terrain."""

    grid: Grid
    physics: PhysicsVersion
    edits: Mapping[Cell, Tile]
    kinematics: tuple[KinematicShape, ...]
    version: object

    def stack(self, column: int, lowest: int, highest: int) -> tuple[Tile, ...]: ...


class Patch(NamedTuple):
    """The answers for one cell and one body shape."""

    table: GapTable
    left: int  # where the table's origin is on the map
    bottom: float
    contacts: dict[Hashable, Any]  # ground contacts, by their place in the table


class TerrainCache:
    """The cache of one terrain.

    When it is not `enabled`, each step is found anew by `check_for_slopes`, and no short cut is
    taken. Only the gaps of the last cell that was asked about are kept.
    """

    def __init__(self, terrain: Source, enabled: bool):
        self.terrain, self.enabled = terrain, enabled
        self._stacks: dict[tuple[Tile, ...], Stack] = {}
        self._strips: dict[tuple[Shape, int, float], list[int]] = {}
        self._patches: dict[BodyShape, PatchCache] = {}

    def __getstate__(self) -> dict[str, object]:
        """A copy or a pickle leaves the answers behind."""
        return {**vars(self), "_stacks": {}, "_strips": {}, "_patches": {}}

    def patches(self, body_shape: BodyShape) -> "PatchCache":
        if body_shape not in self._patches:
            if len(self._patches) >= _MAX_BODY_SHAPES:
                del self._patches[next(iter(self._patches))]
            self._patches[body_shape] = PatchCache(self, body_shape)
        return self._patches[body_shape]

    def stack(self, tiles: tuple[Tile, ...]) -> Stack:
        return self._stacks.get(tiles) or self.keep(self._stacks, tiles, Stack(tiles))

    def kinks_of(self, kinematic: KinematicShape, width: int, gentle_rise: float) -> list[int]:
        """The kinks of a moving shape, at least from x = 0 to `width`."""
        shape, left, _ = kinematic
        kinks = [left - 1, left + shape.width]
        for first in range(
            max(-left, 0) // _STRIP * _STRIP, min(shape.width, width - left), _STRIP
        ):
            key = shape, first, gentle_rise
            if (strip := self._strips.get(key)) is None:
                xs = range(first, min(first + _STRIP, shape.width) + 1)
                found = find_kinks([shape.lazy_columns[x] for x in xs], gentle_rise)
                strip = self.keep(self._strips, key, found)
            kinks += [left + first + x for x in strip]
        return kinks

    def keep(self, table: dict[Any, Any], key: Hashable, value: Any) -> Any:
        """Put a value in one of the tables, and return it."""
        if len(table) >= _MAX_ENTRIES or not self.enabled:
            table.clear()
        table[key] = value
        return value


class PatchCache:
    """The patches of one terrain for one body shape."""

    def __init__(self, cache: TerrainCache, body_shape: BodyShape):
        self._cache, self._terrain, self._body_shape = cache, cache.terrain, body_shape
        grid, half, rise = cache.terrain.grid, max(body_shape.half_width, 3), body_shape.max_rise
        self._width, self._height = grid.tile_width, grid.tile_height
        # A neighbourhood holds all that bears on a step over smooth ground. A slide looks half a
        # width ahead, the ground there is judged over half a width, and the body is that wide too.
        upright = max(QUERY_RANGE, (half + 1) * rise)
        self._beside = ceil((3 * half + 2) / self._width)
        self._below = ceil((upright + 3 * body_shape.bevel_height) / self._height)
        self._above = ceil((upright + body_shape.height) / self._height)
        # Bumps and stairs are judged from further off than that.
        self._far = 7 * half, 7 * half * rise + 3 * body_shape.bevel_height + body_shape.height

        self._by_tiles: dict[Hashable, tuple[GapTable, dict[Hashable, Any] | None]] = {}
        self._still: dict[tuple[int, float], Patch] = {}  # by cell, leaving out what moves
        self._current: dict[tuple[int, float], Patch] = {}  # by cell, until anything moves
        self._version, self._edits = cache.terrain.version, cache.terrain.edits

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_by_tiles": {}, "_still": {}, "_current": {}}

    def at(self, x: int, y: float) -> Patch:
        """The patch of the cell that holds a place."""
        terrain = self._terrain
        if self._version is not terrain.version:
            if self._edits is not terrain.edits:
                self._still = {}
            self._version, self._edits, self._current = terrain.version, terrain.edits, {}
        cell = x // self._width, y // self._height
        return self._current.get(cell) or self._find(cell)

    def _find(self, cell: tuple[int, float]) -> Patch:
        keep, column, row = self._cache.keep, cell[0], int(cell[1])
        patch: Patch = self._still.get(cell) or keep(self._still, cell, self._of_tiles(column, row))
        if kinematics := self._terrain.kinematics:
            x, y, (across, up) = column * self._width, row * self._height, self._far
            box = x - across, y - up, x + self._width + across, y + self._height + up
            if near := [each for each in kinematics if each.touches(*box)]:
                patch = self._with_kinematics(patch, near)
        keep(self._current, cell, patch)
        return patch

    def _of_tiles(self, column: int, row: int) -> Patch:
        terrain, first, lowest = self._terrain, column - self._beside, row - self._below
        stop, highest = column + self._beside + 1, row + self._above
        left, bottom = first * self._width, float(lowest * self._height)
        stacks = [terrain.stack(each, lowest, highest) for each in range(first, stop)]
        edge = terrain.grid.width - left if terrain.grid.width < stop * self._width else None
        key = edge, *stacks
        if (known := self._by_tiles.get(key)) is None:
            ground = Neighbourhood([self._cache.stack(stack) for stack in stacks], edge)
            kinks = ground.kinks(self._body_shape.gentle_rise) if self._cache.enabled else []
            table = self._table(ground, kinks)
            known = self._cache.keep(self._by_tiles, key, (table, None if table.kinks else {}))
        table, shared = known
        return Patch(table, left, bottom, {} if shared is None else shared)

    def _with_kinematics(self, patch: Patch, near: list[KinematicShape]) -> Patch:
        table, left, bottom, _ = patch
        width, height = table.ground.width, (self._below + 1 + self._above) * self._height
        moved = [KinematicShape(shape, x - left, y - bottom) for shape, x, y in near]
        if within := tuple([each for each in moved if each.touches(0, 0, width, height)]):
            kinks = set(table.kinks)
            for each in within:
                kinks.update(self._cache.kinks_of(each, width, self._body_shape.gentle_rise))
            table = self._table(KinematicNeighbourhood(table.ground, within), sorted(kinks))
        return Patch(table, left, bottom, {})

    def _table(self, ground: Neighbourhood, kinks: list[int]) -> GapTable:
        kinks = kinks if self._cache.enabled else list(range(ground.width))
        return GapTable(ground, self._body_shape, kinks, self._terrain.physics.eases_ledges)
