"""From a Tiled file to a level."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from slopegame.game.artwork import ArtLayer, Artwork
from slopegame.game.level import THEMES, Level
from slopegame.game.overlap import overlaps
from slopegame.game.start import doors_at
from slopegame.game.triggers import GOAL
from slopegame.loaders.builder import title_from
from slopegame.loaders.tiled.convert.entities import offer_entrance
from slopegame.loaders.tiled.convert.explain import left_out, warn_of_unknown_values
from slopegame.loaders.tiled.convert.image_layers import add_picture_layer
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.convert.object_layers import add_object_layer
from slopegame.loaders.tiled.convert.tile_layers import add_tile_layer
from slopegame.loaders.tiled.parse.classify import Role
from slopegame.loaders.tiled.parse.layers import Layer, LayerType, read_map
from slopegame.loaders.tiled.parse.node import Properties
from slopegame.physics_versions import PhysicsVersion
from slopegame.terrain.queries import surface_below
from slopegame.terrain.terrain import Terrain

# Tiles come first, since they are laid in bulk; then pictures, which fill only cells of air.
_ADDERS = {
    LayerType.TILES: add_tile_layer,
    LayerType.PICTURE: add_picture_layer,
    LayerType.OBJECTS: add_object_layer,
}


def read_tiled_map(
    data: bytes, file: Path, solid: Sequence[str], kinds: Mapping[str, str], physics: PhysicsVersion
) -> Level:
    """The level in a Tiled map. `solid` and `kinds` overrule the guesses, as in `load_map`."""
    tiled = read_map(data, file, kinds)
    job = TiledImport(tiled, solid, physics)
    builder, documents, images = job.builder, tiled.tilesets.documents, tiled.tilesets.images
    art: dict[Layer, ArtLayer | None] = {}
    for layer_type, add in _ADDERS.items():
        for layer in tiled.layers:
            if layer.type is layer_type:
                with layer.node.blamed():
                    art[layer] = add(job, layer)
    for column, row in sorted(job.ladders, reverse=True):
        builder.add_ladder(column, row)

    offer_entrance(job)

    labeller = tiled.tilesets.labeller
    map_label = labeller.label(tiled.node)
    labeller.check_names(tiled.node)
    warn_of_unknown_values(job, map_label)
    for cause in images.missing.values():
        builder.warn("missing-picture", f"{cause}, so a stand-in is drawn")
    if labeller.project_error:
        builder.warn("broken-project", f"{labeller.project_error}. Its class defaults are not used")
    project = [labeller.project] if labeller.project else []
    builder.files = list(dict.fromkeys(documents.files + images.files + project))
    builder.guesses = list(dict.fromkeys(builder.guesses + job.guess_lines()))
    _read_settings(job, map_label.properties)
    infinite = tiled.node.flag("infinite")
    return replace(
        _without_entrances(job, builder.build(file, avoid_danger=True)),
        kinds=dict(kinds),
        left_out=left_out(job),
        project=labeller.project,
        solid=tuple(solid),
        missing=tuple(images.missing),
        origin=(tiled.corner[0], -tiled.corner[1]) if infinite else (0, 0),
        artwork=_artwork(job, art),
    )


def _without_entrances(job: TiledImport, level: Level) -> Level:
    """The level without the guessed goals that the hero starts in or over, and its doors noted."""
    level = replace(
        level, doors=tuple(g for g, label in job.guessed_goals.items() if label.is_door)
    )
    (x, y), tuning = level.start, level.tuned()
    _, landing = surface_below(Terrain(level.grid), x, y) or level.start
    half = tuning.width / 2
    touched = level.triggers_in(x - half, landing, x + half, y + tuning.height)
    entrances = doors_at(level, level.start) | (job.guessed_goals.keys() & touched)
    if not entrances:
        return level
    why = "the hero starts there, so it is the way in"
    for layer in job.verdicts.values():
        for index, (area, verdict) in enumerate(layer.objects):
            if verdict.kind == GOAL.name and any(overlaps(area, goal[1:]) for goal in entrances):
                layer.objects[index] = area, verdict._replace(kind="none", why=why)
    guess = "guessed that the goal which the hero starts at is the way in, and no goal"
    return replace(
        level,
        triggers=tuple(trigger for trigger in level.triggers if trigger not in entrances),
        guesses=(*level.guesses, f"{guess}. Choose with --as NAME=goal or the property kind"),
    )


def _read_settings(job: TiledImport, properties: Properties) -> None:
    """Read the title and the theme. Other games use these names, so a bad value is ignored."""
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
        verdicts=list(job.verdicts.values()),
    )
