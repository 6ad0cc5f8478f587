"""A beam search through waypoints. It counts ticks and reads no clock, so it always finds the same.

The way is cut into bands by the distance that is left. The search sweeps through them, and goes on
from the best few states in each. If all of those fail, the solver's moves are tried from the rest.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import chain, count, pairwise, repeat
from math import sqrt
from typing import NamedTuple

from scripts.routes.plan import RouteError, Waypoint
from slopegame import Keys, World
from slopegame.analysis.solver.frontier import Frontier, Node
from slopegame.analysis.solver.moves import Move, moves_towards
from slopegame.analysis.solver.state_key import (
    actors_near,
    destructible_near,
    is_track_near,
    platforms_near,
    region_of,
    state_key,
)
from slopegame.game.triggers import GOAL
from slopegame.replay.recording import ALL_KEYS, KEY_NUMBERS

_BAND = 2  # tiles
_STRIDE, _HOP, _LONGEST = (
    7,
    6,
    400,
)  # ticks: of a move on the ground, a short jump's press, any move
_JUMP_COST = 8  # ticks that a jump must save, so that a route has none that is idle
_SPEED_WORTH = 6  # ticks that a px a tick is expected to save
_LATE = 3  # ticks by which each jump may be late, and still not kill
_PATIENCE = 40_000  # simulated ticks without coming nearer


class _Try(NamedTuple):
    """A state of the search."""

    node: Node
    passed: int  # waypoints
    jumps: int
    move: Move | None  # that led here, if it had a jump that has yet to be tried late


class Beam:
    """One search from where a world is. `width` is how many states of a band it goes on from."""

    def __init__(self, world: World, waypoints: Sequence[Waypoint], width: int):
        self._world, self._waypoints, self._width = world, waypoints, width
        self._tile = world.level.grid.tile_height
        self._has_lines = any(tile.lines for tile in world.level.grid.used_tiles)
        self._legs = [_length(b.x - a.x, b.y - a.y) for a, b in pairwise(waypoints)]
        self._queue: list[tuple[int, float, int, Hashable, Hashable, _Try]] = []
        self._order, self._used = count(), Counter[Hashable]()
        self._reserve, self._seen = Frontier(), set[Hashable]()
        self._tries: dict[int, _Try] = {}  # of the reserve, by their nodes' ids
        self._arrived: list[tuple[float, int, _Try]] = []
        self._nearest = self._note(None, b"", 0, 0, None)
        self._idle = 0  # ticks simulated since it last came nearer

    def run(self) -> list[Keys]:
        """The keys of the best way found. The world is left anywhere."""
        while self._queue or self._arrived or (self._reserve and self._idle < _PATIENCE):
            if self._queue:
                self._sweep()
            elif not self._arrived:
                self._fall_back()
            elif self._forgives(best := heappop(self._arrived)[-1]):
                return [ALL_KEYS[number] for number in best.node.path()]
        hero, line = self._nearest.node.saved.current.hero, self._aim(self._nearest.passed).line
        place = f"{hero.x / self._tile:.1f},{hero.y / self._tile:.1f}"
        raise RouteError(f"no way found for '{line}'; it came nearest at {place}")

    def _sweep(self) -> None:
        """Go on from the best state of the rearmost band, if the band has room for one like it."""
        band, _, _, likeness, region, each = heappop(self._queue)
        is_wanted = self._used[band] < self._width and not self._used[band, likeness]
        if is_wanted:
            if not self._forgives(each):
                return
            self._used.update([band, (band, likeness)])
            each = each._replace(move=None)
            self._expand(each, _plain_moves(each.node.side, self._slides(each), self._has_lines))
        self._tries[id(each.node)] = each
        self._reserve.add(region, each.node, 0)

    def _fall_back(self) -> None:
        """Try a round of the solver's moves, from the most promising state that is left."""
        region, node, round_ = self._reserve.pop()
        world, each = self._world, self._tries[id(node)]
        if not round_ and not self._forgives(each):
            return
        world.restore(node.saved)
        bombs = any(destructible_near(world))
        waits = bool(actors_near(world) or platforms_near(world))
        rounds = moves_towards(node.side, bombs, self._has_lines, waits, is_track_near(world))
        if round_ + 1 < len(rounds):
            self._reserve.add(region, node, round_ + 1)
        self._expand(each, rounds[round_])

    def _expand(self, start: _Try, moves: Sequence[Move]) -> None:
        for move in moves:
            self._world.restore(start.node.saved)
            if played := self._play(move(self._world), start.passed, self._slides(start)):
                keys, passed, jumped = played
                late = move if jumped else None
                each = self._note(start.node, keys, passed, start.jumps + jumped, late)
                if each.node.distance < self._nearest.node.distance - 0.5:
                    self._nearest, self._idle = each, 0

    def _play(
        self, held: Iterator[Keys], passed: int, slides: bool
    ) -> tuple[bytes, int, bool] | None:
        """A move's keys, the waypoints passed by its end and whether it jumped, unless it fails."""
        world, numbers, jumped = self._world, bytearray(), False
        for keys in held:
            if keys.down and not slides and abs(world.hero.vx) > 1:
                return None
            events = world.step(keys).events
            numbers.append(KEY_NUMBERS[keys])
            self._idle += 1
            if "die" in events:
                return None
            jumped = jumped or "jump" in events
            while passed < len(self._waypoints) and self._is_at(self._waypoints[passed]):
                passed += 1
            if world.won:
                return (bytes(numbers), passed, jumped) if passed == len(self._waypoints) else None
        return bytes(numbers), passed, jumped

    def _forgives(self, each: _Try) -> bool:
        """Whether the hero lives if the jump that led here is pressed a little late."""
        if each.move is None or each.node.parent is None:
            return True
        world = self._world
        world.restore(each.node.parent.saved)
        late = chain(repeat(world.current.keys, _LATE), each.move(world))
        return all("die" not in world.step(keys).events for keys in late)

    def _note(
        self, parent: Node | None, keys: bytes, passed: int, jumps: int, move: Move | None
    ) -> _Try:
        """Queue the world as it is now."""
        world, hero, aim = self._world, self._world.hero, self._aim(passed)
        left = _length(aim.x - hero.x, aim.y - hero.y) + sum(self._legs[passed:])
        side = 1 if aim.x >= hero.x else -1
        node = Node(world.snapshot(), parent, keys, left / self._tile, side)
        each, speed = _Try(node, passed, jumps, move), side * hero.ground_speed
        cost = world.tick + _JUMP_COST * jumps - (0 if world.won else _SPEED_WORTH * speed)
        if passed == len(self._waypoints):
            heappush(self._arrived, (cost, next(self._order), each))
            return each
        band, within = divmod(left, _BAND * self._tile)
        likeness = passed, hero.y // (2 * self._tile), round(speed / 2)
        key = passed, state_key(world, self._tile / 4)
        if key not in self._seen or not self._used[-band]:
            self._seen.add(key)
            cost += within / max(speed, world.tuning.run_speed)
            region = passed, region_of(world)
            heappush(self._queue, (-int(band), cost, next(self._order), likeness, region, each))
        return each

    def _aim(self, passed: int) -> Waypoint:
        return self._waypoints[min(passed, len(self._waypoints) - 1)]

    def _slides(self, each: _Try) -> bool:
        return self._aim(each.passed).slides

    def _is_at(self, waypoint: Waypoint) -> bool:
        now, trigger = self._world.current, waypoint.trigger
        if trigger:
            return now.won if trigger.kind is GOAL else trigger in now.taken
        return _length(waypoint.x - now.hero.x, waypoint.y - now.hero.y) <= waypoint.within


