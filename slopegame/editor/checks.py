"""What is found out about a whole map in a `Job`: its warnings, its overview, and a way through."""

from collections.abc import Callable
from math import ceil
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from slopegame.analysis.lint import notes_on, warnings_of
from slopegame.analysis.solver.search import Findings
from slopegame.analysis.solver.solve import solve_world
from slopegame.errors import MapError
from slopegame.game.level import MapWarning
from slopegame.game.world import World
from slopegame.loaders.text.reader import read_text_map
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Point

SOLVER_SECONDS = 60

_REPORT_EVERY = 0.25  # seconds
_MAX_REACHED = 4000  # places that a report has
_MAX_OVERVIEW = 512  # cells across and up; a larger map is sampled


class Overview(NamedTuple):
    """A small picture of a map, as RGBA with its top row first."""

    size: Cell
    pixels: bytes


class Survey(NamedTuple):
    """What `check` says of a map."""

    error: MapError | None = None
    warnings: tuple[MapWarning, ...] = ()
    overview: Overview | None = None


class Solution(NamedTuple):
    """How a search stands. Places are in px."""

    message: str
    progress: float = 0.0
    reached: tuple[Point, ...] = ()
    closest: Point | None = None
    way: tuple[Point, ...] = ()
    is_final: bool = False


def survey(text: str, path: Path, report: Callable[[Survey], None]) -> None:
    try:
        level = read_text_map(text, path)
    except MapError as error:
        report(Survey(error))
        return
    notes = [MapWarning("note", note) for note in notes_on(level) if note != level.start_guess]
    if level.start_guess and level.can_hold_goal:
        notes.append(MapWarning("note", "the map has no start, so this is a guess", level.start))
    report(found := Survey(overview=_overview(level.grid)))  # first, since the lint is slower
    report(found._replace(warnings=(*warnings_of(level), *notes)))


def solve(text: str, path: Path, report: Callable[[Solution], None]) -> None:
    reported = monotonic()

    def on_progress(findings: Findings) -> None:
        nonlocal reported
        if monotonic() - reported > _REPORT_EVERY:
            report(_solution("searching for a way", findings))
            reported = monotonic()

    try:
        outcome = solve_world(World(read_text_map(text, path)), SOLVER_SECONDS, on_progress)
    except MapError as error:
        report(Solution(f"no way found: {error}", is_final=True))
        return
    final = _solution(outcome.message, outcome.findings)._replace(is_final=True)
    report(
        final._replace(way=tuple(outcome.path), reached=(), closest=None) if outcome.path else final
    )


def _solution(message: str, findings: Findings) -> Solution:
    reached = tuple(findings.reached)[:: len(findings.reached) // _MAX_REACHED + 1]
    return Solution(message, findings.progress, reached, findings.closest)


def _overview(grid: Grid) -> Overview:
    colours = [bytes(4) if t.is_air else bytes([*t.material.colour, 255]) for t in grid.palette]
    columns, rows = (
        range(0, side, ceil(side / _MAX_OVERVIEW)) for side in (grid.columns, grid.rows)
    )
    cells = (
        grid.cells[row * grid.columns + column] for row in reversed(rows) for column in columns
    )
    return Overview((len(columns), len(rows)), b"".join(map(colours.__getitem__, cells)))
