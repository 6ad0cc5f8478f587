"""The interface that every way of moving the hero has: its input, its step, and its probes."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import ClassVar, Generic, NamedTuple, TypeVar

from slopegame.movement.body import Body, MoveParams
from slopegame.movement.landing import snap_to_ground
from slopegame.movement.tuning import WORLD_SETTINGS, Tuning
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.materials import MATERIALS
from slopegame.terrain.shapes import Point
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tracks import Rails

Hero = TypeVar("Hero", bound=Body)
Query = tuple[object, str]  # an object, and the name of its method


class Keys(NamedTuple):
    """The keys that are held during a tick."""

    left: bool = False
    right: bool = False
    up: bool = False
    down: bool = False
    jump: bool = False
    bomb: bool = False


class ProbeRole(Enum):
    """What one stroke of a controller's probes stands for."""

    BLOCKED = auto()  # it was tried, and met the ground
    CHOSEN = auto()  # the answer
    GUIDE = auto()  # what the search was kept within


Stroke = tuple[ProbeRole, tuple[Point, ...]]  # a line through its points, or a dot if it has one


class Probes(NamedTuple):
    """A drawing of what a controller asked of the ground on its last tick."""

    caption: str
    strokes: tuple[Stroke, ...] = ()  # measured from `origin`
    origin: Point = (0.0, 0.0)
    zoom: int = 1  # a move of a few pixels is drawn larger, or it could not be seen

    def placed(self) -> list[Stroke]:
        """The strokes where they are drawn, in the map's pixels."""
        x, y = self.origin
        return [
            (role, tuple((x + dx * self.zoom, y + dy * self.zoom) for dx, dy in points))
            for role, points in self.strokes
        ]


class Controller(ABC, Generic[Hero]):
    """A way of moving the hero. All that changes is kept in the hero, which a snapshot copies."""

    name: ClassVar[str]
    reads: ClassVar[frozenset[str]]  # the settings that move its hero, beside its own `name.*`
    rides_platforms: ClassVar[bool] = False  # the world carries and pushes its hero
    takes_boosts: ClassVar[bool] = False  # its hero keeps a speed that it is given

    def __init__(self, terrain: Terrain, tuning: Tuning):
        self.terrain = terrain
        self.tuning = tuning
        self.body_shape = BodyShape.of(tuning.width, tuning.height, tuning.max_angle)
        self.clearance = Clearance(terrain, self.body_shape)
        self.move_params = MoveParams(
            self.clearance,
            tuning.gravity,
            tuning.max_fall,
            round(tuning.corner_nudge),
            Rails(terrain.tracks, self.body_shape) if terrain.tracks else None,
            max(tuning.launch_speed, tuning.run_speed),
        )

    @abstractmethod
    def spawn(self, x: int, y: float, vx: float, vy: float) -> Hero:
        """A hero with its feet at a place where it fits."""

    @abstractmethod
    def step(self, hero: Hero, keys: Keys, before: Keys) -> None:
        """Move the hero by one tick. `before` is the keys of the tick before."""

    def ground_changed(self, hero: Hero) -> None:
        """Let the hero fall, if an explosion has taken the ground from under it."""
        if hero.grounded:
            snap_to_ground(hero, self.clearance, within=0)

    def bounce(self, hero: Hero, speed: float) -> None:
        """Throw the hero upwards, as off an enemy's head."""
        if hero.grounded:
            hero.take_off()
        hero.vy, hero.climbing = speed, False

    def box(self) -> tuple[float, float] | None:
        """The bottom and top of the plain box that meets walls, if that is not `body_shape`."""
        return None

    def probes(self, hero: Hero) -> Probes:
        """What the last tick asked of the ground. Here: where the bevelled body touches it."""
        if not hero.grounded:
            return Probes("in the air")
        if hero.grip:
            return Probes("on a track", ((ProbeRole.CHOSEN, ((hero.x, hero.y),)),))
        contacts = self.clearance.contact_points(hero.x, hero.y) if hero.one_way_id is None else []
        strokes = tuple((ProbeRole.CHOSEN, (place,)) for place in contacts or [(hero.x, hero.y)])
        return Probes(f"the floor is at {hero.y:.1f}", strokes)

    def queries(self) -> list[Query]:
        """The methods by which a tick asks about the ground. `compare` wraps and counts them."""
        names = ("gap_near", "segments", "one_way_heights", "contact_points", "top_near")
        return [(self.clearance, name) for name in names]

    def limits(self) -> list[str]:
        """What the map or the tuning has that this can't represent, a sentence for each."""
        return self.ignored_settings()

    def ignored_settings(self) -> list[str]:
        known = self.reads | WORLD_SETTINGS
        ignored = [n for n in self.tuning.given if n not in known and n.split(".")[0] != self.name]
        return [f"{self.name} ignores the setting {name}" for name in ignored]

    def unsupported_features(self, knows_lines: bool = False) -> list[str]:
        """The `limits` of a technique that knows only of plain ground that stays where it is."""
        tiles, limits = self.terrain.grid.used_tiles, []
        if not knows_lines and any(tile.lines for tile in tiles):
            limits.append(f"{self.name} falls through one-way ground")
        unknown = ["ladders"] * any(tile.ladder for tile in tiles)
        names = {tile.material.name for tile in tiles if tile.material.changes_runs}
        unknown += sorted(n if n in MATERIALS else "a tile's grip or speed" for n in names)
        if unknown:
            limits.append(f"{self.name} knows nothing of {' and '.join(unknown)}")
        if any(tile.material.belt for tile in tiles):
            limits.append(f"{self.name} is not carried by belts")
        if self.terrain.kinematics:
            limits.append(f"{self.name} passes through moving platforms")
        if self.terrain.tracks:
            limits.append(f"{self.name} can't ride loops and tracks, and passes through them")
        return limits
