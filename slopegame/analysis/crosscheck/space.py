"""The ground near the bodies, as shapes in a pymunk space."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import inf

import pymunk

from slopegame.terrain.craters import SLIVER, Carved
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import KinematicShape, Point, Polygon, Span, box, merged
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import SizedTile

_TILES, _KINEMATICS, _LINES = 1, 2, 4
TILES = pymunk.ShapeFilter(mask=_TILES)
SOLID = pymunk.ShapeFilter(mask=_TILES | _KINEMATICS)
LINES = pymunk.ShapeFilter(mask=_LINES)
ANY = pymunk.ShapeFilter()

_MAX_CELLS = 20_000
_HALF_STRIP = 0.01  # px
_RAY_MARGIN = 12  # px
_EPSILON = 1e-7  # px


class GroundSpace:
    """A pymunk space of the ground. Cells are added as bodies near them, so map size is free."""

    def __init__(self, terrain: Terrain):
        self._terrain = terrain
        self._empty()

    def refresh(self) -> None:
        """Drop the platforms that have moved. Call it once a tick, before `cover`."""
        if len(self._cells) > _MAX_CELLS:
            self._empty()
        kinematics = self._terrain.kinematics
        for gone in [kinematic for kinematic in self._kinematics if kinematic not in kinematics]:
            self._remove(self._kinematics.pop(gone))

    def cover(self, left: float, bottom: float, right: float, top: float) -> None:
        """Make sure that the space holds the ground in a box, as that is now."""
        terrain = self._terrain
        for cell in terrain.grid.cells_in(left, bottom, right, top):
            tile = terrain.tile(*cell)
            known, shapes = self._cells.get(cell, (None, []))
            if tile is not known:
                self._remove(shapes)
                corner = cell[0] * tile.shape.width, cell[1] * tile.shape.height
                self._cells[cell] = tile, self._add(self._tile_shapes(tile, corner))
        for kinematic in terrain.kinematics:
            if kinematic not in self._kinematics and kinematic.touches(left, bottom, right, top):
                solids = self._solids(
                    kinematic.shape.polygons, (kinematic.x, kinematic.y), _KINEMATICS
                )
                self._kinematics[kinematic] = self._add(solids)

    def touching(
        self, probe: pymunk.Shape, kinds: pymunk.ShapeFilter
    ) -> list[pymunk.ShapeQueryInfo]:
        """The shapes of these kinds that a probe overlaps."""
        probe.filter = kinds
        return self.space.shape_query(probe)

    def surface(self, x: int, top: float, bottom: float) -> float | None:
        """The first solid height on the way down at `x`. None if there is none, or `top` is solid.

        A walker asks about the same x for several ticks, so a ray is cast from a little higher
        than was asked, and kept until the space changes.
        """
        height, start = self._rays.get(x, (inf, -inf))
        if not height < top <= start:
            start = top + _RAY_MARGIN
            found = self._cast(x, start, bottom)
            if found is None or found >= top:
                return self._cast(x, top, bottom)
            height, _ = self._rays[x] = found, start
        return height if height >= bottom else None

    def _cast(self, x: int, top: float, bottom: float) -> float | None:
        rays = [  # one ray along a seam between two shapes can miss both
            self.space.segment_query_first((at, top), (at, bottom), 0, SOLID)
            for at in (x - _EPSILON, x + _EPSILON)
        ]
        hits = [hit for hit in rays if hit]
        return max(hit.point.y for hit in hits) if hits and all(hit.alpha for hit in hits) else None

    def _empty(self) -> None:
        self.space = pymunk.Space()
        self._rays: dict[int, tuple[float, float]] = {}  # by x: the height met, and the ray's start
        self._cells: dict[Cell, tuple[SizedTile, list[pymunk.Shape]]] = {}
        self._kinematics: dict[KinematicShape, list[pymunk.Shape]] = {}

    def _add(self, shapes: Iterable[pymunk.Shape]) -> list[pymunk.Shape]:
        added = list(shapes)
        self.space.add(*added)
        if added:
            self._rays = {}
        return added

    def _remove(self, shapes: list[pymunk.Shape]) -> None:
        self.space.remove(*shapes)
        if shapes:
            self._rays = {}

    def _tile_shapes(self, tile: SizedTile, corner: Point) -> Iterator[pymunk.Shape]:
        shape = tile.shape
        polygons = _carved_shapes(shape) if isinstance(shape, Carved) else shape.polygons
        yield from self._solids(polygons, corner, _TILES)
        for line in tile.lines:
            for a, b in pairwise((x + corner[0], y + corner[1]) for x, y in line.points):
                segment = pymunk.Segment(self.space.static_body, a, b, 0)
                segment.filter = pymunk.ShapeFilter(categories=_LINES)
                yield segment

    def _solids(
        self, polygons: Iterable[Polygon], corner: Point, kind: int
    ) -> Iterator[pymunk.Shape]:
        for polygon in polygons:
            corners = [(x + corner[0], y + corner[1]) for x, y in polygon]
            solid = pymunk.Poly(self.space.static_body, corners)
            solid.filter = pymunk.ShapeFilter(categories=kind)
            yield solid


def _carved_shapes(shape: Carved) -> Iterator[Polygon]:
    """What craters leave of a tile, as a thin upright strip at each whole x.

    pymunk can't subtract one shape from another, so the strips are measured with its rays.
    """
    solids: list[pymunk.Shape] = [pymunk.Poly(None, polygon) for polygon in shape.polygons]
    holes = [pymunk.Circle(None, radius, (x, y)) for x, y, radius in shape.craters]
    for each in (*solids, *holes):
        each.update(pymunk.Transform.identity())

    for x in range(shape.width + 1):
        found = (_extent(solid, x + offset) for solid in solids for offset in (-_EPSILON, _EPSILON))
        spans = list(merged((span for span in found if span), bridge=1e-4))
        for hole in holes:
            if abs(x - hole.offset.x) < hole.radius and (cut := _extent(hole, x)):
                spans = [piece for span in spans for piece in _less(span, cut)]
        for bottom, top in spans:
            yield box(x - _HALF_STRIP, min(bottom, top - _HALF_STRIP), x + _HALF_STRIP, top)


def _extent(shape: pymunk.Shape, x: float) -> Span | None:
    """The span of a convex shape at `x`, if it has one."""
    bounds = shape.bb
    if not bounds.left <= x <= bounds.right:
        return None
    below, above = (x, bounds.bottom - 1), (x, bounds.top + 1)
    bottom, top = shape.segment_query(below, above), shape.segment_query(above, below)
    return (bottom.point.y, top.point.y) if bottom.shape and top.shape else None


def _less(span: Span, cut: Span) -> list[Span]:
    """What is left of a span when `cut` is taken out, less any slivers."""
    if span[1] < cut[0] - 1e-6 or span[0] > cut[1] + 1e-6:
        return [span]
    pieces = (span[0], cut[0]), (cut[1], span[1])
    return [(bottom, top) for bottom, top in pieces if top - bottom >= SLIVER - 1e-6]
