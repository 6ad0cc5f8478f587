"""A few neighbouring tiles, read as columns of spans."""

from functools import cached_property, lru_cache
from operator import sub
from typing import NamedTuple

from slopegame.terrain.ground import Slab
from slopegame.terrain.ground import Stacks as Stacks
from slopegame.terrain.lines import Tread
from slopegame.terrain.memo import Memo
from slopegame.terrain.spans import Column, joined, merged
from slopegame.terrain.tiles import Tile

_FAR = 2.0**20  # px; beyond any excerpt


class Layer(NamedTuple):
    """Ground that is one span at every x across a stack, and has a level bottom."""

    bottom: float
    tops: list[float]
    steepest: float  # the most that the top rises or falls in a pixel


class _Stack:
    """Tiles one above another. Neighbouring excerpts share it, and so do those of a platform."""

    def __init__(self, tiles: tuple[Tile, ...]):
        height = tiles[0].shape.height
        self._solids = [(n * height, t.shape) for n, t in enumerate(tiles) if not t.shape.empty]
        self.has_lines = any(tile.lines for tile in tiles)
        self.has_craters = any(shape.uncarved is not shape for _, shape in self._solids)
        self.columns, self.uncarved = Memo(self._column), Memo(self._uncarved_column)

    @cached_property
    def layer(self) -> Layer | None:
        if not self._solids:
            return None
        bottom = 0.0
        tops: list[float] = []
        for x in range(self._solids[0][1].width + 1):
            column = self.columns[x]
            if len(column) != 1 or (tops and column[0][0] != bottom):
                return None
            bottom, top = column[0]
            tops.append(top)
        return Layer(bottom, tops, max(map(abs, map(sub, tops, tops[1:]))))

    def _column(self, x: int) -> Column:
        return merged(
            [(low + y, high + y) for y, shape in self._solids for low, high in shape.columns[x]]
        )

    def _uncarved_column(self, x: int) -> Column:
        shapes = [(y, shape.uncarved) for y, shape in self._solids]
        return merged((low + y, high + y) for y, shape in shapes for low, high in shape.columns[x])


_stack_of = lru_cache(maxsize=1024)(_Stack)


class Excerpt:
    """Tiles and slabs, measured from the bottom-left corner of the first tile.

    It doesn't know where on the map it is, so one excerpt serves every place that looks the same.
    """

    def __init__(self, stacks: Stacks, slabs: tuple[Slab, ...] = (), edge: int | None = None):
        """`edge` is the x where the map ends, which for a picture may be within a tile."""
        self._edge = edge
        self._stacks = stacks
        self._slabs = slabs
        self.tile_width = stacks[0][0].shape.width
        self.tile_height = stacks[0][0].shape.height
        self._read = [_stack_of(stack) for stack in stacks]
        self.middle = len(stacks) // 2
        self.has_lines = any(stack.has_lines for stack in self._read)
        self.has_slabs = bool(slabs)
        self.has_craters = any(stack.has_craters for stack in self._read)

    def column(self, x: int, uncarved: bool = False) -> Column:
        spans = self._tile_column(x, uncarved)
        for shape, left, y in self._slabs:
            if 0 <= x - left <= shape.width:
                for low, high in shape.slab_columns[x - left]:
                    spans = joined(spans, low + y, high + y)
        return spans

    def surfaces(self, x: int) -> list[tuple[Slab | None, float]]:
        """Each top at `x`, buried or not, with its slab. The uncarved map's have None."""
        tops = [top for _, top in self._tile_column(x, uncarved=True)]
        if self.has_lines:
            tops += [t.here for t in self.treads(x)] + [t.there for t in self.treads(x - 1)]
        found: list[tuple[Slab | None, float]] = [(None, top) for top in tops]
        for slab in self._slabs:
            if 0 <= x - slab.x <= slab.shape.width:
                found += [(slab, slab.y + top) for _, top in slab.shape.slab_columns[x - slab.x]]
        return found

    def _tile_column(self, x: int, uncarved: bool) -> Column:
        if self._edge is not None and x >= self._edge:
            return ((-_FAR, _FAR),)
        index, across = x // self.tile_width, x % self.tile_width
        spans = self._spans(index, across, uncarved)
        if across == 0:
            spans = merged(spans + self._spans(index - 1, self.tile_width, uncarved))
        return spans

    def layer(self, index: int) -> Layer | None:
        """A stack's ground, if it is one layer and there is nothing but tiles to heed."""
        if self.has_lines or self.has_slabs or not 0 <= index < len(self._read):
            return None
        if self._edge is not None and self._edge < (index + 1) * self.tile_width:
            return None
        return self._read[index].layer

    def treads(self, x: int) -> list[Tread]:
        """The one-way ground between `x` and `x + 1`."""
        index, across = divmod(x, self.tile_width)
        found = {
            Tread(here + row * self.tile_height, there + row * self.tile_height, line)
            for row, tile in enumerate(self._stack(index))
            if tile.lines
            for here, there, line in tile.treads[across]
        }
        return sorted(found)

    def _stack(self, index: int) -> tuple[Tile, ...]:
        return self._stacks[index] if 0 <= index < len(self._stacks) else ()

    def _spans(self, index: int, across: int, uncarved: bool) -> Column:
        if not 0 <= index < len(self._read):
            return ()
        stack = self._read[index]
        return (stack.uncarved if uncarved else stack.columns)[across]
