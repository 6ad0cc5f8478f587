"""The kinds of row that the panel's tabs are made of."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from arcade.types import RGBA255

from slopegame.app.editor.commands import COMMANDS
from slopegame.app.editor.gui import (
    DIM,
    HOVER,
    LINE,
    RIGHT,
    SMALL,
    WELL,
    Control,
    Gui,
    box_from,
    fitted,
    wrapped,
)
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.canvas import Box
from slopegame.app.ui.style import GOLD, PALE, SLATE
from slopegame.app.ui.widgets import Action
from slopegame.editor.options import Choice, Number, Picture, Switch
from slopegame.editor.properties import (
    Property,
)
from slopegame.errors import printable

WIDTH = RIGHT - 20
ROW = 28  # the usual height

Row = tuple[float, Callable[[Box], object]]  # its height, and what adds it to the page


class Button(NamedTuple):
    name: str
    act: Action
    about: str = ""
    keys: str = ""


class Rows:
    """Makes rows, and lays them out one under another."""

    def __init__(self, gui: Gui, run: Callable[[str], object], ask: Callable[[Property], object]):
        """`run` carries out a command, and `ask` opens the dialog for a value."""
        self._gui, self._run, self._ask = gui, run, ask
        self.first = 0

    def put(self, rows: list[Row], left: float, top: float, bottom: float) -> None:
        """Add those rows that fit, from the first that has been scrolled to."""
        heights, room = [height for height, _ in rows], top - bottom
        while self.first and sum(heights[self.first - 1 :]) <= room:
            self.first -= 1
        if (whole := sum(heights)) > room:  # a scroll bar
            above = sum(heights[: self.first]) * room / whole
            self._gui.fill(box_from(left + WIDTH + 4, top - above, 4, room * room / whole), HOVER)
        for height, put in rows[self.first :]:
            if top - height < bottom:
                break
            put(box_from(left, top, WIDTH, height))
            top -= height

    def heading(self, text: str) -> Row:
        return 32, lambda box: self._gui.text(
            fitted(text, WIDTH, 16), (box.left, box.y - 4), GOLD, 16
        )

    def words(self, text: str, colour: RGBA255 = PALE) -> Iterator[Row]:
        def put(line: str, box: Box) -> None:
            self._gui.text(line, (box.left, box.y), colour, 13)

        yield from ((LINE - 1, partial(put, line)) for line in wrapped(text, WIDTH, 13))
        if text:
            yield 6, lambda box: None

    def command(self, name: str) -> Button:
        command = COMMANDS[name]
        return Button(command.label, partial(self._run, name), command.about, command.keys)

    def buttons(self, *buttons: Button) -> Row:
        def put(box: Box) -> None:
            pitch = (box.width + 4) / len(buttons)
            for n, (name, act, about, keys) in enumerate(buttons):
                place = box_from(box.left + n * pitch, box.y + 12, pitch - 4, 26)
                self._gui.button(Control(name, place, act, about, keys))

        return 34, put

    def value(self, each: Property) -> Row:
        return ROW, partial(self._put_value, each)

    def _put_value(self, each: Property, box: Box) -> None:
        """A value, with arrows if it can be stepped through. A click on it opens its dialog."""
        gui, (option, value, set_value) = self._gui, each
        gui.text(option.label, (box.left, box.y), PALE)
        well = box_from(box.left + 80, box.y + 12, box.width - 80, 24)
        act: Action = partial(self._ask, each)
        if isinstance(option, Switch):
            act = partial(set_value, option.stepped(value, 1))
        elif isinstance(option, Choice | Number) and not isinstance(option, Picture):
            steps = (partial(set_value, option.stepped(value, by)) for by in (-1, 1))
            well = self._put_arrows(option.label, well, option.about, *steps)
        is_ready = gui.add(Control(option.label, well, act, option.about))
        gui.fill(well, HOVER if is_ready else WELL)
        gui.centred(printable(option.shown(value)), well.grown(-2), WHITE if value else DIM)

    def _put_arrows(self, name: str, box: Box, about: str, less: Action, more: Action) -> Box:
        """Add a button at each end of a box, and return what is left between them."""
        for x, sign, word, act in (
            (box.left + 12, "◄", "less", less),
            (box.right - 12, "►", "more", more),
        ):
            arrow = Box(x, box.y, 24, box.height)
            is_ready = self._gui.add(Control(f"{name}: {word}", arrow, act, about))
            self._gui.fill(arrow, HOVER if is_ready else SLATE)
            self._gui.canvas.text(sign, arrow[:2], SMALL)
        return box._replace(width=box.width - 50)
