"""Toasts: short messages that are shown one after another, each for long enough to read."""

import sys
from typing import NamedTuple

from slopegame.app.tick_loop import MAX_FRAME_SECONDS

_GLANCE, _READING = 1.5, 10.0  # seconds


class Toast(NamedTuple):
    """A message that doesn't stop the game."""

    heading: str
    detail: str = ""
    bad: bool = False


class Toasts:
    """The queue of toasts. The first is the one on the screen."""

    def __init__(self) -> None:
        self._waiting: list[Toast] = []
        self._shown = 0.0  # seconds

    @property
    def toast(self) -> Toast | None:
        return self._waiting[0] if self._waiting else None

    def add(self, toast: Toast) -> None:
        """Queue a toast. It replaces all that are waiting, apart from warnings."""
        if not (self.toast and self.toast.bad):
            self._shown = 0.0
        self._waiting = [*(each for each in self._waiting if each.bad), toast]

    def warn(self, heading: str, detail: str) -> None:
        """Queue a warning, and print it in the terminal too."""
        print(detail, file=sys.stderr)
        self.add(Toast(heading, detail, bad=True))

    def update(self, seconds: float) -> None:
        self._shown += min(
            seconds, MAX_FRAME_SECONDS
        )  # the wait for a level is no time for reading
        if self.toast and self._shown > (_READING if self.toast.detail else _GLANCE):
            self._waiting, self._shown = self._waiting[1:], 0.0
