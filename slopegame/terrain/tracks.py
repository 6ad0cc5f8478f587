r"""Tracks: one-sided lines that a fast body rides round loops, up walls and along ceilings.

A track is not solid. Its front is on the left of the way that it is drawn, so one that is drawn
from left to right is a floor. A rider's box stays upright. It is placed as the smallest ball that
stands on its foot and holds the box, and that ball rolls along the front.

              |                  The foot follows the bottom of the ball.
         .--. |
        ( [] )|  <- the track
         `*-' |
            _/
    ______-'
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple
from weakref import WeakValueDictionary

from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.shapes import Box, Point

_CHORD_ERROR = 0.025  # px by which a straight piece of a bend may miss the arc
_GRAIN = 2.0**16  # offsets lie on a binary grid, so that a mirrored track is exact
_LOOP_ROOM = 4  # px by which a loop's radius must pass a ball's, or a lap has too few stops


class Stop(NamedTuple):
    """A place on a track, and the unit vector along which the track runs there."""

    x: float
    y: float
    along_x: float
    along_y: float


class Bend(NamedTuple):
    """One rounded corner of a track."""

    corner: Point
    before: Point  # the unit vectors of the two legs
    after: Point
    radius: float  # positive where the track turns towards its front, as inside a loop


class Track(NamedTuple):
    """A track as a map gives it: corners on whole pixels, and the radius that rounds them."""

    points: tuple[Point, ...]
    radius: float

    @classmethod
    def loop(cls, x: int, y: int, radius: int) -> "Track":
        """A track whose two ends meet at its lowest point, (x, y)."""
        left, right, top = x - radius, x + radius, y + 2 * radius
        return cls(((x, y), (right, y), (right, top), (left, top), (left, y), (x, y)), radius)

    @property
    def box(self) -> Box:
        xs, ys = zip(*self.points, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    @property
    def is_closed(self) -> bool:
        return self.points[0] == self.points[-1]

    def bends(self) -> list[Bend]:
        """Its corners. A radius shrinks where a leg is too short for it."""
        lengths = [_length(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(self.points)]
        legs = [_unit(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(self.points)]
        shares = [length / 2 for length in lengths]  # of each leg, that one bend may take
        for end in (0, -1):
            if 0 in legs[end]:  # a level or upright end may be all bend
                shares[end] = lengths[end]
        bends = []
        for n, (before, after) in enumerate(pairwise(legs)):
            sine = before[0] * after[1] - before[1] * after[0]
            cosine = before[0] * after[0] + before[1] * after[1]
            if sine:
                radius = min(self.radius, min(shares[n], shares[n + 1]) * (1 + cosine) / abs(sine))
                signed = radius if sine > 0 else -radius
                bends.append(Bend(self.points[n + 1], before, after, signed))
        return bends

    def is_too_small_a_loop(self, ball: float) -> bool:
        """Whether it closes round its front, and leaves a ball of this radius no room to lap."""
        left, bottom, right, top = self.box
        is_loop = self.is_closed and any(bend.radius > 0 for bend in self.bends())
        return is_loop and max(right - left, top - bottom) < 2 * (ball + _LOOP_ROOM)

    def fits(self, ball: float) -> bool:
        """Whether a ball of this radius can ride it. A larger body passes through it."""
        is_tight = any(0 < bend.radius < ball for bend in self.bends())
        return not (is_tight or self.is_too_small_a_loop(ball))

    def line(self, ball: float = 0.0, max_rise: float = 0.0) -> list[Stop]:
        """The way of the foot under a ball that rolls along it. With no ball, the track itself.

        At an end that is no steeper than `max_rise`, the foot is on the track, as a walker's is.
        """

        def under_ball(point: Point, dx: float, dy: float, along: Point) -> Stop:
            dx, dy = dx - ball * along[1], dy + ball * (along[0] - 1)
            return Stop(point[0] + _on_grid(dx), point[1] + _on_grid(dy), *along)

        def end(point: Point, a: Point, b: Point) -> Stop:
            along = _unit(b[0] - a[0], b[1] - a[1])
            is_walkable = abs(along[1]) <= max_rise * along[0]
            return Stop(*point, *along) if is_walkable else under_ball(point, 0, 0, along)

        stops = [end(self.points[0], *self.points[:2])]
        for corner, before, after, radius in self.bends():
            sine = before[0] * after[1] - before[1] * after[0]
            dx, dy = ((b - a) * radius / sine for a, b in zip(before, after, strict=True))
            for along in _directions(before, after, abs(radius)):  # round the centre at (dx, dy)
                offset = dx + radius * along[1], dy - radius * along[0]
                stops.append(under_ball(corner, *offset, along))
        return [*stops, end(self.points[-1], *self.points[-2:])]


class Rail:
    """One track as one body shape rides it: stops for the foot, about a pixel apart."""

    def __init__(self, track: Track, body_shape: BodyShape):
        self.track, self.max_rise = track, body_shape.max_rise
        ball = ball_radius(body_shape)
        line: list[Stop] = []
        if track.fits(ball):
            for a, b in pairwise(track.line(ball, self.max_rise)):
                for stop in _stops_between(a, b, self.max_rise):
                    if not line or stop[:2] != line[-1][:2]:
                        line.append(stop)
        self.lengths = [_length(b.x - a.x, b.y - a.y) for a, b in pairwise(line)]
        # A body's x is whole. On a wall it is rounded away from the track.
        self.stops = [s._replace(x=floor(s.x) if s.along_y > 0 else ceil(s.x)) for s in line]
        self.indices_at: dict[float, list[int]] = {}  # of the stops at each x
        for index, stop in enumerate(self.stops):
            self.indices_at.setdefault(stop.x, []).append(index)

    def is_walkable(self, stop: Stop) -> bool:
        return abs(stop.along_y) <= self.max_rise * stop.along_x

    def stops_between(self, a: int, b: int) -> int:
        """How many stops apart two are. On a loop, that may be across its joint."""
        return min(abs(a - b), len(self.stops) - abs(a - b)) if self.track.is_closed else abs(a - b)


_in_use = WeakValueDictionary[tuple[Track, BodyShape], Rail]()  # for worlds to share


class Rails:
    """A level's tracks for one body shape. Each one's rail is made when a body first nears it."""

    def __init__(self, tracks: Sequence[Track], body_shape: BodyShape):
        self._body_shape, self._made = body_shape, dict[Track, Rail]()
        self._boxes = [(*track.box, track) for track in tracks]
        self._margin = 2 * ball_radius(body_shape) + 2  # how far a foot can be from its track

    def near(self, x: int, y: float, reach: float) -> list[Rail]:
        """The rails that a foot at (x, y) could come to by moving `reach` px."""
        reach, found = reach + self._margin, []
        for left, bottom, right, top, track in self._boxes:
            if left - reach <= x <= right + reach and bottom - reach <= y <= top + reach:
                if track not in self._made:
                    key = track, self._body_shape
                    self._made[track] = _in_use[key] = _in_use.get(key) or Rail(*key)
                found.append(self._made[track])
        return found


def ball_radius(body_shape: BodyShape) -> float:
    """The radius of the smallest ball that stands on a body's foot and holds all of the body."""
    half = body_shape.half_width
    if body_shape.ball:
        return half
    corners = max(body_shape.bevel_height, 1), body_shape.height
    return max((half * half + y * y) / (2 * y) for y in corners)