def _length(across: float, up: float) -> float:
    return sqrt(across * across + up * up)


def _plain_moves(side: int, slides: bool, forks: bool) -> list[Move]:
    """What a player does nearly all the time: run, slide, jump and hop."""
    run = Keys(left=side < 0, right=side > 0)
    fast = run._replace(down=slides)
    ways = dict.fromkeys([run, fast, fast._replace(up=forks)])
    strides = [partial(_stride, keys) for keys in ways]
    return [*strides, partial(_jump, fast, _LONGEST), partial(_jump, fast, _HOP)]


def _stride(keys: Keys, world: World) -> Iterator[Keys]:
    """Hold some keys for a moment, and on to the end of any flight or track."""
    yield from repeat(keys, _STRIDE)
    for _ in range(_LONGEST):
        if world.hero.climbing or (world.hero.grounded and not world.hero.grip):
            return
        yield keys


def _jump(keys: Keys, held: int, world: World) -> Iterator[Keys]:
    """Jump, with the key held for so many ticks, and land."""
    if world.current.keys.jump:
        yield world.current.keys._replace(jump=False)
    jumping = keys._replace(jump=True)
    yield jumping._replace(down=keys.down and world.hero.one_way_id is None)  # or it might drop
    for tick in range(1, _LONGEST):
        if world.hero.grounded or world.hero.climbing:
            return
        yield jumping if tick < held else keys
