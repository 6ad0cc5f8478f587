"""The ground near the bodies, as pymunk shapes."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import pymunk

from slopegame.analysis.crosscheck.remnants import remnants
from slopegame.terrain.craters import Carved
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import KinematicShape, Point, Polygon
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import Tile

_TILES, _KINEMATICS, _LINES = 1, 2, 4
TILES = pymunk.ShapeFilter(mask=_TILES)
SOLID = pymunk.ShapeFilter(mask=_TILES | _KINEMATICS)
LINES = pymunk.ShapeFilter(mask=_LINES)
ANY = pymunk.ShapeFilter()

_MOST_CELLS = 20_000


class Scene:
    """Cells are added as bodies come near them, so the size of the map costs nothing."""

    def __init__(self, terrain: Terrain):
        self._terrain = terrain
        self._empty()

    def refresh(self) -> None:
        """Call once a tick, before `cover`."""
        if len(self._cells) > _MOST_CELLS:
            self._empty()
        kinematics = self._terrain.kinematics
        for gone in [kinematic for kinematic in self._kinematics if kinematic not in kinematics]:
            self.space.remove(*self._kinematics.pop(gone))

    def cover(self, left: float, bottom: float, right: float, top: float) -> None:
        """Make sure that the space holds today's ground in this box."""
        terrain = self._terrain
        for cell in terrain.grid.cells_in(left, bottom, right, top):
            tile = terrain.tile(*cell)
            known, shapes = self._cells.get(cell, (None, []))
            if tile is not known:
                self.space.remove(*shapes)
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
        probe.filter = kinds
        return self.space.shape_query(probe)

    def _empty(self) -> None:
        self.space = pymunk.Space()
        self._cells: dict[Cell, tuple[Tile, list[pymunk.Shape]]] = {}
        self._kinematics: dict[KinematicShape, list[pymunk.Shape]] = {}

    def _add(self, shapes: Iterable[pymunk.Shape]) -> list[pymunk.Shape]:
        added = list(shapes)
        self.space.add(*added)
        return added

    def _tile_shapes(self, tile: Tile, corner: Point) -> Iterator[pymunk.Shape]:
        shape = tile.shape
        polygons = remnants(shape) if isinstance(shape, Carved) else shape.polygons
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
