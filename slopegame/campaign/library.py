"""My levels: the player's own maps, the packs that they have opened, and their progress in each."""

import hashlib
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, NamedTuple
from uuid import uuid4

from msgspec import UNSET, Meta, Struct, UnsetType

from slopegame.campaign.bundle import Bundle, numbered, portable, zipped
from slopegame.campaign.career import Career
from slopegame.campaign.levels import Entry, Pack
from slopegame.campaign.manifest import MAP_SUFFIXES, natural_order
from slopegame.campaign.pack_entry import PackEntry
from slopegame.campaign.packs import SharedPack
from slopegame.campaign.progress import Progress, data_folder
from slopegame.campaign.store import Document, Notify, Store
from slopegame.campaign.zip_storage import ZipStorage
from slopegame.errors import MapError, printable
from slopegame.files import replacing
from slopegame.game.level import Level
from slopegame.loaders.load import read_map_file

_OWN = "own"  # the key of the player's own maps
_MAX_NAME = 40  # characters that a file's name takes from a title


_Path = Annotated[str, Meta(pattern=r"^[^\0]+$")]


class _PackRecord(Struct):
    path: _Path
    title: str = ""
    titled: bool = False
    id: str = ""
    maps: dict[str, str] = {}
    listed: bool = True


class _Schema(Struct):
    """What library.json must look like."""

    author: str | UnsetType = UNSET
    maps: list[_Path] | UnsetType = UNSET
    packs: dict[Annotated[str, Meta(pattern="^[0-9a-f]{16}$")], _PackRecord] | UnsetType = UNSET


class KnownPack(NamedTuple):
    """A pack as it was when the player last opened it."""

    key: str  # names the folder of its progress
    path: Path
    title: str
    is_titled: bool  # by its pack.json, and not by its file's name
    id: str
    maps: Mapping[str, str]  # each level's fingerprint, by its name

    @property
    def is_missing(self) -> bool:
        return not os.path.exists(self.path)  # noqa: PTH110 - Path raises in a forbidden folder

    def is_earlier(self, new: "KnownPack") -> bool:
        """Whether `new` is this pack again: the same, moved, zipped, unzipped or updated."""
        if self.id and new.id:
            return self.id == new.id
        same = sum(bool(mark) and new.maps.get(name) == mark for name, mark in self.maps.items())
        if self.path == new.path:
            return self.title == new.title or same > 0
        is_renamed = self.is_missing and not (self.is_titled or new.is_titled)
        return (self.title == new.title or is_renamed) and 2 * same > len(self.maps)


class OwnPack(Pack):
    """The player's own maps, which may name any file on the disk."""

    def __init__(self, files: list[Path]):
        folder = Path(os.path.realpath(own_folder()))
        paths = {printable(f.name if f.parent == folder else f.as_posix()): f for f in files}
        worlds = [{"title": "", "levels": list(paths)}]
        super().__init__("My levels", {"worlds": worlds, "extras": []}, paths)

    def _entry(self, place: Entry) -> Entry:
        return PackEntry(place)


