"""What a program may ask about the ground. Movement asks `Clearance` instead."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from slopegame.terrain.craters import Carved
from slopegame.terrain.prototype import Tile, ground_of
from slopegame.terrain.shapes import (
    EPSILON,
    Box,
    Column,
    Mask,
    Point,
    Polygon,
    Shape,
    height_at,
    merged,
)
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import SizedTile

AIR = Tile(True)


class _Face(NamedTuple):
    """The ground just to one side of an x: a solid span, or a one-way line with no thickness."""

    bottom: float
    top: float
    slope: float  # of its top
    side: int


def prototype_at(terrain: Terrain, x: float, y: float, ice_grip: float) -> Tile:
    """The prototype of the cell that holds a point. Off the map it is air."""
    grid = terrain.grid
    if not (0 <= x < grid.width and 0 <= y < grid.height):
        return AIR
    tile = terrain.tile(*grid.cell_at(x, y))
    is_blown_away = isinstance(tile.shape, Carved) and not any(tile.shape.columns)
    if tile.prototype and not is_blown_away:
        return tile.prototype
    return described(tile, ice_grip)


@lru_cache(maxsize=4096)
def described(tile: SizedTile, ice_grip: float) -> Tile:
    """The prototype that is most like a cell: a built-in tile, a piece of a curve, a crater."""
    solid = _solid_outline(tile.shape)
    outline = solid or _line_outline(tile)
    if not (outline or tile.ladder):
        return AIR
    width, height, material = tile.shape.width, tile.shape.height, tile.material
    outline = tuple((x / width, y / height) for x, y in outline)
    one_way = bool(outline) and not solid
    is_plain = set(outline) == set(ground_of(Tile(tile.walkable, tile.slope, one_way=one_way)))
    return Tile(
        tile.walkable,
        tile.slope,
        tile.frame,
        outline=None if is_plain else outline or None,
        one_way=one_way,
        ladder=tile.ladder,
        soft=material.destructible,
        grip=material.grip * (ice_grip if material.slippery else 1),
        speed=material.speed,
    )


def surface_below(terrain: Terrain, x: float, y: float) -> Point | None:
    """The height and the slope of the nearest surface at or below a point, if there is one."""
    grid = terrain.grid
    if not 0 <= x <= grid.width:
        return None
    width, height = grid.tile_width, grid.tile_height
    columns = {column for column, _ in grid.cells_in(x, 0, x, 0) if 0 <= column < grid.columns}
    faces: list[_Face] = []
    lines: list[_Face] = []
    for shape, left, bottom in terrain.kinematics:
        faces += _solid_faces(shape, x - left, bottom)
    solid = merged(face[:2] for face in faces)
    # The search starts a row higher, since ground there may bury a top.
    for row in range(max(min(int(y // height) + 1, grid.rows - 1), 0), -1, -1):
        for column in columns:
            tile, across, base = terrain.tile(column, row), x - column * width, row * height
            if not tile.is_air:
                found = list(_solid_faces(tile.shape, across, base))
                faces += found
                solid = merged([*solid, *(face[:2] for face in found)])
                lines += [f for line in tile.lines for f in _line_faces(line.points, across, base)]
        top = _highest_top(solid, lines, y)
        if top > (row * height if row else -inf):  # nothing in a lower row can be as high
            return top, _slope_at(top, faces + lines)
    return None


def outlines_in(terrain: Terrain, box: Box) -> tuple[list[Polygon], list[Polygon]]:
    """The solid polygons, and the segments of one-way lines and tracks, that reach into a box."""
    grid, (left, bottom, right, top) = terrain.grid, box

    def reaches(points: Polygon) -> bool:
        xs, ys = zip(*points, strict=True)
        return bool(min(xs) <= right and left <= max(xs) and min(ys) <= top and bottom <= max(ys))

    solids: list[Polygon] = []
    lines: list[Polygon] = []
    within = max(left, 0), max(bottom, 0), min(right, grid.width - 1), min(top, grid.height)
    for column, row in grid.cells_in(*within):
        if column >= 0 and not (tile := terrain.tile(column, row)).is_air:
            corner = column * grid.tile_width, row * grid.tile_height
            solids += [_placed(polygon, corner) for polygon in _polygons(tile.shape)]
            lines += [
                _placed(each, corner) for line in tile.lines for each in pairwise(line.points)
            ]
    for shape, x, y in terrain.kinematics:
        solids += [_placed(polygon, (x, y)) for polygon in shape.polygons]
    for track in terrain.tracks:
        if reaches(track.points):
            lines += [(a[:2], b[:2]) for a, b in pairwise(track.line()) if a[:2] != b[:2]]

    # A segment that crosses a border is in both cells.
    return list(filter(reaches, solids)), list(filter(reaches, dict.fromkeys(lines)))


def _placed(points: Polygon, corner: Point) -> Polygon:
    return tuple([(corner[0] + x, corner[1] + y) for x, y in points])


@lru_cache(maxsize=4096)
def _polygons(shape: Shape) -> tuple[Polygon, ...]:
    """A shape as convex polygons. Craters and pictures have only columns, so they give strips."""
    if not isinstance(shape, Carved | Mask):
        return shape.polygons
    strips, left = [], 0
    for (here, there), same in groupby(pairwise(shape.columns)):
        right = left + len(list(same))
        if len(here) != len(there):  # a piece of ground ends here
            here = there = min(here, there, key=len)
        for (y0, y3), (y1, y2) in zip(here, there, strict=True):
            strips.append(((left, y0), (right, y1), (right, y2), (left, y3)))
        left = right
    return tuple(strips)


def _solid_faces(shape: Shape, x: float, base: float) -> Iterator[_Face]:
    """The faces at `x` of a shape whose bottom is at the height `base`."""
    for polygon in _polygons(shape):
        edges = list(_line_faces((*polygon, polygon[0]), x, base))
        for side in (-1, 1):
            if met := [edge for edge in edges if edge.side == side]:
                upper = max(met, key=lambda edge: (edge.top, edge.slope * side))
                yield upper._replace(bottom=min(edge.top for edge in met))


def _line_faces(points: Polygon, x: float, base: float) -> Iterator[_Face]:
    for a, b in map(sorted, pairwise(points)):
        for side, goes_on in ((-1, a[0] < x <= b[0]), (1, a[0] <= x < b[0])):
            if goes_on:
                y = base + height_at(a, b, x)
                yield _Face(y, y, (b[1] - a[1]) / (b[0] - a[0]), side)


def _highest_top(solid: Column, lines: list[_Face], y: float) -> float:
    """The highest surface that is no higher than `y`. A line that is buried is none."""
    tops = [line.top for line in lines if not any(low <= line.top < high for low, high in solid)]
    tops += [top for _, top in solid]
    return max((top for top in tops if top <= y + EPSILON), default=-inf)


def _slope_at(top: float, faces: list[_Face]) -> float:
    """The slope of the surface at a height. At a corner it is the mean of the two sides'."""
    met = [face for face in faces if abs(face.top - top) <= EPSILON]
    rises = {side: [face.slope * side for face in met if face.side == side] for side in (-1, 1)}
    slopes = [side * max(found) for side, found in rises.items() if found]
    return (slopes[0] + slopes[-1]) / 2


