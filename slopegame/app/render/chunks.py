"""A layer with a picture for each cell, of which only the chunks near the camera exist."""

from collections.abc import Callable, Iterable
from itertools import product
from time import perf_counter

import arcade
from pyglet.math import Mat4, Vec3

from slopegame.app.render.camera import Camera
from slopegame.terrain.grid import Cell

_SIDE = 8  # cells
_SPARE_SECONDS = 0.002  # of each frame, for building chunks before they come into view

TextureAt = Callable[[int, int], arcade.Texture | None]


def cell_pixels(camera: Camera) -> tuple[int, int]:
    """The size at which a cell's picture has a pixel for each of the screen's."""
    ratio = arcade.get_window().get_pixel_ratio()
    return round(camera.cell[0] * ratio), round(camera.cell[1] * ratio)


class _Chunk:
    """A square of cells. Its sprites are placed from its corner, to stay exact on a huge map."""

    def __init__(self, place: Cell, cell_size: tuple[int, int], texture_at: TextureAt):
        self._first = (place[0] * _SIDE, place[1] * _SIDE)
        self._size, self._texture_at = cell_size, texture_at
        self.sprites = arcade.SpriteList[arcade.BasicSprite](lazy=True, capacity=_SIDE * _SIDE)
        self._by_cell: dict[Cell, arcade.BasicSprite] = {}
        self.stale = set(product(range(_SIDE), range(_SIDE)))

    def refresh_one(self) -> None:
        across, up = cell = self.stale.pop()
        if old := self._by_cell.pop(cell, None):
            self.sprites.remove(old)
        if texture := self._texture_at(self._first[0] + across, self._first[1] + up):
            middle = (across + 0.5) * self._size[0], (up + 0.5) * self._size[1]
            sprite = self._by_cell[cell] = arcade.BasicSprite(texture, 1, *middle)
            sprite.size = self._size
            self.sprites.initialize()  # so that the texture is sent now, and not at the first draw
            self.sprites.append(sprite)


class ChunkLayer:
    """Draws a texture for each cell. It builds chunks a little before they come into view."""

    def __init__(self, texture_at: TextureAt):
        self._texture_at = texture_at
        self._chunks: dict[Cell, _Chunk] = {}
        self._cell = (0, 0)

    def forget(self, cells: Iterable[Cell]) -> None:
        """Have these cells painted again, since they have changed."""
        for column, row in cells:
            if chunk := self._chunks.get((column // _SIDE, row // _SIDE)):
                chunk.stale.add((column % _SIDE, row % _SIDE))

    def draw(self, camera: Camera) -> None:
        if camera.cell != self._cell:
            self._cell, self._chunks = camera.cell, {}
        began, window = perf_counter(), arcade.get_window()
        width, height = (side * _SIDE for side in self._cell)
        kept = self._places(camera, 1.5)
        self._chunks = {place: chunk for place, chunk in self._chunks.items() if place in kept}
        seen = {place: self._chunk(place) for place in self._places(camera, 0)}
        for chunk in seen.values():
            while chunk.stale:
                chunk.refresh_one()
        for place in (*self._places(camera, 0.3), *self._places(camera, 0.8)):
            while perf_counter() - began < _SPARE_SECONDS and self._chunk(place).stale:
                self._chunk(place).refresh_one()

        for (column, row), chunk in seen.items():
            if chunk.sprites:
                corner = Vec3(column * width - camera.left, row * height - camera.bottom, 0)
                window.view = Mat4.from_translation(corner)
                chunk.sprites.draw(pixelated=True)
        window.view = Mat4()

    def _chunk(self, place: Cell) -> _Chunk:
        if place not in self._chunks:
            self._chunks[place] = _Chunk(place, self._cell, self._texture_at)
        return self._chunks[place]

    def _places(self, camera: Camera, margin: float) -> list[Cell]:
        """The chunks in view, or within `margin` chunks of it."""

        def span(first: int, length: int, cell: int) -> range:
            side = cell * _SIDE
            return range(
                int((first / side - margin) // 1), int((first + length) / side + margin) + 1
            )

        columns = span(camera.left, camera.width, self._cell[0])
        return list(product(columns, span(camera.bottom, camera.height, self._cell[1])))
