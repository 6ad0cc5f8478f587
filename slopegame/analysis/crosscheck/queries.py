"""The queries that are put to pymunk, in forms that raise no false alarm at ledges or stairs."""

from itertools import pairwise
from math import atan, degrees, sqrt
from typing import NamedTuple

import pymunk

from slopegame.analysis.crosscheck.space import ANY, LINES, SOLID, GroundSpace
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.shapes import Point, box
from slopegame.terrain.smooth import SMOOTHING

_SHRINK = 1.01  # px; the terrain is known at whole x alone, so a pixel of overlap is allowed
_TOUCH = 0.5  # px
_EPSILON = 1e-7  # px
_LEVEL = 1e-4  # px
_CHEST = 18 / 28  # of the body's height

_Segment = tuple[pymunk.Vec2d, pymunk.Vec2d]


class Ground(NamedTuple):
    """Unbroken walkable ground at the foot."""

    height: float
    angles: tuple[float, float] | None  # the least and the most that it slopes, where known


def overlap(nearby: GroundSpace, body_shape: BodyShape, x: float, y: float) -> Point | None:
    """A place where the body, shrunk by a pixel, is inside the ground."""
    half, top = body_shape.half_width - _SHRINK, body_shape.height - _SHRINK
    gradient = body_shape.max_rise
    foot = _SHRINK * sqrt(1 + gradient * gradient)
    if half <= 0 or foot >= top:
        return None
    probe: pymunk.Shape
    if body_shape.ball:
        probe = _placed(pymunk.Circle(None, half, (x, y + body_shape.half_width)))
    else:
        half = min(half, (top - foot) / gradient)
        bevel_height = foot + half * gradient
        corners = (0, foot), (half, bevel_height), (half, top), (-half, top), (-half, bevel_height)
        probe = _placed(pymunk.Poly(None, [(x + dx, y + dy) for dx, dy in corners]))
    points = [p for hit in nearby.touching(probe, SOLID) for p in hit.contact_point_set.points]
    if not points:
        return None
    deepest = min(points, key=lambda point: point.distance).point_b
    return deepest.x, deepest.y


def supported(nearby: GroundSpace, body_shape: BodyShape, x: float, y: float) -> bool:
    """Whether anything touches a box from just below the feet to the top of the bevel."""
    half = body_shape.half_width
    bevel_height = half if body_shape.ball else body_shape.bevel_height
    probe = pymunk.Poly(None, box(x - half, y - _TOUCH, x + half, y + bevel_height + _EPSILON))
    return bool(nearby.touching(_placed(probe), ANY))


