"""Playing a replay, and telling whether it still goes the way it was recorded."""

from pathlib import Path

from slopegame.errors import ReplayError, SlopeGameError, printable
from slopegame.game.world_state import State
from slopegame.loaders.load import read_map
from slopegame.physics_versions import LAST_WITH_OTHER_GUESSES, LATEST, PHYSICS_VERSIONS
from slopegame.replay.file import map_hash
from slopegame.replay.reader import read_replay
from slopegame.replay.recording import mark_of
from slopegame.replay.session import MakeChecker, Session


class Playback:
    """A replay file, with its map loaded and a session ready to play it."""

    def __init__(self, path: Path, checker: MakeChecker | None = None):
        self.name = printable(str(path))
        self.replay = replay = read_replay(path)
        try:
            self.level = read_map(
                str(replay.map.absolute()),
                replay.solid,
                replay.kinds,
                replay.recording.physics_version,
            )
        except SlopeGameError as error:
            raise ReplayError(f"{self.name}: {error}") from None
        try:
            world = replay.recording.world(self.level)
        except SlopeGameError as error:
            changes = "".join(f"{change}; " for change in self.changes() or self._mended_guess())
            raise ReplayError(f"{self.name}: {changes}{error}") from None
        self.session = Session(world, checker, replay.recording)
        self.diverged_at: int | None = None

    @property
    def finished(self) -> bool:
        return self.session.world.tick >= self.session.history.length

    def step(self) -> State:
        """Play the next tick, and note in `diverged_at` if it is the first to differ."""
        state, recording = self.session.step(None), self.replay.recording
        latest, known = self.session.history.state_hash, len(recording.marks)
        if state.tick <= known and (
            mark_of(latest) != recording.marks[state.tick - 1]
            or (state.tick == known and latest != recording.state_hash)
        ):
            self.diverged_at = min(state.tick, self.diverged_at or state.tick)
        return state

    def changes(self) -> list[str]:
        """A phrase for each thing that has changed since the replay was recorded."""
        changes = []
        if self._map_has_changed():
            changes.append("the map has changed")
        if (physics := self.replay.recording.physics) not in PHYSICS_VERSIONS:
            changes.append(f"the physics has changed, from version {physics} to {LATEST.number}")
        return changes

    def divergence(self) -> str:
        """A sentence that says where the replay diverged, and the likely cause."""
        if (physics := self.replay.recording.physics) > LATEST.number:
            also = ["the map has changed"] if self._map_has_changed() else []
            needs = f"it has physics {physics}, and this one stops at {LATEST.number}"
            causes = [*also, f"the replay needs a newer slopegame: {needs}"]
        else:
            causes = self.changes() or self._mended_guess()
        same = (
            "the map and the physics version are the same, so the file was edited, or it is a bug"
        )
        return f"diverged at tick {self.diverged_at}: {', and '.join(causes) or same}"

    def _mended_guess(self) -> list[str]:
        """A phrase for the one other thing that can change a run: how a Tiled map is read."""
        if not self.level.artwork:
            return []
        mended = "a guess about this Tiled map has been mended since the replay was recorded"
        advice = "`slopegame check` lists today's guesses"
        if self.replay.recording.physics <= LAST_WITH_OTHER_GUESSES:
            return [f"{mended}. {advice}"]
        if not self.level.guesses:
            return []
        return [f"the map is the same, so the file was edited, or {mended}. {advice}"]

    def _map_has_changed(self) -> bool:
        """Whether the map's files differ. The first release left a project file out of the hash."""
        hashes = (map_hash(self.level, with_project) for with_project in (True, False))
        return self.replay.map_hash not in hashes
