"""What the overlay draws on the map: bodies, contacts, probes, the trail and pymunk's answers."""

from math import cos, radians, sin, sqrt

from slopegame.analysis.crosscheck.check import CrossCheck, Opinion
from slopegame.app.debug import legend
from slopegame.app.debug.pen import Pen
from slopegame.app.render.camera import Camera
from slopegame.game.world import World
from slopegame.movement.body import Body
from slopegame.movement.controller import ProbeRole, Probes
from slopegame.replay.session import Session
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Point, box
from slopegame.terrain.tracks import Track, ball_radius

_VELOCITY_TICKS = 8
_TICK = 6  # px; the length of the marks on a track's front


def foot_cell(world: World) -> Cell:
    """The tile that the foot is in. On a flat top, that is the one it stands on."""
    return world.level.grid.cell_at(world.hero.x, world.hero.y - 0.001)


def draw_marks(pen: Pen, session: Session) -> None:
    """Draw all the marks but the probes."""
    world, grid = session.world, session.world.level.grid
    for state in session.trail:
        middle = (state.x, state.y + world.tuning.height / 2)  # the foot's would hide in the ground
        if state.grounded:
            pen.dot(legend.TRAIL, middle, 3)
        else:
            pen.ring(legend.TRAIL, middle, 3)
    column, row = foot_cell(world)
    left, bottom = column * grid.tile_width, row * grid.tile_height
    pen.polygon(
        legend.FOOT_TILE, box(left, bottom, left + grid.tile_width, bottom + grid.tile_height)
    )
    for shape, x, y in world.terrain.kinematics:
        for polygon in shape.polygons:
            pen.polygon(legend.OUTLINE, [(x + dx, y + dy) for dx, dy in polygon])

    for track in world.level.tracks:
        _draw_track(pen, track)
    for chase, pursuit in zip(world.level.chases, world.current.pursuits, strict=True):
        pen.polygon(legend.BODY, box(*chase.covered(pursuit)))

    for name, body, body_shape in world.bodies():
        corners = hero_outline(world) if body is world.hero else outline(body, body_shape)
        _draw_body(pen, body, body_shape, corners)
        if isinstance(session.check, CrossCheck) and name in session.check.opinions:
            _draw_opinion(pen, body, body_shape, session.check.opinions[name])
    _draw_contacts(pen, world)
    for mark in session.marks:
        pen.cross(legend.DISAGREEMENT, mark.place, 7)
    pen.draw()


def _draw_track(pen: Pen, track: Track) -> None:
    line = track.line()
    pen.line(legend.TRACK, [(stop.x, stop.y) for stop in line])
    for x, y, along_x, along_y in {*line[::8], line[-1]}:
        pen.line(legend.TRACK, [(x, y), (x - _TICK * along_y, y + _TICK * along_x)])


def _draw_body(pen: Pen, body: Body, body_shape: BodyShape, corners: list[Point]) -> None:
    x, y = body.x, body.y
    pen.polygon(legend.BODY, corners)
    pen.dot(legend.BODY, (x, y), 6)
    vx, vy = (
        v + carried for v, carried in zip((body.vx, body.vy), body.platform_velocity, strict=True)
    )
    middle = (x, y + body_shape.height / 2)
    pen.arrow(legend.VELOCITY, middle, vx * _VELOCITY_TICKS, vy * _VELOCITY_TICKS)


def _draw_contacts(pen: Pen, world: World) -> None:
    hero = world.hero
    if hero.grip:
        ball, (_, _, along_x, along_y) = ball_radius(world.controller.body_shape), hero.grip.stop
        contact = hero.x + ball * along_y, hero.y + ball * (1 - along_x)
        pen.arrow(legend.NORMAL, contact, -3 * ball * along_y, 3 * ball * along_x)
        pen.ring(legend.NORMAL, contact, 5)
    elif hero.grounded:
        size = 1.5 * world.tuning.height / sqrt(1 + hero.slope**2)
        is_bevelled = hero.one_way_id is None and not world.controller.box()
        on_solid = world.controller.clearance.contact_points(hero.x, hero.y) if is_bevelled else []
        for contact in on_solid or [(hero.x, hero.y)]:
            pen.arrow(legend.NORMAL, contact, -hero.slope * size, size)
            pen.ring(legend.NORMAL, contact, 5)


def _draw_opinion(pen: Pen, body: Body, body_shape: BodyShape, opinion: Opinion) -> None:
    if ground := opinion.ground:
        place, size = (body.x, ground.height), 2.1 * body_shape.height
        pen.ring(legend.PYMUNK, place, 10)
        for angle in map(radians, ground.angles or ()):
            # It starts where the controller's normal ends, so that both can be seen.
            dx, dy = -sin(angle) * size, cos(angle) * size
            pen.arrow(legend.PYMUNK, (place[0] + 0.75 * dx, place[1] + 0.75 * dy), dx / 4, dy / 4)


_COLOURS = {
    ProbeRole.GUIDE: legend.GUIDE,
    ProbeRole.BLOCKED: legend.BLOCKED,
    ProbeRole.CHOSEN: legend.CHOSEN,
}


def outline(body: Body, body_shape: BodyShape) -> list[Point]:
    """The corners of a body's shape, in the map's pixels."""
    half = body_shape.half_width
    edge = half if body_shape.ball else body_shape.bevel_height
    slices = [(n, *body_shape.slices[abs(n)]) for n in range(1 - half, half)]
    lower = [(-half, edge), *((n, bottom) for n, bottom, _ in slices), (half, edge)]
    top = half if body_shape.ball else body_shape.height
    upper = [(-half, top), *((n, top) for n, _, top in slices), (half, top)]
    return [(body.x + dx, body.y + dy) for dx, dy in lower + upper[::-1]]


def hero_outline(world: World) -> list[Point]:
    """The corners of the shape that the controller moves, which for some is a plain box."""
    hero, controller = world.hero, world.controller
    if heights := controller.box():
        half, (bottom, top) = controller.body_shape.half_width, heights
        return list(box(hero.x - half, hero.y + bottom, hero.x + half, hero.y + top))
    return outline(hero, controller.body_shape)


def draw_probes(camera: Camera, probes: Probes) -> None:
    """Draw what a controller last asked of the ground. Its answer is on top, and boldest."""
    strokes = probes.placed()
    for role, colour in _COLOURS.items():
        width = max(camera.zoom / 2, 2) * (2 if role is ProbeRole.CHOSEN else 1)
        pen = Pen(camera, width)
        for points in (points for own, points in strokes if own is role):
            if len(points) == 1:
                pen.dot(colour, points[0], width + 2 * camera.zoom)
            else:
                pen.line(colour, points)
        pen.draw()


def caption(probes: Probes) -> str:
    """The probes in words, with the factor by which they are enlarged."""
    return probes.caption + (f" (×{probes.zoom})" if probes.zoom > 1 else "")
