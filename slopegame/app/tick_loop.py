"""How many ticks a frame is worth."""

from slopegame.game.world import World
from slopegame.movement.body import Body
from slopegame.terrain.shapes import Point

TICK = 1 / 60  # seconds
SPEEDS = (1.0, 0.25, 0.05)
MAX_FRAME_SECONDS = 0.1  # seconds; after a stall the game carries on, and doesn't catch up


class FixedTimestep:
    """The game runs at 60 ticks a second whatever the frame rate, or in slow motion."""

    def __init__(self) -> None:
        self.assist = 1.0  # the player's slower game, which the overlay leaves as it is
        self.reset()

    def reset(self) -> None:
        self.speed = SPEEDS[0]
        self.frozen = False  # paused by the overlay, which can then step
        self.share = 1.0  # how far the next tick has come

    def slow_down(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def game_seconds(self, seconds: float) -> float:
        return 0.0 if self.frozen else min(seconds, MAX_FRAME_SECONDS) * self.speed * self.assist

    def ticks(self, seconds: float) -> int:
        if self.frozen:
            self.share = 1.0
            return 0
        ticks, self.share = divmod(self.share + self.game_seconds(seconds) / TICK, 1)
        return int(ticks)


def exact_place(body: Body) -> Point:
    """Its position with the part of a pixel that x carries."""
    return body.x + body.subpixel_x, body.y + body.subpixel_x * body.slope


class Interpolator:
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
