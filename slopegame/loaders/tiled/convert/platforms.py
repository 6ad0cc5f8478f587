"""Objects that are moving platforms."""

from slopegame.game.platforms import MAX_PLATFORM_SPEED
from slopegame.loaders.builder import platform_corners
from slopegame.loaders.limits import MAX_WAIT, MIN_PLATFORM_SPEED
from slopegame.loaders.outlines import bounds
from slopegame.loaders.problems import BuildError, Problem
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.convert.object_ground import on_map
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.node import Node
from slopegame.loaders.tiled.parse.objects import Form, MapObject
from slopegame.terrain.shapes import Point, Polygon, box

_WAY_KEYS = ("dx", "dy", "change_x", "change_y")
_RAFT = 2  # tiles; the width of the platform that travels a way which is drawn without one
_MIN_WAY = 3  # tiles
_THIN = 1 / 4  # of a tile
_TICKS_A_SECOND = 60


def add_platform(job: TiledImport, layer: Layer, each: MapObject, guessed: bool) -> int | None:
    """Add an object as a moving platform. Returns its number, or None if it has no area.

    One that was `guessed` to move is another game's, and may be drawn as its way.
    """
    labels = reversed((*each.labels, *layer.labels))
    properties = each.node.with_properties(
        {k: v for label in labels for k, v in label.properties.items()}
    )
    is_foreign = guessed and not ("dx" in properties or "dy" in properties)
    speed = properties.optional("speed", MIN_PLATFORM_SPEED)
    if is_foreign and speed and speed > MAX_PLATFORM_SPEED:
        job.guess("platform", f"its speed being {speed:g}", "a speed in px a second", "dx or dy")
        speed = max(speed / _TICKS_A_SECOND, MIN_PLATFORM_SPEED)
    says_its_way = any(key in properties for key in _WAY_KEYS)
    line = job.ways.of.get(each) if is_foreign and not says_its_way else None
    way = _way_drawn(job, each) if is_foreign and not (says_its_way or line) else None
    try:
        corners = platform_corners(_raft(job, way[0]) if way else _outline(job, each))
    except BuildError as error:
        if error.problem is Problem.NO_AREA:
            return None
        raise
    left, bottom, right, top = bounds(corners)
    if way:
        by = way[1][0] - way[0][0], way[1][1] - way[0][1]
        text = f"{each.label.title} is taken as the way of a platform that is {_RAFT} tiles wide"
        job.doubt(f"{text}. Choose with the properties dx and dy, or --as NAME=KIND", each.pivot)
    elif line:
        first, last = _ends_of(line)
        by = last[0] - first[0], last[1] - first[1]
        job.guess("platform", "its path", f"a move of {by[0]:g},{0 - by[1]:g}", "dx or dy")
    else:
        by = _travel(job, properties, (right - left, top - bottom))
    wait = properties.optional("wait", 0, MAX_WAIT)
    ticks = None if wait is None else round(wait)
    return job.builder.add_platform(corners, by, speed, ticks, each.label.title, each.pivot)


def _way_drawn(job: TiledImport, each: MapObject) -> tuple[Point, Point] | None:
    """The ends of the way that a line, or a long thin box, marks for the middle of a platform."""
    left, bottom, right, top = bounds(each.outline)
    width, height = (right - left) / job.tiled.cell[0], (top - bottom) / job.tiled.cell[1]
    if each.form is Form.POLYLINE and max(width, height) >= _MIN_WAY:
        return _ends_of(each)
    if each.form is not Form.RECTANGLE:
        return None
    if width >= _MIN_WAY and (height <= _THIN or width >= 2 * _MIN_WAY * max(height, 1)):
        half = _RAFT * job.tiled.cell[0] / 2
        return (left + half, top), (right - half, top)
    if height >= _MIN_WAY and height >= 2 * width:
        return ((left + right) / 2, top), ((left + right) / 2, bottom)
    return None


def _ends_of(line: MapObject) -> tuple[Point, Point]:
    """A line's first point, and the one that is farthest from it."""
    first = line.outline[0]
    return first, max(line.outline, key=lambda p: abs(p[0] - first[0]) + abs(p[1] - first[1]))


def _raft(job: TiledImport, middle: Point) -> Polygon:
    """The corners of a plank that has the middle of its top at a point."""
    (x, y), half = middle, _RAFT * job.tiled.cell[0] / 2
    return job.builder.plank(((x - half, y), (x + half, y)))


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
