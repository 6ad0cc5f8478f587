"""What each tile and object of a map was taken for, and why. The overlay and `check` tell it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from math import ceil, floor
from typing import NamedTuple

from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import Box, Point

_MAX_REACH = 16  # cells from its own, at which a large tile is still found


class Verdict(NamedTuple):
    """What one sort of tile, or one object, was taken for."""

    title: str
    kind: str  # as --as spells it
    why: str
    name: str  # the name by which --as reaches it: its own, its class's or its layer's
    class_name: str = ""  # or the name of an object that has no class


@dataclass(eq=False)
class LayerVerdicts:
    """The verdicts of one layer, each with the box that it is drawn in."""

    name: str
    visible: bool
    parallax: tuple[float, ...]
    cells: Sequence[int]  # as in the `Grid`
    tiles: dict[int, tuple[Box, Verdict]] = field(default_factory=dict)  # from a cell's corner
    objects: list[tuple[Box, Verdict]] = field(default_factory=list)

    def all(self) -> list[Verdict]:
        return [verdict for _, verdict in (*self.tiles.values(), *self.objects)]

    def at(self, grid: Grid, point: Point) -> Iterator[tuple[Box, Verdict]]:
        """All that is at a point, front first, each with its box on the map."""
        (x, y), (column, row) = point, grid.cell_at(*point)
        found = self.objects[::-1]
        low, high = self._reach
        side = min(grid.tile_width, grid.tile_height)
        away = range(max(floor(low / side), -_MAX_REACH), min(ceil(high / side), _MAX_REACH))
        for c, r in product((column - n for n in away), (row - n for n in away)):
            inside = self.tiles and 0 <= c < grid.columns and 0 <= r < grid.rows
            if inside and (tile := self.tiles.get(self.cells[r * grid.columns + c])):
                (left, bottom, right, top), dx, dy = (
                    tile[0],
                    c * grid.tile_width,
                    r * grid.tile_height,
                )
                found.append(((left + dx, bottom + dy, right + dx, top + dy), tile[1]))
        return (
            each for each in found if each[0][0] <= x < each[0][2] and each[0][1] <= y < each[0][3]
        )

    @cached_property
    def _reach(self) -> tuple[float, float]:
        """The least and the most that any tile's box reaches from its cell's corner, in px."""
        sides = [side for box, _ in self.tiles.values() for side in box]
        return min(sides, default=0), max(sides, default=0)
