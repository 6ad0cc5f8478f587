"""Undo and redo."""

from dataclasses import replace
from pathlib import Path

from slopegame.editor.text.document import Document


class History:
    """The states of a map. A gesture previews many, and commits its last as one step."""

    def __init__(self, document: Document):
        self.settled = document  # as the last step left it
        self.current = document  # with the gesture that is under way
        self._before: list[Document] = []
        self._after: list[Document] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._after)

    def commit(self) -> None:
        """Make the current state a step, unless it is no different."""
        if self.current.lines != self.settled.lines:
            self._before.append(self.settled)
            self._after.clear()
            self.settled = self.current
        self.current = self.settled

    def undo(self) -> None:
        self._step(self._before, self._after)

    def redo(self) -> None:
        self._step(self._after, self._before)

    def move_to(self, folder: Path) -> None:
        """The map's file is now in another folder, and so all its states are."""
        for states in (self._before, self._after):
            states[:] = [replace(state, folder=folder) for state in states]
        self.settled = self.current = replace(self.settled, folder=folder)

    def _step(self, source: list[Document], sink: list[Document]) -> None:
        if source:
            sink.append(self.settled)
            self.settled = source.pop()
        self.current = self.settled
