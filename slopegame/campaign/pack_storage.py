"""The files of a pack, and the limits on them. Nothing outside the pack is in reach."""

import errno
import os
import posixpath
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from slopegame.errors import MapError, printable, quoted
from slopegame.loaders.tiled.parse.documents import arcade_resources
from slopegame.storage import DISK, Storage

MAX_LEVELS = 1000
MAX_FILES = 5000  # and folders
MAX_FILE_BYTES = 32 * 2**20
MAX_PACK_BYTES = 128 * 2**20  # unpacked
MAX_PATH_LENGTH = 1024

LINK = "is a link, and a pack's links are not followed"


class Member(NamedTuple):
    """One file of a pack."""

    name: str  # its path from the top of the pack, with forward slashes
    size: int
    refusal: str = ""  # why it may not be read, in words that follow its name
    aliases: tuple[str, ...] = ()  # what else the name may be, if its encoding is not known


def is_clutter(name: str, is_folder: bool) -> bool:
    """Whether a file or folder is one that a system or a tool leaves beside people's work."""
    if is_folder:
        return name.startswith(".") or name == "__MACOSX"
    return name.startswith("._") or name.lower() in (".ds_store", "thumbs.db", "desktop.ini")


def folded(name: str) -> str:
    """A name as Windows and macOS compare it: in any case, and with accents composed or not."""
    return unicodedata.normalize("NFC", name).casefold()


class PackStorage(Storage):
    """A pack's files, by paths that start with the pack's own, as in hills.zip/one.txt.

    A path is only looked up in the list of members. The system never sees one that a map wrote.
    The one exception is arcade's own pictures, which every copy of the game has.
    """

    is_confined = True

    def __init__(self, root: Path):
        self.root = root
        self.members: dict[str, Member] = {}
        self.notes: list[str] = []  # on files that were passed over
        self._by_folded: dict[str, Member] = {}

    def read(self, path: Path, limit: int) -> bytes | None:
        if shared := _in_arcade(path):
            return DISK.read(shared, limit)
        member = self.member_at(path)
        if not member or member.refusal:
            raise OSError(errno.ENOENT, f"it {self.absence(path)}")
        return self._read(member) if member.size <= limit else None

    def is_file(self, path: Path) -> bool:
        if shared := _in_arcade(path):
            return DISK.is_file(shared)
        member = self.member_at(path)
        return bool(member and not member.refusal)

    def reaches(self, path: Path) -> bool:
        return self._name_of(path) is not None and not self._refusal(path)

    def absence(self, path: Path) -> str:
        if self._name_of(path) is None and not _in_arcade(path):
            return "is outside the pack"
        return self._refusal(path) or "is missing"

    def in_any_case(self, path: Path, parts: Sequence[str]) -> Path | None:
        whole = path.joinpath(*parts)
        if _in_arcade(path) and _in_arcade(whole):
            return DISK.in_any_case(path, parts)
        return whole if self.is_file(whole) else None

    def nearest(self, file: Path, suffix: str) -> Path | None:
        member = self.member_at(file)
        above = [
            (-name.count("/"), name)
            for name in self.members
            if name.endswith(suffix) and member and member.name.startswith(folder_in(name))
        ]
        return self.root / min(above)[1] if above else None

    def member_at(self, path: Path) -> Member | None:
        return self._named(self._name_of(path) or "")

    def refusal_of(self, cause: str) -> MapError:
        """The error that refuses the whole pack."""
        return MapError(f"{printable(str(self.root))}: {cause}")

    def _read(self, member: Member) -> bytes:
        raise NotImplementedError

    def _list(self, members: Iterable[Member]) -> None:
        """Take these as the pack's files. The first that passes a limit refuses the pack."""
        listed, total = {}, 0
        for member in members:
            total += member.size
            if member.size > MAX_FILE_BYTES:
                most = f"The limit is {MAX_FILE_BYTES // 2**20} MB for a file"
                raise self.refusal_of(f"{quoted(member.name)} is too large for a pack. {most}")
            if total > MAX_PACK_BYTES:
                raise self._too_large()
            listed[member.name] = member
        self.members = listed
        self._by_folded = {folded(a): each for each in listed.values() for a in each.aliases}
        self._by_folded |= {folded(name): each for name, each in listed.items()}

    def _too_large(self) -> MapError:
        most = f"The limit is {MAX_PACK_BYTES // 2**20} MB, unpacked"
        return self.refusal_of(f"the pack is too large. {most}")

    def _too_many(self) -> MapError:
        return self.refusal_of(f"the pack has too many files. The limit is {MAX_FILES:,}")

    def _named(self, name: str) -> Member | None:
        return self.members.get(name) or self._by_folded.get(folded(name))

    def _name_of(self, path: Path) -> str | None:
        """A path from the top of the pack, or None if it leads outside."""
        top = self.root.parts
        if path.parts[: len(top)] != top or path.anchor != self.root.anchor:
            return None
        name = posixpath.normpath("/".join(path.parts[len(top) :]))
        parts = name.split("/")
        has_drive = any(len(part) == 2 and part[1] == ":" for part in parts)
        return None if parts[0] == ".." or has_drive else name

    def _refusal(self, path: Path) -> str:
        """Why the member at a path may not be read. A link to a folder hides all below it."""
        name = (self._name_of(path) or "")[:MAX_PATH_LENGTH]
        while name and not self._named(name):
            name = name.rpartition("/")[0]
        member = self._named(name)
        return member.refusal if member else ""


