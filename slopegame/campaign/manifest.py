"""A pack's title and the order of its maps: from pack.json, or else from the files that it has."""

import json
import posixpath
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

from slopegame.campaign.pack_storage import (
    MAX_LEVELS,
    MAX_PATH_LENGTH,
    PackStorage,
    folded,
    folder_in,
)
from slopegame.errors import MapError, printable, quoted
from slopegame.files import decoded, read_bytes
from slopegame.loaders.load import skim_map

FILE_NAME = "pack.json"
VERSION = 1
_CAMPAIGN_INDEX = "levels.json"
_MAX_BYTES = 2**20  # of either
_SNIFFED = 2**14  # characters of a text file that show whether it is prose
_PROSE_WORDS = 8

MAP_SUFFIXES = (".txt", ".csv", ".tmx", ".tmj")
_TILED_MARKS = {".json": ('"layers"', '"tilewidth"'), ".xml": ("<map ", "tilewidth")}
_README = re.compile(r"read[ _-]?me(?![a-z])")
_DOCUMENT = re.compile(
    r"(licen[cs]e|copying|requirements)(?![a-z])|(authors|changelog|changes|credits|notes|todo)\."
)
# A directive, or a row with the start or the goal. The lookahead keeps a long row's cost linear.
_MAP_LINE = re.compile(r"^@[a-z]+ |^(?=[ .#/\\]*[PG])[ .#/\\]*?[.#/\\]{3}", re.MULTILINE)


class Listed(Struct, omit_defaults=True):
    """One level of pack.json."""

    map: Annotated[str, Meta(min_length=1, max_length=MAX_PATH_LENGTH)]
    kinds: dict[str, str] = field(default_factory=dict, name="as")
    world: str | None = None  # the title of the world that begins here
    bonus: bool = False


class Manifest(Struct, omit_defaults=True):
    """What pack.json holds. Fields that it doesn't name may be anything."""

    version: float = 0
    title: str | None = None
    id: str | None = None
    levels: list[Listed] | None = None


class _World(Struct):
    title: str
    levels: list[str]
    bonus: str | None = None


class _CampaignIndex(Struct):
    worlds: list[_World]
    extras: list[str] = []


