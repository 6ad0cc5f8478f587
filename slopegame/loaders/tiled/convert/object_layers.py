"""What an object layer puts on the map, and what is drawn of it."""

from slopegame.errors import quoted
from slopegame.game.actors.actor import ActorType
from slopegame.game.artwork import Colour, Figure, Marker, ObjectArt, TextObject
from slopegame.game.triggers import TriggerType
from slopegame.loaders.outlines import Outline, bounds, cells_under, cost
from slopegame.loaders.tiled.convert import entities
from slopegame.loaders.tiled.convert.explain import verdict_on
from slopegame.loaders.tiled.convert.job import GROUND_ROLES, TiledImport
from slopegame.loaders.tiled.convert.object_ground import (
    add_ground,
    is_painted,
    on_map,
    outlines_of,
)
from slopegame.loaders.tiled.convert.platforms import add_platform
from slopegame.loaders.tiled.convert.tracks import TRACK_ROLES, add_track_object
from slopegame.loaders.tiled.parse.classify import Role
from slopegame.loaders.tiled.parse.labels import Meaning
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.loaders.tiled.parse.node import Node
from slopegame.loaders.tiled.parse.objects import Form, MapObject, outline_of
from slopegame.terrain.polygons import CrossesItselfError, trapezoids
from slopegame.terrain.shapes import Box, box

Drawn = Figure | Marker | None

_GREY = (160, 160, 164, 255)  # Tiled's colour for objects
_MAX_TEXT_LENGTH = 2000
_NO_PART = (Role.NONE, Role.SENSOR, Role.FRONT)
_POINTED = 1 / 4  # of a tile; a point or a line is found by the pointer from this far


def add_object_layer(job: TiledImport, layer: Layer) -> ObjectArt:
    """Add a layer's objects to the level, and return what is to be drawn of them."""
    colour, by_marks = layer.node.colour("color") or _GREY, _goes_by_marks(layer)
    drawn: dict[MapObject, Drawn] = {}
    ground: dict[MapObject, list[Outline]] = {}
    for each in layer.objects:
        drawn[each] = _as_in_tiled(each, colour) if layer.visible and each.visible else None
        meaning = _meaning(job, layer, each, by_marks)
        _explain(job, layer, each, meaning)
        if meaning and meaning.kind is Role.NONE and meaning.clue:
            job.guess("object", meaning.clue, "scenery", "solid")
        if not meaning or meaning.kind in _NO_PART:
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


def _meaning(job: TiledImport, layer: Layer, each: MapObject, by_marks: bool) -> Meaning | None:
    """What an object is in this layer. None, or the kind none, means that it is only drawn."""
    labels, solid = each.labels, layer in job.solid
    if each.form is Form.TEXT:  # it is drawn as it is, unless it says itself that it is a sign
        is_sign = each.label.meaning == Meaning(Role.SIGN) and not job.is_inert(layer)
        return each.label.meaning if is_sign else None
    meaning = job.meaning(labels, layer)
    if meaning and job.told(labels, layer):
        return None if each.form is Form.POINT and meaning.kind in GROUND_ROLES else meaning
    if job.is_inert(layer):
        return None
    if meaning and meaning.kind in (Role.NONE, Role.SENSOR):
        return None
    is_unsaid = not each.label.meaning or each.label.meaning.clue
    if each in job.ways.lines and is_unsaid and not each.label.solid:
        return Meaning(Role.NONE, "being the way of another object")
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
    if solid and by_marks and not (marked or meaning):
        why = f"not being marked as colliding, unlike others in layer {quoted(layer.name)}"
        return Meaning(Role.NONE, why)
    if solid or (marked and not job.chosen):
        return job.thin.meaning(each, layer) or Meaning(Role.SOLID)
    # Elsewhere it must say so itself. A hidden layer may be another room, or an earlier try.
    if meaning and layer.visible and not job.chosen:
        return job.thin.meaning(each, layer) or meaning
    return None


def _goes_by_marks(layer: Layer) -> bool:
    """Whether some of a layer's ground is marked as colliding, so that the rest doesn't."""
    return not any(label.solid for label in layer.labels) and any(
        label.is_marked and (not label.meaning or label.meaning.kind in (Role.SOLID, Role.GROUND))
        for each in layer.objects
        for label in each.labels
    )


def _explain(job: TiledImport, layer: Layer, each: MapObject, meaning: Meaning | None) -> None:
    """Note what an object was taken for."""
    left, bottom, right, top = bounds(each.outline)
    reach = _POINTED * job.tiled.cell[1]
    x, y = (max(reach - side / 2, 0) for side in (right - left, top - bottom))
    verdict = verdict_on(job, layer, each.labels, meaning)
    job.verdicts[layer].objects.append(((left - x, bottom - y, right + x, top + y), verdict))


def _names_a_start(layer: Layer) -> bool:
    meanings = (each.label.meaning for each in layer.objects[:100])
    return any(meaning and meaning.kind is Role.START for meaning in meanings)


def _place(
    job: TiledImport, layer: Layer, each: MapObject, meaning: Meaning, drawn: Drawn
) -> Drawn:
    """Add an object that is not ground, and return what is left to draw of it."""
    kind, area = meaning.kind, bounds(each.outline)
    figure = drawn if isinstance(drawn, Figure) else None
    labels, mirrored = [*each.labels, *layer.labels], bool(each.tile and each.tile.flips.across)
    if kind is Role.START:
        seen = bounds(on_map(each, job.shapes.extent(each.tile))) if each.tile else area
        entities.add_start(job, layer, each.labels, meaning, area, seen)
        return None
    if kind is Role.SIGN:
        text = entities.sign_text(each.labels) or each.node.child("text", "text").text("text")
        return None if entities.add_sign(job.builder, meaning, area, text) else drawn
    if isinstance(kind, ActorType):
        entities.add_actor(job.builder, kind, area, labels, mirrored)
        return None
    if kind in TRACK_ROLES:
        add_track_object(job.builder, layer, each, kind)
        return None
    if kind is Role.MOVER:
        number = add_platform(
            job, layer, each, guessed=bool(meaning.clue or job.told(each.labels, layer))
        )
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
    kind = kind.turned(entities.facing_of(labels, kind.facing, mirrored)) if kind.facing else kind
    found = [
        trigger
        for b in _boxes(job, each, kind)
        if (trigger := job.builder.add_drawn_trigger(kind, b))
    ]
    for trigger in found:
        entities.note_goal(job, each.labels, meaning, trigger)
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
    opacity = min(max(each.node.number("opacity", 1), 0), 1)
    if each.tile or each.form is Form.TEXT:
        left, bottom, right, top = bounds(each.unturned)
        (centre,) = each.turned((((left + right) / 2, (bottom + top) / 2),))
        shows = (
            each.tile.animation() if each.tile else _text_object(each.node.child("text", "text"))
        )
        return Figure(shows, centre, each.size, each.angle, opacity=opacity)
    colour = (*colour[:3], round(colour[3] * opacity))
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
