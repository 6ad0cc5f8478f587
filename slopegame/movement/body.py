"""Anything that moves: the hero, an enemy, a boulder, a bomb."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from math import sqrt
from operator import attrgetter
from typing import Any, ClassVar, TypeVar

from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import GroundContact
from slopegame.terrain.shapes import Point

_AnyBody = TypeVar("_AnyBody", bound="Body")


@dataclass(frozen=True, slots=True)
class MoveParams:
    """What `move_char` needs to know about one kind of body."""

    clearance: Clearance
    gravity: float
    max_fall: float
    corner_correction: int = 0  # px that a rising body is moved to get round a ceiling's corner


@dataclass(slots=True)
class Body:
    """The state of a moving body. Its position is its foot: the point between its feet."""

    horizontal: ClassVar[bool] = False  # `ground_speed` is measured along x, not along the ground

    x: int
    y: float
    subpixel_x: float = 0.0  # the signed part of a pixel that x has yet to move
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1

    grounded: bool = False  # standing on ground that holds
    ground_speed: float = 0.0  # along that ground, positive to the right
    slope: float = 0.0  # that ground's rise for each pixel to the right
    length: float = 1.0  # of that ground over one pixel of x
    one_way_id: int | None = None  # of that ground, if it is one-way
    platform_velocity: Point = (0.0, 0.0)  # of that ground; in the air, the sideways part is kept
    landing_bonus: float = 0.0  # ground speed that was gained by keeping vx on landing on a slope
    inherited_speed: float = 0.0  # ground speed that came from a platform, just after landing
    steep_contact_ticks: int = 0  # for which it still counts as touching too steep ground
    wall_side: int = 0  # the side on which a wall stopped this tick's move, or 0

    # The ground under it, and the terrain's version at the time. `step_cache.py` keeps them.
    contact: GroundContact | None = field(default=None, repr=False, compare=False)
    contact_version: object = field(default=None, repr=False, compare=False)

    # Intent, which the body's owner sets before `move_char`.
    gravity_scale: float = 1.0
    climbing: bool = False  # holds a ladder
    sliding: bool = False  # turns a fall onto a slope into speed
    can_launch: bool = False  # leaves ground that curves away, where a runner would stick
    takes_upper_fork: bool = False
    stops_at_ledges: bool = False  # treats a drop as a wall
    dropping: bool = False  # passes down through one-way ground

    # What the last tick did. Each tick makes new lists, so copies may share them.
    events: list[str] = field(default_factory=list)
    path: list[Point] = field(default_factory=list)

    @property
    def world_vx(self) -> float:
        """The sideways speed, with that of the platform which carries it, or which it left."""
        return self.vx + self.platform_velocity[0]

    def begin_tick(self) -> None:
        self.events = []
        self.path = [(self.x, self.y)]

    def emit(self, event: str) -> None:
        """Report an event of this tick, once."""
        if event not in self.events:
            self.events.append(event)

    def hit_wall(self, side: int) -> None:
        self.wall_side = side
        self.vx = self.ground_speed = self.subpixel_x = 0.0
        if not self.grounded:
            self.platform_velocity = (0.0, 0.0)

    def set_slope(self, slope: float) -> None:
        self.slope, self.length = slope, 1.0 if self.horizontal else sqrt(1 + slope * slope)

    def set_ground_speed(self, speed: float) -> None:
        """Move along the ground at `speed`."""
        self.ground_speed = speed
        self.vx = speed / self.length
        self.vy = self.vx * self.slope

    def ride(self, velocity: Point) -> None:
        """Stand on ground that moves. If it has just landed, the speed that it inherited goes."""
        self.platform_velocity = velocity
        self.ground_speed -= self.inherited_speed
        self.inherited_speed = 0.0

    def take_off(self) -> None:
        """Leave the ground with the velocity that the body has on it."""
        self.set_ground_speed(self.ground_speed)
        self.grounded, self.one_way_id, self.ground_speed = False, None, 0.0
        self.set_slope(0.0)
        self.platform_velocity, self.contact = (self.platform_velocity[0], 0.0), None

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
