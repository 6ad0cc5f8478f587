"""Files that a command writes."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from slopegame.errors import SettingError, printable, quoted
from slopegame.formats.trace import trace_line
from slopegame.game.state import State


def _file_name(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    if name == "-":
        raise SettingError(
            "--record needs the name of a file, since a replay finds its map from there"
        )
    return name


record_option = click.option(
    "--record", metavar="FILE", callback=_file_name, help="Write a replay."
)


def check_outputs(outputs: Iterable[str | None], inputs: Iterable[str | Path]) -> None:
    """Refuse, before any work is done, a file that can't be written or that would lose data."""
    taken = [Path(name) for name in inputs]
    for name in outputs:
        if name is None or name == "-":
            continue
        if not name:
            raise SettingError("the name of an output file is empty")
        path, shown = Path(name), printable(name)
        if path.is_dir():
            raise SettingError(f"{shown}: can't be written: it is a folder")
        if not path.parent.is_dir():
            raise SettingError(f"{shown}: can't be written: its folder doesn't exist")
        if not os.access(path if path.exists() else path.parent, os.W_OK):
            raise SettingError(f"{shown}: can't be written: permission denied")
        if any(_same(path, other) for other in taken):
            raise SettingError(f"{shown}: won't be written: this command also uses that file")
        taken.append(path)


def check_suffix(option: str, name: str | None, suffix: str) -> None:
    if name and not name.lower().endswith(suffix):
        kind = suffix[1:].upper()
        raise SettingError(f"{option} writes a {kind}, so {quoted(name)} must end in {suffix}")


def _same(a: Path, b: Path) -> bool:
    return (
        a.samefile(b) if a.exists() and b.exists() else os.path.realpath(a) == os.path.realpath(b)
    )


@contextmanager
def tracing(name: str | None, live: bool = False) -> Iterator[Callable[[State], object]]:
    """A function that writes a state to the trace. A `live` trace is flushed at every line."""
    if name is None:
        yield lambda state: None
    elif name == "-":
        yield lambda state: print(trace_line(state), end="", file=sys.stdout, flush=live)
    else:
        try:
            with Path(name).open("w", 1 if live else -1, encoding="utf-8", newline="\n") as file:
                yield lambda state: file.write(trace_line(state))
        except OSError as error:
            error.filename = error.filename or name  # a full disk doesn't say which file
            raise
