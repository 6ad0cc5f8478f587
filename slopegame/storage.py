"""Where files are read from: the disk, or a pack that keeps its maps to its own files."""

import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path


class Storage:
    """The computer's disk, all of which is in reach. A pack's storage is a subclass."""

    is_confined = False
    is_on_disk = True  # its paths are real ones, which another program could open

    def read(self, path: Path, limit: int) -> bytes | None:
        """A file's bytes, or None if it has more than `limit`. It raises OSError or ValueError."""
        if os.path.isdir(path):  # noqa: PTH112 - Path raises on a long name
            raise IsADirectoryError(errno.EISDIR, "it is a folder")
        with path.open("rb") as file:
            data = file.read(limit + 1) if path.stat().st_size <= limit else None
        return data if data is not None and len(data) <= limit else None

    def is_file(self, path: Path) -> bool:
        return os.path.isfile(path)  # noqa: PTH113 - Path raises on a long name

    def reaches(self, path: Path) -> bool:
        """Whether a file at this path could be read, if there were one."""
        return True

    def absence(self, path: Path) -> str:
        """Why there is no file at a path, in words that follow its name."""
        return "is missing"

    def stamp(self, path: Path) -> object:
        """A value that changes whenever a file does. It is None if there is no such file."""
        try:
            found = path.stat()
        except (OSError, ValueError):
            return None
        return found.st_mtime_ns, found.st_size, found.st_ino

    def in_any_case(self, path: Path, parts: Sequence[str]) -> Path | None:
        """Follow the parts of a path, ignoring their case."""
        try:
            for part in parts:
                if not (path / part).exists():
                    part = min(e.name for e in path.iterdir() if e.name.lower() == part.lower())
                path /= part
        except (OSError, ValueError):
            return None
        return path

    def nearest(self, file: Path, suffix: str) -> Path | None:
        """A file with this suffix in the folder of `file`, or else in the nearest one above."""
        folders = Path(os.path.abspath(file)).parents  # noqa: PTH100 - links stay as they are
        found = (min(folder.glob(f"*{suffix}"), default=None) for folder in folders)
        return next(filter(None, found), None)

    def refresh(self) -> None:
        """Take note of files that have come or gone."""

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Make every reader use this storage, so that no reader can forget a pack's bounds."""
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)


DISK = Storage()
_in_use = ContextVar("storage", default=DISK)


def current_storage() -> Storage:
    return _in_use.get()
