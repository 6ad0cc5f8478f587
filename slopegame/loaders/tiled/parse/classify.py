"""Guessing what a tile, an object or a layer is from its name, class and properties."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import PureWindowsPath
from typing import NamedTuple

from slopegame.errors import quoted
from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.actors.actor import ActorType
from slopegame.game.actors.enemies import WALKER
from slopegame.game.triggers import GOAL, SPRING, TRIGGER_TYPES, TriggerType
from slopegame.loaders.tiled.parse.node import Node, Properties, as_number, truth
from slopegame.terrain.materials import HARD, MATERIALS, Material


class Role(Enum):
    """The kinds of tile, object or layer that are neither a trigger nor an actor."""

    NONE = "none"
    SIGN = "sign"
    START = "start"
    MOVER = "mover"
    LADDER = "ladder"
    ONE_WAY = "one-way"
    SOLID = "solid"
    SENSOR = "trigger"  # another game's trigger area, which means nothing here
    GROUND = "ground"
    FRONT = "front"


Kind = Role | TriggerType | ActorType


def name_of(kind: Kind) -> str:
    """What the property `kind` calls it."""
    if isinstance(kind, Role):
        return kind.value
    return kind.tiled_kind if isinstance(kind, TriggerType) else kind.name


# An actor with no symbol, such as the hero's bomb, can't be placed in a map.
_ACTORS = [kind for kind in ACTOR_TYPES.values() if kind.symbols]
_ALL_KINDS: tuple[Kind, ...] = (*Role, *TRIGGER_TYPES.values(), *_ACTORS)
KINDS = {name_of(kind): kind for kind in _ALL_KINDS}


# The words that suggest each kind and material. One that has no row here is known by its own name.
#
#   word     counts anywhere in a text. It may be plural, or be two words run together.
#   =word    counts only alone, or beside fillers and the marked words of its own row.
#   +word    suggests nothing, but may stand beside an =word.
#
# The first row that matches wins, so "enemy spawn" is an enemy and "background walls" is nothing.
_FOE = "+enemy +enemie +monster +mob +spawn +spawner +left +right +red +green +blue +yellow"
_KIND_WORDS = {
    "none": "none nothing ignore background bg backdrop back decor decoration deco decorative "
    "scenery detail parallax sky cloud shadow anchor camera route path waypoint "
    "nocollision nocollide nonsolid",
    "sign": "sign signpost signboard",
    "checkpoint": "checkpoint savepoint respawnpoint",
    "gem": "gem diamond jewel ruby emerald",
    "coin": "coin collectible collectable pickup =star =ring heart fruit cherry",
    "hopper": f"=hopper =frog =toad jumpingenemy hoppingenemy {_FOE}",
    "flier": f"=flier =flyer =bee =wasp =bat flyingenemy flyingenemies {_FOE}",
    "walker": "walker enemy enemies monster mob baddie slime goomba zombie",
    "boulder": "boulder",
    "hazard": "hazard spike lava acid kill killzone death deadly lethal damage danger hurt trap "
    "saw bomb donttouch",
    "spring": "=spring springboard trampoline bouncer jumppad bouncepad launchpad "
    "+up +jump +bounce +pad +red +green +blue +yellow",
    "goal": "goal exit finish flag flagpole victory nextlevel levelentity =end =win",
    "start": "=start =spawn =spawner =player =hero =entrance =playerstart =playerspawn "
    "=spawnpoint =startpoint =character",
    "mover": "mover moving elevator lift",
    "ladder": "ladder climb climbable vine rope",
    "one-way": "oneway onesided jumpthrough jumpthru passthrough dropthrough semisolid branch",
    "solid": "solid collision collide collider collidable colision hitbox blocking impassable",
    "trigger": "trigger sensor",
    "ground": "ground terrain platform wall floor slope ramp hill block land obstacle stairs "
    "curve =level =world =main =map =midground",
    "front": "foreground front fg overlay above",
}
_MATERIAL_WORDS = {
    "ice": "ice icy slippery",
    "soft": "soft destructible destructable destroyable breakable diggable",
}
_FILLERS = "main point pos position location entity object marker zone area level of the one p"
_FILLERS += " layer tile is info"
_NAMING_PROPERTIES = ("type", "class", "actor", "entity", "role", "tag", "collision", "surface")
_EXIT_PROPERTIES = ("to", "nextlevel", "next_level", "nextmap", "next_map")
# What a picture's file name may suggest. It never makes an enemy, but may tell which sort one is.
_PICTURED: tuple[Kind, ...] = (*TRIGGER_TYPES.values(), Role.LADDER, Role.SIGN)
_SPECIAL_ENEMIES = tuple(kind for kind in _ACTORS if kind.is_enemy and kind is not WALKER)
_HOLDS = re.compile(r"(has|drop|contain|give|need|require)s?_?(coin|gem|diamond)", re.IGNORECASE)
_CONTAINERS = {"box", "block", "crate"}  # boxCoin.png shows a box

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def _word_table() -> dict[Kind | Material, frozenset[str]]:
    """Every kind and material with its words, in the order in which they are tried."""
    unlisted = [name for name in KINDS if name not in _KIND_WORDS]
    # An unlisted kind comes early, so that "ghost enemy" is a ghost and not just any enemy.
    names = dict.fromkeys([Role.NONE.value, Role.SIGN.value, *unlisted, *_KIND_WORDS])
    rows: dict[Kind | Material, str] = {
        KINDS[name]: _KIND_WORDS.get(name, _run_together(name)) for name in names
    }
    for name in dict.fromkeys([*_MATERIAL_WORDS, *MATERIALS]):
        if MATERIALS[name] is not HARD:  # the default, which is never guessed
            rows[MATERIALS[name]] = _MATERIAL_WORDS.get(name, _run_together(name))
    return {meaning: frozenset(words.split()) for meaning, words in rows.items()}


def _run_together(name: str) -> str:
    return "".join(_WORD.findall(name)).lower()


_ROWS = _word_table()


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


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    """The words of a name in lower case, whether it is spaced, snake_case or camelCase."""
    return tuple(word.lower() for word in _WORD.findall(text[:200].replace("'", "")))


@lru_cache(maxsize=4096)
def meanings_of(text: str) -> tuple[Kind | Material, ...]:
    """Every kind and material that a text suggests, the likeliest first."""
    words = words_in(text)
    said = {*words, *(a + b for a, b in pairwise(words))}
    said |= {word.removesuffix("s") for word in said}
    alone = {word.removesuffix("s") for word in words if word not in _FILLERS.split()}
    alone = alone or {*words} - {"layer"}
    found = [m for m, row in _ROWS.items() if said & row or _stand_alone(alone, row)]
    # An exit sign is the way out, but a danger sign is no danger.
    return tuple(m for m in found if m is not Role.SIGN or GOAL not in found)


def _stand_alone(words: set[str], row: frozenset[str]) -> bool:
    """Whether the words hold one of the row's =words, and otherwise only its +words."""
    marked = {word for word in words if f"={word}" in row}
    return bool(marked) and all(f"+{word}" in row for word in words - marked)


