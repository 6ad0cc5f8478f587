r"""Solid shapes, and the columns of spans that movement reads them as.

A span is a stretch of y that is solid, on the vertical line at one whole x. A column is all the
spans at that x.

    8  ##########
    6  #####              at x = 2:  (0, 2) and (5, 8)
    4        /###         at x = 8:  (0, 4) and (7, 8)
    2  ##########
         2     8
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from slopegame.terrain.memo import Memo

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, bottom, right, top
Polygon = tuple[Point, ...]
Span = tuple[float, float]  # bottom, top
Column = tuple[Span, ...]  # sorted, and apart from each other

EPSILON = 1e-6  # px; absorbs rounding when a rise is exactly the steepest allowed
_GRAIN = 2.0**30
_OPAQUE = re.compile(b"[^\0]+")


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

    @cached_property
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
    def is_full(self) -> bool:
        """Whether it fills its box."""
        return not self.empty and self.columns.count(((0, self.height),)) == self.width + 1

    @cached_property
    def tops(self) -> list[float]:
        """Its height at each whole x, if it is one span everywhere. Otherwise there are none."""
        columns = self.columns
        return [column[0][1] for column in columns] if set(map(len, columns)) == {1} else []

    @cached_property
    def extent(self) -> Span:
        """Its lowest and highest solid y."""
        solid = [column for column in self.columns if column] or [((inf, -inf),)]
        return min(column[0][0] for column in solid), max(column[-1][1] for column in solid)

    @cached_property
    def lazy_columns(self) -> Memo[int, Column]:
        """The same as `columns`, but each on demand: a body meets little of a wide platform."""
        return Memo(self._column)

    def _column(self, x: int) -> Column:
        """The spans at `x`. Both sides of a corner count, so that upright edges are solid."""
        spans: list[Span] = []
        for corners, edges in self._outlines:
            if x < corners[0] or corners[-1] < x:
                continue
            if corners[0] < x:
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
    """The spans between the heights at which a vertical line enters and leaves a polygon."""
    rising = iter(sorted(crossings))
    return zip(rising, rising, strict=True)


def box(left: float, bottom: float, right: float, top: float) -> Polygon:
    return ((left, bottom), (right, bottom), (right, top), (left, top))


class Mask(Shape):
    """A shape made of a picture's opaque pixels. Smoothing them would make a 50° slope a wall."""

    def __init__(self, width: int, height: int, pixels: bytes):
        """`pixels` runs up each column in turn, and is zero where there is no ground."""
        super().__init__(width, height)
        self._pixels = pixels

    @cached_property
    def empty(self) -> bool:
        return not any(self._pixels)

    @property
    def polygons(self) -> tuple[Polygon, ...]:
        boxes, left = [], 0
        for runs, same in groupby(self._runs):
            right = left + len(list(same))
            boxes += [box(left, bottom, right, top) for bottom, top in runs]
            left = right
        return tuple(boxes)

    @cached_property
    def _runs(self) -> list[Column]:
        starts = range(0, len(self._pixels), self.height)
        columns = [self._pixels[start : start + self.height] for start in starts]
        return [tuple(run.span() for run in _OPAQUE.finditer(column)) for column in columns]

    def _column(self, x: int) -> Column:
        # The line at x touches the pixels on both sides, which closes a crack one pixel wide.
        return merged(span for runs in self._runs[max(x - 1, 0) : x + 1] for span in runs)


class KinematicShape(NamedTuple):
    """A solid shape that moves free of the grid, such as a platform, at its bottom-left corner."""

    shape: Shape
    x: int
    y: float

    def column(self, x: int) -> Column:
        """Its spans at `x`, in the pixels that its own position is measured in."""
        shape, left, bottom = self
        if not 0 <= x - left <= shape.width:
            return ()
        return tuple([(low + bottom, high + bottom) for low, high in shape.lazy_columns[x - left]])

    def touches(self, left: float, bottom: float, right: float, top: float) -> bool:
        shape, x, y = self
        return x <= right and left <= x + shape.width and y <= top and bottom <= y + shape.height

    def has_top(self, x: float, y: float) -> bool:
        """Whether (x, y) is on its upper surface."""
        return any(abs(top - y) <= EPSILON for _, top in self.column(int(x)))


def quantize(value: float) -> float:
    """`value` on a fine binary grid, where adding whole pixels and mirroring are exact."""
    return round(value * _GRAIN) / _GRAIN


def height_at(a: Point, b: Point, x: float) -> float:
    """The height at `x` of the line through `a` and `b`: the same bits from either end."""
    (x0, y0), (x1, y1) = a, b
    return quantize((y0 * (x1 - x) + y1 * (x - x0)) / (x1 - x0))


def merged(spans: Iterable[Span], bridge: float = EPSILON) -> Column:
    """The same cover as `spans`, with those joined that are less than `bridge` apart."""
    result: list[Span] = []
    low = high = -inf
    for bottom, top in sorted(spans):
        if bottom >= high + bridge:
            low, high = bottom, top
            result.append((low, high))
        elif top > high:
            high = top
            result[-1] = (low, high)
    return tuple(result)


def joined(column: Column, bottom: float, top: float) -> Column:
    """`column` with one more span."""
    if not column or bottom >= column[-1][1] + EPSILON:
        return (*column, (bottom, top))
    low, high = column[-1]
    if bottom >= low:  # it meets the highest span alone
        return (*column[:-1], (low, top)) if top > high else column
    return merged((*column, (bottom, top)))


def find_kinks(columns: Sequence[Column], gentle_rise: float) -> list[int]:
    """The index of each column that does not run on gently into the next.

    Gently means the same number of spans, with the same bottoms, and tops that differ by no more
    than `gentle_rise`. Walls, ledges, steps, steep faces and sloped ceilings all make kinks.
    """
    kinks = []
    for x, (here, there) in enumerate(pairwise(columns)):
        if here == there:
            continue
        if len(here) != len(there):
            kinks.append(x)
            continue
        for (bottom, top), (next_bottom, next_top) in zip(here, there):  # noqa: B905
            if bottom != next_bottom or not -gentle_rise <= top - next_top <= gentle_rise:
                kinks.append(x)
                break
    return kinks
