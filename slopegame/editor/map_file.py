"""The file that is being edited, and what is known to be in it."""

import errno
import hashlib
import os
from itertools import count
from pathlib import Path

from slopegame.campaign.library import new_map_path
from slopegame.editor.errors import ChangedOnDiskError
from slopegame.editor.starter import STARTER
from slopegame.editor.text.document import Document
from slopegame.errors import MapError, printable
from slopegame.files import read_bytes, remove_leftovers, replacing
from slopegame.loaders.limits import check_size
from slopegame.loaders.load import bundled_levels, is_pack, is_tiled
from slopegame.storage import DISK


class MapFile:
    """A text map's file. It need not exist yet."""

    def __init__(self, path: Path, data: bytes | None):
        """`data` is what to start from where there is no file. With None, the file is read."""
        self.path = path
        self.digest = ""  # of the file as it was last read or written; empty if there was none
        self._stamp = DISK.stamp(path)
        self.saved = self._read() if data is None else self._document_of(data)
        self.is_new = data is STARTER
        self.is_unnamed = False  # its path is only a free one, which its title is to replace

    @classmethod
    def open(cls, name: str | Path | None) -> "MapFile":
        """The map at a path, a copy of a bundled level, or else a new map."""
        if name is None:
            file = cls(new_map_path(), STARTER)
            file.is_unnamed = True
            return file
        path = Path(name)
        if str(name) in bundled_levels() and not DISK.is_file(path):
            path = bundled_levels()[str(name)]
        if os.path.realpath(path) in map(os.path.realpath, bundled_levels().values()):
            return cls(new_map_path(f"my-{path.stem}"), read_bytes(path, MapError))
        _refuse_other_formats(path)
        return cls(path, None if os.path.lexists(path) else STARTER)

    @property
    def name(self) -> str:
        """The path, as messages give it."""
        return printable(str(self.path))

    @property
    def exists(self) -> bool:
        """Whether it has been read from the disk, or written to it."""
        return bool(self.digest)

    @property
    def has_gone(self) -> bool:
        """Whether another program has deleted it, or moved it."""
        return self.exists and not DISK.is_file(self.path)

    def reread(self) -> Document | None:
        """The map that another program has saved since the last look, if one has."""
        stamp, self._stamp = self._stamp, DISK.stamp(self.path)
        return self.revert() if stamp != self._stamp and self.has_changed() else None

    def revert(self) -> Document:
        """Take the map as it now is on the disk."""
        self.saved = self._read()
        return self.saved

    def save(self, document: Document, overwrite: bool = False) -> None:
        """Write the whole file or none of it. Only `overwrite` replaces another program's work."""
        if not overwrite and self.has_changed():
            raise ChangedOnDiskError(f"{self.name} has been changed by another program")
        data = document.data
        try:
            if self.path.exists() and not os.access(self.path, os.W_OK):
                raise PermissionError(errno.EACCES, "it is read-only")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            remove_leftovers(self.path)
            with replacing(self.path) as file:
                file.write(data)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise MapError(f"{self.name}: can't be saved: {cause}") from None
        self.saved, self.digest, self._stamp = document, _digest(data), DISK.stamp(self.path)

    def name_after(self, title: str) -> None:
        self.path, self.is_unnamed = new_map_path(title), False

    def become_a_copy(self) -> None:
        """Take a free path: beside this one, where its pictures are, or among the player's maps."""
        path = self.path
        others = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        is_writable = os.access(path.parent, os.W_OK)
        free = (other for other in others if not os.path.lexists(other))
        self.path, self.digest = next(free) if is_writable else new_map_path(path.stem), ""

    def has_changed(self) -> bool:
        """Whether the file has other contents than were last seen. One that has gone has none."""
        return DISK.is_file(self.path) and _digest(read_bytes(self.path, MapError)) != self.digest

    def _read(self) -> Document:
        data = read_bytes(self.path, MapError)
        document, self.digest = self._document_of(data), _digest(data)
        return document

    def _document_of(self, data: bytes) -> Document:
        document = Document.of(data, self.path)
        _refuse_other_formats(self.path, document.text)
        check_size(self.name, *document.rows.size)
        return document


def _refuse_other_formats(path: Path, text: str = "") -> None:
    name = printable(str(path))
    if is_pack(str(path)) or path.suffix.lower() == ".zip":
        raise MapError(f"{name}: this is a folder or a pack, and the editor opens one text map")
    if is_tiled(path, text):
        raise MapError(
            f"{name}: this is a Tiled map, so edit it in Tiled. "
            "`slopegame play` reloads it whenever you save"
        )
    if path.suffix.lower() == ".png":
        raise MapError(
            f"{name}: this is a picture. To use it as ground, edit a text map in its folder, "
            "and place it with the Picture tool"
        )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
