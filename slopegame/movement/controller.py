"""The interface that every way of moving the hero has."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from slopegame.movement.body import Body, Physics
from slopegame.movement.keys import Keys
from slopegame.movement.landing import settle
from slopegame.movement.probes import Probes, Role
from slopegame.movement.tuning import WORLD_SETTINGS, Tuning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.ground import Terrain
from slopegame.terrain.profile import Profile
from slopegame.terrain.tiles import Material

Hero = TypeVar("Hero", bound=Body)
Query = tuple[object, str]  # an object, and the name of its method


class Controller(ABC, Generic[Hero]):
    """It keeps no state of its own: all that changes is in the hero, which a snapshot copies."""

    name: ClassVar[str]
    reads: ClassVar[frozenset[str]]  # the settings that move its hero, beside its own `name.*`
    rides_platforms: ClassVar[bool] = False  # the world carries and pushes its hero

    def __init__(self, terrain: Terrain, tuning: Tuning):
        self.terrain = terrain
        self.tuning = tuning
        self.profile = Profile.of(tuning.width, tuning.height, tuning.max_angle)
        self.room = Clearance(terrain, self.profile)
        self.physics = Physics(
            self.room, tuning.gravity, tuning.max_fall, round(tuning.corner_nudge)
        )

    @abstractmethod
    def spawn(self, x: int, y: float, vx: float, vy: float) -> Hero:
        """A hero with its feet at a place where it fits."""

    @abstractmethod
    def step(self, hero: Hero, keys: Keys, before: Keys) -> None:
        """Move the hero by one tick. `before` is the keys of the tick before."""

    def ground_changed(self, hero: Hero) -> None:
        """An explosion may have taken the ground from under the hero."""
        if hero.grounded:
            settle(hero, self.room, within=0)

    def bounce(self, hero: Hero, speed: float) -> None:
        """Throw the hero upwards, as off an enemy's head."""
        if hero.grounded:
            hero.take_off()
        hero.vy, hero.climbing = speed, False

    def box(self) -> tuple[float, float] | None:
        """The bottom and top of the plain box that meets walls, if that is not `profile`."""
        return None

    def probes(self, hero: Hero) -> Probes:
        """What the last tick asked of the ground. Here: where the cut-cornered body touches it."""
        if not hero.grounded:
            return Probes("in the air")
        contacts = self.room.contacts(hero.x, hero.y) if hero.line is None else []
        strokes = tuple((Role.CHOSEN, (place,)) for place in contacts or [(hero.x, hero.y)])
        return Probes(f"the floor is at {hero.y:.1f}", strokes)

    def queries(self) -> list[Query]:
        """The methods by which a tick asks about the ground. `compare` wraps and counts them."""
        names = ("gap_near", "air", "treads", "lines_at", "footing", "contacts")
        return [(self.room, name) for name in names]

    def limits(self) -> list[str]:
        """What the map or the tuning has that this can't represent, a sentence for each."""
        return self.ignored_settings()

    def ignored_settings(self) -> list[str]:
        known = self.reads | WORLD_SETTINGS
        ignored = [n for n in self.tuning.given if n not in known and n.split(".")[0] != self.name]
        return [f"{self.name} ignores the setting {name}" for name in ignored]

    def beyond_solid_ground(self, knows_lines: bool = False) -> list[str]:
        """The `limits` of a technique that knows only of plain ground that stays where it is."""
        tiles, limits = self.terrain.grid.used_tiles, []
        if not knows_lines and any(tile.lines for tile in tiles):
            limits.append(f"{self.name} falls through one-way ground")
        if any(tile.ladder or tile.material is Material.ICE for tile in tiles):
            limits.append(f"{self.name} knows nothing of ladders and ice")
        if self.terrain.slabs:
            limits.append(f"{self.name} passes through moving platforms")
        return limits
