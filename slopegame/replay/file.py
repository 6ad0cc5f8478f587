"""Writing replay files. docs/replays.md describes the format, and `reader` reads it."""

import hashlib
import json
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from textwrap import wrap

from slopegame.errors import ReplayError, printable
from slopegame.files import MAX_BYTES, is_binary, normalised, replacing
from slopegame.game.level import Level
from slopegame.loaders.load import bundled_levels
from slopegame.replay.history import History
from slopegame.replay.recording import ALL_KEYS, Recording
from slopegame.storage import Storage

HEADER = "slopegame replay"
VERSION = 1
MAX_TICKS = 10_000_000
_MARKS_PER_LINE = 60


@dataclass(frozen=True)
class Replay:
    """What a replay file holds: a recording, and the map that it was played on."""

    recording: Recording
    map: Path
    map_hash: str
    solid: tuple[str, ...]
    kinds: Mapping[str, str]


def map_hash(level: Level, with_project: bool = True) -> str:
    """A hash of the map's files, by which a replay or a ghost notices that the map has changed."""
    digest = hashlib.sha256()
    for path in (path for path in level.files if with_project or path != level.project):
        data = _bytes_of(path, level.storage)
        digest.update(hashlib.sha256(_as_hashed(data)).digest())
    return digest.hexdigest()[:16]


def _bytes_of(path: Path, storage: Storage) -> bytes:
    """A file of a map. One that has gone, or was a pipe, counts as empty."""
    with suppress(OSError):
        if storage.is_file(path):
            return storage.read(path, MAX_BYTES) or b""
    return b""


def _as_hashed(data: bytes) -> bytes:
    """A picture as it is, and text as UTF-8 without its trailing spaces.

    Replays and saves hold these hashes, so the rule is part of their formats. It can't be left to
    `decoded`, whose library may come to guess an encoding differently.
    """
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    if is_binary(text):
        return data
    return "\n".join(map(str.rstrip, normalised(text).rstrip().split("\n"))).encode()


def replay_text(recording: Recording, level: Level, level_hash: str, folder: Path) -> str:
    """The file for a recording, as it is to be saved in `folder`."""
    lines = [f"{HEADER} {VERSION}", _map_line(level.files[0], folder), f"hash {level_hash}"]
    lines += [f"solid {_quoted(layer)}" for layer in level.solid]
    lines += [f"as {_quoted(f'{name}={kind}')}" for name, kind in level.kinds.items()]
    lines += [f"physics {recording.physics}", f"controller {recording.controller}"]
    lines += [f"set {name}={_number(value)}" for name, value in recording.tuning.given.items()]
    for name, (x, y) in (("start", recording.start), ("velocity", recording.velocity)):
        lines.append(f"{name} {_number(x)},{_number(y)}")
    lines += [f"switch {tick} {name}" for tick, name in sorted(recording.switches.items())]
    lines += [f"keys {part}" for part in wrap(script_of(recording), 90)]
    for first in range(0, len(recording.marks), _MARKS_PER_LINE):
        lines.append(f"states {recording.marks[first : first + _MARKS_PER_LINE].decode()}")
    lines.append(f"end {len(recording.keys)} {recording.state_hash:08x}")
    return "\n".join(lines) + "\n"


def folder_of(path: Path) -> Path:
    """The folder from which a replay finds its map: the file's own, not that of a link to it."""
    is_pipe = path.exists() and not path.is_file()
    return Path.cwd() if is_pipe else Path(os.path.realpath(path)).parent


def script_of(recording: Recording) -> str:
    """A recording's keys as a script, in the form that `--keys` takes."""
    return " ".join(_script(recording.keys))


def _map_line(file: Path, folder: Path) -> str:
    """The line that names the map: a bundled level by its name, and any other by its path."""
    file = file.resolve()
    for name, path in bundled_levels().items():
        if path.resolve() == file:
            return f"level {name}"
    try:
        relative = Path(os.path.relpath(file, folder.resolve()))
    except ValueError:  # on another of Windows's drives
        relative = file
    return f"map {_quoted(relative.as_posix())}"


def _quoted(name: str) -> str:
    return json.dumps(name, ensure_ascii=not name.isprintable())


def _number(value: float) -> str:
    return repr(float(value)).removesuffix(".0")


def _script(keys: bytearray) -> Iterator[str]:
    for number, run in groupby(keys):
        held = ALL_KEYS[number]
        names = [name for name, down in zip(held._fields, held, strict=True) if down]
        yield f"{'+'.join(names) or 'none'}:{sum(1 for _ in run)}"


class Recorder:
    """Saves runs of one level as replays.

    Make it as the map is loaded. It takes the map's hash then, since the files may change in play.
    """

    def __init__(self, level: Level):
        self._level, self._hash = level, map_hash(level)

    def save(self, recording: Recording, path: Path) -> None:
        if why := self._why_not(recording):
            raise ReplayError(f"the run can't be saved as a replay, since {why}")
        if len(recording.keys) > MAX_TICKS:
            raise ReplayError(f"the run is too long to record. The limit is {MAX_TICKS:,} ticks")
        with replacing(path) as file:
            file.write(replay_text(recording, self._level, self._hash, folder_of(path)).encode())

    def keep(self, history: History, reason: str) -> str:
        """Save the run so far in the user's data folder. Returns a sentence on how that went."""
        from platformdirs import user_data_path

        if not history.whole:
            return "no replay was saved, since the map was reloaded during the run. R starts afresh"
        recording = history.recording if reason == "crash" else history.so_far()
        if why := self._why_not(recording):
            return f"no replay was saved, since {why}"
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

    def _why_not(self, recording: Recording) -> str:
        """Why a replay couldn't reproduce a recording, or "" if it could."""
        if not self._level.files:
            return "the level has no file for it to name. Save it as a map, and use load_map"
        if not self._level.storage.is_on_disk:
            return "its map is in a zip, where a replay can't find it. Unpack the zip"
        if recording.outside_change:
            return f"{recording.outside_change} during the run, and a replay holds only keys"
        return ""
