"""A terrain with no map: air without end, into which ground is put as edits."""

from slopegame.terrain.grid import Grid
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import Tile, air

CELL = 64  # px, unless there is a reason for another size


class _Air(Grid):
    """It has no walls at its sides."""

    def tile(self, column: int, row: int) -> Tile:
        return self.palette[0]


class Sky(Terrain):
    def __init__(self, size: int = CELL):
        super().__init__(_Air(1, [0], [air(size, size)], width=2**63))

    def stack(self, column: int, lowest: int, highest: int) -> tuple[Tile, ...]:
        edit, empty = self.edits.get, self.grid.palette[0]
        return tuple([edit((column, row), empty) for row in range(lowest, highest + 1)])
