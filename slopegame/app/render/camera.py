"""Which part of the map is on the screen."""

from math import exp
from statistics import median

from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import Point

_ROWS = 13  # tiles that fill the window's height
_COLUMNS = 14  # the fewest that fill its width
_LOOK_AHEAD, _LOOK_DOWN = 28, 18  # ticks of travel; the easing takes back about 15 and 12
_EASE = (4.0, 5.0)  # how fast it catches up, sideways and upright, a second
_JUMP = 4  # tiles; more than a jump rises
_LEANING, _LEAN = 0.6, (-5, 2.5)  # share of the way to the ground ahead, and its limits in tiles
_LEASH = 0.3  # of the window: the hero is never further than this beside or below the middle


class Camera:
    """Follows the hero, and converts the map's pixels to the screen's.

    A tile is a whole number of screen pixels, and so is the scroll, which leaves no seams.
    """

    def __init__(self, grid: Grid, size: tuple[int, int], unit: float | None = None):
        """`unit` is the height in px that the hero is made for, if that is not a tile's."""
        self._grid, self._unit = grid, unit or grid.tile_height
        self._x = self._y = 0.0  # the middle of the view, in the map's pixels
        self._lead = self._floor = self._dive = 0.0
        self.left = self.bottom = 0  # of the view, in screen pixels
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        """Choose the zoom for a window of this size."""
        grid = self._grid
        self.width, self.height = max(size[0], 1), max(size[1], 1)
        pixels = min(self.height / _ROWS, self.width / _COLUMNS)
        pixels *= grid.tile_height / self._unit
        # A map that nearly fits is shown whole, and a small one is drawn larger, up to a point.
        filling = min(self.height / grid.rows, self.width * grid.tile_height / grid.width)
        height = max(4, int(min(filling, 1.4 * pixels) if filling > 0.85 * pixels else pixels))
        self.cell = (max(1, round(height * grid.tile_width / grid.tile_height)), height)
        self.scale = (self.cell[0] / grid.tile_width, height / grid.tile_height)
        self.zoom = self.scale[1]
        self.stay()

    def jump_to(self, place: Point) -> None:
        """Aim at a place at once, with no easing."""
        self._floor, self._lead, self._dive = place[1], 0.0, 0.0
        self.follow(place, 0, True, seconds=10)

    def follow(
        self,
        place: Point,
        vx: float,
        supported: bool,
        seconds: float,
        vy: float = 0,
        heading: int = 0,
    ) -> None:
        """Ease towards the hero, and ahead of it, at the same pace whatever the frame rate.

        It keeps to the height of the last ground, so that a jump doesn't lose sight of it.
        With a `heading`, it leans towards the height of the ground that way.

            +-----------------------------+
            |           lead              |     + is the middle of the view
            |        o -------> +         |     `_floor` is the height of the last ground
            |  ______|_____     | dive    |     `_lead` grows with the hero's speed
            |    floor     `-._ v         |     `_dive` grows with a fall, or a slope ahead
            +-----------------------------+
        """
        grid, half = self._grid, self.height / 2 / self.zoom
        tile = self._unit
        leash_x, leash_y = (_LEASH * side / self.zoom for side in (self.width, self.height))
        self._floor = place[1] if supported else min(self._floor, place[1])
        if place[1] > self._floor + _JUMP * tile:  # thrown high: it may land on higher ground
            for x in (place[0], min(max(place[0] + self._lead, 0), grid.width - 1)):
                self._floor = max(self._floor, ground_under(grid, (x, place[1]), _JUMP) or 0)
        highest = half if grid.height <= 2 * half + 1 else grid.height + 3 * tile - half
        self._lead = _eased(self._lead, vx * _LOOK_AHEAD, 2.5, seconds)
        x = _eased(self._x, place[0] + self._lead, _EASE[0], seconds)
        # Down a hill, or in a fall past the last ground, it looks down as well.
        diving = min(vy, 0) * _LOOK_DOWN if place[1] <= self._floor else 0
        lean = self._lean(place[0], heading)
        self._dive = _eased(self._dive, min(diving, lean) if diving else lean, 3, seconds)
        height = min(self._floor + self._dive + 1.2 * tile, highest)
        y = _eased(self._y, height, _EASE[1], seconds)
        self._x = min(max(x, place[0] - leash_x), place[0] + leash_x)
        self._y = min(max(y, place[1] + 1.9 * tile - half), place[1] + leash_y)
        self.stay()

    magnification = 1.0

    @property
    def scroll(self) -> Point:
        """How far the view has moved, for a far background."""
        return self.left, self.bottom

    def shake(self, across: float, up: float) -> None:
        """Move the view by so many px of the map, until it next follows or stays."""
        self.left += round(across * self.zoom)
        self.bottom = max(self.bottom + round(up * self.zoom), 0)

    def to_screen(self, x: float, y: float) -> Point:
        return x * self.scale[0] - self.left, y * self.scale[1] - self.bottom

    def to_map(self, x: float, y: float) -> Point:
        return (x + self.left) / self.scale[0], (y + self.bottom) / self.scale[1]

    def bounds(self, margin: float = 0) -> tuple[float, float, float, float]:
        """The left, bottom, right and top of what is seen, in the map's pixels."""
        across, up = self.scale
        return (
            self.left / across - margin,
            self.bottom / up - margin,
            (self.left + self.width) / across + margin,
            (self.bottom + self.height) / up + margin,
        )

    def _lean(self, x: float, heading: int) -> float:
        ahead = ground_ahead(self._grid, (x, self._floor), heading) if heading else None
        if ahead is None:
            return 0.0
        lowest, highest = (tiles * self._grid.tile_height for tiles in _LEAN)
        return min(max(_LEANING * (ahead - self._floor), lowest), highest)

    def stay(self) -> None:
        """Put the view where it is aimed, within the map's sides and bottom. Its top is open."""
        half_x, half_y = self.width / 2 / self.scale[0], self.height / 2 / self.scale[1]
        spare = self._grid.width - 2 * half_x
        self._x = min(max(self._x, half_x), half_x + spare) if spare > 0 else self._grid.width / 2
        self._y = max(self._y, half_y)
        self.left = round(self._x * self.scale[0] - self.width / 2)
        self.bottom = round(self._y * self.scale[1] - self.height / 2)


