"""A plain drawing of a level, to plot paths and places on. It needs no display."""

from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageFont

from slopegame.game.level import Level
from slopegame.terrain.shapes import Box, Point

Colour = tuple[int, int, int]

TEXT: Colour = (232, 236, 245)
SKY: Colour = (28, 35, 54)
_ONE_WAY, _PLATFORM = (200, 160, 110), (150, 150, 160)
_SUPERSAMPLING = 2  # it is drawn larger and reduced, which smooths its lines


class LevelPlot:
    """A picture of the part of a level within `bounds`.

    Places are given in the map's pixels. Widths, radii and text sizes are in the picture's.
    """

    def __init__(self, level: Level, bounds: Box, scale: float):
        left, bottom, right, top = self._bounds = bounds
        self._scale = scale * _SUPERSAMPLING
        size = (
            max(round(side * scale), 1) * _SUPERSAMPLING for side in (right - left, top - bottom)
        )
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
        for track in level.tracks:
            self.line(_ONE_WAY, [(stop.x, stop.y) for stop in track.line()])
        for kind, x0, y0, x1, y1 in level.triggers_in(*bounds):
            self._fill(kind.colour, [(x0, y0), (x1, y0), (x1, y1), (x0, y1)], (0, 0))

    def line(self, colour: Colour, points: Iterable[Point], width: float = 2) -> None:
        self._draw.line(
            [self._at(*point) for point in points], colour, round(width * _SUPERSAMPLING)
        )

    def dot(self, colour: Colour, place: Point, radius: float) -> None:
        self._draw.circle(self._at(*place), radius * _SUPERSAMPLING, colour)

    def ring(self, colour: Colour, place: Point, radius: float) -> None:
        self._draw.circle(
            self._at(*place), radius * _SUPERSAMPLING, outline=colour, width=2 * _SUPERSAMPLING
        )

    def label(self, colour: Colour, place: Point, text: str, size: int = 16) -> None:
        """Write text with its top-left corner at `place`."""
        self._draw.text(
            self._at(*place), text, colour, ImageFont.load_default(size * _SUPERSAMPLING)
        )

    def image(self) -> Image.Image:
        return self._image.reduce(_SUPERSAMPLING)

    def _draw_tiles(self, level: Level) -> None:
        grid = level.grid
        for column, row in grid.cells_in(*self._bounds):
            tile = grid.tile(column, row)
            corner = column * grid.tile_width, row * grid.tile_height
            for polygon in tile.shape.polygons:
                self._fill(tile.material.colour, polygon, corner)
            for line in tile.lines:
                self.line(_ONE_WAY, [(corner[0] + x, corner[1] + y) for x, y in line.points])
            if tile.ladder:
                x = corner[0] + grid.tile_width / 2
                self.line(_ONE_WAY, [(x, corner[1]), (x, corner[1] + grid.tile_height)], 1)

    def _fill(self, colour: Colour, polygon: Iterable[Point], corner: Point) -> None:
        self._draw.polygon([self._at(corner[0] + x, corner[1] + y) for x, y in polygon], colour)

    def _at(self, x: float, y: float) -> Point:
        """A place on the map, in the pixels of the supersampled picture."""
        return (x - self._bounds[0]) * self._scale, (self._bounds[3] - y) * self._scale
