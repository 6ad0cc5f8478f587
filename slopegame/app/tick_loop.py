"""The tick loop that every view runs: ticks at a fixed rate, and frames drawn between them.

ticks    |-----------|-----------|-----------|     60 a second, whatever the screen does
frames      ^      ^      ^      ^      ^
                     <---->
                     `share`: how far a frame is from one tick to the next
"""

from collections.abc import Callable
from typing import Protocol

from slopegame.game.chases import Pursuit
from slopegame.game.world import World
from slopegame.movement.body import Body
from slopegame.terrain.shapes import Point

TICK = 1 / 60  # seconds
SPEEDS = (1.0, 0.25, 0.05)
MAX_FRAME_SECONDS = 0.1  # seconds; after a stall the game carries on, and doesn't catch up


class FixedTimestep:
    """Turns the time of frames into ticks: 60 a second, or fewer in slow motion."""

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
        """The game time that passes in a frame which lasted `seconds`."""
        return 0.0 if self.frozen else min(seconds, MAX_FRAME_SECONDS) * self.speed * self.assist

    def ticks(self, seconds: float) -> int:
        """How many ticks are due. The fraction that is left over is kept in `share`."""
        if self.frozen:
            self.share = 1.0
            return 0
        ticks, self.share = divmod(self.share + self.game_seconds(seconds) / TICK, 1)
        return int(ticks)


def exact_place(body: Body) -> Point:
    """A body's position, including its subpixel."""
    return body.x + body.subpixel_x, body.y + body.subpixel_x * body.slope


class Interpolator:
    """Gives the places of a world's bodies and platforms between the last two ticks."""

    def __init__(self, world: World):
        self._world = world
        self._before: dict[str, tuple[Body, Point]] = {}
        self._hero, self._pursuits = world.hero, world.current.pursuits
        self.share = 1.0  # 0 is the tick before the last, and 1 is the last

    def remember(self) -> None:
        """Note where every body is. Call this before each tick."""
        self._before = {name: (body, exact_place(body)) for name, body, _ in self._world.bodies()}
        self._hero, self._pursuits = self._world.hero, self._world.current.pursuits

    def place(self, name: str, body: Body) -> Point:
        """Where a body's foot is drawn."""
        now = exact_place(body)
        same, before = self._before.get(name, (None, now))
        if same is not body:  # respawned or restored: it didn't travel there
            return now
        return self._between(before, now)

    def platform_place(self, number: int) -> Point:
        """Where a platform's bottom-left corner is drawn."""
        world = self._world
        before = world.level.platforms[number].kinematic(max(world.tick - 1, 0))
        now = world.terrain.kinematics[number]
        return self._between((before.x, before.y), (now.x, now.y))

    def pursuits(self) -> list[Pursuit]:
        """How far each chase is drawn as having gone."""
        now = self._world.current.pursuits
        before = self._pursuits if self._hero is self._world.hero else now
        pairs = zip(before, now, strict=True)
        return [b._replace(gone=a.gone + (b.gone - a.gone) * self.share) for a, b in pairs]

    def _between(self, before: Point, now: Point) -> Point:
        (x0, y0), (x1, y1) = before, now
        return x0 + (x1 - x0) * self.share, y0 + (y1 - y0) * self.share


class Renderer(Protocol):
    """What the tick loop asks of whatever draws the game."""

    def remember(self) -> None:
        """Before a tick: note where the bodies are, to interpolate from."""

    def react(self) -> None:
        """After a tick: start the effects that its events call for."""

    def animate(self, seconds: float, share: float) -> None:
        """Once a frame: move the camera, the poses and the particles on by `seconds`."""


class TickLoop:
    """Runs a game for a renderer: remember, step and react for each tick, and then animate."""

    def __init__(
        self, step: Callable[[], object], renderer: Renderer, timestep: FixedTimestep | None = None
    ):
        """`step` plays one tick. It returns something false if the game is waiting instead."""
        self._step, self._renderer = step, renderer
        self.timestep = timestep or FixedTimestep()

    def advance(self, seconds: float) -> None:
        """Play the ticks that are due in a frame which lasted `seconds`."""
        timestep = self.timestep
        for _ in range(timestep.ticks(seconds)):
            self._tick()
        share = 1.0 if timestep.frozen else timestep.share
        self._renderer.animate(timestep.game_seconds(seconds), share)

    def single_step(self) -> None:
        """Freeze the game, and play exactly one tick."""
        self.timestep.frozen = True
        self._tick()
        self._renderer.animate(TICK, 1.0)

    def _tick(self) -> None:
        self._renderer.remember()
        if self._step():
            self._renderer.react()
