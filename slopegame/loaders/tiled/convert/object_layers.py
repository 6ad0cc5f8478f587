"""What an object layer puts on the map, and what is drawn of it."""

from slopegame.game.actors.actor import ActorType
from slopegame.game.artwork import Colour, Figure, Marker, ObjectArt, TextObject
from slopegame.game.triggers import TriggerType
from slopegame.loaders.outlines import Outline, bounds, cells_under, cost
from slopegame.loaders.tiled.convert import entities
from slopegame.loaders.tiled.convert.job import GROUND_ROLES, TiledImport
from slopegame.loaders.tiled.convert.object_ground import (
    add_ground,
    is_painted,
    labels_of,
    on_map,
    outlines_of,
)
from slopegame.loaders.tiled.convert.platforms import add_platform
from slopegame.loaders.tiled.parse.classify import Meaning, Role
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.node import Node
from slopegame.loaders.tiled.parse.objects import Form, MapObject, outline_of
from slopegame.terrain.polygons import CrossesItselfError, trapezoids
from slopegame.terrain.shapes import Box, box

Drawn = Figure | Marker | None

_GREY = (160, 160, 164, 255)  # Tiled's colour for objects
_MAX_TEXT_LENGTH = 2000


def add_object_layer(job: TiledImport, layer: Layer) -> ObjectArt:
    """Add a layer's objects to the level, and return what is to be drawn of them."""
    inert, colour = job.is_inert(layer), layer.node.colour("color") or _GREY
    drawn: dict[MapObject, Drawn] = {}
    ground: dict[MapObject, list[Outline]] = {}
    for each in layer.objects:
        drawn[each] = _as_in_tiled(each, colour) if layer.visible and each.visible else None
        if inert or not (meaning := _meaning(job, layer, each)):
            continue
        with each.node.blamed():
            if meaning.kind in GROUND_ROLES:
                ground[each] = outlines_of(job, layer, each, meaning.kind is Role.ONE_WAY)
            else:
                drawn[each] = _place(job, layer, each, meaning, drawn[each])
        if meaning.kind is not Role.START:
            job.report(meaning, "object")
    # All the ground is measured before any is cut up, so that too much is refused at once.
    for each, outlines in ground.items():
        with each.node.blamed():
            if add_ground(job, layer, each, outlines):
                drawn[each] = None
    order = layer.objects
    if layer.node.text("draworder") != "index":
        order = sorted(order, key=lambda each: -each.pivot[1])
    return ObjectArt(layer.style, [shown for each in order if (shown := drawn[each])])


def _meaning(job: TiledImport, layer: Layer, each: MapObject) -> Meaning | None:
    """What an object is in this layer, or None if it is only drawn."""
    labels, solid = labels_of(each), layer in job.solid
    if each.form is Form.TEXT:  # it is drawn as it is, unless it says itself that it is a sign
        return each.label.meaning if each.label.meaning == Meaning(Role.SIGN) else None
    meaning = job.meaning(labels, layer)
    if meaning and meaning.kind in (Role.NONE, Role.SENSOR):
        return None
    if meaning and meaning.kind is Role.START and meaning.by_layer:
        # A layer called Player holds other things too, if any of its objects is named as such.
        return None if _names_a_start(layer) else meaning
    if meaning and meaning.kind not in GROUND_ROLES:
        return meaning
    marked = next((label.solid for label in labels if label.solid is not None), None)
    if each.form is Form.POINT or marked is False:
        return None
    if meaning and meaning.kind is Role.ONE_WAY:
        return meaning if solid or not job.chosen else None
    if solid or (marked and not job.chosen):
        return Meaning(Role.SOLID)
    # Elsewhere it must say so itself. A hidden layer may be another room, or an earlier try.
    return meaning if layer.visible and not job.chosen else None


def _names_a_start(layer: Layer) -> bool:
    meanings = (each.label.meaning for each in layer.objects[:100])
    return any(meaning and meaning.kind is Role.START for meaning in meanings)


def _place(
    job: TiledImport, layer: Layer, each: MapObject, meaning: Meaning, drawn: Drawn
) -> Drawn:
    """Add an object that is not ground, and return what is left to draw of it."""
    kind, area = meaning.kind, bounds(each.outline)
    figure = drawn if isinstance(drawn, Figure) else None
    if kind is Role.START:
        entities.add_start(job.builder, meaning, area)
        return None
    if kind is Role.SIGN:
        text = entities.sign_text(labels_of(each)) or each.node.child("text", "text").text("text")
        return None if entities.add_sign(job.builder, meaning, area, text) else drawn
    if isinstance(kind, ActorType):
        mirrored = bool(each.tile and each.tile.flips.across)
        entities.add_actor(job.builder, kind, area, [*labels_of(each), *layer.labels], mirrored)
        return None
    if kind is Role.MOVER:
        number = add_platform(job, layer, each)
        if number is None:
            return drawn
        if figure:
            job.shown_platforms.add(number)
        return figure and figure._replace(platform=number)
    job.builder.spend(cost(Outline(_within_map(job, area)), job.tiled.cell))
    if kind is Role.LADDER:
        cells = set(cells_under(each.outline, job.builder.grid, 0.25))
        job.ladders |= cells
        if is_painted(job, layer, each, cells):
            job.painted |= cells
            return None
        return drawn
    assert isinstance(kind, TriggerType)
    found = [
        trigger
        for b in _boxes(job, each, kind)
        if (trigger := job.builder.add_drawn_trigger(kind, b))
    ]
    # A hazard that is drawn as a shape marks out something else: lava in a picture, or a pit.
    if figure or (kind.hurts and each.form is not Form.POINT):
        job.shown_triggers.update(found)
        return figure._replace(trigger=found[0]) if figure and found else drawn
    return None


def _within_map(job: TiledImport, area: Box) -> tuple[tuple[float, float], ...]:
    """The corners of the part of a box in which a trigger can count."""
    sides = job.builder.reach * 2
    return box(*(min(max(value, 0), side) for value, side in zip(area, sides, strict=True)))


def _boxes(job: TiledImport, each: MapObject, kind: TriggerType) -> list[Box]:
    """The boxes in which touching an object counts."""
    if each.tile:
        return [bounds(on_map(each, job.shapes.extent(each.tile)))]
    if each.form is Form.POINT:
        return [job.builder.box_at(kind, each.pivot)]
    if not kind.hurts or (each.form is Form.RECTANGLE and not each.angle):
        return [bounds(each.outline)]
    # One box round a slanting hazard would kill at a distance.
    outline, every = outline_of(each.form, each.outline, False), max(job.tiled.cell[0] // 4, 1)
    job.builder.spend(4 * cost(outline, job.tiled.cell))
    try:
        return [bounds(piece) for p in outline.polygons() for piece in trapezoids(p, every)]
    except CrossesItselfError:
        return [bounds(each.outline)]


def _as_in_tiled(each: MapObject, colour: Colour) -> Drawn:
    """An object as the editor draws it."""
    if each.tile or each.form is Form.TEXT:
        left, bottom, right, top = bounds(each.unturned)
        (centre,) = each.turned((((left + right) / 2, (bottom + top) / 2),))
        shows = (
            each.tile.animation() if each.tile else _text_object(each.node.child("text", "text"))
        )
        return Figure(shows, centre, each.size, each.angle)
    closed = each.form not in (Form.POLYLINE, Form.POINT)
    return Marker(each.outline + each.outline[:1] if closed else each.outline, colour)


def _text_object(node: Node) -> TextObject:
    return TextObject(
        node.text("text")[:_MAX_TEXT_LENGTH],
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