def solid_ground(nearby: GroundSpace, body_shape: BodyShape, x: int, y: float) -> Ground | None:
    """The ground at the foot, if rays across the body show it unbroken and walkable."""
    if body_shape.ball:
        return None
    reach = body_shape.half_width - 1 + SMOOTHING
    depth = reach * body_shape.max_rise + 1
    top = y + min(depth, body_shape.height - _TOUCH)
    heights = [nearby.surface(x + n, top, y - 2 * depth) for n in range(-reach, reach + 1)]
    across = _walkable(heights[SMOOTHING:-SMOOTHING], body_shape)
    if across is None:
        return None
    around = _walkable(heights, body_shape)
    angles = None
    if around:
        stretch = around[reach - SMOOTHING : reach + SMOOTHING + 1]
        angles = _angles([b - a for a, b in pairwise(stretch)])
    return Ground(across[len(across) // 2], angles)


def step_towards(
    nearby: GroundSpace, body_shape: BodyShape, x: int, y: float, side: int, up: int
) -> bool:
    """Whether ground that is about level runs from the foot to a step up (1) or down (-1)."""
    step, before = body_shape.bevel_height + 2, y
    for n in range(1, body_shape.longest_tread + body_shape.half_width + 1):
        height = nearby.surface(x + n * side, before + step, before - step)
        if height is None:  # the ray may have started in something that is overhead
            height = nearby.surface(x + n * side, before + body_shape.max_rise + 1, before - step)
        if height is None:
            return False
        if (height - before) * up > body_shape.max_rise:
            return True
        if abs(height - y) > body_shape.max_rise + _LEVEL:
            return False
        before = height
    return False


def _walkable(heights: list[float | None], body_shape: BodyShape) -> list[float] | None:
    """The heights, if a body anywhere on them would touch with its foot alone."""
    known = [height for height in heights if height is not None]
    steepest = max((abs(b - a) for a, b in pairwise(known)), default=0.0)
    # A squat body's bevel ends before its sides do, and on a steep slope they would touch first.
    limit = min(body_shape.max_rise, body_shape.bevel_height / max(body_shape.half_width - 1, 1))
    return known if len(known) == len(heights) and steepest <= limit + 1e-6 else None


def line_ground(nearby: GroundSpace, body_shape: BodyShape, x: int, y: float) -> Ground | None:
    """The one-way ground nearest the foot. An end reaches on, flat, for half a width."""
    half, found = body_shape.half_width, []
    near = pymunk.BB(
        x - half - 1, y - body_shape.bevel_height - 1, x + half + 1, y + body_shape.bevel_height + 1
    )
    slopes = []
    segments = _segments(nearby.space.bb_query(near, LINES))
    for a, b in segments:
        slope = (b.y - a.y) / (b.x - a.x) if b.x > a.x else 0.0
        if a.x <= x <= b.x:
            found.append(a.y + (x - a.x) * slope)
        if a.x - 1 <= x <= b.x + 1:
            slopes.append(slope)
        for end, side in ((a, -1), (b, 1)):
            joined = any(_goes_on(end, side, each, body_shape) for each in segments)
            if -1 < (x - end.x) * side <= half and (not joined or abs(x - end.x) < 1):
                found.append(end.y)
                slopes.append(0.0)
    if not found:
        return None
    walkable = all(abs(slope) <= body_shape.max_rise + 1e-6 for slope in slopes)
    height = min(found, key=lambda height: abs(height - y))
    return Ground(height, _angles(slopes) if walkable else None)


def _goes_on(end: pymunk.Vec2d, side: int, segment: _Segment, body_shape: BodyShape) -> bool:
    """Whether a segment continues a line from its end, and is within a step at the next whole x."""
    a, b = segment
    if end != (a if side > 0 else b) or a.x >= b.x:
        return False
    return (-side * end.x) % 1 * abs(b.y - a.y) / (b.x - a.x) <= body_shape.max_rise + 1e-6


def crossing(
    nearby: GroundSpace, body_shape: BodyShape, path: list[Point], kinds: pymunk.ShapeFilter
) -> Point | None:
    """Where the body's chest went through solid ground along `path`."""
    chest = body_shape.height * _CHEST
    for (x0, y0), (x1, y1) in pairwise(path):
        if (x0, y0) != (x1, y1):
            hit = nearby.space.segment_query_first((x0, y0 + chest), (x1, y1 + chest), 0, kinds)
            if hit:
                return (hit.point.x, hit.point.y) if hit.alpha else (x0, y0 + chest)
    return None


def fell_through(nearby: GroundSpace, path: list[Point]) -> Point | None:
    """Where the foot went from above one-way ground to below it."""
    for (x0, y0), (x1, y1) in pairwise(path):
        bounds = pymunk.BB(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        for a, b in _segments(nearby.space.bb_query(bounds, LINES)):
            if a.x <= bounds.left and bounds.right <= b.x and a.x < b.x:
                slope = (b.y - a.y) / (b.x - a.x)
                before, after = a.y + (x0 - a.x) * slope, a.y + (x1 - a.x) * slope
                if y0 > before + 1e-4 and y1 < after - 1e-4:
                    return x1, after
    return None


def _segments(shapes: list[pymunk.Shape]) -> list[_Segment]:
    """The two ends of each segment among some shapes."""
    return [(shape.a, shape.b) for shape in shapes if isinstance(shape, pymunk.Segment)]


def _angles(slopes: list[float]) -> tuple[float, float]:
    """The least and the most of some gradients, in degrees."""
    return degrees(atan(min(slopes))), degrees(atan(max(slopes)))


def _placed(shape: pymunk.Shape) -> pymunk.Shape:
    """A shape that has no body, made ready for queries."""
    shape.update(pymunk.Transform.identity())
    return shape
