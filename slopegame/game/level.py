"""A map as it was loaded. Playing it changes nothing here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from math import ceil, floor, inf
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from slopegame.game.actors.actor import ActorType
from slopegame.game.chases import Chase
from slopegame.game.platforms import Platform
from slopegame.game.scenery import Cave, Landmark, Tree
from slopegame.game.triggers import BOOSTER, COIN, LEFT_BOOSTER, Trigger
from slopegame.movement.tuning import Tuning
from slopegame.storage import DISK, Storage
from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import Point
from slopegame.terrain.tracks import Track

if TYPE_CHECKING:
    from PIL.Image import Image

    from slopegame.game.artwork import Artwork

THEMES = ("meadow", "desert", "snow", "dusk", "works")


class Sign(NamedTuple):
    """Words that show when the hero is near. `{jump}` and its like stand for the player's keys."""

    x: float
    y: float
    text: str


class Spawn(NamedTuple):
    """Where an actor begins."""

    kind: ActorType
    x: int
    y: float
    facing: int = -1


class GroundImage(NamedTuple):
    """A picture whose alpha is ground, with the cell of its bottom-left corner."""

    image: "Image"
    column: int
    row: int


class MapWarning(NamedTuple):
    """Something in a map that is probably a mistake."""

    kind: str  # a word for programs, such as buried-start
    text: str
    place: Point | None = None


@dataclass(frozen=True, eq=False)
class Level:
    """What `load_map` and `make_level` return."""

    grid: Grid
    start: Point
    triggers: tuple[Trigger, ...] = ()
    spawns: tuple[Spawn, ...] = ()
    signs: tuple[Sign, ...] = ()
    platforms: tuple[Platform, ...] = ()
    tracks: tuple[Track, ...] = ()
    chases: tuple[Chase, ...] = ()
    pictures: tuple[GroundImage, ...] = ()
    tile_images: Mapping[object, "Image"] = field(default_factory=dict)  # by a prototype's `image`
    caves: tuple[Cave, ...] = ()
    trees: tuple[Tree, ...] = ()
    landmarks: tuple[Landmark, ...] = ()
    source: str = "map"  # the file, as it is named in messages
    files: tuple[Path, ...] = ()  # all that it was read from, its own file first
    storage: Storage = DISK  # that those files are in
    title: str = ""
    theme: str = THEMES[0]
    light: str | None = None  # in place of the theme's own
    weather: str | None = None
    guesses: tuple[str, ...] = ()  # what the map left unsaid and the reader chose, a line for each
    start_guess: str = ""  # the one of those that is about the start, if any is
    can_hold_goal: bool = True  # its format has a way to place one
    warnings: tuple[MapWarning, ...] = ()  # that the reader met, and got round
    solid: tuple[str, ...] = ()  # the layers that the user chose to collide with
    kinds: Mapping[str, str] = field(default_factory=dict)  # that the user gave to some names
    left_out: tuple[str, ...] = ()  # lines that name what plays no part
    player_size: Point | None = None  # of the map's own player, if the hero is sized by that
    doors: tuple[Trigger, ...] = ()  # goals that are no goal for a hero who starts at them
    project: Path | None = None  # the one of its files that is a Tiled project
    missing: tuple[Path, ...] = ()  # pictures that it names, and does without
    origin: Point = (0, 0)  # of an infinite map, where it lies; that moves as the map is drawn on
    artwork: "Artwork | None" = None  # without any, the theme is painted onto the ground

    def __deepcopy__(self, memo: dict[int, object]) -> "Level":
        """A copy of a world shares the level and its grid, so the same snapshots serve for both."""
        memo[id(self.grid)] = self.grid
        return self

    @property
    def width(self) -> int:
        """The map's width, in px."""
        return self.grid.width

    @property
    def height(self) -> int:
        """The map's height, in px."""
        return self.grid.height

    @property
    def tile_width(self) -> int:
        """A tile's width, in px."""
        return self.grid.tile_width

    @property
    def tile_height(self) -> int:
        """A tile's height, in px."""
        return self.grid.tile_height

    @property
    def unit(self) -> float:
        """The height in px that the hero is made for: a tile's, or that of the map's own player."""
        return self.player_size[1] if self.player_size else self.grid.tile_height

    def tuned(self, tuning: Tuning | None = None) -> Tuning:
        """A tuning whose defaults are scaled for this level."""
        return (tuning or Tuning()).scaled(self.unit, (self.player_size or (inf,))[0])

    def triggers_in(self, left: float, bottom: float, right: float, top: float) -> list[Trigger]:
        """The triggers that overlap a box, in the order of their cells."""
        by_column = self._triggers_by_cell
        found: dict[Trigger, None] = {}
        width, height = self.grid.tile_width, self.grid.tile_height
        for column in range(ceil(left / width) - 1, floor(right / width) + 1):
            if by_row := by_column.get(column):
                for row in range(ceil(bottom / height) - 1, floor(top / height) + 1):
                    for trigger in by_row.get(row, ()):
                        _, x0, y0, x1, y1 = trigger
                        if x0 < right and left < x1 and y0 < top and bottom < y1:
                            found[trigger] = None
        return list(found)

    @cached_property
    def coins(self) -> int:
        return sum(trigger.kind is COIN for trigger in self.triggers)

    @cached_property
    def has_boosters(self) -> bool:
        return any(trigger.kind in (BOOSTER, LEFT_BOOSTER) for trigger in self.triggers)

    @cached_property
    def _triggers_by_cell(self) -> dict[int, dict[int, list[Trigger]]]:
        """By column, and then by row."""
        by_column: dict[int, dict[int, list[Trigger]]] = {}
        for trigger in self.triggers:
            for column, row in self.grid.cells_in(*trigger[1:]):
                by_column.setdefault(column, {}).setdefault(row, []).append(trigger)
        return by_column
