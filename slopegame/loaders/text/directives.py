"""Lines that start with @: settings, and the list of objects."""

from collections.abc import Callable

from slopegame.errors import printable, quoted
from slopegame.game.level import THEMES
from slopegame.loaders.draft import Draft
from slopegame.loaders.text import objects, scenery
from slopegame.loaders.text.source import SourceLine

VERSION = 1
_LONGEST_TITLE = 60


def check_version(lines: list[SourceLine]) -> None:
    for line in lines:
        name, value = line.directive()
        if name == "version" and value != str(VERSION):
            cause = f"unknown map version {quoted(value)}. This slopegame reads version {VERSION}"
            raise line.error(len(line.text) - len(value), cause)


def read_directive(line: SourceLine, draft: Draft) -> None:
    name, _ = line.directive()
    if name == "version" or name.startswith("#"):
        return
    if name not in _READERS:
        known = " ".join(f"@{each}" for each in ("version", *_READERS))
        raise line.error(0, f"unknown setting {quoted('@' + name)}. There are {known}")
    _READERS[name](line, draft)


def _title(line: SourceLine, draft: Draft) -> None:
    draft.title = printable(" ".join(line.directive()[1][:_LONGEST_TITLE].split()))


def _theme(line: SourceLine, draft: Draft) -> None:
    _, value = line.directive()
    if value not in THEMES:
        cause = f"unknown theme {quoted(value)}. Themes are {', '.join(THEMES)}"
        raise line.error(len(line.text) - len(value), cause)
    draft.theme = value


_READERS: dict[str, Callable[[SourceLine, Draft], None]] = {
    "title": _title,
    "theme": _theme,
    "ground": objects.read_ground,
    "curve": objects.read_curve,
    "stairs": objects.read_stairs,
    "branch": objects.read_branch,
    "platform": objects.read_platform,
    "sign": objects.read_sign,
    "picture": objects.read_picture,
    "cave": scenery.read_cave,
    "tree": scenery.read_tree,
}
