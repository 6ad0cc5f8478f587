"""The errors that bad input raises, and how text from outside is shown safely."""

from numbers import Real
from typing import Any


class SlopeGameError(Exception):
    """Bad input or a missing system library. The message names the cause."""


class MapError(SlopeGameError):
    """A map can't be read or played."""


class SettingError(SlopeGameError):
    """An unknown key, controller or setting, or a value that is out of range."""


class ReplayError(SlopeGameError):
    """A replay can't be read or written."""


class SystemLibraryError(SlopeGameError):
    """This computer lacks something that drawing needs."""


def printable(text: str) -> str:
    """`text` with control characters spelled out, so that it can't steer a terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(text: str, most: int = 40) -> str:
    """A piece of the user's input, cut short and fit to stand in a message."""
    return f"'{printable(text[:most])}{'...' if len(text) > most else ''}'"


def number_in(name: str, value: object, low: float, high: float) -> float:
    """`value` as a float, or an error that names it if it is no number in the range."""
    if isinstance(value, Real) and not isinstance(value, bool):
        number: Any = value
        if low <= number <= high:  # false for NaN
            return float(value)
    huge = isinstance(value, int) and abs(value) > 10**40  # str refuses the longest
    shown = "one of over 40 digits" if huge else quoted(str(value))
    raise SettingError(f"{name} must be a number from {low:.10g} to {high:.10g}, not {shown}")
