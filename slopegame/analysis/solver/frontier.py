"""The states that the search has yet to try, which comes next, and when to give up."""

from collections import Counter
from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from slopegame.game.world import Snapshot

# Costs are in cells of distance from the goal.
_RETRY_COST = 0.6  # for each try in a region, so that a dead end is left in the end
_ROUND_COST = 2.0  # for each round of moves that a place has had
_TICK_COST = 0.03  # for each tick that a node took to reach; at a run, a cell takes 8

MAX_STALL = 30_000  # simulated ticks without a gain


class Node(NamedTuple):
    """A state that the search has reached, and how it got there."""

    saved: Snapshot
    parent: "Node | None"
    keys: bytes  # that led here from the parent
    distance: float
    side: int  # on which the goal seems to be

    def is_digging(self) -> bool:
        """Whether there is a crater, or a bomb is on its way."""
        bombs = (actor.kind.fuse is not None for actor in self.saved.current.actors)
        return bool(self.saved.edits) or any(bombs)

    def path(self) -> bytes:
        """The keys from the start."""
        legs, node = [self.keys], self.parent
        while node:
            legs.append(node.keys)
            node = node.parent
        return b"".join(reversed(legs))


class Frontier:
    """A priority queue of regions, each of which is a priority queue of its own nodes."""

    def __init__(self) -> None:
        self._regions: list[tuple[float, int, Hashable]] = []
        self._places: dict[Hashable, list[tuple[float, int, Node, int]]] = {}
        self._tries = Counter[Hashable]()
        self._order = count()

    def __bool__(self) -> bool:
        return bool(self._regions)

    def add(self, region: Hashable, node: Node, round_: int) -> None:
        """Queue a node, to have the moves of this round tried from it."""
        places = self._places.setdefault(region, [])
        cost = node.distance + _ROUND_COST * round_ + _TICK_COST * node.saved.current.tick
        heappush(places, (cost, next(self._order), node, round_))
        if len(places) == 1:
            self._queue(region)

    def pop(self) -> tuple[Hashable, Node, int]:
        """The cheapest region, with its cheapest node and that node's round."""
        _, _, region = heappop(self._regions)
        _, _, node, round_ = heappop(self._places[region])
        self._tries[region] += 1
        if self._places[region]:
            self._queue(region)
        return region, node, round_

    def _queue(self, region: Hashable) -> None:
        cost = self._places[region][0][0] + _RETRY_COST * self._tries[region]
        heappush(self._regions, (cost, next(self._order), region))


class StallDetector:
    """Tells when a search that could go on for ever has stopped getting anywhere."""

    def __init__(self) -> None:
        self._met: set[Hashable] = set()
        self._until = MAX_STALL

    def note(self, gain: Hashable, ticks: int) -> None:
        """If `gain` is new, allow more time from `ticks` on. A longer search is allowed more."""
        if gain not in self._met:
            self._met.add(gain)
            self._until = ticks + ticks // 4 + MAX_STALL

    def has_stalled(self, ticks: int) -> bool:
        return ticks > self._until
