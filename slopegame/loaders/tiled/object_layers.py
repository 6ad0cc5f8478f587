"""What an object layer puts on the map, and what is drawn of it."""

from slopegame.game.artwork import Colour, Figure, Marker, ObjectArt, TextObject
from slopegame.loaders.tiled import triggers
from slopegame.loaders.tiled.build import GROUND_ROLES, Build
from slopegame.loaders.tiled.ground import cells_under, cost
from slopegame.loaders.tiled.layers import Layer
from slopegame.loaders.tiled.movers import add_mover
from slopegame.loaders.tiled.node import Node
from slopegame.loaders.tiled.object_ground import (
    add_ground,
    is_painted,
    labels_of,
    on_map,
    outlines_of,
)
from slopegame.loaders.tiled.objects import Form, MapObject, bounds
from slopegame.loaders.tiled.outlines import Outline
from slopegame.loaders.tiled.words import Meaning, Role
from slopegame.terrain.polygons import CrossesItselfError, trapezoids
from slopegame.terrain.shapes import Box, box

Drawn = Figure | Marker | None

_GREY = (160, 160, 164, 255)  # Tiled's colour for objects
_POINT_BOXES = {  # px from the point
    Role.COIN: (-10, -10, 10, 10),
    Role.GEM: (-12, -12, 12, 12),
    Role.HAZARD: (-13, 0, 13, 15),
    Role.SPRING: (-12, 0, 12, 14),
}
_CELL_BOX = (-16, 0, 16, 32)
_LONGEST_TEXT = 2000


def add_object_layer(build: Build, layer: Layer) -> ObjectArt:
    inert, colour = build.is_inert(layer), layer.node.colour("color") or _GREY
    drawn: dict[MapObject, Drawn] = {}
    ground: dict[MapObject, list[Outline]] = {}
    for each in layer.objects:
        drawn[each] = _as_in_tiled(each, colour) if layer.visible and each.visible else None
        if inert or not (meaning := _meaning(build, layer, each)):
            continue
        if meaning.role in GROUND_ROLES:
            ground[each] = outlines_of(build, layer, each, meaning.role is Role.ONE_WAY)
        else:
            drawn[each] = _place(build, layer, each, meaning, drawn[each])
        if meaning.role is not Role.START:
            build.report(meaning, "object")
        build.check_counts(each.node)
    # All the ground is measured before any is cut up, so that too much is refused at once.
    for each, outlines in ground.items():
        if add_ground(build, layer, each, outlines):
            drawn[each] = None
    order = layer.objects
    if layer.node.text("draworder") != "index":
        order = sorted(order, key=lambda each: -each.pivot[1])
    return ObjectArt(layer.style, [shown for each in order if (shown := drawn[each])])


def _meaning(build: Build, layer: Layer, each: MapObject) -> Meaning | None:
    labels, solid = labels_of(each), layer in build.solid
    if each.form is Form.TEXT:  # it is drawn as it is, unless it says itself that it is a sign
        return each.label.meaning if each.label.meaning == Meaning(Role.SIGN, "") else None
    meaning = build.meaning(labels, layer)
    if meaning and meaning.role in (Role.NONE, Role.TRIGGER):
        return None
    if meaning and meaning.role is Role.START and meaning.why.startswith("layer"):
        # A layer called Player holds other things too, if any of its objects is named as such.
        return None if _names_a_start(layer) else meaning
    if meaning and meaning.role not in GROUND_ROLES:
        return meaning
    marked = next((label.solid for label in labels if label.solid is not None), None)
    if each.form is Form.POINT or marked is False:
        return None
    if meaning and meaning.role is Role.ONE_WAY:
        return meaning if solid or not build.chosen else None
    if solid or (marked and not build.chosen):
        return Meaning(Role.SOLID, "")
    # Elsewhere it must say so itself. A hidden layer may be another room, or an earlier try.
    return meaning if layer.visible and not build.chosen else None


def _names_a_start(layer: Layer) -> bool:
    meanings = (each.label.meaning for each in layer.objects[:100])
    return any(meaning and meaning.role is Role.START for meaning in meanings)


