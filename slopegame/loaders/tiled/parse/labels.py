"""What a tile, an object or a layer says about itself, and what that suggests that it is."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PureWindowsPath
from typing import NamedTuple

from slopegame.errors import quoted
from slopegame.game.actors.enemies import WALKER
from slopegame.game.triggers import GOAL, SPRING, TRIGGER_TYPES
from slopegame.loaders.tiled.parse.classify import (
    ACTORS,
    KINDS,
    LIKELIEST_FIRST,
    Kind,
    Role,
    meanings_of,
    name_of,
    telling_words,
    words_in,
)
from slopegame.loaders.tiled.parse.node import Properties, as_number, texts_in, truth
from slopegame.terrain.materials import MATERIALS, Material

_NAMING_PROPERTIES: tuple[str, ...] = (
    "type",
    "class",
    "actor",
    "entity",
    "role",
    "tag",
    "collision",
    "surface",
)
_NAMING_PROPERTIES += ("tags", "unity:layer", "unity:tag")
_EXIT_PROPERTIES = ("to", "nextlevel", "next_level", "nextmap", "next_map")
# What a picture's file name may suggest. It never makes an enemy, but may tell which sort one is.
_PICTURED: tuple[Kind, ...] = (*TRIGGER_TYPES.values(), Role.LADDER, Role.SIGN)
_SPECIAL_ENEMIES = tuple(kind for kind in ACTORS if kind.is_enemy and kind is not WALKER)
_DRAWN_AS: dict[Kind | None, str] = {Role.LOOP: "ellipse", Role.TRACK: "polyline"}
_HOLDS = re.compile(r"(has|drop|contain|give|need|require)s?_?(coin|gem|diamond)", re.IGNORECASE)
_CONTAINERS = {"box", "block", "crate"}  # boxCoin.png shows a box

# How engines mark what collides. These match a property's name in lower case, less its prefix.
_MARK = re.compile(
    r"(is|has|can)?(solid|collide[sr]?|colliding|collide?able|collisions?|block(s|e[dr]|ing)|wall"
    r"|obstacle|impassable|collides?(up|top))"
)
_NO_MARK = re.compile(r"(is|has|can)?(passable|no(collide|collision|clip)|nonsolid)")
_BARE_MARKS = ("blocked", "blocker", "solid", "collidable")  # libGDX's have no value
_COLLIDERS = ("box", "full", "rect", "rectangle", "all")  # values of a mark that mean true
_SENSOR = re.compile(r"(is)?sensor|istrigger")
_PREFIX = re.compile(r".*:|^ge_|[\W_]")  # nez:isSolid, ge_collide, is_solid
_FROM_ABOVE = re.compile(r"collides?(up|top)")
_FROM_BELOW = re.compile(r"collides?(down|bottom)")

_SPAWN_WORDS = {"spawn", "spawner", "spawnpoint", "spawning"}
_PLAYER_WORDS = {"player", "hero", "character", "playerstart", "playerspawn"}
_START_WORDS = {"start", "starting", "startpoint", "entrance", "entry", "default", "initial"}
# What a spawner may make, other than what has a kind of its own.
_SPAWNED = "item potion key weapon sword gun ammo health life power powerup bonus loot chest "
_SPAWNED += "treasure food mushroom apple crate barrel box ball rock npc bos enemy monster mob "
_SPAWNED += "creature animal bullet projectile particle prefab"


class Meaning(NamedTuple):
    """What a tile, an object or a layer is taken to be."""

    kind: Kind
    clue: str = ""  # what it was guessed from, for a message; empty if the map says it outright
    by_layer: bool = False  # it was guessed from the layer that it is in


class _Clue(NamedTuple):
    """A text that may tell what something is."""

    text: str
    description: str  # for a message
    is_property_name: bool = False


@dataclass(frozen=True, eq=False)
class Label:
    """All that a layer, a tile or an object says about itself."""

    title: str
    name: str
    class_name: str
    properties: Properties
    picture: str = ""
    is_layer: bool = False
    shape: str = ""  # of an object that is an ellipse or a polyline
    option: str = ""  # the NAME=KIND of --as that overrules it, if one does
    before_option: "Label | None" = None
    material_is_told: bool = False  # by --as

    @property
    def as_written(self) -> "Label":
        """The label without --as. Guesses about other parts go by this."""
        return self.before_option or self

    def says(self, *names: str) -> bool | None:
        """The first of these properties that is true or false."""
        values = (truth(self.properties.get(name)) for name in names)
        return next((value for value in values if value is not None), None)

    @cached_property
    def solid(self) -> bool | None:
        """Whether it is marked as solid, or as not, in any engine's spelling."""
        if self.option and self.meaning and self.meaning.kind in (Role.SOLID, Role.NONE):
            return self.meaning.kind is Role.SOLID
        if (own := self.says("solid")) is not None:
            return own
        if self._is_sensor:
            return None
        for name, value in self._plain_properties.items():
            said = truth(value)
            if str(value).lower() in _COLLIDERS or (value == "" and name in _BARE_MARKS):
                said = True
            if said is not None and _MARK.fullmatch(name):
                return said
            if said is False and name in ("passable", "ispassable"):
                return True
            if said and _NO_MARK.fullmatch(name):
                return False
            if name in ("body", "bodytype") and str(value).lower() == "static":
                return True
        return None

    @cached_property
    def _plain_properties(self) -> Properties:
        return {_PREFIX.sub("", name[:200].lower()): v for name, v in self.properties.items()}

    @property
    def _is_sensor(self) -> bool:
        """Whether its body only senses what touches it, as in Box2D and Unity."""
        on = (name for name, value in self._plain_properties.items() if truth(value))
        return any(map(_SENSOR.fullmatch, on)) and not self.says("solid")

    @property
    def _collides_only_from_above(self) -> bool:
        on = [name for name, value in self._plain_properties.items() if truth(value)]
        return any(map(_FROM_ABOVE.fullmatch, on)) and not any(map(_FROM_BELOW.fullmatch, on))

    @cached_property
    def meaning(self) -> Meaning | None:
        """What it is, by its property `kind`, or else its class, or else any of its words."""
        if kind := KINDS.get(self._text("kind").lower()):
            return Meaning(kind)
        kind = KINDS.get(self.class_name.lower())
        if kind in _DRAWN_AS and self.shape != _DRAWN_AS[kind]:
            kind = None  # other games have loops and tracks too
        # Ground may be of a more particular sort, which its other words then tell.
        if kind and kind not in (Role.SOLID, Role.GROUND):
            return Meaning(kind)
        if self.properties and self._collides_only_from_above:
            return Meaning(Role.ONE_WAY, "property that collides only from above")
        off = [name for name in self.properties if self.says(name) is False]
        denied = {meaning for name in off for meaning in meanings_of(name)}
        if self.is_layer and "spring" in words_in(self.name):  # the season
            denied.add(SPRING)
        if self._is_sensor:
            denied.add(Role.SOLID)
        found = (
            Meaning(kind, "" if clue.text == self.class_name == name_of(kind) else clue.description)
            for kind in LIKELIEST_FIRST
            if kind not in denied
            for clue in self._clues
            if kind in meanings_of(clue.text)
            # An enemy may have a property such as PatrolRoute, and still be an enemy.
            if not (kind is Role.NONE and clue.is_property_name)
            if not (kind is Role.START and self.spawns_something_else)
        )
        return next(found, None)

    @cached_property
    def words(self) -> frozenset[str]:
        """The telling words of all its texts, in the singular."""
        return frozenset(word for clue in self._clues for word in telling_words(clue.text))

    @cached_property
    def is_marked(self) -> bool:
        """Whether the map itself marks it as colliding."""
        return bool(self.as_written.solid)

    @property
    def is_player(self) -> bool:
        """Whether it is called the player, and not just a place to start."""
        return not _PLAYER_WORDS.isdisjoint(self.words)

    @property
    def is_door(self) -> bool:
        """Whether it is called a door, or names another map to go to."""
        leads_on = any(self._text(name) for name in _EXIT_PROPERTIES)
        return leads_on or not self.words.isdisjoint(("door", "doorway", "portal", "gate"))

    @property
    def is_start_by_name(self) -> bool:
        """Whether it has a surer word for a start than spawn."""
        return self.is_player or not _START_WORDS.isdisjoint(self.words)

    @property
    def may_spawn_anything(self) -> bool:
        """Whether it has a name that could be that of something for a spawner to make."""
        texts = (clue.text for clue in self._clues if not clue.is_property_name)
        named = {word for text in texts for word in telling_words(text)} - _SPAWN_WORDS
        return bool(named) and not self.is_start_by_name

    @property
    def spawns_something_else(self) -> bool:
        """Whether, as a spawner, it would make an item or a creature and not the player."""
        given = (name for name in self.properties if self._text(name))
        words = self.words.union(*map(telling_words, given))
        if self.is_start_by_name or any(self._text(n).lower() == "player" for n in self.properties):
            return False
        is_machine = "spawner" in words and self.may_spawn_anything
        return is_machine or not words.isdisjoint(_SPAWNED.split())

    @property
    def is_called_a_slope(self) -> bool:
        """Whether its class says so, or the name of a property that isn't off."""
        given = [n for n, v in self.properties.items() if truth(v) is not False and v != ""]
        words = self.words.union(*map(telling_words, given))
        return not words.isdisjoint(("slope", "sloped", "sloping", "ramp", "incline"))

    @cached_property
    def pictured(self) -> Meaning | None:
        """What the name of its picture's file suggests. That is the weakest of clues."""
        return self._shown(_PICTURED)

    @cached_property
    def enemy_type(self) -> Meaning | None:
        """The sort of enemy that its picture's name suggests."""
        return self._shown(_SPECIAL_ENEMIES)

    def _shown(self, among: tuple[Kind, ...]) -> Meaning | None:
        stem = PureWindowsPath(self.picture).stem
        kinds = [] if _CONTAINERS & {*words_in(stem)} else meanings_of(stem)[:1]
        return next((Meaning(r, f"picture {quoted(stem)}") for r in among if r in kinds), None)

    @cached_property
    def material(self) -> Material | None:
        """The material that its property `material` names, or else that its words suggest."""
        if named := MATERIALS.get(self._text("material").lower()):
            return named
        texts = [self._text("material"), *(clue.text for clue in self._clues)]
        return next((m for t in texts for m in meanings_of(t) if isinstance(m, Material)), None)

    def mentions(self, word: str) -> bool:
        """Whether any of its texts has this word, or its plural."""
        return any({word, f"{word}s"} & {*words_in(clue.text)} for clue in self._clues)

    def _text(self, name: str) -> str:
        value = self.properties.get(name)
        return value.strip() if isinstance(value, str) and truth(value) is None else ""

    @cached_property
    def _clues(self) -> list[_Clue]:
        texts = [(self.class_name, "class"), (self.name, "name")]
        for name in filter(self.properties.__contains__, ("kind", *_NAMING_PROPERTIES)):
            texts += [(text, name) for text in texts_in(self.properties.get(name))]
        clues = [_Clue(text, f"{source} {quoted(text)}") for text, source in texts if text]
        on = [name for name, value in self.properties.items() if name and _is_on(value)]
        on = [name for name in on if not _HOLDS.match(name)]  # dropsCoin makes nothing a coin
        clues += [_Clue(name, f"property {quoted(name)}", True) for name in on]
        exits = [name for name in _EXIT_PROPERTIES if as_number(self._text(name) or 0) is None]
        return clues + [_Clue(GOAL.name, f"property {quoted(name)}", True) for name in exits]


def _is_on(value: object) -> bool:
    """Whether a property is true. A custom class is by being there, and a list by having items."""
    return isinstance(value, dict) or bool(value if isinstance(value, list) else truth(value))
