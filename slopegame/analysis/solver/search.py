"""A best-first search over snapshots of the world, with a move as each edge."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import hypot, inf
from time import monotonic
from typing import NamedTuple

from slopegame.analysis.solver.distances import Distances
from slopegame.analysis.solver.frontier import Frontier, Node, StallDetector
from slopegame.analysis.solver.moves import Move, moves_towards
from slopegame.analysis.solver.state_key import (
    actors_near,
    destructible_near,
    is_track_near,
    platforms_near,
    region_of,
    state_key,
)
from slopegame.game.triggers import GOAL, Trigger, TriggerType
from slopegame.game.world import World
from slopegame.replay.recording import KEY_NUMBERS
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Point

# The grain of a search, in tiles: places nearer than this count as one. If the coarse search runs
# out of places, a fine one follows. That may take as many ticks as the coarse one took away from
# craters and bombs, and `_MORE_TICKS`.
_COARSE, _FINE = 3 / 8, 1 / 8
_MORE_TICKS = 30_000
_PRIZE = 20  # cells of distance that taking the prize is worth, so that the search goes on from it


@dataclass
class Findings:
    """What the search has done so far."""

    keys: bytes | None = None  # that reach the goal, as numbers into ALL_KEYS
    closest: Point = (0.0, 0.0)
    shortfall: float = inf  # px between the hero there and the goal
    progress: float = 0.0  # the share of the way from the start, by its own rough measure
    reached: set[tuple[int, int]] = field(default_factory=set)  # to the nearest 4 px
    ticks: int = 0  # simulated
    timed_out: bool = False
    took_prize: bool = False  # that was to be taken on the way; until then `closest` is to that


class _Leg(NamedTuple):
    """A part of the way: to the prize that is taken first, or to the end."""

    goals: list[Trigger]
    distances: Distances
    rest: float = 0.0  # cells from its end to the end of the way


class Search:
    """One search of a level, which must have a goal, and any prize that is to be taken first.

    The time limit can end a search, but never changes which way it finds.
    """

    def __init__(
        self,
        world: World,
        seconds: float,
        report: Callable[[Findings], object],
        prize: TriggerType | None,
    ):
        self._world, self._report, self._prize = world, report, prize
        self._deadline = monotonic() + seconds
        self._grid = world.level.grid
        self.findings = Findings()
        self._last_leg = self._first_leg = self._leg_to(GOAL)
        if prize:
            onward = self._last_leg.distances
            prizes, distances, _ = self._leg_to(prize)
            rest = min(onward.of(onward.cell_at(each.left, each.bottom)) for each in prizes)
            self._first_leg = _Leg(prizes, distances, _PRIZE + (0 if rest == inf else rest))
        self._has_lines = any(tile.lines for tile in self._grid.used_tiles)
        self._walled_in = False  # solid cells cut the start off from every goal
        self._stall = StallDetector()
        self._digging_ticks = 0  # simulated from places with craters or bombs

    def _leg_to(self, kind: TriggerType) -> _Leg:
        goals = [trigger for trigger in self._world.level.triggers if trigger.kind is kind]
        return _Leg(goals, Distances(self._world.level, goals, self._has_time))

    @property
    def _leg(self) -> _Leg:
        """The leg that the world is on."""
        is_first = self._prize and self._world.current.taken.isdisjoint(self._first_leg.goals)
        return self._first_leg if is_first else self._last_leg

    def _region(self) -> Hashable:
        return region_of(self._world), self._leg.rest

    def _key(self, grain: float) -> Hashable:
        return state_key(self._world, grain), self._leg.rest

    def run(self) -> Findings:
        """Search coarsely, then finely if need be. The world is left as it was."""
        world, findings, start = self._world, self.findings, self._world.snapshot()
        self._reach(world.hero.x, world.hero.y)
        self._walled_in = self._leg.distances.of(self._cell()) == inf
        self._explore(_COARSE, inf)
        world.restore(start)
        if findings.keys is None and not self._walled_in:
            self._explore(_FINE, 2 * findings.ticks - self._digging_ticks + _MORE_TICKS)
            world.restore(start)
        return findings

    def _has_time(self) -> bool:
        self.findings.timed_out = monotonic() > self._deadline
        return not self.findings.timed_out

    def _explore(self, grain: float, max_ticks: float) -> None:
        """Search at one grain, until a way is found or the places, ticks or time run out."""
        world, findings, grain = self._world, self.findings, grain * self._grid.tile_height
        root, frontier = self._node(None, b""), Frontier()
        seen = {self._key(grain)}
        frontier.add(self._region(), root, 0)
        while frontier and findings.ticks < max_ticks and self._has_time():
            region, node, round_ = frontier.pop()
            if self._is_hopeless(node):
                continue
            world.restore(node.saved)
            rounds = self._moves(node.side)
            if round_ + 1 < len(rounds):
                frontier.add(region, node, round_ + 1)
            for move in rounds[round_]:
                world.restore(node.saved)
                keys = self._try(move)
                self._digging_ticks += (
                    world.tick - node.saved.current.tick if node.is_digging() else 0
                )
                if keys and world.won:
                    findings.keys = node.path() + keys
                    return
                key = self._key(grain)
                if keys and key not in seen:
                    seen.add(key)
                    self._note_gain()
                    child = self._node(node, keys)
                    frontier.add(self._region(), child, 0)
                    findings.progress = max(findings.progress, 1 - child.distance / root.distance)
            self._report(findings)

    def _is_hopeless(self, node: Node) -> bool:
        """Whether to drop a node, because its kind of search has stalled.

        Craters and actors give endless new states, so such a search would never run out. A hero
        who is walled in goes on while it comes nearer, and one who digs while it finds new cells.
        """
        doubtful = self._walled_in or node.is_digging()
        return doubtful and self._stall.has_stalled(self.findings.ticks)

    def _note_gain(self) -> None:
        """Tell the stall detector how near the hero has come, or which cell it is in."""
        tiles_short = self.findings.shortfall // self._grid.tile_height
        gain = tiles_short if self._walled_in else self._cell()
        self._stall.note((gain, self._leg.rest), self.findings.ticks)

    def _moves(self, side: int) -> tuple[list[Move], ...]:
        """The rounds of moves that are worth trying where the hero is."""
        actors = bool(actors_near(self._world))
        bombs = actors or any(destructible_near(self._world))
        waits = actors or bool(platforms_near(self._world))
        return moves_towards(side, bombs, self._has_lines, waits, is_track_near(self._world))

    def _try(self, move: Move) -> bytes:
        """The keys of a move as it was played, or none if the hero died."""
        world, keys = self._world, bytearray()
        for held in move(world):
            state = world.step(held)
            keys.append(KEY_NUMBERS[held])
            self.findings.ticks += 1
            if world.won:
                return bytes(keys) if self._leg is self._last_leg else b""
            if "die" in state.events:
                return b""
            self._reach(state.x, state.y)
        return bytes(keys)

    def _reach(self, x: int, y: float) -> None:
        """Record that the hero has been at a place."""
        findings, place = self.findings, (x & ~3, int(y) & ~3)
        if self._prize and not findings.took_prize and self._leg is self._last_leg:
            findings.took_prize, findings.shortfall = True, self._shortfall(x, y)
            findings.closest = x, y
        if place not in findings.reached:
            findings.reached.add(place)
            if findings.took_prize and self._leg is self._first_leg:
                return
            if (shortfall := self._shortfall(x, y)) < findings.shortfall:
                findings.shortfall, findings.closest = shortfall, (x, y)

    def _node(self, parent: Node | None, keys: bytes) -> Node:
        """A node for the world as it is now."""
        hero, cell = self._world.hero, self._cell()
        goals, distances, rest = self._leg
        distance = distances.of(cell)
        if distance == inf:  # then come as near as can be
            distance = self._shortfall(hero.x, hero.y) / self._grid.tile_height
        goal = min(goals, key=lambda goal: abs(goal.left - hero.x))
        left, right = (distances.beside(cell, side) for side in (-1, 1))
        side = 1 if (right, hero.x) < (left, goal.left) else -1
        return Node(self._world.snapshot(), parent, keys, distance + rest + 1, side)

    def _cell(self) -> Cell:
        hero = self._world.hero
        return self._last_leg.distances.cell_at(hero.x, hero.y + self._world.tuning.height / 2)

    def _shortfall(self, x: float, y: float) -> float:
        """The px between a hero at (x, y) and the nearest goal."""
        half, height = self._world.controller.body_shape.half_width, self._world.tuning.height
        return min(
            hypot(max(left - x - half, x - half - right, 0), max(bottom - y - height, y - top, 0))
            for _, left, bottom, right, top in self._leg.goals
        )
