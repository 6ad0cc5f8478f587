"""The maker's fastest run of a map, which is kept beside it as the replay that sets its medals."""

from contextlib import suppress
from typing import NamedTuple

from slopegame.campaign.fast_route import MAX_ROUTE_TICKS, route_in
from slopegame.editor.map_file import MapFile
from slopegame.editor.text.document import Document
from slopegame.errors import ReplayError, SlopeGameError, printable
from slopegame.loaders.load import read_map_file
from slopegame.replay.file import Recorder
from slopegame.replay.recording import Recording
from slopegame.storage import DISK


class _Run(NamedTuple):
    document: Document  # that it was played on
    recording: Recording


class Record:
    """The fastest run of a map as it is. One of an unsaved map is written when that is saved."""

    def __init__(self, file: MapFile):
        self._file = file
        self._written = self._read()
        self._unwritten: _Run | None = None

    def ticks(self, document: Document) -> int | None:
        """The time of the fastest run of this state of the map, if it has been beaten."""
        runs = (run for run in (self._unwritten, self._written) if run)
        return next(
            (len(r.recording.keys) for r in runs if r.document.lines == document.lines), None
        )

    def is_waiting(self, document: Document) -> bool:
        """Whether saving this state of the map would write a replay."""
        return bool(self._unwritten and self._unwritten.document.lines == document.lines)

    def offer(self, document: Document, recording: Recording) -> bool:
        """Keep a winning run from the start, and say so, unless one as fast is known."""
        best = self.ticks(document) or MAX_ROUTE_TICKS + 1
        if len(recording.keys) >= best:
            return False
        self._unwritten = _Run(document, recording)
        self.write()
        return True

    def follow_file(self) -> None:
        """The map has another path, where its replay is yet to be written."""
        self._written, self._unwritten = None, self._unwritten or self._written

    def write(self) -> None:
        """Write the run that is waiting, if it is of the map that is on the disk."""
        file, run = self._file, self._unwritten
        if not (run and self.is_waiting(file.saved) and file.exists) or file.has_changed():
            return
        path = file.path.with_suffix(".replay")
        try:
            Recorder(read_map_file(file.path)).save(run.recording, path)
        except OSError as error:
            raise ReplayError(f"{printable(str(path))}: can't be saved: {error.strerror}") from None
        self._written, self._unwritten = run, None

    def _read(self) -> _Run | None:
        path = self._file.path.with_suffix(".replay")
        with suppress(SlopeGameError):  # a replay that is damaged is no record
            route = route_in(path, read_map_file(self._file.path)) if DISK.is_file(path) else None
            if route and not route.map_has_changed:
                return _Run(self._file.saved, route.recording)
        return None
