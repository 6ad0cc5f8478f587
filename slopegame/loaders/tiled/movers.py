"""Platforms that move."""

from slopegame.game.platforms import MAX_PLATFORM_SIZE, MAX_PLATFORM_SPEED, Platform
from slopegame.loaders.tiled.build import Build
from slopegame.loaders.tiled.layers import Layer
from slopegame.loaders.tiled.node import Node
from slopegame.loaders.tiled.object_ground import labels_of, on_map
from slopegame.loaders.tiled.objects import Form, MapObject, bounds
from slopegame.terrain.polygons import CrossesItselfError, area
from slopegame.terrain.shapes import Point, Polygon, box

_PLANK = 14  # px; the thickness of a platform that is drawn as a line
_SPEED, _WAIT = 1.5, 30  # px a tick, and ticks


def add_mover(build: Build, layer: Layer, each: MapObject) -> int | None:
    """Its number among the platforms, or None if it has no area."""
    corners = tuple((round(x), round(y)) for x, y in _outline(build, each))
    if len(corners) < 3 or not area(corners):
        return None
    left, bottom, right, top = bounds(corners)
    if max(right - left, top - bottom) > MAX_PLATFORM_SIZE:
        raise each.node.error(f"it is too large to move. The limit is {MAX_PLATFORM_SIZE:,} px")
    labels = reversed((*labels_of(each), *layer.labels))
    settings = each.node.settings({k: v for label in labels for k, v in label.properties.items()})
    by = _travel(build, each, settings, (right - left, top - bottom))
    speed = settings.number("speed", _SPEED * build.scale, 0.01)
    wait = round(settings.number("wait", _WAIT, 0, 100_000))
    if speed > MAX_PLATFORM_SPEED and "speed" in settings:
        text = f"{each.label.title} is slowed to {MAX_PLATFORM_SPEED} px a tick, which is the limit"
        build.warn("too-fast", text, each.pivot)
    try:
        platform = Platform.of(corners, by, min(speed, MAX_PLATFORM_SPEED), wait)
    except CrossesItselfError:
        raise each.node.error("it crosses itself. Draw its corners in order, once round") from None
    build.draft.platforms.append(platform)
    return len(build.draft.platforms) - 1


def _outline(build: Build, each: MapObject) -> Polygon:
    if each.tile:
        given = build.shapes.given(each.tile) or []
        if len(given) == 1 and given[0].closed:
            return on_map(each, given[0].points)
        return on_map(each, box(*bounds(build.shapes.extent(each.tile))))
    if each.form is Form.POLYLINE:
        under = [(x, y - _PLANK * build.scale) for x, y in reversed(each.outline)]
        return (*each.outline, *under)
    return each.outline


def _travel(build: Build, each: MapObject, settings: Node, size: Point) -> Point:
    """From where it is drawn to its far end. `dy` runs down, as all does in Tiled."""
    if "dx" in settings or "dy" in settings:
        return settings.number("dx"), -settings.number("dy")
    # arcade's tutorials give it a speed, and two boundaries in the pixels of the scaled game.
    travel = []
    for axis, low, high, side in (("x", "left", "right", size[0]), ("y", "bottom", "top", size[1])):
        way = settings.number(f"change_{axis}")
        span = abs(settings.number(f"boundary_{high}") - settings.number(f"boundary_{low}"))
        travel.append(((way > 0) - (way < 0)) * max(span - side, side))
    why = "its boundaries" if any(travel) else "its having no way to go"
    build.guess("platform", why, f"a move of {travel[0]:g},{0 - travel[1]:g}", "dx or dy")
    return travel[0], travel[1]
