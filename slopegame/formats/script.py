"""Key scripts: `right:120 right+jump:10 none:30`."""

import re
from collections.abc import Iterator
from itertools import chain, repeat
from pathlib import Path

from slopegame.errors import SettingError, printable, quoted
from slopegame.formats.text import decoded, read_bytes
from slopegame.movement.keys import Keys

MOST_TICKS = 10**9  # for one item

Script = list[tuple[Keys, int]]

_WORD = re.compile(r"[^\s,]+")
_COUNT = re.compile(r"[0-9]{1,10}")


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
    script = []
    for number, line in enumerate(text.split("\n"), 1):
        for word in _WORD.finditer(line.partition("#")[0]):
            try:
                script.append(parse_item(word[0]))
            except SettingError as error:
                place = f"{file}:{number}:{word.start() + 1}" if file else "--keys"
                raise SettingError(f"{place}: {error}") from None
    if not script:
        raise SettingError(f"{file or '--keys'}: the script is empty. Write one such as right:60")
    return script


def ticks(script: Script) -> Iterator[Keys]:
    """The keys of each tick in turn."""
    return chain.from_iterable(repeat(keys, count) for keys, count in script)


def parse_item(word: str) -> tuple[Keys, int]:
    names, _, count = word.partition(":")
    held = set(names.lower().split("+")) - {"none"}
    if unknown := sorted(held - set(Keys._fields)):
        known = " ".join((*Keys._fields, "none"))
        raise SettingError(f"unknown key {quoted(unknown[0])}. Keys are {known}")
    if not _COUNT.fullmatch(count) or int(count) > MOST_TICKS:
        raise SettingError(
            f"{quoted(word)} needs a whole number of ticks up to {MOST_TICKS:,}, as in right:60"
        )
    return Keys(**dict.fromkeys(held, True)), int(count)
