"""Curves and stairs, as the points of their surface."""

from collections.abc import Sequence
from itertools import pairwise

from slopegame.terrain.spans import Point, snapped

_CHORD = 6  # px; a curve is made of straight pieces no wider than this


def curve(points: Sequence[Point]) -> list[Point]:
    """A smooth line through points that run to the right. It is level at both ends.

    It never swings past a point, so a crest or a hollow is exactly where it was put.
    """
    chords = [(y1 - y0) / (x1 - x0) for (x0, y0), (x1, y1) in pairwise(points)]
    inner = [2 * (a * b) / (a + b) if a * b > 0 else 0.0 for a, b in pairwise(chords)]
    surface = [points[0]]
    for ((x0, y0), (x1, y1)), (m0, m1) in zip(
        pairwise(points), pairwise([0.0, *inner, 0.0]), strict=True
    ):
        pieces = 1  # a power of two, which keeps a mirrored curve exact
        while pieces * _CHORD < x1 - x0:
            pieces *= 2
        for n in range(1, pieces + 1):
            a, b = 1 - n / pieces, n / pieces
            level = y0 * (a * a * (1 + 2 * b)) + y1 * (b * b * (1 + 2 * a))
            surface.append(
                (x0 * a + x1 * b, snapped(level + (x1 - x0) * (a * b) * (m0 * a - m1 * b)))
            )
    return surface


def stairs(foot: Point, head: Point, steps: int) -> list[Point]:
    """Equal steps from the lower point to the higher one."""
    (x0, y0), (x1, y1) = foot, head
    xs = [x0 + snapped((x1 - x0) * n / steps) for n in range(steps + 1)]
    ys = [y0 + snapped((y1 - y0) * n / steps) for n in range(steps + 1)]
    return [corner for n in range(steps) for corner in ((xs[n], ys[n + 1]), (xs[n + 1], ys[n + 1]))]
