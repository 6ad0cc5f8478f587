"""The editor's controls. They are laid out as they are drawn, and the last frame's take the clicks.

The page is the menus' 1280 × 720, made wider or taller to reach the window's edges.
"""

from collections.abc import Callable
from textwrap import wrap
from typing import NamedTuple

from arcade.types import RGBA255

from slopegame.app.editor.icons import icon
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.canvas import NIGHT, Box, Canvas
from slopegame.app.ui.style import GOLD, PALE, SLATE, blank, shortened
from slopegame.app.ui.widgets import Action
from slopegame.terrain.shapes import Point

TOP, LEFT, RIGHT, BOTTOM = 56, 128, 256, 30  # the bars' and the panel's sizes
TEXT, SMALL = 14, 12  # the letters' sizes
LINE = 18  # from one line of text to the next
DIM: RGBA255 = (104, 118, 150, 255)
WELL: RGBA255 = (34, 43, 66, 255)  # behind a value
HOVER: RGBA255 = (74, 90, 132, 255)

_LETTER = 0.54  # a letter's width over its size, with a little to spare
_TIP_WIDTH = 270


class Control(NamedTuple):
    """A part of the page that can be pointed at, and if it has an action, clicked."""

    name: str  # which its tooltip starts with
    box: Box
    act: Action | None = None
    about: str = ""
    keys: str = ""  # that do the same
    drag: Callable[[Point], object] | None = None  # in place of `act`, while the button is down


def box_from(left: float, top: float, width: float, height: float) -> Box:
    return Box(left + width / 2, top - height / 2, width, height)


def wrapped(text: str, width: float, size: float = TEXT, most: int = 8) -> list[str]:
    return wrap(text, max(int(width / (_LETTER * size)), 8), max_lines=most, placeholder=" …")


def fitted(text: str, width: float, size: float = TEXT) -> str:
    return shortened(text, max(int(width / (_LETTER * size)), 2))


class Gui:
    """A page of controls, and a second one in front for the tooltip."""

    def __init__(self) -> None:
        self.canvas, self._front = Canvas(), Canvas()
        self.controls: list[Control] = []
        self._pointer: Point | None = None
        self.resize(self.canvas.size)

    def resize(self, size: tuple[int, int]) -> None:
        self.canvas.size = self._front.size = size = max(size[0], 32), max(size[1], 18)
        self.left, self.bottom = self.canvas.from_window(0, 0)
        self.right, self.top = self.canvas.from_window(*size)
        self.unit = size[1] / (self.top - self.bottom)  # window pixels to the page's

    def to_window(self, place: Point) -> Point:
        return (place[0] - self.left) * self.unit, (place[1] - self.bottom) * self.unit

    def control_at(self, place: Point | None) -> Control | None:
        """The control at a place in the window."""
        on_page = self.canvas.from_window(*place) if place else None
        return next((c for c in reversed(self.controls) if on_page and c.box.holds(on_page)), None)

    def begin(self, pointer: Point | None) -> None:
        """Start a frame. `pointer` is the mouse in the window, if it can use the controls."""
        self.controls, self._pointer = [], self.canvas.from_window(*pointer) if pointer else None

    def draw(self, tip: Control | None) -> None:
        self.canvas.draw()
        if tip:
            self._put_tip(tip)
        self._front.draw()

    def add(self, control: Control) -> bool:
        """Add a control that the caller draws. Returns whether it is ready for a click."""
        self.controls.append(control)
        return bool(control.act and self._pointer and control.box.holds(self._pointer))

    def fill(self, box: Box, colour: RGBA255 = NIGHT) -> None:
        self.canvas.picture(blank(), box, colour=colour)

    def text(self, text: str, place: Point, colour: RGBA255 = WHITE, size: float = TEXT) -> float:
        """Add a text that starts at a place, and return its width."""
        return self.canvas.text(text, place, size, colour, centred=False, within=1e6)

    def centred(self, text: str, box: Box, colour: RGBA255 = WHITE, size: float = TEXT) -> None:
        self.canvas.text(fitted(text, box.width, size), box[:2], size, colour, within=1e6)

    def button(self, control: Control, label: str = "", is_on: bool = False) -> None:
        """Add a button with words on it: its name, unless there is a `label`."""
        colour = HOVER if self.add(control) else SLATE if control.act else WELL
        self.canvas.panel(control.box, GOLD if is_on else colour, 6)
        self.centred(
            label or control.name, control.box, NIGHT if is_on else WHITE if control.act else DIM
        )

    def icon_button(
        self, control: Control, name: str, is_on: bool = False, label: str = ""
    ) -> None:
        """Add a button that is an icon over its name. One that is on has a gold rim."""
        box, is_ready = control.box, self.add(control)
        if is_on:
            self.canvas.panel(box, GOLD, 8)
        if is_on or is_ready:
            self.canvas.panel(box.grown(-2), SLATE, 6)
        side = min(box.height - 22, 26)
        self.canvas.picture(
            icon(name), Box(box.x, box.y + 7, side, side), colour=WHITE if control.act else DIM
        )
        colour = GOLD if is_on else PALE if control.act else DIM
        self.canvas.text(
            label or control.name, (box.x, box.y - side / 2 - 2), 11, colour, within=1e6
        )

    def _put_tip(self, control: Control) -> None:
        """Add a tooltip beside a control, over the map, where it hides no other."""
        box, lines = control.box, wrapped(control.about, _TIP_WIDTH - 24)
        height = LINE * (len(lines) + 1) + 16
        if box.y > self.top - TOP:
            x, y = box.x, box.y - box.height / 2 - 8 - height / 2
        else:
            beside = self.left + LEFT + 8 + _TIP_WIDTH / 2, self.right - RIGHT - 8 - _TIP_WIDTH / 2
            x, y = beside[box.x > (self.left + self.right) / 2], box.y
        x = min(max(x, self.left + _TIP_WIDTH / 2 + 4), self.right - _TIP_WIDTH / 2 - 4)
        tip = Box(x, max(y, self.bottom + height / 2 + BOTTOM + 4), _TIP_WIDTH, height)
        self._front.panel(tip.grown(1.5), GOLD, 9)
        self._front.panel(tip, NIGHT, 8)
        heading = f"{control.name}   {control.keys}".strip()
        for n, line in enumerate([heading, *lines]):
            place = tip.left + 12, tip.y + height / 2 - 17 - LINE * n
            self._front.text(line, place, TEXT, PALE if n else GOLD, centred=False)
