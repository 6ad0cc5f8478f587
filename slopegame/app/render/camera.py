"""Which part of the map is on the screen. `CameraRig` decides where it points."""

from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import Box, Point

_ROWS = 13  # tiles that fill the window's height, at rest
_COLUMNS = 14  # the fewest that fill its width
# The smallest magnification. Below a half, linear filtering skips texels and the ground shimmers.
WIDEST = 0.5


class Camera:
    """Converts the map's pixels to the screen's.

    At rest a tile is a whole number of screen pixels, and so is the scroll, so pictures are sharp.
    Zooming out draws the same pictures smaller.

    | to                      | use             | which follows       |
    | paint a texture         | `cell`          | the window          |
    | size a sprite           | `scale`, `zoom` | the window and zoom |
    | move a far background   | `scroll`        | the camera's place  |
    """

    def __init__(self, grid: Grid, size: tuple[int, int], unit: float | None = None):
        """`unit` is the height in px that the hero is made for, if that is not a tile's."""
        self._grid, self._unit = grid, unit or grid.tile_height
        self.centre: Point = (0.0, 0.0)  # of the view, in the map's pixels
        self.magnification = 1.0  # 1 at rest, and down to `WIDEST`
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        """Choose the size of a cell at rest, for a window of this size."""
        grid = self._grid
        self.width, self.height = max(size[0], 1), max(size[1], 1)
        pixels = min(self.height / _ROWS, self.width / _COLUMNS)
        pixels *= grid.tile_height / self._unit
        # A map that nearly fits is shown whole, and a small one is drawn larger, up to a point.
        filling = min(self.height / grid.rows, self.width * grid.tile_height / grid.width)
        height = max(4, int(min(filling, 1.4 * pixels) if filling > 0.85 * pixels else pixels))
        self.cell = (max(1, round(height * grid.tile_width / grid.tile_height)), height)
        self.rest_scale = (self.cell[0] / grid.tile_width, height / grid.tile_height)
        self.look_at(self.centre, self.magnification)

    def look_at(self, centre: Point, magnification: float = 1.0) -> None:
        """Put the middle of the view at a place, or as near as the map's edges let it be."""
        self.centre, self.magnification = self.within_map(centre, magnification), magnification
        (x, y), (across, up) = self.centre, self.rest_scale
        self.scale = across * magnification, up * magnification
        self.zoom = self.scale[1]
        # Rounded before it is magnified, or a still view would tremble as it zooms.
        left, bottom = round(x * across - self.width / 2), round(y * up - self.height / 2)
        self.left = left * magnification - (1 - magnification) * self.width / 2
        self.bottom = max(bottom * magnification - (1 - magnification) * self.height / 2, 0)

    def within_map(self, centre: Point, magnification: float) -> Point:
        """The nearest centre that shows nothing beside or below the map. Its top is open."""
        (width, height), whole = self.extent(magnification), self._grid.width
        x = min(max(centre[0], width / 2), whole - width / 2) if whole > width else whole / 2
        return x, max(centre[1], height / 2)

    def extent(self, magnification: float) -> Point:
        """The width and height of the view at a magnification, in the map's pixels."""
        across, up = self.rest_scale
        return self.width / across / magnification, self.height / up / magnification

    @property
    def scroll(self) -> Point:
        """`left` and `bottom` without the zoom, which would make far things race."""
        left = (self.left + self.width / 2) / self.magnification - self.width / 2
        return left, self.bottom / self.magnification

    def shake(self, across: float, up: float) -> None:
        """Move the view by so many px of the map, until the next `look_at`."""
        self.left += round(across * self.zoom)
        self.bottom = max(self.bottom + round(up * self.zoom), 0)

    def to_screen(self, x: float, y: float) -> Point:
        return x * self.scale[0] - self.left, y * self.scale[1] - self.bottom

    def to_map(self, x: float, y: float) -> Point:
        return (x + self.left) / self.scale[0], (y + self.bottom) / self.scale[1]

    def bounds(self, margin: float = 0) -> Box:
        """The left, bottom, right and top of what is seen, in the map's pixels."""
        across, up = self.scale
        return (
            self.left / across - margin,
            self.bottom / up - margin,
            (self.left + self.width) / across + margin,
            (self.bottom + self.height) / up + margin,
        )
