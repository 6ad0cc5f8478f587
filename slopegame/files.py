"""Reading text files as people really save them, and writing files that a crash can't spoil."""

import glob
import json
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from slopegame.errors import SlopeGameError, printable
from slopegame.storage import current_storage

MAX_BYTES = 128 * 2**20

_BYTE_ORDER_MARK = re.compile(rb"\A(\xef\xbb\xbf|\xff\xfe(\0\0)?|(\0\0)?\xfe\xff)")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_STALE = 60  # seconds; a younger draft may be one that another process is writing


def read_bytes(path: Path, error: type[SlopeGameError]) -> bytes:
    """A file's bytes. One that is unreadable or too large raises `error`, with the cause."""
    name = printable(str(path))
    try:
        data = current_storage().read(path, MAX_BYTES)
    except (OSError, ValueError) as cause:
        reason = getattr(cause, "strerror", None) or cause
        raise error(f"{name}: can't be read: {reason}") from None
    if data is None:
        raise error(f"{name}: the file is too large. The limit is {MAX_BYTES // 2**20} MB")
    return data


def decoded(data: bytes, name: str, error: type[SlopeGameError]) -> str:
    """The text in a file's bytes, whatever its encoding and its line endings."""
    text = _unicode(data)
    if is_binary(text):
        encoding = json.detect_encoding(data)
        is_cut = encoding.startswith(("utf-16", "utf-32")) and len(data) % 2
        other = f"or {encoding} that is cut off" if is_cut else "not text"
        raise error(f"{name}: this is a binary file, {other}")
    return normalised(text)


def is_binary(text: str) -> bool:
    """Whether it has control characters that no text file has."""
    return bool(_CONTROL.search(text))


def normalised(text: str) -> str:
    """The text with one kind of line ending, and without the marks that editors add."""
    # Joined files have a byte order mark in the middle; old Windows tools end with Ctrl-Z.
    return text.replace("\ufeff", "").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _unicode(data: bytes) -> str:
    # Nearly every file is ASCII, and importing bs4 would slow the start of every command.
    if (plain := _BYTE_ORDER_MARK.sub(b"", data)).isascii() and b"\0" not in plain:
        return plain.decode()
    from bs4.dammit import EncodingDetector, UnicodeDammit

    # An editor that saves XML in another encoding leaves its declaration as it was. So the bytes
    # are believed first, and a declared UTF never.
    declared = EncodingDetector.find_declared_encoding(data) or "utf"
    legacy = [] if declared.startswith("utf") else [declared]
    encodings = [json.detect_encoding(data), *legacy, "cp1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a file for writing that takes the place of `path` only once it is whole."""
    from boltons.fileutils import atomic_save  # most commands write nothing

    target = Path(os.path.realpath(path))
    draft = target.with_name(f"{_draft_stem(target)}.{os.getpid()}.part")
    is_stream = path.exists() and not path.is_file()  # a device or a pipe can't be replaced
    saver = atomic_save(str(target), part_file=draft.name, overwrite_part=True)
    try:
        with path.open("wb") if is_stream else saver as file:
            yield file
    except OSError as error:
        with suppress(OSError):
            draft.unlink()  # boltons leaves it when the disk fills up at the last flush
        error.filename = str(path)
        raise


def remove_leftovers(path: Path) -> None:
    """Delete the half-written drafts of `path` that a killed process has left behind."""
    target = Path(os.path.realpath(path))
    for draft in target.parent.glob(f"{glob.escape(_draft_stem(target))}.*.part"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _STALE:
                draft.unlink()


def _draft_stem(target: Path) -> str:
    return f".{target.name[:50]}"
