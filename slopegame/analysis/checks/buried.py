"""A thing or a creature that is inside the ground."""

from collections.abc import Iterator
from itertools import product

from slopegame.game.creatures import physics_of
from slopegame.game.herd import SPAWN_LIFT
from slopegame.game.level import Flaw, Kind, Level, Species, Thing
from slopegame.game.start import fitted
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.ground import Terrain
from slopegame.terrain.tiles import Material

_TRIES = 9  # places across a thing, and up it


def buried(level: Level, room: Clearance) -> Iterator[Flaw]:
    for thing in level.things:
        if thing.kind is not Kind.SPIKES and not _can_be_touched(thing, room):  # lava may be sunk
            name, place = thing.kind.value, ((thing.left + thing.right) / 2, thing.bottom)
            yield Flaw(f"buried-{name}", f"a {name} is buried in the ground", place)


def buried_creatures(level: Level, tuning: Tuning) -> Iterator[Flaw]:
    """Those that the game leaves out, having no room for them."""
    terrain = Terrain(level.grid)
    rooms = {species: physics_of(species, terrain, tuning).room for species in Species}
    for species, x, y, _ in level.spawns:
        if fitted(rooms[species], x, y, SPAWN_LIFT * level.grid.tile_height) is None:
            text = f"a {species.value} is buried in the ground, and is left out"
            yield Flaw("buried-creature", text, (x, y))


def _can_be_touched(thing: Thing, room: Clearance) -> bool:
    """Whether the hero fits anywhere that touches it, or could blast a way to it."""
    grid, half, height = room.terrain.grid, room.profile.half_width, room.profile.height
    middle = grid.tile(
        *grid.cell_at((thing.left + thing.right) / 2, (thing.bottom + thing.top) / 2)
    )
    if middle.shape.empty or middle.material is Material.SOFT:
        return True
    xs = _across(thing.left - half + 1, thing.right + half - 1)
    ys = _across(thing.bottom - height + 1, thing.top - 1)
    return any(room.gap_near(round(x), y, 0) for x, y in product(xs, ys))


def _across(low: float, high: float) -> list[float]:
    return [low + (high - low) * n / (_TRIES - 1) for n in range(_TRIES)]
