"""From a Tiled file to a level."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from slopegame.errors import printable
from slopegame.game.artwork import ArtLayer, Artwork
from slopegame.game.level import THEMES, Level
from slopegame.loaders.tiled.build import Build
from slopegame.loaders.tiled.ground import add_ladders
from slopegame.loaders.tiled.layers import Holds, Layer, read_map
from slopegame.loaders.tiled.object_layers import add_object_layer
from slopegame.loaders.tiled.picture_layers import add_picture_layer
from slopegame.loaders.tiled.start import with_start
from slopegame.loaders.tiled.tile_layers import add_tile_layer
from slopegame.loaders.tiled.words import Role

_LONGEST_TITLE = 60
# Tiles come first, since they are laid in bulk; then pictures, which fill only cells of air.
_ADDERS = {
    Holds.TILES: add_tile_layer,
    Holds.PICTURE: add_picture_layer,
    Holds.OBJECTS: add_object_layer,
}


def read_tiled_map(data: bytes, file: Path, solid: Sequence[str] = ()) -> Level:
    tiled = read_map(data, file)
    build = Build(tiled, solid)
    art = {
        layer: add(build, layer)
        for holds, add in _ADDERS.items()
        for layer in tiled.layers
        if layer.holds is holds
    }
    add_ladders(build)

    draft, documents, gallery = build.draft, tiled.library.documents, tiled.library.gallery
    for cause in gallery.missing.values():
        build.warn("missing-picture", f"{cause}, so a stand-in is drawn")
    draft.files = list(dict.fromkeys(documents.files + gallery.files))
    draft.guesses += build.guess_lines()
    _read_settings(build)
    draft.start = (0, 0)  # it is chosen last, when the ground and its dangers are known
    infinite = tiled.node.flag("infinite")
    level = replace(
        draft.level(file),
        solid=tuple(solid),
        missing=tuple(gallery.missing),
        origin=(tiled.corner[0], -tiled.corner[1]) if infinite else (0, 0),
        artwork=_artwork(build, art),
    )
    return with_start(level, build.starts)


def _read_settings(build: Build) -> None:
    """Other games use these names too, so a value that means nothing to us is passed over."""
    properties = build.tiled.node.properties()
    title, theme = properties.get("title"), properties.get("theme")
    if not isinstance(title, str):
        title = build.tiled.node.file.stem.removesuffix(".tmx")
    build.draft.title = printable(" ".join(title[:_LONGEST_TITLE].split()))
    if isinstance(theme, str) and theme.lower() in THEMES:
        build.draft.theme = theme.lower()


def _artwork(build: Build, art: dict[Layer, ArtLayer | None]) -> Artwork:
    tiled = build.tiled
    # The hero is behind only those last layers that are called the foreground.
    layers = [layer for layer in tiled.layers if layer.visible]
    split = len(layers)
    for index, layer in reversed(list(enumerate(layers))):
        if layer in build.solid:
            break
        if layer.role is Role.FRONT:
            split = index
    x, y = (tiled.node.number(key) for key in ("parallaxoriginx", "parallaxoriginy"))
    return Artwork(
        behind=[drawn for layer in layers[:split] if (drawn := art[layer])],
        in_front=[drawn for layer in layers[split:] if (drawn := art[layer])],
        background=tiled.node.colour("backgroundcolor"),
        parallax_origin=(x - tiled.corner[0], tiled.corner[1] - y),
        corner=tiled.corner,
        painted=frozenset(build.painted),
        triggers=frozenset(build.shown_things),
        platforms=frozenset(build.shown_platforms),
    )
