"""Lines that start with @: settings and objects."""

from collections.abc import Callable

from slopegame.errors import printable, quoted
from slopegame.formats.draft import Draft
from slopegame.formats.textmap.source import SourceLine
from slopegame.game.level import THEMES

VERSION = 1
_LONGEST_TITLE = 60


def check_version(lines: list[SourceLine]) -> None:
    for line in lines:
        name, value = _parts(line)
        if name == "version" and value != str(VERSION):
            cause = f"unknown map version {quoted(value)}. This slopegame reads version {VERSION}"
            raise line.error(len(line.text) - len(value), cause)


def read_directive(line: SourceLine, draft: Draft) -> None:
    name, value = _parts(line)
    if name == "version" or name.startswith("#"):
        return
    if name not in _READERS:
        known = " ".join(f"@{each}" for each in ("version", *_READERS))
        raise line.error(0, f"unknown setting {quoted('@' + name)}. Settings are {known}")
    _READERS[name](line, value, draft)


def _parts(line: SourceLine) -> tuple[str, str]:
    name, value, *_ = *line.text[1:].split(maxsplit=1), "", ""
    return name, value


def _title(line: SourceLine, value: str, draft: Draft) -> None:
    draft.title = printable(" ".join(value[:_LONGEST_TITLE].split()))


def _theme(line: SourceLine, value: str, draft: Draft) -> None:
    if value not in THEMES:
        cause = f"unknown theme {quoted(value)}. Themes are {', '.join(THEMES)}"
        raise line.error(len(line.text) - len(value), cause)
    draft.theme = value


_READERS: dict[str, Callable[[SourceLine, str, Draft], None]] = {"title": _title, "theme": _theme}
