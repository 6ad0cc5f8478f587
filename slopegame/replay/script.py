"""Key scripts: `right:120 right+jump:10 none:30`."""

import re
from array import array
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from slopegame.errors import SettingError, printable, quoted
from slopegame.files import decoded, read_bytes
from slopegame.movement.controller import Keys

MAX_TICKS = 10**9  # for one item

_WORD = re.compile(r"#.*|([^\s,#]+)")  # a comment, or an item
_COUNT = re.compile(r"[0-9]{1,10}")


class Script(NamedTuple):
    """A parsed script: the keys of each item, and for how many ticks they are held."""

    held: list[Keys]
    lengths: "array[int]"


def read_script(argument: str) -> Script:
    """The script in `argument`, or in the file that it names after an @."""
    if not argument.startswith("@"):
        return parse_script(argument)
    if argument == "@":
        raise SettingError("--keys needs the name of a file after the @")
    name = printable(argument[1:])
    data = read_bytes(Path(argument[1:]), SettingError)
    return parse_script(decoded(data, name, SettingError), name)


def parse_script(text: str, file: str | None = None) -> Script:
    """Parse a script. An error names its place in `file`, or else the option `--keys`."""
    script = Script([], array("I"))
    for word in _WORD.finditer(text):
        if item := word[1]:
            try:
                keys, length = parse_item(item)
            except SettingError as error:
                at = word.start()
                line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
                place = f"{file}:{line}:{column}" if file else "--keys"
                raise SettingError(f"{place}: {error}") from None
            script.held.append(keys)
            script.lengths.append(length)
    if not script.held:
        raise SettingError(f"{file or '--keys'}: the script is empty. Write one such as right:60")
    return script


def parse_keys(text: str) -> Iterator[Keys]:
    """A `Keys` for each tick of a key script, lazily. A wrong script is refused at once."""
    if not isinstance(text, str):
        raise SettingError(f"parse_keys needs the text of a key script, not {quoted(str(text))}")
    return ticks(parse_script(text, "keys"))


def ticks(script: Script) -> Iterator[Keys]:
    """The keys of each tick in turn."""
    return chain.from_iterable(map(repeat, script.held, script.lengths))


@lru_cache(maxsize=4096)
def parse_item(word: str) -> tuple[Keys, int]:
    """The keys and the ticks of one item, such as `right+jump:10`."""
    names, _, count = word.partition(":")
    keys = _keys_named(names)
    if not _COUNT.fullmatch(count) or int(count) > MAX_TICKS:
        raise SettingError(
            f"{quoted(word)} needs a whole number of ticks up to {MAX_TICKS:,}, as in right:60"
        )
    return keys, int(count)


@lru_cache(maxsize=4096)
def _keys_named(names: str) -> Keys:
    held = set(names.lower().split("+")) - {"none"}
    if unknown := sorted(held - set(Keys._fields)):
        known = " ".join((*Keys._fields, "none"))
        raise SettingError(f"unknown key {quoted(unknown[0])}. Keys are {known}")
    return Keys(**dict.fromkeys(held, True))
