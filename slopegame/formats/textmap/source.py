"""The lines of a text map, which know where they came from."""

from typing import NamedTuple

from slopegame.errors import MapError


class SourceLine(NamedTuple):
    file: str
    number: int
    text: str

    def error(self, index: int, cause: str) -> MapError:
        """An error about the character at `index`."""
        return MapError(f"{self.file}:{self.number}:{index + 1}: {cause}")
