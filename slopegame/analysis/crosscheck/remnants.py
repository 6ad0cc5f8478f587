"""What craters leave of a tile. pymunk can't subtract shapes, so the tile is cut into strips."""

from collections.abc import Iterator

import pymunk

from slopegame.terrain.craters import SLIVER, Carved
from slopegame.terrain.shapes import Polygon, Span, box, merged

_HALF_STRIP = 0.01  # px
_HAIR = 1e-7  # px


def remnants(shape: Carved) -> Iterator[Polygon]:
    """A thin upright strip for what is left at each whole x, measured by pymunk's own rays."""
    solids: list[pymunk.Shape] = [pymunk.Poly(None, polygon) for polygon in shape.polygons]
    holes = [pymunk.Circle(None, radius, (x, y)) for x, y, radius in shape.craters]
    for each in (*solids, *holes):
        each.update(pymunk.Transform.identity())

    for x in range(shape.width + 1):
        found = (_extent(solid, x + hair) for solid in solids for hair in (-_HAIR, _HAIR))
        spans = list(merged((span for span in found if span), bridge=1e-4))
        for hole in holes:
            if abs(x - hole.offset.x) < hole.radius and (cut := _extent(hole, x)):
                spans = [piece for span in spans for piece in _less(span, cut)]
        for bottom, top in spans:
            yield box(x - _HALF_STRIP, min(bottom, top - _HALF_STRIP), x + _HALF_STRIP, top)


def _extent(shape: pymunk.Shape, x: float) -> Span | None:
    bounds = shape.bb
    if not bounds.left <= x <= bounds.right:
        return None
    below, above = (x, bounds.bottom - 1), (x, bounds.top + 1)
    bottom, top = shape.segment_query(below, above), shape.segment_query(above, below)
    return (bottom.point.y, top.point.y) if bottom.shape and top.shape else None


def _less(span: Span, cut: Span) -> list[Span]:
    if span[1] < cut[0] - 1e-6 or span[0] > cut[1] + 1e-6:
        return [span]
    pieces = (span[0], cut[0]), (cut[1], span[1])
    return [(bottom, top) for bottom, top in pieces if top - bottom >= SLIVER - 1e-6]
