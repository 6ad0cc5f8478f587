"""Toasts: short messages that are shown one after another, each for long enough to read."""

import sys
from textwrap import wrap
from typing import NamedTuple

from slopegame.app.render.batch import MONO, LabelBatch, SpriteBatch
from slopegame.app.tick_loop import MAX_FRAME_SECONDS
from slopegame.app.ui.hud import SMALL
from slopegame.app.ui.lettering import lettering
from slopegame.app.ui.style import GOLD, LETTER, RED, put_panel, ui_scale
from slopegame.errors import printable

_GLANCE, _READING = 1.5, 10.0  # seconds
_MAX_LINES = 5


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
        detail = printable(detail)
        print(detail, file=sys.stderr)
        self.add(Toast(heading, detail, bad=True))

    def dismiss(self) -> None:
        """Drop all but the warnings."""
        self._waiting = [each for each in self._waiting if each.bad]

    def update(self, seconds: float) -> None:
        self._shown += min(
            seconds, MAX_FRAME_SECONDS
        )  # the wait for a level is no time for reading
        if self.toast and self._shown > (_READING if self.toast.detail else _GLANCE):
            self._waiting, self._shown = self._waiting[1:], 0.0


class ToastPanel:
    """Draws a toast. Its detail has paths and errors, so that is in a typewriter's letters."""

    def __init__(self) -> None:
        self._sprites, self._labels = SpriteBatch(), LabelBatch()

    def draw(self, size: tuple[int, int], toast: Toast, top: float) -> float:
        """Draw a toast below `top`. Returns the height below which the window is free."""
        unit = ui_scale(*size)
        font, margin, pitch = lettering(round(SMALL * unit)), 12 * unit, 22 * unit
        room, top = size[0] - 4 * margin, top - 4 * unit
        headings = wrap(toast.heading, max(int(room / (0.55 * font.size)), 10))
        letters = max(int(room / (LETTER[MONO] * round(15 * unit))), 10)
        lines = wrap(toast.detail, letters, max_lines=_MAX_LINES)
        places = [(2 * margin, top - 18 * unit - n * pitch) for n in range(len(headings + lines))]
        widths = [font.width(heading) for heading in headings]
        for line, place in zip(lines, places[len(headings) :], strict=True):
            widths.append(self._labels.put(line, place, 15 * unit, font=MONO))
        tall = 14 * unit + len(places) * pitch
        put_panel(self._sprites, margin, top - tall, max(widths) + 2 * margin, tall)
        for heading, place in zip(headings, places, strict=False):
            font.put(self._sprites, heading, place, RED if toast.bad else GOLD)
        self._sprites.draw()
        self._labels.draw()
        return top - tall - margin / 3
