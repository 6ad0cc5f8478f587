"""The files of a Tiled project: finding them, and parsing them whichever form they are in."""

import json
import os
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from slopegame.errors import MapError, printable, quoted
from slopegame.files import decoded, read_bytes
from slopegame.loaders.limits import MAX_DEPTH, MAX_OBJECTS, MAX_PARTS, MAX_TILED_BYTES
from slopegame.loaders.tiled.parse.node import Node
from slopegame.loaders.tiled.parse.xml import parse_xml
from slopegame.storage import current_storage

_DRIVE = re.compile(r"[A-Za-z]:/|/")
_IN_ARCADE = re.compile(r"(?::resources:/?|arcade[^/]*/resources/)(?:assets/)?(.+)", re.IGNORECASE)
_LDTK_KEYS = ("__header__", "defs", "layerInstances")
_MAX_PATH_LENGTH = 1024


class Documents:
    """The files of one map. Each is read once, and the limits are on all of them together."""

    def __init__(self) -> None:
        self._read: dict[tuple[str, str], Node] = {}
        self._bytes = self._parts = 0
        self.files: list[Path] = []  # that the map names

    def named_by(self, node: Node, key: str, kind: str) -> Node:
        """The tileset or template whose path `node` has under `key`."""
        path = locate(node.file, node.text(key))
        if not (storage := current_storage()).is_file(path):
            raise node.error(f"the {kind} {printable(str(path))} {storage.absence(path)}")
        same = os.path.realpath(path), kind
        if same not in self._read:
            self._read[same] = self.parse(read_bytes(path, MapError), path, kind)
            self.files.append(path)
        return self._read[same]

    def parse(self, data: bytes, file: Path, kind: str) -> Node:
        """Parse XML or JSON that should hold a `kind` of document: a map, tileset or template."""
        name = printable(str(file))
        self._bytes += len(data)
        if self._bytes > MAX_TILED_BYTES:
            most = f"{MAX_TILED_BYTES // 2**20} MB for a map with its tilesets and templates"
            raise MapError(f"{name}: the file is too large. The limit is {most}")
        text = decoded(data, name, MapError)
        self._parts += sum(map(text.count, "<{[")) + text.count('"') // 16
        if self._parts > MAX_PARTS:
            raise MapError(
                f"{name}: the file has too many parts. The limit is {MAX_PARTS:,}. "
                "Save its tile layers as CSV or base64"
            )
        if kind == "map" and text.count("<object ") > MAX_OBJECTS:  # known without parsing them
            raise MapError(f"{name}: it has too many objects. The limit is {MAX_OBJECTS:,}")
        if not text.strip():
            raise MapError(f"{name}: the file is empty")
        parse = parse_xml if text.lstrip().startswith("<") else _parse_json
        node = Node(parse(text, name), file, kind)
        if any(key in node for key in _LDTK_KEYS):
            raise MapError(
                f"{name}: this is an LDtk file. In LDtk's project settings turn on the export to "
                "Tiled, save, and open one of the .tmx files that it writes"
            )
        if (found := node.text("type", kind)) != kind:
            raise MapError(f"{name}: this is not a Tiled {kind}: it holds a {quoted(found)}")
        return node


def locate(beside: Path, written: str) -> Path:
    """Find a file whose path is written in the file `beside`, perhaps on another computer."""
    written = written[:_MAX_PATH_LENGTH].replace("\\", "/").replace("\0", "")
    written = written.encode(errors="replace").decode()
    plain, storage = beside.parent / written, current_storage()
    if storage.is_file(plain):
        return plain
    parts = written.split("/")
    # Of a path from another computer's root, the end may still be right.
    tails = range(1, len(parts)) if _DRIVE.match(written) else [0]
    found = (storage.in_any_case(beside.parent, parts[first:]) for first in tails)
    return next(filter(None, found), None) or _in_arcade(written) or plain


@cache
def arcade_resources() -> Path | None:
    """The folder of the pictures that come with arcade. Finding it doesn't load arcade."""
    spec = find_spec("arcade")
    return Path(spec.origin).parent / "resources" / "assets" if spec and spec.origin else None


def _in_arcade(written: str) -> Path | None:
    """Our copy of a file, if its path leads into some copy of arcade's resources."""
    if (found := _IN_ARCADE.search(written)) and (folder := arcade_resources()):
        return current_storage().in_any_case(folder, found[1].split("/"))
    return None


def _parse_json(text: str, name: str) -> object:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "it is cut off" if cut else error.msg.lower()
        raise MapError(
            f"{name}:{error.lineno}:{error.colno}: the JSON is broken: {cause}"
        ) from None
    except RecursionError:
        raise MapError(
            f"{name}: it is nested too deeply. The limit is {MAX_DEPTH} levels"
        ) from None
    except ValueError:
        raise MapError(f"{name}: the JSON is broken: a number is absurdly long") from None
