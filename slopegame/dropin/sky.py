"""A terrain with no map: air without end, into which ground is put as edits."""

from collections.abc import Hashable
from itertools import product

from slopegame.terrain.grid import Grid
from slopegame.terrain.ground import Terrain
from slopegame.terrain.tiles import Tile, air

CELL = 64  # px, unless there is a reason for another size


class _Air(Grid):
    """It has no walls at its sides."""

    def tile(self, column: int, row: int) -> Tile:
        return self.palette[0]


class Sky(Terrain):
    def __init__(self, size: int = CELL):
        super().__init__(_Air(1, [0], [air(size, size)], width=2**63))

    def pattern(self, first: int, last: int, lowest: int, highest: int) -> Hashable:
        cells = product(range(first, last + 1), range(lowest, highest + 1))
        return None if self.slabs else tuple(map(self.edits.get, cells))
