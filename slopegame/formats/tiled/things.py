"""What is touched or moves by itself, whether a tile or an object put it there."""

from collections.abc import Sequence

from slopegame.formats.tiled.build import Build
from slopegame.formats.tiled.node import as_number
from slopegame.formats.tiled.words import Label, Meaning, Role
from slopegame.game.level import Kind, Spawn, Species, Thing
from slopegame.game.touch import Box

KINDS = {Role.GOAL: Kind.GOAL, Role.COIN: Kind.COIN, Role.HAZARD: Kind.SPIKES}
SPECIES = {Role.WALKER: (Species.WALKER, -1), Role.BOULDER: (Species.BOULDER, 1)}  # with its way

_KINDNESS = 3  # px that a hazard is smaller than it looks, at its sides and top


def add_thing(build: Build, role: Role, box: Box) -> Thing | None:
    """None if it is out of the hero's reach."""
    left, bottom, right, top = box
    if role is Role.HAZARD:
        inset = min(_KINDNESS * build.scale, (right - left) / 4, (top - bottom) / 4)
        left, right, top = left + inset, right - inset, top - inset
    sheet = build.sheet
    left, right = max(left, 0), min(right, sheet.columns * sheet.tile_width)
    bottom, top = max(bottom, -sheet.tile_height), min(top, (sheet.rows + 8) * sheet.tile_height)
    if left > right or bottom > top:
        return None
    build.draft.things.append(Thing(KINDS[role], left, bottom, right, top))
    return build.draft.things[-1]


def add_spawn(build: Build, role: Role, box: Box, labels: Sequence[Label], mirrored: bool) -> None:
    species, facing = SPECIES[role]
    facing = -facing if mirrored else facing
    for label in reversed(labels):
        for name in ("direction", "facing"):
            value = label.properties.get(name)
            way = as_number(value) or {"left": -1, "right": 1}.get(str(value).lower())
            facing = (1 if way > 0 else -1) if way else facing
    build.draft.spawns.append(Spawn(species, round((box[0] + box[2]) / 2), box[1], facing))


def add_start(build: Build, meaning: Meaning, box: Box) -> None:
    """Our own word is surest, then the object's words, and then its layer's."""
    rank = 0 if not meaning.why else 2 if meaning.why.startswith("layer") else 1
    build.starts.append((rank, ((box[0] + box[2]) / 2, box[1]), meaning.why))
