"""What the commands write: warnings about a map, traces, and the checks on output files."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISDIR

import click

from slopegame.errors import SettingError, printable, quoted
from slopegame.game.level import Level, MapWarning
from slopegame.game.start import in_tiles
from slopegame.game.world_state import State
from slopegame.replay.session import trace_line


def location_of(level: Level, warning: MapWarning) -> dict[str, float | None]:
    """Where a warning is: `x` and `y` as for --start, and the column and row as in Tiled."""
    if warning.place is None:
        return dict.fromkeys(("x", "y", "column", "row"))
    grid, (x, y) = level.grid, warning.place
    left, bottom = level.artwork.corner if level.artwork else (0, grid.height)
    return {
        "x": round(x, 2),
        "y": round(y, 2),
        "column": int((left + x) // grid.tile_width),
        "row": int((bottom - y - 0.5) // grid.tile_height),
    }


def error_line(map_file: Path, error: str) -> str:
    """An error that begins with its map's name, even if it is in a file that the map names."""
    prefix = f"{printable(str(map_file))}:"
    return error if error.startswith(prefix) else f"{prefix} {error}"


def warning_line(level: Level, warning: MapWarning) -> str:
    """A warning as a line of text, with its place."""
    if warning.place is None:
        return f"warning: {warning.text}"
    tiles = "" if level.artwork else f"{in_tiles(level.grid, warning.place)}; "
    place = "{x:.10g},{y:.10g} ({tiles}column {column}, row {row})"
    return f"warning at {place.format(tiles=tiles, **location_of(level, warning))}: {warning.text}"


def _file_name(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    """Refuse standard output as the file of --record."""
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
        if obstacle := _obstacle(path):
            raise SettingError(f"{shown}: can't be written: {obstacle}")
        if any(_same(path, other) for other in taken):
            raise SettingError(f"{shown}: won't be written: this command also uses that file")
        taken.append(path)


def check_suffix(option: str, name: str | None, suffix: str) -> None:
    """Refuse an output whose name doesn't end as its format's does."""
    if name and not name.lower().endswith(suffix):
        kind = suffix[1:].upper()
        raise SettingError(f"{option} writes a {kind}, so {quoted(name)} must end in {suffix}")


def _obstacle(path: Path) -> str | None:
    """Why a file can't be written there, if it can't."""
    try:
        if S_ISDIR(path.stat().st_mode):
            return "it is a folder"
    except (FileNotFoundError, NotADirectoryError):
        if not path.parent.is_dir():
            return "its folder doesn't exist"
        path = path.parent
    except OSError as error:  # the name is too long, most often
        return error.strerror
    return None if os.access(path, os.W_OK) else "permission denied"


def _same(a: Path, b: Path) -> bool:
    """Whether two paths name one file, which need not exist."""
    try:
        return a.samefile(b)
    except OSError:  # one of them isn't there
        return os.path.realpath(a) == os.path.realpath(b)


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
