"""Where the hero will be if the keys stay as they are."""

from collections.abc import Iterator
from itertools import count
from math import inf
from typing import NamedTuple

from slopegame.game.world import World
from slopegame.game.world_state import WorldState
from slopegame.movement.body import Body


class Waypoint(NamedTuple):
    """The hero on one tick."""

    x: float
    y: float
    vx: float
    vy: float
    supported: bool  # on the ground, or on a ladder
    riding: bool  # a track

    @classmethod
    def of(cls, hero: Body) -> "Waypoint":
        supported = hero.grounded or hero.climbing
        return cls(hero.x, hero.y, hero.world_vx, hero.vy, supported, hero.grip is not None)


class Forecast:
    """Plays a copy of the hero ahead, with the world's own controller and triggers.

    Actors are left out, and the ground stays as it is. While the hero does what was foreseen the
    path is kept, so most ticks cost one more step at its far end. When it does something else, the
    path is played again over a few frames, and until then the rest of the old one stands in:

        o==========----------------------     = played again     - old
    """

    def __init__(self, world: World):
        self._world, self._tick, self._controller = world, world.tick, world.controller
        self._path: list[Waypoint] = []
        self._exact = 0  # how many of those were played from the hero as it is
        self._state = WorldState(world.hero.copy())  # at the last of them

    def path(self, max_steps: float = inf) -> Iterator[Waypoint]:
        """The hero now, and on each tick to come. It is played as it is read, up to `max_steps`.

        A step costs by the pixel, so one that is faster than a slide counts for more than one.
        """
        world, path = self._world, self._path
        passed, self._tick = world.tick - self._tick, world.tick
        del path[: passed if passed >= 0 else None]
        self._exact -= passed
        now, keys = Waypoint.of(world.hero), world.current.keys
        is_alike = keys == self._state.keys and world.controller is self._controller
        if not (self._exact > 0 and path[:1] == [now] and is_alike):
            self._controller = world.controller
            self._state, self._exact = WorldState(world.hero.copy(), keys=keys), 1
            path[:1] = [now]
        for ahead in count():
            if ahead == self._exact and max_steps > 0:
                path[ahead : ahead + 1] = [self._step()]
                self._exact = ahead + 1
                max_steps -= max(abs(path[ahead].vx) / (world.tuning.max_slide or 1), 1)
            if ahead == len(path):
                return
            yield path[ahead]

    def _step(self) -> Waypoint:
        state = self._state
        state.hero.begin_tick()
        self._controller.step(state.hero, state.keys, state.keys)
        self._world.collisions.resolve(state)  # for springs and boosters
        return Waypoint.of(state.hero)
