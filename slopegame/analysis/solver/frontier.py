"""The places that the search has yet to try, and which comes next."""

from collections import Counter
from collections.abc import Hashable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from slopegame.game.actors.bomb import BOMB
from slopegame.game.world import Snapshot

# All in cells of distance from the goal.
_BOREDOM = 0.6  # for each try in a region, so that a dead end is left in the end
_LATER = 2.0  # for each round of moves that a place has had


class Node(NamedTuple):
    saved: Snapshot
    parent: "Node | None"
    keys: bytes  # that led here from the parent
    distance: float
    side: int  # on which the goal seems to be

    def is_digging(self) -> bool:
        """Whether there is a crater, or a bomb is on its way."""
        bombs = (actor.kind is BOMB for actor in self.saved.current.actors)
        return bool(self.saved.edits) or any(bombs)

    def path(self) -> bytes:
        """The keys from the start."""
        legs, node = [self.keys], self.parent
        while node:
            legs.append(node.keys)
            node = node.parent
        return b"".join(reversed(legs))


class Frontier:
    """Best first, over regions that each hold their own places."""

    def __init__(self, haste: float):
        """`haste` is the cost of each tick taken."""
        self._haste = haste
        self._regions: list[tuple[float, int, Hashable]] = []
        self._places: dict[Hashable, list[tuple[float, int, Node, int]]] = {}
        self._tries = Counter[Hashable]()
        self._order = count()

    def __bool__(self) -> bool:
        return bool(self._regions)

    def add(self, region: Hashable, node: Node, round_: int) -> None:
        places = self._places.setdefault(region, [])
        cost = node.distance + _LATER * round_ + self._haste * node.saved.current.tick
        heappush(places, (cost, next(self._order), node, round_))
        if len(places) == 1:
            self._queue(region)

    def pop(self) -> tuple[Hashable, Node, int]:
        _, _, region = heappop(self._regions)
        _, _, node, round_ = heappop(self._places[region])
        self._tries[region] += 1
        if self._places[region]:
            self._queue(region)
        return region, node, round_

    def _queue(self, region: Hashable) -> None:
        cost = self._places[region][0][0] + _BOREDOM * self._tries[region]
        heappush(self._regions, (cost, next(self._order), region))
