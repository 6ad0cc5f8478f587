"""The pictures in a map's folder, which its `@picture` and `@tile` lines can name."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from slopegame.editor.directive import Directive, directive_of
from slopegame.editor.directive_types import TILE_IMAGE
from slopegame.editor.options import Picture
from slopegame.editor.prototypes import with_argument
from slopegame.editor.text.document import Document, declaration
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


def with_its_picture(directive: Directive, source: Path, folder: Path) -> Directive:
    """A directive of a map in `source`, for one in `folder`, to which its picture is copied."""
    for option in directive.options(Picture) if source != folder else ():
        name = import_picture(_named(source, directive.value(option)), folder)
        directive = directive.with_value(option, name)
    return directive


def moved_with_its_pictures(document: Document, folder: Path) -> Document:
    """A map for another folder, to which its pictures are copied."""
    texts, source = {}, document.folder
    for line in document.named("picture") + document.named("tile"):
        with suppress(MapError):  # the line has an error, and keeps it
            if directive := directive_of(line):
                texts[line.key] = with_its_picture(directive, source, folder).text
            elif line.directive == "tile" and (image := declaration(line.text, source)[1].image):
                name = import_picture(Path(image), folder)
                texts[line.key] = with_argument(line, source, TILE_IMAGE, name)
    return replace(document, folder=folder).with_lines(texts)


def _named(folder: Path, name: str) -> Path:
    return folder / name.strip('"').replace("\\", "/")


def _can_be_named(name: str) -> bool:
    return name.isprintable() and name == name.strip() and not set('"\\,=') & set(name)
