"""The game without its window. Whatever plays it, it calls `World.step`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from slopegame.errors import SettingError, quoted
from slopegame.game.herd import Herd, remove
from slopegame.game.level import Kind, Level
from slopegame.game.platforms import LARGEST_PLATFORM, move_platforms
from slopegame.game.rules import Rules
from slopegame.game.situation import Situation
from slopegame.game.start import checked_start, fitted, pair
from slopegame.game.state import State, state_of
from slopegame.movement.body import Body
from slopegame.movement.controller import Controller
from slopegame.movement.controllers import controller_named
from slopegame.movement.keys import Keys
from slopegame.movement.tuning import FASTEST, Tuning, number_in
from slopegame.physics_versions import LATEST, PhysicsVersion
from slopegame.terrain.grid import Cell
from slopegame.terrain.ground import Terrain
from slopegame.terrain.profile import Profile
from slopegame.terrain.spans import Point
from slopegame.terrain.tiles import Tile

_NO_KEYS = Keys()
_FARTHEST = 1e9  # px
_LARGEST_CRATER = 4096  # px


@dataclass(frozen=True)
class Snapshot:
    """All that a world has changed, for `World.restore`. Its fields are private."""

    level: Level
    controller: str
    tuning: Tuning
    now: Situation
    edits: Mapping[Cell, Tile]

    def __deepcopy__(self, memo: object) -> "Snapshot":
        return self  # nothing ever changes it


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
        physics: PhysicsVersion = LATEST,
    ):
        """`physics` is for replays, and is no part of the public interface."""
        if not isinstance(level, Level):
            raise SettingError(f"a World needs what load_map returns, not {quoted(str(level))}")
        if not isinstance(tuning, Tuning | None):
            raise SettingError(f"tuning must be a Tuning, not {quoted(str(tuning))}")
        self.level = level
        self.terrain = Terrain(level.grid, physics)
        self._set_terrain({}, tick=0)
        self._equip(controller, (tuning or Tuning()).scaled(level.grid.tile_height))
        self.start = checked_start(level, self.controller.room, start)
        vx, vy = (number_in("velocity", v, -FASTEST, FASTEST) for v in pair("velocity", velocity))
        self.velocity = (vx, vy)
        self.now = Situation(self._spawn(self.start, vx, vy), self.herd.spawned(), self.start[1])

    @property
    def state(self) -> State:
        """What the last `step` returned. Before the first, it is the start, at tick 0."""
        return state_of(self.now.hero, self.now.tick)

    @property
    def won(self) -> bool:
        return self.now.won

    @property
    def coins(self) -> int:
        """How many have been taken."""
        return sum(thing.kind is Kind.COIN for thing in self.now.taken)

    @property
    def tick(self) -> int:
        return self.now.tick

    @property
    def hero(self) -> Body:
        return self.now.hero

    def bodies(self) -> list[tuple[str, Body, Profile]]:
        """Everything that is moving, with its name and its outline."""
        awake = [(c.name, c, self.herd.room(c).profile) for c in self.herd.awake(self.now)]
        return [("hero", self.now.hero, self.controller.profile), *awake]

    def step(self, keys: Keys = _NO_KEYS) -> State:
        """Play one tick with these keys held."""
        if not isinstance(keys, Keys):
            raise SettingError(f"step needs a Keys, not {quoted(str(keys))}")
        now, hero = self.now, self.now.hero
        now.tick += 1
        now.blasts = ()
        alive = not self.level.platforms or self._move_platforms()
        hero.begin_tick()
        if alive:
            self.controller.step(hero, keys, now.keys)
            if keys.bomb and not now.keys.bomb:
                self.herd.throw(now, keys)
            if now.creatures:
                self._move_creatures()
            alive = self._rules.meet(now)
        now.keys = keys
        if not alive or hero.y < self._lowest:
            self._die()
        return state_of(now.hero, now.tick)

    def carve(self, x: float, y: float, radius: float) -> bool:
        """Remove the soft ground in a circle, and say whether there was any."""
        x, y = (number_in(name, v, -_FARTHEST, _FARTHEST) for name, v in (("x", x), ("y", y)))
        if not self.terrain.carve(x, y, number_in("radius", radius, 0, _LARGEST_CRATER)):
            return False
        self.controller.ground_changed(self.now.hero)
        self.herd.ground_changed(self.now)
        return True

    def snapshot(self) -> Snapshot:
        """The world as it is now. It is cheap, and can be restored any number of times."""
        name, edits = self.controller.name, self.terrain.edits
        return Snapshot(self.level, name, self.tuning, self.now.copy(), edits)

    def restore(self, saved: Snapshot) -> None:
        """Go back, or forward, to a snapshot of this level."""
        if not isinstance(saved, Snapshot) or saved.level is not self.level:
            raise SettingError("restore needs a snapshot of a world with the same loaded map")
        if saved.controller != self.controller.name or saved.tuning is not self.tuning:
            self._equip(saved.controller, saved.tuning)
        self.now = saved.now.copy()
        self._set_terrain(saved.edits, saved.now.tick)

    def switch_controller(self, name: str) -> None:
        """Hand the hero over where it is, or at the start if it is inside the ground."""
        self._equip(name, self.tuning)
        hero = self.now.hero
        place = fitted(self.controller.room, hero.x, hero.y) or self.start
        self.now.hero = self._spawn(place, hero.vx, 0.0 if hero.grounded else hero.vy)
        self.now.hero.facing = hero.facing

    def _equip(self, controller: str, tuning: Tuning) -> None:
        self.controller: Controller[Any] = controller_named(controller)(self.terrain, tuning)
        self.tuning = tuning
        self._lowest = -tuning.height  # a hero whose feet are below this has left the map
        self.herd = Herd(self.level, self.terrain, tuning)
        self._rules = Rules(self.level, self.herd, self.controller)

    def _set_terrain(self, edits: Mapping[Cell, Tile], tick: int) -> None:
        self.terrain.set(edits, tuple(platform.slab(tick) for platform in self.level.platforms))

    def _spawn(self, place: tuple[int, float], vx: float = 0.0, vy: float = 0.0) -> Body:
        # A platform may be passing, and then the hero is put on top of it.
        place = fitted(self.controller.room, *place, lift=2 * LARGEST_PLATFORM) or place
        hero: Body = self.controller.spawn(*place, vx, vy)
        hero.facing = -1 if (vx or self.level.grid.width / 2 - place[0]) < 0 else 1
        hero.begin_tick()
        return hero

    def _move_platforms(self) -> bool:
        """False if the hero is squeezed."""
        now = self.now
        loads = [(now.hero, self.controller.room)] if self.controller.rides_platforms else []
        loads += [(creature, self.herd.room(creature)) for creature in now.creatures]
        squeezed = move_platforms(self.level.platforms, now.tick, self.terrain, loads)
        remove(now, squeezed)
        return all(body is not now.hero for body in squeezed)

    def _move_creatures(self) -> None:
        self.herd.step(self.now)
        for crater in self.now.blasts:
            self.now.hero.note("explode")
            self.carve(*crater)
            self.herd.blast(self.now, crater)

    def _die(self) -> None:
        """The ground and the creatures come back too, so that no crater leaves the level lost."""
        events = [*self.now.hero.events, "die"]
        self.terrain.set({}, self.terrain.slabs)
        place = self.start
        if flag := self.now.checkpoint:
            middle = (flag.left + flag.right) / 2
            place = (
                fitted(self.controller.room, middle, flag.bottom, round(flag.top - flag.bottom))
                or place
            )
        self.now.hero, self.now.creatures = self._spawn(place), self.herd.spawned()
        self.now.hero.events, self.now.takeoff_y = events, self.now.hero.y
