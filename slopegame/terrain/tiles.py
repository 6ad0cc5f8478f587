"""Tile prototypes, as in the Flash tutorial: one object for all the cells of a kind."""

from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from functools import cached_property, lru_cache
from typing import Literal

from slopegame.terrain.lines import TILE_TOPS, Line, Tread
from slopegame.terrain.shapes import Polygon, Shape, box
from slopegame.terrain.spans import snapped

TILE = 32  # px; the size of a text map's tiles, which the default tuning is written for

Slope = Literal[-1, 0, 1]


class Frame(IntEnum):
    """Which picture a tile has. 0, 1, 4 and 5 are the tutorial's numbers."""

    AIR = 0
    WALL = 1
    ONE_WAY = 2
    SOFT = 3
    SLOPE_UP = 4
    SLOPE_DOWN = 5
    ICE = 6
    LADDER = 7
    PICTURE = 8  # cut from a picture that the map brought


class Material(Enum):
    HARD = "hard"
    SOFT = "soft"  # explosions remove it
    ICE = "ice"


@dataclass(frozen=True, eq=False)
class Tile:
    """A kind of cell. The first three fields are the tutorial's, and all that `classic` reads."""

    walkable: bool  # the hero's corners may be inside it: true of air, and of slopes too
    slope: Slope  # +1 rises to the right, -1 to the left
    frame: Frame
    shape: Shape
    lines: tuple[Line, ...] = ()
    material: Material = Material.HARD
    ladder: bool = False

    @cached_property
    def treads(self) -> tuple[tuple[Tread, ...], ...]:
        """The one-way ground from each whole x to the next."""
        found: list[list[Tread]] = [[] for _ in range(self.shape.width)]
        for line in self.lines:
            for x, tread in line.treads(self.shape.width):
                found[x].append(tread)
        return tuple(map(tuple, found))


@lru_cache(maxsize=64)
def air(width: int, height: int) -> Tile:
    return Tile(True, 0, Frame.AIR, Shape(width, height))


@lru_cache(maxsize=64)
def wall(width: int, height: int) -> Tile:
    return Tile(False, 0, Frame.WALL, Shape(width, height, [box(0, 0, width, height)]))


@lru_cache(maxsize=4096)
def made_of(tile: Tile, material: Material) -> Tile:
    """A hard tile's twin in another material."""
    if material is Material.HARD:
        return tile
    frame = Frame.SOFT if material is Material.SOFT else Frame.ICE
    return replace(tile, frame=frame, material=material)


AIR = air(TILE, TILE)
WALL = wall(TILE, TILE)
SOFT = made_of(WALL, Material.SOFT)
ICE = made_of(WALL, Material.ICE)
ONE_WAY = Tile(True, 0, Frame.ONE_WAY, AIR.shape, (Line(TILE_TOPS, ((0, TILE), (TILE, TILE))),))
LADDER = Tile(True, 0, Frame.LADDER, AIR.shape, ladder=True)
LADDER_TOP = replace(LADDER, lines=ONE_WAY.lines)


@lru_cache(maxsize=4096)
def ramp(slope: Slope, wide: int, tall: int, part: int, ceiling: bool) -> Tile:
    """One cell of a ramp that is `wide` or `tall` cells long; part 0 is at its low end."""
    start, end = (snapped(TILE * n / (wide * tall)) for n in (part, part + 1))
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
        return Tile(False, 0, Frame.WALL, shape)
    return Tile(True, slope, Frame.SLOPE_UP if slope > 0 else Frame.SLOPE_DOWN, shape)


SLOPE_UP = ramp(1, 1, 1, 0, False)
SLOPE_DOWN = ramp(-1, 1, 1, 0, False)
