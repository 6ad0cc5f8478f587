"""The kinds of tile, object and layer, and the words that suggest each."""

import re
from collections.abc import Set
from enum import Enum
from functools import lru_cache
from itertools import pairwise

from slopegame.game.actors import ACTOR_TYPES
from slopegame.game.actors.actor import ActorType
from slopegame.game.triggers import GOAL, TRIGGER_TYPES, TriggerType
from slopegame.terrain.materials import MATERIALS, Material


class Role(Enum):
    """The kinds of tile, object or layer that are neither a trigger nor an actor."""

    NONE = "none"
    SIGN = "sign"
    START = "start"
    MOVER = "mover"
    LOOP = "loop"
    TRACK = "track"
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
ACTORS = [kind for kind in ACTOR_TYPES.values() if kind.symbols]
_ALL_KINDS: tuple[Kind, ...] = (*Role, *TRIGGER_TYPES.values(), *ACTORS)
# Of a trigger's twins, the one that points right stands for both.
KINDS = {
    name_of(kind): kind.turned(1) if isinstance(kind, TriggerType) else kind for kind in _ALL_KINDS
}


# The words that suggest each kind and material. One that has no row here is never guessed, so that
# adding it changes no map that happens to use its name.
#
#   word     counts anywhere in a text. It may be plural, or be two words run together.
#   ~word    the same, and in its other forms too: killing, killer, spiked, spiky, dangerous.
#   =word    counts only alone, or beside fillers and the marked words of its own row.
#   +word    suggests nothing, but may stand beside an =word.
#
# The first row that matches wins, so "enemy spawn" is an enemy and "background walls" is nothing.
_FOE = "+enemy +enemie +monster +mob +spawn +spawner +left +right +red +green +blue +yellow"
_KIND_WORDS = {
    "none": "none nothing ignore background bg backdrop back decor decoration deco decorative "
    "scenery detail parallax sky cloud shadow anchor camera route path waypoint "
    "nocollision nocollide nonsolid noclip decorated trajectory platformway platformtrack "
    "platformrail platformrange platformbound platformlimit",
    "sign": "sign signpost signboard",
    "checkpoint": "checkpoint savepoint respawnpoint",
    "gem": "gem diamond jewel ruby emerald",
    "coin": "coin collectible collectable pickup =star =ring heart fruit cherry",
    "hopper": f"=hopper =frog =toad jumpingenemy hoppingenemy {_FOE}",
    "flier": f"=flier =flyer =bee =wasp =bat flyingenemy flyingenemies {_FOE}",
    "walker": "walker enemy enemies monster mob baddie slime goomba zombie",
    "boulder": "boulder",
    "hazard": "~hazard ~spike lava acid ~kill instakill death deadly lethal fatal ~damage ~danger "
    "~hurt ~harm trap saw sawblade ~thorn bomb donttouch spikey deadzone",
    "spring": "=spring springboard trampoline bouncer =bouncy =bouncing jumppad bouncepad "
    "launchpad +up +jump +bounce +pad +red +green +blue +yellow",
    "goal": "goal exit ~finish flag flagpole victory nextlevel levelentity =end =ending =win "
    "=winning",
    "start": "=start =spawn =spawner =player =hero =entrance =playerstart =playerspawn "
    "=spawnpoint =startpoint =character =starting =spawning +door +gate",
    "mover": "mover moving movingplatform movableplatform moveableplatform elevator lift",
    "ladder": "ladder ~climb climbable vine rope",
    "one-way": "oneway onesided jumpthrough jumpthru passthrough dropthrough fallthrough "
    "semisolid semicollision toponly branch passthru dropthru fallthru",
    "solid": "solid collision ~collide collidable collideable colision hitbox blocking impassable",
    "trigger": "trigger sensor",
    "ground": "ground terrain platform wall floor slope ramp hill block land obstacle barrier "
    "stairs curve =level =world =main =map =midground",
    "front": "foreground front fg overlay above",
}
_MATERIAL_WORDS = {
    "ice": "ice icy slippery",
    "soft": "soft destructible destructable destroyable breakable diggable",
}
_FILLERS = "main point pos position location entity object marker zone area level of the one p"
_FILLERS += " layer tile is info"
_ENDINGS = ("ing", "ed", "er", "y", "ous", "ful")
# The second half of two words that are run together, as in killbox or onewayplatforms.
_PLACES = re.compile(
    r"(?<=...)(zone|box|area|floor|plane|pit|tile|block|layer|platform|line|spawn)s?$"
)

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")


def _word_table() -> dict[Kind | Material, frozenset[str]]:
    """Every kind and material with its words, in the order in which they are tried."""
    rows: dict[Kind | Material, str] = {KINDS[name]: words for name, words in _KIND_WORDS.items()}
    rows |= {MATERIALS[name]: words for name, words in _MATERIAL_WORDS.items()}
    return {
        meaning: frozenset(form for word in words.split() for form in _forms_of(word))
        for meaning, words in rows.items()
    }


def _forms_of(word: str) -> list[str]:
    """The forms in which a word of the table counts."""
    if not word.startswith("~"):
        return [word]
    return [word[1:], *(word[1:].removesuffix("e") + ending for ending in _ENDINGS)]


_ROWS = _word_table()
LIKELIEST_FIRST = tuple(kind for kind in _ROWS if not isinstance(kind, Material))


@lru_cache(maxsize=4096)
def words_in(text: str) -> tuple[str, ...]:
    """The words of a name in lower case, whether it is spaced, snake_case or camelCase."""
    return tuple(word.lower() for word in _WORD.findall(text[:200].replace("'", "")))


@lru_cache(maxsize=4096)
def meanings_of(text: str) -> tuple[Kind | Material, ...]:
    """Every kind and material that a text suggests, the likeliest first."""
    words = words_in(text)
    said = {*words, *(a + b for a, b in pairwise(words))}
    said |= {word.removesuffix("s") for word in said} | {re.sub("ies$", "y", w) for w in said}
    said |= {_PLACES.sub("", word) for word in words}
    alone = telling_words(text) or {*words} - {"layer"}
    found = [m for m, row in _ROWS.items() if said & row or _stand_alone(alone, row)]
    # An exit sign is the way out, but a danger sign is no danger.
    return tuple(m for m in found if m is not Role.SIGN or GOAL not in found)


@lru_cache(maxsize=4096)
def telling_words(text: str) -> frozenset[str]:
    """The words of a name, in the singular, without those that say nothing."""
    fillers = _FILLERS.split()
    return frozenset(word.removesuffix("s") for word in words_in(text) if word not in fillers)


def _stand_alone(words: Set[str], row: frozenset[str]) -> bool:
    """Whether the words hold one of the row's =words, and otherwise only its +words."""
    marked = {word for word in words if f"={word}" in row}
    return bool(marked) and all(f"+{word}" in row for word in words - marked)
