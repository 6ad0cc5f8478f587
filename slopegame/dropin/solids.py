"""A sprite's hit box, as a piece of ground."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import pairwise
from math import ceil, floor, isfinite

from arcade import BasicSprite
from arcade.hitbox import HitBox, RotatableHitBox

from slopegame.dropin.placing import position_of
from slopegame.errors import SettingError
from slopegame.terrain.grid import Cell
from slopegame.terrain.polygons import CrossesItselfError, pieces_by_cell
from slopegame.terrain.shapes import EPSILON, KinematicShape, Point, Polygon, Shape, box, quantize

STEP = 12.0  # px; a higher step is a wall, however wide the player is
LEAP = 32  # px; a sprite that outruns twice its own speed by more was put there, and didn't travel
_ROUNDING = 1 / 8  # of a sprite's width; a corner that is cut by less is only rounded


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

    def _squared(self, corners: Polygon) -> Iterator[tuple[float, float]]:
        """Fill in rounded top corners, or the feet would dip between two crates in a row."""
        most = min(STEP, self.width * _ROUNDING)
        for a, b in pairwise((*corners, corners[0])):
            yield a
            (x, low), (inner, high) = sorted((a, b), key=lambda corner: corner[1])
            cuts_corner = x in (0, self.width) and high == self.height
            if cuts_corner and 0 < abs(inner - x) <= most and 0 < high - low <= most:
                yield x, high

    def _slants(self) -> Iterator[tuple[float, float, float]]:
        for (x0, y0), (x1, y1) in pairwise((*self.corners, self.corners[0])):
            if x0 != x1 and y0 != y1:
                for a, b in ((y1 - y0, x0 - x1), (y0 - y1, x1 - x0)):
                    c = a * x0 + b * y0
                    if all(a * x + b * y <= c + EPSILON for x, y in self.corners):
                        yield a, b, c


_outline_of = lru_cache(maxsize=1024)(Outline)


@dataclass(frozen=True, slots=True)
class Form:
    """A hit box as it is scaled and turned, with its sides measured from its position."""

    left: float
    bottom: float
    right: float
    top: float
    outline: Outline


def form_of(hit_box: HitBox) -> Form | None:
    """None if it has no inside. Unlike arcade's adjusted points, it outlasts a move."""
    if type(hit_box) is RotatableHitBox or type(hit_box) is HitBox:
        try:
            return _form(tuple(hit_box.points), hit_box.scale, getattr(hit_box, "angle", 0.0))
        except TypeError:  # its points are lists, which make no key
            pass
    x, y = hit_box.position
    return _form(tuple((a - x, b - y) for a, b in hit_box.get_adjusted_points()), (1, 1), 0.0)


@lru_cache(maxsize=1024)
def _form(drawn: Polygon, scale: Point, angle: float) -> Form | None:
    points = RotatableHitBox(drawn, scale=scale, angle=angle).get_adjusted_points()
    if len(points) < 3:
        return None
    if not all(isfinite(x + y) for x, y in points):
        raise _not_finite(points)
    xs, ys = zip(*points, strict=True)
    left, bottom = min(xs), min(ys)
    outline = _outline_of(tuple([(quantize(x - left), quantize(y - bottom)) for x, y in points]))
    return (
        Form(left, bottom, max(xs), max(ys), outline) if outline.width and outline.height else None
    )


def _not_finite(points: object) -> SettingError:
    return SettingError(f"the hit box of a wall or platform must be finite, not {points}")


@dataclass(slots=True)
class Solid:
    """A sprite, where it was when it was last looked at."""

    left: float
    bottom: float
    right: float
    top: float
    outline: Outline
    sprite: BasicSprite
    hit_box: HitBox
    _slab: KinematicShape | None = field(default=None, compare=False)

    @property
    def kinematic(self) -> KinematicShape:
        if self._slab is None:
            self._slab = KinematicShape(self.outline.shape, floor(self.left + 0.5), self.bottom)
        return self._slab

    def pieces(self, size: int) -> Iterator[tuple[Cell, tuple[Polygon, ...]]]:
        """What it adds to each cell of a grid, in that cell's own pixels."""
        column, row = floor(self.left) // size, floor(self.bottom) // size
        x, y = self.left - column * size, self.bottom - row * size
        for (across, up), pieces in _cut(self.outline, x, y, size):
            yield (column + across, row + up), pieces

    def slants_away(self, left: float, bottom: float, right: float, top: float) -> bool:
        """Whether a slanted side keeps it out of a box."""
        for a, b, c in self.outline.slants:
            x, y = left if a > 0 else right, bottom if b > 0 else top
            if a * (x - self.left) + b * (y - self.bottom) >= c:
                return True
        return False


def solid_of(sprite: BasicSprite, at: Point | None = None) -> Solid | None:
    """The sprite where it is, or `at` another position. None if the hit box has no inside."""
    hit_box = sprite.hit_box
    form, (x, y) = form_of(hit_box), at or position_of(sprite)
    if form is None:
        return None
    if not isfinite(x + y):
        raise _not_finite(hit_box.get_adjusted_points())
    left, bottom, outline = quantize(x + form.left), quantize(y + form.bottom), form.outline
    return Solid(
        left, bottom, left + outline.width, bottom + outline.height, outline, sprite, hit_box
    )


@lru_cache(maxsize=1024)
def _cut(outline: Outline, x: float, y: float, size: int) -> list[tuple[Cell, tuple[Polygon, ...]]]:
    corners = tuple((x + across, y + up) for across, up in outline.corners)
    found: dict[Cell, list[Polygon]] = defaultdict(list)
    for polygon in (corners, *_margins(corners)):
        try:
            pieces = list(pieces_by_cell(polygon, size, size))
        except CrossesItselfError:
            pieces = list(pieces_by_cell(_hull(polygon), size, size))
        for cell, piece in pieces:
            found[cell].append(piece)
    return [(cell, tuple(pieces)) for cell, pieces in found.items()]


def _margins(corners: Polygon) -> Iterator[Polygon]:
    """The ground is known at whole x, so an upright side between two is moved out to the next."""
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
