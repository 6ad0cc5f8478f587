"""What every tool is given, and what it shows."""

from math import dist, floor
from typing import NamedTuple

from slopegame.editor.editor import Editor
from slopegame.editor.painting import Block
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Point


class Pointer(NamedTuple):
    """The mouse on the map."""

    place: Point
    reach: float = 0.4  # tiles within which it touches a point or a line
    ctrl: bool = False

    @property
    def cell(self) -> Cell:
        return floor(self.place[0]), floor(self.place[1])

    def touches(self, place: Point, radius: float = 0) -> bool:
        return dist(self.place, place) <= max(self.reach, radius)

    def has_left(self, place: Point) -> bool:
        """Whether it is too far from where it was pressed for that to be a click."""
        return dist(self.place, place) > self.reach / 2


class Cursor(NamedTuple):
    """What a tool shows of what it is about to do."""

    block: Block | None = None
    line: tuple[Point, ...] = ()
    points: tuple[Point, ...] = ()
    paints: bool = False  # the block is to be painted with the editor's swatch


class Tool:
    """A tool. It is told of the left button, and of each place that the pointer comes to."""

    name: str
    label: str
    about: str
    key = ""  # the letter that chooses it

    def __init__(self, editor: Editor):
        self.editor = editor
        self.cursor = Cursor()
        self.is_done = False  # it has made something, which Select now takes over

    @property
    def hint(self) -> str:
        """What the mouse and the keys do now, in parts that each read `KEY: what it does`."""
        raise NotImplementedError

    @property
    def is_busy(self) -> bool:
        """Whether a gesture is under way."""
        return False

    def hover(self, pointer: Pointer) -> None:
        """The pointer has moved, with the button up."""

    def press(self, pointer: Pointer) -> None:
        """The button has gone down."""

    def drag(self, pointer: Pointer) -> None:
        """The pointer has moved, with the button down."""

    def release(self, pointer: Pointer) -> None:
        """The button has come up."""

    def right_click(self, pointer: Pointer) -> None:
        self.finish()

    def finish(self) -> None:
        """End the gesture, and keep what it has done."""
        self.editor.commit()
        self.forget()

    def cancel(self) -> None:
        """End the gesture, and take back what it has done."""
        self.editor.cancel()
        self.forget()

    def forget(self) -> None:
        """Drop all that it knows of a gesture."""
        self.cursor = Cursor()
