"""Spans: the stretches of y that are solid on the vertical line at one whole x."""

from collections.abc import Iterable
from math import inf

Point = tuple[float, float]
Span = tuple[float, float]  # bottom, top
Column = tuple[Span, ...]  # sorted, and apart from each other

SLACK = 1e-6  # px; absorbs rounding when a rise is exactly the steepest allowed
_GRAIN = 2.0**30


def snapped(value: float) -> float:
    """`value` on a fine binary grid, where adding whole pixels and mirroring are exact."""
    return round(value * _GRAIN) / _GRAIN


def height_at(a: Point, b: Point, x: float) -> float:
    """The height at `x` of the line through `a` and `b`: the same bits from either end."""
    (x0, y0), (x1, y1) = a, b
    return snapped((y0 * (x1 - x) + y1 * (x - x0)) / (x1 - x0))


def merged(spans: Iterable[Span], bridge: float = SLACK) -> Column:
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
    if not column or bottom >= column[-1][1] + SLACK:
        return (*column, (bottom, top))
    return merged((*column, (bottom, top)))
