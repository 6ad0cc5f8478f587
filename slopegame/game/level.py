"""A map as it was loaded. Playing it changes nothing here."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.spans import Point

THEMES = ("meadow", "desert", "snow", "dusk")


class Kind(Enum):
    GOAL = "goal"


class Thing(NamedTuple):
    """Something that stays where it is, and acts when the hero touches its box."""

    kind: Kind
    left: float
    bottom: float
    right: float
    top: float


@dataclass(frozen=True, eq=False)
class Level:
    """What `load_map` returns."""

    grid: Grid
    start: Point
    things: tuple[Thing, ...] = ()
    source: str = "map"  # the file, as it is named in messages
    title: str = ""
    theme: str = THEMES[0]
    guesses: tuple[str, ...] = ()  # what the map left unsaid and the reader chose, a line for each

    def things_in(self, left: float, bottom: float, right: float, top: float) -> list[Thing]:
        """The things that overlap a box."""
        by_cell = self._things_by_cell
        found = {
            thing: None
            for cell in self.grid.cells_in(left, bottom, right, top)
            for thing in by_cell.get(cell, ())
            if thing.left < right and left < thing.right
            if thing.bottom < top and bottom < thing.top
        }
        return list(found)

    @cached_property
    def _things_by_cell(self) -> dict[Cell, list[Thing]]:
        by_cell = defaultdict(list)
        for thing in self.things:
            for cell in self.grid.cells_in(*thing[1:]):
                by_cell[cell].append(thing)
        return dict(by_cell)
