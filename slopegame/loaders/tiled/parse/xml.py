"""TMX, turned into the JSON format's shape as it is parsed, so that one reader serves both."""

import re
from typing import Any
from xml.parsers.expat import ExpatError, XMLParserType, errors

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from slopegame.errors import MapError
from slopegame.loaders.limits import MAX_CORNERS_IN_ALL, MAX_DEPTH
from slopegame.loaders.tiled.parse.node import PLACE

Part = dict[str, Any]

_LAYERS = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
_LISTS = {  # by the parent's tag and the child's, the list that the child goes in
    ("map", "tileset"): "tilesets",
    ("tileset", "tile"): "tiles",
    ("objectgroup", "object"): "objects",
    ("data", "chunk"): "chunks",
    ("animation", "frame"): "frames",
    ("properties", "property"): "list",
    ("property", "item"): "items",
    ("item", "item"): "items",
}
_LATE_DECLARATION = re.compile(r"\s+<\?xml[^>]*>")
_CELLS = ("data", "chunk")
_SINGLE = ("tileoffset", "objectgroup", "object", "tileset")
_CUT_OFF = {
    errors.codes[message]
    for message in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN)
}


def parse_xml(text: str, name: str) -> Part:
    """Parse a TMX, TSX or TX file into dictionaries. The root's tag becomes its `type`."""
    no_entities = MapError(f"{name}: XML entities and declarations are refused. Tiled writes none")
    if "<!ATTLIST" in text:
        raise no_entities
    # A declaration may not follow white space. Blanking it keeps the lines' numbers.
    if late := _LATE_DECLARATION.match(text):
        text = re.sub(r"\S", " ", late[0]) + text[late.end() :]
    try:
        _expat().Parse(text, True)  # building nothing, this finds a broken end ten times sooner
        builder = _Builder(name, parser := _expat())
        parser.Parse(text, True)
    except DefusedXmlException:
        raise no_entities from None
    except ExpatError as error:
        cause = "it is cut off" if error.code in _CUT_OFF else errors.messages.get(error.code)
        place = f"{error.lineno}:{error.offset + 1}"
        raise MapError(f"{name}:{place}: the XML is broken: {cause}") from None
    return builder.root


def _expat() -> XMLParserType:
    """defusedxml's parser, less the slow handlers that would build a tree."""
    parser: XMLParserType = DefusedXMLParser().parser
    parser.StartElementHandler = parser.EndElementHandler = None
    parser.StartNamespaceDeclHandler = parser.EndNamespaceDeclHandler = None
    parser.CharacterDataHandler = parser.DefaultHandlerExpand = None
    parser.CommentHandler = parser.ProcessingInstructionHandler = None
    parser.ordered_attributes = False
    return parser


class _Builder:
    """Builds the dictionaries straight from the parser's events.

    A tree of elements would be huge for a layer that is saved as <tile> tags.
    """

    def __init__(self, name: str, expat: XMLParserType):
        self._name, self._expat = name, expat
        self._open: list[tuple[str, Part, list[str]]] = []
        self._corners = 0
        self.root: Part = {}
        expat.StartElementHandler, expat.EndElementHandler = self._start, self._end
        expat.CharacterDataHandler = lambda text: self._open[-1][2].append(text)

    def _start(self, tag: str, attributes: Part) -> None:
        tag = tag.rpartition("}")[2]
        if tag == "tile" and self._open and self._open[-1][0] in _CELLS:
            _append(self._open[-1][1], "data", attributes.get("gid", "0"))
            return
        if len(self._open) > 2 * MAX_DEPTH:
            raise self._error(f"it is nested too deeply. The limit is {MAX_DEPTH} levels")
        if "points" in attributes:  # counted now, since a corner takes far more memory than text
            self._corners += len(attributes["points"].split(maxsplit=MAX_CORNERS_IN_ALL))
            if self._corners > MAX_CORNERS_IN_ALL:
                raise self._error(
                    "the objects have too many corners between them. "
                    f"The limit is {MAX_CORNERS_IN_ALL:,}"
                )
        attributes[PLACE] = self._place()
        self._open.append((tag, attributes, []))

    def _end(self, tag: str) -> None:
        if self._open[-1][0] in _CELLS and tag.rpartition("}")[2] == "tile":
            return
        tag, part, texts = self._open.pop()
        if self._open:
            _attach(*self._open[-1][:2], tag, part, "".join(texts))
        else:
            self.root = part | {"type": tag}

    def _place(self) -> tuple[int, int]:
        return self._expat.CurrentLineNumber, self._expat.CurrentColumnNumber + 1

    def _error(self, cause: str) -> MapError:
        line, column = self._place()
        return MapError(f"{self._name}:{line}:{column}: {cause}")


def _attach(parent_tag: str, parent: Part, tag: str, part: Part, text: str) -> None:
    """Put a finished element into its parent, where the JSON format has it."""
    if tag in _CELLS:
        part.setdefault("data", text)
    elif tag in ("property", "item"):  # a class has members, and a long text is between the tags
        inner = {"class": part.get("properties") or {}, "list": part.get("items", [])}
        part.setdefault("value", inner.get(part.get("type", ""), part.get("properties", text)))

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
    return {tag: True} if tag in ("ellipse", "capsule", "point") else {}
