"""The game without its window. The window, replays and the solver all call `World.step`."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import repeat
from typing import Any

from slopegame.errors import SettingError, number_in, quoted
from slopegame.game.actors.system import ActorSystem
from slopegame.game.chases import Chase
from slopegame.game.collisions import Collisions
from slopegame.game.entities import Entity, entities_in
from slopegame.game.level import Level
from slopegame.game.platforms import MAX_PLATFORM_SIZE, move_platforms
from slopegame.game.start import checked_start, doors_at, obstacle_at, pair
from slopegame.game.triggers import COIN
from slopegame.game.world_state import (
    CharacterState,
    Ground,
    Rules,
    State,
    WorldState,
    angle_of,
    state_of,
)
from slopegame.movement.belts import ride_belt
from slopegame.movement.body import Body
from slopegame.movement.controller import Controller, Keys
from slopegame.movement.controllers import controller_named
from slopegame.movement.tuning import MAX_SPEED, Tuning
from slopegame.physics_versions import LATEST, PhysicsVersion
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.cache import TerrainCache
from slopegame.terrain.clearance import Place, fit_at
from slopegame.terrain.grid import Cell
from slopegame.terrain.prototype import Tile
from slopegame.terrain.queries import outlines_in, prototype_at, surface_below
from slopegame.terrain.shapes import Point, Polygon
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import SizedTile

_NO_KEYS = Keys()
_MAX_RELOAD_LIFT = 4  # tiles that the hero is raised out of ground that an edit has added
_MAX_COORDINATE = 1e9  # px
_MAX_CRATER_RADIUS = 4096  # px


@dataclass(frozen=True)
class Snapshot:
    """All that a world has changed, for `World.restore`. Its fields are private."""

    level: Level
    controller: str
    tuning: Tuning
    current: WorldState
    edits: Mapping[Cell, SizedTile]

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
        cache: bool | TerrainCache = True,
    ):
        """`physics` is for replays, and `cache` is as for `Terrain`. Neither is public."""
        if not isinstance(level, Level):
            wanted = "what load_map or make_level returns"
            raise SettingError(f"level must be {wanted}, not {quoted(str(level))}")
        self.level = level
        self._ground_moves = bool(level.platforms) or level.grid.has_belts
        self._controllers: dict[Rules, Controller[Any]] = {}  # of the characters
        self.terrain = Terrain(level.grid, physics, cache, level.tracks)
        self._set_terrain({}, tick=0)
        self._set_controller(controller, scaled_tuning(tuning, level))
        self.start = checked_start(level, self.controller.clearance, start)
        vx, vy = (
            number_in("velocity", v, -MAX_SPEED, MAX_SPEED) for v in pair("velocity", velocity)
        )
        self.velocity = (vx, vy)
        self.current = WorldState(self._spawn(self.start, vx, vy), takeoff_y=self.start[1])
        self.current.entrances = doors_at(level, self.start)
        self.current.actors = self.actor_system.spawned()
        self._reset_chases()

    @property
    def state(self) -> State:
        """What the last `step` returned. Before the first, it is the start, at tick 0."""
        return state_of(self.current.hero, self.current.tick)

    @property
    def won(self) -> bool:
        return self.current.won

    @property
    def coins(self) -> int:
        """How many coins have been taken."""
        return sum(trigger.kind is COIN for trigger in self.current.taken)

    @property
    def entities(self) -> tuple[Entity, ...]:
        """The triggers, actors, platforms and chases that are in play, awake or not."""
        return tuple(entities_in(self.level, self.current, self.actor_system))

    @property
    def tick(self) -> int:
        return self.current.tick

    @property
    def hero(self) -> Body:
        return self.current.hero

    def bodies(self) -> list[tuple[str, Body, BodyShape]]:
        """Everything that is moving, with its name and its shape."""
        system = self.actor_system
        awake: list[tuple[str, Body, BodyShape]]
        awake = [(a.name, a, system.clearance(a).body_shape) for a in system.awake(self.current)]
        for number, each in enumerate(self.current.characters.values(), 1):
            awake.append(
                (f"character {number}", each.body, self.controller_for(each.rules).body_shape)
            )
        return [("hero", self.current.hero, self.controller.body_shape), *awake]

    def limits(self) -> list[str]:
        """What the map or the tuning has that the controller can't represent."""
        limits = self.controller.limits()
        if self.level.has_boosters and not self.controller.takes_boosts:
            limits.append(f"{self.controller.name} is not moved by boosters")
        return limits

    def step(self, keys: Keys = _NO_KEYS) -> State:
        """Play one tick with these keys held."""
        if not isinstance(keys, Keys):
            checked_keys(keys)
        state, hero = self.current, self.current.hero
        state.tick += 1
        state.blasts = ()
        alive = not self._ground_moves or self._move_ground()
        hero.begin_tick()
        if alive:
            self.controller.step(hero, keys, state.keys)
            if keys.bomb and not state.keys.bomb:
                self.actor_system.throw_bomb(state, keys)
            if state.actors:
                self._move_actors()
            alive = self.collisions.resolve(state)
            if state.pursuits and self._is_caught():
                alive = False
        state.keys = keys
        if not alive or hero.y < self._lowest:
            self._die()
        return state_of(state.hero, state.tick)

    def carve(self, x: float, y: float, radius: float) -> bool:
        """Remove the soft ground in a circle, and say whether there was any."""
        x, y = _coordinates(x=x, y=y)
        if not self._carve(x, y, number_in("radius", radius, 0, _MAX_CRATER_RADIUS)):
            return False
        self.current.outside_change = "world.carve was called"
        return True

    def place(self, x: float, y: float, vx: float = 0, vy: float = 0) -> None:
        """Put the hero's feet at (x, y), with that velocity."""
        state = self.current
        state.hero = self.placed_body(self.controller, x, y, vx, vy, state.hero)
        state.takeoff_y, state.outside_change = state.hero.y, "world.place was called"

    def tile_at(self, x: float, y: float) -> Tile:
        """The prototype of the cell that holds a point. Off the map it is air."""
        x, y = _coordinates(x=x, y=y)
        return prototype_at(self.terrain, x, y, self.tuning.ice_grip)

    def ground_below(self, x: float, y: float) -> Ground | None:
        """The nearest surface at or below a point. Craters, platforms and one-way ground count."""
        surface = surface_below(self.terrain, *_coordinates(x=x, y=y))
        return Ground(surface[0], angle_of(surface[1])) if surface else None

    def outlines(
        self, left: float, bottom: float, right: float, top: float
    ) -> tuple[list[Polygon], list[Polygon]]:
        """The solid polygons, and the one-way lines and tracks, that reach into a box."""
        left, bottom, right, top = _coordinates(left=left, bottom=bottom, right=right, top=top)
        number_in("right", right, left, _MAX_COORDINATE)
        number_in("top", top, bottom, _MAX_COORDINATE)
        return outlines_in(self.terrain, (left, bottom, right, top))

    def snapshot(self) -> Snapshot:
        """The world as it is now. It is cheap, and can be restored any number of times."""
        name, edits = self.controller.name, self.terrain.edits
        return Snapshot(self.level, name, self.tuning, self.current.copy(), edits)

    def restore(self, saved: Snapshot) -> None:
        """Go back, or forward, to a snapshot of this level."""
        if not isinstance(saved, Snapshot) or saved.level is not self.level:
            raise SettingError("restore needs a snapshot of a world with the same loaded map")
        if saved.controller != self.controller.name or saved.tuning is not self.tuning:
            self._set_controller(saved.controller, saved.tuning)
        self.current = saved.current.copy()
        self._set_terrain(saved.edits, saved.current.tick)

    def switch_controller(self, name: str) -> None:
        """Hand the hero over where it is, or at the start if it is inside the ground."""
        self._set_controller(name, self.tuning)
        hero = self.current.hero
        self._take_over(hero, fit_at(self.controller.clearance, hero.x, hero.y) or self.start)

    def continue_from(self, old: "World") -> None:
        """Go on from a world whose map has been edited into this one, with the hero where it was.

        If the hero has no room near there, it stays at the start.
        """
        self._set_controller(old.controller.name, self.tuning)
        self._take_over(self.hero, self.start)
        self.current.tick, self.current.keys = old.tick, old.current.keys
        self._set_terrain(self.terrain.edits, old.tick)
        x = old.hero.x + old.level.origin[0] - self.level.origin[0]
        y = old.hero.y + old.level.origin[1] - self.level.origin[1]
        lift = _MAX_RELOAD_LIFT * self.level.grid.tile_height
        if place := fit_at(self.controller.clearance, x, y, lift):
            self._take_over(old.hero, place)
        self._reset_chases()

    def controller_for(self, rules: Rules) -> Controller[Any]:
        """The controller of the characters that have these rules."""
        if (controller := self._controllers.get(rules)) is None:
            controller = self._controllers[rules] = controller_named(rules[0])(
                self.terrain, rules[1]
            )
        return controller

    def placed_body(
        self,
        controller: Controller[Any],
        x: float,
        y: float,
        vx: float,
        vy: float,
        old: Body | None = None,
    ) -> Body:
        """A new body where a program asks for one. With no `vx`, it faces as the `old` one did."""
        x, y = _coordinates(x=number_in("x", x, 0, self.level.width), y=y)
        vx, vy = (number_in(*each, -MAX_SPEED, MAX_SPEED) for each in (("vx", vx), ("vy", vy)))
        if (place := fit_at(controller.clearance, x, y)) is None:
            where = obstacle_at(self.level, controller.clearance, x)
            raise SettingError(f"the place {x:g},{y:g} is inside {where}: the body has no room")
        body = self._spawn(place, vx, vy, controller)
        if old and not vx:
            body.facing = old.facing
        return body

    def _take_over(self, hero: Body, place: Place) -> None:
        """Put a new hero at `place`, with the velocity and the facing of another."""
        self.current.hero = self._spawn(place, hero.vx, 0.0 if hero.grounded else hero.vy)
        self.current.hero.facing = hero.facing

    def _set_controller(self, controller: str, tuning: Tuning) -> None:
        self.controller: Controller[Any] = controller_named(controller)(self.terrain, tuning)
        self.tuning = tuning
        self._lowest = -tuning.height  # a hero whose feet are below this has left the map
        self.actor_system = ActorSystem(self.level, self.terrain, tuning)
        self.collisions = Collisions(self.level, self.actor_system, self.controller)

    def _set_terrain(self, edits: Mapping[Cell, SizedTile], tick: int) -> None:
        self.terrain.set(edits, tuple(each.kinematic(tick) for each in self.level.platforms))

    def _spawn(
        self,
        place: tuple[int, float],
        vx: float = 0.0,
        vy: float = 0.0,
        controller: Controller[Any] | None = None,
    ) -> Body:
        controller = controller or self.controller
        # A platform may be passing, and then the hero is put on top of it.
        place = fit_at(controller.clearance, *place, lift=2 * MAX_PLATFORM_SIZE) or place
        hero: Body = controller.spawn(*place, vx, vy)
        hero.facing = -1 if (vx or self.level.grid.width / 2 - place[0]) < 0 else 1
        hero.begin_tick()
        return hero

    def _move_ground(self) -> bool:
        """Move the belts and platforms, and what they carry. False if the hero is squeezed."""
        state = self.current
        loads = [(state.hero, self.controller.clearance)] if self.controller.rides_platforms else []
        for character in state.characters.values():
            if (controller := self.controller_for(character.rules)).rides_platforms:
                loads.append((character.body, controller.clearance))
        steered, system = len(loads), self.actor_system
        loads += [(actor, system.clearance(actor)) for actor in state.actors]
        for body, _ in loads:
            if body.grounded:
                body.platform_velocity = (0.0, 0.0)
        if self.level.grid.has_belts:  # an actor that sleeps must stay where the map put it
            for load in loads[:steered] + [(a, system.clearance(a)) for a in system.awake(state)]:
                ride_belt(*load, state.tick)
        squeezed = move_platforms(self.level.platforms, state.tick, self.terrain, loads)
        for body, _ in loads:
            body.inherited_speed = 0.0
        if not squeezed:
            return True
        state.remove(squeezed)
        for character in state.characters.values():
            if any(body is character.body for body in squeezed):
                self._unbury(character)
        return all(body is not state.hero for body in squeezed)

    def _unbury(self, character: CharacterState) -> None:
        """Lift a character out of ground that has closed on it. It can't die, as the hero would."""
        controller, old = self.controller_for(character.rules), character.body
        if controller.clearance.gap_near(old.x, old.y, 0):
            controller.ground_changed(old)
            return
        lift = self.level.height + 2 * MAX_PLATFORM_SIZE
        if place := fit_at(controller.clearance, old.x, old.y, lift):
            character.body = self._spawn(place, controller=controller)
            character.body.facing = old.facing

    def _carve(self, x: float, y: float, radius: float) -> bool:
        if not self.terrain.carve(x, y, radius):
            return False
        self.controller.ground_changed(self.current.hero)
        self.actor_system.ground_changed(self.current)
        for character in self.current.characters.values():
            self.controller_for(character.rules).ground_changed(character.body)
        return True

    def _move_actors(self) -> None:
        self.actor_system.step(self.current)
        for crater in self.current.blasts:
            self.current.hero.emit("explode")
            self._carve(*crater)
            self.actor_system.blast(self.current, crater)

    def _die(self) -> None:
        """Respawn the hero. The ground and the actors come back too, so no crater can trap it."""
        events = [*self.current.hero.events, "die"]
        had_craters = bool(self.terrain.edits)
        self.terrain.set({}, self.terrain.kinematics)
        for character in self.current.characters.values() if had_craters else ():
            self._unbury(character)
        place = self.start
        if flag := self.current.checkpoint:
            middle, lift = (flag.left + flag.right) / 2, round(flag.top - flag.bottom)
            place = fit_at(self.controller.clearance, middle, flag.bottom, lift) or place
        self.current.hero, self.current.actors = self._spawn(place), self.actor_system.spawned()
        self.current.hero.events, self.current.takeoff_y = events, self.current.hero.y
        self._reset_chases()

    def _reset_chases(self) -> None:
        state = self.current
        state.pursuits = tuple(c.waiting((state.hero.x, state.hero.y)) for c in self.level.chases)

    def _is_caught(self) -> bool:
        """Move the chases on, and say whether one kills the hero."""
        state, hero, chases = self.current, self.current.hero, self.level.chases
        paced = hero.x, min(hero.y, state.takeoff_y)  # a jump must not hurry a flood
        state.pursuits = tuple(map(Chase.advanced, chases, state.pursuits, repeat(paced)))
        is_caught = any(map(Chase.catches, chases, state.pursuits, repeat((hero.x, hero.y))))
        return is_caught and bool(self.tuning.damage) and not state.won


def scaled_tuning(tuning: object, level: Level) -> Tuning:
    """The tuning that a program gave, or the default, scaled for a level."""
    if not isinstance(tuning, Tuning | None):
        raise SettingError(f"tuning must be a Tuning, not {quoted(str(tuning))}")
    return level.tuned(tuning)


def checked_keys(keys: object) -> Keys:
    if not isinstance(keys, Keys):
        raise SettingError(f"step needs a Keys, not {quoted(str(keys))}")
    return keys


def _coordinates(**named: object) -> list[float]:
    return [number_in(*each, -_MAX_COORDINATE, _MAX_COORDINATE) for each in named.items()]
