"""A world that is being watched. The window, `run` and `replay` all play through this."""

from collections import deque
from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING

from slopegame.analysis.history import History
from slopegame.game.recording import Recording
from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys

if TYPE_CHECKING:
    from slopegame.analysis.crosscheck.check import CrossCheck, Disagreement

_TRAIL = 180  # ticks
_MOST_MARKS = 200


class Session:
    """With debug on, every tick is cross-checked. That changes nothing in the world."""

    def __init__(self, world: World, debug: bool = False, recording: Recording | None = None):
        self.world = world
        self.history = History(world, recording)
        # Saves the run so far. Its argument is why: a "crash", or the first "disagreement".
        self.save_replay: Callable[[str], object] = lambda reason: None
        self.trail: deque[State] = deque(maxlen=_TRAIL)
        self.tick_seconds = 0.0  # what the last tick took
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
        """Begin again, when the world has been put back to its start."""
        self.history = History(self.world)
        self._forget_after(-1)

    def step(self, keys: Keys | None) -> State:
        """Play a tick with these keys, or with None, the next tick of the recording."""
        began = perf_counter()
        try:
            state = self.history.advance() if keys is None else self.history.step(keys)
            self.tick_seconds = perf_counter() - began
            self.found = self.check.look() if self.check else []
        except Exception:
            self.save_replay("crash")
            raise
        self.trail.append(state)
        if self.found:
            if not self.disagreements:
                self.save_replay("disagreement")
            self.marks.extend(self.found)
            self.disagreements += len(self.found)
        return state

    def seek(self, tick: int) -> None:
        history, tick = self.history, min(tick, self.history.length)
        history.seek(tick if tick <= self.world.tick else max(self.world.tick, tick - _TRAIL))
        while self.world.tick < tick:  # the trail leads up to the hero
            self.trail.append(history.advance())
        self._forget_after(self.world.tick)

    def switch_controller(self, name: str) -> None:
        self.history.switch_controller(name)
        self._forget_after(self.world.tick)

    def _forget_after(self, tick: int) -> None:
        while self.trail and self.trail[-1].tick > tick:
            self.trail.pop()
        while self.marks and self.marks[-1].tick > tick:
            self.marks.pop()
            self.disagreements -= 1
        if not self.marks:
            self.disagreements = 0
        self.set_debug(self.check is not None)