class FolderStorage(PackStorage):
    """A pack that is a folder."""

    def __init__(self, root: Path):
        super().__init__(root)
        self._real = Path(os.path.realpath(root))
        self.refresh()

    def refresh(self) -> None:
        try:
            self._list(self._walk())
        except OSError as error:
            raise self.refusal_of(f"can't be read: {error.strerror}") from None

    def stamp(self, path: Path) -> object:
        if not self.reaches(path):
            return None
        member = self.member_at(path)
        return DISK.stamp(self._real / (member.name if member else self._name_of(path) or ""))

    def _read(self, member: Member) -> bytes:
        file = self._real / member.name
        if not self._holds(file):  # it has become a link since it was listed
            raise OSError(errno.EACCES, f"it {LINK}")
        if (data := DISK.read(file, MAX_FILE_BYTES)) is None:
            raise OSError(errno.EFBIG, f"it has grown past {MAX_FILE_BYTES // 2**20} MB")
        return data

    def _holds(self, path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(self._real)

    def _walk(self) -> Iterator[Member]:
        folders, seen = [""], 0
        while folders:
            folder = folders.pop()
            if folder and not os.access(self._real / folder, os.R_OK | os.X_OK):
                yield Member(folder[:-1], 0, "is in a folder that can't be read")
                continue
            with os.scandir(self._real / folder) as found:
                for each in found:
                    if (seen := seen + 1) > MAX_FILES:
                        raise self._too_many()
                    name, is_folder = folder + each.name, each.is_dir(follow_symlinks=False)
                    if is_clutter(each.name, is_folder):
                        continue
                    # A junction of Windows passes for a folder.
                    if each.is_symlink() or (is_folder and not self._holds(Path(each))):
                        yield Member(name, 0, LINK)
                    elif is_folder:
                        folders.append(f"{name}/")
                    elif each.is_file():
                        yield Member(name, each.stat().st_size)
                    else:
                        yield Member(name, 0, "is no ordinary file")


def folder_in(name: str) -> str:
    """The start of a member's name, up to and with its last slash."""
    return name[: name.rfind("/") + 1]


def _in_arcade(path: Path) -> Path | None:
    """The same path with no `..` in it, if it leads to one of arcade's resources."""
    plain, folder = Path(os.path.normpath(path)), arcade_resources()
    return (
        plain if folder and path.is_relative_to(folder) and plain.is_relative_to(folder) else None
    )
