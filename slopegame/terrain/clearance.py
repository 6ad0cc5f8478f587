"""The one thing that movement asks of the terrain: where does my body fit?"""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from math import ceil

from slopegame.physics_versions import PhysicsVersion
from slopegame.terrain.excerpt import Excerpt, Stacks
from slopegame.terrain.fit import Fit, Gap
from slopegame.terrain.footing import SMOOTHING, Footing
from slopegame.terrain.grid import Cell
from slopegame.terrain.ground import Slab, Terrain
from slopegame.terrain.lines import Tread
from slopegame.terrain.paving import Footings
from slopegame.terrain.profile import Profile
from slopegame.terrain.spans import Point
from slopegame.terrain.tiles import air

SIGHT = 10.0  # px above and below the foot within which every floor and ceiling is known
_REMEMBERED_CELLS = 4096
_REMEMBERED_PATTERNS = 256

_Patch = tuple[Fit, Footings, int, float]  # the answers, and where their origin is on the map


@lru_cache(maxsize=1024)
def _answers(
    profile: Profile,
    physics: PhysicsVersion,
    stacks: Stacks,
    slabs: tuple[Slab, ...],
    edge: int | None,
    corner: tuple[int, int],
) -> tuple[Fit, Footings]:
    """Keyed by the neighbouring prototypes, so that new ground costs what known ground does.

    A crater makes new prototypes, and so new keys: no answer ever has to be withdrawn.
    """
    fit = Fit(Excerpt(stacks, slabs, edge), profile, physics)
    return fit, Footings(fit, corner)


