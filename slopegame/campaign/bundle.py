"""Gathering maps and all that they name into one tree of files, to be moved as a whole."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from io import BytesIO
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from slopegame.campaign.manifest import FILE_NAME
from slopegame.campaign.pack_storage import folded
from slopegame.errors import MapError
from slopegame.files import decoded, read_bytes
from slopegame.game.level import Level
from slopegame.loaders.relink import relinked
from slopegame.loaders.tiled.parse.documents import arcade_resources

_PLAIN_FILE = 0o100644 << 16
_UNPORTABLE = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)


def portable(name: str) -> str:
    """A file's name that every system can have, and none hides."""
    name = _UNPORTABLE.sub("_", name).strip(". ") or "_"
    return f"_{name}" if _DEVICE.fullmatch(name) else name


def numbered(stem: str) -> Iterator[str]:
    """A name, and then the same with -2, -3 and so on."""
    return (f"{stem}-{n}" if n > 1 else stem for n in count(1))


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip with no dates in it, so that the same files make the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            info = ZipInfo(name)
            info.external_attr = _PLAIN_FILE
            archive.writestr(info, data, ZIP_DEFLATED)
    return buffer.getvalue()


class Bundle:
    """The files of some maps, by their new paths. A file changes only where a path has to."""

    def __init__(self, elsewhere: str = "files", is_flat: bool = False):
        """Files from outside a map's folder go in `elsewhere`. With `is_flat`, all but maps do."""
        self.files: dict[str, bytes] = {}
        self._elsewhere, self._is_flat = elsewhere, is_flat
        self._places: dict[str, str] = {}  # of the files that maps may share, by their real paths
        self._taken = {FILE_NAME: False}  # folded names, and whether each is a folder's

    def add(self, level: Level, name: str = "") -> str:
        """Add a level's files, and return its map's path. `name` renames the map."""
        map_file, *named = level.files
        place = self._map_place(level, portable(name or map_file.name))
        places = {_real(map_file): place}
        for file in named:
            if file == level.project:
                places[_real(file)] = posixpath.join(posixpath.dirname(place), portable(file.name))
            elif not _comes_with_arcade(file):
                if _real(file) not in self._places:
                    self._places[_real(file)] = self._free_place(file, map_file.parent)
                places[_real(file)] = self._places[_real(file)]
        with level.storage.in_use():
            self.files |= {
                places[_real(file)]: _moved(file, level, places)
                for file in level.files
                if _real(file) in places
            }
        return place

    def _map_place(self, level: Level, name: str) -> str:
        """A map's path. One with a Tiled project gets a folder, or that would apply to others."""
        wanted, suffix = posixpath.splitext(name)
        stems = (f"{s}/{wanted}" if level.project else s for s in numbered(wanted))
        stem = next(s for s in stems if self._is_free(s + suffix) and self._is_free(f"{s}.replay"))
        self._take(f"{stem}.replay")
        return self._take(stem + suffix)

    def _free_place(self, file: Path, folder: Path) -> str:
        """A path for a file that a map in `folder` names. Its name stays, since guesses use it."""
        plain, top = (Path(os.path.abspath(each)) for each in (file, folder))  # noqa: PTH100
        if not self._is_flat and plain.is_relative_to(top):
            same = "/".join(map(portable, plain.relative_to(top).parts))
            if self._is_free(same):
                return self._take(same)
        places = (f"{each}/{portable(file.name)}" for each in numbered(self._elsewhere))
        return self._take(next(filter(self._is_free, places)))

    def _is_free(self, place: str) -> bool:
        is_below_a_file = any(self._taken.get(each) is False for each in _folders_of(place))
        return folded(place) not in self._taken and not is_below_a_file

    def _take(self, place: str) -> str:
        self._taken |= {**dict.fromkeys(_folders_of(place), True), folded(place): False}
        return place


def _moved(file: Path, level: Level, places: dict[str, str]) -> bytes:
    """A file's bytes, with its paths changed to lead to the new `places`."""
    data, folder = read_bytes(file, MapError), posixpath.dirname(places[_real(file)])

    def relink(target: Path, written: str) -> str | None:
        if not level.storage.is_file(target):
            return None
        if _real(target) in places:
            new = posixpath.relpath(f"/{places[_real(target)]}", f"/{folder}")
            return None if new == written.replace("\\", "/") else new
        shared = _comes_with_arcade(target)
        return f":resources:{shared}" if shared and not written.startswith(":") else None

    try:
        text = decoded(data, "", MapError)
    except MapError:  # it is a picture
        return data
    new_text = relinked(text, file, relink)
    return data if new_text == text else new_text.encode()


def _folders_of(place: str) -> list[str]:
    parts = folded(place).split("/")
    return ["/".join(parts[:n]) for n in range(1, len(parts))]


def _real(file: Path) -> str:
    return os.path.realpath(file)


def _comes_with_arcade(file: Path) -> str:
    """A file's path among arcade's resources, or "" if it is not one of them."""
    folder, plain = arcade_resources(), Path(os.path.normpath(file))
    return plain.relative_to(folder).as_posix() if folder and plain.is_relative_to(folder) else ""
