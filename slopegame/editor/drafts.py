"""Drafts: unsaved work, kept in the player's folder so that it outlasts a kill or a crash."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from slopegame.campaign.library import own_folder
from slopegame.errors import MapError, printable
from slopegame.files import read_bytes, remove_leftovers, replacing


class Draft(msgspec.Struct):
    """The unsaved state of one map."""

    map: bytes  # its real path, which need not be valid text
    digest: str  # of the file that the work began from, as a `MapFile` has it
    data: bytes

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.map))


def keep_draft(path: Path, digest: str, data: bytes) -> None:
    file = _file_for(path)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        remove_leftovers(file)
        with replacing(file) as stream:
            stream.write(msgspec.json.encode(Draft(_real(path), digest, data)))
    except OSError as error:
        raise MapError(f"{printable(str(file))}: can't be written: {error.strerror}") from None


def drop_draft(path: Path) -> None:
    with suppress(OSError):
        _file_for(path).unlink()


def draft_of(path: Path) -> Draft | None:
    return next(_read([_file_for(path)]), None)


def latest_draft() -> Draft | None:
    """The newest draft of any map."""
    with suppress(OSError):
        files = sorted(_folder().glob("*.json"), key=lambda file: -file.stat().st_mtime)
        return next(_read(files), None)
    return None


def _read(files: list[Path]) -> Iterator[Draft]:
    for file in files:
        with suppress(MapError, msgspec.DecodeError, ValueError):
            draft = msgspec.json.decode(read_bytes(file, MapError), type=Draft)
            if _file_for(draft.path) == file:
                yield draft


def _folder() -> Path:
    return own_folder().with_name("drafts")


def _real(path: Path) -> bytes:
    return os.fsencode(os.path.realpath(path))


def _file_for(path: Path) -> Path:
    return _folder() / f"{hashlib.sha256(_real(path)).hexdigest()[:16]}.json"
