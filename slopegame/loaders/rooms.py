"""Finding the closed room that a level is played in, so that no start is guessed on its roof."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable

from slopegame.game.level import Level
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Point

_MAX_CELLS = 2**19  # a larger map isn't searched
_MOST_OF_THE_WIDTH = 0.6  # of all the ground; a room that is so wide is the level, and no cave
_OPEN = re.compile(b"\0+")
_SKY = 0  # the number of the room that is open to the sky


def room_to_start_in(level: Level, start: Point) -> Callable[[Cell], bool] | None:
    """A test for the cells of a closed room, if the level is in that and `start` is outside.

    It is the room with the most goals, prizes and enemies, or if the map has none, the largest.
    """
    grid = level.grid
    if len(grid.cells) > _MAX_CELLS:
        return None
    rooms = _Rooms(grid)
    if rooms.around(grid.cell_at(*start)) != _SKY:
        return None
    places = [((t.left + t.right) / 2, t.bottom) for t in level.triggers if not t.kind.hurts]
    places += [(spawn.x, spawn.y) for spawn in level.spawns]
    held = Counter(rooms.around(grid.cell_at(*place)) for place in places)
    del held[None]
    best = max(held, key=lambda room: (held[room], room == _SKY)) if held else rooms.widest()
    return (lambda cell: rooms.at(cell) == best) if best else None


class _Rooms:
    """The joined stretches of cells that have no hard ground, found by union-find on runs."""

    def __init__(self, grid: Grid):
        walls = [not (t.shape.empty or t.material.destructible) for t in grid.palette]
        self._cells, self._columns = bytes(map(walls.__getitem__, grid.cells)), grid.columns
        self._parents = [_SKY]
        self._rows: list[list[tuple[int, int, int]]] = []  # each run's first cell, end and number
        for row in range(grid.rows):
            line = self._cells[row * grid.columns : (row + 1) * grid.columns]
            runs = [
                (*run.span(), len(self._parents) + n) for n, run in enumerate(_OPEN.finditer(line))
            ]
            self._parents += [number for _, _, number in runs]
            self._add_row(runs)
        self._add_row([(0, grid.columns, _SKY)])

    def at(self, cell: Cell) -> int | None:
        """The number of the room that a cell is in, or None for a cell of ground."""
        column, row = cell
        runs = self._rows[min(max(row, 0), len(self._rows) - 1)]
        index = bisect(runs, column, key=lambda run: run[0]) - 1
        return self._root(runs[index][2]) if index >= 0 and column < runs[index][1] else None

    def around(self, cell: Cell) -> int | None:
        """The room of a cell, or if it has ground in it, as a slope has, of the cell above."""
        room = self.at(cell)
        return self.at((cell[0], cell[1] + 1)) if room is None else room

    def widest(self) -> int | None:
        """The widest closed room that is over a cell high, if it spans most of the map's ground."""
        spans: dict[int, tuple[int, int, int, int]] = {}
        for row, runs in enumerate(self._rows):
            for first, end, number in runs:
                left, right, low, _ = spans.get(room := self._root(number), (first, end, row, row))
                spans[room] = min(left, first), max(right, end), low, row
        # One that reaches the lowest row may be just the space under the ground.
        widths = {n: s[1] - s[0] for n, s in spans.items() if n != _SKY and s[3] > s[2] > 0}
        ground = sum(1 in self._cells[c :: self._columns] for c in range(self._columns))
        widest = max(widths, key=widths.__getitem__, default=None)
        return widest if widest and widths[widest] >= _MOST_OF_THE_WIDTH * ground else None

    def _add_row(self, runs: list[tuple[int, int, int]]) -> None:
        """Join each run of a new row to those that it touches in the row below."""
        below = self._rows[-1] if self._rows else []
        for first, end, number in runs:
            index = bisect(below, first, key=lambda run: run[1])
            while index < len(below) and below[index][0] < end:
                low, high = sorted((self._root(number), self._root(below[index][2])))
                self._parents[high], index = low, index + 1
        self._rows.append(runs)

    def _root(self, number: int) -> int:
        while (parent := self._parents[number]) != number:
            self._parents[number] = number = self._parents[parent]
        return number
