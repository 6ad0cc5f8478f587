"""A versioned JSON file of the player's, which no mishap may spoil or stop the game over."""

import errno
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from slopegame.errors import SlopeGameError, printable, quoted
from slopegame.files import decoded, read_bytes, remove_leftovers, replacing

# Raise it only for a change that an older game would misread. A new field needs no new version.
VERSION = 1
_PATIENCE = 2  # seconds to wait for another copy's save, during which the game stands still

Document = dict[str, Any]
Notify = Callable[[str, str], object]  # shows the player a heading and a sentence


class DamageError(SlopeGameError):
    """The file is not what the game would have written."""


class _HandsOffError(SlopeGameError):
    """The file must be neither used nor replaced."""


def expect(holds: bool, field: str, what: str) -> None:
    if not holds:
        raise DamageError(f"{quoted(field)} must be {what}")


def is_whole(value: object, low: int, high: int) -> bool:
    """A tool that rewrites JSON may spell 80 as 80.0."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return low <= value <= high and value == int(value)


class Store:
    """`data` is the whole document, so the fields that this version doesn't know are kept."""

    def __init__(self, path: Path, check: Callable[[Document], None], tell: Notify):
        """`check` raises DamageError for a document that can't be used."""
        self.path, self._check, self._tell = path, check, tell
        self._name = printable(str(path))
        self._unsaved: list[Callable[[Document], object]] = []
        self._trouble = ""  # the last that was told, so that it is told once
        self.data: Document = {"version": VERSION}
        try:
            try:
                self.data = self._read() or self.data
            except DamageError:
                with self._locked():  # another copy may be putting a good file in its place
                    self.data = self._read_or_set_aside() or self.data
        except _HandsOffError as error:
            self._cannot_save(str(error))

    def change(self, edit: Callable[[Document], object]) -> None:
        """Make a change and save it. One that can't be saved holds, and is saved with the next."""
        edit(self.data)
        self._unsaved.append(edit)
        try:
            with self._locked():
                if on_disk := self._read_or_set_aside():  # another copy may have saved since
                    for each in self._unsaved:
                        each(on_disk)
                    self.data = on_disk
                self._write()
        except _HandsOffError as error:
            self._cannot_save(str(error))
        else:
            self._unsaved, self._trouble = [], ""

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other copies of the game from changing the file. A killed copy's lock ends too."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock", timeout=_PATIENCE):
                yield
        except Timeout:
            raise _HandsOffError(f"{self._name} is locked by another copy of the game") from None
        except OSError as error:
            cause = error.strerror or error
            raise _HandsOffError(f"{self._name} can't be written: {cause}") from None

    def _write(self) -> None:
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, "it is read-only")
        remove_leftovers(self.path)
        with replacing(self.path) as file:
            file.write(json.dumps(self.data, indent=2).encode() + b"\n")

    def _read(self) -> Document | None:
        if not os.path.exists(self.path):  # noqa: PTH110 - Path raises in a forbidden folder
            return None
        return self._parsed(read_bytes(self.path, _HandsOffError))

    def _read_or_set_aside(self) -> Document | None:
        try:
            return self._read()
        except DamageError as damage:
            self._set_aside(str(damage))
            return None

    def _parsed(self, data: bytes) -> Document:
        try:
            document = json.loads(decoded(data, self.path.name, DamageError))
        except json.JSONDecodeError as error:
            raise DamageError(f"line {error.lineno}, column {error.colno}: {error.msg}") from None
        except (ValueError, RecursionError):
            raise DamageError("a number is too long, or the nesting too deep") from None
        if not isinstance(document, dict):
            raise DamageError("it is not a JSON object")
        expect(is_whole(document.get("version"), 1, 2**63), "version", "a whole number")
        if document["version"] > VERSION:
            raise _HandsOffError(f"{self._name} is from a newer slopegame, so it is left alone")
        self._check(document)
        return document

    def _set_aside(self, damage: str) -> None:
        places = (self.path.with_suffix(f".damaged-{n}.json") for n in count(1))
        aside = next(place for place in places if not os.path.lexists(place))
        fault = f"{self._name} is damaged ({damage})"
        try:
            self.path.rename(aside)
        except OSError as error:
            raise _HandsOffError(f"{fault}, and can't be moved: {error.strerror}") from None
        self._tell(
            "A damaged file was set aside",
            f"{fault}. It is kept as {aside.name}, and the game starts a new one.",
        )

    def _cannot_save(self, why: str) -> None:
        if why != self._trouble:
            heading = f"Your {self.path.stem} can't be saved"
            self._tell(heading, f"{why}. You can play on, and changes last until you quit.")
        self._trouble = why
