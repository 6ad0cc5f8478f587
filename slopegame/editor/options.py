"""The kinds of value that can be set. A value is text, as it is written in a map."""

from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from math import isfinite

from slopegame.editor.errors import EditError
from slopegame.errors import quoted
from slopegame.loaders.text.source import POINT
from slopegame.terrain.shapes import Point


class Place(Enum):
    """Where an option is written in its line."""

    FIRST = auto()  # before the points, with no name
    NAMED = auto()  # as NAME=VALUE
    LAST = auto()  # after the point, with no name


@dataclass(frozen=True)
class Option:
    """A value that is typed. The subclasses can also be stepped through."""

    name: str
    label: str
    about: str
    default: str = ""  # what leaving it out means; with none, the reader works that out
    _: KW_ONLY
    place: Place = Place.NAMED
    is_required: bool = False  # then its default is only what a new line is given

    def checked(self, typed: str) -> str:
        """The value for what has been typed."""
        return " ".join(typed.split())

    def shown(self, value: str) -> str:
        return value or "auto"


@dataclass(frozen=True, kw_only=True)
class Words(Option):
    most: int = 1000  # letters

    def checked(self, typed: str) -> str:
        if len(words := super().checked(typed)) > self.most:
            raise EditError(f"{self.label} can have up to {self.most} letters")
        if self.is_required and not words:
            raise EditError(f"{self.label} can't be empty")
        return words

    def shown(self, value: str) -> str:
        return value or "none"


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    choices: tuple[str, ...]
    unset: str = "auto"  # what the empty choice is called

    def stepped(self, value: str, by: int) -> str:
        at = self.choices.index(value) if value in self.choices else min(-by, 0)
        return self.choices[(at + by) % len(self.choices)]

    def shown(self, value: str) -> str:
        return value or self.unset


@dataclass(frozen=True, kw_only=True)
class Switch(Choice):
    choices: tuple[str, ...] = ("false", "true")

    def shown(self, value: str) -> str:
        return "yes" if value == "true" else "no"


@dataclass(frozen=True, kw_only=True)
class Picture(Choice):
    """The name of a picture's file. Its choices are those in the map's folder."""

    choices: tuple[str, ...] = ()
    unset: str = "none"


@dataclass(frozen=True)
class Number(Option):
    limits: tuple[float, float] = (0, 1)
    step: float = 1
    usual: float = 0  # where stepping starts, if there is no default

    def of(self, value: str) -> float:
        """A value as a number. One that is none counts as the default."""
        return next((n for n in map(number_in, (value, self.default)) if n is not None), self.usual)

    def stepped(self, value: str, by: int) -> str:
        return self.nearest(round(self.of(value) / self.step + by) * self.step)

    def nearest(self, number: float) -> str:
        return written(min(max(number, self.limits[0]), self.limits[1]))

    def checked(self, typed: str) -> str:
        if not typed.strip():
            return self.default
        number, (low, high) = number_in(typed.replace(",", ".")), self.limits
        if number is None or not low <= number <= high:
            wanted = f"a number from {low:g} to {high:g}"
            raise EditError(f"{self.label} must be {wanted}, not {quoted(typed)}")
        return written(number)


class Base(Number):
    """A height that a thing reaches down to. It is never above the thing's lowest point."""


class Radius(Number):
    """The radius of a loop, whose top can be dragged."""


class Offset(Option):
    """A way to go, written X,Y."""

    def of(self, value: str) -> Point:
        return point_in(value) or (0, 0)

    def checked(self, typed: str) -> str:
        if not (point := point_in(typed.strip())):
            raise EditError(f"{self.label} must be X,Y in tiles, as in 3,1.5, not {quoted(typed)}")
        return written(*point)


def written(*numbers: float) -> str:
    """A number or a point as a map has it. Nine decimals are far finer than the reader keeps."""
    return ",".join(f"{round(number, 9) + 0.0:.9f}".rstrip("0").rstrip(".") for number in numbers)


def number_in(text: str) -> float | None:
    try:
        number = float(text)
    except ValueError:
        return None
    return number if isfinite(number) else None


def point_in(text: str) -> Point | None:
    return (float(found[1]), float(found[2])) if (found := POINT.fullmatch(text)) else None
