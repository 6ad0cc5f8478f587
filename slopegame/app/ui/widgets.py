"""What all menus share: items, one of which has the focus, and the ways to move and choose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from slopegame.app.context import AppContext
from slopegame.app.input.bindings import Button
from slopegame.app.render.batch import HEADING, WHITE
from slopegame.app.tick_loop import MAX_FRAME_SECONDS
from slopegame.app.ui.canvas import NIGHT, WIDTH, Box, Canvas
from slopegame.app.ui.style import GOLD, PALE, SLATE, shortened
from slopegame.terrain.shapes import Point

Action = Callable[[], object]
MIDDLE = WIDTH / 2

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_SWITCH = ("On", "Off")
_VALUE, _ARROW = 125, 92  # a value's middle from the item's right side, and its arrows from that


class Item(NamedTuple):
    """A button in a menu, or with `adjust`, a setting."""

    box: Box
    label: str
    act: Action
    value: str = ""
    adjust: Callable[[int], object] | None = None  # by -1 or 1, with left and right
    about: str = ""


def column(
    choices: Sequence[tuple[str, Action]], x: float, top: float, width: float = 340
) -> list[Item]:
    """Buttons one under another, from their labels and actions."""
    return [Item(Box(x, top - 62 * n, width, 52), *choice) for n, choice in enumerate(choices)]


def row(
    choices: Sequence[tuple[str, Action]],
    x: float,
    y: float,
    width: float = 212,
    height: float = 48,
) -> list[Item]:
    """Buttons side by side, centred on `x`."""
    places = (x + (width + 12) * (n - (len(choices) - 1) / 2) for n in range(len(choices)))
    return [Item(Box(next(places), y, width, height), *choice) for choice in choices]


def setting(
    box: Box, label: str, value: str, adjust: Callable[[int], object], about: str = ""
) -> Item:
    """An item with a value that left and right change."""
    return Item(box, label, lambda: adjust(1), value, adjust, about)


class Screen:
    """A menu. A subclass defines `items`, which are made afresh on each call, and `paint`."""

    def __init__(self, context: AppContext):
        self.context = context
        self.focus, self.closed = 0, False
        self.seconds = 0.0  # for which it has been in front
        self._over: Screen | None = None

    def items(self) -> list[Item]:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        """Draw all that is behind the items."""
        raise NotImplementedError

    @property
    def focused(self) -> Item:
        return self.items()[self.focus]

    def open(self, screen: "Screen") -> None:
        self._over = screen

    def front(self) -> "Screen":
        return self._over.front() if self._over and not self._over.closed else self

    def back(self) -> None:
        self.closed = True

    def update(self, seconds: float) -> None:
        self.seconds += min(seconds, MAX_FRAME_SECONDS)  # the wait for a level skips no animation

    def intercept(self, button: Button) -> bool:
        """Action on a press before it is taken for a command, and say whether it was used up."""
        return False

    def scroll(self, pages: int) -> None:
        """The mouse's wheel was turned: by 1 towards the player, or by -1."""

    def let_go(self) -> None:
        """A key or a button has come up."""

    def command(self, command: str, again: bool = False) -> None:
        """Carry out a direction, "choose" or "back". `again` marks a held key's repeats."""
        item = self.focused
        if command in ("back", "choose"):
            self.sound(command)
            (self.back if command == "back" else item.act)()
        elif item.adjust and command in ("left", "right"):
            if not (again and item.value in _SWITCH):
                item.adjust(_DIRECTIONS[command][0])
                self.sound("move")
        else:
            self._focus_on(self._neighbour(*_DIRECTIONS[command], wraps=not again))

    def point(self, place: Point) -> bool:
        """Give the focus to the item at a place, if there is one."""
        under = [n for n, item in enumerate(self.items()) if item.box.holds(place)]
        if under:
            self._focus_on(under[0])
        return bool(under)

    def click(self, place: Point) -> None:
        if self.point(place):
            item = self.focused
            beside = place[0] - (item.box.right - _VALUE - _ARROW)
            if item.adjust and abs(beside) < 40:
                self.command("left")
            elif not item.adjust or beside > 0 or item.value in _SWITCH:
                self.command("choose")

    def sound(self, name: str) -> None:
        self.context.sounds.play([f"menu-{name}"])

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        for number, item in enumerate(self.items()):
            self.draw_item(canvas, item, number == self.focus)
        keys = ("Stick", "A", "B") if self.context.on_pad else ("Arrows", "Enter", "Esc")
        canvas.panel(Box(MIDDLE, 22, 384, 30))
        canvas.text("{}: move    {}: choose    {}: back".format(*keys), (MIDDLE, 22), 16, PALE)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        """The focus shows as dark on light and by a pointer, and not by its colour alone."""
        box, ink = item.box, NIGHT if focused else WHITE
        canvas.panel(box._replace(y=box.y - 4), (10, 14, 26, 170), 12)
        canvas.panel(box, GOLD if focused else SLATE, 12)
        if focused:
            canvas.text("►", (box.left + 18, box.y), 16, ink)
        if not item.value:
            canvas.text(item.label, (box.x, box.y), 21, ink, within=box.width - 56)
            return
        canvas.text(item.label, (box.left + 38, box.y), 21, ink, centred=False)
        x = box.right - _VALUE
        canvas.text(item.value, (x, box.y), 21, ink, within=2 * _ARROW - 22)
        if item.adjust:
            canvas.text("◄", (x - _ARROW, box.y), 16, ink)
            canvas.text("►", (x + _ARROW, box.y), 16, ink)

    def draw_narrow_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        """Draw a button that has no room for the pointer. It has a white rim in its place."""
        box = item.box
        if focused:
            canvas.panel(box.grown(3), WHITE, 14)
        else:
            canvas.panel(box._replace(y=box.y - 4), (10, 14, 26, 170), 12)
        canvas.panel(box, GOLD if focused else SLATE, 12)
        label, ink = shortened(item.label, int(box.width / 8)), NIGHT if focused else WHITE
        canvas.text(label, (box.x, box.y), 20, ink, within=box.width - 14)

    def sheet(self, canvas: Canvas, heading: str, box: Box) -> None:
        """Draw a menu's usual backing: a panel with a heading, over the darkened game."""
        canvas.shade(110)
        canvas.panel(box, radius=22)
        place = box.x, box.y + box.height / 2 - 46
        canvas.text(heading, place, 40, GOLD, HEADING, within=box.width - 40)

    def _focus_on(self, number: int) -> None:
        if number != self.focus:
            self.focus = number
            self.sound("move")

    def _neighbour(self, dx: int, dy: int, wraps: bool) -> int:
        """The nearest item in a direction. With `wraps`, the last leads round to the first."""
        items = self.items()
        here, found = items[self.focus].box, []
        for number, (box, *_) in enumerate(items):
            x, y = box.x - here.x, box.y - here.y
            along, aside = x * dx + y * dy, abs(x * dy + y * dx)
            if (along > 0 or (along < 0 and wraps)) and not (dx and aside):
                found.append((along < 0, along, aside, number))
        return min(found)[-1] if found else self.focus
