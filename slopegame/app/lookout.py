"""How high the ground is near the hero, to the nearest tile, for the camera to aim at."""

from statistics import median

from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import Point

_AHEAD, _FARTHEST = 9, 5  # columns that are followed, and the last of them that count
_WALL, _DROP = 3, 14  # tiles up that end the way, and down past which there is no ground to show


def ground_under(grid: Grid, place: Point, within: int) -> float | None:
    column, row = grid.cell_at(*place)
    found = _floor(grid, column, row, within)
    return None if found is None else found * grid.tile_height


def ground_ahead(grid: Grid, foot: Point, heading: int) -> float | None:
    """Follow the ground from a foot that is on it. A narrow pit or a post counts for nothing."""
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
