"""The lines of a text map: rows of tiles, and directives that start with @.

Each knows its place in the file, for error messages.
"""

import re
from collections.abc import Collection, Iterator
from itertools import compress, count, islice
from pathlib import Path
from typing import NamedTuple

from slopegame.errors import MapError, quoted
from slopegame.loaders.grid_builder import GridBuilder
from slopegame.terrain.materials import HARD, MATERIALS, Material
from slopegame.terrain.shapes import Point


class SourceError(MapError):
    """An error at one character of a map's text. Its `line` and `column` count from 1."""

    def __init__(self, file: str, line: int, column: int, cause: str):
        super().__init__(f"{file}:{line}:{column}: {cause}")
        self.file, self.line, self.column, self.cause = file, line, column, cause

    def __reduce__(self) -> tuple[object, ...]:
        return SourceError, (self.file, self.line, self.column, self.cause)


class SourceLine(NamedTuple):
    """One directive, and where it stands in its file."""

    file: str  # as it is named in messages
    folder: Path  # where the files that the map names are
    number: int
    text: str

    def error(self, index: int, cause: str) -> MapError:
        """An error about the character at `index`."""
        return SourceError(self.file, self.number, index + 1, cause)

    def directive(self) -> tuple[str, str]:
        """The name after the @, and the rest."""
        name, value, *_ = *self.text[1:].split(maxsplit=1), "", ""
        return name, value

    def choice(self, index: int, word: str, kind: str, choices: Collection[str]) -> str:
        """The word at `index`, which must be one of the `choices` for that `kind` of thing."""
        if word not in choices:
            cause = f"unknown {kind} {quoted(word)}" if word else f"the {kind} has no name"
            raise self.error(index, f"{cause}. {kind.capitalize()}s are {', '.join(choices)}")
        return word


class Rows:
    """The rows of tiles, top row first, without the blank lines round the map.

    There may be a million, so they stay plain strings. A row's line number is only worked out for
    an error.
    """

    def __init__(self, file: str, lines: list[str]):
        self.file, self._lines = file, lines
        self.texts = [line for line in lines if not line.startswith("@")]
        while self.texts and not self.texts[-1].strip():
            self.texts.pop()
        self._first = next((index for index, text in enumerate(self.texts) if text.strip()), 0)
        del self.texts[: self._first]

    def find(self, pattern: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str]]]:
        """Each match of a pattern, top row first, with the index of its row."""
        for index in compress(count(), map(pattern.search, self.texts)):
            for found in pattern.finditer(self.texts[index]):
                yield index, found

    def error(self, index: int, column: int, cause: str) -> MapError:
        """An error about a character of the row at `index`."""
        numbers = (n for n, line in enumerate(self._lines, 1) if not line.startswith("@"))
        number = next(islice(numbers, self._first + index, None))
        return SourceError(self.file, number, column + 1, cause)


MAX_POINTS = 1000

_NUMBER = r"[-+]?(?:[0-9]{1,9}\.?[0-9]*|\.[0-9]+)"
POINT = re.compile(rf"({_NUMBER})\s*,\s*({_NUMBER})")
WORD = re.compile(r"[^\s,]*(?:\s*,\s*[^\s,]*)+|\S+")  # a space beside a comma splits nothing
_MAX_COORDINATE = 1e152  # tiles; much past this, the square of a length in px overflows
_GRAIN = 1024  # parts of a pixel; on this grid a mirrored point is exact


class Arguments:
    """A directive's arguments: points, which are written in tiles and kept in px, and options."""

    def __init__(
        self, line: SourceLine, grid: GridBuilder, least: int, options: tuple[str, ...] = ()
    ):
        """The line must have at `least` so many points, and may have these NAME=VALUE `options`."""
        self._line, self.tile = line, grid.tile_height
        self.name, value = line.directive()
        self.points: list[Point] = []
        self._options: dict[str, re.Match[str]] = {}
        for word in WORD.finditer(line.text, len(line.text) - len(value)):
            option, equals, _ = word[0].partition("=")
            if equals and option in options and option not in self._options:
                self._options[option] = word
            elif equals:
                takes = f"takes {', '.join(options)}, once each" if options else "has no options"
                raise line.error(word.start(), f"unexpected {quoted(option)}: @{self.name} {takes}")
            else:
                self._add_point(word, grid)
        if len(self.points) < least:
            points = f"at least {least} points, each" if least > 1 else "a point,"
            raise self.error(f"needs {points} written X,Y in tiles")

    def error(self, cause: str) -> MapError:
        return self._line.error(0, f"@{self.name} {cause}")

    def number(self, option: str, low: float, high: float) -> float | None:
        """The value of an option, or None if it is not given."""
        if option not in self._options:
            return None
        word = self._options[option]
        text = word[0].partition("=")[2]
        if not (re.fullmatch(_NUMBER, text) and low <= float(text) <= high):
            cause = f"{option} must be a number from {low:g} to {high:g}, not {quoted(text)}"
            raise self._line.error(word.start(), cause)
        return float(text)

    def whole(self, option: str, low: int, high: int) -> int | None:
        if (number := self.number(option, low, high)) is None:
            return None
        if number != int(number):
            raise self._line.error(
                self._options[option].start(), f"{option} must be a whole number"
            )
        return int(number)

    def offset(self, option: str) -> Point:
        """The value in px of a required option that is written X,Y."""
        if option not in self._options:
            raise self.error(f"needs {option}=X,Y")
        word = self._options[option]
        return self._point(word[0].partition("=")[2], word.start())

    def choice(self, option: str, choices: Collection[str]) -> str | None:
        """The value of an option that is one of the `choices`, or None if it is not given."""
        if word := self._options.get(option):
            return self._line.choice(word.start(), word[0].partition("=")[2], option, choices)
        return None

    def material(self) -> Material:
        """The material that the option `of` names."""
        if "of" not in self._options:
            return HARD
        word = self._options["of"]
        try:
            return MATERIALS[word[0].partition("=")[2]]
        except KeyError:
            known = ", ".join(f"of={name}" for name in dict.fromkeys([HARD.name, *MATERIALS]))
            raise self._line.error(word.start(), f"unknown material. Write {known}") from None

    def _add_point(self, word: re.Match[str], grid: GridBuilder) -> None:
        x, y = self._point(word[0], word.start())
        if not (0 <= x <= grid.columns * self.tile and 0 <= y <= grid.rows * self.tile):
            raise self._line.error(
                word.start(),
                f"{quoted(word[0])} is outside the map. Points are in tiles, "
                f"from 0,0 at the bottom left to {grid.columns},{grid.rows}",
            )
        if len(self.points) == MAX_POINTS:
            raise self._line.error(word.start(), f"too many points. The limit is {MAX_POINTS:,}")
        self.points.append((x, y))

    def _point(self, text: str, index: int) -> Point:
        if not (found := POINT.fullmatch(text)):
            raise self._line.error(index, f"{quoted(text)} is no point. Write X,Y, as in 3,1.5")
        if any(abs(float(number)) > _MAX_COORDINATE for number in found.groups()):
            raise self._line.error(index, f"{quoted(text)} has a number that is too large")
        x, y = (round(float(number) * self.tile * _GRAIN) / _GRAIN for number in found.groups())
        return x, y
