"""The menus that open over a level."""

from collections.abc import Callable, Sequence
from functools import partial

import arcade
from arcade import key

from slopegame.app.context import AppContext
from slopegame.app.input.bindings import Button
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.intro import Hints
from slopegame.app.ui.screens.options import Options
from slopegame.app.ui.style import GOLD, PALE, SLATE
from slopegame.app.ui.widgets import MIDDLE, Action, Item, Screen, column


class OverLevel(Screen):
    """A menu that opens over a level. The retry key works in it too, and Q quits."""

    def __init__(self, context: AppContext, retry: Action):
        super().__init__(context)
        self.retry = retry

    def intercept(self, button: Button) -> bool:
        action = self.context.bindings.actions.get(button)
        if action == "retry" and button not in (key.ENTER, key.SPACE, "a", "b"):
            self.retry()
        elif button == key.Q and not action:
            arcade.get_window().close()
        else:
            return False
        return True


class Pause(OverLevel):
    """The pause menu, beside the keys that the HUD no longer shows."""

    def __init__(
        self,
        context: AppContext,
        title: str,
        choices: Sequence[tuple[str, Action]],
        hints: Callable[[], Hints],
    ):
        """`choices` are the level's own, such as Edit. The first is that of the retry key."""
        super().__init__(context, choices[0][1])
        self._title, self._choices, self._hints = title, choices, hints

    def items(self) -> list[Item]:
        choices: list[tuple[str, Action]] = [
            ("Resume", self.back),
            *self._choices,
            ("Options", lambda: self.open(Options(self.context))),
            ("Levels", partial(self.context.go, "levels")),
            ("Title screen", partial(self.context.go, "title")),
            ("Quit", arcade.get_window().close),
        ]
        return column(choices, MIDDLE, 472 + self._taller)

    def intercept(self, button: Button) -> bool:
        if button == "start":
            self.back()
        return self.closed or super().intercept(button)

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Paused", Box(MIDDLE, 365, 420, 520 + 2 * self._taller))
        canvas.text(self._title[:60], (MIDDLE, 532 + self._taller), 21, PALE, within=380)
        hints = self._hints()
        canvas.panel(Box(1010, 365, 270, 42 * len(hints) + 30), radius=22)
        for n, (name, meaning) in enumerate(hints):
            y = 365 + 42 * ((len(hints) - 1) / 2 - n)
            canvas.panel(Box(960, y, 120, 32), SLATE, 8)
            canvas.text(name, (960, y), 19, GOLD, within=110)
            canvas.text(meaning.title(), (1036, y), 19, centred=False)

    @property
    def _taller(self) -> int:
        return 31 * (len(self._choices) - 1)
