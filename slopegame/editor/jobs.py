"""Work on a whole map, done in another process so that the window never waits for it."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Generic, TypeVar

from slopegame.workers import start_worker

_Report = TypeVar("_Report")


class Job(Generic[_Report]):
    """One call of a function, which is given a way to report. A thread waits on the pipes."""

    def __init__(self, task: Callable[[Callable[[_Report], None]], None]):
        """The `task` must be one that can be pickled."""
        self.latest: _Report | None = None
        self._is_cancelled = False
        self._process: subprocess.Popen[bytes] | None = None
        self._thread = Thread(target=self._run, args=[task], daemon=True)
        self._thread.start()

    @property
    def is_over(self) -> bool:
        return not self._thread.is_alive()

    def wait(self) -> _Report | None:
        self._thread.join()
        return self.latest

    def cancel(self) -> None:
        self._is_cancelled = True
        if self._process:
            self._process.kill()

    def _run(self, task: object) -> None:
        with (
            suppress(OSError, EOFError, pickle.UnpicklingError),  # it has ended, or been cancelled
            start_worker(__name__, "work") as process,
        ):
            assert process.stdin and process.stdout
            self._process = process
            if self._is_cancelled:
                process.kill()
            pickle.dump(task, process.stdin)
            process.stdin.flush()
            while True:
                self.latest = pickle.load(process.stdout)


def work() -> None:
    """The other process. It ends by itself if the editor does, since its input is then closed."""

    def report(value: object) -> None:
        pickle.dump(value, sys.stdout.buffer)
        sys.stdout.buffer.flush()

    def wait_for_the_editor() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(0)

    if sys.platform != "win32":
        os.nice(5)
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        task = pickle.load(sys.stdin.buffer)
        Thread(target=wait_for_the_editor, daemon=True).start()
        task(report)
    os._exit(0)
