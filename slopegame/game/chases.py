"""Chases: something huge that comes after the hero, along the map or up it.

    start          front         hero                       end
      |~~~~~~~~~~~~~~@ - - - - - - o                         |
      <---- gone ----><--- gap --->

A chase is a front that moves, and no body: nothing stops it, and all that is behind it kills. It
keeps its own speed, and hurries while the gap is more than its `lead`. So it is slower than a
runner, and yet stays at the heels of a fast slide.
"""

from typing import NamedTuple

from slopegame.movement.body import sign
from slopegame.terrain.shapes import Box, Point
from slopegame.terrain.tiles import TILE

ROLLING, RISING = ("bale", "boulder", "avalanche", "wheel"), ("flood", "lava")
CHASERS = (*ROLLING, *RISING)

_HURRY = 0.08  # the share of the gap past its lead that it makes up in a tick
_BELOW, _ABOVE = 8 * TILE, 12 * TILE  # how far one that rolls reaches past its points


class Pursuit(NamedTuple):
    """How a chase stands."""

    gone: float = 0.0  # px from its start
    is_on: bool = False  # it has set off, and has yet to reach its end


class Chase(NamedTuple):
    """One of the `CHASERS`, and its course. For one that rises, the points are a box's corners."""

    name: str
    start: Point
    end: Point
    speed: float  # px a tick
    lead: float  # px

    @property
    def rises(self) -> bool:
        return self.name in RISING

    @property
    def way(self) -> int:
        """1 if it goes right or up, and -1 if it goes left."""
        return sign(self.end[self.rises] - self.start[self.rises])

    @property
    def length(self) -> float:
        return abs(self.end[self.rises] - self.start[self.rises])

    @property
    def area(self) -> Box:
        """Where it acts on the hero."""
        (left, right), (low, high) = map(sorted, zip(self.start, self.end, strict=True))
        return (
            (left, low, right, high) if self.rises else (left, low - _BELOW, right, high + _ABOVE)
        )

    def front(self, pursuit: Pursuit) -> float:
        """The x that it has reached, or the y if it rises."""
        return self.start[self.rises] + self.way * pursuit.gone

    def covered(self, pursuit: Pursuit) -> Box:
        """The part of its area that is behind its front."""
        (left, bottom, right, top), front = self.area, self.front(pursuit)
        if self.rises:
            return left, bottom, right, front
        return (left, bottom, front, top) if self.way > 0 else (front, bottom, right, top)

    def gap(self, pursuit: Pursuit, foot: Point) -> float | None:
        """How far a foot is ahead of it, or None if that is outside its area."""
        left, bottom, right, top = self.area
        if left <= foot[0] <= right and bottom <= foot[1] <= top:
            return self.way * (foot[self.rises] - self.front(pursuit))
        return None

    def waiting(self, foot: Point) -> Pursuit:
        """How it stands when the hero appears: near enough to set off after a tile's progress."""
        return Pursuit(max((self.gap(Pursuit(), foot) or 0) - self.lead + TILE, 0.0))

    def advanced(self, pursuit: Pursuit, foot: Point) -> Pursuit:
        """How it stands a tick later."""
        behind = max((self.gap(pursuit, foot) or 0) - self.lead, 0)
        if not (pursuit.is_on or behind):
            return pursuit
        gone = min(pursuit.gone + self.speed + _HURRY * behind, self.length)
        return Pursuit(gone, gone < self.length)

    def catches(self, pursuit: Pursuit, foot: Point) -> bool:
        """Whether it kills the hero. One that rolls is harmless while it is at rest."""
        gap = self.gap(pursuit, foot)
        return gap is not None and gap < 0 and (self.rises or pursuit.is_on)
