"""A start, a goal or a coin that is inside the ground."""

from collections.abc import Iterator
from itertools import product

from slopegame.game.level import Flaw, Kind, Level, Thing
from slopegame.game.start import fitted
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.tiles import Material

_TRIES = 9  # places across a thing, and up it


def buried(level: Level, room: Clearance) -> Iterator[Flaw]:
    if fitted(room, *level.start) is None:
        yield Flaw("buried-start", "the start is buried: the hero has no room there", level.start)
    for kind in (Kind.GOAL, Kind.COIN):
        for thing in level.things:
            if thing.kind is kind and not _can_be_touched(thing, room):
                place = (thing.left + thing.right) / 2, thing.bottom
                yield Flaw(f"buried-{kind.value}", f"a {kind.value} is buried in the ground", place)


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
