"""A sprite's hit box, as a piece of ground: where it is, its outline, and its tiles."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil, floor, hypot, inf, isfinite
from typing import NamedTuple

from arcade import BasicSprite
from arcade.hitbox import HitBox, RotatableHitBox

from slopegame.errors import SettingError
from slopegame.terrain.contact import WALL_GRADIENT
from slopegame.terrain.grid import Cell
from slopegame.terrain.polygons import CrossesItselfError, chains_by_cell, pieces_by_cell
from slopegame.terrain.shapes import (
    EPSILON,
    Box,
    KinematicShape,
    Point,
    Polygon,
    Shape,
    box,
    height_at,
    quantize,
)
from slopegame.terrain.tiles import OneWayLine

Piece = Polygon | OneWayLine  # of a sprite, in one cell

MAX_STEP = 12.0  # px; a higher step is a wall, however wide the player is
# A sprite that has moved by more px than this, plus twice its own speed, was put where it is.
TELEPORT_DISTANCE = 32
_STRIP = 64  # px; the widest of the boxes that fill a slope
_MAX_ROUNDING = 1 / 8  # of a sprite's width; a corner that is cut by less is only rounded
SOLE = 1.0  # px; a foot that rounding has left this far under one-way ground is on it
_TOPS = 1  # the id of every one-way top, so that the tops of a row of sprites are one line


def position_of(sprite: BasicSprite) -> Point:
    """What the points of a wall's or a platform's hit box are measured from.

    `sprite.hit_box = HitBox(points)` leaves the hit box at (0, 0) until the sprite next moves. Its
    points are then taken from the sprite's centre, unless they stick out of the picture less when
    they are taken as the world's coordinates.
    """
    hit_box = sprite.hit_box
    if (position := hit_box.position) != (0, 0) or not hit_box.points:
        return position
    centre = sprite.position
    if getattr(hit_box, "angle", 0.0):  # the world's coordinates would not be turned
        return centre
    in_world = _overhang(sprite, centre) < _overhang(sprite, (0, 0)) - EPSILON
    return position if in_world else centre


def _overhang(sprite: BasicSprite, centre: Point) -> float:
    """How far a hit box's points stick out of its sprite's picture, if that has this centre."""
    hit_box, (x, y) = sprite.hit_box, centre
    across = max(hit_box.right - x, x - hit_box.left) - abs(sprite.width) / 2
    up = max(hit_box.top - y, y - hit_box.bottom) - abs(sprite.height) / 2
    return max(across, 0) + max(up, 0)


def sync_hit_box(sprite: BasicSprite) -> None:
    """Put the hit box on a sprite that is about to move, as that move would."""
    if sprite.hit_box.position != sprite.position:
        sprite.hit_box.position = sprite.position


class Outline:
    """A hit box, measured from its bottom-left corner. Sprites that look alike share one."""

    def __init__(self, corners: Polygon):
        self.width, self.height = max(x for x, _ in corners), max(y for _, y in corners)
        self.corners = tuple(self._squared(corners))
        # Each slanted side (a, b, c) has the whole outline within a x + b y <= c.
        self.slants = tuple(self._slants())

    @cached_property
    def shape(self) -> Shape:
        return Shape(ceil(self.width), ceil(self.height), [self.corners])

    @cached_property
    def inner_boxes(self) -> tuple[Box, ...]:
        """Upright strips that are wholly inside it, and fill most of it."""
        edges = [sorted(edge) for edge in pairwise((*self.corners, self.corners[0]))]
        xs = {x for x, _ in self.corners}
        if self.slants:
            xs.update(range(_STRIP, ceil(self.width), _STRIP))
        boxes = []
        for left, right in pairwise(sorted(xs)):
            if right - left < min(self.width, _STRIP) / 8:
                continue  # a cut corner, which would add more work than it saves
            spanning = [(a, b) for a, b in edges if a[0] <= left and right <= b[0]]
            ends = sorted((height_at(a, b, left), height_at(a, b, right)) for a, b in spanning)
            if all(lower[1] <= upper[1] for lower, upper in pairwise(ends)):  # no edges cross
                for lower, upper in zip(ends[::2], ends[1::2], strict=True):
                    if max(lower) < min(upper):
                        boxes.append((left, max(lower), right, min(upper)))
        return tuple(boxes)

    @cached_property
    def top(self) -> tuple[Point, ...]:
        """Its upper side from left to right, less any ends that are nearly upright."""
        edges = [sorted(edge) for edge in pairwise((*self.corners, self.corners[0]))]
        points: list[Point] = []
        for left, right in pairwise(sorted({x for x, _ in self.corners})):
            spanning = [(a, b) for a, b in edges if a[0] <= left and right <= b[0]]
            ends = max((height_at(a, b, left), height_at(a, b, right)) for a, b in spanning)
            points += zip((left, right), ends, strict=True)
        points = list(dict.fromkeys(points))
        gentle = [
            index
            for index, ((x0, y0), (x1, y1)) in enumerate(pairwise(points))
            if abs(y1 - y0) <= WALL_GRADIENT * (x1 - x0)
        ]
        return tuple(points[gentle[0] : gentle[-1] + 2] if gentle else points)

    def _squared(self, corners: Polygon) -> Iterator[tuple[float, float]]:
        r"""The corners, with rounded top corners filled in.

        Otherwise the feet would dip between two crates in a row:

            ____  ____          __________
                \/        ->        ||
                ||                  ||
        """
        limit = min(MAX_STEP, self.width * _MAX_ROUNDING)
        for a, b in pairwise((*corners, corners[0])):
            yield a
            (x, low), (inner, high) = sorted((a, b), key=lambda corner: corner[1])
            cuts_corner = x in (0, self.width) and high == self.height
            if cuts_corner and 0 < abs(inner - x) <= limit and 0 < high - low <= limit:
                yield x, high

    def _slants(self) -> Iterator[tuple[float, float, float]]:
        """The slanted sides that have the whole outline on one side of them."""
        for (x0, y0), (x1, y1) in pairwise((*self.corners, self.corners[0])):
            if x0 != x1 and y0 != y1:
                for a, b in ((y1 - y0, x0 - x1), (y0 - y1, x1 - x0)):
                    c = a * x0 + b * y0
                    if all(a * x + b * y <= c + EPSILON for x, y in self.corners):
                        yield a, b, c


outline_of = lru_cache(maxsize=1024)(Outline)


@dataclass(frozen=True, slots=True)
class Extent:
    """A hit box as it is scaled and turned, with its sides measured from its position."""

    left: float
    bottom: float
    right: float
    top: float
    outline: Outline


def extent_of(hit_box: HitBox) -> Extent | None:
    """The extent of a hit box, or None if it has no inside. It is the same after a move."""
    if type(hit_box) is RotatableHitBox or type(hit_box) is HitBox:
        try:
            return measure(tuple(hit_box.points), hit_box.scale, getattr(hit_box, "angle", 0.0))
        except TypeError:  # its points are lists, which make no key
            pass
    x, y = hit_box.position
    return measure(tuple((a - x, b - y) for a, b in hit_box.get_adjusted_points()), (1, 1), 0.0)


@lru_cache(maxsize=1024)
def measure(drawn: Polygon, scale: Point, angle: float) -> Extent | None:
    """The extent of a hit box with these points, scale and angle."""
    points = RotatableHitBox(drawn, scale=scale, angle=angle).get_adjusted_points()
    if len(points) < 3:
        return None
    if not all(isfinite(x + y) for x, y in points):
        raise _not_finite(points)
    xs, ys = zip(*points, strict=True)
    left, bottom = min(xs), min(ys)
    outline = outline_of(tuple([(quantize(x - left), quantize(y - bottom)) for x, y in points]))
    return (
        Extent(left, bottom, max(xs), max(ys), outline)
        if outline.width and outline.height
        else None
    )


def _not_finite(points: object) -> SettingError:
    return SettingError(f"the hit box of a wall or platform must be finite, not {points}")


class Placement(NamedTuple):
    """The ground of a sprite that moves, by its bottom-left corner. It moves by whole px of x."""

    outline: Outline
    one_way: bool
    x: float
    y: float


@dataclass(slots=True)
class Collider:
    """A sprite as ground, where it was when it was last read."""

    left: float
    bottom: float
    right: float
    top: float
    outline: Outline
    sprite: BasicSprite
    hit_box: HitBox
    one_way: bool  # only its top is ground
    # A one-way top that moves keeps the part of a pixel that its x had when it stood still. If
    # each of a row were rounded to a whole x, gaps would open between them.
    subpixel_x: float = field(default=0.0, compare=False)
    _kinematic: KinematicShape | None = field(default=None, compare=False)

    @property
    def kinematic(self) -> KinematicShape:
        """Its shape as a moving platform, at the nearest whole x."""
        if self._kinematic is None:
            x = self.left - self.subpixel_x + EPSILON if self.one_way else self.left
            self._kinematic = KinematicShape(self.outline.shape, floor(x + 0.5), self.bottom)
        return self._kinematic

    @property
    def placement(self) -> Placement:
        x = self.kinematic.x + (self.subpixel_x if self.one_way else 0)
        return Placement(self.outline, self.one_way, x, self.bottom)

    def pieces(self, size: int) -> Iterator[tuple[Cell, tuple[Piece, ...]]]:
        return pieces_of(self.outline, self.one_way, self.left, self.bottom, size)

    def distance_to_top(self, x: float, y: float) -> tuple[float, float]:
        """How far a point is from its upper surface: in all, and in height alone."""
        at = min(max(round(x - self.left), 0), floor(self.outline.width))
        spans = self.outline.shape.lazy_columns[at]
        up = min((abs(self.bottom + top - y) for _, top in spans), default=inf)
        return hypot(max(self.left - x, 0, x - self.right), up), up

    def slants_away(self, left: float, bottom: float, right: float, top: float) -> bool:
        """Whether a slanted side keeps it out of a box."""
        for a, b, c in self.outline.slants:
            x, y = left if a > 0 else right, bottom if b > 0 else top
            if a * (x - self.left) + b * (y - self.bottom) >= c:
                return True
        return False


def collider_of(
    sprite: BasicSprite, at: Point | None = None, one_way: bool = False
) -> Collider | None:
    """A sprite's collider, where it is or `at` a position. None if it has no inside."""
    hit_box = sprite.hit_box
    extent, (x, y) = extent_of(hit_box), at or position_of(sprite)
    if extent is None:
        return None
    if not isfinite(x + y):
        raise _not_finite(hit_box.get_adjusted_points())
    left, bottom, outline = quantize(x + extent.left), quantize(y + extent.bottom), extent.outline
    right, top = left + outline.width, bottom + outline.height
    subpixel_x = left % 1 if one_way else 0.0
    return Collider(left, bottom, right, top, outline, sprite, hit_box, one_way, subpixel_x)


