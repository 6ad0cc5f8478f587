"""Making a map's own prototypes into tiles of its size."""

import re
from dataclasses import replace
from functools import lru_cache
from typing import cast

from slopegame.errors import SettingError, quoted
from slopegame.loaders.outlines import Outline
from slopegame.terrain.polygons import trapezoids
from slopegame.terrain.prototype import Tile, ground_of, material_of
from slopegame.terrain.queries import AIR, described
from slopegame.terrain.shapes import Point, Polygon, Shape, box, quantize
from slopegame.terrain.tiles import TILE_TOPS, Frame, OneWayLine, SizedTile, Slope, air, wall

_BETWEEN_NUMBERS = re.compile(r"""[\s,;()\[\]"']+""")


@lru_cache(maxsize=4096)
def sized(prototype: Tile, width: int, height: int) -> SizedTile:
    """A prototype at a size. A ladder has yet to get its top, which depends on the cell above."""
    if prototype == AIR:
        return replace(air(width, height), prototype=prototype)
    corners = _scaled(ground_of(prototype), width, height)
    shape = air(width, height).shape
    if corners and not prototype.one_way:
        shape = _shape(corners, width, height)
    chains = Outline(corners, one_way=prototype.one_way).lines()
    lines = tuple(OneWayLine(TILE_TOPS, tuple(chain)) for chain in chains)
    slope, material = cast(Slope, prototype.slope), material_of(prototype)
    return SizedTile(
        prototype.walkable,
        slope,
        prototype.frame,
        shape,
        lines,
        material,
        prototype.ladder,
        prototype,
    )


@lru_cache(maxsize=4096)
def resized(tile: SizedTile, width: int, height: int) -> SizedTile:
    """One of the built-in tiles, at another size."""
    across, up = width / tile.shape.width, height / tile.shape.height
    if across == up == 1:
        return tile
    if tile.frame is Frame.AIR:
        return air(width, height)
    shape = air(width, height).shape
    if not tile.shape.empty:
        (polygon,) = tile.shape.polygons
        shape = _shape(_scaled(polygon, across, up), width, height)
    lines = tuple(line._replace(points=_scaled(line.points, across, up)) for line in tile.lines)
    return replace(tile, shape=shape, lines=lines)


@lru_cache(maxsize=4096)
def shaped_like(prototype: Tile, tile: SizedTile) -> SizedTile:
    """A tile that has the ground of `tile`, and all else of `prototype`."""
    like = described(tile, 1)
    prototype = replace(
        prototype,
        walkable=tile.walkable,
        slope=tile.slope,
        outline=like.outline,
        one_way=like.one_way,
    )
    return replace(
        tile, frame=prototype.frame, material=material_of(prototype), prototype=prototype
    )


def outline_in(text: str) -> list[Point]:
    """The points of an outline that is written as text: `0,0 1,0 1,0.5`."""
    try:
        numbers = [float(word) for word in _BETWEEN_NUMBERS.split(text) if word]
        return list(zip(numbers[::2], numbers[1::2], strict=True))
    except ValueError:
        raise SettingError(
            f"outline must be points, as in 0,0 1,0 1,0.5, not {quoted(text)}"
        ) from None


def _scaled(points: Polygon, across: float, up: float) -> Polygon:
    return tuple((quantize(x * across), quantize(y * up)) for x, y in points)


def _shape(corners: Polygon, width: int, height: int) -> Shape:
    if set(corners) == set(box(0, 0, width, height)):
        return wall(width, height).shape
    return Shape(width, height, trapezoids(corners))
