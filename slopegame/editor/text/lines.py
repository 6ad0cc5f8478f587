"""A file's bytes as lines, with all that it takes to write the same bytes again."""

import codecs
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from slopegame.errors import MapError
from slopegame.files import decoded, normalised

_LINE_END = re.compile(r"(\r\n|\r|\n)")
_MARKS = {  # UTF-32's come first, since one of them starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_keys = count(1)


class Line(NamedTuple):
    """One line of a map."""

    key: int  # lasts through edits of the line, and is greater for a line that was made later
    written: str  # as it is in the file
    end: str
    text: str  # as the reader sees it
    directive: str | None  # the name after its @, or None if it is a row

    @classmethod
    def of(cls, written: str, end: str, key: int | None = None) -> "Line":
        text = written.replace("\ufeff", "")  # joined files have a byte order mark in the middle
        name = "".join(text[1:].split(maxsplit=1)[:1]) if text.startswith("@") else None
        return cls(key or next(_keys), written, end, text, name)

    @property
    def value(self) -> str:
        """What follows a directive's name."""
        return self.text[1:].lstrip().removeprefix(self.directive or "").strip()

    def rewritten(self, text: str) -> "Line":
        return self if text == self.text else Line.of(text, self.end, self.key)


class Encoding(NamedTuple):
    """How a file's lines are bytes."""

    codec: str = "utf-8"
    mark: bytes = b""  # of the byte order
    tail: str = ""  # the Ctrl-Z of old Windows tools

    def bytes_of(self, lines: Iterable[Line]) -> bytes:
        """The file. It becomes UTF-8 if a letter has been typed that its code page lacks."""
        text = "".join(line.written + line.end for line in lines) + self.tail
        try:
            return self.mark + text.encode(self.codec)
        except UnicodeEncodeError:
            return text.encode()


def lines_in(data: bytes, name: str) -> tuple[tuple[Line, ...], Encoding]:
    """A file's lines. The last has no end, and so is empty if the file ends with a line break."""
    as_read = decoded(data, name, MapError)
    mark = next((each for each in _MARKS if data.startswith(each)), b"")
    for codec in (_MARKS.get(mark) or json.detect_encoding(data), "cp1252", "latin-1"):
        with suppress(UnicodeDecodeError):
            if normalised(text := data[len(mark) :].decode(codec)) == as_read:
                body = text.rstrip("\x1a")
                parts = [*_LINE_END.split(body), ""]
                lines = tuple(map(Line.of, parts[::2], parts[1::2]))
                return lines, Encoding(codec, mark, text[len(body) :])
    raise MapError(f"{name}: the editor can't keep this file's encoding. Save it as UTF-8")
