"""A few neighbouring tiles, read as columns of spans."""

from slopegame.terrain.ground import Slab
from slopegame.terrain.ground import Stacks as Stacks
from slopegame.terrain.lines import Tread
from slopegame.terrain.spans import Column, Span, merged
from slopegame.terrain.tiles import Tile

_FAR = 2.0**20  # px; beyond any excerpt


class Excerpt:
    """Tiles and slabs, measured from the bottom-left corner of the first tile.

    It doesn't know where on the map it is, so one excerpt serves every place that looks the same.
    """

    def __init__(self, stacks: Stacks, slabs: tuple[Slab, ...] = (), edge: int | None = None):
        """`edge` is the x where the map ends, which for a picture may be within a tile."""
        self._edge = edge
        self._stacks = stacks
        self._slabs = slabs
        self._width = stacks[0][0].shape.width
        self._height = stacks[0][0].shape.height
        self._solids = [
            [(row * self._height, t.shape) for row, t in enumerate(stack) if not t.shape.empty]
            for stack in stacks
        ]
        tiles = [tile for stack in stacks for tile in stack]
        self.has_lines = any(tile.lines for tile in tiles)
        self.has_slabs = bool(slabs)
        self.has_craters = any(tile.shape.uncarved is not tile.shape for tile in tiles)

    def column(self, x: int, uncarved: bool = False) -> Column:
        if self._edge is not None and x >= self._edge:
            return ((-_FAR, _FAR),)
        index, across = divmod(x, self._width)
        spans = self._spans(index, across, uncarved)
        if across == 0:
            spans += self._spans(index - 1, self._width, uncarved)
        for shape, left, bottom in self._slabs:
            if 0 <= x - left <= shape.width:
                spans += [(low + bottom, high + bottom) for low, high in shape.columns[x - left]]
        return merged(spans)

    def treads(self, x: int) -> list[Tread]:
        """The one-way ground between `x` and `x + 1`."""
        index, across = divmod(x, self._width)
        found = {
            Tread(here + row * self._height, there + row * self._height, line)
            for row, tile in enumerate(self._stack(index))
            if tile.lines
            for here, there, line in tile.treads[across]
        }
        return sorted(found)

    def _stack(self, index: int) -> tuple[Tile, ...]:
        return self._stacks[index] if 0 <= index < len(self._stacks) else ()

    def _spans(self, index: int, across: int, uncarved: bool) -> list[Span]:
        return [
            (bottom + base, top + base)
            for base, shape in (self._solids[index] if 0 <= index < len(self._solids) else ())
            for bottom, top in (shape.uncarved if uncarved else shape).columns[across]
        ]
