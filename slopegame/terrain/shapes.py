"""What is solid in a tile, both as it was drawn and as the spans that movement uses."""

from collections.abc import Iterable, Iterator
from functools import cached_property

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
        return merged(span for polygon in self.polygons for span in _spans(polygon, x))


def _spans(polygon: Polygon, x: int) -> Iterator[Span]:
    """Where the line at `x` is in `polygon`. Both sides count, so upright edges are solid."""
    edges = [sorted(edge) for edge in zip(polygon, polygon[1:] + polygon[:1], strict=True)]
    just_left = [height_at(a, b, x) for a, b in edges if a[0] < x <= b[0]]
    just_right = [height_at(a, b, x) for a, b in edges if a[0] <= x < b[0]]
    for crossings in (sorted(just_left), sorted(just_right)):
        yield from zip(crossings[::2], crossings[1::2], strict=True)


def box(left: float, bottom: float, right: float, top: float) -> Polygon:
    return ((left, bottom), (right, bottom), (right, top), (left, top))
