"""The line that stands for a directive on the screen, and what is under the pointer."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from math import cos, dist, inf, sin, tau

from slopegame.editor.directive import Directive
from slopegame.editor.directive_types import Form
from slopegame.editor.options import Base, Number, Radius
from slopegame.errors import MapError
from slopegame.game.chases import RISING
from slopegame.loaders.outlines import bounds, left_to_right
from slopegame.loaders.tracks import check_track
from slopegame.terrain.polygons import curve
from slopegame.terrain.shapes import Box, Point, Polygon, box
from slopegame.terrain.tiles import TILE
from slopegame.terrain.tracks import Track

_CIRCLE = [(sin(tau * n / 32), 1 - cos(tau * n / 32)) for n in range(33)]
_STRETCH = 96  # a width that `curve` makes 16 chords of


def outline_of(directive: Directive) -> list[Point]:
    """A line through a directive. It ends where it starts if it has an inside."""
    form, points = directive.kind.form, list(directive.points)
    (x, y), bases = points[0], [b.of(directive.value(b)) for b in directive.options(Base)]
    with suppress(MapError):  # of a shape that can't be built, which its bare points then show
        if form is Form.CURVE:
            ordered = tuple(left_to_right(points))
            top = [point for n in range(len(points) - 1) for point in stretch_of(ordered, n)]
            return [*top, (top[-1][0], bases[0]), (top[0][0], bases[0]), top[0]]
        if form is Form.TRACK:
            (radius,) = (n.of(directive.value(n)) for n in directive.options(Number))
            check_track(track := Track(tuple(_scaled(points, TILE)), radius * TILE), TILE)
            return _scaled([stop[:2] for stop in track.line()], 1 / TILE)
    for option in directive.options(Radius):
        radius = option.of(directive.value(option))
        return [(x + radius * across, y + radius * up) for across, up in _CIRCLE]
    if len(points) == 1:
        points = [(x, y), (x, bases[0])] if bases else list(box(x - 0.5, y, x + 0.5, y + 1))
    elif directive.values.get("name") in RISING:
        points = list(box(*directive.box))
    is_open = len(points) == 2 or form in (Form.CHAIN, Form.CURVE, Form.TRACK)
    return points if is_open else [*points, points[0]]


def stretch_of(points: Polygon, n: int) -> Polygon:
    """A curve from its point `n` to the next, in as many chords however long that is."""
    return _stretch(points[max(n - 1, 0) : n], *points[n : n + 2], points[n + 2 : n + 3])


@lru_cache(maxsize=2048)
def _stretch(before: Polygon, a: Point, b: Point, after: Polygon) -> Polygon:
    # Of a neighbour only the gradient counts, so each is brought to the stretch's own width.
    width = b[0] - a[0]
    left = [(-_STRETCH, a[1] + (y - a[1]) * width / (a[0] - x)) for x, y in before]
    right = [(2 * _STRETCH, b[1] + (y - b[1]) * width / (x - b[0])) for x, y in after]
    surface = curve([*left, (0, a[1]), (_STRETCH, b[1]), *right])
    return tuple((a[0] + width * x / _STRETCH, y) for x, y in surface if 0 <= x <= _STRETCH)


def reach_of(directive: Directive) -> Box:
    """A box that holds its outline. It is much quicker to find than that is."""
    if len(directive.points) == 1:
        return bounds(tuple(outline_of(directive)))
    left, bottom, right, top = directive.box
    return left, 0 if directive.options(Base) else bottom, right, top


def distance_to(line: Sequence[Point], place: Point) -> float:
    return min((_distance_to_segment(a, b, place) for a, b in pairwise(line)), default=inf)


def encloses(line: Sequence[Point], place: Point) -> bool:
    """Whether a line is closed, and a place is inside it."""
    x, y = place
    crossings = (
        y < y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        for (x0, y0), (x1, y1) in pairwise(line)
        if (x0 > x) != (x1 > x)
    )
    return line[0] == line[-1] and sum(crossings) % 2 == 1


def simplified(stroke: Sequence[Point], within: float) -> list[Point]:
    """The few points of a stroke that keep its shape, by Ramer, Douglas and Peucker's method."""
    ends = [stroke[0], stroke[-1]]
    misses = [(distance_to(ends, point), n) for n, point in enumerate(stroke)]
    miss, farthest = max(misses)
    if miss <= within:
        return ends
    return simplified(stroke[: farthest + 1], within) + simplified(stroke[farthest:], within)[1:]


def _distance_to_segment(a: Point, b: Point, place: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((place[0] - a[0]) * dx + (place[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    share = min(max(share, 0), 1)
    return dist((a[0] + share * dx, a[1] + share * dy), place)


def _scaled(points: Iterable[Point], by: float) -> list[Point]:
    return [(x * by, y * by) for x, y in points]
