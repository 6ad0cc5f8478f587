"""The tiles that a text map adds to the built-in ones, with `@tile` lines."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any, NamedTuple

from slopegame.errors import SettingError, quoted
from slopegame.loaders.limits import MAX_OWN_TILES
from slopegame.loaders.prototypes import outline_in, resized
from slopegame.loaders.text.source import SourceLine
from slopegame.terrain.prototype import SWITCHES, Tile
from slopegame.terrain.queries import AIR
from slopegame.terrain.tiles import TILE, SizedTile

_NUMBER = re.compile("-?[0-9]{1,9}")
_NAME = re.compile(r"@\s*tile\s+(\S+)\s*")
# A value runs on to the next option, so an outline or a file's name may have spaces in it.
_OPTION = re.compile(r'(\w+)\s*=\s*("[^"]*"|(?:\S+(?:\s+(?!\w+\s*=)\S+)*)?)\s*')
_ARGUMENTS = [each.name for each in fields(Tile)]
_TRUTH = {"true": True, "false": False, "1": True, "0": False}


class TileSet(NamedTuple):
    """A map's own prototypes, each by its character or its number, and the size of its tiles."""

    own: Mapping[str, Tile] = {}
    side: int = TILE  # px

    @property
    def size(self) -> tuple[int, int]:
        return self.side, self.side

    @property
    def symbols(self) -> dict[str, Tile]:
        return {name: tile for name, tile in self.own.items() if len(name) == 1}

    @property
    def numbers(self) -> dict[int, Tile]:
        return {int(name): tile for name, tile in self.own.items() if _NUMBER.fullmatch(name)}

    def built_in(self, tile: SizedTile) -> SizedTile:
        """A built-in tile at this size."""
        return resized(tile, *self.size)

    def with_declared(self, lines: list[SourceLine]) -> "TileSet":
        """This set, and under it the prototypes of a map's `@tile` lines."""
        declared: dict[str, Tile] = {}
        for line in lines:
            if line.directive()[0] != "tile":
                continue
            name, tile = _declaration(line)
            if name in declared:
                raise line.error(0, f"a second @tile for {quoted(name)}")
            if len(declared) == MAX_OWN_TILES:
                raise line.error(0, f"@tile is one too many. The limit is {MAX_OWN_TILES}")
            declared[name] = tile
        own = {**declared, **self.own}
        if len(own) > MAX_OWN_TILES:
            raise SettingError(f"tiles has too many for a text map. The limit is {MAX_OWN_TILES}")
        return self._replace(own=own)


def is_tile_name(name: str) -> bool:
    """Whether it can stand for a tile: it is a whole number, or a character that a row can have."""
    is_symbol = len(name) == 1 and name.isprintable() and name not in "@ "
    return is_symbol or bool(_NUMBER.fullmatch(name))


def _declaration(line: SourceLine) -> tuple[str, Tile]:
    named = _NAME.match(line.text)
    if not (named and is_tile_name(named[1])):
        raise line.error(0, "@tile needs one character or a number, as in @tile m walkable=false")
    arguments: dict[str, Any] = {}
    at = named.end()
    while at < len(line.text):
        option = _OPTION.match(line.text, at)
        if not option or option[1] not in _ARGUMENTS or option[1] in arguments:
            word = quoted(option[1] if option else line.text[at:].split()[0])
            takes = f"{', '.join(_ARGUMENTS)}, once each, as NAME=VALUE"
            raise line.error(at, f"unexpected {word}: @tile takes {takes}")
        try:
            arguments[option[1]] = value = _value(option[1], option[2].strip('"'), line)
            replace(AIR, **{option[1]: value})  # alone, so that an error has its place
        except SettingError as error:
            raise line.error(at, str(error)) from None
        at = option.end()
    if "walkable" not in arguments:
        raise line.error(0, "@tile needs walkable=true or walkable=false")
    return named[1], Tile(**arguments)


def _value(name: str, text: str, line: SourceLine) -> Any:
    """An option's value. Text that is no value is passed on, for `Tile` to refuse."""
    if name == "image":
        return line.folder / text.replace("\\", "/")
    if name == "outline":
        return outline_in(text)
    if name in SWITCHES:
        return _TRUTH.get(text.lower(), text)
    with suppress(ValueError):
        return float(text)
    return text
