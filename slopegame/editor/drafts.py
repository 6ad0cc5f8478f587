"""Drafts: unsaved work, kept in the player's folder so that it outlasts a kill or a crash."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

import msgspec

from slopegame.campaign.library import own_folder
from slopegame.editor.map_file import MapFile
from slopegame.editor.text.document import Document
from slopegame.errors import MapError, printable
from slopegame.files import read_bytes, remove_leftovers, replacing
from slopegame.storage import DISK


class Draft(msgspec.Struct):
    """The unsaved state of one map, in one editor."""

    name: str  # of its own file
    map: bytes  # its real path, which need not be valid text
    digest: str  # of the file that the work began from, as a `MapFile` has it
    data: bytes

    @property
    def path(self) -> Path:
        return Path(os.fsdecode(self.map))

    def is_of(self, path: Path) -> bool:
        return self.map == _real(path)

    def drop(self) -> None:
        _remove(self.name)


class DraftFile:
    """One editor's draft. Each editor has its own, so two on one map can't spoil each other's."""

    def __init__(self) -> None:
        self._name = f"{uuid4().hex}.json"
        self._kept: tuple[Path, str, Document] | None = None

    def keep(self, map_file: MapFile, document: Document) -> None:
        """Write the draft, unless it is there already. Another editor may have discarded it."""
        file, state = _folder() / self._name, (map_file.path, map_file.digest, document)
        if state == self._kept and DISK.is_file(file):
            return
        draft = Draft(self._name, _real(map_file.path), map_file.digest, document.data)
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with replacing(file) as stream:
                stream.write(msgspec.json.encode(draft))
        except OSError as error:
            raise MapError(f"{printable(str(file))}: can't be written: {error.strerror}") from None
        self._kept = state

    def drop(self) -> None:
        if self._kept:
            _remove(self._name)
        self._kept = None


def drafts() -> Iterator[Draft]:
    """The drafts of all maps, the newest first."""
    with suppress(OSError):
        for file in sorted(_folder().glob("*.json"), key=lambda file: -file.stat().st_mtime):
            with suppress(MapError, msgspec.DecodeError, ValueError):
                draft = msgspec.json.decode(read_bytes(file, MapError), type=Draft)
                if draft.name == file.name:
                    yield draft


def _remove(name: str) -> None:
    with suppress(OSError):
        remove_leftovers(_folder() / name)
        (_folder() / name).unlink()


def _folder() -> Path:
    return own_folder().with_name("drafts")


def _real(path: Path) -> bytes:
    return os.fsencode(os.path.realpath(path))
