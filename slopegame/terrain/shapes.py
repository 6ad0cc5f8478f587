"""What is solid in a tile, both as it was drawn and as the spans that movement uses."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise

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

    def _column(self, x: int) -> Column:
        near = [edges for left, right, edges in self._outlines if left <= x <= right]
        return merged(span for edges in near for span in _spans(edges, x))

    @cached_property
    def _outlines(self) -> list[tuple[float, float, list[list[Point]]]]:
        """Each polygon's leftmost and rightmost x, and its edges with their left ends first."""
        return [
            (min(each)[0], max(each)[0], [sorted(edge) for edge in pairwise((*each, each[0]))])
            for each in self.polygons
        ]


def _spans(edges: list[list[Point]], x: int) -> Iterator[Span]:
    """Where the line at `x` is in a polygon. Both sides count, so upright edges are solid."""
    just_left = [height_at(a, b, x) for a, b in edges if a[0] < x <= b[0]]
    just_right = [height_at(a, b, x) for a, b in edges if a[0] <= x < b[0]]
    for crossings in (sorted(just_left), sorted(just_right)):
        yield from zip(crossings[::2], crossings[1::2], strict=True)


def box(left: float, bottom: float, right: float, top: float) -> Polygon:
    return ((left, bottom), (right, bottom), (right, top), (left, top))