def _directions(first: Point, last: Point, radius: float) -> list[Point]:
    """Unit vectors round a bend. Halving needs no sine, and gives the same bits from either end."""
    x, y = first[0] + last[0], first[1] + last[1]
    if radius * (1 - _length(x, y) / 2) < _CHORD_ERROR:
        return [first, last]
    middle = _unit(x, y)
    return _directions(first, middle, radius)[:-1] + _directions(middle, last, radius)


def _stops_between(a: Stop, b: Stop, max_rise: float) -> Iterator[Stop]:
    """The places on a straight piece at each whole x, and if it is steep, at each whole y too."""
    half_x, half_y = (b.x - a.x) / 2, (b.y - a.y) / 2
    shares = {}  # of the ends, by the offset from the piece's middle, which is neither end's
    for axis in (1, 0) if abs(half_y) > max_rise * abs(half_x) else (0,):
        low, high = sorted((a[axis], b[axis]))
        for whole in range(ceil(low), floor(high) + 1) if low < high else ():
            of_a, of_b = abs(b[axis] - whole) / (high - low), abs(whole - a[axis]) / (high - low)
            shares[of_b - of_a] = of_a, of_b
    for offset, (of_a, of_b) in sorted(shares.items()):
        x = a.x + half_x + _on_grid(2 * offset * half_x) / 2
        y = a.y + half_y + _on_grid(2 * offset * half_y) / 2
        along = of_a * a.along_x + of_b * b.along_x, of_a * a.along_y + of_b * b.along_y
        yield Stop(x, y, *_unit(*along))


def _on_grid(value: float) -> float:
    return round(value * _GRAIN) / _GRAIN


def _length(x: float, y: float) -> float:
    return sqrt(x * x + y * y)


def _unit(x: float, y: float) -> Point:
    length = _length(x, y)
    return x / length, y / length
