"""What is touched or moves by itself, whether a tile or an object put it there."""

from collections.abc import Sequence

from slopegame.errors import printable
from slopegame.game.actors.boulder import BOULDER
from slopegame.game.actors.enemies import FLIER, HOPPER, WALKER
from slopegame.game.level import Sign, Spawn
from slopegame.game.triggers import (
    CHECKPOINT,
    COIN,
    GEM,
    GOAL,
    SPIKES,
    SPRING,
    Trigger,
)
from slopegame.loaders.limits import LONGEST_SIGN
from slopegame.loaders.tiled.build import Build
from slopegame.loaders.tiled.node import as_number, truth
from slopegame.loaders.tiled.words import Label, Meaning, Role
from slopegame.terrain.shapes import Box, Point

KINDS = {
    Role.GOAL: GOAL,
    Role.COIN: COIN,
    Role.GEM: GEM,
    Role.HAZARD: SPIKES,
    Role.SPRING: SPRING,
    Role.CHECKPOINT: CHECKPOINT,
}
SPECIES = {  # with the way that each sets off
    Role.WALKER: (WALKER, -1),
    Role.HOPPER: (HOPPER, -1),
    Role.FLIER: (FLIER, -1),
    Role.BOULDER: (BOULDER, 1),
}

_KINDNESS = 3  # px that a hazard is smaller than it looks, at its sides and top
_CHECKPOINT = 6  # tiles that one reaches up, so that it is not jumped over
_SIGN_PROPERTIES = ("text", "message", "msg", "hint", "dialog", "dialogue")


def add_trigger(build: Build, role: Role, box: Box) -> Trigger | None:
    """None if it is out of the hero's reach."""
    left, bottom, right, top = box
    if role is Role.HAZARD:
        inset = min(_KINDNESS * build.scale, (right - left) / 4, (top - bottom) / 4)
        left, right, top = left + inset, right - inset, top - inset
    sheet = build.sheet
    if role is Role.CHECKPOINT:
        top = max(top, bottom + _CHECKPOINT * sheet.tile_height)
    left, right = max(left, 0), min(right, sheet.columns * sheet.tile_width)
    bottom, top = max(bottom, -sheet.tile_height), min(top, (sheet.rows + 8) * sheet.tile_height)
    if left > right or bottom > top:
        if role is not Role.HAZARD:  # one below the map is how other games end a fall
            _warn_outside(build, role, box)
        return None
    build.draft.triggers.append(Trigger(KINDS[role], left, bottom, right, top))
    return build.draft.triggers[-1]


def add_spawn(build: Build, role: Role, box: Box, labels: Sequence[Label], mirrored: bool) -> None:
    if not 0 <= _foot(box)[0] <= build.sheet.columns * build.sheet.tile_width or box[3] < 0:
        _warn_outside(build, role, box)
        return
    species, facing = SPECIES[role]
    facing = -facing if mirrored else facing
    for label in reversed(labels):
        for name in ("direction", "facing"):
            value = label.properties.get(name)
            way = as_number(value) or {"left": -1, "right": 1}.get(str(value).lower())
            facing = (1 if way > 0 else -1) if way else facing
    build.draft.spawns.append(Spawn(species, round(_foot(box)[0]), box[1], facing))


def add_start(build: Build, meaning: Meaning, box: Box) -> None:
    """Our own word is surest, then the object's words, and then its layer's."""
    rank = 0 if not meaning.why else 2 if meaning.why.startswith("layer") else 1
    build.starts.append((rank, _foot(box), meaning.why))


def sign_text(labels: Sequence[Label]) -> str:
    values = (label.properties.get(name) for label in labels for name in _SIGN_PROPERTIES)
    texts = (value for value in values if isinstance(value, str) and truth(value) is None)
    return next(filter(str.strip, texts), "")


def add_sign(build: Build, meaning: Meaning, box: Box, text: str) -> bool:
    """Whether it was added. With nothing to say, it is only a picture."""
    text = printable(" ".join(text.split()))
    if not text and not meaning.why:
        build.warn("blank-sign", "a sign has no property text, so it says nothing", _foot(box))
    if len(text) > LONGEST_SIGN:
        build.warn("long-sign", f"a sign's text is cut to {LONGEST_SIGN} characters", _foot(box))
        text = text[: LONGEST_SIGN - 1] + "…"
    if text:
        build.draft.signs.append(Sign(*_foot(box), text))
    return bool(text)


def _warn_outside(build: Build, role: Role, box: Box) -> None:
    build.warn("outside", f"a {role.value} is outside the map, and is left out", _foot(box))


def _foot(box: Box) -> Point:
    return (box[0] + box[2]) / 2, box[1]
