"""Drawing the ground: the grid's tiles, the plants on them, and moving platforms."""

from collections.abc import Container, Iterable, Mapping
from itertools import islice
from random import Random

import arcade
from PIL import Image, ImageEnhance

from slopegame.app.render.art.details import plant, relic
from slopegame.app.render.art.ground import Neighbours, beside, fitted, paint_platform, paint_tile
from slopegame.app.render.art.materials import MATERIAL_LOOKS, coat
from slopegame.app.render.art.own_tiles import look_of
from slopegame.app.render.art.textures import cached, picture, texture_of
from slopegame.app.render.art.themes import Theme, as_masonry
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.render.chunks import ChunkLayer, cell_pixels
from slopegame.app.render.depth_shading import CellDepth, DepthShading, buried, is_rock
from slopegame.app.render.gates import Gate
from slopegame.app.tick_loop import Interpolator
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.terrain.grid import Cell
from slopegame.terrain.materials import HARD
from slopegame.terrain.shapes import Shape
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import Frame, SizedTile

_PLANT_SHARE = 0.3  # of the flat cells


class GroundLayer:
    """Draws the grid, and paints a cell again when a crater changes it."""

    def __init__(
        self,
        terrain: Terrain,
        theme: Theme,
        level: Level,
        only: Container[Cell] | None = None,
        gates: Iterable[Gate] = (),
    ):
        """On a map that has pictures of its own, `only` is the cells that they leave bare."""
        self._only, self._lintels, self._taken = only, _lintels_of(gates), _taken_in(level)
        self._terrain, self._theme, self._pictures = terrain, theme, level.pictures
        self.hidden: set[Cell] = set()  # until the next `repaint`
        self._depth_shading = DepthShading(level.grid)
        self._cut = cached(self._cut_from_picture)
        self._images, self._pictured = level.tile_images, cached(self._from_image)
        self._layer = ChunkLayer(self._texture_at)
        self._edits: Mapping[Cell, SizedTile] = terrain.edits
        self._size = (0, 0)

    def draw(self, camera: Camera) -> None:
        if self._size != (size := cell_pixels(camera)):
            self._size = size
            self._paint_samples()
        if self._edits is not self._terrain.edits:
            changed = {cell for cell, _ in self._edits.items() ^ self._terrain.edits.items()}
            self._layer.forget(changed)
            self._edits = self._terrain.edits
        self._layer.draw(camera)

    def hide(self, cells: set[Cell]) -> None:
        """Leave some cells out, while they change too fast to be painted."""
        self._layer.forget(cells - self.hidden)
        self.hidden |= cells

    def repaint(self, cells: set[Cell]) -> None:
        """Paint some cells again, since the map has been edited, and those that were hidden."""
        self._depth_shading = DepthShading(self._terrain.grid)
        self._layer.forget(cells | self.hidden)
        self.hidden = set()

    def follow(self, level: Level, gates: Iterable[Gate]) -> None:
        """Take up the triggers, signs and gates of an edited map."""
        lintels, taken = _lintels_of(gates), _taken_in(level)
        self._layer.forget((lintels ^ self._lintels) | (taken ^ self._taken))
        self._lintels, self._taken = lintels, taken

    def _paint_samples(self) -> None:
        """Paint a cell of each look. The first of a look takes too long for a later frame."""
        grid = self._terrain.grid
        tiles = {number: grid.palette[number] for number in grid.used_numbers}
        looks = {(look_of(t), t.shape.empty, bool(t.lines), t.ladder): n for n, t in tiles.items()}
        for number in looks.values():
            row, column = divmod(grid.cells.index(number), grid.columns)
            self._texture_at(column, row)
        for cell in islice(self._lintels, 1):
            self._texture_at(*cell)
        if self._only is None:
            coat(self._theme, MATERIAL_LOOKS[HARD], self._size)  # for the ragged edges of ice
            for name in self._theme.plants:
                _plant(self._theme, name, self._size)
            for name in self._theme.relics:
                relic(name, self._size)

    def _texture_at(self, column: int, row: int) -> arcade.Texture | None:
        terrain = self._terrain
        if not 0 <= column < terrain.grid.columns:
            return _border(self._size)
        if (self._only is not None and (column, row) not in self._only) or (
            (column, row) in self.hidden
        ):
            return None
        tile, above = terrain.tile(column, row), terrain.tile(column, row + 1)
        if tile.frame is Frame.PICTURE:
            return self._cut(column, row, tile, above, self._size)
        if tile.prototype and tile.prototype.image:
            return self._pictured(tile.prototype.image, tile, above, self._size)
        if (
            self._only is None
            and tile.frame is Frame.AIR
            and (column, row) not in self._taken
            and _bears_plants(terrain.tile(column, row - 1))
        ):
            random = Random(column * 7919 + row)
            if random.random() < _PLANT_SHARE and not above.lines and not tile.lines:
                return _plant(self._theme, random.choice(self._theme.plants), self._size)
        around = None
        if not tile.shape.empty:
            cells = (column - 1, row), (column + 1, row), (column, max(row - 1, 0))
            around = beside(*(terrain.tile(*cell).shape for cell in cells))
        if (column, row) in self._lintels:
            return _tile(as_masonry(self._theme), tile, above, self._size, around, None)
        return _tile(
            self._theme, tile, above, self._size, around, self._depth_shading.at(column, row)
        )

    def _from_image(
        self, name: object, tile: SizedTile, above: SizedTile, size: tuple[int, int]
    ) -> arcade.Texture:
        """A cell whose prototype has an image."""
        image = fitted(self._images[name], tile, size)
        return texture_of(paint_tile(self._theme, tile, above, size, image) or image)

    def _cut_from_picture(
        self, column: int, row: int, tile: SizedTile, above: SizedTile, size: tuple[int, int]
    ) -> arcade.Texture | None:
        """A cell cut from the first of the map's own pictures that has anything there."""
        width, height = tile.shape.width, tile.shape.height
        for image, first_column, first_row in self._pictures:
            left, top = (
                (column - first_column) * width,
                image.height - (row - first_row + 1) * height,
            )
            if image.crop((left, top, left + width, top + height)).getchannel("A").getbbox():
                # With a margin, so that it is smoothed into its neighbours and leaves no seam.
                around = image.crop((left - 4, top - 4, left + width + 4, top + height + 4))
                piece = around.resize(size, box=(4, 4, 4 + width, 4 + height))
                return texture_of(paint_tile(self._theme, tile, above, size, piece) or piece)
        return None


