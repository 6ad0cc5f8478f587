"""Opening a pack: a folder or a zip of maps."""

import hashlib
import os
import posixpath
import unicodedata
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

from slopegame.campaign.levels import Campaign, Entry, Pack
from slopegame.campaign.manifest import FILE_NAME, Contents, Listed
from slopegame.campaign.pack_entry import PackEntry
from slopegame.campaign.pack_storage import FolderStorage, PackStorage, folded
from slopegame.campaign.zip_storage import ZipStorage
from slopegame.errors import MapError, printable, quoted
from slopegame.files import read_bytes
from slopegame.loaders.builder import title_from
from slopegame.loaders.load import is_campaign_folder


class SharedPack(Pack):
    """A pack in a folder or a zip. It may be a stranger's, so its maps are kept within it."""

    def __init__(self, storage: PackStorage):
        contents = Contents(storage)
        self.storage, self.id, self.notes = storage, contents.id, contents.notes
        self.path = Path(os.path.realpath(storage.root))
        self.is_titled = bool(title := title_from(contents.title))
        listed = [*contents.levels, *contents.extras]
        files = [each.map.replace("\\", "/") for each in listed]
        names = self._names_of(files)
        paths = {name: contents.folder / file for name, file in zip(names, files, strict=True)}
        self._kinds = {name: each.kinds for name, each in zip(names, listed, strict=True)}
        own_name = self.path.name if storage.is_on_disk else self.path.stem
        count = len(contents.levels)
        super().__init__(
            title or title_from(unicodedata.normalize("NFC", own_name)),
            {"worlds": self._worlds_of(contents.levels, names), "extras": names[count:]},
            paths,
        )

    @property
    def files(self) -> list[Path]:
        members = (member for member in self.storage.members.values() if not member.refusal)
        return [self.storage.root / member.name for member in members]

    def fingerprints(self) -> dict[str, str]:
        """A hash of each map's own file, by the level's name. An unreadable one has ""."""
        hashes = dict.fromkeys((entry.name for entry in self.entries), "")
        for entry in self.entries:
            with suppress(MapError), self.storage.in_use():
                data = read_bytes(entry.path, MapError).replace(b"\r\n", b"\n")
                hashes[entry.name] = hashlib.sha256(data).hexdigest()[:12]
        return hashes

    def _entry(self, place: Entry) -> Entry:
        return PackEntry(place, self.storage, self._kinds[place.name])

    def _names_of(self, files: list[str]) -> list[str]:
        """Each level's name: its file's, with the suffix only where two would be the same."""
        whole = [printable(unicodedata.normalize("NFC", posixpath.normpath(f))) for f in files]
        for name, times in Counter(whole).items():
            if times > 1:
                raise self.storage.refusal_of(f"the pack lists {quoted(name)} twice")
        stems = [posixpath.splitext(name)[0] for name in whole]
        uses = Counter(map(folded, [*stems, *whole]))
        return [s if uses[folded(s)] == 1 else name for s, name in zip(stems, whole, strict=True)]

    def _worlds_of(self, levels: list[Listed], names: list[str]) -> list[dict[str, Any]]:
        """The worlds, as levels.json has them. A level that names none stays in the last."""
        worlds: list[dict[str, Any]] = []
        for listed, name in zip(levels, names, strict=False):
            title = title_from(listed.world or "")
            if not worlds or (title and title != worlds[-1]["title"]):
                worlds.append({"title": title, "levels": []})
            world = worlds[-1]
            if not listed.bonus:
                world["levels"].append(name)
            elif world["levels"] and "bonus" not in world:
                world["bonus"] = name
            else:
                rule = "A world may have one, after some other level"
                raise self.storage.refusal_of(f"{quoted(name)} can't be a bonus level. {rule}")
        return worlds


def read_pack(path: Path) -> SharedPack:
    """The pack in a folder or a zip. Its pack.json stands for the folder. No map is loaded."""
    root = path.parent if path.name.lower() == FILE_NAME and not path.is_dir() else path
    is_folder = os.path.isdir(root)  # noqa: PTH112 - Path raises on a long name
    return SharedPack(FolderStorage(root) if is_folder else ZipStorage(root))


def open_pack(path: Path) -> Pack:
    """The pack to play. The folder of the bundled levels is the campaign itself."""
    return Campaign() if is_campaign_folder(path) else read_pack(path)
