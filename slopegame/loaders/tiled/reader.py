"""From a Tiled file to a level."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from slopegame.game.artwork import ArtLayer, Artwork
from slopegame.game.level import THEMES, Level
from slopegame.loaders.builder import title_from
from slopegame.loaders.tiled.convert.image_layers import add_picture_layer
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.convert.object_layers import add_object_layer
from slopegame.loaders.tiled.convert.tile_layers import add_tile_layer
from slopegame.loaders.tiled.parse.classify import Role
from slopegame.loaders.tiled.parse.layers import Layer, LayerType, read_map

# Tiles come first, since they are laid in bulk; then pictures, which fill only cells of air.
_ADDERS = {
    LayerType.TILES: add_tile_layer,
    LayerType.PICTURE: add_picture_layer,
    LayerType.OBJECTS: add_object_layer,
}


def read_tiled_map(data: bytes, file: Path, solid: Sequence[str] = ()) -> Level:
    """The level in a Tiled map. `solid` names the layers to collide with, in place of a guess."""
    tiled = read_map(data, file)
    job = TiledImport(tiled, solid)
    builder, documents, images = job.builder, tiled.tilesets.documents, tiled.tilesets.images
    art: dict[Layer, ArtLayer | None] = {}
    for layer_type, add in _ADDERS.items():
        for layer in tiled.layers:
            if layer.type is layer_type:
                with layer.node.blamed():
                    art[layer] = add(job, layer)
    for column, row in sorted(job.ladders, reverse=True):
        builder.add_ladder(column, row)

    for cause in images.missing.values():
        builder.warn("missing-picture", f"{cause}, so a stand-in is drawn")
    builder.files = list(dict.fromkeys(documents.files + images.files))
    builder.guesses += job.guess_lines()
    _read_settings(job)
    infinite = tiled.node.flag("infinite")
    return replace(
        builder.build(file, avoid_danger=True),
        solid=tuple(solid),
        missing=tuple(images.missing),
        origin=(tiled.corner[0], -tiled.corner[1]) if infinite else (0, 0),
        artwork=_artwork(job, art),
    )


def _read_settings(job: TiledImport) -> None:
    """Read the title and the theme. Other games use these names, so a bad value is ignored."""
    properties = job.tiled.node.properties()
    title, theme = properties.get("title"), properties.get("theme")
    if not isinstance(title, str):
        title = job.tiled.node.file.stem.removesuffix(".tmx")
    job.builder.title = title_from(title)
    if isinstance(theme, str) and theme.lower() in THEMES:
        job.builder.theme = theme.lower()


def _artwork(job: TiledImport, art: dict[Layer, ArtLayer | None]) -> Artwork:
    """The map's pictures, split into the layers behind the hero and those in front."""
    tiled = job.tiled
    # The hero is behind only those last layers that are called the foreground.
    layers = [layer for layer in tiled.layers if layer.visible]
    split = len(layers)
    for index, layer in reversed(list(enumerate(layers))):
        if layer in job.solid:
            break
        if layer.kind is Role.FRONT:
            split = index
    x, y = (tiled.node.number(key) for key in ("parallaxoriginx", "parallaxoriginy"))
    return Artwork(
        behind=[drawn for layer in layers[:split] if (drawn := art[layer])],
        in_front=[drawn for layer in layers[split:] if (drawn := art[layer])],
        background=tiled.node.colour("backgroundcolor"),
        parallax_origin=(x - tiled.corner[0], tiled.corner[1] - y),
        corner=tiled.corner,
        painted=frozenset(job.painted),
        triggers=frozenset(job.shown_triggers),
        platforms=frozenset(job.shown_platforms),
    )
