"""Finding a map, by its path or by a bundled level's name, and reading it."""

import os
from pathlib import Path

from slopegame.bundled import MAPS
from slopegame.errors import MapError, printable, quoted
from slopegame.formats.text import decoded, read_bytes
from slopegame.formats.textmap.reader import read_text_map
from slopegame.game.level import Level


def bundled_levels() -> dict[str, Path]:
    """The levels that ship with the game, in the order in which they are played."""
    names = (MAPS / "order.list").read_text(encoding="utf-8").split()
    return {name: MAPS / f"{name}.txt" for name in names}


def load_map(path: str | os.PathLike[str]) -> Level:
    """Read the map in a file, or the bundled level of that name."""
    if not isinstance(path, str | os.PathLike):
        raise MapError(f"load_map needs a path or a level's name, not {quoted(str(path))}")
    file = _find(os.fspath(path))
    name = printable(str(file))
    data = read_bytes(file, MapError)
    if data.startswith(b"\x89PNG") or file.suffix.lower() == ".png":
        from slopegame.formats.pictures import read_picture_map  # loads Pillow

        return read_picture_map(data, file)
    return read_text_map(decoded(data, name, MapError), file)


def _find(name: str) -> Path:
    """A file comes before a bundled level, and a bundled level before a folder."""
    levels = bundled_levels()
    if name in levels and not os.path.isfile(name):  # noqa: PTH113 - Path raises on a long name
        return levels[name]
    if not os.path.lexists(name):
        raise MapError(
            f"{printable(name) or quoted(name)}: no such file or level. "
            f"Levels are {', '.join(levels)}"
        )
    return Path(name)
