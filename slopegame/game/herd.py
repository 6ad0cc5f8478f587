"""The creatures of one world, together: waking them, moving them, and setting bombs off."""

from collections.abc import Callable, Sequence
from math import ceil, floor

from slopegame.game.creatures import Creature, fly, hop, physics_of, roll, walk
from slopegame.game.level import ENEMIES, Level, Species
from slopegame.game.situation import Situation
from slopegame.game.start import fitted
from slopegame.game.touch import box_of, overlaps
from slopegame.movement.body import Body, Physics
from slopegame.movement.keys import Keys
from slopegame.movement.landing import settle
from slopegame.movement.move_char import move_char
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.craters import Crater
from slopegame.terrain.ground import Terrain
from slopegame.terrain.tiles import TILE

SPAWN_LIFT = 2  # tiles that a creature is raised, if it begins inside the ground
_RELOAD = 20  # ticks between two throws
_FUSE = 150  # ticks, for a bomb that meets nothing
_THROWS = {0: (4.0, 4.0), 1: (2.5, 9.0), -1: (0.0, -2.0)}  # px a tick: ahead, with up, with down
_BLAST_SPEED = 5.0  # px a tick, for a boulder
_CRUSHING = 1.5  # px a tick; a slower boulder harms nobody
_MOVES: dict[Species, Callable[[Creature, Physics, Tuning], None]] = {
    Species.HOPPER: hop,
    Species.FLIER: fly,
    Species.BOULDER: roll,
    Species.BOMB: lambda bomb, physics, tuning: move_char(bomb, physics),
}


class Herd:
    """It holds the rules alone. The creatures themselves are in the `Situation`."""

    def __init__(self, level: Level, terrain: Terrain, tuning: Tuning):
        self._level, self._tuning = level, tuning
        self._scale = level.grid.tile_height / TILE
        self._physics = {species: physics_of(species, terrain, tuning) for species in Species}
        half_width = max(each.room.profile.half_width for each in self._physics.values())
        # How far from where it ends a tick a creature can have touched anything.
        self.reach = half_width + max(2 * tuning.walker_speed, tuning.max_slide, tuning.max_fall)

    def room(self, creature: Creature) -> Clearance:
        return self._physics[creature.species].room

    def spawned(self) -> list[Creature]:
        """The level's creatures where they begin, less any that the ground has buried."""
        creatures = []
        for number, (species, x, y, facing) in enumerate(self._level.spawns, 1):
            room = self._physics[species].room
            if place := fitted(room, x, y, lift=SPAWN_LIFT * self._level.grid.tile_height):
                name = f"{species.value} {number}"
                creature = Creature(*place, facing=facing, species=species, name=name)
                creature.cautious = species is Species.WALKER
                settle(creature, room, within=0)
                creature.begin_tick()
                creatures.append(creature)
        return creatures

    def awake(self, now: Situation) -> list[Creature]:
        x, y, reach = now.hero.x, now.hero.y, self._tuning.wake_distance
        left, right, bottom, top = ceil(x - reach), floor(x + reach), y - reach, y + reach
        return [
            creature
            for creature in now.creatures
            if (left <= creature.x <= right and bottom <= creature.y <= top)
            or creature.species is Species.BOMB
        ]

    def is_crushing(self, creature: Creature) -> bool:
        least = _CRUSHING * self._scale
        fast = creature.vx * creature.vx + creature.vy * creature.vy > least * least
        return creature.species is Species.BOULDER and fast

    def throw(self, now: Situation, keys: Keys) -> None:
        if now.tick < now.next_bomb:
            return
        hero, room = now.hero, self._physics[Species.BOMB].room
        place = fitted(room, hero.x, hero.y + self._tuning.height / 2)
        if place := place or fitted(room, hero.x, hero.y):
            ahead, up = (self._scale * v for v in _THROWS[bool(keys.up) - bool(keys.down)])
            vx = hero.whole_vx + hero.facing * ahead
            name = f"bomb {now.tick}"
            bomb = Creature(*place, vx=vx, vy=up, species=Species.BOMB, name=name)
            now.creatures.append(bomb)
            now.next_bomb = now.tick + _RELOAD
            hero.note("throw")

    def step(self, now: Situation) -> None:
        """Move those that are awake. Bombs that go off are left in `now.blasts`."""
        awake, tuning, lowest = self.awake(now), self._tuning, -2.0 * self._level.grid.tile_height
        walker, walking = Species.WALKER, self._physics[Species.WALKER]  # most are these
        others, gone = [], []
        for creature in awake:
            creature.begin_tick()
            creature.age += 1
            if creature.species is walker:
                walk(creature, walking, tuning)
            else:
                _MOVES[creature.species](creature, self._physics[creature.species], tuning)
                others.append(creature)
            if creature.y < lowest:
                gone.append(creature)
        for creature in others:
            if creature.species is Species.BOMB:
                met = creature.events or creature.grounded or self._enemies_at(creature, awake)
                if met or creature.age >= _FUSE:
                    now.blasts += (Crater(*self._middle(creature), self._tuning.bomb_radius),)
                    gone.append(creature)
            elif self.is_crushing(creature):
                gone += self._enemies_at(creature, awake)
        remove(now, gone)

    def blast(self, now: Situation, crater: Crater) -> None:
        """An explosion beats the enemies in its circle, and sets boulders going."""
        beaten = []
        for creature in now.creatures:
            x, y = self._middle(creature)
            dx, dy = x - crater.x, y - crater.y
            reach = crater.radius + self.room(creature).profile.half_width
            if dx * dx + dy * dy >= reach * reach:
                continue
            if creature.species in ENEMIES:
                beaten.append(creature)
            elif creature.species is Species.BOULDER and creature.grounded and dx:
                creature.set_speed(_BLAST_SPEED * self._scale * (1 if dx > 0 else -1))
        remove(now, beaten)

    def ground_changed(self, now: Situation) -> None:
        for creature in now.creatures:
            if creature.grounded:
                settle(creature, self.room(creature), within=0)

    def _middle(self, creature: Creature) -> tuple[float, float]:
        return creature.x, creature.y + self.room(creature).profile.height / 2

    def _enemies_at(self, creature: Creature, others: list[Creature]) -> list[Creature]:
        box = box_of(creature, self.room(creature).profile)
        return [
            other
            for other in others
            if other.species in ENEMIES and overlaps(box, box_of(other, self.room(other).profile))
        ]


def remove(now: Situation, gone: Sequence[Body]) -> None:
    if gone:
        now.creatures = [c for c in now.creatures if all(c is not each for each in gone)]