def _eased(value: float, target: float, rate: float, seconds: float) -> float:
    return target + (value - target) * exp(-rate * seconds)


_AHEAD, _FARTHEST = 9, 5  # columns that are followed, and the last of them that count
_WALL, _DROP = 3, 14  # tiles up that end the way, and down past which there is no ground to show


def ground_under(grid: Grid, place: Point, within: int) -> float | None:
    """The height of the ground up to `within` tiles under a place, to the nearest tile."""
    column, row = grid.cell_at(*place)
    found = _floor(grid, column, row, within)
    return None if found is None else found * grid.tile_height


def ground_ahead(grid: Grid, foot: Point, heading: int) -> float | None:
    """The height of the ground ahead of a foot, to the nearest tile.

    It is a median over several columns, so that a narrow pit or a post counts for nothing.
    """
    column, row = grid.cell_at(foot[0], foot[1] - 1)
    start, rows = row, []
    for step in range(1, _AHEAD + 1):
        x, top = column + heading * step, max(row, start) + _WALL + 2
        air = next((y for y in range(row, top) if grid.tile(x, y).shape.empty), None)
        if air is None:
            break
        if (found := _floor(grid, x, air, _DROP)) is not None:
            row = found
            rows.append(row + 1)
    return median(rows[-_FARTHEST:]) * grid.tile_height if rows else None


def _floor(grid: Grid, column: int, row: int, within: int) -> int | None:
    """The highest row, from `row` down, with something to stand on."""
    tiles = ((y, grid.tile(column, y)) for y in range(row, row - within - 1, -1))
    return next((y for y, tile in tiles if tile.lines or not tile.shape.empty), None)
