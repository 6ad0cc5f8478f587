"""The lab's controls as a menu, for a mouse or a gamepad. The heroes run on behind it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from slopegame.app.screens.canvas import NIGHT, Box, Canvas
from slopegame.app.screens.screen import Act, Item, Screen, setting
from slopegame.app.shell import Shell

_X, _TOP, _PITCH, _WIDTH = 1056, 520, 40, 410


class Dial(NamedTuple):
    label: str
    value: str
    turn: Callable[[int], object]


class LabMenu(Screen):
    def __init__(
        self, shell: Shell, dials: Callable[[], list[Dial]], acts: Sequence[tuple[str, Act]]
    ):
        super().__init__(shell)
        self._dials, self._acts = dials, (*acts, ("Close menu", self.back))

    def items(self) -> list[Item]:
        dials = self._dials()
        rows = range(len(dials) + len(self._acts))
        boxes = (Box(_X, _TOP - _PITCH * row, _WIDTH, 34) for row in rows)
        items = [setting(next(boxes), *dial) for dial in dials]
        return items + [Item(next(boxes), *act) for act in self._acts]

    def paint(self, canvas: Canvas) -> None:
        tall = _PITCH * (len(self.items()) - 1)
        canvas.panel(Box(_X, _TOP - tall / 2, _WIDTH + 24, tall + 62), (*NIGHT[:3], 240))
