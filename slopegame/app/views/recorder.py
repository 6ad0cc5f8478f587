"""The replays that the window writes."""

import sys
from pathlib import Path

from slopegame.game.level import Level
from slopegame.replay.file import Recorder
from slopegame.replay.history import History


class ReplayRecorder:
    """Saves replays of play.

    The file `record` gets the last attempt that reached the goal, or if none did, the last of all.
    """

    def __init__(self, record: Path | None = None):
        self._record, self._won = record, False
        self._recorder: Recorder | None = None

    def follow(self, level: Level) -> None:
        """Record on this level. Call it whenever a map is loaded, or loaded again."""
        self._recorder = Recorder(level)

    def keep(self, history: History, reason: str) -> str:
        """Save the run so far in the user's folder. Returns a message that says where."""
        assert self._recorder
        message = self._recorder.keep(history, reason)
        print(message, file=sys.stderr)
        return message

    def end(self, history: History, won: bool) -> None:
        """Write an attempt that has ended to `record`, unless a better one is there."""
        if not (self._record and self._recorder) or (self._won and not won):
            return
        if history.whole:
            self._recorder.save(history.so_far(), self._record)
            self._won = won
        else:
            print("not recorded, since the map was reloaded during the run", file=sys.stderr)
