"""Tilesets, and the tile that a number in a layer stands for."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from slopegame.errors import MapError
from slopegame.game.artwork import Animation, Flips, TextureRegion
from slopegame.loaders.limits import MAX_TILE_IMAGE_SIDE
from slopegame.loaders.tiled.parse.documents import Documents
from slopegame.loaders.tiled.parse.images import STAND_IN, ImageCache, has_picture
from slopegame.loaders.tiled.parse.labeller import Labeller
from slopegame.loaders.tiled.parse.labels import Label
from slopegame.loaders.tiled.parse.node import Node
from slopegame.terrain.shapes import Point

LAST_GID = 2**32 - 1
_NUMBER = 2**28 - 1  # above it are three flips, and a turn that only hexagonal maps use
_SHORT = 2  # px that a sheet may lack of its last column or row


@dataclass(eq=False)
class TileType:
    """One tile of a tileset."""

    tileset: "Tileset"
    number: int
    node: Node
    region: TextureRegion
    size: tuple[int, int]
    missing: MapError | None  # why its picture is a stand-in, if it is

    @cached_property
    def label(self) -> Label:
        title = f"tile {self.number} of {self.tileset.node.title}"
        return self.tileset.labeller.label(self.node, title, picture=self.node.text("image"))

    @cached_property
    def frames(self) -> tuple[tuple[TextureRegion, int], ...]:
        frames = [
            (self.tileset.tile(frame.whole("tileid")), frame.whole("duration"))
            for frame in self.node.children("animation", "frame")
        ]
        return tuple((tile.region, ms) for tile, ms in frames if tile) or ((self.region, 0),)


class PlacedTile(NamedTuple):
    """A tile with its flips, as a cell or an object has it."""

    type: TileType
    flips: Flips

    @property
    def size(self) -> tuple[int, int]:
        width, height = self.type.size
        return (height, width) if self.flips.diagonal else (width, height)

    def animation(self) -> Animation:
        return Animation(self.type.frames, self.flips)

    def box(self, within: Point) -> tuple[float, float, float, float]:
        """Its left, bottom, width and height when it is drawn to fill a box of that size."""
        tileset, (width, height) = self.type.tileset, self.size
        across, up = within[0] / width, within[1] / height
        if tileset.keeps_aspect:
            across = up = min(across, up)
        left = (within[0] - width * across) / 2 + tileset.offset[0] * across
        bottom = (within[1] - height * up) / 2 - tileset.offset[1] * up
        return left, bottom, width * across, height * up

    def box_in_cell(self, cell: Point) -> tuple[float, float, float, float]:
        """The left, bottom, width and height at which it is drawn, from its cell's corner."""
        return self.box(cell if self.type.tileset.fits_grid else self.size)