def _place(build: Build, layer: Layer, each: MapObject, meaning: Meaning, drawn: Drawn) -> Drawn:
    """Place it, and return what is left to draw of it."""
    role, area = meaning.role, bounds(each.outline)
    figure = drawn if isinstance(drawn, Figure) else None
    if role is Role.START:
        triggers.add_start(build, meaning, area)
        return None
    if role is Role.SIGN:
        text = triggers.sign_text(labels_of(each)) or each.node.child("text", "text").text("text")
        return None if triggers.add_sign(build, meaning, area, text) else drawn
    if role in triggers.SPECIES:
        mirrored = bool(each.tile and each.tile.flips.across)
        triggers.add_spawn(build, role, area, [*labels_of(each), *layer.labels], mirrored)
        return None
    if role is Role.MOVER:
        number = add_mover(build, layer, each)
        if number is None:
            return drawn
        if figure:
            build.shown_platforms.add(number)
        return figure and figure._replace(platform=number)
    build.spend(each.node, cost(Outline(_within_map(build, area)), build.tiled.cell))
    if role is Role.LADDER:
        cells = set(cells_under(each.outline, build.sheet, 0.25))
        build.ladders |= cells
        if is_painted(build, layer, each, cells):
            build.painted |= cells
            return None
        return drawn
    found = [
        trigger
        for b in _boxes(build, each, role)
        if (trigger := triggers.add_trigger(build, role, b))
    ]
    # A hazard that is drawn as a shape marks out something else: lava in a picture, or a pit.
    if figure or (role is Role.HAZARD and each.form is not Form.POINT):
        build.shown_things.update(found)
        return figure._replace(trigger=found[0]) if figure and found else drawn
    return None


def _within_map(build: Build, area: Box) -> tuple[tuple[float, float], ...]:
    sheet = build.sheet
    sides = (sheet.columns * sheet.tile_width, (sheet.rows + 8) * sheet.tile_height) * 2
    return box(*(min(max(value, 0), side) for value, side in zip(area, sides, strict=True)))


def _boxes(build: Build, each: MapObject, role: Role) -> list[Box]:
    """Where touching it counts."""
    if each.tile:
        return [bounds(on_map(each, build.shapes.extent(each.tile)))]
    if each.form is Form.POINT:
        (x, y), (left, bottom, right, top) = each.pivot, _POINT_BOXES.get(role, _CELL_BOX)
        unit = build.scale
        return [(x + left * unit, y + bottom * unit, x + right * unit, y + top * unit)]
    if role is not Role.HAZARD or (each.form is Form.RECTANGLE and not each.angle):
        return [bounds(each.outline)]
    # One box round a slanting hazard would kill at a distance.
    outline, every = Outline.of(each.form, each.outline, False), max(build.tiled.cell[0] // 4, 1)
    build.spend(each.node, 4 * cost(outline, build.tiled.cell))
    try:
        return [bounds(piece) for p in outline.polygons() for piece in trapezoids(p, every)]
    except CrossesItselfError:
        return [bounds(each.outline)]


def _as_in_tiled(each: MapObject, colour: Colour) -> Drawn:
    if each.tile or each.form is Form.TEXT:
        left, bottom, right, top = bounds(each.unturned)
        (centre,) = each.turned((((left + right) / 2, (bottom + top) / 2),))
        shows = each.tile.look() if each.tile else _words(each.node.child("text", "text"))
        return Figure(shows, centre, each.size, each.angle)
    closed = each.form not in (Form.POLYLINE, Form.POINT)
    return Marker(each.outline + each.outline[:1] if closed else each.outline, colour)


def _words(node: Node) -> TextObject:
    return TextObject(
        node.text("text")[:_LONGEST_TEXT],
        node.number("pixelsize", 16, 0),
        node.colour("color") or (0, 0, 0, 255),
        node.text("fontfamily"),
        bold=node.flag("bold"),
        italic=node.flag("italic"),
        underline=node.flag("underline"),
        strikeout=node.flag("strikeout"),
        wrap=node.flag("wrap"),
        align=(node.text("halign", "left"), node.text("valign", "top")),
    )
