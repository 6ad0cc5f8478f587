"""Leaving out the part of the background that the ground and the caves hide.

Without a graphics card every pixel costs, even one that is drawn over.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import floor

import arcade

from slopegame.app.render.camera import Camera
from slopegame.app.render.caves import CaveLayer
from slopegame.app.render.depth_shading import is_rock
from slopegame.game.level import Level

_MAX_ROWS = 128  # of a column that are looked at, so that a tall map costs no more


class Occlusion:
    """Knows how far up each column of a map the sky is hidden."""

    def __init__(self, level: Level, caves: CaveLayer):
        self._grid, self._caves = level.grid, caves
        self._is_opaque = not level.artwork  # a map's own pictures may have holes
        self._hidden_rows = lru_cache(maxsize=1024)(self._count_hidden_rows)

    def forget(self) -> None:
        """Look at the columns again, since the map has been edited."""
        self._hidden_rows.cache_clear()

    @contextmanager
    def sky_only(self, camera: Camera) -> Iterator[None]:
        """Cut what is drawn off below the lowest place in view where the sky shows."""
        context, grid = arcade.get_window().ctx, self._grid
        left, _, right, _ = camera.bounds()
        columns = range(floor(left / grid.tile_width), floor(right / grid.tile_width) + 1)
        rows = min(map(self._hidden_rows, columns)) if self._is_opaque else 0
        lowest = floor(camera.to_screen(0, rows * grid.tile_height)[1]) - 1
        lowest = min(max(lowest, 0), camera.height)
        context.scissor = 0, lowest, camera.width, camera.height - lowest
        try:
            yield
        finally:
            context.scissor = None

    def _count_hidden_rows(self, column: int) -> int:
        walls = self._caves.spans_across(column)
        for row in range(_MAX_ROWS):
            tile = self._grid.tile(column, row)
            is_lasting = is_rock(tile) and not tile.material.destructible
            if not (is_lasting or any(low <= row and row + 1 <= high for low, high in walls)):
                return row
        return _MAX_ROWS
