"""A thing or a creature that is inside the ground."""

from collections.abc import Iterator
from itertools import product

from slopegame.game.actors.system import ActorSystem
from slopegame.game.level import Level, MapWarning
from slopegame.game.triggers import SPIKES, Trigger
from slopegame.movement.tuning import Tuning
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.materials import SOFT
from slopegame.terrain.terrain import Terrain

_TRIES = 9  # places across a thing, and up it


def buried(level: Level, clearance: Clearance) -> Iterator[MapWarning]:
    for trigger in level.triggers:
        if trigger.kind is not SPIKES and not _can_be_touched(
            trigger, clearance
        ):  # lava may be sunk
            name, place = trigger.kind.name, ((trigger.left + trigger.right) / 2, trigger.bottom)
            yield MapWarning(f"buried-{name}", f"a {name} is buried in the ground", place)


def buried_creatures(level: Level, tuning: Tuning) -> Iterator[MapWarning]:
    """Those that the game leaves out, having no room for them."""
    actor_system = ActorSystem(level, Terrain(level.grid), tuning)
    for kind, x, y, _ in level.spawns:
        if actor_system.spawn_place(kind, x, y) is None:
            text = f"a {kind.name} is buried in the ground, and is left out"
            yield MapWarning("buried-creature", text, (x, y))


def _can_be_touched(trigger: Trigger, clearance: Clearance) -> bool:
    """Whether the hero fits anywhere that touches it, or could blast a way to it."""
    grid, half, height = (
        clearance.terrain.grid,
        clearance.body_shape.half_width,
        clearance.body_shape.height,
    )
    middle = grid.tile(
        *grid.cell_at((trigger.left + trigger.right) / 2, (trigger.bottom + trigger.top) / 2)
    )
    if middle.shape.empty or middle.material is SOFT:
        return True
    xs = _across(trigger.left - half + 1, trigger.right + half - 1)
    ys = _across(trigger.bottom - height + 1, trigger.top - 1)
    return any(clearance.gap_near(round(x), y, 0) for x, y in product(xs, ys))


def _across(low: float, high: float) -> list[float]:
    return [low + (high - low) * n / (_TRIES - 1) for n in range(_TRIES)]
