"""The help card."""

from collections.abc import Iterable

from slopegame.app.context import AppContext
from slopegame.app.editor.commands import COMMANDS
from slopegame.app.editor.dialogs import Dialog
from slopegame.app.editor.icons import icon
from slopegame.app.editor.marks import FLIGHT, PATH, TRAIL, WAY
from slopegame.app.input.bindings import Button
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.style import GOLD, GREEN, PALE
from slopegame.app.ui.widgets import MIDDLE, Item, row
from slopegame.editor.tools.tool import Tool

_STEPS = (
    "Draw hills, ramps and loops, and paint coins and enemies. The probe's path follows each edit.",
    "Beat the level from its start to set its medal times. Then export it, and give the zip away.",
)
_COMMANDS = (
    "play play_here solve save export rename undo redo copy cut paste select_all mirror delete"
)
_VIEW = (
    ("Right drag", "pan; the arrows do too"),
    ("Wheel", "zoom; with Shift, pan"),
    ("Ctrl+drag", "don't snap"),
    ("Shift+arrows", "nudge the selection"),
    ("Home", "show the start"),
)
_MARKS = (
    ("dot", PATH, "the probe, on the ground"),
    ("dot", FLIGHT, "the probe, in flight"),
    ("dot", TRAIL, "your last test run"),
    ("dot", WAY, "the solver's way"),
    ("dot", GOLD, "a point, to drag"),
    ("plus", GOLD, "drag it to add a point"),
    ("diamond", GREEN, "a radius, a base or a travel"),
    ("warning", GOLD, "a warning; red is an error"),
)
_TOP, _PITCH = 496, 26


class Help(Dialog):
    """The keys, the mouse, and what the marks mean. Any key closes it."""

    def __init__(self, context: AppContext, tools: Iterable[Tool]):
        super().__init__(context)
        self._tools = [(tool.key, tool.label.lower()) for tool in tools if tool.key]

    def items(self) -> list[Item]:
        return row([("Close", self.back)], MIDDLE, 100)

    def intercept(self, button: Button) -> bool:
        self.back()
        return True

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "The editor", Box(MIDDLE, 365, 1060, 620))
        for n, step in enumerate(_STEPS):
            canvas.text(step, (MIDDLE, 575 - 26 * n), 17, WHITE)
        commands = [
            (COMMANDS[name].keys, COMMANDS[name].label.lower()) for name in _COMMANDS.split()
        ]
        for x, indent, pairs in ((170, 34, self._tools), (380, 84, commands), (720, 124, _VIEW)):
            for n, (keys, meaning) in enumerate(pairs):
                canvas.text(keys, (x, _TOP - _PITCH * n), 17, GOLD, centred=False)
                canvas.text(meaning, (x + indent, _TOP - _PITCH * n), 17, PALE, centred=False)
        for n, (name, colour, meaning) in enumerate(_MARKS, len(_VIEW) + 1):
            canvas.picture(icon(name), Box(730, _TOP - _PITCH * n, 19, 19), colour=colour)
            canvas.text(meaning, (754, _TOP - _PITCH * n), 17, PALE, centred=False)
