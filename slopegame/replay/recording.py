"""A recording of a run, and the hash of its states by which a divergence is noticed."""

from dataclasses import dataclass, field
from itertools import product
from struct import Struct
from zlib import crc32

from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.movement.controller import Keys
from slopegame.movement.tuning import Tuning
from slopegame.physics_versions import LATEST, PHYSICS_VERSIONS, PhysicsVersion
from slopegame.terrain.shapes import Point

# A byte stands for each tick's keys, and another for its hash.
ALL_KEYS = tuple(Keys(*held) for held in product((False, True), repeat=len(Keys._fields)))
KEY_NUMBERS = {keys: number for number, keys in enumerate(ALL_KEYS)}
MARKS = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"


def mark_of(full_hash: int) -> int:
    """The character that a replay keeps of one tick's hash."""
    return MARKS[full_hash % len(MARKS)]


@dataclass
class Recording:
    """All that it takes to play a run again, apart from its map."""

    controller: str
    tuning: Tuning
    start: Point
    velocity: Point
    keys: bytearray = field(default_factory=bytearray)  # numbers into ALL_KEYS
    switches: dict[int, str] = field(default_factory=dict)  # the controller after that tick
    marks: bytearray = field(default_factory=bytearray)  # one short if the last tick crashed
    state_hash: int = 0  # in full, at the last mark
    physics: int = LATEST.number  # a later release may have recorded one that is unknown here
    outside_change: str = ""  # what a program did to the world, which no replay can do again

    @classmethod
    def of(cls, world: World) -> "Recording":
        """An empty recording of a world that has yet to take its first step."""
        tuning = Tuning(**world.tuning.given)
        physics = world.terrain.physics.number
        return cls(
            world.controller.name,
            tuning,
            world.start,
            world.velocity,
            physics=physics,
            outside_change=world.current.outside_change,
        )

    @property
    def physics_version(self) -> PhysicsVersion:
        """The version to play it under: its own, if that is known."""
        return PHYSICS_VERSIONS.get(self.physics, LATEST)

    def world(self, level: Level) -> World:
        """A new world on this level, set up as the recorded one was."""
        return World(
            level,
            self.controller,
            self.tuning,
            start=self.start,
            velocity=self.velocity,
            physics=self.physics_version,
        )

    def truncate(self, tick: int, hash_then: int) -> None:
        """Forget what came after `tick`, at which the run had this state hash."""
        del self.keys[tick:], self.marks[tick:]
        self.switches = {at: name for at, name in self.switches.items() if at <= tick}
        self.state_hash = hash_then


_HERO = Struct("<q3d??2q")
_ACTOR = Struct("<qd")


def state_hash(world: World, before: int) -> int:
    """The hash of this tick, chained onto `before`, the hash of the tick before it.

    It covers only what can be seen from outside, so it outlasts changes to how that is stored.
    """
    state = world.current
    hero, gains = state.hero, (state.won, len(state.taken), len(world.terrain.edits))
    # Adding 0 turns -0 into 0.
    data = _HERO.pack(hero.x, hero.y + 0.0, hero.vx + 0.0, hero.vy + 0.0, hero.grounded, *gains)
    for actor in state.actors:
        data += _ACTOR.pack(actor.x, actor.y + 0.0)
    return crc32(data, before)
