"""Loops and tracks, from the objects and tiles that stand for them."""

from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.limits import MAX_TRACK_RADIUS
from slopegame.loaders.outlines import bounds
from slopegame.loaders.tiled.parse.classify import Kind, Role
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.node import as_number
from slopegame.loaders.tiled.parse.objects import Form, MapObject
from slopegame.terrain.shapes import Point

TRACK_ROLES = (Role.LOOP, Role.TRACK)

_HALF_PIPE = ((-4, 3), (-4, 0), (4, 0), (4, 3))  # in tiles, from the middle of its floor


def add_track_object(builder: LevelBuilder, layer: Layer, each: MapObject, kind: Kind) -> None:
    """Add the loop that fills an object, or the track along it, round it or, for a box, in it."""
    tile, radius = builder.tile_size[1], _radius(builder, layer, each)
    left, bottom, right, top = bounds(each.outline)
    if each.form is Form.POINT or (each.tile and max(each.size) <= tile):
        add_track_at(builder, kind, ((left + right) / 2, bottom), radius)
    elif kind is Role.LOOP:
        builder.add_loop(((left + right) / 2, bottom), radius or (right - left + top - bottom) / 4)
    elif each.form is Form.POLYLINE:
        builder.add_track(each.outline, radius)
    elif each.form is Form.POLYGON:  # it is closed halfway along a side, so each corner is round
        (x0, y0), (x1, y1) = each.outline[0], each.outline[-1]
        joint = (x0 + x1) / 2, (y0 + y1) / 2
        builder.add_track((joint, *each.outline, joint), radius)
    elif each.form in (Form.ELLIPSE, Form.CAPSULE):  # clockwise, so that its outside is ridden
        left, bottom, right, top = bounds(each.unturned)
        joint = (left + right) / 2, bottom
        ring = joint, (left, bottom), (left, top), (right, top), (right, bottom), joint
        builder.add_track(each.turned(ring), radius or min(right - left, top - bottom) / 2)
    else:
        left, bottom, right, top = bounds(each.unturned)
        corners = (left, top), (left, bottom), (right, bottom), (right, top)
        builder.add_track(each.turned(corners), radius)


def add_track_at(builder: LevelBuilder, kind: Kind, foot: Point, radius: float | None) -> None:
    """Add a loop or a half-pipe that has a place and no size."""
    (x, y), tile = foot, builder.tile_size[1]
    if kind is Role.LOOP:
        builder.add_loop(foot, radius)
    else:
        builder.add_track([(x + dx * tile, y + dy * tile) for dx, dy in _HALF_PIPE], radius)


def _radius(builder: LevelBuilder, layer: Layer, each: MapObject) -> float | None:
    """The property `radius` in px, if the object or its layer has it."""
    given = (label.properties.get("radius") for label in (*each.labels, *layer.labels))
    if (value := next((v for v in given if v not in (None, "")), None)) is None:
        return None
    radius, most = as_number(value), MAX_TRACK_RADIUS * builder.tile_size[1]
    if radius is None or not 1 <= radius <= most:
        raise each.node.error(f"its radius must be a number of px from 1 to {most:,}")
    return radius
