"""Following a route's plan, step by step, to a recording."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from scripts.routes.beam import Beam
from scripts.routes.plan import Hold, RouteError, Script, Step, Waypoint
from slopegame import Keys, World
from slopegame.game.level import Level
from slopegame.replay.history import History
from slopegame.replay.recording import Recording

WIDTH = 3  # of the beam
_LONGEST_HOLD = 1800  # ticks


def follow(level: Level, plan: list[Step], width: int = WIDTH) -> Recording:
    """A run that keeps to a plan, and wins with no death. Waypoints in a row are one search."""
    history = History(World(level))
    world = history.world
    for searched, group in groupby(plan, lambda step: isinstance(step, Waypoint)):
        steps = list(group)
        if searched:
            start = world.snapshot()
            keys = Beam(world, steps, width).run()
            world.restore(start)
            steps = [Script(steps[-1].line, keys)]
        for step in steps:
            _play(history, step.line, _held(world, step) if isinstance(step, Hold) else step.keys)
    if not world.won:
        raise RouteError(f"the plan ends at {_place(world)}, before the goal")
    return history.recording


def _play(history: History, line: str, held: Iterable[Keys]) -> None:
    for keys in held:
        if history.world.won:
            return
        place = _place(history.world)
        if "die" in history.step(keys).events:
            raise RouteError(f"'{line}' kills the hero at {place}")


def _held(world: World, hold: Hold) -> Iterator[Keys]:
    side = 1 if hold.x > world.hero.x else -1
    for _ in range(_LONGEST_HOLD):
        if side * (world.hero.x - hold.x) >= 0:
            return
        yield hold.keys
    raise RouteError(f"'{hold.line}' leaves the hero at {_place(world)}")


def _place(world: World) -> str:
    tile = world.level.grid.tile_height
    return f"{world.hero.x / tile:.1f},{world.hero.y / tile:.1f}"