@dataclass(frozen=True, eq=False)
class Label:
    """All that a layer, a tile or an object says about itself."""

    title: str
    name: str
    class_name: str
    properties: Properties
    picture: str = ""
    is_layer: bool = False

    @classmethod
    def of(cls, node: Node, title: str = "", picture: str = "") -> "Label":
        # The class was spelled `type` before Tiled 1.9, and is again since. A layer's is not.
        is_layer = node.kind == "layer"
        class_name = node.text("class", "" if is_layer else node.text("type"))
        name = node.text("name")
        return cls(title or node.title, name, class_name, node.properties(), picture, is_layer)

    def says(self, *names: str) -> bool | None:
        """The first of these properties that is true or false."""
        values = (truth(self.properties.get(name)) for name in names)
        return next((value for value in values if value is not None), None)

    @cached_property
    def solid(self) -> bool | None:
        """Whether it is marked as solid, or as not."""
        return self.says("solid", "collides", "collide", "collision", "collidable", "blocked")

    @cached_property
    def meaning(self) -> Meaning | None:
        """What it is, by its property `kind`, or else its class, or else any of its words."""
        if kind := KINDS.get(self._text("kind").lower()):
            return Meaning(kind)
        kind = KINDS.get(self.class_name.lower())
        # Ground may be of a more particular sort, which its other words then tell.
        if kind and kind not in (Role.SOLID, Role.GROUND):
            return Meaning(kind)
        off = [name for name in self.properties if self.says(name) is False]
        denied = {meaning for name in off for meaning in meanings_of(name)}
        if self.is_layer and "spring" in words_in(self.name):  # the season
            denied.add(SPRING)
        found = (
            Meaning(kind, "" if clue.text == self.class_name == name_of(kind) else clue.description)
            for kind in _ROWS
            if not isinstance(kind, Material) and kind not in denied
            for clue in self._clues
            if kind in meanings_of(clue.text)
            # An enemy may have a property such as PatrolRoute, and still be an enemy.
            if not (kind is Role.NONE and clue.is_property_name)
        )
        return next(found, None)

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
        texts += [(self._text(name), name) for name in ("kind", *_NAMING_PROPERTIES)]
        clues = [_Clue(text, f"{source} {quoted(text)}") for text, source in texts if text]
        on = [name for name, value in self.properties.items() if name and _is_on(value)]
        on = [name for name in on if not _HOLDS.match(name)]  # dropsCoin makes nothing a coin
        clues += [_Clue(name, f"property {quoted(name)}", True) for name in on]
        exits = [name for name in _EXIT_PROPERTIES if as_number(self._text(name) or 0) is None]
        return clues + [_Clue(GOAL.name, f"property {quoted(name)}", True) for name in exits]


def _is_on(value: object) -> bool:
    """Whether a property is true. One of a custom class counts as true by being there."""
    return isinstance(value, dict | list) or bool(truth(value))
