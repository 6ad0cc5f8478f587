"""The pictures in a map's folder, which its `@picture` and `@tile` lines can name."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from slopegame.errors import MapError, printable
from slopegame.files import read_bytes, replacing
from slopegame.loaders.image import decode_picture

NO_PICTURES = "There is no PNG beside the map. Drop one on the window first"

_MAX_LISTED = 60


def pictures_in(folder: Path) -> tuple[str, ...]:
    """The names of the PNGs in a folder, the newest first."""
    with suppress(OSError):
        files = [
            file for file in folder.iterdir() if file.suffix.lower() == ".png" and file.is_file()
        ]
        files.sort(key=lambda file: (-file.stat().st_mtime_ns, file.name))
        return tuple(file.name for file in files[:_MAX_LISTED] if _can_be_named(file.name))
    return ()


def import_picture(source: Path, folder: Path) -> str:
    """Copy a PNG into a folder, where it is then the newest. No other file is replaced."""
    data = read_bytes(source, MapError)
    decode_picture(data, printable(str(source)))
    stem = source.stem if _can_be_named(source.name) else "picture"
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}.png" for n in count(1))
    try:
        path = next(each for each in paths if not each.exists() or each.read_bytes() == data)
        folder.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(data)
    except OSError as error:
        raise MapError(f"{printable(str(folder))}: can't be written: {error.strerror}") from None
    return path.name


def _can_be_named(name: str) -> bool:
    return name.isprintable() and name == name.strip() and not set('"\\,=') & set(name)
