"""A versioned JSON file of the player's. No failure to read or write it stops the game."""

import errno
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import msgspec
from filelock import FileLock, Timeout

from slopegame.errors import SlopeGameError, printable
from slopegame.files import decoded, read_bytes, remove_leftovers, replacing

# Raise it only for a change that an older game would misread. A new field needs no new version.
VERSION = 1
_LOCK_TIMEOUT = 2  # seconds to wait for another copy's save, during which the game stands still

Document = dict[str, Any]
Notify = Callable[[str, str], object]  # shows the player a heading and a sentence


class DamageError(SlopeGameError):
    """The file is not what the game would have written."""


class _UnusableError(SlopeGameError):
    """The file must be neither used nor replaced."""


def whole_number(low: int, high: int) -> msgspec.Meta:
    """The rule for a whole number. Put it on a float, since some tools write 80 as 80.0."""
    return msgspec.Meta(ge=low, le=high, multiple_of=1)


class _Versioned(msgspec.Struct):
    version: Annotated[float, whole_number(1, 2**63)]


def _validate(document: Document, schema: type[msgspec.Struct]) -> None:
    try:
        msgspec.convert(document, schema)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise DamageError(str(error).replace("`$.", "`").replace("`", "'")) from None


class Store:
    """One such file. `data` is the whole document, so that unknown fields are kept."""

    def __init__(self, path: Path, schema: type[msgspec.Struct], notify: Notify):
        """A file that doesn't match `schema` is set aside. Trouble is reported to `notify`."""
        self.path, self._schema, self._notify = path, schema, notify
        self._name = printable(str(path))
        self._unsaved: list[Callable[[Document], object]] = []
        self._trouble = ""  # the last one reported, so that it is reported once
        self.data: Document = {"version": VERSION}
        try:
            try:
                self.data = self._read() or self.data
            except DamageError:
                with self._locked():  # another copy may be putting a good file in its place
                    self.data = self._read_or_set_aside() or self.data
        except _UnusableError as error:
            self._cannot_save(str(error))

    def change(self, edit: Callable[[Document], object]) -> None:
        """Make a change and save it. If it can't be saved, it is tried again with the next one."""
        edit(self.data)
        self._unsaved.append(edit)
        try:
            with self._locked():
                if on_disk := self._read_or_set_aside():  # another copy may have saved since
                    for each in self._unsaved:
                        each(on_disk)
                    self.data = on_disk
                self._write()
        except _UnusableError as error:
            self._cannot_save(str(error))
        else:
            self._unsaved, self._trouble = [], ""

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other copies of the game from changing the file. A lock ends with its process."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock", timeout=_LOCK_TIMEOUT):
                yield
        except Timeout:
            raise _UnusableError(f"{self._name} is locked by another copy of the game") from None
        except OSError as error:
            cause = error.strerror or error
            raise _UnusableError(f"{self._name} can't be written: {cause}") from None

    def _write(self) -> None:
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise PermissionError(errno.EACCES, "it is read-only")
        remove_leftovers(self.path)
        with replacing(self.path) as file:
            file.write(json.dumps(self.data, indent=2).encode() + b"\n")

    def _read(self) -> Document | None:
        if not os.path.exists(self.path):  # noqa: PTH110 - Path raises in a forbidden folder
            return None
        return self._parsed(read_bytes(self.path, _UnusableError))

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
        _validate(document, _Versioned)
        if document["version"] > VERSION:
            raise _UnusableError(f"{self._name} is from a newer slopegame, so it is left alone")
        _validate(document, self._schema)
        return document

    def _set_aside(self, damage: str) -> None:
        """Rename a damaged file, so that it is never overwritten, and tell the player."""
        places = (self.path.with_suffix(f".damaged-{n}.json") for n in count(1))
        aside = next(place for place in places if not os.path.lexists(place))
        fault = f"{self._name} is damaged ({damage})"
        try:
            self.path.rename(aside)
        except OSError as error:
            raise _UnusableError(f"{fault}, and can't be moved: {error.strerror}") from None
        self._notify(
            "A damaged file was set aside",
            f"{fault}. It is kept as {aside.name}, and the game starts a new one.",
        )

    def _cannot_save(self, why: str) -> None:
        if why != self._trouble:
            heading = f"Your {self.path.stem} can't be saved"
            self._notify(heading, f"{why}. You can play on, and changes last until you quit.")
        self._trouble = why
