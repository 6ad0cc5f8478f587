"""The menus that open over a level."""

from functools import partial

import arcade
from arcade import key

from slopegame.app.context import AppContext
from slopegame.app.input.bindings import Button
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.screens.options import Options
from slopegame.app.ui.style import PALE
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
    """The pause menu."""

    def __init__(self, context: AppContext, title: str, retry: Action):
        super().__init__(context, retry)
        self._title = title

    def items(self) -> list[Item]:
        choices: list[tuple[str, Action]] = [
            ("Resume", self.back),
            ("Retry", self.retry),
            ("Options", lambda: self.open(Options(self.context))),
            ("Levels", partial(self.context.go, "levels")),
            ("Title screen", partial(self.context.go, "title")),
            ("Quit", arcade.get_window().close),
        ]
        return column(choices, MIDDLE, 472)

    def intercept(self, button: Button) -> bool:
        if button == "start":
            self.back()
        return self.closed or super().intercept(button)

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, "Paused", Box(MIDDLE, 365, 420, 520))
        canvas.text(self._title[:60], (MIDDLE, 532), 20, PALE, within=380)
