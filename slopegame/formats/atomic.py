"""Writing a file so that a crash or a full disk never leaves half of it."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only once it is whole."""
    target = Path(os.path.realpath(path))
    direct = path.exists() and not path.is_file()  # a device or a pipe can't be replaced
    draft = path if direct else target.with_name(f".{target.name[:50]}.{os.getpid()}.part")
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
