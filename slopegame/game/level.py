"""A map as it was loaded. Playing it changes nothing here."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from slopegame.game.platforms import Platform
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Polygon
from slopegame.terrain.spans import Point

if TYPE_CHECKING:
    from PIL.Image import Image

    from slopegame.game.artwork import Artwork

THEMES = ("meadow", "desert", "snow", "dusk")


class Kind(Enum):
    GOAL = "goal"
    COIN = "coin"
    SPIKES = "spikes"
    SPRING = "spring"
    CHECKPOINT = "checkpoint"
    GEM = "gem"


class Species(Enum):
    WALKER = "walker"
    HOPPER = "hopper"
    FLIER = "flier"
    BOULDER = "boulder"
    BOMB = "bomb"


ENEMIES = frozenset({Species.WALKER, Species.HOPPER, Species.FLIER})


class Sign(NamedTuple):
    """Words that show when the hero is near. `{jump}` and its like stand for the player's keys."""

    x: float
    y: float
    text: str


class Tree(NamedTuple):
    """Scenery: the ends of its trunk."""

    x: float
    base: float
    top: float


class Spawn(NamedTuple):
    """Where a creature begins."""

    species: Species
    x: int
    y: float
    facing: int = -1


class Backing(NamedTuple):
    """A picture whose alpha is ground, with the cell of its bottom-left corner."""

    image: "Image"
    column: int
    row: int


class Thing(NamedTuple):
    """Something that stays where it is, and acts when the hero touches its box."""

    kind: Kind
    left: float
    bottom: float
    right: float
    top: float


class Flaw(NamedTuple):
    """Something in a map that is probably a mistake."""

    kind: str  # a word for programs, such as buried-start
    text: str
    place: Point | None = None


@dataclass(frozen=True, eq=False)
class Level:
    """What `load_map` returns."""

    grid: Grid
    start: Point
    things: tuple[Thing, ...] = ()
    spawns: tuple[Spawn, ...] = ()
    signs: tuple[Sign, ...] = ()
    platforms: tuple[Platform, ...] = ()
    pictures: tuple[Backing, ...] = ()
    caves: tuple[Polygon, ...] = ()  # where rock is seen behind the air, and not the sky
    trees: tuple[Tree, ...] = ()
    source: str = "map"  # the file, as it is named in messages
    files: tuple[Path, ...] = ()  # all that it was read from, its own file first
    title: str = ""
    theme: str = THEMES[0]
    guesses: tuple[str, ...] = ()  # what the map left unsaid and the reader chose, a line for each
    flaws: tuple[Flaw, ...] = ()  # that the reader met, and got round
    solid: tuple[str, ...] = ()  # the layers that the user chose to collide with
    missing: tuple[Path, ...] = ()  # pictures that it names, and does without
    origin: Point = (0, 0)  # of an infinite map, where it lies; that moves as the map is drawn on
    artwork: "Artwork | None" = None  # without any, the theme is painted onto the ground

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
    def coins(self) -> int:
        return sum(thing.kind is Kind.COIN for thing in self.things)

    @cached_property
    def _things_by_cell(self) -> dict[Cell, list[Thing]]:
        by_cell = defaultdict(list)
        for thing in self.things:
            for cell in self.grid.cells_in(*thing[1:]):
                by_cell[cell].append(thing)
        return dict(by_cell)
