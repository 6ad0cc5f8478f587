"""Which message is shown over the map."""

from typing import NamedTuple

from arcade.types import RGBA255

from slopegame.app.ui.style import GOLD, GREEN, RED
from slopegame.app.ui.toasts import Toast
from slopegame.editor.checker import Checker, Problem
from slopegame.editor.editor import Editor


class Banner(NamedTuple):
    heading: str
    detail: str = ""
    colour: RGBA255 = GOLD


def sentence(text: str) -> str:
    """A message of the loader or the solver, with a capital letter."""
    return text[:1].upper() + text[1:]


def banner_for(
    editor: Editor, checker: Checker, toast: Toast | None, problems: list[Problem]
) -> Banner | None:
    """The most urgent of what there is to say."""
    if toast:
        return Banner(toast.heading, toast.detail, RED if toast.bad else GOLD)
    if solution := checker.solution:
        if not solution.is_final:
            return Banner(f"Searching for a way: {solution.progress:.0%}", "F5 stops it")
        return Banner(sentence(solution.message), "", GREEN if solution.way else RED)
    if problems and problems[0].is_error and editor.document is editor.settled:
        return Banner(
            "The map has an error, so the game won't load it", sentence(problems[0].text), RED
        )
    return _advice(editor) if editor.file.is_new and not editor.file.exists else None


def _advice(editor: Editor) -> Banner | None:
    """The next step for someone who has just begun a level."""
    if not (editor.history.can_undo or editor.history.can_redo or editor.trail):
        return Banner(
            "Drag a point of the hill, and watch the hero's path change", "F1 shows the keys"
        )
    if not editor.trail:
        return Banner(
            "Add hills, ramps and loops with the tools on the left",
            "The arrow keys move along the map. Enter plays, and Esc comes back",
        )
    if editor.record.ticks(editor.document):
        return Banner("You have beaten it. Export makes a zip for a friend")
    return None
