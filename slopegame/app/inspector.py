"""Inspecting a pack's levels and drawing their thumbnails, in a process of its own.

One level takes up to a second. A thread would not do: each call to OpenGL gives up the GIL, and
would have to wait to get it back.
"""

import pickle
import subprocess
from collections.abc import Iterable, Sequence
from contextlib import suppress
from threading import Thread
from time import monotonic
from typing import NamedTuple
from weakref import WeakKeyDictionary

from slopegame.campaign.career import Career
from slopegame.campaign.pack_entry import Inspection, PackEntry
from slopegame.campaign.progress import Best
from slopegame.storage import Storage
from slopegame.workers import start_worker

_PATIENCE = 30  # seconds for one level, after which the others get their turn


class Report(NamedTuple):
    """What came back for one level. Either part may be lacking."""

    inspection: Inspection | None = None
    thumbnail: bytes = b""  # a JPEG


class _Job(Thread):
    """One level's trip to the process. The thread does nothing but wait on the pipes."""

    def __init__(self, process: "subprocess.Popen[bytes]", entry: PackEntry, bests: list[Best]):
        super().__init__(daemon=True)
        self.entry, self.began = entry, monotonic()
        self.report: Report | None = None
        self._process, self._request = process, pickle.dumps((entry, bests))

    def run(self) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, EOFError, ValueError, pickle.UnpicklingError):  # it was stopped
            pickle.dump(self._request, self._process.stdin)
            self._process.stdin.flush()
            self.report = pickle.load(self._process.stdout)


class Inspector:
    """Gets a report on each level that a menu shows, and never keeps the menu waiting."""

    def __init__(self, off_screen: bool):
        """`off_screen` is whether to draw with no display."""
        self._off_screen = off_screen
        self._reports = WeakKeyDictionary[Storage, dict[object, Report]]()
        self._process: subprocess.Popen[bytes] | None = None
        self._job: _Job | None = None

    def report_on(self, entry: PackEntry) -> Report | None:
        return self._reports.get(entry.storage, {}).get((entry.path, entry.stamp))

    def work_on(self, entries: Sequence[PackEntry], career: Career) -> None:
        """Call this on each frame with the levels that are wanted, the most urgent first."""
        if (job := self._job) and (not job.is_alive() or monotonic() - job.began > _PATIENCE):
            self._keep(job.entry, job.report or Report())
            self._job = None
            if not job.report:
                self.stop()
        for entry in entries:
            if report := self.report_on(entry):
                entry.inspection = entry.inspection or report.inspection
            elif not self._job:
                self._start(entry, career.saved_bests(entry))

    def stop(self) -> None:
        """End the process, so that it takes nothing from play. It starts again when wanted."""
        process, job, self._process, self._job = self._process, self._job, None, None
        if process:
            process.kill()
            if job:
                job.join()
            with suppress(OSError), process:  # which closes the pipes, and waits
                pass

    def _start(self, entry: PackEntry, bests: Iterable[Best]) -> None:
        try:
            self._process = self._process or start_worker(
                "slopegame.app.inspector_process", "serve", self._off_screen
            )
        except OSError:  # the level is still inspected when it is played
            self._keep(entry, Report())
        else:
            self._job = _Job(self._process, entry, list(bests))
            self._job.start()

    def _keep(self, entry: PackEntry, report: Report) -> None:
        self._reports.setdefault(entry.storage, {})[entry.path, entry.stamp] = report
