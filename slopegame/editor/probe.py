"""The probe: a hero that is let go somewhere, and the path that the real simulation gives it."""

from math import inf
from typing import Literal, NamedTuple

from slopegame.editor.live.level import LiveLevel
from slopegame.game.level import Level
from slopegame.game.start import default_clearance
from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Place, fit_at
from slopegame.terrain.shapes import Point
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import TILE

TICKS = 300
RUN_SPEED = Tuning().run_speed

_SEEN = Tuning().wake_distance + 4 * TILE  # px from the hero, past which nothing can matter to it
_SLACK = 8 * TILE  # px by which a path may outgrow the last, and not be played twice
_MAX_LIFT = 64 * TILE


class Probe(NamedTuple):
    """Where the hero is let go, in tiles, and what it does from there."""

    place: Point
    side: int = 1
    slides: bool = False
    speed: float = RUN_SPEED  # px a tick, as it is let go
    jumps: bool = False  # once, at the start, as high as it can

    @property
    def keys(self) -> Keys:
        return Keys(left=self.side < 0, right=self.side > 0, down=self.slides, jump=self.jumps)


class Run(NamedTuple):
    """The hero on each tick of a run, and what cut the run short if anything did."""

    states: tuple[State, ...] = ()
    ending: Literal["goal", "die", ""] = ""


def room_at(level: Level, place: Point, lift: int = _MAX_LIFT) -> Place | None:
    """Where the hero fits at a place in tiles, or else up to `lift` px above it, in px."""
    clearance = default_clearance(level)
    half = clearance.body_shape.half_width
    x = min(max(place[0] * TILE, half), level.width - half)
    return fit_at(clearance, x, max(place[1] * TILE, 0), lift)


class Tracer:
    """Plays a probe on the part of a level that it comes near, so a long map costs no more."""

    def __init__(self, live: LiveLevel):
        self._live = live
        self._patterns = Terrain(live.grid).cache  # so that only edited ground is new to a world
        self._reach = 0.0, 0.0  # of the last path: px to the left, and to the right

    def trace(self, probe: Probe, limit: float = inf) -> Run:
        """The probe's path. It is cut short once it has gone `limit` tiles on its way."""
        x = min(max(probe.place[0] * TILE, 0), self._live.grid.width)
        while True:
            left, right = x - self._reach[0] - _SLACK, x + self._reach[1] + _SLACK
            run = self._play(probe, self._live.between(left - _SEEN, right + _SEEN), limit)
            xs = [x, *(state.x for state in run.states)]
            if left <= min(xs) and max(xs) <= right:
                self._reach = x - min(xs), max(xs) - x
                return run
            self._reach = max(x - min(xs), self._reach[0]), max(max(xs) - x, self._reach[1])

    def _play(self, probe: Probe, level: Level, limit: float) -> Run:
        if not (start := room_at(level, probe.place)):
            return Run()
        velocity, keys = (probe.side * probe.speed, 0), probe.keys
        world = World(level, start=start, velocity=velocity, cache=self._patterns)
        states = [world.state]
        for _ in range(TICKS):
            if "die" in (state := world.step(keys)).events:  # and by now it is back at the start
                return Run(tuple(states), "die")
            states.append(state)
            if world.won:
                return Run(tuple(states), "goal")
            if probe.side * (state.x - start[0]) > limit * TILE:
                break
        return Run(tuple(states))
