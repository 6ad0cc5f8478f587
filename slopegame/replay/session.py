"""A world that is being played. The window, `run` and `replay` all play through a `Session`."""

import json
from collections import deque
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Protocol

from slopegame.game.world import World
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys
from slopegame.replay.history import History
from slopegame.replay.recording import Recording
from slopegame.terrain.shapes import Point

_TRAIL = 180  # ticks of the hero's path that are kept
_MAX_MARKS = 200


class Finding(Protocol):
    """Something that a checker disagrees with. `str` of it is the message."""

    @property
    def tick(self) -> int: ...

    @property
    def place(self) -> Point: ...


class Checker(Protocol):
    """An observer that gives a second opinion after each tick, and changes nothing."""

    def look(self) -> Sequence[Finding]: ...


MakeChecker = Callable[[World], Checker]
SaveReplay = Callable[[History, str], object]  # given the run, and a word for why it is saved


class Session:
    """A world, with its history, the hero's trail, and what a checker has found."""

    def __init__(
        self,
        world: World,
        checker: MakeChecker | None = None,
        recording: Recording | None = None,
        save_replay: SaveReplay | None = None,
    ):
        """`save_replay` is called at a crash, and at the checker's first disagreement."""
        self.world = world
        self.history = History(world, recording)
        self._save_replay = save_replay
        self.trail: deque[State] = deque(maxlen=_TRAIL)
        self.tick_seconds = 0.0  # what the last tick took
        self.check: Checker | None = None
        self.found: Sequence[Finding] = ()  # the disagreements of the last tick
        self.marks: deque[Finding] = deque(maxlen=_MAX_MARKS)  # the latest of the whole run
        self.disagreements = 0
        self.set_checker(checker)

    def set_checker(self, checker: MakeChecker | None) -> None:
        """Check every tick from here on with a new checker, or with None, stop checking."""
        self._make_checker = checker
        self.check, self.found = checker(self.world) if checker else None, ()

    def save_replay(self, reason: str) -> None:
        """Hand the run so far to the `save_replay` that the session was made with."""
        if self._save_replay:
            self._save_replay(self.history, reason)

    def restart(self) -> None:
        """Begin a new history. Call it when the world has been put back to its start."""
        self.history = History(self.world)
        self._forget_after(-1)

    def step(self, keys: Keys | None) -> State:
        """Play a tick with these keys, or with None, the next tick of the recording."""
        began = perf_counter()
        try:
            state = self.history.advance() if keys is None else self.history.step(keys)
            self.tick_seconds = perf_counter() - began
            self.found = self.check.look() if self.check else ()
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
        """Wind the world back or forward to a tick that has been recorded."""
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
        self.set_checker(self._make_checker)  # the old one remembers ticks that are undone


def trace_line(state: State) -> str:
    """One tick as `--trace` writes it: a line of JSON."""
    fields = state._asdict()
    del fields["wall"]
    return json.dumps(fields) + "\n"
