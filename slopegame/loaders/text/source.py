"""The lines of a text map, which know where they came from."""

import re
from collections.abc import Iterator
from itertools import compress, count, islice
from pathlib import Path
from typing import NamedTuple

from slopegame.errors import MapError


class SourceLine(NamedTuple):
    file: str  # as it is named in messages
    folder: Path  # where the files that the map names are
    number: int
    text: str

    def error(self, index: int, cause: str) -> MapError:
        """An error about the character at `index`."""
        return MapError(f"{self.file}:{self.number}:{index + 1}: {cause}")

    def directive(self) -> tuple[str, str]:
        """The name after the @, and the rest."""
        name, value, *_ = *self.text[1:].split(maxsplit=1), "", ""
        return name, value


class Rows:
    """The lines that are rows of tiles, top row first, less the blank ones round the map.

    A map may have a million, so they stay plain strings, and a row's line is found for an error.
    """

    def __init__(self, file: str, lines: list[str]):
        self.file, self._lines = file, lines
        self.texts = [line for line in lines if not line.startswith("@")]
        while self.texts and not self.texts[-1].strip():
            self.texts.pop()
        self._first = next((index for index, text in enumerate(self.texts) if text.strip()), 0)
        del self.texts[: self._first]

    def find(self, pattern: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str]]]:
        """Each match, with the index of its row."""
        for index in compress(count(), map(pattern.search, self.texts)):
            for found in pattern.finditer(self.texts[index]):
                yield index, found

    def error(self, index: int, column: int, cause: str) -> MapError:
        """An error about a character of the row at `index`."""
        numbers = (n for n, line in enumerate(self._lines, 1) if not line.startswith("@"))
        number = next(islice(numbers, self._first + index, None))
        return MapError(f"{self.file}:{number}:{column + 1}: {cause}")
