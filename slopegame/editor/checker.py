"""Keeping a map's warnings and the solver's verdict in step with its edits."""

from functools import partial
from typing import NamedTuple

from slopegame.editor.checks import Overview, Solution, Survey, solve, survey
from slopegame.editor.directive import directive_of
from slopegame.editor.editor import Editor
from slopegame.editor.jobs import Job
from slopegame.editor.live.level import Fault
from slopegame.editor.text.document import Document
from slopegame.errors import MapError
from slopegame.loaders.text.source import SourceError
from slopegame.terrain.shapes import Point
from slopegame.terrain.tiles import TILE

_MAX_PROBLEMS = 200


class Problem(NamedTuple):
    """An error, which keeps the map from loading, or a warning."""

    text: str
    is_error: bool
    place: Point | None = None  # in tiles
    key: int | None = None  # of the directive that it is in


class Checker:
    """Runs `check` and the solver beside the editor. What they found goes when the map changes."""

    def __init__(self, editor: Editor):
        self._editor = editor
        self._document: Document | None = None  # that the jobs are about
        self._survey: Job[Survey] | None = None
        self._solver: Job[Solution] | None = None
        self._overview: Overview | None = None

    @property
    def is_checked(self) -> bool:
        """Whether the warnings are those of the map as it is."""
        return bool(self._is_current() and self._survey and self._survey.is_over)

    @property
    def is_solving(self) -> bool:
        return bool(self._is_current() and self._solver and not self._solver.is_over)

    @property
    def solution(self) -> Solution | None:
        if not (self._is_current() and self._solver):
            return None
        if self._solver.is_over and not (self._solver.latest and self._solver.latest.is_final):
            return Solution("no way found: the solver has stopped", is_final=True)
        return self._solver.latest or Solution("searching for a way")

    @property
    def overview(self) -> Overview | None:
        """The latest picture of the map. It stays until there is a newer one."""
        self._overview = self._found().overview or self._overview
        return self._overview

    def problems(self) -> list[Problem]:
        """The errors, which are known at once, or else the warnings."""
        found, faults = self._found(), self._editor.live.faults[:_MAX_PROBLEMS]
        if not faults and found.error:
            faults = [self._fault_of(found.error)]
        warnings = [
            Problem(text, False, place and (place[0] / TILE, place[1] / TILE))
            for _, text, place in found.warnings[:_MAX_PROBLEMS]
        ]
        return [*map(self._problem_of, faults), *warnings]

    def check(self) -> None:
        """Start looking the map over, unless that has been done."""
        if not (self._is_current() and self._survey):
            self._survey = Job(partial(survey, self._editor.document.text, self._editor.file.path))

    def solve(self) -> None:
        self._is_current()
        self.stop_solving()
        self._solver = Job(partial(solve, self._editor.document.text, self._editor.file.path))

    def stop_solving(self) -> None:
        if self._solver:
            self._solver.cancel()
        self._solver = None

    def stop(self) -> None:
        """End the jobs that are running, and keep what the others have found."""
        if self._solver and not self._solver.is_over:
            self.stop_solving()
        if self._survey and not self._survey.is_over:
            self._survey.cancel()
            self._survey = None

    def _is_current(self) -> bool:
        """Whether the jobs are about the map as it is. If they aren't, they are dropped."""
        if self._document is self._editor.document:
            return True
        self.stop()
        self._document, self._survey, self._solver = self._editor.document, None, None
        return False

    def _found(self) -> Survey:
        return (self._survey.latest if self._is_current() and self._survey else None) or Survey()

    def _fault_of(self, error: MapError) -> Fault:
        document = self._editor.document
        if not isinstance(error, SourceError):
            return Fault(str(error))
        if (place := error.line - 1) in document.rows.places:
            return Fault(error.cause, (error.column - 1, document.rows.places.index(place)))
        return Fault(error.cause, key=document.lines[place].key)

    def _problem_of(self, fault: Fault) -> Problem:
        text, cell, key = fault
        document, (wide, tall) = self._editor.document, self._editor.live.size
        if cell:
            return Problem(text, True, (cell[0] + 0.5, cell[1] + 0.5))
        if not (line := document.directives.get(key or 0)):
            return Problem(text, True)
        text, place = f"line {document.lines.index(line) + 1}: {text}", None
        if directive := directive_of(line):
            x, y = directive.points[0]
            place = min(max(x, 0), wide), min(max(y, 0), tall)
        return Problem(text, True, place, key)
