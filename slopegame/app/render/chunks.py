"""A layer with a picture for each cell, of which only the chunks near the camera exist."""

import sys
from collections.abc import Callable, Iterable
from itertools import product
from math import floor
from time import perf_counter, thread_time

import arcade
from pyglet.math import Mat4

from slopegame.app.render.camera import WIDEST, Camera
from slopegame.terrain.grid import Cell

_SIDE = 8  # cells
_MARGIN = 1.5  # chunks round the widest view, which are built before they are seen
_MAX_CHUNKS = 256  # that are kept, so that a retry or a respawn finds its ground ready
# The seconds of each frame for building chunks: those that are far off, and those about to be seen.
_SPARE_SECONDS, _URGENT_SECONDS = 0.002, 0.005
_SUBPIXELS = 16  # to a pixel; every OpenGL places a vertex at least this finely

# CPU time, so that a busy machine builds as much. Windows counts that in steps of 16 ms.
_clock = perf_counter if sys.platform == "win32" else thread_time

TextureAt = Callable[[int, int], arcade.Texture | None]


def cell_pixels(camera: Camera) -> tuple[int, int]:
    """The size at which a cell's picture has a pixel for each of the screen's, at rest."""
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

    def refresh_in(self, columns: range, rows: range) -> None:
        """Paint the stale cells that are in some columns and rows of the map."""
        left, bottom = self._first
        for cell in [c for c in self.stale if left + c[0] in columns and bottom + c[1] in rows]:
            self.stale.remove(cell)
            self.refresh(cell)

    def refresh(self, cell: Cell) -> None:
        across, up = cell
        if old := self._by_cell.pop(cell, None):
            self.sprites.remove(old)
        if not (texture := self._texture_at(self._first[0] + across, self._first[1] + up)):
            return
        middle = (across + 0.5) * self._size[0], (up + 0.5) * self._size[1]
        sprite = self._by_cell[cell] = arcade.BasicSprite(texture, 1, *middle)
        sprite.size = self._size
        self.sprites.initialize()  # so that the texture is sent now, and not at the first draw
        self.sprites.append(sprite)

    def release(self) -> None:
        """Part the sprites from their list, or they would wait for the garbage collector."""
        while self.sprites:
            self.sprites.pop()


class ChunkLayer:
    """Draws a texture for each cell. It builds chunks, nearest first, before they are seen."""

    def __init__(self, texture_at: TextureAt):
        self._texture_at = texture_at
        self._chunks: dict[Cell, _Chunk] = {}  # the one that was wanted longest ago is first
        self._cell = (0, 0)

    def forget(self, cells: Iterable[Cell]) -> None:
        """Have these cells painted again, since they have changed."""
        for column, row in cells:
            if chunk := self._chunks.get((column // _SIDE, row // _SIDE)):
                chunk.stale.add((column % _SIDE, row % _SIDE))

    def draw(self, camera: Camera) -> None:
        if camera.cell != self._cell:
            self._cell = camera.cell
            self._keep(0)
        began, window = _clock(), arcade.get_window()
        seen = {place: self._chunk(place) for place in _places(camera, camera.magnification, 0)}
        for chunk in seen.values():
            if chunk.stale:  # only what is in view must be painted in this frame
                chunk.refresh_in(*_cells_in_view(camera))
        self._build_ahead(camera, began)
        for place, chunk in seen.items():
            if chunk.sprites:
                window.view = _placing(camera, place)
                chunk.sprites.draw(pixelated=camera.magnification == 1)
        window.view = Mat4()

    def _build_ahead(self, camera: Camera, began: float) -> None:
        near = _places(camera, WIDEST, _MARGIN)
        unbuilt = [each for each in near if each not in self._chunks or self._chunk(each).stale]
        for place in sorted(unbuilt, key=lambda each: _distance(camera, each)):
            seconds = _URGENT_SECONDS if _distance(camera, place) < 1 else _SPARE_SECONDS
            while _clock() - began < seconds and (chunk := self._chunk(place)).stale:
                chunk.refresh(chunk.stale.pop())
        self._keep(max(_MAX_CHUNKS, len(near)))

    def _chunk(self, place: Cell) -> _Chunk:
        chunk = self._chunks.pop(place, None) or _Chunk(place, self._cell, self._texture_at)
        self._chunks[place] = chunk
        return chunk

    def _keep(self, count: int) -> None:
        while len(self._chunks) > count:
            self._chunks.pop(next(iter(self._chunks))).release()


def _side(camera: Camera) -> tuple[float, float]:
    """A chunk's width and height on the screen."""
    width, height = (_SIDE * side * camera.magnification for side in camera.cell)
    return width, height


def _cells_in_view(camera: Camera) -> tuple[range, range]:
    """The columns and the rows that are in view."""
    width, height = (side / _SIDE for side in _side(camera))
    left, right = camera.left // width, (camera.left + camera.width) // width
    bottom, top = camera.bottom // height, (camera.bottom + camera.height) // height
    return range(int(left), int(right) + 1), range(int(bottom), int(top) + 1)


def _places(camera: Camera, magnification: float, margin: float) -> list[Cell]:
    """The chunks that would be in view at a magnification, or within `margin` chunks of it."""

    def span(first: float, length: int, side: float) -> range:
        middle = (first + length / 2) / side
        reach = length / 2 / side * camera.magnification / magnification + margin
        return range(floor(middle - reach), floor(middle + reach) + 1)

    width, height = _side(camera)
    rows = [row for row in span(camera.bottom, camera.height, height) if row >= 0]
    return list(product(span(camera.left, camera.width, width), rows))


def _distance(camera: Camera, place: Cell) -> float:
    """How far a chunk is outside the view, in chunks."""
    width, height = _side(camera)
    across = abs((place[0] + 0.5) * width - camera.left - camera.width / 2) - camera.width / 2
    up = abs((place[1] + 0.5) * height - camera.bottom - camera.height / 2) - camera.height / 2
    return max(across / width, up / height) - 0.5


def _placing(camera: Camera, place: Cell) -> Mat4:
    """The matrix that puts a chunk's cells on the screen.

    Its edges are rounded to the subpixel, so that it and its neighbour agree on the one that they
    share. Left to float32 they would now and then differ, and the sky would show through.
    """

    def edges(number: int, side: float, scroll: float) -> tuple[float, float]:
        low, high = (round((n * side - scroll) * _SUBPIXELS) for n in (number, number + 1))
        return low / _SUBPIXELS, (high - low) / _SUBPIXELS

    width, height = _side(camera)
    x, wide = edges(place[0], width, camera.left)
    y, tall = edges(place[1], height, camera.bottom)
    across, up = wide / _SIDE / camera.cell[0], tall / _SIDE / camera.cell[1]
    return Mat4(across, 0, 0, 0, 0, up, 0, 0, 0, 0, 1, 0, x, y, 0, 1)
