"""How far each cell is from a goal, roughly. It guides the search, and proves nothing."""

from collections.abc import Callable, Sequence
from functools import cache
from heapq import heapify, heappop, heappush
from math import inf

from slopegame.game.level import Level
from slopegame.game.triggers import Trigger
from slopegame.terrain.grid import Cell
from slopegame.terrain.tiles import SizedTile

_DIGGING = 4  # the cost of a cell of destructible ground, where air near the ground is 1
_FLYING = 3  # of a cell that is higher above any ground than a jump goes
_JUMP = 3  # cells
_SKY = 3  # rows above the map


class Distances:
    """Dijkstra's search outwards from the goals, taken only as far as it is asked about."""

    def __init__(self, level: Level, goals: Sequence[Trigger], keep_going: Callable[[], bool]):
        self._grid, self._keep_going = level.grid, keep_going
        self._cost_of = cache(_cost_of)
        self._known: dict[Cell, float] = {}
        self._edge = [
            (0.0, self.cell_at((goal.left + goal.right) / 2, (goal.bottom + goal.top) / 2))
            for goal in goals
        ]
        heapify(self._edge)
        self._met = {cell for _, cell in self._edge}

    def cell_at(self, x: float, y: float) -> Cell:
        """The cell of a place, or the nearest that has a distance."""
        column, row = self._grid.cell_at(x, y)
        return min(max(column, 0), self._grid.columns - 1), min(max(row, 0), self._grid.rows + _SKY)

    def of(self, cell: Cell) -> float:
        """A cell's distance. It is infinite where solid cells cut it off from every goal."""
        while cell not in self._known and self._edge and self._keep_going():
            for _ in range(100):
                if self._edge:
                    self._spread()
        return self._known.get(cell, inf)

    def beside(self, cell: Cell, side: int) -> float:
        """The distance of the next cell on that side, or if it is solid, of one a jump above it."""
        for row in range(cell[1], min(cell[1] + _JUMP, self._grid.rows + _SKY) + 1):
            if self._cost_of(self._grid.tile(cell[0] + side, row)) < inf:
                return self.of((cell[0] + side, row))
        return inf

    def _spread(self) -> None:
        """Settle the nearest cell of the edge, and put its neighbours on the edge."""
        distance, (column, row) = heappop(self._edge)
        self._known[column, row] = distance
        grid = self._grid
        for cell in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
            if cell in self._met or not 0 <= cell[1] <= grid.rows + _SKY:
                continue
            self._met.add(cell)
            cost = self._cost_of(grid.tile(*cell))
            if not cost:
                below = (grid.tile(cell[0], cell[1] - n) for n in range(1, _JUMP + 1))
                cost = 1 if any(map(self._cost_of, below)) else _FLYING
            if cost < inf:
                heappush(self._edge, (distance + cost, cell))


def _cost_of(tile: SizedTile) -> float:
    """The cost of crossing a tile. It is 0 for plain air, whose cost depends on what is below."""
    shape = tile.shape
    if shape.empty:
        return 1 if tile.lines or tile.ladder else 0
    if not shape.is_full:
        return 1
    return _DIGGING if tile.material.destructible else inf
