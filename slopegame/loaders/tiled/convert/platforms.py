"""Objects that are moving platforms."""

from slopegame.loaders.builder import platform_corners
from slopegame.loaders.limits import MAX_WAIT, MIN_PLATFORM_SPEED
from slopegame.loaders.outlines import bounds
from slopegame.loaders.problems import BuildError, Problem
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.convert.object_ground import labels_of, on_map
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.node import Node
from slopegame.loaders.tiled.parse.objects import Form, MapObject
from slopegame.terrain.shapes import Point, Polygon, box


def add_platform(job: TiledImport, layer: Layer, each: MapObject) -> int | None:
    """Add an object as a moving platform. Returns its number, or None if it has no area."""
    try:
        corners = platform_corners(_outline(job, each))
    except BuildError as error:
        if error.problem is Problem.NO_AREA:
            return None
        raise
    left, bottom, right, top = bounds(corners)
    labels = reversed((*labels_of(each), *layer.labels))
    properties = each.node.with_properties(
        {k: v for label in labels for k, v in label.properties.items()}
    )
    by = _travel(job, properties, (right - left, top - bottom))
    speed = properties.optional("speed", MIN_PLATFORM_SPEED)
    wait = properties.optional("wait", 0, MAX_WAIT)
    ticks = None if wait is None else round(wait)
    return job.builder.add_platform(corners, by, speed, ticks, each.label.title, each.pivot)


def _outline(job: TiledImport, each: MapObject) -> Polygon:
    if each.tile:
        given = job.shapes.given(each.tile) or []
        if len(given) == 1 and given[0].closed:
            return on_map(each, given[0].points)
        return on_map(each, box(*bounds(job.shapes.extent(each.tile))))
    if each.form is Form.POLYLINE:
        return job.builder.plank(each.outline)
    return each.outline


def _travel(job: TiledImport, properties: Node, size: Point) -> Point:
    """A platform's offset from where it is drawn to its far end. Tiled's `dy` runs down."""
    if "dx" in properties or "dy" in properties:
        return properties.number("dx"), -properties.number("dy")
    # arcade's tutorials give it a speed, and two boundaries in the pixels of the scaled game.
    travel = []
    for axis, low, high, side in (("x", "left", "right", size[0]), ("y", "bottom", "top", size[1])):
        way = properties.number(f"change_{axis}")
        span = abs(properties.number(f"boundary_{high}") - properties.number(f"boundary_{low}"))
        travel.append(((way > 0) - (way < 0)) * max(span - side, side))
    why = "its boundaries" if any(travel) else "its having no way to go"
    job.guess("platform", why, f"a move of {travel[0]:g},{0 - travel[1]:g}", "dx or dy")
    return travel[0], travel[1]
