"""Tile prototypes at their size in pixels: one object for all the cells of a kind."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil, floor
from typing import TYPE_CHECKING, Literal, NamedTuple

from slopegame.terrain.materials import HARD, Material
from slopegame.terrain.shapes import Point, Polygon, Shape, box, height_at, quantize

if TYPE_CHECKING:
    from slopegame.terrain.prototype import Tile

TILE = 32  # px; the size of a text map's tiles, which the default tuning is written for
TILE_TOPS = 0  # the id of the one line that all flat one-way tiles share

Slope = Literal[-1, 0, 1]


class Frame(IntEnum):
    """Which picture a tile has. 0, 1, 4 and 5 are the tutorial's, and materials have the rest."""

    AIR = 0
    WALL = 1
    ONE_WAY = 2
    SLOPE_UP = 4
    SLOPE_DOWN = 5
    LADDER = 7
    PICTURE = 8  # cut from a picture that the map brought


class OneWaySegment(NamedTuple):
    """One pixel's width of one-way ground: its height at this whole x, and at the next."""

    here: float
    there: float
    one_way_id: int


class OneWayLine(NamedTuple):
    """The part of a one-way line that is in one tile. Its points never run leftwards."""

    one_way_id: int
    points: tuple[Point, ...]

    def segments(self, width: int) -> Iterator[tuple[int, OneWaySegment]]:
        """Its segments across a tile, each with the x of its left end."""
        for x in range(max(floor(self.points[0][0]), 0), min(ceil(self.points[-1][0]), width)):
            yield x, OneWaySegment(self._height(x, 1), self._height(x + 1, -1), self.one_way_id)

    def heights(self, width: int) -> tuple[int, list[float]]:
        """Its first whole x in a tile, and its heights from there on, unless a part is upright."""
        points = self.points
        first, last = max(floor(points[0][0]), 0), min(ceil(points[-1][0]), width)
        heights = [points[0][1]] if points[0][0] > first else []
        for a, b in pairwise(points):
            if a[0] == b[0]:
                return first, []
            xs = range(first + len(heights), min(floor(b[0]), last) + 1)
            heights += [height_at(a, b, x) for x in xs]
        return first, heights + [points[-1][1]] * (last + 1 - first - len(heights))

    def _height(self, x: int, side: int) -> float:
        """The height just to one `side` of `x`. An end runs on, flat, to the next whole x."""
        points = self.points[::side]
        if (points[0][0] - x) * side > 0:
            return points[0][1]
        for a, b in pairwise(points):
            if (b[0] - x) * side > 0:
                return height_at(a, b, x)
        return points[-1][1]


@dataclass(frozen=True, eq=False)
class SizedTile:
    """A kind of cell, in px. The first three fields are the tutorial's, and all `classic` reads."""

    walkable: bool  # the hero's corners may be inside it: true of air, and of slopes too
    slope: Slope  # +1 rises to the right, -1 to the left
    frame: int  # a `Frame`, or the frame of its material or of its prototype
    shape: Shape
    lines: tuple[OneWayLine, ...] = ()  # one-way ground, which only a foot from above meets
    material: Material = HARD
    ladder: bool = False
    prototype: "Tile | None" = None  # that it was made from, if it is one of a map's own

    @property
    def is_harmful_air(self) -> bool:
        """Whether it has no ground, and hurts what is inside it."""
        return self.material.hurts and self.is_air

    @cached_property
    def line_heights(self) -> list[tuple[int, list[float]]]:
        return [line.heights(self.shape.width) for line in self.lines]

    @cached_property
    def segments(self) -> tuple[tuple[OneWaySegment, ...], ...]:
        """The one-way ground from each whole x to the next."""
        found: list[list[OneWaySegment]] = [[] for _ in range(self.shape.width)]
        for line, (first, heights) in zip(self.lines, self.line_heights, strict=True):
            for x, (here, there) in enumerate(pairwise(heights), first):
                found[x].append(OneWaySegment(here, there, line.one_way_id))
            for x, segment in () if heights else line.segments(self.shape.width):
                found[x].append(segment)
        return tuple(map(tuple, found))

    @cached_property
    def is_air(self) -> bool:
        return self.shape.empty and not self.lines

    def reaches(self, first: int, bottom: float, last: int, top: float, foot: float) -> bool:
        """Whether its solid part may be in a box, or its one-way ground there and below `foot`."""
        first = max(first, 0)
        for column in self.shape.columns[first : last + 1] if not self.shape.empty else ():
            if column and column[-1][1] >= bottom and column[0][0] <= top:
                return True
        for start, heights in self.line_heights:
            near = heights[max(first - start, 0) : max(last + 1 - start, 0)]
            if not heights or (near and max(near) >= bottom and min(near) <= foot):
                return True
        return False


Stacks = tuple[
    tuple[SizedTile, ...], ...
]  # a block of tiles: left to right, each from the bottom up


@lru_cache(maxsize=64)
def air(width: int, height: int) -> SizedTile:
    return SizedTile(True, 0, Frame.AIR, Shape(width, height))


@lru_cache(maxsize=64)
def wall(width: int, height: int) -> SizedTile:
    return SizedTile(False, 0, Frame.WALL, Shape(width, height, [box(0, 0, width, height)]))


@lru_cache(maxsize=4096)
def made_of(tile: SizedTile, material: Material) -> SizedTile:
    """A hard tile's twin in another material."""
    if material is HARD:
        return tile
    return replace(tile, frame=material.frame, material=material)


AIR = air(TILE, TILE)
WALL = wall(TILE, TILE)
ONE_WAY = SizedTile(
    True, 0, Frame.ONE_WAY, AIR.shape, (OneWayLine(TILE_TOPS, ((0, TILE), (TILE, TILE))),)
)
LADDER = SizedTile(True, 0, Frame.LADDER, AIR.shape, ladder=True)
LADDER_TOP = replace(LADDER, lines=ONE_WAY.lines)


@lru_cache(maxsize=4096)
def ramp(slope: Slope, wide: int, tall: int, part: int, ceiling: bool) -> SizedTile:
    """One cell of a ramp that is `wide` or `tall` cells long; part 0 is at its low end."""
    start, end = (quantize(TILE * n / (wide * tall)) for n in (part, part + 1))
    corners: Polygon
    if tall == 1:
        edge = TILE if ceiling else 0
        corners = ((0, start), (TILE, end), (TILE, edge), (0, edge))
    else:
        edge = 0 if ceiling else TILE
        corners = ((start, 0), (end, TILE), (edge, TILE), (edge, 0))
    outline = tuple(dict.fromkeys((x if slope > 0 else TILE - x, y) for x, y in corners))
    shape = Shape(TILE, TILE, [outline])
    if ceiling:
        return SizedTile(False, 0, Frame.WALL, shape)
    return SizedTile(True, slope, Frame.SLOPE_UP if slope > 0 else Frame.SLOPE_DOWN, shape)


SLOPE_UP = ramp(1, 1, 1, 0, False)
SLOPE_DOWN = ramp(-1, 1, 1, 0, False)
