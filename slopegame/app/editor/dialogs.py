"""The editor's dialogs: a question, a list to choose from, and a line to type."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from arcade import key

from slopegame.app.context import AppContext
from slopegame.app.editor.gui import HOVER, WELL, wrapped
from slopegame.app.input.bindings import Button
from slopegame.app.render.batch import MONO
from slopegame.app.ui.canvas import Box, Canvas
from slopegame.app.ui.style import GOLD, LETTER, PALE, RED, blank
from slopegame.app.ui.widgets import MIDDLE, Action, Item, Screen, row
from slopegame.editor.options import Choice, Option
from slopegame.errors import SlopeGameError, printable

_SHOWN = 64  # letters of a line that are in view
_SIZE = 20  # of those letters


class Dialog(Screen):
    """A menu over the editor. It has a rim, since the bars behind it are of its own colour."""

    def sheet(self, canvas: Canvas, heading: str, box: Box) -> None:
        canvas.panel(box.grown(3), HOVER, 25)
        super().sheet(canvas, heading, box)


class Question(Dialog):
    """Asks what to do."""

    def __init__(
        self, context: AppContext, heading: str, text: str, choices: Sequence[tuple[str, Action]]
    ):
        """Going back takes the last of the `choices`, which must be one that loses nothing."""
        super().__init__(context)
        self.heading, self._lines, self._choices = heading, wrapped(text, 820, 19, 4), choices

    def items(self) -> list[Item]:
        choices = [(label, partial(self._answer, act)) for label, act in self._choices]
        return row(choices, MIDDLE, 258)

    def back(self) -> None:
        self._answer(self._choices[-1][1])

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, self.heading, Box(MIDDLE, 360, 940, 310))
        for n, line in enumerate(self._lines):
            canvas.text(line, (MIDDLE, 366 + 27 * ((len(self._lines) - 1) / 2 - n)), 19, PALE)

    def _answer(self, act: Action) -> None:
        self.closed = True
        act()


class Chooser(Dialog):
    """Shows all of an option's choices at once."""

    def __init__(
        self, context: AppContext, option: Choice, value: str, choose: Callable[[str], object]
    ):
        super().__init__(context)
        self._option, self._choose = option, choose
        self._across = min(len(option.choices), 5 if len(option.choices) != 7 else 4)
        self._rows = ceil(len(option.choices) / self._across)
        self.focus = option.choices.index(value) if value in option.choices else 0

    def items(self) -> list[Item]:
        option, across, items = self._option, self._across, []
        for n, choice in enumerate(option.choices):
            x, y = (
                MIDDLE + 184 * (n % across - (across - 1) / 2),
                325 + 46 * ((self._rows - 1) / 2 - n // across),
            )
            items.append(
                Item(
                    Box(x, y, 176, 38),
                    printable(option.shown(choice)),
                    partial(self._answer, choice),
                )
            )
        return items

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        self.draw_narrow_item(canvas, item, focused)

    def paint(self, canvas: Canvas) -> None:
        box = Box(MIDDLE, 360, max(184 * self._across + 40, 420), 46 * self._rows + 120)
        self.sheet(canvas, self._option.label, box)

    def _answer(self, choice: str) -> None:
        self.closed = True
        self._choose(choice)


class Prompt(Dialog):
    """Takes a line of text. The first letter replaces what is there, unless the caret has moved."""

    def __init__(
        self, context: AppContext, option: Option, value: str, accept: Callable[[str], object]
    ):
        """`accept` may refuse the value with an error, which is then shown."""
        super().__init__(context)
        self._option, self._accept = option, accept
        self.text, self._caret, self._is_marked = value, len(value), bool(value)
        self._error = ""

    def items(self) -> list[Item]:
        return row([("OK", self._submit), ("Cancel", self.back)], MIDDLE, 250)

    def intercept(self, button: Button) -> bool:
        """Keys are for typing, and not for moving between the buttons."""
        if button in (key.ENTER, key.NUM_ENTER):
            self._submit()
        return isinstance(button, int) and button != key.ESCAPE

    def draw(self, canvas: Canvas) -> None:
        """Draw it without the menus' line of keys, which is not true here."""
        self.paint(canvas)
        for number, item in enumerate(self.items()):
            self.draw_item(canvas, item, number == self.focus)

    def type(self, letters: str) -> None:
        if letters := "".join(filter(str.isprintable, letters)):
            self._replace(self._caret, self._caret, letters)

    def move(self, motion: int) -> None:
        """Carry out one of pyglet's text motions."""
        caret, end = self._caret, len(self.text)
        if motion == key.MOTION_BACKSPACE:
            self._replace(max(caret - 1, 0), caret, "")
        elif motion == key.MOTION_DELETE:
            self._replace(caret, caret + 1, "")
        else:
            places = {key.MOTION_LEFT: caret - 1, key.MOTION_RIGHT: caret + 1}
            places |= dict.fromkeys((key.MOTION_BEGINNING_OF_LINE, key.MOTION_UP), 0)
            places |= dict.fromkeys((key.MOTION_END_OF_LINE, key.MOTION_DOWN), end)
            self._caret, self._is_marked = min(max(places.get(motion, caret), 0), end), False

    def paint(self, canvas: Canvas) -> None:
        self.sheet(canvas, self._option.label, Box(MIDDLE, 360, 900, 320))
        canvas.panel(field := Box(MIDDLE, 396, 820, 46), WELL, 8)
        first = max(self._caret - _SHOWN, 0)
        shown, left = printable(self.text[first : first + _SHOWN]), field.left + 16
        width = canvas.text(shown, (left, field.y), _SIZE, font=MONO, centred=False)
        pitch = width / len(shown) if shown else LETTER[MONO] * _SIZE
        if self._is_marked:
            canvas.picture(
                blank(), Box(left + width / 2, field.y, width + 4, 30), colour=(61, 110, 200, 255)
            )
        if self.seconds % 1 < 0.6:
            canvas.picture(
                blank(), Box(left + pitch * (self._caret - first), field.y, 2, 30), colour=GOLD
            )
        for n, line in enumerate(wrapped(self._error or self._option.about, 820, 17, 3)):
            canvas.text(line, (MIDDLE, 350 - 22 * n), 17, RED if self._error else PALE)

    def _replace(self, start: int, stop: int, letters: str) -> None:
        start, stop = (0, len(self.text)) if self._is_marked else (start, stop)
        self.text = self.text[:start] + letters + self.text[stop:]
        self._caret, self._is_marked, self._error, self.seconds = start + len(letters), False, "", 0

    def _submit(self) -> None:
        try:
            self._accept(self._option.checked(self.text))
        except SlopeGameError as error:
            self._error = str(error)
        else:
            self.closed = True
