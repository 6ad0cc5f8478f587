"""Prototypes of a map's own in Tiled: a tile's properties are the arguments of `Tile`."""

from dataclasses import replace
from typing import Any

from slopegame.errors import SettingError
from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.prototypes import shaped_like
from slopegame.loaders.tiled.parse.node import as_number
from slopegame.loaders.tiled.parse.tilesets import PlacedTile, TileType
from slopegame.movement.tuning import Tuning
from slopegame.terrain.prototype import Tile
from slopegame.terrain.queries import described
from slopegame.terrain.tiles import SizedTile

_NUMBERS = ("frame", "grip", "speed", "belt")


def is_ground_that_hurts(tile: TileType) -> bool:
    """Whether a tile has `hurts`, and says that it is ground. With `hurts` alone it is a hazard."""
    label = tile.label
    is_shaped = as_number(label.properties.get("slope")) or "outline" in label.properties
    is_ground = label.says("walkable") is False or label.says("one_way") or is_shaped
    return bool(label.says("hurts") and is_ground)


def own_arguments(builder: LevelBuilder, placed: PlacedTile) -> dict[str, Any]:
    """The arguments of `Tile` that a tile's properties give, beside those of its shape.

    Another game may mean something else by the same name, so a wrong value is only warned of.
    """
    label = placed.type.label
    arguments: dict[str, Any] = {"hurts": True} if is_ground_that_hurts(placed.type) else {}
    for name in _NUMBERS:
        if name in label.properties:
            number = as_number(label.properties[name])
            given: dict[str, Any] = {name: label.properties[name] if number is None else number}
            try:
                Tile(True, **given)
                arguments |= given
            except SettingError as error:
                builder.warn("bad-property", f"{label.title}: {error}. It is left out")
    if placed.flips.across and "belt" in arguments:
        arguments["belt"] *= -1
    return arguments


def with_arguments(tile: SizedTile, arguments: dict[str, Any]) -> SizedTile:
    """One cell of a tile's ground, as a prototype of the map's own if it has any arguments."""
    if not arguments:
        return tile
    return shaped_like(replace(described(tile, Tuning().ice_grip), **arguments), tile)
