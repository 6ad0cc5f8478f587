"""Searching a map's ground by what it looks like, so that repetition costs next to nothing."""

from array import array
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import chain, compress, count, cycle, islice, product, repeat
from operator import not_
from typing import TypeVar

from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.tiles import air

_Found = TypeVar("_Found")
_Window = tuple[int, ...]

_FEW_STACKS = 100  # so few are quicker to look at than it is to find out which of them occur


def scan(
    grid: Grid,
    look: Callable[[Neighbourhood], _Found | None],
    tall: int,
    beside: int,
    repeats: int,
    matters: Callable[[Cell, _Found], bool] = lambda cell, found: True,
) -> Iterator[tuple[Cell, _Found]]:
    """Each cell of ground in whose stack `look` finds something, from the bottom row up.

    A stack is a cell and those above it, `tall` in all. Each different stack is looked at once.
    A window is a stack and those `beside` it, and each different window is asked once whether it
    `matters`. Of the cells that have one which does, only the first `repeats` are given. That
    bounds the caller's work, however often the map repeats itself.

        . s .
        . s .       s the stack, with tall = 3
        . S .       . the rest of its window, with beside = 1

    The work for each cell is left to iterators, since a map may have millions of cells.
    """
    tiles, sky = (*grid.palette, air(grid.tile_width, grid.tile_height)), len(grid.palette)

    def stacks() -> Iterator[tuple[int, ...]]:
        above = [
            chain(islice(grid.cells, n * grid.columns, None), repeat(sky)) for n in range(1, tall)
        ]
        return zip(grid.cells, *above, strict=False)

    used = {*grid.cells, sky}
    few = len(used) ** tall <= min(_FEW_STACKS, len(grid.cells))
    possible = product(used, repeat=tall) if few else set(stacks())
    numbers = {stack: number for number, stack in enumerate(possible)}
    finds = {
        number: found
        for stack, number in numbers.items()
        if tiles[stack[0]].lines or not tiles[stack[0]].shape.empty
        if (found := look(Neighbourhood.of((tuple(tiles[each] for each in stack),)))) is not None
    }
    if not finds:
        return

    cells = array("I", map(numbers.__getitem__, stacks()))
    counts, spent = Counter[_Window](), set[_Window]()
    for index, window in _windows(cells, grid.columns, finds, beside, spent):
        cell, found = (index % grid.columns, index // grid.columns), finds[cells[index]]
        if window not in counts and not matters(cell, found):
            spent.add(window)
            continue
        counts[window] += 1
        if counts[window] == repeats:
            spent.add(window)
        yield cell, found


def _windows(
    cells: "array[int]", columns: int, wanted: Collection[int], beside: int, spent: set[_Window]
) -> Iterator[tuple[int, _Window]]:
    """The index and window of each cell with a wanted stack, unless that window is `spent`."""
    padded = array("I", [0] * beside) + cells + array("I", [0] * beside)
    # A window at a side of the map wraps round to another row, so it is marked with its column.
    sides = [-1 if beside <= n < columns - beside else n for n in range(columns)]
    chosen = bytes(map(wanted.__contains__, cells))
    shifted = (islice(padded, n, None) for n in range(2 * beside + 1))
    windows = compress(zip(cycle(sides), *shifted), chosen)
    for index in compress(compress(count(), chosen), map(not_, map(spent.__contains__, windows))):
        yield index, (sides[index % columns], *padded[index : index + 2 * beside + 1])
