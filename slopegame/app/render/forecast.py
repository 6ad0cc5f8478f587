"""Where the hero will be if the keys stay as they are."""

from collections.abc import Iterator
from itertools import count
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

    @classmethod
    def of(cls, hero: Body) -> "Waypoint":
        return cls(hero.x, hero.y, hero.world_vx, hero.vy, hero.grounded or hero.climbing)


class Forecast:
    """Plays a copy of the hero ahead, with the world's own controller and triggers.

    Actors are left out, and platforms stand still. While the hero does what was foreseen the path
    is kept, so most ticks cost one more step at its far end.
    """

    def __init__(self, world: World):
        self._world = world
        self._restart()

    def _restart(self) -> None:
        world = self._world
        self._tick, self._given = world.tick, self._conditions()
        self._state = WorldState(world.hero.copy(), keys=world.current.keys)
        self._path = [Waypoint.of(world.hero)]

    def path(self) -> Iterator[Waypoint]:
        """The hero now, and on each tick to come. It is worked out as it is read, without end."""
        world = self._world
        del self._path[: max(world.tick - self._tick, 0)]
        self._tick = world.tick
        if self._path[:1] != [Waypoint.of(world.hero)] or self._given != self._conditions():
            self._restart()
        for ahead in count():
            if ahead == len(self._path):
                self._path.append(self._step())
            yield self._path[ahead]

    def _conditions(self) -> object:
        world = self._world
        return world.current.keys, world.controller, world.terrain.edits

    def _step(self) -> Waypoint:
        state = self._state
        state.hero.begin_tick()
        self._world.controller.step(state.hero, state.keys, state.keys)
        self._world.collisions.resolve(state)  # for springs and boosters
        return Waypoint.of(state.hero)
