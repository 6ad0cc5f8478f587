"""A Tiled map as it is written: its layers in one list, before anything is guessed."""

from array import array
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from enum import Enum
from itertools import compress, count
from math import ceil
from pathlib import Path

from slopegame.errors import printable, quoted
from slopegame.game.artwork import Style
from slopegame.loaders import limits
from slopegame.loaders.tiled import cells
from slopegame.loaders.tiled.cells import Area
from slopegame.loaders.tiled.node import Node
from slopegame.loaders.tiled.objects import MapObject, read_object
from slopegame.loaders.tiled.tilesets import Library, Numbering, Placed, number_of
from slopegame.loaders.tiled.words import Label, Meaning, Role
from slopegame.terrain.shapes import Point


class Holds(Enum):
    TILES = "tilelayer"
    OBJECTS = "objectgroup"
    PICTURE = "imagelayer"


@dataclass(eq=False)
class Layer:
    """Its groups have passed on their style, their offset and whether they are visible."""

    node: Node
    holds: Holds
    labels: tuple[Label, ...]  # its own, and then those of the groups round it
    visible: bool
    offset: Point  # y runs up
    style: Style
    cells: "array[int]" = field(default_factory=lambda: array("I"))  # bottom row first
    tiles: dict[int, Placed] = field(default_factory=dict)  # for each number that `cells` has
    strays: list[int] = field(default_factory=list)  # numbers that no tileset has
    objects: list[MapObject] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.labels[0].name

    @property
    def meaning(self) -> Meaning | None:
        """A group that is called Level or World says nothing of what is in it."""
        own, *groups = (label.meaning for label in self.labels)
        return own or next((m for m in groups if m and m.role is not Role.GROUND), None)

    @property
    def role(self) -> Role | None:
        return self.meaning.role if self.meaning else None

    def cells_with(self, gids: Collection[int]) -> Iterator[int]:
        """The index of each cell that has one of these numbers."""
        return compress(count(), map(gids.__contains__, self.cells if gids else ()))


@dataclass(eq=False)
class TiledMap:
    node: Node
    library: Library
    numbering: Numbering
    layers: list[Layer]
    area: Area
    cell: tuple[int, int]  # px

    @property
    def corner(self) -> Point:
        """Our 0,0 in Tiled's pixels."""
        return self.area.column * self.cell[0], (self.area.row + self.area.rows) * self.cell[1]


def read_map(data: bytes, file: Path) -> TiledMap:
    library = Library()
    node = library.documents.parse(data, file, "map")
    if (orientation := node.text("orientation", "orthogonal")) != "orthogonal":
        raise node.error(f"it is {quoted(orientation)}, and only orthogonal maps can be played")
    if "layers" not in node:
        raise node.error("it has no layers, so this is no Tiled map, or an empty one")
    width, height = (
        node.whole(k, None, 1, limits.LARGEST_TILE) for k in ("tilewidth", "tileheight")
    )
    layers = list(_flattened(node, None, 0))
    if len(layers) > limits.MOST_LAYERS:
        raise node.error(f"it has too many layers. The limit is {limits.MOST_LAYERS:,}")
    numbering = Numbering(node.children("tilesets", "tileset"), library)
    area = _read_cells(node, [layer for layer in layers if layer.holds is Holds.TILES])
    tiled = TiledMap(node, library, numbering, layers, area, (width, height))
    _find_tiles(tiled)
    _read_objects(tiled)
    return tiled


def _flattened(parent: Node, group: Layer | None, depth: int) -> Iterator[Layer]:
    if depth > limits.DEEPEST:
        raise parent.error(f"it is nested too deeply. The limit is {limits.DEEPEST} levels")
    known = {holds.value: holds for holds in Holds}
    for node in parent.children("layers", "layer"):
        kind = node.text("type", Holds.TILES.value)
        if kind == "group":
            yield from _flattened(node, _layer(node, Holds.OBJECTS, group), depth + 1)
        elif kind in known:
            yield _layer(node, known[kind], group)


def _layer(node: Node, holds: Holds, group: Layer | None) -> Layer:
    # Before there were offsets, a picture had a place.
    x, y = (node.number(key) if holds is Holds.PICTURE else 0 for key in "xy")
    x, y = node.number("offsetx", x), -node.number("offsety", y)
    red, green, blue, alpha = (part / 255 for part in node.colour("tintcolor") or (255,) * 4)
    tint = red, green, blue, alpha * min(max(node.number("opacity", 1), 0), 1)
    style = Style(
        tint, tuple(node.number(key, 1, -1000, 1000) for key in ("parallaxx", "parallaxy"))
    )
    labels, visible = (Label.of(node),), node.flag("visible", True)
    if group is None:
        return Layer(node, holds, labels, visible, (x, y), style)
    offset = x + group.offset[0], y + group.offset[1]
    visible = visible and group.visible
    return Layer(node, holds, labels + group.labels, visible, offset, style.within(group.style))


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
    used = 0
    for layer in tiled.layers:
        gids: set[int] = set()
        for first in range(0, len(layer.cells), limits.MOST_TILES):  # in parts, to refuse early
            gids.update(layer.cells[first : first + limits.MOST_TILES])
            if used + len(gids) > limits.MOST_TILES:
                most = f"The limit is {limits.MOST_TILES:,}"
                raise layer.node.error(f"the map uses too many different tiles. {most}")
        used += len(gids)
        for gid in sorted(filter(number_of, gids)):
            if placed := tiled.numbering.placed(gid):
                layer.tiles[gid] = placed
            else:
                layer.strays.append(gid)
        if layer.strays and not layer.tiles:
            number = number_of(layer.strays[0])
            raise layer.node.error(f"it uses tile {number}, and the tileset for that is missing")


def _read_objects(tiled: TiledMap) -> None:
    layers = [layer for layer in tiled.layers if layer.holds is Holds.OBJECTS]
    nodes = [layer.node.children("objects", "object") for layer in layers]
    if sum(map(len, nodes)) > limits.MOST_OBJECTS:
        raise tiled.node.error(f"it has too many objects. The limit is {limits.MOST_OBJECTS:,}")
    corners = 0
    for layer, each in zip(layers, nodes, strict=True):
        corner = tiled.corner[0] - layer.offset[0], tiled.corner[1] + layer.offset[1]
        for node in each:
            layer.objects.append(read_object(node, corner, tiled.numbering, tiled.library))
            corners += len(layer.objects[-1].unturned)
            if corners > limits.MOST_CORNERS_IN_ALL:
                most = f"The limit is {limits.MOST_CORNERS_IN_ALL:,}"
                raise node.error(f"the map's objects have too many corners between them. {most}")
