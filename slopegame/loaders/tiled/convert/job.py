"""The state that is shared while one Tiled map is converted into a level."""

from collections import Counter
from collections.abc import Sequence

from slopegame.errors import printable, quoted
from slopegame.game.actors.enemies import WALKER
from slopegame.game.triggers import Trigger, TriggerType
from slopegame.game.verdicts import LayerVerdicts
from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.outlines import Welder
from slopegame.loaders.tiled.convert.solid_layers import solid_layers
from slopegame.loaders.tiled.convert.thin_platforms import ThinPlatforms
from slopegame.loaders.tiled.convert.tile_shapes import TileShapes
from slopegame.loaders.tiled.convert.ways import ways_referred_to
from slopegame.loaders.tiled.parse.classify import Role, name_of
from slopegame.loaders.tiled.parse.labels import Label, Meaning
from slopegame.loaders.tiled.parse.layers import Layer, TiledMap
from slopegame.physics_versions import PhysicsVersion
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import HARD, Material
from slopegame.terrain.shapes import Point

GROUND_ROLES = (Role.SOLID, Role.GROUND, Role.ONE_WAY)
_VAGUE = (Role.SOLID, Role.GROUND, Role.FRONT)  # these yield to what the layer says

_SET_BY_OPTION = ("kind", "solid", "material")  # the properties that --as can stand in for


class TiledImport:
    """One conversion: the parsed map, the level builder, and the guesses made so far."""

    def __init__(self, tiled: TiledMap, solid: Sequence[str], physics: PhysicsVersion):
        self.tiled, self.physics = tiled, physics
        area, name = tiled.area, printable(str(tiled.node.file))
        self.builder = LevelBuilder(area.columns, area.rows, tiled.cell, name)
        self.shapes, self.welder = TileShapes(tiled.tilesets), Welder()
        self.chosen = bool(solid)  # the user named the solid layers
        self.solid, guesses, doubts = solid_layers(tiled, solid)
        self.builder.guesses += guesses
        for text in doubts:
            self.doubt(text)
        self.thin = ThinPlatforms(tiled, self.shapes, list(self.solid), self.chosen)
        self.verdicts = {
            x: LayerVerdicts(x.name, x.visible, x.style.parallax, x.cells) for x in tiled.layers
        }
        self.ways = ways_referred_to(tiled)
        self.guessed_goals: dict[Trigger, Label] = {}
        self.ladders: set[Cell] = set()  # added last, when it is known where each ends
        self.painted: set[Cell] = set()  # ground that gets the theme's picture
        self.shown_triggers: set[Trigger] = set()  # that the map has its own picture of
        self.shown_platforms: set[int] = set()
        self._guessed: Counter[tuple[str, str, str, str]] = Counter()

    def meaning(self, labels: Sequence[Label], layer: Layer) -> Meaning | None:
        """What an object or a tile is: by its own words, else its layer's, else its picture's."""
        if told := self.told(labels, layer):
            return told.meaning
        meaning = self._said(labels, layer)
        if meaning and meaning.kind is WALKER and meaning.clue:  # any sort of enemy
            return next((label.enemy_type for label in labels if label.enemy_type), meaning)
        return meaning

    def told(self, labels: Sequence[Label], layer: Layer) -> Label | None:
        """The label through which --as gives an object or a tile its kind, if there is one.

        A layer's kind goes to all in it, but for what has a name or a class that says otherwise.
        The kind `none` goes even to that.
        """
        own = next((label for label in labels if label.option), None)
        if own or not layer.overruled or layer.kind is Role.FRONT:
            return own
        keeps_its_kind = any(
            label.meaning
            and label.meaning.kind not in _VAGUE
            and (label.name or label.class_name or not label.meaning.clue)
            for label in labels
        )
        return None if keeps_its_kind and layer.kind is not Role.NONE else layer.overruled

    def _said(self, labels: Sequence[Label], layer: Layer) -> Meaning | None:
        said = [label.meaning for label in labels if label.meaning]
        own = min(said, key=lambda m: (m.kind in _VAGUE, bool(m.clue)), default=None)
        if own and own.kind is Role.FRONT:
            own = None
        if own and (own.kind not in _VAGUE or labels[0].properties.get("kind")):
            return own
        spawns_other = layer.kind is Role.START and any(x.spawns_something_else for x in labels)
        if layer.meaning and self._passes_on(layer) and not spawns_other:
            clue = layer.meaning.clue and f"layer {quoted(layer.name)}"
            return Meaning(layer.meaning.kind, clue, by_layer=bool(clue))
        pictured = next((label.pictured for label in labels if label.pictured), None)
        return own or (None if layer.kind is Role.NONE else pictured)

    def _passes_on(self, layer: Layer) -> bool:
        """Whether a layer's kind applies to the tiles and objects in it."""
        if layer in self.solid:
            hurts = isinstance(layer.kind, TriggerType) and layer.kind.hurts
            return layer.kind in (Role.ONE_WAY, Role.LADDER) or (hurts and not self.chosen)
        return layer.kind not in (*_VAGUE, Role.NONE, Role.SENSOR)

    def is_inert(self, layer: Layer) -> bool:
        """Whether a layer is only drawn: it has parallax, or its kind is set to none."""
        told = layer.meaning == Meaning(Role.NONE)
        return layer not in self.solid and (told or layer.style.parallax != (1, 1))

    def material(self, labels: Sequence[Label], layer: Layer, noun: str) -> Material:
        """The material of a tile or an object. `noun` is what a guess calls it."""
        # What has no name or class can be reached by --as only through its layer.
        is_named = any(label.name or label.class_name for label in labels)
        told = [x for x in (*labels, *(() if is_named else layer.labels)) if x.material_is_told]
        for label in (*told, *labels, *layer.labels):
            if label.material:
                if "material" not in label.properties:
                    self.guess(noun, f"the words of {label.title}", label.material.name, "material")
                return label.material
        return HARD

    def report(self, meaning: Meaning, noun: str) -> None:
        """Note a meaning among the guesses, if it was guessed."""
        if meaning.clue:
            self.guess(noun, f"the {meaning.clue}", name_of(meaning.kind), "kind")

    def guess(self, noun: str, why: str, value: str, name: str) -> None:
        """Note that a property, which the map doesn't set, is taken to have a value."""
        self._guessed[noun, why, value, name] += 1

    def doubt(self, text: str, place: Point | None = None) -> None:
        """Warn of a guess that rests on weak evidence."""
        self.builder.warn("weak-guess", text, place)

    def guess_lines(self) -> list[str]:
        """A sentence for each different guess, with how often it was made."""
        return [
            f"guessed {value} for {count} {noun}{'s' * (count > 1)}, by {why}. "
            f"Choose with {'--as NAME=KIND or ' * (name in _SET_BY_OPTION)}the property {name}"
            for (noun, why, value, name), count in self._guessed.items()
        ]
