"""The grid, drawn by each prototype's frame, and the scenery that stands on it."""

from collections.abc import Container, Mapping
from random import Random

import arcade
from PIL import Image, ImageEnhance

from slopegame.app.render.art.ground import Neighbours, beside, paint_tile
from slopegame.app.render.art.textures import cached, picture, texture_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.camera import Camera
from slopegame.app.render.chunks import ChunkLayer, cell_pixels
from slopegame.app.render.depth_shading import CellDepth, DepthShading, buried, is_rock
from slopegame.game.level import Level
from slopegame.terrain.grid import Cell
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import Frame, Tile

_SCENERY_SHARE = 0.24  # of the flat cells


class GroundLayer:
    def __init__(
        self,
        terrain: Terrain,
        theme: Theme,
        level: Level,
        only: Container[Cell] | None = None,
    ):
        """On a map that has pictures of its own, `only` is the cells that they leave bare."""
        self._only = only
        self._terrain, self._theme, self._pictures = terrain, theme, level.pictures
        places = [((t.left + t.right) / 2, t.bottom) for t in level.triggers]
        places += [(sign.x, sign.y) for sign in level.signs]
        self._taken = {level.grid.cell_at(*place) for place in places}  # and so bare of scenery
        self._depth_shading = DepthShading(level.grid)
        self._cut = cached(self._cutting)
        self._layer = ChunkLayer(self._texture_at)
        self._edits: Mapping[Cell, Tile] = terrain.edits
        self._size = (0, 0)

    def draw(self, camera: Camera) -> None:
        self._size = cell_pixels(camera)
        if self._edits is not self._terrain.edits:
            changed = {cell for cell, _ in self._edits.items() ^ self._terrain.edits.items()}
            self._layer.forget(changed)
            self._edits = self._terrain.edits
        self._layer.draw(camera)

    def _texture_at(self, column: int, row: int) -> arcade.Texture | None:
        terrain = self._terrain
        if not 0 <= column < terrain.grid.columns:
            return _border(self._size)
        if self._only is not None and (column, row) not in self._only:
            return None
        tile, above = terrain.tile(column, row), terrain.tile(column, row + 1)
        if tile.frame is Frame.PICTURE:
            return self._cut(column, row, tile, above, self._size)
        if (
            self._only is None
            and tile.frame is Frame.AIR
            and (column, row) not in self._taken
            and _is_flat(terrain.tile(column, row - 1))
        ):
            random = Random(column * 7919 + row)
            if random.random() < _SCENERY_SHARE and not above.lines and not tile.lines:
                return _scenery(random.choice(self._theme.scenery), self._size)
        around = None
        if not tile.shape.empty:
            cells = (column - 1, row), (column + 1, row), (column, max(row - 1, 0))
            around = beside(*(terrain.tile(*cell).shape for cell in cells))
        return _tile(
            self._theme, tile, above, self._size, around, self._depth_shading.setting(column, row)
        )

    def _cutting(
        self, column: int, row: int, tile: Tile, above: Tile, size: tuple[int, int]
    ) -> arcade.Texture | None:
        """A cell of the map's own picture: of the first one that has anything there."""
        width, height = tile.shape.width, tile.shape.height
        for image, first_column, first_row in self._pictures:
            left, top = (
                (column - first_column) * width,
                image.height - (row - first_row + 1) * height,
            )
            if image.crop((left, top, left + width, top + height)).getchannel("A").getbbox():
                # With a margin, so that it is smoothed into its neighbours and leaves no seam.
                around = image.crop((left - 4, top - 4, left + width + 4, top + height + 4))
                cutting = around.resize(size, box=(4, 4, 4 + width, 4 + height))
                return texture_of(paint_tile(self._theme, tile, above, size, cutting) or cutting)
        return None


def _is_flat(tile: Tile) -> bool:
    return tile.frame is Frame.WALL and is_rock(tile)


@cached
def _tile(
    theme: Theme,
    tile: Tile,
    above: Tile,
    size: tuple[int, int],
    around: Neighbours | None,
    setting: CellDepth | None,
) -> arcade.Texture | None:
    image = paint_tile(theme, tile, above, size, around=around)
    if image and setting:
        image = buried(image, theme, setting)
    return texture_of(image) if image else None


@cached
def _scenery(name: str, size: tuple[int, int]) -> arcade.Texture:
    """Small and faint, so that it isn't taken for something that is in the way."""
    small = (max(round(size[0] * 0.72), 1), max(round(size[1] * 0.72), 1))
    plant, image = (
        picture(f"tiles/{name}").resize(small, Image.Resampling.LANCZOS),
        Image.new("RGBA", size),
    )
    plant.putalpha(plant.getchannel("A").point(lambda alpha: alpha * 0.8))
    image.paste(plant, ((size[0] - small[0]) // 2, size[1] - small[1]))
    return texture_of(image)


@cached
def _border(size: tuple[int, int]) -> arcade.Texture:
    """The walls at the map's sides, which show when it is narrower than the window."""
    stone = picture("tiles/stoneCenter").resize(size, Image.Resampling.LANCZOS)
    return texture_of(ImageEnhance.Brightness(stone).enhance(0.45))