def _lintels_of(gates: Iterable[Gate]) -> set[Cell]:
    return {cell for gate in gates for cell in gate.cells}


def _taken_in(level: Level) -> set[Cell]:
    """The cells that a trigger or a sign stands in, which are left bare of plants."""
    places = [((t.left + t.right) / 2, t.bottom) for t in level.triggers]
    places += [(sign.x, sign.y) for sign in level.signs]
    return {level.grid.cell_at(*place) for place in places}


def _bears_plants(tile: SizedTile) -> bool:
    return is_rock(tile) and look_of(tile).has_plants


@cached
def _tile(
    theme: Theme,
    tile: SizedTile,
    above: SizedTile,
    size: tuple[int, int],
    around: Neighbours | None,
    depth: CellDepth | None,
) -> arcade.Texture | None:
    image = paint_tile(theme, tile, above, size, around=around)
    if image and depth:
        image = buried(image, theme, depth)
    return texture_of(image) if image else None


@cached
def _plant(theme: Theme, name: str, size: tuple[int, int]) -> arcade.Texture:
    return texture_of(plant(theme, name, size))


@cached
def _border(size: tuple[int, int]) -> arcade.Texture:
    """The walls at the map's sides, which show when it is narrower than the window."""
    stone = picture("tiles/stoneCenter").resize(size, Image.Resampling.LANCZOS)
    return texture_of(ImageEnhance.Brightness(stone).enhance(0.45))


def put_platforms(
    sprites: SpriteBatch, camera: Camera, world: World, interpolator: Interpolator
) -> None:
    """Add the moving platforms that are in view, apart from those that the map has pictures for."""
    tile, art = world.level.grid.tile_height, world.level.artwork
    seen = camera.bounds(2 * tile)
    for number, kinematic in enumerate(world.terrain.kinematics):
        if kinematic.touches(*seen) and not (art and number in art.platforms):
            shape, (x, y) = kinematic.shape, interpolator.platform_place(number)
            centre = camera.to_screen(x + shape.width / 2, y + shape.height / 2)
            size = (shape.width * camera.zoom, shape.height * camera.zoom)
            sprites.put(_platform(shape, tile, camera.rest_scale[1]), centre, size)


@cached
def _platform(shape: Shape, tile: int, zoom: float) -> arcade.Texture:
    max_zoom = 1024 / max(shape.width, shape.height)  # a larger picture might not fit the atlas
    return texture_of(paint_platform(shape, tile, min(zoom, max_zoom)))