class Tileset:
    """One tileset. A tile is worked out, and its picture read, only when the map uses it."""

    def __init__(self, node: Node, images: ImageCache, labeller: Labeller):
        self.node, self._images, self.labeller = node, images, labeller
        offset = node.child("tileoffset", "tile offset")
        self.offset = offset.number("x"), offset.number("y")
        self.alignment = node.text("objectalignment", "unspecified")
        self.fits_grid = node.text("tilerendersize") == "grid"
        self.keeps_aspect = node.text("fillmode") == "preserve-aspect-fit"
        self._nodes = {tile.whole("id", None): tile for tile in _tile_nodes(node)}
        self._tiles: dict[int, TileType | None] = {}

    def tile(self, number: int) -> TileType | None:
        if number not in self._tiles:
            node = self._nodes.get(number) or Node({"id": number}, self.node.file, "tile")
            make = self._from_sheet if has_picture(self.node) else self._from_collection
            self._tiles[number] = make(number, node)
        return self._tiles[number]

    def _from_sheet(self, number: int, node: Node) -> TileType | None:
        width, height = size = _size(self.node, "tilewidth", "tileheight", (None, None))
        sheet = self._images.picture(self.node)
        if isinstance(sheet, MapError):
            return TileType(self, number, node, TextureRegion(STAND_IN), size, sheet)
        margin, spacing = self.node.whole("margin"), self.node.whole("spacing")
        # As in Tiled, the picture decides how many columns there are, since it may have grown.
        columns = max((sheet.width - margin + spacing) // (width + spacing), 0)
        if (sheet.width + _SHORT - margin + spacing) // (width + spacing) > columns:
            columns += self.node.whole("columns", columns + 1) > columns
        if not columns:
            return None
        row, column = divmod(number, columns)
        left, top = margin + column * (width + spacing), margin + row * (height + spacing)
        if top + height > sheet.height + _SHORT:
            return None
        region = TextureRegion(sheet, (left, top, left + width, top + height))
        return TileType(self, number, node, region, size, None)

    def _from_collection(self, number: int, node: Node) -> TileType | None:
        if number not in self._nodes:
            return None
        picture = self._images.picture(node) if has_picture(node) else MapError("it has no picture")
        if isinstance(picture, MapError):
            size = _size(self.node, "tilewidth", "tileheight", STAND_IN.size)
            size = _size(node, "width", "height", _size(node, "imagewidth", "imageheight", size))
            return TileType(self, number, node, TextureRegion(STAND_IN), size, picture)
        left, top = node.whole("x"), node.whole("y")
        width, height = size = _size(node, "width", "height", picture.size)
        region = TextureRegion(picture, (left, top, left + width, top + height))
        return TileType(self, number, node, region, size, None)


def _size(
    node: Node, across: str, up: str, default: tuple[int | None, int | None]
) -> tuple[int, int]:
    width, height = (
        node.whole(key, side, 0 if side else 1, MAX_TILE_IMAGE_SIDE) or side or 1
        for key, side in zip((across, up), default, strict=True)
    )
    return width, height


def _tile_nodes(tileset: Node) -> list[Node]:
    """A tileset's tiles. Before format 1.2, JSON had one table of tiles and one of properties."""
    if isinstance(tileset.data.get("tiles"), list):
        return tileset.children("tiles", "tile")
    tiles, properties = (tileset.child(key, key) for key in ("tiles", "tileproperties"))
    return [
        Node(
            {"properties": properties.data.get(key), **tiles.child(key, "tile").data, "id": key},
            tileset.file,
            "tile",
        )
        for key in {**tiles.data, **properties.data}
    ]


class TilesetCache:
    """The tilesets and other files of one map. A tileset that a template shares is read once."""

    def __init__(self, file: Path, kinds: Mapping[str, str]):
        self.documents, self.images = Documents(), ImageCache()
        self.labeller = Labeller(file, self.documents, kinds)
        self._tilesets: dict[Node, Tileset] = {}

    def tileset(self, entry: Node) -> Tileset:
        if "source" in entry:
            entry = self.documents.named_by(entry, "source", "tileset")
            if "source" in entry:
                raise entry.error("a tileset's own file can't name another as its source")
        if entry not in self._tilesets:
            self._tilesets[entry] = Tileset(entry, self.images, self.labeller)
        return self._tilesets[entry]


class Numbering:
    """The tilesets of one map or template, each with its first global number."""

    def __init__(self, entries: list[Node], tilesets: TilesetCache):
        numbered = {e.whole("firstgid", 1, 1, _NUMBER): tilesets.tileset(e) for e in entries}
        self._firsts, self._tilesets = sorted(numbered), numbered

    def placed(self, gid: int) -> PlacedTile | None:
        """The tile that a global number stands for, or None if no tileset has it."""
        index = bisect_right(self._firsts, number_of(gid)) - 1
        if index < 0:
            return None
        first = self._firsts[index]
        tile = self._tilesets[first].tile(number_of(gid) - first)
        flips = Flips(*(bool(gid >> bit & 1) for bit in (31, 30, 29)))
        return PlacedTile(tile, flips) if tile else None


def number_of(gid: int) -> int:
    """A global tile number without its flip bits."""
    return gid & _NUMBER