def pieces_of(
    outline: Outline, one_way: bool, left: float, bottom: float, size: int
) -> Iterator[tuple[Cell, tuple[Piece, ...]]]:
    """What an outline adds to each cell of a grid, in that cell's own pixels."""
    column, row = floor(left) // size, floor(bottom) // size
    cut = _cut_top if one_way else _cut
    for (across, up), pieces in cut(outline, left - column * size, bottom - row * size, size):
        yield (column + across, row + up), pieces


@lru_cache(maxsize=1024)
def _cut_top(
    outline: Outline, x: float, y: float, size: int
) -> tuple[tuple[Cell, tuple[Piece, ...]], ...]:
    """The one-way line of an outline at (x, y), for each cell of a grid of this size.

    Its ends are moved to the nearest whole x, so that two sprites that share a corner still do.
    """
    top = [(x + across, y + up) for across, up in outline.top]
    first = floor(top[0][0] + 0.5 + EPSILON)
    last = max(floor(top[-1][0] + 0.5 + EPSILON), first + 1)
    inner = [point for point in top[1:-1] if first < point[0] < last]
    points = [(first, top[0][1]), *inner, (last, top[-1][1])]
    chains = chains_by_cell(points, size, size)
    return tuple((cell, (OneWayLine(_TOPS, chain),)) for cell, chain in chains)


