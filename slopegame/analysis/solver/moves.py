"""The moves that the search strings together. Each ends on the ground or on a ladder.

Deciding only on the ground keeps the search small: a jump is one move, and not forty ticks.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import repeat

from slopegame.game.world import World
from slopegame.movement.controller import Keys

# A move is given the world, and looks at the hero between the keys that it yields.
Move = Callable[[World], Iterator[Keys]]

_MAX_FLIGHT = 300  # ticks


@cache
def _keys(side: int = 0, **held: bool) -> Keys:
    return Keys(left=side < 0, right=side > 0, **held)


def _is_supported(world: World) -> bool:
    return world.current.hero.grounded or world.current.hero.climbing


def _fly(
    world: World, side: int, held: int = 0, turn: tuple[int, int] | None = None, **also: bool
) -> Iterator[Keys]:
    """Go through the air until the hero lands.

    Jump is `held` for so many ticks. `turn` is the tick at which to change side, and the new side.
    """
    for tick in range(_MAX_FLIGHT):
        if _is_supported(world):
            return
        yield _keys(turn[1] if turn and tick >= turn[0] else side, jump=tick < held, **also)


def _go(side: int, ticks: int, then: int, world: World, **also: bool) -> Iterator[Keys]:
    """Go along the ground for some ticks. If it ends, fall towards the side `then`."""
    for _ in range(ticks):
        yield _keys(side, **also)
        if not _is_supported(world):
            break
    yield from _fly(world, then, 0, None, **also)


def _jump(
    side: int, held: int, turn: tuple[int, int] | None, world: World, **also: bool
) -> Iterator[Keys]:
    """Jump from where the hero stands, and go on as `_fly` does."""
    if world.current.keys.jump:
        yield _keys(side)
    yield _keys(side, jump=True)
    yield from _fly(world, side, held, turn, **also)


def _leap(side: int, world: World, **also: bool) -> Iterator[Keys]:
    """Jump from the very edge of the ground, if that is near."""
    for _ in range(24):
        yield _keys(side, **also)
        if not _is_supported(world):
            yield _keys(side, jump=True, **also)
            yield from _fly(world, side, _MAX_FLIGHT, None, **also)
            return


def _ride(side: int, world: World, **also: bool) -> Iterator[Keys]:
    """Go on to a track, ride it to its end, and land. The way round may lead far from the goal."""
    yield from _go(side, 10, side, world, **also)
    for _ in range(_MAX_FLIGHT):
        if not world.current.hero.grip or world.current.hero.wall_side:
            break
        yield _keys(side, **also)
    yield from _fly(world, side, 0, None, **also)


def _drop(world: World) -> Iterator[Keys]:
    """Drop through one-way ground."""
    yield _keys()
    yield _keys(down=True, jump=True)
    yield from _fly(world, 0)


def _bomb(side: int, world: World, **aim: bool) -> Iterator[Keys]:
    """Face a side, throw a bomb, and wait for it."""
    yield _keys(side)
    yield _keys(bomb=True, **aim)
    yield from repeat(_keys(), 40 if aim.get("up") else 20)
    yield from _fly(world, 0)


@cache
def moves_towards(
    side: int, bombs: bool, lines: bool, waits: bool, tracks: bool
) -> tuple[list[Move], ...]:
    """Three rounds of moves for a goal on that side: the usual, the careful and the rare."""
    long = _MAX_FLIGHT
    usual: list[Move] = [
        partial(_go, side, 10, side),
        partial(_jump, side, long, None),
        partial(_leap, side),
        partial(_go, 0, 12, 0, down=True),
    ]
    careful: list[Move] = [
        partial(_go, side, 3, 0),
        partial(_go, -side, 10, -side),
        partial(_jump, side, 4, None),
        partial(_jump, side, long, (16, 0)),
        partial(_jump, -side, long, None),
        partial(_leap, side, down=True),
    ]
    rare: list[Move] = [partial(_jump, 0, long, None), partial(_leap, -side)]
    for way in (side, -side):
        rare += [
            partial(_go, way, 4, -way),
            partial(_go, way, 12, way, down=True),
            partial(_jump, way, 10, None),
            partial(_jump, way, long, (7, 0)),
            partial(_jump, way, long, (26, 0)),
            partial(_jump, way, long, (12, -way)),
            partial(_jump, 0, long, (12, way)),
            partial(_jump, way, long, None, down=True),
        ]
    rare += [partial(_jump, -side, 4, None), partial(_go, -side, 3, 0)]
    if lines:  # ladders have a line at their top
        usual.append(partial(_go, 0, 12, 0, up=True))
        careful += [partial(_go, side, 10, side, up=True), _drop]
        rare += [partial(_go, -side, 10, -side, up=True)]
        rare += [partial(_jump, way, long, None, up=True) for way in (side, -side)]
    if tracks:
        usual += [partial(_ride, side), partial(_ride, 0, down=True)]
        careful.append(partial(_ride, -side))
    if waits:
        careful.append(partial(_go, 0, 20, 0))
    if bombs:
        careful.append(partial(_bomb, side))
        rare += [partial(_bomb, -side), partial(_bomb, 0, down=True), partial(_bomb, side, up=True)]
    return usual, careful, rare
