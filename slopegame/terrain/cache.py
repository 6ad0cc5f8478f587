"""All that a terrain remembers from one query to the next. Nothing here changes a result.

The map is divided into blocks, each one tile wide and a few high. The answers for a block depend on
the tiles round it: its neighbourhood. Blocks whose neighbourhoods have the same tiles share a
`Pattern`, so a hill that looks like one already crossed costs almost nothing.
"""

from collections.abc import Hashable, Mapping
from functools import cached_property
from math import ceil
from typing import Any, Protocol

from slopegame.physics_versions import PhysicsVersion
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.gaps import GapTable
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.neighbourhood import KinematicNeighbourhood, Neighbourhood, Stack
from slopegame.terrain.shapes import KinematicShape, Shape, find_kinks
from slopegame.terrain.smooth import Layer, SmoothFloor, floor_on, smooth_floors
from slopegame.terrain.tiles import SizedTile, Stacks

QUERY_RANGE = 10.0  # px above and below the foot within which every floor and ceiling is known

_BLOCK_ROWS = 4  # a block of the cache is one tile wide, and so many high
_MAX_ENTRIES = 2048  # of each table; a full one is emptied
_MAX_MOVING = 64
_MAX_BODY_SHAPES = 32
_STRIP = 32  # px of a moving shape whose kinks are found at a time


class Source(Protocol):
    """What the cache reads of its terrain."""

    grid: Grid
    physics: PhysicsVersion
    edits: Mapping[Cell, SizedTile]
    kinematics: tuple[KinematicShape, ...]
    version: object

    def stacks(self, columns: range, rows: range) -> Stacks: ...


class Pattern:
    """What one body shape finds in one neighbourhood, wherever on the map that is."""

    def __init__(self, owner: "PatchCache", stacks: list[Stack], edge: int | None):
        self.owner, self.stacks, self.edge = owner, stacks, edge

    @cached_property
    def floors(self) -> list[SmoothFloor]:
        return self._floors([stack.layers for stack in self.stacks])

    @cached_property
    def table(self) -> GapTable:
        ground = Neighbourhood(self.stacks, self.edge)
        return self._table(ground, ground.kinks(self.owner.body_shape.gentle_rise))

    def _floors(self, layers: list[list[Layer]]) -> list[SmoothFloor]:
        owner = self.owner
        if not owner.cache.enabled or self.edge is not None:
            return []
        return smooth_floors(layers, owner.middle_block, owner.body_shape)

    def _table(self, ground: Neighbourhood, kinks: list[int]) -> GapTable:
        cache, shape = self.owner.cache, self.owner.body_shape
        return GapTable(ground, shape, kinks, cache.terrain.physics.eases_ledges, cache.enabled)


class KinematicPattern(Pattern):
    """A pattern with moving shapes in it, placed in its own pixels. It lasts until they move."""

    def __init__(self, tiles: Pattern, kinematics: tuple[KinematicShape, ...]):
        super().__init__(tiles.owner, tiles.stacks, tiles.edge)
        self._tiles, self._kinematics = tiles, kinematics

    @cached_property
    def floors(self) -> list[SmoothFloor]:
        owner, layers = self.owner, [stack.layers for stack in self.stacks]
        boxes = [Layer(y, y + shape.height) for shape, _, y in self._kinematics]
        floors = self._floors([each + boxes for each in layers])
        if len(boxes) == 1 and owner.cache.enabled and self.edge is None:
            others, block = [layer for each in layers for layer in each], owner.middle_block
            floors += floor_on(self._kinematics[0], others, owner.width, block, owner.body_shape)
        return floors

    @cached_property
    def table(self) -> GapTable:
        owner, tiles = self.owner, self._tiles.table
        kinks = set(tiles.kinks)
        for each in self._kinematics:
            kinks.update(owner.cache.kinks_of(each, owner.width, owner.body_shape.gentle_rise))
        return self._table(KinematicNeighbourhood(tiles.ground, self._kinematics), sorted(kinks))


# The answers for one block: its pattern, where that pattern's origin is on the map, and the ground
# contacts that are on no smooth floor. Those may depend on ground beyond the neighbourhood.
Patch = tuple[Pattern, int, float, dict[Hashable, Any]]


