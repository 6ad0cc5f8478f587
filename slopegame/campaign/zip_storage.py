"""A pack that is a zip. It is read in memory and never unpacked, so it writes nothing."""

import errno
import posixpath
import re
import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from slopegame.campaign.pack_storage import (
    LINK,
    MAX_FILES,
    MAX_PACK_BYTES,
    MAX_PATH_LENGTH,
    Member,
    PackStorage,
    is_clutter,
)
from slopegame.errors import quoted
from slopegame.storage import DISK

_MAX_DIRECTORY = 2 * 2**20  # bytes of the zip's list of files: 400 for each that it may have
_ENCRYPTED, _UTF8 = 0x1, 0x800  # flags
_OUTSIDE = re.compile(r"/|\.\.(/|$)|[A-Za-z]:")
# Windows writes names in its language's old code page, and doesn't say which.
_CODE_PAGES = ("cp850", "cp852", "cp857", "cp866", "cp737", "cp932", "gbk", "cp949", "cp950")
_DAMAGE = (BadZipFile, zlib.error, struct.error, EOFError, ValueError, OverflowError, RuntimeError)


class _LongDirectoryError(Exception):
    """The zip's list of files is too long to be worth parsing."""


class _Buffer(BytesIO):
    """A zip's bytes. `ZipFile` takes its list of files in one read, and parses it all."""

    is_opening = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.is_opening and size and size > _MAX_DIRECTORY:
            raise _LongDirectoryError
        return super().read(size)


class ZipStorage(PackStorage):
    """The files of a zip, as they were when it was opened."""

    is_on_disk = False

    def __init__(self, root: Path, data: bytes | None = None):
        """With `data`, the zip need not be on the disk yet."""
        super().__init__(root)
        buffer = _Buffer(self._bytes() if data is None else data)
        try:
            self._zip = ZipFile(buffer)
        except _LongDirectoryError:
            raise self._too_many() from None
        except _DAMAGE:
            raise self.refusal_of("this is not a zip, or it is damaged or cut off") from None
        buffer.is_opening = False
        if len(self._zip.infolist()) > MAX_FILES:
            raise self._too_many()
        self._infos: dict[str, ZipInfo] = {}
        self._list(self._unpacked())

    def __reduce__(self) -> tuple[type["ZipStorage"], tuple[Path]]:
        """Another process opens the zip for itself."""
        return ZipStorage, (self.root,)

    def stamp(self, path: Path) -> object:
        member = self.member_at(path)
        return member and (self._infos[member.name].CRC, member.size)

    def _bytes(self) -> bytes:
        try:
            data = DISK.read(self.root, MAX_PACK_BYTES)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise self.refusal_of(f"can't be read: {cause}") from None
        if data is None:
            raise self._too_large()
        return data

    def _read(self, member: Member) -> bytes:
        try:
            with self._zip.open(self._infos[member.name]) as file:
                return file.read(member.size + 1)  # with no size, it would unpack all that is there
        except _DAMAGE:
            raise OSError(errno.EIO, "the zip is damaged") from None

    def _unpacked(self) -> Iterator[Member]:
        for info in self._zip.infolist():
            written, *others = (each.replace("\\", "/") for each in _readings(info))
            name = posixpath.normpath(written)
            *folders, last = name.split("/")
            if written.endswith("/") or name == ".":
                continue
            if _OUTSIDE.match(name) or len(name) > MAX_PATH_LENGTH:
                why = "is too long" if len(name) > MAX_PATH_LENGTH else "leads outside the pack"
                self.notes.append(f"passed over {quoted(written)}, since its path {why}")
            elif not (is_clutter(last, False) or any(is_clutter(each, True) for each in folders)):
                self._infos[name] = info
                aliases = tuple(map(posixpath.normpath, others))
                yield Member(name, info.file_size, _refusal(info), aliases)


def _readings(info: ZipInfo) -> list[str]:
    """What a member's name may be, the likeliest first. macOS writes UTF-8 without the flag."""
    if info.flag_bits & _UTF8 or info.filename.isascii():
        return [info.filename]
    readings = []
    for encoding in ("utf-8", "cp437", *_CODE_PAGES):
        with suppress(UnicodeError):
            readings.append(info.filename.encode("cp437").decode(encoding))
    return readings or [info.filename]


def _refusal(info: ZipInfo) -> str:
    if stat.S_ISLNK(info.external_attr >> 16):
        return LINK
    if info.flag_bits & _ENCRYPTED:
        return "has a password. Zip the pack without one"
    # zipfile unpacks the other methods with no bound on the size.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed by an unusual method. Zip the pack with Deflate"
    return ""
