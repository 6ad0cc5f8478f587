"""The lines of a text map, which know where they came from."""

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
