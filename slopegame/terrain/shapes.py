"""What is solid in a tile, both as it was drawn and as the spans that movement uses."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise

from slopegame.terrain.memo import Memo
from slopegame.terrain.spans import Column, Point, Span, height_at, merged

Polygon = tuple[Point, ...]


class Shape:
    """Solid convex polygons in a box, measured from its bottom-left corner."""

    def __init__(self, width: int, height: int, polygons: Iterable[Polygon] = ()):
        self.width = width
        self.height = height
        self._polygons = tuple(polygons)

    @property
    def polygons(self) -> tuple[Polygon, ...]:
        """The source geometry. The cross-check reads this, and never `columns`."""
        return self._polygons

    @property
    def empty(self) -> bool:
        return not self._polygons

    @property
    def uncarved(self) -> "Shape":
        """This shape as it was before any explosion."""
        return self

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        """The spans at each whole x from 0 to `width`. Neighbours share the line between them."""
        return tuple(self._column(x) for x in range(self.width + 1))

    @cached_property
    def slab_columns(self) -> Memo[int, Column]:
        """As `columns`, each worked out when it is asked for: a body meets few of a wide slab's."""
        return Memo(self._column)

    def _column(self, x: int) -> Column:
        """Just left and just right of a corner both count, so upright edges are solid."""
        spans: list[Span] = []
        for corners, edges in self._outlines:
            if corners[0] < x <= corners[-1]:
                spans += _paired([height_at(a, b, x) for a, b in edges if a[0] < x <= b[0]])
            if x in corners:
                spans += _paired([height_at(a, b, x) for a, b in edges if a[0] <= x < b[0]])
        return merged(spans)

    @cached_property
    def _outlines(self) -> list[tuple[list[float], list[list[Point]]]]:
        """The x of each polygon's corners, and its edges, all from left to right."""
        return [
            (sorted(x for x, _ in each), [sorted(edge) for edge in pairwise((*each, each[0]))])
            for each in self.polygons
        ]


def _paired(crossings: list[float]) -> Iterator[Span]:
    """A line goes into a polygon and out of it in turn."""
    rising = iter(sorted(crossings))
    return zip(rising, rising, strict=True)


def box(left: float, bottom: float, right: float, top: float) -> Polygon:
    return ((left, bottom), (right, bottom), (right, top), (left, top))
