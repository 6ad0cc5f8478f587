"""Saving a run as a replay: where the user asks, or by itself when something goes wrong."""

import re
import tempfile
from pathlib import Path

from slopegame.analysis.history import History
from slopegame.errors import ReplayError, printable
from slopegame.formats.atomic import replacing
from slopegame.formats.replay import MOST_TICKS, home_of, map_hash, replay_text
from slopegame.game.level import Level
from slopegame.game.recording import Recording


class Recorder:
    """Make it as the map is loaded: the map's files may change while it is played."""

    def __init__(self, level: Level):
        self._level, self._hash = level, map_hash(level)

    def save(self, recording: Recording, path: Path) -> None:
        if len(recording.keys) > MOST_TICKS:
            raise ReplayError(f"the run is too long to record. The limit is {MOST_TICKS:,} ticks")
        with replacing(path) as file:
            file.write(replay_text(recording, self._level, self._hash, home_of(path)).encode())

    def keep(self, history: History, reason: str) -> str:
        """Save the run up to now among the user's own files, and say where, or why not."""
        from platformdirs import user_data_path

        if not history.whole:
            return "no replay was saved, since the map was reloaded during the run. R starts afresh"
        recording = history.recording if reason == "crash" else history.so_far()
        level = re.sub(r"[^\w-]", "_", self._level.files[0].stem[:40])
        name = f"{level}-{reason}-{len(recording.keys)}-{recording.state_hash:08x}.replay"
        try:
            try:
                folder = user_data_path("slopegame", appauthor=False) / "replays"
                folder.mkdir(parents=True, exist_ok=True)
                self.save(recording, folder / name)
            except OSError:
                folder = Path(tempfile.mkdtemp(prefix="slopegame-"))
                self.save(recording, folder / name)
        except (OSError, ReplayError) as error:
            return f"a replay couldn't be saved: {printable(str(error))}"
        return f"saved a replay: {printable(str(folder / name))}"
