"""Anything that moves: the hero, an enemy, a boulder, a bomb."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache
from math import sqrt
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple, TypeVar

from slopegame.terrain.clearance import Clearance
from slopegame.terrain.contact import GroundContact
from slopegame.terrain.shapes import Point
from slopegame.terrain.tracks import Rail, Rails, Stop

_AnyBody = TypeVar("_AnyBody", bound="Body")


class Grip(NamedTuple):
    """Where a rider is on a track."""

    rail: Rail
    stop_index: int
    offset: float  # the signed distance past that stop

    @property
    def stop(self) -> Stop:
        return self.rail.stops[self.stop_index]


class Bypass(NamedTuple):
    """The stop of a track at which a body last passed under it, or was put down by it."""

    rail: Rail
    stop_index: int
    way: int  # along the track, if it was put down; 0 for a slow walker


@dataclass(frozen=True, slots=True)
class MoveParams:
    """What `move_char` needs to know about one kind of body."""

    clearance: Clearance
    gravity: float
    max_fall: float
    corner_correction: int = 0  # px that a rising body is moved to get round a ceiling's corner
    rails: Rails | None = None  # the tracks that it can ride, if the level has any
    track_speed: float = 0.0  # a walker must be faster than this to be taken by a track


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
    grip: Grip | None = None  # on a track; it is grounded then, and `ground_speed` is along that
    bypass: Bypass | None = None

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
        if self.grip:
            stop = self.grip.stop
            self.vx, self.vy = speed * stop.along_x, speed * stop.along_y
            return
        self.vx = speed / self.length
        self.vy = self.vx * self.slope

    def ride(self, velocity: Point) -> None:
        """Stand on ground that moves. If it has just landed, the speed that it inherited goes."""
        self.platform_velocity = velocity
        self.ground_speed -= self.inherited_speed
        self.inherited_speed = 0.0

    def boost(self, side: int, speed: float) -> float:
        """Go towards a side at `speed`, or faster if it does already. Returns the speed gained."""
        if self.grip:  # on a wall, that is the way that it is going
            side = side * sign(self.grip.stop.along_x) or sign(self.ground_speed) or side
        gain = max(speed - side * (self.ground_speed if self.grounded else self.vx), 0.0)
        self.climbing, self.landing_bonus, self.inherited_speed = False, 0.0, 0.0
        if gain and self.grounded:
            self.set_ground_speed(side * speed)
        elif gain:
            self.vx = side * speed
        return gain

    def take_off(self) -> None:
        """Leave the ground with the velocity that the body has on it."""
        self.set_ground_speed(self.ground_speed)
        self.grip = None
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
