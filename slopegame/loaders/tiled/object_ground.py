"""Ground that is drawn as objects: rectangles, polygons, ellipses, polylines and tiles."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from slopegame.errors import quoted
from slopegame.loaders.tiled.build import Build
from slopegame.loaders.tiled.ground import add_outlines, cells_under, cost
from slopegame.loaders.tiled.layers import Holds, Layer
from slopegame.loaders.tiled.objects import Form, MapObject, bounds
from slopegame.loaders.tiled.outlines import Outline
from slopegame.loaders.tiled.tile_shapes import stretched
from slopegame.loaders.tiled.words import Label
from slopegame.terrain.grid import Cell
from slopegame.terrain.polygons import curve, snap_to_tile_edges, stairs
from slopegame.terrain.shapes import Polygon

_STEP = 8  # px; the height of a stair, unless their number is given


def labels_of(each: MapObject) -> list[Label]:
    return [each.label, each.tile.type.label] if each.tile else [each.label]


def on_map(each: MapObject, points: Polygon) -> Polygon:
    """Points in the pixels of a tile object's tile, where the object puts them."""
    assert each.tile
    (left, bottom), _, (right, top), _ = each.unturned
    return each.turned(
        stretched(points, each.tile.size, (left, bottom, right - left, top - bottom))
    )


def outlines_of(build: Build, layer: Layer, each: MapObject, one_way: bool) -> list[Outline]:
    """Its outlines on the map, mended, and counted against the limit."""
    if each.tile:
        found = build.shapes.outlines(each.tile, one_way)
        outlines = [outline._replace(points=on_map(each, outline.points)) for outline in found]
    else:
        one_way = one_way or _is_one_way_line(build, layer, each)
        outline = Outline.of(each.form, each.outline, one_way)
        build.spend(each.node, cost(outline, build.tiled.cell))
        if outline.rough:
            points = build.welder.welded(snap_to_tile_edges(outline.points, *build.tiled.cell))
            outline = outline._replace(points=points)
        outlines = [_smoothed(each, outline) or _stepped(build, each, outline) or outline]
        if outlines[0] is outline:
            return outlines
    build.spend(each.node, sum(cost(outline, build.tiled.cell) for outline in outlines))
    return outlines


def add_ground(build: Build, layer: Layer, each: MapObject, outlines: Sequence[Outline]) -> bool:
    """Add it, and say whether it is painted in the theme."""
    sheet, material = build.sheet, build.material(labels_of(each), layer, "object")
    parts = [p for o in outlines for p in ([o.points] if o.closed else pairwise(o.points))]
    before = {cell: sheet.get(*cell) for part in parts for cell in cells_under(part, sheet, -0.1)}
    if outlines and not before:
        build.warn("outside", f"{each.label.title} is outside the map, and is left out", each.pivot)
    add_outlines(each.node, sheet, outlines, material, build.draft.line_names)
    changed = {cell for cell, tile in before.items() if sheet.get(*cell) is not tile}
    build.crowd(each.node, changed)
    if not is_painted(build, layer, each, changed):
        return False
    # A plank hangs down into the cell below its line.
    below = {(c, r - 1) for c, r in changed if r and sheet.get(c, r).lines}
    build.painted |= changed | {cell for cell in below if sheet.get(*cell).shape.empty}
    return True


def is_painted(build: Build, layer: Layer, each: MapObject, cells: set[Cell]) -> bool:
    """Ground is painted where the map seems to have no picture of it."""
    said = [label.says("paint") for label in (each.label, *layer.labels)]
    if each.tile or not (layer.visible and each.visible) or not cells:
        return False
    if (paint := next((value for value in said if value is not None), None)) is not None:
        return paint
    seen = [other for other in build.tiled.layers if other.visible]
    if any(other.holds is Holds.PICTURE and other not in build.solid for other in seen):
        return False
    tiled, columns = [other.cells for other in seen if other.tiles], build.sheet.columns
    return 2 * sum(any(t[r * columns + c] for t in tiled) for c, r in cells) < len(cells)


def _is_one_way_line(build: Build, layer: Layer, each: MapObject) -> bool:
    """A line is a wall, unless it is called a platform."""
    if each.form is not Form.POLYLINE or "kind" in each.label.properties:
        return False
    called = any(label.mentions("platform") for label in (each.label, layer.labels[0]))
    if called:
        build.guess("polyline", "the word 'platform'", "one-way", "kind")
    elif not (each.label.mentions("curve") or each.label.mentions("stairs")):
        build.guess("polyline", f"the layer {quoted(layer.name)}", "solid", "kind")
    return called


def _smoothed(each: MapObject, outline: Outline) -> Outline | None:
    """A polyline of the class `curve` is a smooth hill, filled down to the bottom of the map."""
    if each.form is not Form.POLYLINE or each.label.class_name.lower() != "curve":
        return None
    points = sorted(outline.points)
    forwards = tuple(points) in (outline.points, outline.points[::-1])
    if len(points) < 2 or not forwards or any(a[0] == b[0] for a, b in pairwise(points)):
        raise each.node.error("a curve needs points that each lie to the right of the one before")
    if outline.one_way:
        return Outline(tuple(curve(points)), closed=False, one_way=True)
    lowest = min(y for _, y in points)
    depth = each.node.settings(each.label.properties).number("depth", max(lowest, 0), 0)
    base = lowest - depth
    return Outline((*curve(points), (points[-1][0], base), (points[0][0], base)))


def _stepped(build: Build, each: MapObject, outline: Outline) -> Outline | None:
    """A polyline of two points and the class `stairs` is a flight from one to the other."""
    if each.form is not Form.POLYLINE or each.label.class_name.lower() != "stairs":
        return None
    left, bottom, right, top = bounds(outline.points)
    if len(outline.points) != 2 or left == right or bottom == top:
        return None
    foot, head = sorted(outline.points, key=lambda point: point[1])
    usual = min(ceil((top - bottom) / (_STEP * build.scale)), 1000)
    steps = each.node.settings(each.label.properties).whole("steps", usual, 1, 1000)
    return Outline((foot, *stairs(foot, head, steps), (head[0], foot[1])))
