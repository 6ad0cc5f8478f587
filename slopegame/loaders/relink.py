"""Changing the paths that a map, a tileset or a template names, and nothing else in it."""

import json
import re
from collections.abc import Callable
from html import escape, unescape
from pathlib import Path

from slopegame.loaders.tiled.parse.documents import locate

Relink = Callable[[Path, str], str | None]  # given a file and its path as written, a new path

_XML = re.compile(r"""(\s(?:source|template)\s*=\s*)("[^"]*"|'[^']*')""")
_JSON = re.compile(r'("(?:source|template|image)"\s*:\s*)("(?:[^"\\]|\\.)*")')
_GAP = r"[^\S\n]"  # white space within a line
_PICTURE = re.compile(rf"(?m)^(@{_GAP}*picture{_GAP}+)(.+?)(?=(?:{_GAP}+\d+,{_GAP}?\d+)?{_GAP}*$)")
_TILE = re.compile(
    rf"(?m)^(@{_GAP}*tile{_GAP}.*?\bimage{_GAP}*={_GAP}*)"
    rf'("[^"\n]*"|\S+(?:{_GAP}+(?!\w+{_GAP}*=)\S+)*)'
)


def relinked(text: str, file: Path, relink: Relink) -> str:
    """The text of `file`, with each path that `relink` has a new one for."""

    def in_xml(found: re.Match[str]) -> str:
        written = unescape(found[2][1:-1])
        new = relink(locate(file, written), written)
        return f'{found[1]}"{escape(new)}"' if new else found[0]

    def in_json(found: re.Match[str]) -> str:
        written = json.loads(found[2], strict=False)
        new = relink(locate(file, written), written)
        return found[1] + json.dumps(new) if new else found[0]

    def in_text_map(found: re.Match[str]) -> str:
        written = found[2].strip('"')
        new = relink(file.parent / written.replace("\\", "/"), written)
        return f'{found[1]}"{new}"' if new else found[0]

    if re.match(r"\s*<[?!a-z]", text):
        return _XML.sub(in_xml, text)
    if re.match(r'\s*\{\s*"', text):
        return _JSON.sub(in_json, text)
    return _TILE.sub(in_text_map, _PICTURE.sub(in_text_map, text))
