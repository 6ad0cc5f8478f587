"""Reading a replay file."""

import json
import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from slopegame.errors import ReplayError, SettingError, printable, quoted
from slopegame.files import decoded, read_bytes
from slopegame.loaders.load import bundled_levels
from slopegame.movement.controllers import controller_named
from slopegame.movement.tuning import Tuning
from slopegame.physics_versions import PHYSICS_VERSIONS
from slopegame.replay.file import HEADER, MAX_TICKS, VERSION, Replay, folder_of
from slopegame.replay.recording import KEY_NUMBERS, Recording
from slopegame.replay.script import parse_item
from slopegame.terrain.shapes import Point

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_FORMS = {  # each kind of line: its pattern, and an example for the message when it isn't met
    "level": (r"\S+", "meadow"),
    "map": (r".+", '"hills.txt"'),
    "hash": (r"[0-9a-f]{16}", "0123456789abcdef"),
    "solid": (r".+", '"Ground"'),
    "as": (r".+=.+", '"Pipes=solid"'),
    "physics": (r"[0-9]{1,9}", "1"),
    "controller": (r"\S+", "modern"),
    "set": (r"[\w.]+=\S+", "run_speed=8"),
    "start": (r"[^,]+,[^,]+", "48,32"),
    "velocity": (r"[^,]+,[^,]+", "0,0"),
    "switch": (r"[0-9]{1,9}\s+\S+", "120 classic"),
    "keys": (r".+", "right:60"),
    "states": (r"[A-Za-z0-9_-]+", "Ab3x"),
    "end": (r"[0-9]{1,9}\s+[0-9a-f]{8}", "60 0123abcd"),
}


def read_replay(path: Path) -> Replay:
    """Parse a replay file. Its map is named in the result, and not loaded."""
    name = printable(str(path))
    lines = _Lines(decoded(read_bytes(path, ReplayError), name, ReplayError), name)
    count, last_hash = lines.one("end", str.split)
    if int(count) > MAX_TICKS:
        raise ReplayError(f"{name}: the replay is too long. The limit is {MAX_TICKS:,} ticks")
    script = [item for items in lines.every("keys", _items) for item in items]
    marks = bytearray("".join(lines.every("states", str)), "ascii")
    ticks = sum(length for _, length in script)
    if ticks != int(count) or not ticks - 1 <= len(marks) <= ticks:
        raise ReplayError(
            f"{name}: the replay is damaged: it ends at tick {count}, "
            f"but has keys for {ticks} ticks and states for {len(marks)}"
        )
    recording = Recording(
        lines.one("controller", _controller),
        Tuning(**lines.table("set", _setting)),
        lines.one("start", _point),
        lines.one("velocity", _point),
        bytearray(b"".join(bytes([number]) * length for number, length in script)),
        lines.table("switch", partial(_switch, ticks)),
        marks,
        int(last_hash, 16),
        lines.one("physics", _physics),
    )
    if lines.has("level") and lines.has("map"):
        raise ReplayError(f"{name}: the replay has both a 'level' line and a 'map' line")
    if lines.has("level"):
        file = lines.one("level", _level)
    else:
        file = folder_of(path) / lines.one("map", _text)
    solid = tuple(lines.every("solid", _text))
    return Replay(recording, file, lines.one("hash", str), solid, lines.table("as", _kind))


