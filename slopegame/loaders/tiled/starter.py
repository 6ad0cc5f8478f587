"""Writing the starter map and its tileset, without overwriting anything."""

import os
from itertools import count
from pathlib import Path

from slopegame.bundled import RESOURCES
from slopegame.errors import SettingError, printable

_FOLDER = RESOURCES / "tiled"
_TILESET = "slopegame-tiles"


def write_starter(path: Path) -> list[Path]:
    """Write a new map at `path`. Returns the files that were written, the map first."""
    name = printable(str(path))
    if os.path.lexists(path):
        raise SettingError(f"{name}: won't be written: it already exists")
    if path.suffix.lower() != ".tmx":
        raise SettingError(f"{name}: the name of a new map must end in .tmx")
    if not os.path.isdir(path.parent):  # noqa: PTH112 - Path raises on a long name
        raise SettingError(f"{name}: can't be written: its folder doesn't exist")

    # Maps in one folder share the tileset. If the user has changed it, ours takes another name.
    stems = (_TILESET if n == 1 else f"{_TILESET}-{n}" for n in count(1))
    files = next(each for stem in stems if _fits(each := _contents(path, stem)))
    written = []
    try:
        for file, data in files.items():
            if file == path or not file.exists():
                with file.open("xb") as stream:
                    written.append(file)
                    stream.write(data)
    except OSError as error:
        for file in written:
            file.unlink()
        raise SettingError(f"{name}: can't be written: {error.strerror or error}") from None
    return written


def _contents(path: Path, stem: str) -> dict[Path, bytes]:
    """The bytes of each file to write, where the tileset is called `stem`."""

    def renamed(name: str) -> bytes:
        return (_FOLDER / name).read_bytes().replace(f'"{_TILESET}.'.encode(), f'"{stem}.'.encode())

    return {
        path: renamed("starter.tmx"),
        path.with_name(f"{stem}.tsx"): renamed(f"{_TILESET}.tsx"),
        path.with_name(f"{stem}.png"): (_FOLDER / f"{_TILESET}.png").read_bytes(),
    }


def _fits(files: dict[Path, bytes]) -> bool:
    """Whether each file is either not there yet, or just what would be written."""
    return all(
        not os.path.lexists(file) or (file.is_file() and file.read_bytes() == data)
        for file, data in files.items()
    )
