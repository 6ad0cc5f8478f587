"""The editor's camera, which the user pans and zooms."""

from slopegame.app.render.camera import Camera
from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import Box, Point
from slopegame.terrain.tiles import TILE

# The size of a tile at each zoom, and the size that it is painted at. Painting all the ground again
# is slow, so several zooms share their pictures.
_ZOOMS = ((10, 16), (13, 16), (16, 16), (20, 32), (25, 32), (32, 32), (42, 56), (56, 56))
_FIRST_ZOOM = 4
# Shares of the view. It goes further to the right and up, since drawing there grows the map.
_BEFORE_THE_EDGE, _PAST_THE_EDGE = 0.04, 0.4


class EditorCamera(Camera):
    """Shows the map in the part of the window that the bars leave free."""

    def __init__(self, grid: Grid):
        self.grid, self._zoom, self._unit_size = grid, _FIRST_ZOOM, 1.0
        self.area: Box = (0, 0, 1, 1)  # of the window
        super().__init__(grid, (1, 1))

    def fit(self, area: Box, unit: float) -> None:
        """Show the map in this box of the window. `unit` is the scale of all that is on it."""
        self.area, self._unit_size = area, unit
        self.resize((round(area[2]), round(area[3])))

    def resize(self, size: tuple[int, int]) -> None:
        self.width, self.height = max(size[0], 1), max(size[1], 1)
        shown, painted = _ZOOMS[self._zoom]
        side = max(round(painted * self._unit_size), 4)
        self.cell, self.rest_scale = (side, side), (side / TILE, side / TILE)
        self.look_at(self.centre, shown / painted)

    def look_at(self, centre: Point, magnification: float = 1.0) -> None:
        """Put a place in the middle of the area. The view may go a little past the map's edges."""
        self.magnification, self.zoom = magnification, self.rest_scale[0] * magnification
        self.scale = self.zoom, self.zoom
        left, bottom, right, top = self.area
        wide, tall = (right - left) / self.zoom, (top - bottom) / self.zoom
        x, y = _within(centre[0], wide, self.grid.width), _within(centre[1], tall, self.grid.height)
        self.centre = x, y
        self.left = round(x * self.zoom - (left + right) / 2)
        self.bottom = round(y * self.zoom - (bottom + top) / 2)

    @property
    def tile(self) -> float:
        """A tile's side on the screen."""
        return TILE * self.zoom

    @property
    def seen(self) -> Box:
        """What is in the area, in tiles."""
        return (*self.tiles_at(self.area[:2]), *self.tiles_at(self.area[2:]))

    def holds(self, place: Point) -> bool:
        """Whether a place in the window is in the area."""
        left, bottom, right, top = self.area
        return left <= place[0] < right and bottom <= place[1] < top

    def tiles_at(self, place: Point) -> Point:
        x, y = self.to_map(*place)
        return x / TILE, y / TILE

    def place_of(self, tiles: Point) -> Point:
        """Where a place in tiles is in the window."""
        return self.to_screen(tiles[0] * TILE, tiles[1] * TILE)

    def show(self, tiles: Point) -> None:
        self.look_at((tiles[0] * TILE, tiles[1] * TILE), self.magnification)

    def pan(self, dx: float, dy: float) -> None:
        """Move the view by so many of the screen's pixels."""
        x, y = self.centre
        self.look_at((x + dx / self.zoom, y + dy / self.zoom), self.magnification)

    def zoom_by(self, steps: int, about: Point | None = None) -> None:
        """Zoom in, or out, and keep a place in the window on the same part of the map."""
        left, bottom, right, top = self.area
        about = about or ((left + right) / 2, (bottom + top) / 2)
        held = self.tiles_at(about)
        self._zoom = min(max(self._zoom + steps, 0), len(_ZOOMS) - 1)
        self.resize((self.width, self.height))
        x, y = self.place_of(held)
        self.pan(x - about[0], y - about[1])


def _within(middle: float, view: float, side: float) -> float:
    """The nearest middle for a view of some length, on a side of the map."""
    return max(min(middle, side - view * (0.5 - _PAST_THE_EDGE)), view * (0.5 - _BEFORE_THE_EDGE))
