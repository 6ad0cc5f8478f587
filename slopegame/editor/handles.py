"""Handles: the places by which a directive is dragged into shape."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from slopegame.editor.directive import Directive
from slopegame.editor.directive_types import Form
from slopegame.editor.options import Base, Offset, Radius, written
from slopegame.editor.outline import stretch_of
from slopegame.terrain.shapes import Point

_LEAST_GAP = 0.25  # tiles across, between two points of a curve
_LEAST_SIDE = 1.5  # tiles; a shorter side has no room for a handle in its middle


class Role(Enum):
    """What dragging a handle does, in the words that the editor says it in."""

    POINT = "Drag: move this point"
    NEW_POINT = "Drag: add a point here"
    BASE = "Drag: set how far down it reaches"
    RADIUS = "Drag: set the radius"
    TRAVEL = "Drag: set how far it travels"


class Handle(NamedTuple):
    role: Role
    place: Point
    dragged_to: Callable[[Point], Directive]
    point: int | None = None  # the index of the point that it is, or that it would become


def handles_of(directive: Directive) -> list[Handle]:
    """A directive's handles. Where two are at one place, the first is meant."""
    return [*point_handles(directive), *_option_handles(directive), *_new_points(directive)]


def point_handles(directive: Directive) -> Iterator[Handle]:
    for index, point in enumerate(directive.points):
        yield Handle(Role.POINT, point, partial(_with_point, directive, index), index)


def without_point(directive: Directive, index: int) -> Directive | None:
    """The directive less one point, or None if it can't do without."""
    points = directive.points[:index] + directive.points[index + 1 :]
    return directive.with_points(points) if len(points) >= directive.kind.form.least else None


def _with_point(directive: Directive, index: int, to: Point) -> Directive:
    points, (x, y) = list(directive.points), to
    if directive.kind.form is Form.CORNER:
        x, y = round(x), round(y)
    if directive.kind.form is Form.CURVE:  # it stays between its neighbours
        was = points[index][0]
        for other, _ in points[max(index - 1, 0) : index + 2]:
            if other != was:
                gap = min(_LEAST_GAP, abs(other - was))
                x = max(x, other + gap) if other < was else min(x, other - gap)
    points[index] = x, y
    return directive.with_points(points)


def _with_new_point(directive: Directive, index: int, middle: Point, to: Point) -> Directive:
    points = directive.points
    return _with_point(directive.with_points((*points[:index], middle, *points[index:])), index, to)


def _new_points(directive: Directive) -> Iterator[Handle]:
    form, points = directive.kind.form, directive.points
    is_closed = form in (Form.POLYGON, Form.PLANK) and len(points) > 2
    is_smooth = form is Form.CURVE and all(a[0] != b[0] for a, b in pairwise(points))
    sides = pairwise((*points, points[0]) if is_closed else points)
    for index, (a, b) in enumerate(sides if len(points) < form.most else (), 1):
        if abs(b[0] - a[0]) + abs(b[1] - a[1]) >= _LEAST_SIDE:
            x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
            if is_smooth:
                stretch = stretch_of(points, index - 1)
                y = stretch[len(stretch) // 2][1]
            drag = partial(_with_new_point, directive, index, (x, y))
            yield Handle(Role.NEW_POINT, (x, y), drag, index)


def _option_handles(directive: Directive) -> Iterator[Handle]:
    left, bottom, right, top = directive.box
    x, y = (left + right) / 2, (bottom + top) / 2

    def based(base: Base, to: Point) -> Directive:
        return directive.with_value(base, base.nearest(min(to[1], bottom)))

    def sized(radius: Radius, to: Point) -> Directive:
        return directive.with_value(radius, radius.nearest((to[1] - y) / 2))

    def sent(offset: Offset, to: Point) -> Directive:
        first = directive.points[0]
        return directive.with_value(offset, written(to[0] - first[0], to[1] - first[1]))

    for base in directive.options(Base):
        yield Handle(Role.BASE, (x, base.of(directive.value(base))), partial(based, base))
    for radius in directive.options(Radius):
        yield Handle(
            Role.RADIUS, (x, y + 2 * radius.of(directive.value(radius))), partial(sized, radius)
        )
    for offset in directive.options(Offset):
        (x0, y0), (across, up) = directive.points[0], offset.of(directive.value(offset))
        yield Handle(Role.TRAVEL, (x0 + across, y0 + up), partial(sent, offset))