def _solid_outline(shape: Shape) -> Polygon:
    """One polygon round all that is solid in a shape."""
    columns = enumerate(shape.columns)
    return _outline([(x, column[0][0], column[-1][1]) for x, column in columns if column])


def _line_outline(tile: SizedTile) -> Polygon:
    """The polygon under a cell's first one-way line."""
    for first, heights in tile.line_heights:
        within = [(x, 0.0, y) for x, y in enumerate(heights, first) if 0 <= y <= tile.shape.height]
        if outline := _outline(within):
            return outline
    return ()


def _outline(spans: list[tuple[int, float, float]]) -> Polygon:
    """The polygon round upright spans, each an x, a bottom and a top. With no area it is empty."""
    if len(spans) < 2 or all(top - bottom < 0.01 for _, bottom, top in spans):
        return ()
    lower, upper = [(x, y) for x, y, _ in spans], [(x, y) for x, _, y in reversed(spans)]
    return tuple(dict.fromkeys([*_corners(lower), *_corners(upper)]))


def _corners(chain: list[tuple[int, float]]) -> Iterator[Point]:
    """The ends of a chain of points, and those at which it bends."""
    yield chain[0]
    for a, b, c in zip(chain, chain[1:], chain[2:], strict=False):
        if abs(height_at(a, c, b[0]) - b[1]) > EPSILON:
            yield b
    yield chain[-1]
