"""The game without its window. Whatever plays it, it calls `World.step`."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from slopegame.errors import MapError, SettingError, printable, quoted
from slopegame.game.level import Kind, Level
from slopegame.game.start import fitted
from slopegame.game.state import State, state_of
from slopegame.movement.body import Body
from slopegame.movement.controller import Controller
from slopegame.movement.controllers import controller_named
from slopegame.movement.keys import Keys
from slopegame.movement.tuning import FASTEST, Tuning, number_in
from slopegame.terrain.ground import Terrain
from slopegame.terrain.profile import Profile
from slopegame.terrain.spans import Point

_NO_KEYS = Keys()
_HIGHEST_START = 1_000_000  # px above the map's top


@dataclass(frozen=True)
class Snapshot:
    """All that a world has changed, for `World.restore`. Its fields are private."""

    level: Level
    controller: str
    tuning: Tuning
    tick: int
    hero: Body
    keys: Keys
    won: bool


class World:
    """One play of a level. A tick is a function of the state and the keys, and of nothing else."""

    def __init__(
        self,
        level: Level,
        controller: str = "modern",
        tuning: Tuning | None = None,
        *,
        start: Point | None = None,
        velocity: Point = (0, 0),
    ):
        if not isinstance(level, Level):
            raise SettingError(f"a World needs what load_map returns, not {quoted(str(level))}")
        if not isinstance(tuning, Tuning | None):
            raise SettingError(f"tuning must be a Tuning, not {quoted(str(tuning))}")
        self.level = level
        self.tuning = (tuning or Tuning()).scaled(level.grid.tile_height)
        self.terrain = Terrain(level.grid)
        self.controller: Controller[Any] = controller_named(controller)(self.terrain, self.tuning)
        self.start = self._checked_start(level.start if start is None else start)
        vx, vy = (number_in("velocity", v, -FASTEST, FASTEST) for v in _pair("velocity", velocity))
        self.hero: Body = self.controller.spawn(*self.start, vx, vy)
        self.hero.begin_tick()
        self.tick = 0
        self.won = False
        self._keys = _NO_KEYS

    @property
    def state(self) -> State:
        """What the last `step` returned. Before the first, it is the start, at tick 0."""
        return state_of(self.hero, self.tick)

    def bodies(self) -> list[tuple[str, Body, Profile]]:
        """Everything that moves, with its name and its outline."""
        return [("hero", self.hero, self.controller.profile)]

    def step(self, keys: Keys = _NO_KEYS) -> State:
        """Play one tick with these keys held."""
        if not isinstance(keys, Keys):
            raise SettingError(f"step needs a Keys, not {quoted(str(keys))}")
        hero = self.hero
        self.tick += 1
        hero.begin_tick()
        self.controller.step(hero, keys, self._keys)
        self._keys = keys
        self._touch_things()
        if hero.y + self.tuning.height < 0:
            self._die()
        return self.state

    def snapshot(self) -> Snapshot:
        """The world as it is now. It is cheap, and can be restored any number of times."""
        name, hero = self.controller.name, self.hero.copy()
        return Snapshot(self.level, name, self.tuning, self.tick, hero, self._keys, self.won)

    def restore(self, saved: Snapshot) -> None:
        """Go back, or forward, to a snapshot of this level."""
        if not isinstance(saved, Snapshot) or saved.level is not self.level:
            raise SettingError("restore needs a snapshot of a world with the same loaded map")
        if saved.controller != self.controller.name or saved.tuning != self.tuning:
            self.tuning = saved.tuning
            self.controller = controller_named(saved.controller)(self.terrain, self.tuning)
        self.tick, self.hero, self.won = saved.tick, saved.hero.copy(), saved.won
        self._keys = saved.keys

    def switch_controller(self, name: str) -> None:
        """Hand the hero over where it is, or at the start if it is inside the ground."""
        self.controller = controller_named(name)(self.terrain, self.tuning)
        hero = self.hero
        place = fitted(self.controller.room, hero.x, hero.y) or self.start
        self.hero = self.controller.spawn(*place, hero.vx, 0.0 if hero.grounded else hero.vy)
        self.hero.facing = hero.facing
        self.hero.begin_tick()

    def _checked_start(self, start: Point) -> tuple[int, float]:
        grid, (x, y) = self.level.grid, _pair("start", start)
        x = number_in("the start's x", x, 0, grid.width)
        y = number_in("the start's y", y, 0, grid.height + _HIGHEST_START)
        place = fitted(self.controller.room, x, y)
        if place is None:
            size = f"{2 * self.controller.profile.half_width} x {self.tuning.height:g} px"
            raise MapError(
                f"{printable(self.level.source)}: the start at {x:g},{y:g} is inside the ground: "
                f"there is no room for a hero of {size}"
            )
        return place

    def _touch_things(self) -> None:
        """Everything along the hero's path counts, so that no speed skips a thing."""
        hero, half, height = self.hero, self.controller.profile.half_width, self.tuning.height
        xs, ys = zip(*hero.path, strict=True)
        near = self.level.things_in(min(xs) - half, min(ys), max(xs) + half, max(ys) + height)
        for thing in near:
            if any(
                thing.left - half < max(x0, x1)
                and min(x0, x1) < thing.right + half
                and thing.bottom - height < max(y0, y1)
                and min(y0, y1) < thing.top
                for (x0, y0), (x1, y1) in pairwise([*hero.path, (hero.x, hero.y)])
            ) and (thing.kind is Kind.GOAL and not self.won):
                self.won = True
                hero.note("goal")

    def _die(self) -> None:
        events = [*self.hero.events, "die"]
        self.hero = self.controller.spawn(*self.start, 0.0, 0.0)
        self.hero.begin_tick()
        self.hero.events = events


def _pair(name: str, value: object) -> tuple[object, object]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise SettingError(f"{name} must be two numbers, not {quoted(str(value))}")
    return value[0], value[1]
