"""A Tiled map as it is written: its layers in one list, before anything is guessed."""

from array import array
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import compress, count
from math import ceil
from pathlib import Path

from slopegame.errors import printable, quoted
from slopegame.game.artwork import Style
from slopegame.loaders import limits
from slopegame.loaders.tiled.parse import cells
from slopegame.loaders.tiled.parse.cells import Area
from slopegame.loaders.tiled.parse.classify import Kind, Role
from slopegame.loaders.tiled.parse.labeller import Labeller
from slopegame.loaders.tiled.parse.labels import Label, Meaning
from slopegame.loaders.tiled.parse.node import Node
from slopegame.loaders.tiled.parse.objects import MapObject, read_object
from slopegame.loaders.tiled.parse.tilesets import Numbering, PlacedTile, TilesetCache, number_of
from slopegame.terrain.shapes import Point


class LayerType(Enum):
    """What a layer holds. The values are the JSON format's."""

    TILES = "tilelayer"
    OBJECTS = "objectgroup"
    PICTURE = "imagelayer"


@dataclass(eq=False)
class Layer:
    """One layer, with the style, offset and visibility of the groups round it applied."""

    node: Node
    type: LayerType
    labels: tuple[Label, ...]  # its own, and then those of the groups round it
    visible: bool
    offset: Point  # y runs up
    style: Style
    cells: "array[int]" = field(default_factory=lambda: array("I"))  # bottom row first
    tiles: dict[int, PlacedTile] = field(default_factory=dict)  # for each number that `cells` has
    unknown_gids: list[int] = field(default_factory=list)  # numbers that no tileset has
    objects: list[MapObject] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.labels[0].name

    @property
    def overruled(self) -> Label | None:
        """Its own label, or else that of a group round it, if --as gives that a kind."""
        return next((label for label in self.labels if label.option), None)

    @property
    def meaning(self) -> Meaning | None:
        """What the layer or its groups say it is. A group called Level or World says nothing."""
        if told := self.overruled:
            return told.meaning
        own, *groups = (label.meaning for label in self.labels)
        return own or next((m for m in groups if m and m.kind is not Role.GROUND), None)

    @property
    def kind(self) -> Kind | None:
        return self.meaning.kind if self.meaning else None

    def cells_with(self, gids: Collection[int]) -> Iterator[int]:
        """The index of each cell that has one of these numbers."""
        return compress(count(), map(gids.__contains__, self.cells if gids else ()))


@dataclass(eq=False)
class TiledMap:
    """A parsed map. `area` is the cells that it covers, and `cell` is their size."""

    node: Node
    tilesets: TilesetCache
    numbering: Numbering
    layers: list[Layer]
    area: Area
    cell: tuple[int, int]  # px

    @property
    def corner(self) -> Point:
        """The level's bottom left, in Tiled's pixels."""
        return self.area.column * self.cell[0], (self.area.row + self.area.rows) * self.cell[1]


def read_map(data: bytes, file: Path, kinds: Mapping[str, str] | None = None) -> TiledMap:
    """Parse a map, with its tilesets and templates. `kinds` is what --as gives."""
    tilesets = TilesetCache(file, kinds or {})
    node = tilesets.documents.parse(data, file, "map")
    if (orientation := node.text("orientation", "orthogonal")) != "orthogonal":
        raise node.error(f"it is {quoted(orientation)}, and only orthogonal maps can be played")
    if "layers" not in node:
        raise node.error("it has no layers, so this is no Tiled map, or an empty one")
    width, height = (
        node.whole(k, None, 1, limits.MAX_TILE_SIDE) for k in ("tilewidth", "tileheight")
    )
    layers = list(_flattened(node, None, 0, tilesets.labeller))
    if len(layers) > limits.MAX_LAYERS:
        raise node.error(f"it has too many layers. The limit is {limits.MAX_LAYERS:,}")
    numbering = Numbering(node.children("tilesets", "tileset"), tilesets)
    area = _read_cells(node, [layer for layer in layers if layer.type is LayerType.TILES])
    tiled = TiledMap(node, tilesets, numbering, layers, area, (width, height))
    _find_tiles(tiled)
    _read_objects(tiled)
    return tiled


def _flattened(
    parent: Node, group: Layer | None, depth: int, labeller: Labeller
) -> Iterator[Layer]:
    """The layers within a map or a group, back to front, with the groups opened."""
    if depth > limits.MAX_DEPTH:
        raise parent.error(f"it is nested too deeply. The limit is {limits.MAX_DEPTH} levels")
    known = {layer_type.value: layer_type for layer_type in LayerType}
    for node in parent.children("layers", "layer"):
        kind = node.text("type", LayerType.TILES.value)
        if kind == "group":
            inner = _layer(node, labeller.label(node), LayerType.OBJECTS, group)
            yield from _flattened(node, inner, depth + 1, labeller)
        elif kind in known:
            yield _layer(node, labeller.label(node), known[kind], group)


