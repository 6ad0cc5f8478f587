"""Which layers the hero collides with."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from slopegame.errors import quoted
from slopegame.loaders.tiled.convert.coverage import Coverage, outlines_tiles, plain_shapes
from slopegame.loaders.tiled.convert.tile_shapes import says_its_shape
from slopegame.loaders.tiled.parse.classify import Kind, Role
from slopegame.loaders.tiled.parse.images import has_picture
from slopegame.loaders.tiled.parse.layers import Layer, LayerType, TiledMap
from slopegame.loaders.tiled.parse.objects import Form

_MAX_NAMED = 12
_SOLID_BY_KIND: dict[Kind, bool] = {Role.SOLID: True, Role.GROUND: True, Role.NONE: False}
_OVERRIDE = "Choose with --solid LAYER, --as LAYER=none, or a layer's property solid"
# Beside a collision layer, one with such a name is often a picture of what is behind the hero.
_BACKDROP_WORDS = {"wall", "hill", "land", "world", "map", "midground"}
# A layer with such a name is ground beside the main layers, but is never the main one.
_FURTHER_WORDS = {"bridge", "ledge", "plank", "crate", "blocker"}
_FLOOR = "being the floor under the platforms"
_WEAK = ("being the fullest", "being the only ground")


class SolidLayers(NamedTuple):
    """The layers that the hero collides with."""

    reasons: dict[Layer, str]  # each with what made it solid
    guesses: list[str]
    doubts: list[str]  # where the evidence was weak


def solid_layers(tiled: TiledMap, names: Sequence[str]) -> SolidLayers:
    """The layers that `names` chooses, or else a guess. Those that --as names are as it says."""
    # The guess goes by the map as it is written, so that --as changes only what it names.
    written = {
        replace(layer, labels=tuple(label.as_written for label in layer.labels)): layer
        for layer in tiled.layers
    }
    if names:
        said, guessed = dict.fromkeys(_chosen(tiled, names), "--solid"), {}
    else:
        said = {written[x]: "its property or class" for x in written if _marked(x)}
        guessed = {written[x]: why for x, why in _guessed(tiled, list(written)).items()}
    reasons = {x: why for x, why in (said | guessed).items() if not x.overruled}
    reasons |= {x: "--as" for x in tiled.layers if x.overruled and _marked(x)}
    guessed = {x: guessed[x] for x in tiled.layers if x in guessed and not x.overruled}
    guesses = [
        f"guessed that {_are([x for x in guessed if guessed[x] == why])} solid, by {why}. "
        + _OVERRIDE
        for why in dict.fromkeys(guessed.values())
    ]
    guesses += [] if reasons else [f"guessed that no layer is solid. {_OVERRIDE}"]
    return SolidLayers(reasons, guesses, [] if names else list(_doubts(tiled, reasons)))


def _chosen(tiled: TiledMap, names: Sequence[str]) -> list[Layer]:
    """The layers that the user named. A group's name stands for all the layers in it."""
    chosen: list[Layer] = []
    for name in names:
        exact = [x for x in tiled.layers if any(label.name == name for label in x.labels)]
        loose = [x for x in tiled.layers if any(_same(label.name, name) for label in x.labels)]
        if not loose:
            known = f"Its layers are {_names(tiled.layers)}"
            raise tiled.node.error(f"it has no layer {quoted(name)} for --solid. {known}")
        # Of several with one name, a hidden one is usually an earlier try or another room.
        chosen += [layer for layer in exact or loose if layer.visible] or exact or loose
    return chosen


def _guessed(tiled: TiledMap, layers: list[Layer]) -> dict[Layer, str]:
    """The layers that seem solid without saying so, each with the evidence."""
    marked = [layer for layer in layers if _marked(layer)]
    unsaid = [x for x in layers if _marked(x) is None and x.style.parallax == (1, 1)]
    unsaid = [layer for layer in unsaid if _has_ground(layer)]
    seen = [layer for layer in unsaid if layer.visible and layer.type is not LayerType.PICTURE]
    plain = [x for x in seen if x.type is LayerType.TILES and x.kind in (None, Role.FRONT)]
    special = [x for x in seen if x.kind in (None, Role.GROUND) and x.labels[0].material]
    tries = [
        ("name", [layer for layer in unsaid if layer.kind is Role.SOLID]),
        ("name", [layer for layer in seen if layer.kind is Role.GROUND]),
    ]
    if not any(layer.type is LayerType.TILES for layer in marked):
        shaped = [x for x in plain if any(says_its_shape(t.type) for t in x.tiles.values())]
        tries.append(("the shapes of the tiles", shaped))
    if not marked:
        tries.append(("being the fullest", _fullest([x for x in plain if x not in special])))
        tries.append(("being the only ground", _fullest(seen)))
    why, found = next((each for each in tries if each[1]), ("name", []))
    guessed = dict.fromkeys(special, "name") | dict.fromkeys(found, why)
    covered = Coverage(tiled, [*marked, *guessed])
    shown = {layer.name for layer in seen}
    for layer in unsaid:
        # A hidden layer with a visible namesake is an earlier try, or another room.
        counts = layer not in guessed and (layer.visible or layer.name not in shown)
        if counts and (evidence := _further_evidence(tiled, layer, covered)):
            guessed[layer] = evidence
    if guessed and not marked and all("platform" in x.labels[0].words for x in guessed):
        floors = [x for x in plain if x.kind is None and covered.lacks_floor(x)]
        guessed |= dict.fromkeys(_fullest(floors), _FLOOR)
    return guessed


