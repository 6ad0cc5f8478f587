"""A layer with a picture for each cell, of which only the chunks near the camera exist."""

from collections.abc import Callable, Iterable
from itertools import product

import arcade
from pyglet.math import Mat4, Vec3

from slopegame.app.camera import Camera
from slopegame.terrain.grid import Cell

_SIDE = 8  # cells


class ChunkLayer:
    """Sprites are placed from their chunk's corner, so they stay exact on a map of any size."""

    def __init__(self, texture_at: Callable[[int, int], arcade.Texture | None]):
        self._texture_at = texture_at
        self._chunks: dict[Cell, arcade.SpriteList[arcade.BasicSprite]] = {}
        self._cell = (0, 0)

    def forget(self, cells: Iterable[Cell]) -> None:
        """These cells look different now."""
        for column, row in cells:
            self._chunks.pop((column // _SIDE, row // _SIDE), None)

    def draw(self, camera: Camera) -> None:
        if camera.cell != self._cell:
            self._cell, self._chunks = camera.cell, {}
        width, height = (side * _SIDE for side in self._cell)
        columns = range(camera.left // width, (camera.left + camera.width) // width + 1)
        rows = range(camera.bottom // height, (camera.bottom + camera.height) // height + 1)
        self._chunks = {
            (column, row): sprites
            for (column, row), sprites in self._chunks.items()
            if columns.start - 2 < column <= columns.stop and rows.start - 2 < row <= rows.stop
        }
        window = arcade.get_window()
        for column, row in product(columns, rows):
            if (column, row) not in self._chunks:
                self._chunks[column, row] = self._build(column, row)
            if sprites := self._chunks[column, row]:
                corner = Vec3(column * width - camera.left, row * height - camera.bottom, 0)
                window.view = Mat4.from_translation(corner)
                sprites.draw(pixelated=True)
        window.view = Mat4()

    def _build(self, column: int, row: int) -> arcade.SpriteList[arcade.BasicSprite]:
        sprites = arcade.SpriteList[arcade.BasicSprite](lazy=True, capacity=_SIDE * _SIDE)
        width, height = self._cell
        for across, up in product(range(_SIDE), repeat=2):
            if texture := self._texture_at(column * _SIDE + across, row * _SIDE + up):
                sprite = arcade.BasicSprite(texture, 1, (across + 0.5) * width, (up + 0.5) * height)
                sprite.size = self._cell
                sprites.append(sprite)
        return sprites