def _layer(node: Node, label: Label, layer_type: LayerType, group: Layer | None) -> Layer:
    # Before there were offsets, a picture had a place.
    x, y = (node.number(key) if layer_type is LayerType.PICTURE else 0 for key in "xy")
    x, y = node.number("offsetx", x), -node.number("offsety", y)
    red, green, blue, alpha = (part / 255 for part in node.colour("tintcolor") or (255,) * 4)
    tint = red, green, blue, alpha * min(max(node.number("opacity", 1), 0), 1)
    style = Style(
        tint, tuple(node.number(key, 1, -1000, 1000) for key in ("parallaxx", "parallaxy"))
    )
    labels, visible = (label,), node.flag("visible", True)
    if group is None:
        return Layer(node, layer_type, labels, visible, (x, y), style)
    offset = x + group.offset[0], y + group.offset[1]
    visible = visible and group.visible
    return Layer(
        node, layer_type, labels + group.labels, visible, offset, style.within(group.style)
    )


def _read_cells(node: Node, layers: list[Layer]) -> Area:
    """Fill in the layers' cells. Sizes are checked before any data is unpacked."""
    name = printable(str(node.file))
    infinite = node.flag("infinite") or any("chunks" in layer.node for layer in layers)
    default, least = (0, 0) if infinite else (None, 1)
    area = Area(0, 0, *(node.whole(key, default, least) for key in ("width", "height")))
    if not infinite:
        limits.check_size(name, area.columns, area.rows)
    places = [
        cells.chunks_of(layer.node, area) if not infinite or _has_data(layer.node) else []
        for layer in layers
    ]
    cells.check_total(node, sum(a.columns * a.rows for each in places for a, _ in each))
    chunks = [
        [cells.unpack(layer.node, *place) for place in each]
        for layer, each in zip(layers, places, strict=True)
    ]
    if infinite:
        area = cells.used_area([chunk for each in chunks for chunk in each]) or _bare_area(node)
        limits.check_size(name, area.columns, area.rows)
    cells.check_total(node, area.columns * area.rows * len(layers))
    for layer in layers:
        layer.cells = cells.laid_out(chunks.pop(0), area)
    return area


def _has_data(layer: Node) -> bool:
    data = layer.data.get("data")
    return "chunks" in layer or bool(data.strip() if isinstance(data, str) else data)


def _bare_area(node: Node) -> Area:
    """An infinite map with no tiles has the size that it was made with."""
    return Area(0, 0, *(max(ceil(node.number(key, 1)), 1) for key in ("width", "height")))


def _find_tiles(tiled: TiledMap) -> None:
    """Look up the tile for each different number in each layer."""
    used = 0
    for layer in tiled.layers:
        gids: set[int] = set()
        for first in range(0, len(layer.cells), limits.MAX_TILES):  # in parts, to refuse early
            gids.update(layer.cells[first : first + limits.MAX_TILES])
            if used + len(gids) > limits.MAX_TILES:
                most = f"The limit is {limits.MAX_TILES:,}"
                raise layer.node.error(f"the map uses too many different tiles. {most}")
        used += len(gids)
        for gid in sorted(filter(number_of, gids)):
            if placed := tiled.numbering.placed(gid):
                layer.tiles[gid] = placed
            else:
                layer.unknown_gids.append(gid)
        if layer.unknown_gids and not layer.tiles:
            number = number_of(layer.unknown_gids[0])
            raise layer.node.error(f"it uses tile {number}, and the tileset for that is missing")


def _read_objects(tiled: TiledMap) -> None:
    layers = [layer for layer in tiled.layers if layer.type is LayerType.OBJECTS]
    nodes = [layer.node.children("objects", "object") for layer in layers]
    if sum(map(len, nodes)) > limits.MAX_OBJECTS:
        raise tiled.node.error(f"it has too many objects. The limit is {limits.MAX_OBJECTS:,}")
    corners = 0
    for layer, each in zip(layers, nodes, strict=True):
        corner = tiled.corner[0] - layer.offset[0], tiled.corner[1] + layer.offset[1]
        for node in each:
            layer.objects.append(read_object(node, corner, tiled.numbering, tiled.tilesets))
            corners += len(layer.objects[-1].unturned)
            if corners > limits.MAX_CORNERS_IN_ALL:
                most = f"The limit is {limits.MAX_CORNERS_IN_ALL:,}"
                raise node.error(f"the map's objects have too many corners between them. {most}")
