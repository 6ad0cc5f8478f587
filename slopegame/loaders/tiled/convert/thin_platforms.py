"""Thin platforms that a class or a layer sets apart from other ground, which are one-way."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from slopegame.errors import quoted
from slopegame.loaders.outlines import bounds
from slopegame.loaders.tiled.convert.tile_shapes import TileShapes, stretched
from slopegame.loaders.tiled.parse.classify import Role
from slopegame.loaders.tiled.parse.labels import Label, Meaning
from slopegame.loaders.tiled.parse.layers import Layer, TiledMap
from slopegame.loaders.tiled.parse.objects import Form, MapObject
from slopegame.loaders.tiled.parse.tilesets import PlacedTile

_WORDS = {"platform", "plank", "ledge"}
_THIN = 0.6  # of a tile's height
_MOSTLY = 0.75  # of what a layer holds


class ThinPlatforms:
    """Tells which of a map's solid tiles and objects are meant as one-way."""

    def __init__(self, tiled: TiledMap, shapes: TileShapes, solid: Sequence[Layer], chosen: bool):
        self._tiled, self._shapes, self._solid, self._chosen = tiled, shapes, solid, chosen
        self._layers: dict[Layer, bool] = {}

    def meaning(self, part: PlacedTile | MapObject, layer: Layer) -> Meaning | None:
        """The meaning one-way, for a piece of ground that is such a platform."""
        labels = part.labels if isinstance(part, MapObject) else [part.type.label]
        if any("kind" in label.properties or label.says("solid") for label in labels):
            return None
        called = next((label for label in labels if _is_platform(label)), None)
        if called and self._has_other_ground and self._is_thin(part, by_class=True):
            name = quoted(called.class_name or called.name or "platform")
            return Meaning(Role.ONE_WAY, f"name {name} on something thin")
        if self._is_set_apart(layer) and self._is_thin(part):
            return Meaning(Role.ONE_WAY, f"layer {quoted(layer.name)} of thin platforms")
        return None

    @cached_property
    def _has_other_ground(self) -> bool:
        """Whether any of the map's ground is not called a platform."""
        parts = [[p.type.label] for layer in self._solid for p in layer.tiles.values()]
        parts += [o.labels for x in self._solid for o in x.objects if o.form is not Form.POINT]
        return any(
            not any(map(_is_platform, labels))
            and all(not x.meaning or x.meaning.kind in (Role.SOLID, Role.GROUND) for x in labels)
            for labels in parts
        )

    def _is_set_apart(self, layer: Layer) -> bool:
        """Whether a layer is called platforms, holds mostly thin ones, and isn't the only one."""
        if layer not in self._layers:
            self._layers[layer] = (
                not (self._chosen or layer.labels[0].says("solid") or layer.overruled)
                and _is_platform(layer.labels[0])
                and any(not _is_platform(other.labels[0]) for other in self._solid)
                and self._is_mostly_thin(layer)
            )
        return self._layers[layer]

    def _is_mostly_thin(self, layer: Layer) -> bool:
        uses = Counter(layer.cells)
        parts: list[tuple[PlacedTile | MapObject, int]] = [(each, 1) for each in layer.objects]
        parts += [(placed, uses[gid]) for gid, placed in layer.tiles.items()]
        thin = sum(count for part, count in parts if self._is_thin(part))
        return thin >= _MOSTLY * sum(count for _, count in parts)

    def _is_thin(self, part: PlacedTile | MapObject, by_class: bool = False) -> bool:
        """Whether it is flat. A long box that is itself called a platform may be a tile thick."""
        tile = self._tiled.cell[1]
        if isinstance(part, MapObject):
            width, height = part.size
            if part.form is Form.POLYLINE or part.angle % 180:  # a line has a rule of its own
                return False
            if by_class and height <= tile and width >= 2 * height:
                return True
        else:
            target = part.box_in_cell(self._tiled.cell)
            left, bottom, right, top = bounds(
                stretched(self._shapes.extent(part), part.size, target)
            )
            width, height = right - left, top - bottom
        return height <= _THIN * tile and width >= height


def _is_platform(label: Label) -> bool:
    """Whether it is called a platform, and not a solid one."""
    label = label.as_written
    return "solid" not in label.words and not _WORDS.isdisjoint(label.words)
