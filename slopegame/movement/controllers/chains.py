"""The map as the line segments that `segment` walks on: its branches and its tiles' tops."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import ceil, floor

from slopegame.movement.controllers.box import CLIFF
from slopegame.terrain.memo import Memo
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.shapes import EPSILON, Mask, Point, height_at
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import Stacks

Link = tuple[Point, Point]  # a segment's left end, and its right

_STRAIGHT = 0.001  # px off a line
_STRAIGHT_IN_A_PICTURE = 0.99  # so that its pixels make a slope, and not a flight of stairs
_MAX_CACHED = 4096  # columns of the map, and outlines


class Chains:
    """The segments of one terrain. They are traced as the hero comes to them."""

    def __init__(self, terrain: Terrain):
        self._terrain, self._edits = terrain, terrain.edits
        self._known: dict[int, list[Link]] = {}
        self._outlines = Memo(_outline)

    def near(self, x: float) -> list[Link]:
        """The segments in the column of tiles at `x`, at any height."""
        if self._edits is not self._terrain.edits or len(self._known) > _MAX_CACHED:
            self._edits, self._known = self._terrain.edits, {}
        if len(self._outlines) > _MAX_CACHED:
            self._outlines.clear()
        across, links = x / self._terrain.grid.tile_width, []
        for column in range(ceil(across) - 1, floor(across) + 1):
            if column not in self._known:
                self._known[column] = sorted(set(self._links(column)))
            links += self._known[column]
        return links

    def _links(self, column: int) -> Iterator[Link]:
        grid, tile = self._terrain.grid, self._terrain.tile
        for row in range(grid.rows if 0 <= column < grid.columns else 0):
            nine = tuple(tuple(tile(column + c, row + r) for r in (-1, 0, 1)) for c in (-1, 0, 1))
            x, y = column * grid.tile_width, row * grid.tile_height
            for chain in (
                *self._outlines[nine],
                *(line.points for line in tile(column, row).lines),
            ):
                for (x0, y0), (x1, y1) in pairwise(chain):
                    if x0 < x1:  # an upright segment has no slope
                        yield (x + x0, y + y0), (x + x1, y + y1)


def _outline(nine: Stacks) -> tuple[tuple[Point, ...], ...]:
    """The open tops of the middle one of nine tiles, as chains. A step breaks a chain."""
    shape, ground = nine[1][1].shape, Neighbourhood.of(nine)
    columns = [
        [(low - shape.height, top - shape.height) for low, top in ground.column(shape.width + x)]
        for x in range(shape.width + 1)
    ]
    chains: list[list[Point]] = []
    by_end: dict[Point, list[Point]] = {}
    for x, (left, right) in enumerate(pairwise(columns)):
        for (low, here), (other_low, there) in product(left, right):
            if abs(there - here) > CLIFF:
                here = there = min(here, there)
                if max(low, other_low) > here + EPSILON:  # a floor, and the ceiling above it
                    continue
            if EPSILON < max(here, there) <= shape.height + EPSILON:
                chain = by_end.pop((x, here), None)
                if chain is None:
                    chain = [(x, here)]
                    chains.append(chain)
                chain.append((x + 1, there))
                by_end[x + 1, there] = chain
    within = _STRAIGHT_IN_A_PICTURE if isinstance(shape.uncarved, Mask) else _STRAIGHT
    return tuple(_corners(chain, within) for chain in chains)


def _corners(chain: list[Point], within: float) -> tuple[Point, ...]:
    """The points that a chain can't do without, by Douglas and Peucker's method."""
    kept, ahead = [0], [len(chain) - 1]
    while ahead:
        a, b = chain[kept[-1]], chain[ahead[-1]]
        between = range(kept[-1] + 1, ahead[-1])
        errors = [(abs(chain[n][1] - height_at(a, b, chain[n][0])), n) for n in between]
        error, furthest = max(errors, default=(0.0, 0))
        if error > within:
            ahead.append(furthest)
        else:
            kept.append(ahead.pop())
    return tuple(chain[n] for n in kept)
