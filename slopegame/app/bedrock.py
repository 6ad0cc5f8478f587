"""How a cell lies in the ground: how far from the air it is, and what it borders."""

from functools import lru_cache
from itertools import product
from math import hypot
from random import Random

from slopegame.app.art.depths import DEEPEST, STONES, Setting
from slopegame.terrain.grid import Grid
from slopegame.terrain.materials import ICE
from slopegame.terrain.tiles import Frame, Tile

_STONY_SHARE = 0.09  # of the buried cells
# The cells round a corner, nearest first, each with the shade that air in it would give the corner.
_AROUND = sorted(
    (shade, across, up)
    for across, up in product(range(-DEEPEST - 1, DEEPEST + 1), repeat=2)
    if (shade := max(round(hypot(across + 0.5, up + 0.5) - 1.4), 0)) < DEEPEST
)


class Bedrock:
    def __init__(self, grid: Grid):
        self._grid = grid
        self._depth = lru_cache(maxsize=4096)(self._depth_of)

    def setting(self, column: int, row: int) -> Setting | None:
        """None for a cell that is not solid through and through, or can be blown away."""
        tile = self._tile(column, row)
        if not is_rock(tile):
            return None
        shades = tuple(self._depth(column + x, row + y) for y in (1, 0) for x in (0, 1))
        if tile.material is ICE:
            sides = (self._tile(column + x, row + y) for x, y in ((-1, 0), (1, 0), (0, -1)))
            left, right, below = (is_rock(t) and t.frame is Frame.WALL for t in sides)
            covered = is_rock(self._tile(column, row + 1))
            return Setting(shades, None, left and covered, right and covered, below)
        random = Random(column * 104729 + row)
        stony = min(shades) and random.random() < _STONY_SHARE
        return Setting(shades, random.randrange(STONES) if stony else None)

    def _depth_of(self, column: int, row: int) -> int:
        """Of a cell's bottom-left corner."""
        for shade, across, up in _AROUND:
            if not is_rock(self._tile(column + across, row + up)):
                return shade
        return DEEPEST

    def _tile(self, column: int, row: int) -> Tile:
        return self._grid.tile(column, max(row, 0))


@lru_cache(maxsize=4096)
def is_rock(tile: Tile) -> bool:
    """Whether it is hard ground or ice that fills its cell."""
    full = ((0, tile.shape.height),)
    return tile.frame in (Frame.WALL, ICE.frame) and all(c == full for c in tile.shape.columns)