class Library:
    """The list of the player's maps and packs. It holds paths: the files stay where they are."""

    def __init__(self, notify: Notify):
        self._notify = notify
        self._store = Store(data_folder() / "library.json", _Schema, notify)
        self._progress: dict[str, Progress] = {}

    def own_maps(self) -> list[Path]:
        """The maps in the player's folder and those saved elsewhere, sorted by name."""
        found = list(map(Path, self._store.data.get("maps", ())))
        with suppress(OSError):
            found += filter(_is_map, Path(os.path.realpath(own_folder())).iterdir())
        return sorted(set(found), key=lambda file: (natural_order(file.name), file))

    def own_career(self) -> Career:
        return Career(OwnPack(self.own_maps()), self.progress(_OWN))

    def remember_map(self, path: Path) -> None:
        """List a map in My levels, wherever it is saved."""
        file = Path(os.path.realpath(path))

        def edit(document: Document) -> None:
            document["maps"] = list(dict.fromkeys([*document.get("maps", ()), str(file)]))

        if not self.is_remembered(file) and not (is_in_own_folder(file) and _is_map(file)):
            self._store.change(edit)

    def is_remembered(self, path: Path) -> bool:
        return str(path) in self._store.data.get("maps", ())

    def forget_map(self, path: Path) -> None:
        """Take a map that is saved elsewhere off the list. Its file is left alone."""

        def edit(document: Document) -> None:
            document["maps"] = [each for each in document.get("maps", ()) if each != str(path)]

        self._store.change(edit)

    def packs(self) -> list[KnownPack]:
        """The packs that are listed, the last to be opened first."""
        records = self._store.data.get("packs", {})
        return [each for each in self._known() if records[each.key].get("listed", True)]

    def visit(self, pack: SharedPack) -> Career:
        """List a pack as opened, and give the player's career in it."""
        new = KnownPack("", pack.path, pack.title, pack.is_titled, pack.id, pack.fingerprints())
        earlier = [each for each in self._known() if each.is_earlier(new)]
        earlier.sort(key=lambda each: each.path != new.path)
        key = earlier[0].key if earlier else _digest(new.id or repr(new))
        fields = {"path": str(new.path), "title": new.title, "titled": new.is_titled}

        def edit(document: Document) -> None:
            records = document.setdefault("packs", {})
            for record in records.values():  # another pack may have been saved over
                record["listed"] = record.get("listed", True) and record["path"] != str(new.path)
            record = records.pop(key, {}) | fields
            records[key] = record | {"id": new.id, "maps": dict(new.maps), "listed": True}

        self._store.change(edit)
        return Career(pack, self.progress(key))

    def forget_pack(self, pack: KnownPack) -> None:
        """Take a pack off the list. Its progress is kept, for the day that it is opened again."""
        self._store.change(
            lambda document: document.get("packs", {}).get(pack.key, {}).update(listed=False)
        )

    def progress(self, key: str) -> Progress:
        if key not in self._progress:
            path = data_folder() / "packs" / key / "progress.json"
            self._progress[key] = Progress(self._notify, path)
        return self._progress[key]

    def pack_id(self, subject: str) -> str:
        """An id for a pack of this player's. It is the same each time, and anonymous."""
        if "author" not in self._store.data:
            author = uuid4().hex
            self._store.change(lambda document: document.setdefault("author", author))
        return _digest(self._store.data["author"] + subject)

    def _known(self) -> list[KnownPack]:
        return [
            KnownPack(
                key,
                Path(record["path"]),
                printable(record.get("title", "")),
                record.get("titled", False),
                record.get("id", ""),
                record.get("maps", {}),
            )
            for key, record in reversed(self._store.data.get("packs", {}).items())
        ]


def own_folder() -> Path:
    """Where the player's own maps are kept. It may not exist yet."""
    return data_folder() / "maps"


def is_in_own_folder(path: Path) -> bool:
    return os.path.realpath(path.parent) == os.path.realpath(own_folder())


def file_stem(title: str) -> str:
    """A file's name for a title, without a suffix."""
    return portable("-".join(re.findall(r"\w+", title.lower()))[:_MAX_NAME] or "level")


def new_map_path(name: str = "level") -> Path:
    """A free path for a new text map in the player's folder, which this makes."""
    folder = own_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = {each.name.partition(".")[0].lower() for each in folder.iterdir()}
    except OSError as error:
        raise MapError(f"{printable(str(folder))}: can't be written: {error.strerror}") from None
    return folder / f"{next(s for s in numbered(file_stem(name)) if s not in taken)}.txt"


def copy_to_own(level: Level) -> Path:
    """Copy a text map to the player's folder, with its pictures in a folder of the same name."""
    path = new_map_path(level.files[0].stem)
    bundle = Bundle(elsewhere=path.stem, is_flat=True)
    place = bundle.add(level, path.name)
    # In the player's folder it may read any file, so it must be known to name only its own.
    draft = ZipStorage(path.with_suffix(".zip"), zipped(bundle.files))
    read_map_file(draft.root / place, storage=draft)
    files = {own_folder() / name: data for name, data in bundle.files.items() if name != place}
    try:
        for file, data in {**files, path: bundle.files[place]}.items():
            file.parent.mkdir(exist_ok=True)
            with replacing(file) as stream:
                stream.write(data)
    except OSError as error:
        raise MapError(f"{printable(str(path))}: can't be written: {error.strerror}") from None
    return path


def _is_map(file: Path) -> bool:
    return file.suffix.lower() in MAP_SUFFIXES and not file.name.startswith(".")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:16]
