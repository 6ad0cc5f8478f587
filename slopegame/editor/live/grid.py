"""A grid whose cells can be replaced."""

from array import array
from collections import Counter
from collections.abc import Hashable

from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.memo import Memo
from slopegame.terrain.shapes import Mask
from slopegame.terrain.tiles import AIR, SizedTile


class LiveGrid(Grid):
    """The cells of a map that is being edited. Its palette holds only the tiles in use.

    What a `Grid` says that it may have, such as a belt, stays true here once it has been.
    """

    cells: "array[int]"

    def __init__(self) -> None:
        super().__init__(1, array("I", [0]), [AIR])
        self._tiles = [AIR]
        self._numbers = {_likeness(AIR): 0}
        self._uses = Counter[int]()  # of each number but air's
        self._free: list[int] = []
        self.ladder_columns = frozenset()
        self.has_lines = self.has_own_lines = self.has_belts = False
        self.changes_runs = self.hurts = False

    def frozen(self) -> Grid:
        """A copy that later edits leave alone."""
        return Grid(self.columns, self.cells[:], self.palette)

    def resize(self, columns: int, rows: int) -> None:
        """Add air, or cut cells off, on the right and on top."""
        old, wide, kept = self.cells, self.columns, min(columns, self.columns)
        self.cells = array("I", [0]) * (columns * rows)
        for row in range(self.rows):
            stays = kept if row < rows else 0
            self.cells[row * columns : row * columns + stays] = old[row * wide : row * wide + stays]
            self._uses.subtract(Counter(old[row * wide + stays : (row + 1) * wide]))
        self.columns, self.rows = columns, rows
        self.width, self.height = columns * self.tile_width, rows * self.tile_height
        self._release(set(self._uses))

    def lay(self, columns: range, strip: Grid, changed: set[Cell] | None) -> None:
        """Replace some columns with the first of a strip's, and add what differs to `changed`."""
        numbers: Memo[int, int] = Memo(lambda number: self._number(strip.palette[number]))
        gone, count = Counter[int](), len(columns)
        for row in range(self.rows):
            source, at = row * strip.columns, row * self.columns + columns.start
            new = array("I", map(numbers.__getitem__, strip.cells[source : source + count]))
            if new != (old := self.cells[at : at + count]):
                self.cells[at : at + count] = new
                self._uses.update(new)
                gone.update(old)
                if changed is not None:
                    changed.update((columns[n], row) for n in range(count) if new[n] != old[n])
        self._uses.subtract(gone)
        self._release(set(gone))
        if not self.ladder_columns.issuperset(
            found := [columns.start + c for c in strip.ladder_columns]
        ):
            self.ladder_columns = self.ladder_columns.union(found)

    def _number(self, tile: SizedTile) -> int:
        if (number := self._numbers.get(likeness := _likeness(tile))) is None:
            if not self._free:
                self._free.append(len(self._tiles))
                self._tiles.append(AIR)
            number = self._numbers[likeness] = self._free.pop()
            self._tiles[number] = tile
            self.has_lines |= bool(tile.lines)
            self.has_own_lines |= bool(tile.prototype and tile.prototype.one_way)
            self.has_belts |= bool(tile.material.belt)
            self.changes_runs |= tile.material.changes_runs
            self.hurts |= tile.material.hurts
        return number

    def _release(self, numbers: set[int]) -> None:
        """Free those of these numbers that no cell has. A drag makes new tiles on every frame."""
        for number in numbers:
            if number and not self._uses[number]:
                del self._uses[number], self._numbers[_likeness(self._tiles[number])]
                self._tiles[number] = AIR
                self._free.append(number)
        self.palette = tuple(self._tiles)
        for name in ("used_numbers", "used_tiles"):
            vars(self).pop(name, None)


def _likeness(tile: SizedTile) -> Hashable:
    """What a tile that has been built again shares with the one before, if nothing has changed."""
    ground = tile.shape if isinstance(tile.shape, Mask) else tile.shape.polygons
    looks = tile.walkable, tile.slope, tile.frame, tile.prototype
    return ground, tile.lines, tile.material, tile.ladder, looks
