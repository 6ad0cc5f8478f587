"""Anything that moves: the hero, an enemy, a boulder, a bomb."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from math import sqrt
from operator import attrgetter
from typing import Any, ClassVar, TypeVar

from slopegame.terrain.clearance import Clearance
from slopegame.terrain.footing import Footing
from slopegame.terrain.spans import Point

_AnyBody = TypeVar("_AnyBody", bound="Body")


@dataclass(frozen=True)
class Physics:
    """What `move_char` needs to know about one kind of body."""

    room: Clearance
    gravity: float
    max_fall: float
    corner_nudge: int = 0


@dataclass(slots=True)
class Body:
    """The position is the point between the feet."""

    horizontal: ClassVar[bool] = False  # `speed` is measured along x, and not along the ground

    x: int
    y: float
    carry: float = 0.0  # the signed part of a pixel that x has yet to move
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1

    grounded: bool = False  # standing on ground that holds
    speed: float = 0.0  # along that ground, positive to the right
    slope: float = 0.0  # its rise for each pixel to the right
    length: float = 1.0  # of that ground over one pixel of x
    line: int | None = None  # its name, if it is one-way
    drift: Point = (0.0, 0.0)  # its own velocity; a body that leaves it keeps the sideways part
    surplus: float = 0.0  # the part of `speed` that came of keeping vx while landing on a slope
    handed: float = 0.0  # the part of `speed` that was drift, when it has just landed
    on_face: int = 0  # ticks for which it still counts as touching ground that is too steep
    blocked: int = 0  # the side on which a wall stopped this tick's move

    # A short cut to the ground under it, which holds for as long as the terrain's version does.
    footing: Footing | None = field(default=None, repr=False, compare=False)
    version: object = field(default=None, repr=False, compare=False)

    # Intent, which the body's owner sets before `move_char`.
    weight: float = 1.0  # times gravity
    climbing: bool = False  # holding a ladder
    sliding: bool = False  # a fall onto a slope becomes speed
    airy: bool = False  # leaves ground that curves away, where a runner would stick
    upward: bool = False  # takes the upper way at a fork
    cautious: bool = False  # stops where it would leave the ground
    dropping: bool = False  # passes down through one-way ground

    # What the last tick did. Each tick makes new lists, so copies may share them.
    events: list[str] = field(default_factory=list)
    path: list[Point] = field(default_factory=list)

    @property
    def whole_vx(self) -> float:
        """The sideways speed, with that of the ground which carries it, or which it left."""
        return self.vx + self.drift[0]

    def begin_tick(self) -> None:
        self.events = []
        self.path = [(self.x, self.y)]

    def note(self, event: str) -> None:
        if event not in self.events:
            self.events.append(event)

    def hit_wall(self, side: int) -> None:
        self.blocked = side
        self.vx = self.speed = self.carry = 0.0
        if not self.grounded:
            self.drift = (0.0, 0.0)

    def set_slope(self, slope: float) -> None:
        self.slope, self.length = slope, 1.0 if self.horizontal else sqrt(1 + slope * slope)

    def set_speed(self, speed: float) -> None:
        """Move along the ground at `speed`."""
        self.speed = speed
        self.vx = speed / self.length
        self.vy = self.vx * self.slope

    def take_off(self) -> None:
        """Leave the ground with the velocity that the body has on it."""
        self.set_speed(self.speed)
        self.grounded, self.line, self.speed = False, None, 0.0
        self.set_slope(0.0)
        self.drift, self.footing = (self.drift[0], 0.0), None

    def copy(self: _AnyBody) -> _AnyBody:
        kind: type = type(self)
        return type(self)(*_fields_of(kind)(self))


@cache
def _fields_of(kind: type) -> Callable[[Body], tuple[Any, ...]]:
    return attrgetter(*(each.name for each in fields(kind)))


def approach(value: float, target: float, step: float) -> float:
    """`value` moved towards `target` by at most `step`."""
    if value < target:
        return value + step if value + step < target else target
    return value - step if value - step > target else target


def sign(value: float) -> int:
    return (value > 0) - (value < 0)
