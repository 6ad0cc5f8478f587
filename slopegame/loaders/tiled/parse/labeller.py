"""Making the labels of one map, with its project's class defaults and the user's `--as`."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from slopegame.errors import MapError, quoted
from slopegame.files import read_bytes
from slopegame.loaders.tiled.parse.classify import KINDS
from slopegame.loaders.tiled.parse.documents import Documents
from slopegame.loaders.tiled.parse.labels import Label
from slopegame.loaders.tiled.parse.node import Node, Properties
from slopegame.storage import current_storage
from slopegame.terrain.materials import MATERIALS

_MAX_LISTED = 30  # names in a message


class Labeller:
    """Gives each part of a map its label. `kinds` has the user's kind for some of their names."""

    def __init__(self, file: Path, documents: Documents, kinds: Mapping[str, str]):
        self._file, self._documents, self._kinds = file, documents, kinds
        self._folded = {_folded(name): name for name in kinds}
        self._names: dict[str, None] = {}  # of all that has been labelled
        self.project: Path | None = None  # the project file, if any of its defaults apply
        self.project_error = ""
        for name, kind in kinds.items():
            if _folded(kind) not in (known := [*KINDS, *MATERIALS]):
                advice = f"{nearest(kind, known)}Kinds are {', '.join(known)}"
                raise MapError(f"--as {quoted(name)}: unknown kind {quoted(kind)}. {advice}")

    def label(self, node: Node, title: str = "", picture: str = "") -> Label:
        # The class was spelled `type` before Tiled 1.9, and is again since. A layer's is not.
        is_layer = node.kind == "layer"
        class_name = node.text("class", "" if node.kind in ("layer", "map") else node.text("type"))
        name, properties = node.text("name"), node.properties()
        if class_name and (defaults := self._defaults.get(class_name)):
            properties, self.project = defaults | properties, self._project_file
        shape = "polyline" if "polyline" in node else "ellipse" if node.data.get("ellipse") else ""
        label = Label(title or node.title, name, class_name, properties, picture, is_layer, shape)
        for each in filter(None, (class_name, name)):  # so a name decides over a class
            self._names[each] = None
            chosen = each if each in self._kinds else self._folded.get(_folded(each))
            if chosen is not None:
                label = _overruled(label, chosen, _folded(self._kinds[chosen]))
        return label

    def check_names(self, node: Node) -> None:
        """Refuse a name in `kinds` that nothing in the map has. Call it when all is labelled."""
        known = set(map(_folded, self._names)) if self._kinds else set()
        for name in self._kinds:
            if _folded(name) not in known:
                names = list(self._names)
                listed = ", ".join(map(quoted, names[:_MAX_LISTED]))
                raise node.error(
                    f"it has no layer, class or object {quoted(name)} for --as. "
                    f"{nearest(name, names[:1000])}"
                    f"Its names are {listed}{', ...' * (len(names) > _MAX_LISTED)}"
                )

    @cached_property
    def _project_file(self) -> Path | None:
        """The Tiled project in the map's folder, or in the nearest one above that has any."""
        return current_storage().nearest(self._file, ".tiled-project")

    @cached_property
    def _defaults(self) -> dict[str, Properties]:
        """The default properties of each class. A broken project gives none."""
        if not (file := self._project_file):
            return {}
        try:
            project = self._documents.parse(read_bytes(file, MapError), file, "project")
            return {
                each.text("name"): Node({"properties": members}, file, "class").properties()
                for each in project.children("propertyTypes", "class")
                if (members := each.data.get("members"))
            }
        except MapError as error:
            self.project, self.project_error = file, str(error)
            return {}


def _overruled(label: Label, name: str, kind: str) -> Label:
    """A label with the kind, or the material, that --as gives it by one of its names."""
    if kind in MATERIALS:
        return replace(
            label, properties=label.properties | {"material": kind}, material_is_told=True
        )
    properties, written = label.properties | {"kind": kind}, label.as_written
    return replace(label, properties=properties, option=f"{name}={kind}", before_option=written)


def nearest(text: str, known: list[str]) -> str:
    """A question that offers the known word which is most like a text, if any is like it."""
    by_folded = {_folded(word[:100]): word for word in known}
    close = get_close_matches(_folded(text[:100]), by_folded, 1)
    return f"Did you mean {quoted(by_folded[close[0]])}? " if close else ""


def _folded(name: str) -> str:
    return name.strip().casefold()
