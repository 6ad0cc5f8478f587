"""The plain box that four published techniques share.

It has what their sources leave to the reader: gravity, jumping, walls, and a collision test.
"""

from abc import abstractmethod
from dataclasses import dataclass
from math import ceil, floor
from typing import ClassVar, TypeVar

from slopegame.movement.body import Body, sign
from slopegame.movement.controller import Controller, Keys, Query
from slopegame.movement.tuning import Tuning
from slopegame.terrain.shapes import EPSILON, Column, Point, Span, merged, quantize
from slopegame.terrain.terrain import Terrain

CLIFF = 3.0  # px; a larger change from one column to the next is a step, and not a slope
_MAX_STRETCHES = 20_000  # of columns, that are cached
_WALL: Column = ((float("-inf"), float("inf")),)


class BoxCollider:
    """GameMaker's `place_meeting`: would a plain box be inside the ground if it were put here?

    The box reaches from `bottom` to `top` above the feet. It meets solid tiles alone.
    """

    def __init__(self, terrain: Terrain, half_width: int, bottom: float, top: float):
        self._terrain, self._edits = terrain, terrain.edits
        self._reach = half_width - 1  # its sides may touch a wall
        self._bottom, self._top = bottom + EPSILON, top - EPSILON
        self._known: dict[tuple[int, int, int], Column] = {}

    def meeting(self, x: float, y: float) -> bool:
        if self._edits is not self._terrain.edits or len(self._known) > _MAX_STRETCHES:
            self._edits, self._known = self._terrain.edits, {}
        low, high = y + self._bottom, y + self._top
        row = int(low // self._terrain.grid.tile_height)
        left, right = x - self._reach, x + self._reach
        if _crosses(self._stretch(ceil(left), floor(right), row), low, high):
            return True
        return x != floor(x) and (
            _crosses(self._between(left, row), low, high)
            or _crosses(self._between(right, row), low, high)
        )

    def _between(self, x: float, row: int) -> Column:
        """The spans where a side of the box is between two columns.

        A slope runs straight from one to the other. At a step, the higher of the two counts.
        """
        whole = floor(x)
        left, right = self._stretch(whole, whole, row), self._stretch(whole + 1, whole + 1, row)
        if left == right or len(left) != len(right):
            return left + right
        share = x - whole

        def blend(a: float, b: float, outer: float) -> float:
            return a * (1 - share) + b * share if abs(a - b) <= CLIFF else outer

        return tuple(
            (blend(a, c, min(a, c)), blend(b, d, max(b, d)))
            for (a, b), (c, d) in zip(left, right, strict=True)
        )

    def _stretch(self, first: int, last: int, row: int) -> Column:
        """All that is solid in these columns, as far as a box that starts in `row` reaches."""
        spans = self._known.get((first, last, row))
        if spans is None:
            if first == last:
                spans = self._column(first, row)
            else:
                spans = merged(s for x in range(first, last + 1) for s in self._stretch(x, x, row))
            self._known[first, last, row] = spans
        return spans

    def _column(self, x: int, row: int) -> Column:
        grid = self._terrain.grid
        if not 0 < x < grid.width:
            return _WALL
        width, height = grid.tile_width, grid.tile_height
        spans: list[Span] = []
        for column in {(x - 1) // width, x // width}:  # two tiles share the line between them
            for each in range(row - 1, row + ceil(self._top / height) + 2):
                own = self._terrain.tile(column, each).shape.columns[x - column * width]
                spans += [(low + each * height, high + each * height) for low, high in own]
        return merged(spans)


def _crosses(spans: Column, low: float, high: float) -> bool:
    return any(bottom < high and low < top for bottom, top in spans)


@dataclass
class BoxHero(Body):
    """The hero of a box controller. Its `vx`, `vy` and `slope` only report the last move."""

    vspeed: float = 0.0  # upwards

    @property
    def exact_x(self) -> float:
        return self.x + self.subpixel_x

    def shift(self, dx: float, dy: float) -> None:
        self.subpixel_x += quantize(dx)
        whole = round(self.subpixel_x)
        self.x, self.y, self.subpixel_x = (
            self.x + whole,
            self.y + quantize(dy),
            self.subpixel_x - whole,
        )
        self.path.append((self.x, self.y))


Hero = TypeVar("Hero", bound=BoxHero)


class BoxController(Controller[Hero]):
    """A box that jumps, falls and stops at walls. A technique supplies `move`."""

    hero_type: type[Hero]
    reads = frozenset({"run_speed", "gravity", "max_fall", "jump_speed", "max_angle"})
    knows_lines: ClassVar[bool] = False

    def __init__(self, terrain: Terrain, tuning: Tuning):
        super().__init__(terrain, tuning)
        self.collider = BoxCollider(terrain, self.body_shape.half_width, *self.box())

    @abstractmethod
    def move(self, hero: Hero, side: int, jump: bool) -> None:
        """One tick. `side` is the way that the keys point, and `jump` is a new press."""

    def box(self) -> tuple[float, float]:
        return 0.0, self.tuning.height

    def jump(self, hero: Hero, speed: float) -> None:
        if hero.grounded:
            self.bounce(hero, speed)
            hero.emit("jump")

    def pull(self, hero: Hero) -> None:
        hero.vspeed = max(hero.vspeed - self.tuning.gravity, -self.tuning.max_fall)

    def walk_level(self, hero: Hero, dx: float) -> None:
        """Move sideways, as far as a wall."""
        x = hero.exact_x
        for ahead in _pixels(x, quantize(dx)):
            if self.collider.meeting(ahead, hero.y):
                hero.wall_side = sign(dx)
                break
            x = ahead
        hero.shift(x - hero.exact_x, 0)

    def fly(self, hero: Hero) -> bool:
        """Move by `vspeed`, as far as a floor or a ceiling. True if it was a floor."""
        y, floored = hero.y, False
        for ahead in _pixels(y, hero.vspeed):
            if self.collider.meeting(hero.exact_x, ahead):
                if hero.vspeed > 0:
                    hero.emit("ceiling")
                floored, hero.vspeed = hero.vspeed < 0, 0.0
                break
            y = ahead
        hero.shift(0, y - hero.y)
        return floored

    def fall(self, hero: Hero) -> None:
        """Gravity. A hero that was standing still is, if there is ground within a pixel."""
        hero.grounded = hero.grounded and self.stands(hero)
        if not hero.grounded:
            self.pull(hero)
            hero.grounded = self.fly(hero)

    def stands(self, hero: Hero) -> bool:
        return hero.vspeed <= 0 and self.collider.meeting(hero.exact_x, hero.y - 1)

    # What follows joins the techniques to the rest of the game.

    def spawn(self, x: int, y: float, vx: float, vy: float) -> Hero:
        """The game finds a place for the feet. On a slope, a box has to start higher."""
        half = self.body_shape.half_width
        lifts = range(ceil(self.tuning.height) + half)
        places = ((x + aside, ceil(y) + lift) for aside in (0, -half, half) for lift in lifts)
        if self.collider.meeting(x, y):
            x, y = next((place for place in places if not self.collider.meeting(*place)), (x, y))
        hero = self.hero_type(x, float(y), vspeed=vy)
        if self.stands(hero):
            hero.grounded, hero.vspeed = True, 0.0
        return hero

    def step(self, hero: Hero, keys: Keys, before: Keys) -> None:
        x, y, grounded, blocked = hero.exact_x, hero.y, hero.grounded, hero.wall_side
        side = bool(keys.right) - bool(keys.left)
        hero.facing, hero.wall_side = side or hero.facing, 0
        self.move(hero, side, keys.jump and not before.jump)
        hero.vx, hero.vy = hero.exact_x - x, hero.y - y
        hero.slope = self.slope_under(hero, grounded) if hero.grounded else 0.0
        if hero.grounded and not grounded:
            hero.emit("land")
        if side == blocked and not hero.vx:  # still pushing, if by less than a pixel
            hero.wall_side = blocked
        if hero.wall_side and hero.wall_side != blocked:
            hero.emit("wall")

    def slope_under(self, hero: Hero, was_grounded: bool) -> float:
        """A box knows of the ground only which way it has just walked."""
        return hero.vy / hero.vx if was_grounded and hero.vx else hero.slope

    def corner(self, x: float, y: float, side: int) -> Point:
        """The lower corner of the box on one side, which is where its probes are drawn."""
        return x + side * self.body_shape.half_width, y

    def zoom_for(self, length: float) -> int:
        """The enlargement that makes a probe of this length a little longer than the hero."""
        return max(round(1.5 * self.tuning.height / max(length, 1)), 1)

    def ground_changed(self, hero: Hero) -> None:
        hero.grounded = hero.grounded and self.stands(hero)

    def bounce(self, hero: Hero, speed: float) -> None:
        hero.grounded, hero.vspeed = False, speed

    def queries(self) -> list[Query]:
        return [(self.collider, "meeting")]

    def limits(self) -> list[str]:
        return super().limits() + self.unsupported_features(self.knows_lines)


def _pixels(start: float, distance: float) -> list[float]:
    """The whole pixels on the way, and then the end."""
    end = start + distance
    if distance > 0:
        return [*range(floor(start) + 1, ceil(end)), end]
    return [*range(ceil(start) - 1, floor(end), -1), end] if distance else []
