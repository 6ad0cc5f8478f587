"""GameMaker's `place_meeting`: would a plain box be inside the ground if it were put here?"""

from math import ceil, floor

from slopegame.terrain.ground import Terrain
from slopegame.terrain.spans import SLACK, Column, Span, merged

CLIFF = 3.0  # px; a larger change from one column to the next is a step, and not a slope
_REMEMBERED = 20_000  # stretches of columns
_WALL: Column = ((float("-inf"), float("inf")),)


class Solids:
    """The box reaches from `bottom` to `top` above the feet. It meets solid tiles alone."""

    def __init__(self, terrain: Terrain, half_width: int, bottom: float, top: float):
        self._terrain, self._edits = terrain, terrain.edits
        self._reach = half_width - 1  # its sides may touch a wall
        self._bottom, self._top = bottom + SLACK, top - SLACK
        self._known: dict[tuple[int, int, int], Column] = {}

    def meeting(self, x: float, y: float) -> bool:
        if self._edits is not self._terrain.edits or len(self._known) > _REMEMBERED:
            self._edits, self._known = self._terrain.edits, {}
        low, high = y + self._bottom, y + self._top
        row = int(low // self._terrain.grid.tile_height)
        left, right = x - self._reach, x + self._reach
        if _crosses(self._stretch(ceil(left), floor(right), row), low, high):
            return True
        return x != floor(x) and (
            _crosses(self._between(left, row), low, high)
            or _crosses(self._between(right, row), low, high)
        )

    def _between(self, x: float, row: int) -> Column:
        """The spans where a side of the box is between two columns.

        A slope runs straight from one to the other. At a step, the higher of the two counts.
        """
        whole = floor(x)
        left, right = self._stretch(whole, whole, row), self._stretch(whole + 1, whole + 1, row)
        if left == right or len(left) != len(right):
            return left + right
        share = x - whole

        def blend(a: float, b: float, outer: float) -> float:
            return a * (1 - share) + b * share if abs(a - b) <= CLIFF else outer

        return tuple(
            (blend(a, c, min(a, c)), blend(b, d, max(b, d)))
            for (a, b), (c, d) in zip(left, right, strict=True)
        )

    def _stretch(self, first: int, last: int, row: int) -> Column:
        """All that is solid in these columns, as far as a box that starts in `row` reaches."""
        spans = self._known.get((first, last, row))
        if spans is None:
            if first == last:
                spans = self._column(first, row)
            else:
                spans = merged(s for x in range(first, last + 1) for s in self._stretch(x, x, row))
            self._known[first, last, row] = spans
        return spans

    def _column(self, x: int, row: int) -> Column:
        grid = self._terrain.grid
        if not 0 < x < grid.width:
            return _WALL
        width, height = grid.tile_width, grid.tile_height
        spans: list[Span] = []
        for column in {(x - 1) // width, x // width}:  # two tiles share the line between them
            for each in range(row - 1, row + ceil(self._top / height) + 2):
                own = self._terrain.tile(column, each).shape.columns[x - column * width]
                spans += [(low + each * height, high + each * height) for low, high in own]
        return merged(spans)


def _crosses(spans: Column, low: float, high: float) -> bool:
    return any(bottom < high and low < top for bottom, top in spans)
