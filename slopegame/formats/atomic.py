"""Writing a file so that a crash or a full disk never leaves half of it."""

import glob
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_STALE = 60  # seconds; a younger draft may be one that another process is writing


def remove_leftovers(path: Path) -> None:
    """Delete the drafts of `path` that a kill has left behind."""
    target = Path(os.path.realpath(path))
    for draft in target.parent.glob(f"{glob.escape(_draft_stem(target))}.*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _STALE:
                draft.unlink()


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    target = Path(os.path.realpath(path))
    direct = path.exists() and not path.is_file()  # a device or a pipe can't be replaced
    draft = path if direct else target.with_name(f"{_draft_stem(target)}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            if not direct:
                os.fsync(file.fileno())
        if not direct:
            with suppress(OSError):  # there is no earlier file, or the disk keeps no modes
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        error.filename = str(path)
        raise
    finally:
        if not direct:
            draft.unlink(missing_ok=True)


def _draft_stem(target: Path) -> str:
    return f".{target.name[:50]}"
