"""Drawing tools for the overlay and the lab: a pen for marks on the map, and a panel for text."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import cos, hypot, sin, tau

import arcade
from arcade.types import RGBA255

from slopegame.app.render.batch import MONO, LabelBatch, SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.ui.style import put_panel
from slopegame.terrain.shapes import Point


class Pen:
    """Collects lines and dots, and draws each colour in one call.

    Places are in the map's pixels, and the sizes of marks are in the screen's.
    """

    def __init__(self, camera: Camera, width: float = 2):
        self._camera, self._width = camera, width
        self._lines: dict[RGBA255, list[Point]] = defaultdict(list)
        self._dots: dict[tuple[RGBA255, float], list[Point]] = defaultdict(list)

    def line(self, colour: RGBA255, points: Iterable[Point]) -> None:
        self._stroke(colour, [self._camera.to_screen(*point) for point in points])

    def polygon(self, colour: RGBA255, corners: Iterable[Point]) -> None:
        points = list(corners)
        self.line(colour, [*points, points[0]])

    def arrow(self, colour: RGBA255, start: Point, dx: float, dy: float) -> None:
        if not (length := hypot(dx, dy)):
            return
        self.line(colour, [start, tip := (start[0] + dx, start[1] + dy)])
        (x, y), along, up = self._camera.to_screen(*tip), 8 * dx / length, 8 * dy / length
        wings = [(x - along - side * up / 2, y - up + side * along / 2) for side in (-1, 1)]
        self._stroke(colour, [wings[0], (x, y), wings[1]])

    def dot(self, colour: RGBA255, place: Point, size: float) -> None:
        self._dots[colour, size].append(self._camera.to_screen(*place))

    def ring(self, colour: RGBA255, place: Point, radius: float) -> None:
        (x, y), sides = self._camera.to_screen(*place), 4 + 2 * int(min(radius, 10))
        turns = [tau * n / sides for n in range(sides + 1)]
        self._stroke(colour, [(x + radius * cos(a), y + radius * sin(a)) for a in turns])

    def cross(self, colour: RGBA255, place: Point, size: float) -> None:
        x, y = self._camera.to_screen(*place)
        for side in (-1, 1):
            self._stroke(colour, [(x - size, y - side * size), (x + size, y + side * size)])

    def draw(self) -> None:
        for colour, points in self._lines.items():
            arcade.draw_lines(points, colour, self._width)
        for (colour, size), points in self._dots.items():
            arcade.draw_points(points, colour, size)

    def _stroke(self, colour: RGBA255, points: list[Point]) -> None:
        for ends in pairwise(points):
            self._lines[colour] += ends


Row = tuple[RGBA255, str]


class Panel:
    """A panel of coloured lines in a fixed-width font. `size` is always the font's, in px."""

    def __init__(self) -> None:
        self._sprites, self._labels = SpriteBatch(), LabelBatch()

    @staticmethod
    def width(characters: int, size: int) -> float:
        return (0.62 * characters + 1.6) * size

    @staticmethod
    def height(rows: int, size: int) -> int:
        return round(1.3 * size) * (rows + 1)

    def draw(
        self, rows: Sequence[Row], characters: int, size: int, left: float, top: float
    ) -> None:
        height = self.height(len(rows), size)
        put_panel(self._sprites, left, top - height, self.width(characters, size), height)
        for number, (colour, text) in enumerate(rows):
            place = (left + 0.8 * size, top - self.height(number, size))
            self._labels.put(text, place, size, colour, MONO)
        self._sprites.draw()
        self._labels.draw()