def _further_evidence(tiled: TiledMap, layer: Layer, covered: Coverage) -> str:
    """What shows that a layer is solid as well as the main ones, if anything does."""
    if layer.kind not in (None, Role.GROUND):
        return ""
    words = layer.labels[0].words
    like_ground = layer.kind is Role.GROUND or bool(words and words <= _FURTHER_WORDS)
    if boxes := plain_shapes(layer):
        if like_ground:
            return "name"
        only_boxes = len(boxes) == len(layer.objects)
        return "outlining tiles" if only_boxes and outlines_tiles(tiled, boxes, covered) else ""
    if not layer.visible:
        return ""
    named = like_ground and _BACKDROP_WORDS.isdisjoint(words)
    shaped = {gid for gid, placed in layer.tiles.items() if says_its_shape(placed.type)}
    mostly_shaped = shaped and 2 * sum(1 for _ in layer.cells_with(shaped)) > _filled(layer)
    if (named or mostly_shaped) and covered.leaves_out(layer):
        return "name" if named else "the shapes of the tiles"
    return ""


def _doubts(tiled: TiledMap, solid: dict[Layer, str]) -> Iterator[str]:
    """A sentence for each layer that might well have been guessed the other way."""
    others = [x for x in tiled.layers if x not in solid and x.visible and x.tiles]
    others = [x for x in others if _marked(x) is None and x.style.parallax == (1, 1)]
    covered = Coverage(tiled, list(solid))
    for layer, why in solid.items():
        has_rivals = layer.kind is Role.NONE or any(x.kind is None for x in others)
        if why == _FLOOR or (why in _WEAK and has_rivals):
            yield f"{_are([layer])} taken as solid only for {why}. {_OVERRIDE}"
    for layer in others:
        if layer.kind is Role.GROUND and covered.leaves_out(layer):
            yield (
                f"{_are([layer])} named like ground, but is taken as scenery, since another "
                "layer gives the collisions. Choose with --as LAYER=solid or --as LAYER=none"
            )


def _marked(layer: Layer) -> bool | None:
    """Whether --as or a layer's properties say that it is solid, or None if they don't say."""
    if layer.overruled:
        return layer.kind in (Role.SOLID, Role.GROUND)
    said = next((label.solid for label in layer.labels if label.solid is not None), None)
    if said is None and layer.meaning and not layer.meaning.clue:
        return _SOLID_BY_KIND.get(layer.meaning.kind)
    return said


def _has_ground(layer: Layer) -> bool:
    if layer.type is LayerType.PICTURE:
        return has_picture(layer.node)
    return bool(layer.tiles) or any(o.form not in (Form.POINT, Form.TEXT) for o in layer.objects)


def _fullest(layers: list[Layer]) -> list[Layer]:
    """The layer with the most tiles. One with no empty cell, or one in front, is a last resort."""

    def rank(layer: Layer) -> tuple[bool, bool, int]:
        empty = layer.cells.count(0)
        return empty > 0, layer.kind is None, len(layer.cells) - empty

    ground = [x for x in layers if x.kind in (None, Role.FRONT, Role.NONE)]
    ground = [x for x in ground if x.tiles or not any(o.label.meaning for o in x.objects)]
    return [max(ground, key=rank)] if ground else []


def _filled(layer: Layer) -> int:
    return len(layer.cells) - layer.cells.count(0)


def _are(layers: Sequence[Layer]) -> str:
    return f"layer {_names(layers)} is" if len(layers) == 1 else f"layers {_names(layers)} are"


def _same(a: str, b: str) -> bool:
    return a.strip().casefold() == b.strip().casefold()


def _names(layers: Sequence[Layer]) -> str:
    names = list(dict.fromkeys(quoted(layer.name) for layer in layers))
    return ", ".join(names[:_MAX_NAMED]) + (", ..." if len(names) > _MAX_NAMED else "")
