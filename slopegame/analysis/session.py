"""A world that is being watched. The window and `run` both play through this."""

from collections import deque
from time import perf_counter
from typing import TYPE_CHECKING

from slopegame.game.state import State
from slopegame.game.world import World
from slopegame.movement.keys import Keys

if TYPE_CHECKING:
    from slopegame.analysis.crosscheck.check import CrossCheck, Disagreement

_TRAIL = 180  # ticks
_MOST_MARKS = 200


class Session:
    """With debug on, every tick is cross-checked. That changes nothing in the world."""

    def __init__(self, world: World, debug: bool = False):
        self.world = world
        self.trail: deque[State] = deque(maxlen=_TRAIL)
        self.tick_seconds = 0.0  # what the last `World.step` took
        self.check: CrossCheck | None = None
        self.found: list[Disagreement] = []  # on the last tick
        self.marks: deque[Disagreement] = deque(maxlen=_MOST_MARKS)  # the latest of them all
        self.disagreements = 0
        self.set_debug(debug)

    def set_debug(self, debug: bool) -> None:
        self.check, self.found = None, []
        if debug:
            from slopegame.analysis.crosscheck.check import CrossCheck  # loads pymunk

            self.check = CrossCheck(self.world)

    def restart(self) -> None:
        """Forget what was seen, when the world has been put back."""
        self.trail.clear()
        self.marks.clear()
        self.disagreements = 0
        self.set_debug(self.check is not None)

    def step(self, keys: Keys) -> State:
        began = perf_counter()
        state = self.world.step(keys)
        self.tick_seconds = perf_counter() - began
        self.trail.append(state)
        if self.check:
            self.found = self.check.look()
            self.marks.extend(self.found)
            self.disagreements += len(self.found)
        return state
