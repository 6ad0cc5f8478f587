"""A Tiled map on its way to being a level: what the parts of the reader share."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from slopegame.errors import quoted
from slopegame.game.level import MapWarning
from slopegame.game.triggers import Trigger
from slopegame.loaders.draft import Draft
from slopegame.loaders.limits import (
    MOST_DRAWN_CELLS,
    MOST_IN_A_CELL,
    MOST_MOVERS,
    MOST_OBJECTS,
    MOST_SIGNS,
)
from slopegame.loaders.sheet import Sheet
from slopegame.loaders.tiled.layers import Layer, TiledMap
from slopegame.loaders.tiled.node import Node
from slopegame.loaders.tiled.outlines import Welder
from slopegame.loaders.tiled.solids import chosen_layers, guessed_layers
from slopegame.loaders.tiled.tile_shapes import TileShapes
from slopegame.loaders.tiled.words import Label, Meaning, Role
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import HARD, Material
from slopegame.terrain.shapes import Point
from slopegame.terrain.tiles import TILE, air

GROUND_ROLES = (Role.SOLID, Role.GROUND, Role.ONE_WAY)
_MOST_FLAWS = 20  # of a kind
_VAGUE = (Role.SOLID, Role.GROUND, Role.FRONT)  # these yield to what the layer says


class Build:
    def __init__(self, tiled: TiledMap, solid: Sequence[str]):
        self.tiled = tiled
        self.draft = Draft(Sheet(tiled.area.columns, tiled.area.rows, air(*tiled.cell)))
        self.sheet = self.draft.sheet
        self.scale = tiled.cell[1] / TILE
        self.shapes, self.welder = TileShapes(tiled.library), Welder()
        self.chosen = bool(solid)
        self.solid, guess = (chosen_layers(tiled, solid), "") if solid else guessed_layers(tiled)
        self.draft.guesses += [guess] if guess else []
        self.starts: list[tuple[int, Point, str]] = []  # the least is the likeliest
        self.ladders: set[Cell] = set()
        self.painted: set[Cell] = set()
        self.shown_things: set[Trigger] = set()  # that the map has its own picture of
        self.shown_platforms: set[int] = set()
        self._guessed: Counter[tuple[str, str, str, str]] = Counter()
        self._crowds: Counter[Cell] = Counter()
        self._flaws: Counter[str] = Counter()

    def meaning(self, labels: Sequence[Label], layer: Layer) -> Meaning | None:
        """What an object or a tile is: by its own words, else its layer's, else its picture's."""
        meaning = self._said(labels, layer)
        if meaning and meaning.role is Role.WALKER and meaning.why:  # any sort of enemy
            return next((label.breed for label in labels if label.breed), meaning)
        return meaning

    def _said(self, labels: Sequence[Label], layer: Layer) -> Meaning | None:
        said = [label.meaning for label in labels if label.meaning]
        own = min(said, key=lambda m: (m.role in _VAGUE, bool(m.why)), default=None)
        if own and own.role is Role.FRONT:
            own = None
        if own and (own.role not in _VAGUE or labels[0].properties.get("kind")):
            return own
        if layer.meaning and self._passes_on(layer):
            why = layer.meaning.why and f"layer {quoted(layer.name)}"
            return Meaning(layer.meaning.role, why)
        pictured = next((label.pictured for label in labels if label.pictured), None)
        return own or (None if layer.role is Role.NONE else pictured)

    def _passes_on(self, layer: Layer) -> bool:
        if layer in self.solid:
            return layer.role in (Role.ONE_WAY, Role.LADDER) or (
                not self.chosen and layer.role is Role.HAZARD
            )
        return layer.role not in (*_VAGUE, Role.NONE, Role.TRIGGER)

    def is_inert(self, layer: Layer) -> bool:
        """Whether it is only drawn: it scrolls apart from the map, or is said to mean nothing."""
        told = layer.meaning == Meaning(Role.NONE, "")
        return layer not in self.solid and (told or layer.style.parallax != (1, 1))

    def material(self, labels: Sequence[Label], layer: Layer, noun: str) -> Material:
        for label in (*labels, *layer.labels):
            if label.material:
                if "material" not in label.properties:
                    self.guess(noun, f"the words of {label.title}", label.material.name, "material")
                return label.material
        return HARD

    def report(self, meaning: Meaning, noun: str) -> None:
        if meaning.why:
            self.guess(noun, f"the {meaning.why}", meaning.role.value, "kind")

    def guess(self, noun: str, why: str, value: str, name: str) -> None:
        """Note that a property, which the map doesn't set, is taken to have a value."""
        self._guessed[noun, why, value, name] += 1

    def guess_lines(self) -> list[str]:
        return [
            f"guessed {value} for {count} {noun}{'s' * (count > 1)}, by {why}. "
            f"Choose with the property {name}"
            for (noun, why, value, name), count in self._guessed.items()
        ]

    def warn(self, kind: str, text: str, place: Point | None = None) -> None:
        self._flaws[kind] += 1
        if self._flaws[kind] <= _MOST_FLAWS:
            self.draft.warnings.append(MapWarning(kind, text, place))

    def spend(self, node: Node, cells: float) -> None:
        """Count ground that is free of the grid, before the work of cutting it up."""
        self.draft.drawn_cells += ceil(cells)
        if self.draft.drawn_cells > MOST_DRAWN_CELLS:
            raise node.error(
                f"it takes the map's shapes past the {MOST_DRAWN_CELLS:,} cells that they may "
                "cover. Use tiles for the bulk of the ground"
            )

    def crowd(self, node: Node, cells: set[Cell]) -> None:
        """Count an object in the cells that it has changed. Each costs more than the one before."""
        self._crowds.update(cells)
        if any(self._crowds[cell] > MOST_IN_A_CELL for cell in cells):
            raise node.error(f"too many shapes lie in one cell. The limit is {MOST_IN_A_CELL}")
        self.spend(node, sum(self._crowds[cell] - 1 for cell in cells))

    def check_counts(self, node: Node) -> None:
        if len(self.draft.triggers) + len(self.starts) > MOST_OBJECTS:
            raise node.error(f"too many coins, goals and hazards. The limit is {MOST_OBJECTS:,}")
        if len(self.draft.spawns) + len(self.draft.platforms) > MOST_MOVERS:
            raise node.error(f"too many moving things. The limit is {MOST_MOVERS:,}")
        if len(self.draft.signs) > MOST_SIGNS:
            raise node.error(f"too many signs. The limit is {MOST_SIGNS}")
