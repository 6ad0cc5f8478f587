"""A plain drawing of a level, to plot paths and places on. It needs no display."""

from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageFont

from slopegame.game.level import Level
from slopegame.game.triggers import COIN, GOAL, SPIKES
from slopegame.terrain.materials import HARD, ICE, SOFT
from slopegame.terrain.shapes import Box, Point

Colour = tuple[int, int, int]

TEXT: Colour = (232, 236, 245)
SKY: Colour = (28, 35, 54)
_GROUND = {
    HARD: (84, 94, 118),
    SOFT: (140, 96, 72),
    ICE: (120, 180, 205),
}
_TRIGGERS = {GOAL: (90, 230, 120), COIN: (200, 170, 60), SPIKES: (230, 80, 80)}
_ONE_WAY, _PLATFORM = (200, 160, 110), (150, 150, 160)
_FINE = 2  # it is drawn larger and reduced, which smooths its lines


class LevelPlot:
    """`bounds` is the part of the map to draw. Places are in the map's pixels, sizes in its own."""

    def __init__(self, level: Level, bounds: Box, scale: float):
        left, bottom, right, top = self._bounds = bounds
        self._scale = scale * _FINE
        size = (max(round(side * scale), 1) * _FINE for side in (right - left, top - bottom))
        self._image = Image.new("RGB", (next(size), next(size)), SKY)
        self._draw = ImageDraw.Draw(self._image)
        self._draw_tiles(level)
        for platform in level.platforms:
            shape, x, y = platform.home
            for polygon in shape.polygons:
                self._fill(_PLATFORM, polygon, (x, y))
            middle = (x + shape.width / 2, y + shape.height / 2)
            self.line(
                _PLATFORM, [middle, (middle[0] + platform.by[0], middle[1] + platform.by[1])], 1
            )
        for kind, x0, y0, x1, y1 in level.triggers_in(*bounds):
            self._fill(_TRIGGERS.get(kind, TEXT), [(x0, y0), (x1, y0), (x1, y1), (x0, y1)], (0, 0))

    def line(self, colour: Colour, points: Iterable[Point], width: float = 2) -> None:
        self._draw.line([self._at(*point) for point in points], colour, round(width * _FINE))

    def dot(self, colour: Colour, place: Point, radius: float) -> None:
        self._draw.circle(self._at(*place), radius * _FINE, colour)

    def ring(self, colour: Colour, place: Point, radius: float) -> None:
        self._draw.circle(self._at(*place), radius * _FINE, outline=colour, width=2 * _FINE)

    def label(self, colour: Colour, place: Point, text: str, size: int = 16) -> None:
        """`place` is its top left corner."""
        self._draw.text(self._at(*place), text, colour, ImageFont.load_default(size * _FINE))

    def image(self) -> Image.Image:
        return self._image.reduce(_FINE)

    def _draw_tiles(self, level: Level) -> None:
        grid = level.grid
        for column, row in grid.cells_in(*self._bounds):
            tile, corner = (
                grid.tile(column, row),
                (column * grid.tile_width, row * grid.tile_height),
            )
            for polygon in tile.shape.polygons:
                self._fill(_GROUND[tile.material], polygon, corner)
            for line in tile.lines:
                self.line(_ONE_WAY, [(corner[0] + x, corner[1] + y) for x, y in line.points])
            if tile.ladder:
                x = corner[0] + grid.tile_width / 2
                self.line(_ONE_WAY, [(x, corner[1]), (x, corner[1] + grid.tile_height)], 1)

    def _fill(self, colour: Colour, polygon: Iterable[Point], corner: Point) -> None:
        self._draw.polygon([self._at(corner[0] + x, corner[1] + y) for x, y in polygon], colour)

    def _at(self, x: float, y: float) -> Point:
        return (x - self._bounds[0]) * self._scale, (self._bounds[3] - y) * self._scale
