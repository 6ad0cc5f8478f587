"""What people call things. Every guess from a name, a class or a property is made here."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import PureWindowsPath
from typing import NamedTuple

from slopegame.errors import quoted
from slopegame.loaders.tiled.node import Node, Properties, as_number, truth
from slopegame.terrain.materials import HARD, ICE, SOFT, Material


class Role(Enum):
    """The values are what the property `kind` may be."""

    NONE = "none"
    SIGN = "sign"
    CHECKPOINT = "checkpoint"
    GEM = "gem"
    COIN = "coin"
    HOPPER = "hopper"
    FLIER = "flier"
    WALKER = "walker"
    BOULDER = "boulder"
    HAZARD = "hazard"
    SPRING = "spring"
    GOAL = "goal"
    START = "start"
    MOVER = "mover"
    LADDER = "ladder"
    ONE_WAY = "one-way"
    SOLID = "solid"
    TRIGGER = "trigger"
    GROUND = "ground"
    FRONT = "front"


# The first row that matches wins, so "enemy spawn" is an enemy and "background walls" nothing.
# Two words may be run together, and a word may be plural. One with = must stand alone, or with
# fillers and others of its row. One with + means nothing, and may stand beside one with =.
_FOE = "+enemy +enemie +monster +mob +spawn +spawner +left +right +red +green +blue +yellow"
WORDS: dict[Role | Material, str] = {
    Role.NONE: "none nothing ignore background bg backdrop back decor decoration deco decorative "
    "scenery detail parallax sky cloud shadow anchor camera route path waypoint "
    "nocollision nocollide nonsolid",
    Role.SIGN: "sign signpost signboard",
    Role.CHECKPOINT: "checkpoint savepoint respawnpoint",
    Role.GEM: "gem diamond jewel ruby emerald",
    Role.COIN: "coin collectible collectable pickup =star =ring heart fruit cherry",
    Role.HOPPER: f"=hopper =frog =toad jumpingenemy hoppingenemy {_FOE}",
    Role.FLIER: f"=flier =flyer =bee =wasp =bat flyingenemy flyingenemies {_FOE}",
    Role.WALKER: "walker enemy enemies monster mob baddie slime goomba zombie",
    Role.BOULDER: "boulder",
    Role.HAZARD: "hazard spike lava acid kill killzone death deadly lethal damage danger hurt trap "
    "saw bomb donttouch",
    Role.SPRING: "=spring springboard trampoline bouncer jumppad bouncepad launchpad "
    "+up +jump +bounce +pad +red +green +blue +yellow",
    Role.GOAL: "goal exit finish flag flagpole victory nextlevel levelentity =end =win",
    Role.START: "=start =spawn =spawner =player =hero =entrance =playerstart =playerspawn "
    "=spawnpoint =startpoint =character",
    Role.MOVER: "mover moving elevator lift",
    Role.LADDER: "ladder climb climbable vine rope",
    Role.ONE_WAY: "oneway onesided jumpthrough jumpthru passthrough dropthrough semisolid branch",
    Role.SOLID: "solid collision collide collider collidable colision hitbox blocking impassable",
    Role.TRIGGER: "trigger sensor",
    Role.GROUND: "ground terrain platform wall floor slope ramp hill block land obstacle stairs "
    "curve =level =world =main =map =midground",
    Role.FRONT: "foreground front fg overlay above",
    ICE: "ice icy slippery",
    SOFT: "soft destructible destructable destroyable breakable diggable",
}
_FILLERS = "main point pos position location entity object marker zone area level of the one p"
_FILLERS += " layer tile is info"
_NAMING_PROPERTIES = ("type", "class", "actor", "entity", "role", "tag", "collision", "surface")
_EXIT_PROPERTIES = ("to", "nextlevel", "next_level", "nextmap", "next_map")
# What a file's name may tell. It makes no enemy, and only tells the sort of one.
_PICTURED = (
    Role.COIN,
    Role.GEM,
    Role.HAZARD,
    Role.SPRING,
    Role.CHECKPOINT,
    Role.GOAL,
    Role.LADDER,
    Role.SIGN,
)
_BREEDS = (Role.HOPPER, Role.FLIER)
_HOLDS = re.compile(r"(has|drop|contain|give|need|require)s?_?(coin|gem|diamond)", re.IGNORECASE)
_CONTAINERS = {"box", "block", "crate"}  # boxCoin.png shows a box

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_ROWS = {meaning: frozenset(words.split()) for meaning, words in WORDS.items()}
_ROLES = {role.value: role for role in Role}


class Meaning(NamedTuple):
    role: Role
    why: str  # what it was guessed from; empty where the map says so in our own word


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    return tuple(word.lower() for word in _WORD.findall(text[:200].replace("'", "")))


@lru_cache(maxsize=4096)
def meanings_of(text: str) -> tuple[Role | Material, ...]:
    words = words_in(text)
    said = {*words, *(a + b for a, b in pairwise(words))}
    said |= {word.removesuffix("s") for word in said}
    alone = {word.removesuffix("s") for word in words if word not in _FILLERS.split()}
    alone = alone or {*words} - {"layer"}
    found = [m for m, row in _ROWS.items() if said & row or _stand_alone(alone, row)]
    # An exit sign is the way out, but a danger sign is no danger.
    return tuple(m for m in found if m is not Role.SIGN or Role.GOAL not in found)


def _stand_alone(words: set[str], row: frozenset[str]) -> bool:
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
        if role := _ROLES.get(self._text("kind").lower()):
            return Meaning(role, "")
        role = _ROLES.get(self.class_name.lower())
        # Ground may be of a more particular sort, which its other words then tell.
        if role and role not in (Role.SOLID, Role.GROUND):
            return Meaning(role, "")
        off = [name for name in self.properties if self.says(name) is False]
        denied = {meaning for name in off for meaning in meanings_of(name)}
        if self.is_layer and "spring" in words_in(self.name):  # the season
            denied.add(Role.SPRING)
        found = [
            Meaning(role, "" if text == self.class_name == role.value else why)
            for role in Role
            for text, why in self._clues
            if role in meanings_of(text) and role not in denied
            # An enemy may have a property such as PatrolRoute, and still be an enemy.
            if role is not Role.NONE or not why.startswith("property")
        ]
        return found[0] if found else None

    @cached_property
    def pictured(self) -> Meaning | None:
        """What the name of its picture's file suggests. That is the weakest of clues."""
        return self._shown(_PICTURED)

    @cached_property
    def breed(self) -> Meaning | None:
        """The sort of enemy that its picture's name suggests."""
        return self._shown(_BREEDS)

    def _shown(self, among: tuple[Role, ...]) -> Meaning | None:
        stem = PureWindowsPath(self.picture).stem
        roles = [] if _CONTAINERS & {*words_in(stem)} else meanings_of(stem)[:1]
        return next((Meaning(r, f"picture {quoted(stem)}") for r in among if r in roles), None)

    @cached_property
    def material(self) -> Material | None:
        if self._text("material").lower() == HARD.name:
            return HARD
        texts = [self._text("material"), *(text for text, _ in self._clues)]
        return next((m for t in texts for m in meanings_of(t) if isinstance(m, Material)), None)

    def mentions(self, word: str) -> bool:
        return any({word, f"{word}s"} & {*words_in(text)} for text, _ in self._clues)

    def _text(self, name: str) -> str:
        value = self.properties.get(name)
        return value.strip() if isinstance(value, str) and truth(value) is None else ""

    @cached_property
    def _clues(self) -> list[tuple[str, str]]:
        """Each text that may tell what it is, and how a message names that."""
        clues = [(self.class_name, "class"), (self.name, "name")]
        clues += [(self._text(name), name) for name in ("kind", *_NAMING_PROPERTIES)]
        on = [name for name, value in self.properties.items() if _is_on(value)]
        clues += [(name, "property") for name in on if not _HOLDS.match(name)]  # as in dropsCoin
        named = [(text, f"{source} {quoted(text)}") for text, source in clues if text]
        exits = [name for name in _EXIT_PROPERTIES if as_number(self._text(name) or 0) is None]
        return named + [(Role.GOAL.value, f"property {quoted(name)}") for name in exits]


def _is_on(value: object) -> bool:
    """A property of a custom class counts by being there."""
    return isinstance(value, dict | list) or bool(truth(value))
