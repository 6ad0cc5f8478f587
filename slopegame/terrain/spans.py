"""Spans: the stretches of y that are solid on the vertical line at one whole x."""

from collections.abc import Iterable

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
    for bottom, top in sorted(spans):
        if result and bottom < result[-1][1] + bridge:
            if top > result[-1][1]:
                result[-1] = (result[-1][0], top)
        else:
            result.append((bottom, top))
    return tuple(result)
