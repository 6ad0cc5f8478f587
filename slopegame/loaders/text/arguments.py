"""The words of an object's line: points, in tiles, and NAME=VALUE options."""

import re

from slopegame.errors import MapError, quoted
from slopegame.loaders.sheet import Sheet
from slopegame.loaders.text.source import SourceLine
from slopegame.terrain.materials import HARD, MATERIALS, Material
from slopegame.terrain.shapes import Point
from slopegame.terrain.tiles import TILE

MOST_POINTS = 1000

_NUMBER = r"[-+]?(?:[0-9]{1,9}\.?[0-9]*|\.[0-9]+)"
_POINT = re.compile(rf"({_NUMBER})\s*,\s*({_NUMBER})")
_WORD = re.compile(r"[^\s,]*(?:\s*,\s*[^\s,]*)+|\S+")  # a space beside a comma splits nothing
_LARGEST = 1e152  # tiles; much past this, the square of a length in px overflows
_GRAIN = 1024  # parts of a pixel; on this grid a mirrored point is exact


class Arguments:
    def __init__(self, line: SourceLine, sheet: Sheet, least: int, options: tuple[str, ...] = ()):
        """It needs at `least` so many points, and may have these `options`."""
        self._line = line
        self.name, value = line.directive()
        self.points: list[Point] = []
        self._options: dict[str, re.Match[str]] = {}
        for word in _WORD.finditer(line.text, len(line.text) - len(value)):
            option, equals, _ = word[0].partition("=")
            if equals and option in options and option not in self._options:
                self._options[option] = word
            elif equals:
                takes = f"takes {', '.join(options)}, once each" if options else "has no options"
                raise line.error(word.start(), f"unexpected {quoted(option)}: @{self.name} {takes}")
            else:
                self._add_point(word, sheet)
        if len(self.points) < least:
            points = f"at least {least} points, each" if least > 1 else "a point,"
            raise self.error(f"needs {points} written X,Y in tiles")

    def error(self, cause: str) -> MapError:
        return self._line.error(0, f"@{self.name} {cause}")

    def number(self, option: str, default: float, low: float, high: float) -> float:
        if option not in self._options:
            return default
        word = self._options[option]
        text = word[0].partition("=")[2]
        if not (re.fullmatch(_NUMBER, text) and low <= float(text) <= high):
            cause = f"{option} must be a number from {low:g} to {high:g}, not {quoted(text)}"
            raise self._line.error(word.start(), cause)
        return float(text)

    def whole(self, option: str, default: int, low: int, high: int) -> int:
        number = self.number(option, default, low, high)
        if number != int(number):
            raise self._line.error(
                self._options[option].start(), f"{option} must be a whole number"
            )
        return int(number)

    def offset(self, option: str) -> Point:
        if option not in self._options:
            raise self.error(f"needs {option}=X,Y")
        word = self._options[option]
        return self._point(word[0].partition("=")[2], word.start())

    def material(self) -> Material:
        if "of" not in self._options:
            return HARD
        word = self._options["of"]
        try:
            return MATERIALS[word[0].partition("=")[2]]
        except KeyError:
            known = ", ".join(f"of={name}" for name in sorted(MATERIALS))
            raise self._line.error(word.start(), f"unknown material. Write {known}") from None

    def _add_point(self, word: re.Match[str], sheet: Sheet) -> None:
        x, y = self._point(word[0], word.start())
        if not (0 <= x <= sheet.columns * TILE and 0 <= y <= sheet.rows * TILE):
            raise self._line.error(
                word.start(),
                f"{quoted(word[0])} is outside the map. Points are in tiles, "
                f"from 0,0 at the bottom left to {sheet.columns},{sheet.rows}",
            )
        if len(self.points) == MOST_POINTS:
            raise self._line.error(word.start(), f"too many points. The limit is {MOST_POINTS:,}")
        self.points.append((x, y))

    def _point(self, text: str, index: int) -> Point:
        if not (found := _POINT.fullmatch(text)):
            raise self._line.error(index, f"{quoted(text)} is no point. Write X,Y, as in 3,1.5")
        if any(abs(float(number)) > _LARGEST for number in found.groups()):
            raise self._line.error(index, f"{quoted(text)} has a number that is too large")
        x, y = (round(float(number) * TILE * _GRAIN) / _GRAIN for number in found.groups())
        return x, y
