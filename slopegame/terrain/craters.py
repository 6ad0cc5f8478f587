"""Round holes in soft tiles."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, lru_cache
from math import sqrt
from typing import NamedTuple

from slopegame.terrain.shapes import Column, Polygon, Shape, Span, quantize
from slopegame.terrain.tiles import SizedTile

SLIVER = 1.0  # px; a thinner remnant can't be seen, so it goes too


class Crater(NamedTuple):
    """A circle of ground that an explosion removes."""

    x: float
    y: float
    radius: float


class Carved(Shape):
    """A shape less its craters. `polygons` is still the whole shape."""

    def __init__(self, before: Shape, crater: Crater, columns: tuple[Column, ...]):
        super().__init__(before.width, before.height)
        self._whole = before.uncarved
        earlier = before.craters if isinstance(before, Carved) else ()
        self.craters: tuple[Crater, ...] = (*earlier, crater)
        self.columns = columns

    @property
    def polygons(self) -> tuple[Polygon, ...]:
        return self._whole.polygons

    @cached_property
    def empty(self) -> bool:
        return False

    @property
    def uncarved(self) -> Shape:
        return self._whole


@lru_cache(maxsize=1024)
def carved(tile: SizedTile, crater: Crater) -> SizedTile:
    """`tile` with a crater, given in the tile's own pixels; the same tile if it is missed."""
    before = tile.shape
    columns = tuple(tuple(_cut(column, x, crater)) for x, column in enumerate(before.columns))
    if columns == before.columns:
        return tile
    shape = Carved(before, crater, columns)
    if any(columns):
        return replace(tile, shape=shape)
    return replace(tile, shape=shape, walkable=True, slope=0)


def _cut(column: Column, x: int, crater: Crater) -> Iterator[Span]:
    across = x - crater.x
    square = crater.radius * crater.radius - across * across
    half = quantize(sqrt(square)) if square > 0 else 0.0
    low, high = crater.y - half, crater.y + half
    for bottom, top in column:
        if not half or top < low or bottom > high:
            yield bottom, top
            continue
        if low - bottom >= SLIVER:
            yield bottom, low
        if top - high >= SLIVER:
            yield high, top