class TerrainCache:
    """The cache of one terrain.

    When it is not `enabled`, each step is found anew by `check_for_slopes`, and no short cut is
    taken. Only the gaps of the last block that was asked about are kept.
    """

    def __init__(self, terrain: Source, enabled: bool):
        self.terrain, self.enabled = terrain, enabled
        # A pattern holds anywhere, so terrains with tiles of one size may keep theirs in one cache.
        self.patterns_from: TerrainCache | None = None
        self._stacks: dict[tuple[SizedTile, ...], Stack] = {}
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

    def stack(self, tiles: tuple[SizedTile, ...]) -> Stack:
        return self._stacks.get(tiles) or self.keep(self._stacks, tiles, Stack(tiles))

    def kinks_of(self, kinematic: KinematicShape, width: int, gentle_rise: float) -> list[int]:
        """The kinks of a moving shape, at least from x = 0 to `width`."""
        shape, left, _ = kinematic
        kinks = [left - 1, left + shape.width]
        start, stop = max(-left, 0) // _STRIP * _STRIP, min(shape.width, width - left)
        for first in range(start, stop, _STRIP):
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
        self.cache, self._terrain, self.body_shape = cache, cache.terrain, body_shape
        grid, half, rise = cache.terrain.grid, max(body_shape.half_width, 3), body_shape.max_rise
        self._width, self._row_height = grid.tile_width, grid.tile_height
        self._height = _BLOCK_ROWS * grid.tile_height
        # A neighbourhood holds all that bears on a step over smooth ground. A slide looks half a
        # width ahead, the ground there is judged over half a width, and the body is that wide too.
        upright = max(QUERY_RANGE, (half + 1) * rise)
        self._beside = ceil((3 * half + 2) / self._width)
        self._below = ceil((upright + 3 * body_shape.bevel_height) / self._row_height)
        self._above = ceil((upright + body_shape.height) / self._row_height)
        x, y = float(self._beside * self._width), float(self._below * self._row_height)
        self.middle_block = x, y, x + self._width, y + self._height  # in a neighbourhood's pixels
        self.width = (2 * self._beside + 1) * self._width  # of a neighbourhood
        # Bumps and stairs are judged from further off than that.
        self._far = 7 * half, 7 * half * rise + 3 * body_shape.bevel_height + body_shape.height

        self._keeper = cache.patterns_from.patches(body_shape) if cache.patterns_from else self
        self._by_tiles: dict[Hashable, Pattern] = {}
        self._still: dict[tuple[int, float], Patch] = {}  # by block, leaving out what moves
        self._current: dict[tuple[int, float], Patch] = {}  # by block, until anything moves
        # By block: the moving shapes that were near it, and its patch without them and with them.
        self._moving: dict[tuple[int, float], tuple[list[KinematicShape], Patch, Patch]] = {}
        self._version, self._edits = cache.terrain.version, cache.terrain.edits

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_by_tiles": {}, "_still": {}, "_current": {}, "_moving": {}}

    def block_at(self, x: int, y: float) -> tuple[int, float]:
        return x // self._width, y // self._height

    def at(self, x: int, y: float) -> Patch:
        """The patch of the block that holds a place."""
        terrain = self._terrain
        if self._version is not terrain.version:
            if self._edits is not terrain.edits:
                self._still = {}
            self._version, self._edits, self._current = terrain.version, terrain.edits, {}
        block = x // self._width, y // self._height
        return self._current.get(block) or self._find(block)

    def _find(self, block: tuple[int, float]) -> Patch:
        column, row = block[0], int(block[1])
        if len(self._still) >= _MAX_ENTRIES or not self.cache.enabled:
            self._still, self._current = {}, {}
        if len(self._moving) >= _MAX_MOVING:
            self._moving = {}
        patch = self._still[block] = self._still.get(block) or self._of_tiles(column, row)
        if kinematics := self._terrain.kinematics:
            x, y, (across, up) = column * self._width, row * self._height, self._far
            box = x - across, y - up, x + self._width + across, y + self._height + up
            if near := [each for each in kinematics if each.touches(*box)]:
                before, tiles, known = self._moving.get(block, (None, None, patch))
                if near != before or tiles is not patch:
                    known = self._with_kinematics(patch, near)
                    self._moving[block] = near, patch, known
                patch = known
        self._current[block] = patch
        return patch

    def _of_tiles(self, column: int, row: int) -> Patch:
        first, stop = column - self._beside, column + self._beside + 1
        rows = range(row * _BLOCK_ROWS - self._below, (row + 1) * _BLOCK_ROWS + self._above)
        stacks = self._terrain.stacks(range(first, stop), rows)
        left, width = first * self._width, self._terrain.grid.width
        edge = width - left if width < stop * self._width else None
        keeper = self._keeper
        if (pattern := keeper._by_tiles.get((stacks, edge))) is None:
            pattern = Pattern(keeper, [*map(keeper.cache.stack, stacks)], edge)
            keeper.cache.keep(keeper._by_tiles, (stacks, edge), pattern)
        return pattern, left, float(rows.start * self._row_height), {}

    def _with_kinematics(self, patch: Patch, near: list[KinematicShape]) -> Patch:
        pattern, left, bottom, _ = patch
        height = (self._below + _BLOCK_ROWS + self._above) * self._row_height
        moved = [KinematicShape(shape, x - left, y - bottom) for shape, x, y in near]
        if within := tuple([each for each in moved if each.touches(0, 0, self.width, height)]):
            pattern = KinematicPattern(pattern, within)
        return pattern, left, bottom, {}
