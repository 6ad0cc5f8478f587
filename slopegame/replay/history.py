"""A world with its past: it is recorded as it is played, and can be wound back and forth."""

from dataclasses import replace

from slopegame.game.world import Snapshot, World
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys
from slopegame.replay.recording import ALL_KEYS, KEY_NUMBERS, Recording, mark_of, state_hash

_STRIDE = 30  # ticks between snapshots; the rest are played again from the keys
_MAX_SNAPSHOTS = 600  # the latest five minutes; earlier ticks are played again from the start


class History:
    """The recording of a world, with snapshots from which any tick can quickly be reached."""

    def __init__(self, world: World, recording: Recording | None = None):
        """With a `recording`, the world must be at its start, and can `seek` through that."""
        self.world = world
        self.recording = recording or Recording.of(world)
        self.state_hash = 0  # at the world's tick
        self._first = world.tick
        self.whole = not world.tick  # it began at the start, so it can be saved as a replay
        if world.tick:
            self.recording.keys, self.recording.marks = bytearray(world.tick), bytearray(world.tick)
        self._start = world.snapshot()
        self._snapshots: dict[int, tuple[Snapshot, int]] = {}
        self._switch()

    @property
    def length(self) -> int:
        """The last tick that is known. It is later than the world's after winding back."""
        return len(self.recording.keys)

    def step(self, keys: Keys) -> State:
        """Play and record a tick. After a rewind, this forgets the ticks that were undone."""
        self._forget_future()
        recording = self.recording
        recording.keys.append(KEY_NUMBERS[keys])  # first, so that a crash is recorded too
        recording.outside_change = recording.outside_change or self.world.current.outside_change
        state = self._play(keys)
        recording.marks.append(mark_of(self.state_hash))
        recording.state_hash = self.state_hash
        return state

    def switch_controller(self, name: str) -> None:
        """Switch the controller at this tick, and record that."""
        self._forget_future()
        tick = self.world.tick
        self.recording.switches[tick] = name
        self._snapshots.pop(tick, None)
        self.seek(tick, afresh=True)  # a second switch on one tick takes the place of the first

    def _forget_future(self) -> None:
        tick = self.world.current.tick
        if tick < len(self.recording.keys):
            self.recording.truncate(tick, self.state_hash)
            self._snapshots = {at: saved for at, saved in self._snapshots.items() if at <= tick}

    def so_far(self) -> Recording:
        """A copy of the recording, up to the world's tick."""
        whole = self.recording
        recording = replace(whole, keys=whole.keys[:], marks=whole.marks[:])
        recording.truncate(self.world.tick, self.state_hash)
        return recording

    def advance(self) -> State:
        """Play the next recorded tick."""
        state = self._play(ALL_KEYS[self.recording.keys[self.world.tick]])
        self._switch()
        return state

    def seek(self, tick: int, afresh: bool = False) -> None:
        """Put the world at a recorded tick. With `afresh`, always play up from a snapshot."""
        tick = min(max(tick, self._first), self.length)
        base = max((at for at in self._snapshots if at <= tick), default=self._first)
        if afresh or not base <= self.world.tick <= tick:
            saved, self.state_hash = self._snapshots.get(base, (self._start, 0))
            self.world.restore(saved)
            self._switch()
        while self.world.tick < tick:
            self.advance()

    def _play(self, keys: Keys) -> State:
        state = self.world.step(keys)
        self.state_hash = state_hash(self.world, self.state_hash)
        if state.tick % _STRIDE == 0:
            self._snapshots[state.tick] = (self.world.snapshot(), self.state_hash)
            if len(self._snapshots) > _MAX_SNAPSHOTS:
                del self._snapshots[next(iter(self._snapshots))]
        return state

    def _switch(self) -> None:
        if name := self.recording.switches.get(self.world.current.tick):
            self.world.switch_controller(name)
