"""Notices that are shown one after another, each for long enough to read."""

import sys
from typing import NamedTuple

from slopegame.app.pace import LONGEST_FRAME

_GLANCE, _READING = 1.5, 10.0  # seconds


class Notice(NamedTuple):
    """News that doesn't stop the game."""

    heading: str
    detail: str = ""
    bad: bool = False


class News:
    def __init__(self) -> None:
        self._waiting: list[Notice] = []
        self._shown = 0.0  # seconds

    @property
    def notice(self) -> Notice | None:
        return self._waiting[0] if self._waiting else None

    def add(self, notice: Notice) -> None:
        """It takes the place of any news but bad news."""
        if not (self.notice and self.notice.bad):
            self._shown = 0.0
        self._waiting = [*(each for each in self._waiting if each.bad), notice]

    def warn(self, heading: str, detail: str) -> None:
        print(detail, file=sys.stderr)
        self.add(Notice(heading, detail, bad=True))

    def update(self, seconds: float) -> None:
        self._shown += min(seconds, LONGEST_FRAME)  # the wait for a level is no time for reading
        if self.notice and self._shown > (_READING if self.notice.detail else _GLANCE):
            self._waiting, self._shown = self._waiting[1:], 0.0