@lru_cache(maxsize=1024)
def _cut(
    outline: Outline, x: float, y: float, size: int
) -> tuple[tuple[Cell, tuple[Piece, ...]], ...]:
    """The pieces of an outline at (x, y), for each cell of a grid of this size."""
    corners = tuple((x + across, y + up) for across, up in outline.corners)
    found: dict[Cell, list[Polygon]] = defaultdict(list)
    for polygon in (corners, *_margins(corners)):
        try:
            pieces = list(pieces_by_cell(polygon, size, size))
        except CrossesItselfError:
            pieces = list(pieces_by_cell(_hull(polygon), size, size))
        for cell, piece in pieces:
            found[cell].append(piece)
    return tuple((cell, tuple(pieces)) for cell, pieces in found.items())


def _margins(corners: Polygon) -> Iterator[Polygon]:
    """Boxes that widen each upright side to the next whole x, where ground is known."""
    for side, whole in ((min(corners)[0], floor), (max(corners)[0], ceil)):
        heights = [y for x, y in corners if x == side]
        if whole(side) != side and min(heights) < max(heights):
            yield box(whole(side), min(heights), side, max(heights))


def _hull(corners: Polygon) -> Polygon:
    """The least convex polygon round some points, by Andrew's monotone chain."""
    hull: list[tuple[float, float]] = []
    for points in (sorted(corners), sorted(corners, reverse=True)):
        chain: list[tuple[float, float]] = []
        for x, y in points:
            while len(chain) > 1:
                (x0, y0), (x1, y1) = chain[-2:]
                if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                    break
                chain.pop()
            chain.append((x, y))
        hull += chain[:-1]
    return tuple(hull)