class Clearance:
    """Where the foot of one size of body can be, in the map's pixels. Asking moves nothing."""

    def __init__(self, terrain: Terrain, profile: Profile):
        self.terrain = terrain
        self.profile = profile
        self.rise = profile.gradient
        self._width, self._height = terrain.grid.tile_width, terrain.grid.tile_height
        # An answer looks along the floor for half a width, with the whole body at each place.
        along = self.along = max(profile.half_width, SMOOTHING) + 1
        reach = along + profile.longest_tread + 2
        upright = max(SIGHT, reach * profile.gradient)
        self._beside = ceil((reach + 1) / self._width)
        self._below = ceil((upright + profile.knee) / self._height)
        self._above = ceil((upright + profile.height) / self._height)
        self._has_lines = any(tile.lines for tile in terrain.grid.palette)
        self._patterns: dict[Hashable, tuple[Fit, Footings]] = {}
        self._patches: dict[tuple[int, float], _Patch] = {}
        self._tiles: dict[Cell, Stacks] = {}
        self._version, self._edits = terrain.version, terrain.edits

    def __getstate__(self) -> dict[str, object]:
        """A copy or a pickle leaves the remembered answers behind."""
        return {**vars(self), "_patches": {}, "_patterns": {}}

    def gap_near(self, x: int, y: float, within: float | None = None) -> Gap | None:
        """The floor and ceiling at `x` for a foot at `y`, give or take one walkable rise.

        None means a wall. A floor or ceiling that is further than `SIGHT` may be infinite.
        """
        fit, _, left, bottom = self._patch(x, y)
        gap = fit.gap_near(x - left, y - bottom, self.rise if within is None else within)
        return gap and (gap[0] + bottom, gap[1] + bottom)

    def gap_over_bump(self, x: int, y: float, side: int) -> Gap | None:
        """The gap at the next x on that side, if only a bump is between it and the floor (x, y)."""
        fit, _, left, bottom = self._patch(x, y)
        gap = fit.gap_over_bump(x - left, y - bottom, side)
        return gap and (gap[0] + bottom, gap[1] + bottom)

    def air(self, x: int, y: float) -> tuple[Mapping[int, list[Gap]], int, float]:
        """For each x, the heights at which the foot touches nothing; and the origin of both.

        It holds for `along` px to either side of (x, y), and for `SIGHT` above and below.
        """
        fit, _, left, bottom = self._patch(x, y)
        return fit.air, left, float(bottom)

    def treads(self, x: int, y: float, side: int) -> list[Tread]:
        """The one-way ground near height `y`, from `x` to the next whole x on that side."""
        if not self._has_lines:
            return []
        fit, _, left, bottom = self._patch(x, y)
        if not fit.has_lines:
            return []
        treads = fit.treads(x - left, side)
        return [Tread(here + bottom, there + bottom, line) for here, there, line in treads]

    def lines_at(self, x: int, y: float) -> list[tuple[float, int]]:
        """The height and name of each line at `x` near height `y`, from the lowest up."""
        if not self._has_lines:
            return []
        fit, _, left, bottom = self._patch(x, y)
        if not fit.has_lines:
            return []
        treads = fit.treads(x - left, -1) + fit.treads(x - left, 1)
        return sorted({(tread.here + bottom, tread.line) for tread in treads})

    def footing(self, x: int, y: float, line: int | None) -> Footing:
        """The footing on the floor at (x, y), which is solid ground if `line` is None."""
        _, footings, left, bottom = self._patch(x, y)
        return footings[x - left, y - bottom, line]

    def contacts(self, x: int, floor: float) -> list[Point]:
        """Where a body on `floor` touches solid ground. On stairs and ledges it isn't the foot."""
        fit, _, left, bottom = self._patch(x, floor)
        return [(at + left, top + bottom) for at, top in fit.contacts(x - left, floor - bottom)]

    def footing_after(
        self, x: int, y: float, side: int, to: float, line: int | None
    ) -> Footing | None:
        """The footing one step from (x, y), in a form that holds wherever the same tiles are.

        There is none near a platform. A cell's answers reach a pixel past its border, so a step
        out of the cell is told from within it.
        """
        fit, footings, left, bottom = self._patch(x, y)
        if fit.has_slabs:
            return None
        footing = footings[x + side - left, to - bottom, line]
        width, height = self._width, self._height
        footing.outside = (x + side) // width != x // width or to // height != y // height
        return footing

    def _patch(self, x: int, y: float) -> _Patch:
        if self._version is not self.terrain.version:
            self._version, self._patches = self.terrain.version, {}
        cell = (x // self._width, y // self._height)
        patch = self._patches.get(cell)
        if patch is None:
            if len(self._patches) > _REMEMBERED_CELLS:
                self._patches = {}
            patch = self._patches[cell] = self._patch_around(cell[0], int(cell[1]))
        return patch

    def _stacks(self, column: int, row: int, columns: range, rows: range) -> Stacks:
        """Platforms change the terrain's version on every tick, but leave its tiles alone."""
        if not self.terrain.slabs:
            return self.terrain.stacks(columns, rows)
        if self._edits is not self.terrain.edits or len(self._tiles) > _REMEMBERED_CELLS:
            self._edits, self._tiles = self.terrain.edits, {}
        if (column, row) not in self._tiles:
            self._tiles[column, row] = self.terrain.stacks(columns, rows)
        return self._tiles[column, row]

    def _patch_around(self, column: int, row: int) -> _Patch:
        """New ground mostly looks like known ground, and its cells' numbers tell that quickest."""
        first, lowest = column - self._beside, row - self._below
        pattern = self.terrain.pattern(first, column + self._beside, lowest, row + self._above)
        if known := self._patterns.get(pattern):
            return known[0], known[1], first * self._width, lowest * self._height
        patch = self._read_patch(column, row)
        if pattern:
            if len(self._patterns) > _REMEMBERED_PATTERNS:
                self._patterns = {}
            self._patterns[pattern] = patch[:2]
        return patch

    def _read_patch(self, column: int, row: int) -> _Patch:
        columns = range(column - self._beside, column + self._beside + 1)
        rows = range(row - self._below, row + self._above + 1)
        stacks = self._stacks(column, row, columns, rows)
        bottom: float
        left, bottom = columns.start * self._width, rows.start * self._height
        right, top = columns.stop * self._width, rows.stop * self._height
        slabs: tuple[Slab, ...] = ()
        if near := [slab for slab in self.terrain.slabs if slab.touches(left, bottom, right, top)]:
            if len(near) == 1 and all(t.shape.empty and not t.lines for s in stacks for t in s):
                # A platform on its own is asked in its own frame, where it never moves.
                stacks, left, bottom = ((air(self._width, self._height),),), near[0].x, near[0].y
            slabs = tuple(Slab(shape, x - left, y - bottom) for shape, x, y in near)
        edge = self.terrain.grid.width - left if self.terrain.grid.width < right else None
        corner = self._beside * self._width, self._below * self._height
        fit, footings = _answers(self.profile, self.terrain.physics, stacks, slabs, edge, corner)
        return fit, footings, left, bottom