class _Lines:
    """The file's lines by their first word. Whatever is wrong with one is reported at its place."""

    def __init__(self, text: str, name: str):
        self._name = name
        self._lines: dict[str, list[tuple[int, str]]] = defaultdict(list)
        numbered = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1)]
        lines = [(n, line) for n, line in numbered if line and not line.startswith("#")]
        if not text.strip():
            raise ReplayError(f"{name}: the replay is empty")
        if not lines or not lines[0][1].startswith(f"{HEADER} "):  # a map may be all "comments"
            cause = f"this is no replay: one starts with '{HEADER} {VERSION}'"
            raise self._error(lines[0][0] if lines else 1, cause)
        if (version := lines[0][1].removeprefix(HEADER).strip()) != str(VERSION):
            cause = f"unknown replay version {quoted(version)}. This slopegame reads {VERSION}"
            raise self._error(lines[0][0], cause)
        if not any(line.startswith("end") for _, line in lines):
            raise ReplayError(f"{name}: the replay is cut off: it has no 'end' line")
        for number, line in lines[1:]:
            word, value, *_ = *line.split(maxsplit=1), ""
            if word not in _FORMS or self.has("end"):
                raise self._error(number, f"unexpected {quoted(word)}")
            if not re.fullmatch(_FORMS[word][0], value):
                raise self._malformed(number, word)
            self._lines[word].append((number, value))

    def has(self, word: str) -> bool:
        return bool(self._lines[word])

    def one(self, word: str, read: Callable[[str], _Value]) -> _Value:
        """The value of a line that must be there exactly once."""
        if not self.has(word):
            raise ReplayError(f"{self._name}: the replay has no '{word}' line")
        if len(self._lines[word]) > 1:
            raise self._error(self._lines[word][1][0], f"a second '{word}' line")
        return self.every(word, read)[0]

    def every(self, word: str, read: Callable[[str], _Value]) -> list[_Value]:
        """The values of all the lines that start with this word."""
        values = []
        for number, text in self._lines[word]:
            try:
                values.append(read(text))
            except SettingError as error:
                raise self._error(number, str(error)) from None
            except ValueError:
                raise self._malformed(number, word) from None
        return values

    def table(self, word: str, read: Callable[[str], tuple[_Key, _Value]]) -> dict[_Key, _Value]:
        """The values of lines that each give a key and a value. No key may come twice."""
        table: dict[_Key, _Value] = {}
        for (number, _), (key, value) in zip(
            self._lines[word], self.every(word, read), strict=True
        ):
            if key in table:
                raise self._error(number, f"a second '{word}' line for {key}")
            table[key] = value
        return table

    def _malformed(self, number: int, word: str) -> ReplayError:
        cause = f"this line is malformed or cut off. It should be like: {word} {_FORMS[word][1]}"
        return self._error(number, cause)

    def _error(self, number: int, cause: str) -> ReplayError:
        return ReplayError(f"{self._name}:{number}:1: {cause}")


def _text(value: str) -> str:
    """A name, which is either quoted as in JSON or bare, as someone might type it."""
    return str(json.loads(value)) if value.startswith('"') else value.replace("\\", "/")


def _kind(text: str) -> tuple[str, str]:
    name, _, kind = _text(text).rpartition("=")
    return name, kind


def _level(name: str) -> Path:
    if name not in bundled_levels():
        raise SettingError(f"there is no bundled level {quoted(name)}")
    return bundled_levels()[name]


def _physics(text: str) -> int:
    """A number above the latest is let through: such a replay may still verify."""
    if int(text) < (first := min(PHYSICS_VERSIONS)):
        raise SettingError(f"there is no physics {int(text)}. The first version is {first}")
    return int(text)


def _controller(name: str) -> str:
    return controller_named(name).name


def _setting(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    if name == "damage" and 0 < float(value) < 1:  # the first release took a fraction as 1
        return name, 1
    ((name, number),) = Tuning(**{name: float(value)}).given.items()
    return name, number


def _point(text: str) -> Point:
    x, y = map(float, text.split(","))
    return x, y


def _switch(last: int, text: str) -> tuple[int, str]:
    tick, name = text.split()
    if int(tick) > last:
        raise SettingError(f"this switch comes after the replay's end, at tick {last}")
    return int(tick), _controller(name)


def _items(text: str) -> list[tuple[int, int]]:
    return [(KEY_NUMBERS[keys], count) for keys, count in map(parse_item, text.split())]
