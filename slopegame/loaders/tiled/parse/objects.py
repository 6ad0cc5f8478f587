"""The objects of a layer or of a tile, with their templates filled in."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from math import ceil, cos, pi, radians, sin, sqrt

from slopegame.loaders.limits import MAX_CORNERS, MAX_DEPTH
from slopegame.loaders.outlines import Outline, bounds
from slopegame.loaders.tiled.parse.labels import Label
from slopegame.loaders.tiled.parse.node import Node
from slopegame.loaders.tiled.parse.tilesets import LAST_GID, Numbering, PlacedTile, TilesetCache
from slopegame.terrain.shapes import Point, Polygon, box

_GRAIN = 1024  # corners are rounded to this part of a pixel, which hides how sin and cos differ
_FORM_KEYS = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_SAG = 0.1  # px; the most that a side of an ellipse's polygon may cut off


class Form(Enum):
    """The shapes that an object can have."""

    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    POINT = "point"
    TILE = "tile"
    TEXT = "text"


@dataclass(frozen=True, eq=False)
class MapObject:
    """One object, in the level's coordinates, where y runs up."""

    node: Node
    label: Label
    form: Form
    pivot: Point
    angle: float  # degrees, anticlockwise about the pivot
    unturned: Polygon  # its outline from the pivot; a box begins at its bottom left
    tile: PlacedTile | None
    visible: bool

    @cached_property
    def outline(self) -> Polygon:
        return self.turned(self.unturned)

    @property
    def size(self) -> Point:
        left, bottom, right, top = bounds(self.unturned)
        return right - left, top - bottom

    @property
    def labels(self) -> list[Label]:
        """Its own label, and then its tile's."""
        return [self.label, self.tile.type.label] if self.tile else [self.label]

    def turned(self, points: Polygon) -> Polygon:
        """Points that are measured from the pivot, rotated and placed on the map."""
        c, s, (px, py) = cos(radians(self.angle)), sin(radians(self.angle)), self.pivot
        return tuple(
            (_rounded(px + x * c - y * s), _rounded(py + x * s + y * c)) for x, y in points
        )


def read_object(
    node: Node, corner: Point, numbering: Numbering, tilesets: TilesetCache
) -> MapObject:
    """Parse an object. `corner` is the level's bottom left, in the object's own coordinates."""
    node, numbering = _filled_in(node, numbering, tilesets, [])
    tile = numbering.placed(node.whole("gid", 0, 0, LAST_GID))
    form, points = _outline(node, tile)
    pivot = node.number("x") - corner[0], corner[1] - node.number("y")
    angle, visible = -node.number("rotation"), node.flag("visible", True)
    return MapObject(node, tilesets.labeller.label(node), form, pivot, angle, points, tile, visible)


def _filled_in(
    node: Node, numbering: Numbering, tilesets: TilesetCache, within: list[Node]
) -> tuple[Node, Numbering]:
    """The object with its template's fields added, and the numbering that its `gid` is in."""
    if "template" not in node:
        return node, numbering
    template = tilesets.documents.named_by(node, "template", "template")
    if template in within:
        raise node.error("its template is circular: it leads back to itself")
    if len(within) == MAX_DEPTH:
        raise node.error(f"its templates are nested too deeply. The limit is {MAX_DEPTH} levels")
    entries = [template.child("tileset", "tileset")] if "tileset" in template else []
    base, theirs = _filled_in(
        template.child("object", "object"),
        Numbering(entries, tilesets),
        tilesets,
        [*within, template],
    )
    reshaped = any(key in node for key in _FORM_KEYS)
    kept = {key: value for key, value in base.data.items() if not (reshaped and key in _FORM_KEYS)}
    own = {key: value for key, value in node.data.items() if key in node}
    data = kept | own | {"properties": base.properties() | node.properties()}
    return Node(data, node.file, node.kind), numbering if "gid" in node else theirs


def _outline(node: Node, tile: PlacedTile | None) -> tuple[Form, Polygon]:
    """An object's form, and its points from its pivot before any rotation."""
    width, height = node.number("width"), node.number("height")
    if tile:
        width, height = width or tile.size[0], height or tile.size[1]
        across, up = _anchor(tile.type.tileset.alignment)
        left, bottom, wide, tall = tile.box((width, height))
        left, bottom = left - across * width, bottom - up * height
        return Form.TILE, box(left, bottom, left + wide, bottom + tall)
    for form in (Form.POLYGON, Form.POLYLINE):
        if corners := node.children(form.value, f"corner of {node.title}"):
            if len(corners) > MAX_CORNERS:
                raise node.error(f"it has too many corners. The limit is {MAX_CORNERS:,}")
            return form, tuple((corner.number("x"), -corner.number("y")) for corner in corners)
    if "text" in node:
        return Form.TEXT, box(0, -height, width, 0)
    if node.flag("point") or not (width or height):
        return Form.POINT, ((0, 0),)
    if node.flag("ellipse"):
        return Form.ELLIPSE, _ellipse(width / 2, height / 2)
    if node.flag("capsule"):
        return Form.CAPSULE, _capsule(abs(width), abs(height))
    return Form.RECTANGLE, box(0, -height, width, 0)


def _anchor(alignment: str) -> Point:
    """Where in a tile object its pivot is, as shares of its size."""
    if alignment == "unspecified":
        return 0, 0
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return across, 0 if "bottom" in alignment else 1 if "top" in alignment else 0.5


def _ellipse(across: float, up: float) -> Polygon:
    """A polygon that is close to the ellipse with these radii."""
    quarter = ceil(pi / 4 * sqrt(max(abs(across), abs(up)) / (2 * _SAG)))
    sides = 4 * min(max(quarter, 2), 64)
    turns = [2 * pi * n / sides for n in range(sides)]
    return tuple((across + across * cos(turn), up * sin(turn) - up) for turn in turns)


def _capsule(width: float, height: float) -> Polygon:
    """A polygon that is close to a box whose two short sides are half circles."""
    radius = min(width, height) / 2
    steps = min(max(ceil(2 * sqrt(radius / _SAG)), 2), 64)  # to a quarter circle
    left, bottom, right, top = radius, radius - height, width - radius, -radius
    centres = (right, top), (left, top), (left, bottom), (right, bottom)
    corners = (
        (_rounded(x + radius * cos(turn)), _rounded(y + radius * sin(turn)))
        for quarter, (x, y) in enumerate(centres)
        for turn in (pi / 2 * (quarter + n / steps) for n in range(steps + 1))
    )
    return tuple(dict.fromkeys(corners))


def _rounded(value: float) -> float:
    return round(value * _GRAIN) / _GRAIN


def outline_of(form: Form, points: Polygon, one_way: bool) -> Outline:
    """The outline of an object that has this form and these points."""
    if form is Form.RECTANGLE and len(set(points)) == 2:  # no height, or no width
        return Outline(tuple(dict.fromkeys(points)), False, one_way, True)
    closed = form is not Form.POLYLINE or (len(points) > 3 and points[0] == points[-1])
    return Outline(points, closed, one_way, form not in (Form.ELLIPSE, Form.CAPSULE))