class Contents:
    """The maps of a pack, in order. Their paths start from `folder`."""

    def __init__(self, storage: PackStorage):
        self._storage, self._is_map = storage, dict[str, bool]()
        self.notes = list(storage.notes)
        self._top = self._unwrapped()
        self.folder = storage.root / self._top
        self.extras: list[Listed] = []
        manifest = self._manifest() or self._campaign() or Manifest()
        self.title, self.id = manifest.title or "", manifest.id or ""
        self.levels = self._found() if manifest.levels is None else manifest.levels
        if not self.levels:
            cause = "it has no text map or Tiled map"
            listed = f"its {FILE_NAME} lists no levels"
            raise storage.refusal_of(
                f"the pack is empty: {cause if manifest.levels is None else listed}"
            )
        if len(self.levels) + len(self.extras) > MAX_LEVELS:
            raise storage.refusal_of(f"the pack has too many levels. The limit is {MAX_LEVELS:,}")

    def _unwrapped(self) -> str:
        """The folder that holds the pack. Zipping a folder puts the pack one further down."""
        indexes = [n for n in self._storage.members if _is_index(posixpath.basename(n))]
        if not indexes:
            return ""
        top = folder_in(min(indexes, key=lambda name: name.count("/")))
        beside = (name for name in self._storage.members if not name.startswith(top))
        return "" if any(map(self._holds_a_map, beside)) else top

    def _manifest(self) -> Manifest | None:
        if not self._storage.member_at(self.folder / FILE_NAME):
            return None
        name, document = printable(str(self.folder / FILE_NAME)), self._json(FILE_NAME)
        version = document.get("version", VERSION) if isinstance(document, dict) else VERSION
        if version != VERSION:
            is_newer = isinstance(version, int | float) and version > VERSION
            advice = "It needs a newer slopegame" if is_newer else f'Write "version": {VERSION}'
            raise MapError(f"{name}: unknown version {quoted(json.dumps(version))}. {advice}")
        try:
            manifest = msgspec.convert(document, Manifest)
        except (msgspec.ValidationError, UnicodeError) as error:
            cause = printable(str(error)).replace("`$.", "`").replace("`", "'")
            example = '{"version": 1, "levels": [{"map": "one.txt"}]}'
            raise MapError(f"{name}: {cause}. It should be like {example}") from None
        self._note_unknown([document], Manifest)
        self._note_unknown(document.get("levels") or (), Listed)
        return manifest

    def _note_unknown(self, tables: Iterable[dict[str, Any]], schema: type[Struct]) -> None:
        known = schema.__struct_encode_fields__
        unknown = dict.fromkeys(key for table in tables for key in table if key not in known)
        self.notes += [f"passed over the field {quoted(key)} of {FILE_NAME}" for key in unknown]

    def _campaign(self) -> Manifest | None:
        """The order that a copy of the campaign's folder has. Other games use that name too."""
        try:
            index = msgspec.convert(self._json(_CAMPAIGN_INDEX), _CampaignIndex)
        except (MapError, msgspec.ValidationError, UnicodeError):
            return None
        self.extras = [Listed(f"{name}.txt") for name in index.extras]
        levels = []
        for world in index.worlds:
            levels += [Listed(f"{name}.txt", world=world.title) for name in world.levels]
            levels += [Listed(f"{world.bonus}.txt", bonus=True)] if world.bonus else []
        return Manifest(levels=levels)

    def _json(self, file_name: str) -> Any:
        file = self.folder / file_name
        name, member = printable(str(file)), self._storage.member_at(file)
        if member and member.size > _MAX_BYTES:
            raise MapError(f"{name}: the file is too large. The limit is {_MAX_BYTES // 2**20} MB")
        with self._storage.in_use():
            text = decoded(read_bytes(file, MapError), name, MapError)
        try:
            return json.loads(text, strict=False)
        except json.JSONDecodeError as error:
            cause = error.msg.lower() if text.strip() else "the file is empty"
            place = f"{name}:{error.lineno}:{error.colno}"
            raise MapError(f"{place}: the JSON is broken: {cause}") from None
        except (ValueError, RecursionError):
            raise MapError(f"{name}: a number is too long, or the nesting too deep") from None

    def _found(self) -> list[Listed]:
        """All the maps, in the order of their names, which start from the folder that has them."""
        names = sorted(filter(self._holds_a_map, self._storage.members), key=natural_order)
        top = folder_in(posixpath.commonprefix(names))
        self.folder = self._storage.root / top
        return [Listed(name.removeprefix(top)) for name in names]

    def _holds_a_map(self, name: str) -> bool:
        if name not in self._is_map:
            self._is_map[name] = self._sniff(name)
        return self._is_map[name]

    def _sniff(self, name: str) -> bool:
        """Whether a member is meant as a map. One that is too broken to tell counts as one."""
        last = folded(posixpath.basename(name))
        suffix = posixpath.splitext(last)[1]
        if last.startswith(".") or _is_index(last) or suffix not in (*MAP_SUFFIXES, *_TILED_MARKS):
            return False
        if suffix == ".txt" and _README.match(last):
            return False
        if suffix == ".txt" and _DOCUMENT.match(last):
            return self._reads_as_a_map(name)
        if suffix in _TILED_MARKS:
            data = self._bytes(name).replace(b"\0", b"")  # so UTF-16 reads as ASCII
            return all(mark.encode() in data for mark in _TILED_MARKS[suffix])
        with suppress(MapError):
            if suffix == ".txt" and _is_prose(
                decoded(self._bytes(name)[:_SNIFFED], name, MapError)
            ):
                self.notes.append(f"passed over {quoted(name, 80)}, since it reads as prose")
                return False
        return True

    def _reads_as_a_map(self, name: str) -> bool:
        with suppress(MapError):  # skimming alone would take any numbers for a grid
            is_skimmed = skim_map(self._storage.root / name, self._storage) is not None
            return is_skimmed and bool(_MAP_LINE.search(decoded(self._bytes(name), name, MapError)))
        return False

    def _bytes(self, name: str) -> bytes:
        with suppress(MapError), self._storage.in_use():
            return read_bytes(self._storage.root / name, MapError)
        return b""


def natural_order(name: str) -> list[tuple[int, str]]:
    """A key that sorts names as a file manager does: in any case, and 2 before 10."""
    stem, suffix = posixpath.splitext(folded(name))
    runs = re.split(r"([0-9]+)", stem)
    key = [(len(r.lstrip("0")), r.lstrip("0")) if n % 2 else (0, r) for n, r in enumerate(runs)]
    return [*key, (-1, suffix), (0, name)]


def _is_index(file_name: str) -> bool:
    return file_name.lower() in (FILE_NAME, _CAMPAIGN_INDEX)


def _is_prose(text: str) -> bool:
    """Whether a text is mostly words, with no directive and no row of ground."""
    if _MAP_LINE.search(text):
        return False
    words = text.split()
    letters = sum(map(str.isalpha, text))
    is_long = len(words) >= _PROSE_WORDS or (letters >= _PROSE_WORDS and not text.isascii())
    return is_long and 2 * letters > sum(map(len, words))
