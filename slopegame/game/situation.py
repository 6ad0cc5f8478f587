"""All that changes in a world, apart from its terrain."""

from dataclasses import dataclass, field, replace

from slopegame.game.creatures import Creature
from slopegame.game.level import Thing
from slopegame.movement.body import Body
from slopegame.movement.keys import Keys
from slopegame.terrain.craters import Crater


@dataclass(slots=True)
class Situation:
    hero: Body
    creatures: list[Creature]
    takeoff_y: float  # where the hero last stood, climbed or appeared
    tick: int = 0
    keys: Keys = field(default_factory=Keys)  # of the last tick
    won: bool = False
    taken: frozenset[Thing] = frozenset()  # coins and gems
    checkpoint: Thing | None = None  # the last one touched
    next_bomb: int = 0  # the first tick on which one may be thrown
    blasts: tuple[Crater, ...] = ()  # of the last tick

    def copy(self) -> "Situation":
        return replace(self, hero=self.hero.copy(), creatures=[c.copy() for c in self.creatures])
