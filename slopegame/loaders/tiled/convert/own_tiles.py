"""Prototypes of a map's own in Tiled: a tile's properties are the arguments of `Tile`."""

from dataclasses import replace
from typing import Any

from slopegame.errors import SettingError, quoted
from slopegame.loaders.prototypes import shaped_like
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.node import as_number
from slopegame.loaders.tiled.parse.tilesets import PlacedTile, TileType
from slopegame.movement.tuning import Tuning
from slopegame.terrain.materials import HARD
from slopegame.terrain.prototype import Tile
from slopegame.terrain.queries import described
from slopegame.terrain.tiles import SizedTile

_NUMBERS = ("frame", "grip", "speed", "belt")


def is_ground_that_hurts(job: TiledImport, tile: TileType) -> bool:
    """Whether a tile has `hurts`, and says that it is ground. With `hurts` alone it is a hazard."""
    label = tile.label
    is_shaped = as_number(label.properties.get("slope")) or "outline" in label.properties
    is_ground = label.says("walkable") is False or label.says("one_way") or is_shaped
    is_read = job.physics.reads_tile_arguments and not label.option
    return bool(is_read and label.says("hurts") and is_ground)


def own_arguments(job: TiledImport, layer: Layer, placed: PlacedTile) -> dict[str, Any]:
    """The arguments of `Tile` that a tile's properties give, beside those of its shape.

    Another game may mean something else by the same name, so a wrong value is only warned of,
    and a material that --as gives replaces them all.
    """
    label = placed.type.label
    is_overruled = any(each.material_is_told for each in (label, *layer.labels))
    if is_overruled or not job.physics.reads_tile_arguments:
        return {}
    arguments: dict[str, Any] = {"hurts": True} if is_ground_that_hurts(job, placed.type) else {}
    for name in _NUMBERS:
        if name in label.properties:
            number = as_number(label.properties[name])
            given: dict[str, Any] = {name: label.properties[name] if number is None else number}
            try:
                Tile(True, **given)
                arguments |= given
            except SettingError as error:
                job.builder.warn("bad-property", f"{label.title}: {error}. It is left out")
    return arguments


def note_arguments(job: TiledImport, layer: Layer, gid: int, arguments: dict[str, Any]) -> None:
    """Say, among the guesses and in a tile's verdict, how its arguments change play."""
    plain, label = Tile(True), layer.tiles[gid].type.label
    said = ", ".join(
        name if value is True else f"{name}={value:g}"
        for name, value in arguments.items()
        if name != "frame" and value != getattr(plain, name)
    )
    if not said:
        return
    area, verdict = job.verdicts[layer].tiles[gid]
    option = quoted(f"{verdict.name}={HARD.name}", 80)
    why = f"{verdict.why}. Its properties give it {said}; --as {option} makes it plain"
    job.verdicts[layer].tiles[gid] = area, verdict._replace(why=why)
    job.builder.guesses.append(
        f"guessed that {label.title} is ground with {said}, by its properties. "
        f"Make it plain ground with --as {option}"
    )


def with_arguments(tile: SizedTile, arguments: dict[str, Any], mirrored: bool) -> SizedTile:
    """One cell of a tile's ground, as a prototype of the map's own if it has any arguments."""
    if not arguments:
        return tile
    if mirrored and "belt" in arguments:
        arguments = arguments | {"belt": -arguments["belt"]}
    return shaped_like(replace(described(tile, Tuning().ice_grip), **arguments), tile)
