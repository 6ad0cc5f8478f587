"""The actors of one world, together: spawning them, waking them, moving them, and explosions."""

from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.actors.actor import Actor, ActorType
from slopegame.game.actors.bomb import BOMB, RELOAD, thrown_bomb
from slopegame.game.level import Level
from slopegame.game.overlap import box_of, first_touch, overlaps, swept_box
from slopegame.game.world_state import WorldState
from slopegame.movement.body import sign
from slopegame.movement.controller import Keys
from slopegame.movement.landing import snap_to_ground
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance, Place, fit_at
from slopegame.terrain.craters import Crater
from slopegame.terrain.terrain import Terrain

_SPAWN_LIFT = 2  # tiles that an actor is raised, if it begins inside the ground


class ActorSystem:
    """The rules that all actors share. The actors themselves are in the `WorldState`."""

    def __init__(self, level: Level, terrain: Terrain, tuning: Tuning):
        self._level, self._tuning = level, tuning
        self._wake_x = int(tuning.wake_distance)  # x is whole, and ints compare quicker with ints
        self.contexts = {
            kind: kind.context(terrain, tuning, level.unit) for kind in ACTOR_TYPES.values()
        }
        half_width = max(c.params.clearance.body_shape.half_width for c in self.contexts.values())
        # How far from where it ends a tick an actor can have touched anything.
        speeds = 2 * tuning.walker_speed, tuning.max_slide, tuning.max_fall, tuning.boost_speed
        self.reach = half_width + max(speeds)

    def clearance(self, actor: Actor) -> Clearance:
        return self.contexts[actor.kind].params.clearance

    def spawn_place(self, kind: ActorType, x: int, y: float) -> Place | None:
        """Where an actor that the map puts at (x, y) begins, or None if it is buried."""
        lift = _SPAWN_LIFT * self._level.grid.tile_height
        return fit_at(self.contexts[kind].params.clearance, x, y, lift)

    def spawned(self) -> list[Actor]:
        """The level's actors where they begin, less any that the ground has buried."""
        actors = []
        for number, (kind, x, y, facing) in enumerate(self._level.spawns, 1):
            if place := self.spawn_place(kind, x, y):
                actor = Actor(*place, facing=facing, kind=kind, name=f"{kind.name} {number}")
                actor.stops_at_ledges = kind.stops_at_ledges
                snap_to_ground(actor, self.clearance(actor), within=0)
                actor.begin_tick()
                actors.append(actor)
        return actors

    def awake(self, state: WorldState) -> list[Actor]:
        """The actors that are near enough to the hero to move. One with a fuse always is."""
        x, y, reach = state.hero.x, state.hero.y, self._tuning.wake_distance
        left, right = x - self._wake_x, x + self._wake_x
        return [
            actor
            for actor in state.actors
            if (left <= actor.x <= right and y - reach <= actor.y <= y + reach) or actor.kind.fuse
        ]

    def is_crushing(self, actor: Actor) -> bool:
        crushes = actor.kind.crushes
        return crushes is not None and crushes(actor, self.contexts[actor.kind])

    def throw_bomb(self, state: WorldState, keys: Keys) -> None:
        if state.tick < state.next_bomb:
            return
        if bomb := thrown_bomb(state.hero, keys, self.contexts[BOMB], f"bomb {state.tick}"):
            state.actors.append(bomb)
            state.next_bomb = state.tick + RELOAD
            state.hero.emit("throw")

    def step(self, state: WorldState) -> None:
        """Move the actors that are awake. The explosions of this tick go into `state.blasts`."""
        awake, lowest = self.awake(state), -2.0 * self._level.grid.tile_height
        contexts, others, gone = self.contexts, [], []
        for actor in awake:
            kind = actor.kind
            actor.begin_tick()
            actor.age += 1
            if kind.watch:
                kind.watch(actor, contexts[kind], state.hero)
            kind.move(actor, contexts[kind])
            if kind.is_round and self._level.has_boosters:
                self._boost(actor)
            if actor.y < lowest:
                gone.append(actor)
            if kind.fuse or kind.crushes:
                others.append(actor)
        for actor in others:
            if fuse := actor.kind.fuse:
                met = actor.events or actor.grounded or self._enemies_at(actor, awake)
                if met or actor.age >= fuse:
                    state.blasts += (Crater(*self._middle(actor), self._tuning.bomb_radius),)
                    gone.append(actor)
            elif self.is_crushing(actor):
                gone += self._enemies_at(actor, awake)
        if gone:
            state.remove(gone)

    def blast(self, state: WorldState, crater: Crater) -> None:
        """Beat the enemies in an explosion's circle, and let the other actors there react."""
        beaten = []
        for actor in state.actors:
            x, y = self._middle(actor)
            dx, dy = x - crater.x, y - crater.y
            reach = crater.radius + self.clearance(actor).body_shape.half_width
            if dx * dx + dy * dy >= reach * reach:
                continue
            if actor.kind.is_enemy:
                beaten.append(actor)
            elif actor.kind.on_blast:
                actor.kind.on_blast(actor, self.contexts[actor.kind], dx)
        state.remove(beaten)

    def ground_changed(self, state: WorldState) -> None:
        """Let the actors fall that an explosion has left with no ground."""
        for actor in state.actors:
            if actor.grounded:
                snap_to_ground(actor, self.clearance(actor), within=0)

    def _boost(self, actor: Actor) -> None:
        """Let the boosters on a rolling actor's path send it their way."""
        shape = self.clearance(actor).body_shape
        near = self._level.triggers_in(*swept_box(actor, shape))
        touched = (each for each in near if first_touch(actor, shape, each[1:]) is not None)
        if side := sign(sum(each.kind.facing for each in touched)):
            actor.boost(side, self._tuning.boost_speed)

    def _middle(self, actor: Actor) -> tuple[float, float]:
        return actor.x, actor.y + self.clearance(actor).body_shape.height / 2

    def _enemies_at(self, actor: Actor, others: list[Actor]) -> list[Actor]:
        box = box_of(actor, self.clearance(actor).body_shape)
        return [
            other
            for other in others
            if other.kind.is_enemy
            and overlaps(box, box_of(other, self.clearance(other).body_shape))
        ]
