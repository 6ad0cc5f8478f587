"""Text files as people really save them."""

import codecs
import glob
import os
import re
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from slopegame.errors import SlopeGameError, printable

MOST_BYTES = 128 * 2**20

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


def read_bytes(path: Path, error: type[SlopeGameError]) -> bytes:
    name = printable(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1) if path.stat().st_size <= MOST_BYTES else None
    except (OSError, ValueError) as cause:
        is_folder = os.path.isdir(path)  # noqa: PTH112 - Path raises on a long name
        reason = "it is a folder" if is_folder else getattr(cause, "strerror", None) or cause
        raise error(f"{name}: can't be read: {reason}") from None
    if data is None or len(data) > MOST_BYTES:
        raise error(f"{name}: the file is too large. The limit is {MOST_BYTES // 2**20} MB")
    return data


def decoded(data: bytes, name: str, error: type[SlopeGameError]) -> str:
    """The text in `data`, whatever its encoding, with every kind of line ending made one."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise error(f"{name}: this is a binary file, or {encoding} that is cut off") from None
        text = data.decode("cp1252", errors="replace")
    if _CONTROL.search(text):
        raise error(f"{name}: this is a binary file, not text")
    # Joined files have a byte order mark in the middle; old Windows tools end with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # UTF-16 with no mark: in plain text, every other byte is zero.
    even, odd = data[:4096:2], data[1:4096:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if 0 not in letters and zeros.count(0) > 0.9 * len(zeros):
            return encoding
    return "utf-8"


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
