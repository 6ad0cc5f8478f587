"""Ground that is drawn as objects: rectangles, polygons, ellipses, polylines and tiles."""

from collections.abc import Sequence

from slopegame.errors import quoted
from slopegame.loaders.limits import MAX_STEPS
from slopegame.loaders.outlines import (
    Outline,
    cost,
    curve_outline,
    is_flight,
    stairs_outline,
)
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.convert.tile_shapes import stretched
from slopegame.loaders.tiled.parse.layers import Layer, LayerType
from slopegame.loaders.tiled.parse.objects import Form, MapObject, outline_of
from slopegame.terrain.grid import Cell
from slopegame.terrain.polygons import snap_to_tile_edges
from slopegame.terrain.shapes import Polygon


def on_map(each: MapObject, points: Polygon) -> Polygon:
    """Points in the pixels of a tile object's tile, where the object puts them."""
    assert each.tile
    (left, bottom), _, (right, top), _ = each.unturned
    return each.turned(
        stretched(points, each.tile.size, (left, bottom, right - left, top - bottom))
    )


def outlines_of(job: TiledImport, layer: Layer, each: MapObject, one_way: bool) -> list[Outline]:
    """An object's outlines on the map, with near misses mended. Their cost is spent here."""
    if each.tile:
        found = job.shapes.outlines(each.tile, one_way)
        outlines = [outline._replace(points=on_map(each, outline.points)) for outline in found]
    else:
        one_way = one_way or _is_one_way_line(job, layer, each)
        outline = outline_of(each.form, each.outline, one_way)
        job.builder.spend(cost(outline, job.tiled.cell))
        if outline.rough:
            points = job.welder.welded(snap_to_tile_edges(outline.points, *job.tiled.cell))
            outline = outline._replace(points=points)
        outlines = [_as_curve(each, outline) or _as_stairs(job, each, outline) or outline]
        if outlines[0] is outline:
            return outlines
    job.builder.spend(sum(cost(outline, job.tiled.cell) for outline in outlines))
    return outlines


def add_ground(
    job: TiledImport, layer: Layer, each: MapObject, outlines: Sequence[Outline]
) -> bool:
    """Add an object's outlines, and return whether they get the theme's picture."""
    grid, material = job.builder.grid, job.material(each.labels, layer, "object")
    changed = job.builder.add_outlines(outlines, material)
    if changed is None:
        job.builder.warn_outside(each.label.title, each.pivot)
        return False
    if not is_painted(job, layer, each, changed):
        return False
    # A plank hangs down into the cell below its line.
    below = {(c, r - 1) for c, r in changed if r and grid.get(c, r).lines}
    job.painted |= changed | {cell for cell in below if grid.get(*cell).shape.empty}
    return True


def is_painted(job: TiledImport, layer: Layer, each: MapObject, cells: set[Cell]) -> bool:
    """Whether ground gets the theme's picture. By default it does where the map has none of it."""
    said = [label.says("paint") for label in (each.label, *layer.labels)]
    shown = layer.visible and each.visible and each.node.number("opacity", 1) > 0
    if each.tile or not (shown and cells):
        return False
    if (paint := next((value for value in said if value is not None), None)) is not None:
        return paint
    seen = [other for other in job.tiled.layers if other.visible]
    if any(other.type is LayerType.PICTURE and other not in job.solid for other in seen):
        return False
    tiled, columns = [other.cells for other in seen if other.tiles], job.builder.grid.columns
    return 2 * sum(any(t[r * columns + c] for t in tiled) for c, r in cells) < len(cells)


def _is_one_way_line(job: TiledImport, layer: Layer, each: MapObject) -> bool:
    """Whether a polyline is one-way. It is a wall, unless it or its layer is called a platform."""
    if each.form is not Form.POLYLINE or "kind" in each.label.properties or layer.overruled:
        return False
    called = any(label.mentions("platform") for label in (each.label, layer.labels[0]))
    if called:
        job.guess("polyline", "the word 'platform'", "one-way", "kind")
    elif not (each.label.mentions("curve") or each.label.mentions("stairs")):
        job.guess("polyline", f"the layer {quoted(layer.name)}", "solid", "kind")
    return called


def _as_curve(each: MapObject, outline: Outline) -> Outline | None:
    """The smooth hill that a polyline of the class `curve` stands for."""
    if each.form is not Form.POLYLINE or each.label.class_name.lower() != "curve":
        return None
    if outline.one_way:
        return curve_outline(outline.points, base=None)
    lowest = min(y for _, y in outline.points)
    depth = each.node.with_properties(each.label.properties).number("depth", max(lowest, 0), 0)
    return curve_outline(outline.points, lowest - depth)


def _as_stairs(job: TiledImport, each: MapObject, outline: Outline) -> Outline | None:
    """The flight that a polyline of two points and the class `stairs` stands for."""
    if each.form is not Form.POLYLINE or each.label.class_name.lower() != "stairs":
        return None
    if not is_flight(outline.points):
        return None
    properties = each.node.with_properties(each.label.properties)
    steps = properties.whole("steps", None, 1, MAX_STEPS) if "steps" in properties else None
    return stairs_outline(outline.points, steps, job.builder.scale)
