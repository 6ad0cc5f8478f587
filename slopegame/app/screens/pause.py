"""The menus that open over a level."""

from functools import partial

import arcade
from arcade import key

from slopegame.app.bindings import Button
from slopegame.app.screens.canvas import Box, Canvas
from slopegame.app.screens.options import Options
from slopegame.app.screens.screen import MIDDLE, Act, Item, Screen, column
from slopegame.app.shell import Shell
from slopegame.app.style import PALE


class OverLevel(Screen):
    """The key that retries works here too, and Q quits."""

    def __init__(self, shell: Shell, retry: Act):
        super().__init__(shell)
        self.retry = retry

    def intercept(self, button: Button) -> bool:
        action = self.shell.bindings.actions.get(button)
        if action == "retry" and button not in (key.ENTER, key.SPACE, "a", "b"):
            self.retry()
        elif button == key.Q and not action:
            arcade.get_window().close()
        else:
            return False
        return True


class Pause(OverLevel):
    def __init__(self, shell: Shell, title: str, retry: Act):
        super().__init__(shell, retry)
        self._title = title

    def items(self) -> list[Item]:
        choices: list[tuple[str, Act]] = [
            ("Resume", self.back),
            ("Retry", self.retry),
            ("Options", lambda: self.open(Options(self.shell))),
            ("Levels", partial(self.shell.go, "levels")),
            ("Title screen", partial(self.shell.go, "title")),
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
