"""How a controller thinks: the shape that it moves, and what it last asked of the ground."""

from slopegame.app.camera import Camera
from slopegame.app.overlay import legend
from slopegame.app.overlay.pen import Pen
from slopegame.game.world import World
from slopegame.movement.body import Body
from slopegame.movement.controller import ProbeRole, Probes
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.shapes import Point, box

_COLOURS = {
    ProbeRole.GUIDE: legend.GUIDE,
    ProbeRole.BLOCKED: legend.BLOCKED,
    ProbeRole.CHOSEN: legend.CHOSEN,
}


def outline(body: Body, body_shape: BodyShape) -> list[Point]:
    half = body_shape.half_width
    edge = half if body_shape.ball else body_shape.bevel_height
    slices = [(n, *body_shape.slices[abs(n)]) for n in range(1 - half, half)]
    lower = [(-half, edge), *((n, bottom) for n, bottom, _ in slices), (half, edge)]
    top = half if body_shape.ball else body_shape.height
    upper = [(-half, top), *((n, top) for n, _, top in slices), (half, top)]
    return [(body.x + dx, body.y + dy) for dx, dy in lower + upper[::-1]]


def hero_outline(world: World) -> list[Point]:
    hero, controller = world.hero, world.controller
    if heights := controller.box():
        half, (bottom, top) = controller.body_shape.half_width, heights
        return list(box(hero.x - half, hero.y + bottom, hero.x + half, hero.y + top))
    return outline(hero, controller.body_shape)


def draw_probes(camera: Camera, probes: Probes) -> None:
    """The answer is drawn last and boldest, so that nothing hides it."""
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
    return probes.caption + (f" (×{probes.zoom})" if probes.zoom > 1 else "")
