"""Overlap tests. The whole of a body's path counts, so that no speed skips anything."""

from slopegame.movement.body import Body
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.shapes import Box


def box_of(body: Body, body_shape: BodyShape) -> Box:
    half = body_shape.half_width
    return body.x - half, body.y, body.x + half, body.y + body_shape.height


def swept_box(body: Body, body_shape: BodyShape) -> Box:
    """A box round everywhere that the body has been on this tick."""
    left: float = body.x
    right, bottom, top = left, body.y, body.y
    for x, y in body.path:
        if x < left:
            left = x
        elif x > right:
            right = x
        if y < bottom:
            bottom = y
        elif y > top:
            top = y
    half = body_shape.half_width
    return left - half, bottom, right + half, top + body_shape.height


def overlaps(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def first_touch(body: Body, body_shape: BodyShape, box: Box) -> int | None:
    """The first leg of this tick's path on which the body overlapped `box`."""
    half, height = body_shape.half_width, body_shape.height
    left, bottom, right, top = box
    x0, y0 = body.path[0]
    for leg, (x1, y1) in enumerate([*body.path[1:], (body.x, body.y)]):
        if (
            (x0 - half < right or x1 - half < right)
            and (left < x0 + half or left < x1 + half)
            and (y0 < top or y1 < top)
            and (bottom < y0 + height or bottom < y1 + height)
        ):
            return leg
        x0, y0 = x1, y1
    return None
