"""What the sources leave to the reader: gravity, jumping and walls, as plainly as can be."""

from abc import abstractmethod
from dataclasses import dataclass
from math import ceil, floor
from typing import ClassVar, TypeVar

from slopegame.movement.body import Body, sign
from slopegame.movement.controller import Controller, Query
from slopegame.movement.keys import Keys
from slopegame.movement.techniques.solids import Solids
from slopegame.movement.tuning import Tuning
from slopegame.terrain.ground import Terrain
from slopegame.terrain.spans import Point, snapped


@dataclass
class PlainHero(Body):
    """`vx`, `vy` and `slope` only report the last move."""

    vspeed: float = 0.0  # upwards

    @property
    def exact_x(self) -> float:
        return self.x + self.carry

    def shift(self, dx: float, dy: float) -> None:
        self.carry += snapped(dx)
        whole = round(self.carry)
        self.x, self.y, self.carry = self.x + whole, self.y + snapped(dy), self.carry - whole
        self.path.append((self.x, self.y))


Hero = TypeVar("Hero", bound=PlainHero)


class Plain(Controller[Hero]):
    """A box that jumps, falls and stops at walls. A technique supplies `move`."""

    hero_type: type[Hero]
    reads = frozenset({"run_speed", "gravity", "max_fall", "jump_speed", "max_angle"})
    knows_lines: ClassVar[bool] = False

    def __init__(self, terrain: Terrain, tuning: Tuning):
        super().__init__(terrain, tuning)
        self.solids = Solids(terrain, self.profile.half_width, *self.box())

    @abstractmethod
    def move(self, hero: Hero, side: int, jump: bool) -> None:
        """One tick. `side` is the way that the keys point, and `jump` is a new press."""

    def box(self) -> tuple[float, float]:
        return 0.0, self.tuning.height

    def jump(self, hero: Hero, speed: float) -> None:
        if hero.grounded:
            self.bounce(hero, speed)
            hero.note("jump")

    def pull(self, hero: Hero) -> None:
        hero.vspeed = max(hero.vspeed - self.tuning.gravity, -self.tuning.max_fall)

    def walk_level(self, hero: Hero, dx: float) -> None:
        """Move sideways, as far as a wall."""
        x = hero.exact_x
        for ahead in _pixels(x, snapped(dx)):
            if self.solids.meeting(ahead, hero.y):
                hero.blocked = sign(dx)
                break
            x = ahead
        hero.shift(x - hero.exact_x, 0)

    def fly(self, hero: Hero) -> bool:
        """Move by `vspeed`, as far as a floor or a ceiling. True if it was a floor."""
        y, floored = hero.y, False
        for ahead in _pixels(y, hero.vspeed):
            if self.solids.meeting(hero.exact_x, ahead):
                if hero.vspeed > 0:
                    hero.note("ceiling")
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
        return hero.vspeed <= 0 and self.solids.meeting(hero.exact_x, hero.y - 1)

    # What follows joins the techniques to the rest of the game.

    def spawn(self, x: int, y: float, vx: float, vy: float) -> Hero:
        """The game finds a place for the feet. On a slope, a box has to start higher."""
        half = self.profile.half_width
        lifts = range(ceil(self.tuning.height) + half)
        places = ((x + aside, ceil(y) + lift) for aside in (0, -half, half) for lift in lifts)
        if self.solids.meeting(x, y):
            x, y = next((place for place in places if not self.solids.meeting(*place)), (x, y))
        hero = self.hero_type(x, float(y), vspeed=vy)
        if self.stands(hero):
            hero.grounded, hero.vspeed = True, 0.0
        return hero

    def step(self, hero: Hero, keys: Keys, before: Keys) -> None:
        x, y, grounded, blocked = hero.exact_x, hero.y, hero.grounded, hero.blocked
        side = bool(keys.right) - bool(keys.left)
        hero.facing, hero.blocked = side or hero.facing, 0
        self.move(hero, side, keys.jump and not before.jump)
        hero.vx, hero.vy = hero.exact_x - x, hero.y - y
        hero.slope = self.slope_under(hero, grounded) if hero.grounded else 0.0
        if hero.grounded and not grounded:
            hero.note("land")
        if side == blocked and not hero.vx:  # still pushing, if by less than a pixel
            hero.blocked = blocked
        if hero.blocked and hero.blocked != blocked:
            hero.note("wall")

    def slope_under(self, hero: Hero, was_grounded: bool) -> float:
        """A box knows of the ground only which way it has just walked."""
        return hero.vy / hero.vx if was_grounded and hero.vx else hero.slope

    def corner(self, x: float, y: float, side: int) -> Point:
        """The lower corner of the box on one side, which is where its probes are drawn."""
        return x + side * self.profile.half_width, y

    def zoom_for(self, length: float) -> int:
        """The enlargement that makes a probe of this length a little longer than the hero."""
        return max(round(1.5 * self.tuning.height / max(length, 1)), 1)

    def ground_changed(self, hero: Hero) -> None:
        hero.grounded = hero.grounded and self.stands(hero)

    def bounce(self, hero: Hero, speed: float) -> None:
        hero.grounded, hero.vspeed = False, speed

    def queries(self) -> list[Query]:
        return [(self.solids, "meeting")]

    def limits(self) -> list[str]:
        return super().limits() + self.beyond_solid_ground(self.knows_lines)


def _pixels(start: float, distance: float) -> list[float]:
    """The whole pixels on the way, and then the end."""
    end = start + distance
    if distance > 0:
        return [*range(floor(start) + 1, ceil(end)), end]
    return [*range(ceil(start) - 1, floor(end), -1), end] if distance else []
