"""Which layers the hero collides with."""

from collections.abc import Sequence

from slopegame.errors import quoted
from slopegame.loaders.tiled.convert.tile_shapes import says_its_shape
from slopegame.loaders.tiled.parse.classify import Kind, Role
from slopegame.loaders.tiled.parse.images import has_picture
from slopegame.loaders.tiled.parse.layers import Layer, LayerType, TiledMap
from slopegame.loaders.tiled.parse.objects import Form

_MAX_NAMED = 12
_SOLID_BY_KIND: dict[Kind, bool] = {Role.SOLID: True, Role.GROUND: True, Role.NONE: False}
_OVERRIDE = "Choose with --solid LAYER, or a layer's property solid"


def chosen_layers(tiled: TiledMap, names: Sequence[str]) -> list[Layer]:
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


def guessed_layers(tiled: TiledMap) -> tuple[list[Layer], str]:
    """The solid layers, and the line that reports them if they are a guess."""
    marked = [layer for layer in tiled.layers if _marked(layer)]
    unsaid = [x for x in tiled.layers if _marked(x) is None and x.style.parallax == (1, 1)]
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
    found = [layer for layer in tiled.layers if layer in found or layer in special]
    if not found:
        return marked, "" if marked else f"guessed that no layer is solid. {_OVERRIDE}"
    what = f"layer {_names(found)} is" if len(found) == 1 else f"layers {_names(found)} are"
    return marked + found, f"guessed that {what} solid, by {why}. {_OVERRIDE}"


def _marked(layer: Layer) -> bool | None:
    """Whether a layer's properties say that it is solid, or None if they don't say."""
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


def _same(a: str, b: str) -> bool:
    return a.strip().casefold() == b.strip().casefold()


def _names(layers: Sequence[Layer]) -> str:
    names = list(dict.fromkeys(quoted(layer.name) for layer in layers))
    return ", ".join(names[:_MAX_NAMED]) + (", ..." if len(names) > _MAX_NAMED else "")
