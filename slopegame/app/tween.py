"""Where things are between two ticks."""

from slopegame.game.world import World
from slopegame.movement.body import Body
from slopegame.terrain.shapes import Point


def exact_place(body: Body) -> Point:
    """Its position with the part of a pixel that x carries."""
    return body.x + body.subpixel_x, body.y + body.subpixel_x * body.slope


class Tween:
    """Call `remember` before each tick. `share` is how far the frame is from there to now."""

    def __init__(self, world: World):
        self._world = world
        self._before: dict[str, tuple[Body, Point]] = {}
        self.share = 1.0

    def remember(self) -> None:
        self._before = {name: (body, exact_place(body)) for name, body, _ in self._world.bodies()}

    def place(self, name: str, body: Body) -> Point:
        now = exact_place(body)
        same, before = self._before.get(name, (None, now))
        if same is not body:  # respawned or restored: it didn't travel there
            return now
        return self.between(before, now)

    def between(self, before: Point, now: Point) -> Point:
        (x0, y0), (x1, y1) = before, now
        return x0 + (x1 - x0) * self.share, y0 + (y1 - y0) * self.share
