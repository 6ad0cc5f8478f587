"""Finding a map, by its path or by a bundled level's name, and reading it."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from slopegame.bundled import MAPS
from slopegame.errors import MapError, printable, quoted
from slopegame.files import decoded, read_bytes
from slopegame.game.level import Level
from slopegame.loaders.text.reader import Preview, preview_text_map, read_text_map
from slopegame.physics_versions import LATEST, PhysicsVersion
from slopegame.storage import DISK, Storage

_TILED_SUFFIXES = (".tmx", ".tmj", ".json", ".xml", ".tsx", ".tsj", ".tx", ".tj", ".ldtk", ".ldtkl")
_ZIP_START = b"PK\x03\x04"
_MAX_SKIMMED = 2**18  # bytes
_TILED_START = re.compile(r'\s*(<[?!a-z]|\{\s*")')


def level_index() -> dict[str, Any]:
    """The campaign's `worlds`, its `extras`, and the old level that each new one `replaces`."""
    index: dict[str, Any] = json.loads((MAPS / "levels.json").read_text(encoding="utf-8"))
    return index


def listed_levels() -> list[str]:
    """The names of the levels in the menus, in the order in which they are played."""
    index = level_index()
    names = [name for world in index["worlds"] for name in (*world["levels"], world.get("bonus"))]
    return [*filter(None, names), *index["extras"]]


def bundled_levels() -> dict[str, Path]:
    """Every level that loads by its name: those in the menus, and then those that they replace."""
    names = [*listed_levels(), *level_index().get("replaces", {}).values()]
    return {name: MAPS / f"{name}.txt" for name in names}


def load_map(
    path: str | os.PathLike[str], solid: Iterable[str] = (), kinds: Mapping[str, str] | None = None
) -> Level:
    """Read the map in a file, or the bundled level of that name.

    `solid` names the layers of a Tiled map to collide with, in place of the guess. `kinds` gives
    the kind of its layers, classes or objects by their names, as in {"Pipes": "solid"}.
    """
    if not isinstance(path, str | os.PathLike):
        raise MapError(f"load_map needs a path or a level's name, not {quoted(str(path))}")
    layers = (solid,) if isinstance(solid, str) or not isinstance(solid, Iterable) else tuple(solid)
    if not all(isinstance(layer, str) for layer in layers):
        raise MapError(f"solid must be the names of layers, not {quoted(str(solid))}")
    kinds = {} if kinds is None else kinds
    if not isinstance(kinds, Mapping) or not all(
        isinstance(text, str) for text in (*kinds, *kinds.values())
    ):
        raise MapError(f"kinds must be a dict of names and kinds, not {quoted(str(kinds))}")
    return read_map(os.fspath(path), layers, dict(kinds))


def read_map(
    path: str, layers: tuple[str, ...], kinds: Mapping[str, str], physics: PhysicsVersion = LATEST
) -> Level:
    """Read a map with the reader for its format.

    A replay gives the `physics` that it names, since the first read some maps otherwise.
    """
    return _read(_find(path), layers, kinds, physics)


def read_map_file(
    file: Path, layers: tuple[str, ...] = (), kinds: Mapping[str, str] = {}, storage: Storage = DISK
) -> Level:
    """Read a map, and every file that it names, from `storage` alone."""
    with storage.in_use():
        return replace(_read(file, layers, kinds, LATEST), storage=storage)


def reload_map(level: Level) -> Level:
    """Read a level's map again, as it was read before."""
    level.storage.refresh()
    return read_map_file(level.files[0], level.solid, level.kinds, level.storage)


def is_pack(name: str) -> bool:
    """Whether a name stands for a pack: a folder, its pack.json, or a zip."""
    if not DISK.is_file(path := Path(name)):
        return os.path.isdir(name) and name not in bundled_levels()  # noqa: PTH112
    if path.suffix.lower() == ".zip" or path.name.lower() == "pack.json":
        return True
    with suppress(OSError), path.open("rb") as file:
        return file.read(len(_ZIP_START)) == _ZIP_START
    return False


def is_tiled(file: Path, text: str = "") -> bool:
    """Whether a map is for Tiled's reader, by its file's name or by how its text starts."""
    return file.suffix.lower() in _TILED_SUFFIXES or bool(_TILED_START.match(text))


def is_campaign_folder(path: Path) -> bool:
    return os.path.realpath(path) == os.path.realpath(MAPS)


def _read(
    file: Path, layers: tuple[str, ...], kinds: Mapping[str, str], physics: PhysicsVersion
) -> Level:
    name = printable(str(file))
    data = read_bytes(file, MapError)
    if data.startswith(_ZIP_START):
        raise MapError(f"{name}: this is a zip, not a map. play, check and levels take a pack")
    suffix = file.suffix.lower()
    is_picture = data.startswith(b"\x89PNG") or suffix == ".png"
    text = "" if is_picture or suffix in _TILED_SUFFIXES else decoded(data, name, MapError)
    if is_tiled(file, text):
        from slopegame.loaders.tiled.reader import read_tiled_map  # loads Pillow

        return read_tiled_map(data, file, layers, kinds, physics)
    if layers:
        raise MapError(f"{name}: --solid chooses layers, and only a Tiled map has any")
    if kinds:
        raise MapError(f"{name}: --as names a layer, class or object, and only a Tiled map has any")
    if is_picture:
        from slopegame.loaders.image import read_picture_map  # loads Pillow

        return read_picture_map(data, file)
    return read_text_map(text, file, skip_empty=not physics.empty_cells_are_air)


def preview_map(file: Path) -> Preview:
    """What a menu shows of a text map. It is far quicker than loading the map."""
    return preview_text_map(
        decoded(read_bytes(file, MapError), printable(str(file)), MapError), file
    )


def skim_map(file: Path, storage: Storage) -> Preview | None:
    """The preview of any map, or None unless it is a text map that is small enough to skim."""
    if file.suffix.lower() in (*_TILED_SUFFIXES, ".png"):
        return None
    name = printable(str(file))
    with storage.in_use():
        with suppress(OSError, ValueError):  # which `read_bytes` puts into words
            if storage.read(file, _MAX_SKIMMED) is None:
                return None
        text = decoded(read_bytes(file, MapError), name, MapError)
    return None if _TILED_START.match(text) else preview_text_map(text, file)


def _find(name: str) -> Path:
    """The file that a name stands for: a file first, then a bundled level, then a folder."""
    levels = bundled_levels()
    if name in levels and not os.path.isfile(name):  # noqa: PTH113 - Path raises on a long name
        return levels[name]
    if not os.path.lexists(name):
        raise MapError(
            f"{printable(name) or quoted(name)}: no such file or level. "
            f"Levels are {', '.join(listed_levels())}"
        )
    return Path(name)
