"""The interface that every way of moving the hero has."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from slopegame.movement.body import Body, Physics
from slopegame.movement.keys import Keys
from slopegame.movement.landing import settle
from slopegame.movement.tuning import WORLD_SETTINGS, Tuning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.ground import Terrain
from slopegame.terrain.profile import Profile

Hero = TypeVar("Hero", bound=Body)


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
        hero.vy = speed

    def limits(self) -> list[str]:
        """What the map or the tuning has that this can't represent, a sentence for each."""
        known = self.reads | WORLD_SETTINGS
        ignored = [n for n in self.tuning.given if n not in known and n.split(".")[0] != self.name]
        return [f"{self.name} ignores the setting {name}" for name in ignored]
