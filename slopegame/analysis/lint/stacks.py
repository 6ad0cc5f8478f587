"""Searching a map by its different upright stacks of tiles, and not cell by cell."""

from collections.abc import Callable, Iterator
from itertools import chain, compress, count, islice, repeat
from typing import TypeVar

from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.tiles import air

_Found = TypeVar("_Found")


def search(
    grid: Grid, tall: int, look: Callable[[Neighbourhood], _Found | None]
) -> Iterator[tuple[Cell, _Found]]:
    """Each cell of ground in which, with the cells above it, `look` finds something."""
    tiles, sky = (*grid.palette, air(grid.tile_width, grid.tile_height)), len(grid.palette)

    def stacks() -> Iterator[tuple[int, ...]]:
        above = [
            chain(islice(grid.cells, n * grid.columns, None), repeat(sky)) for n in range(1, tall)
        ]
        return zip(grid.cells, *above, strict=False)

    finds = {
        stack: found
        for stack in set(stacks())
        if tiles[stack[0]].lines or not tiles[stack[0]].shape.empty
        if (found := look(Neighbourhood.of((tuple(tiles[number] for number in stack),))))
        is not None
    }
    if not finds:
        return
    for index, stack in compress(zip(count(), stacks()), map(finds.__contains__, stacks())):
        row, column = divmod(index, grid.columns)
        yield (column, row), finds[stack]
