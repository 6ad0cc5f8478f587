"""One controller over one course in one direction: its trace, and what that cost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any, NamedTuple

from slopegame.game.level import Level
from slopegame.game.triggers import GOAL
from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys, Query
from slopegame.movement.tuning import Tuning

MAX_STALL = 30  # ticks without progress, after which the hero has been stopped
MAX_TICKS = 1000
JUMP_EVERY = 7  # ticks; it shares no factor with a tile, so the tries fall all over a slope
JUMP_WITHIN = 3  # ticks in which a jump must raise the hero, to count as taken


class Trial(NamedTuple):
    """What one run over a course did and cost."""

    trace: list[State]  # from the start, at tick 0
    ending: str  # finished, stopped, fell, or too slow
    share: float  # of the way, from 0 to 1
    jumps: list[bool]  # for each try, whether it was taken
    queries: float  # for each tick, on the first crossing
    seconds: list[float]  # of each tick, on the first crossing
    warm_seconds: list[float]  # of each tick, on ground that it has crossed before


def run_trial(level: Level, controller: str, tuning: Tuning, side: int) -> Trial:
    """Hold one key, with a running start: to the goal (side 1), or back from it (side -1)."""
    goal = next(trigger for trigger in level.triggers if trigger.kind is GOAL)
    start, end = (level.start, ((goal.left + goal.right) / 2, goal.bottom))[::side]
    keys = Keys(left=side < 0, right=side > 0)

    def new_world() -> World:
        return World(level, controller, tuning, start=start, velocity=(side * tuning.run_speed, 0))

    trace, ending, seconds = _walk(new_world(), keys, side, end[0])
    furthest = max(side * (state.x - start[0]) for state in trace)

    # The same run again: counted, then timed with its caches warm, and then with jumps.
    world = new_world()
    beginning = world.snapshot()
    with _counting(world.controller.queries()) as calls:
        for _ in trace[1:]:
            world.step(keys)
    queries = len(calls) / max(world.tick, 1)
    world.restore(beginning)
    warm_seconds = [_timed(world, keys) for _ in trace[1:]]
    world.restore(beginning)
    jumps = []
    for tick in range(max(len(trace) - JUMP_WITHIN, 0)):
        if tick % JUMP_EVERY == 0:
            jumps.append(_jumps(world, keys, trace[tick + 1 : tick + 1 + JUMP_WITHIN]))
        world.step(keys)
    share = min(furthest / abs(end[0] - start[0]), 1.0)
    return Trial(trace, ending, share, jumps, queries, seconds[: len(trace) - 1], warm_seconds)


def _walk(world: World, keys: Keys, side: int, end: float) -> tuple[list[State], str, list[float]]:
    """Hold the keys until the run ends. Returns its trace, its ending and each tick's time."""
    trace, best, seconds = [world.state], world.state, []
    for _ in range(MAX_TICKS):
        seconds.append(_timed(world, keys))
        state = world.state
        if "die" in state.events:
            return trace, "fell", seconds
        trace.append(state)
        if side * (state.x - end) >= 0:
            return trace, "finished", seconds
        if side * (state.x - best.x) > 0:
            best = state
        elif state.tick - best.tick >= MAX_STALL:
            while len(trace) > 2 and (trace[-3].x, trace[-3].y) == (state.x, state.y):
                trace.pop()  # standing still would dilute the other columns
            return trace, "stopped", seconds
    return trace, "too slow", seconds


def _timed(world: World, keys: Keys) -> float:
    """The seconds that one tick takes."""
    began = perf_counter()
    world.step(keys)
    return perf_counter() - began


def _jumps(world: World, keys: Keys, without: list[State]) -> bool:
    """Whether a press of jump soon has the hero higher than it was without one."""
    saved = world.snapshot()
    with_jump = [world.step(keys._replace(jump=True)) for _ in without]
    world.restore(saved)
    return any(a.y > b.y for a, b in zip(with_jump, without, strict=True)) and any(
        "jump" in state.events for state in with_jump
    )


@contextmanager
def _counting(queries: list[Query]) -> Iterator[list[None]]:
    """Wrap these methods for a while. The list grows by one for each call."""
    calls: list[None] = []

    def counted(method: Callable[..., Any]) -> Callable[..., Any]:
        def wrapper(*arguments: Any, **options: Any) -> Any:
            calls.append(None)
            return method(*arguments, **options)

        return wrapper

    for owner, name in queries:
        setattr(owner, name, counted(getattr(owner, name)))
    try:
        yield calls
    finally:
        for owner, name in queries:
            delattr(owner, name)
