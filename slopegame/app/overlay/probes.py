"""How a controller thinks: the shape that it moves, and what it last asked of the ground."""

from slopegame.app.camera import Camera
from slopegame.app.overlay import legend
from slopegame.app.overlay.pen import Pen
from slopegame.game.world import World
from slopegame.movement.body import Body
from slopegame.movement.probes import Probes, Role
from slopegame.terrain.profile import Profile
from slopegame.terrain.shapes import box
from slopegame.terrain.spans import Point

_COLOURS = {Role.GUIDE: legend.GUIDE, Role.BLOCKED: legend.BLOCKED, Role.CHOSEN: legend.CHOSEN}


def outline(body: Body, profile: Profile) -> list[Point]:
    half = profile.half_width
    edge = half if profile.ball else profile.knee
    lower = [(-half, edge), *((n, bottom) for n, bottom, _ in profile.slices), (half, edge)]
    top = half if profile.ball else profile.height
    upper = [(-half, top), *((n, top) for n, _, top in profile.slices), (half, top)]
    return [(body.x + dx, body.y + dy) for dx, dy in lower + upper[::-1]]


def hero_outline(world: World) -> list[Point]:
    hero, controller = world.hero, world.controller
    if heights := controller.box():
        half, (bottom, top) = controller.profile.half_width, heights
        return list(box(hero.x - half, hero.y + bottom, hero.x + half, hero.y + top))
    return outline(hero, controller.profile)


def draw_probes(camera: Camera, probes: Probes) -> None:
    """The answer is drawn last and boldest, so that nothing hides it."""
    strokes = probes.placed()
    for role, colour in _COLOURS.items():
        width = max(camera.zoom / 2, 2) * (2 if role is Role.CHOSEN else 1)
        pen = Pen(camera, width)
        for points in (points for own, points in strokes if own is role):
            if len(points) == 1:
                pen.dot(colour, points[0], width + 2 * camera.zoom)
            else:
                pen.line(colour, points)
        pen.draw()


def caption(probes: Probes) -> str:
    return probes.caption + (f" (×{probes.zoom})" if probes.zoom > 1 else "")
