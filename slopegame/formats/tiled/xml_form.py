"""TMX, turned into the JSON format's shape as it is parsed, so that one reader serves both."""

from typing import Any
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from slopegame.errors import MapError
from slopegame.formats.limits import DEEPEST
from slopegame.formats.tiled.node import PLACE

Part = dict[str, Any]

_LAYERS = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
_LISTS = {  # by the parent's tag and the child's, the list that the child goes in
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
    ("data", "chunk"): "chunks",
    ("animation", "frame"): "frames",
    ("properties", "property"): "list",
}
_SINGLE = ("tileoffset", "objectgroup", "object", "tileset")
_CUT_OFF = {
    errors.codes[message]
    for message in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN)
}


def parse_xml(text: str, name: str) -> Part:
    """The root's tag is given as its `type`."""
    no_entities = MapError(f"{name}: XML entities and declarations are refused. Tiled writes none")
    if "<!ATTLIST" in text:
        raise no_entities
    builder = _Builder(name)
    parser = DefusedXMLParser(target=builder)
    builder.expat = parser.parser
    try:
        parser.feed(text.lstrip())
        parser.close()
    except DefusedXmlException:
        raise no_entities from None
    except ParseError as error:
        line, column = error.position
        cause = "it is cut off" if error.code in _CUT_OFF else errors.messages.get(error.code)
        raise MapError(f"{name}:{line}:{column + 1}: the XML is broken: {cause}") from None
    return builder.root


class _Builder:
    """It builds no tree of elements, which for a layer of <tile> tags would be huge."""

    def __init__(self, name: str):
        self._name = name
        self._open: list[tuple[str, Part, list[str]]] = []
        self.expat: Any = None
        self.root: Part = {}

    def start(self, tag: str, attributes: Part) -> None:
        place = self.expat.CurrentLineNumber, self.expat.CurrentColumnNumber + 1
        if len(self._open) > 2 * DEEPEST:
            cause = f"it is nested too deeply. The limit is {DEEPEST} levels"
            raise MapError(f"{self._name}:{place[0]}:{place[1]}: {cause}")
        attributes[PLACE] = place
        self._open.append((tag.rpartition("}")[2], attributes, []))

    def data(self, text: str) -> None:
        self._open[-1][2].append(text)

    def end(self, _: str) -> None:
        tag, part, texts = self._open.pop()
        if self._open:
            _attach(*self._open[-1][:2], tag, part, "".join(texts))
        else:
            self.root = part | {"type": tag}

    def close(self) -> None:
        pass


def _attach(parent_tag: str, parent: Part, tag: str, part: Part, text: str) -> None:
    if tag == "tile" and parent_tag in ("data", "chunk"):
        _append(parent, "data", part.get("gid", "0"))
        return
    if tag in ("data", "chunk"):
        part.setdefault("data", text)
    elif tag == "property":  # a class has members, and a long text is between the tags
        part.setdefault(
            "value", part.get("properties", {} if part.get("type") == "class" else text)
        )

    if tag in _LAYERS and parent_tag in ("map", "group"):
        _append(parent, "layers", part | {"type": _LAYERS[tag]})
    elif (parent_tag, tag) in _LISTS:
        _append(parent, _LISTS[parent_tag, tag], part)
    elif tag in _SINGLE:
        parent[tag] = part
    else:
        parent.update(_fields(tag, part, text))


def _append(parent: Part, key: str, value: object) -> None:
    if not isinstance(parent.get(key), list):
        parent[key] = []
    parent[key].append(value)


def _fields(tag: str, part: Part, text: str) -> Part:
    """What the JSON format has in its parent in place of this tag."""
    if tag == "properties":
        return {"properties": part.get("list")}
    if tag == "animation":
        return {"animation": part.get("frames")}
    if tag == "data":
        return {key: part.get(key) for key in ("encoding", "compression", "data", "chunks")}
    if tag == "image":
        return {
            "image": part.get("source"),
            "imagedata": part.get("data"),
            "imagewidth": part.get("width"),
            "imageheight": part.get("height"),
            "transparentcolor": part.get("trans"),
        }
    if tag in ("polygon", "polyline"):
        pairs = (pair.partition(",") for pair in str(part.get("points", "")).split())
        return {tag: [{"x": x, "y": y, PLACE: part[PLACE]} for x, _, y in pairs]}
    if tag == "text":
        return {"text": part | {"text": text}}
    return {tag: True} if tag in ("ellipse", "point") else {}
