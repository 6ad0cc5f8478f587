"""The inside of the ground, which darkens with depth, holds stones, and meets ice raggedly."""

from functools import lru_cache
from itertools import product
from math import hypot
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from slopegame.app.render.art.details import relic
from slopegame.app.render.art.materials import MATERIAL_LOOKS, coat
from slopegame.app.render.art.own_tiles import look_of
from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme
from slopegame.terrain.grid import Grid
from slopegame.terrain.materials import HARD
from slopegame.terrain.tiles import Frame, SizedTile

MAX_DEPTH = 4  # steps of shade, a tile to each
STONES = 6  # different things that lie buried
_STEP = (15, 16, 13)  # that each takes from red, green and blue, of 255
_SIDE = 192  # px at which shapes are drawn, before they are brought to size
_RAGGED = ((0, 0.1), (0.2, 0.26), (0.45, 0.03), (0.7, 0.2), (0.85, 0.02), (1, 0.1))  # along, inward

Size = tuple[int, int]


class CellDepth(NamedTuple):
    """How one cell of bedrock is decorated."""

    shades: tuple[int, ...]  # of the corners: top left, top right, bottom left, bottom right
    stones: int | None = None
    rock_left: bool = False  # these three are for a ragged material, such as ice
    rock_right: bool = False
    rock_below: bool = False


def buried(image: Image.Image, theme: Theme, depth: CellDepth) -> Image.Image:
    """A cell's picture with its stones, its ragged edges and its shade."""
    if depth.stones is not None:
        name = theme.relics[depth.stones % len(theme.relics)]
        image = Image.alpha_composite(image, relic(name, image.size))
    if any(sides := depth[2:]):
        rock = coat(theme, MATERIAL_LOOKS[HARD], image.size).fill.convert("RGBA")
        image = Image.composite(rock, image, _ragged_edge(*sides, image.size))
    if any(depth.shades):
        image = ImageChops.multiply(image, _shade(depth.shades, image.size))
    return image


@cached
def _shade(shades: tuple[int, ...], size: Size) -> Image.Image:
    corners = Image.new("RGBA", (2, 2))
    corners.putdata([(*(255 - shade * step for step in _STEP), 255) for shade in shades])
    return corners.resize(size, Image.Resampling.BILINEAR, box=(0.5, 0.5, 1.5, 1.5))


@cached
def _ragged_edge(left: bool, right: bool, below: bool, size: Size) -> Image.Image:
    """Where rock reaches into a cell of ice."""
    edge = [(0.0, 0.0), *_RAGGED, (1, 0)]
    parts = [
        (left, [(inward, along) for along, inward in edge]),
        (right, [(1 - inward, along) for along, inward in edge]),
        (below, [(along, 1 - inward) for along, inward in edge]),
        (left and below, [(0, 0), (0.1, 0), (0.4, 0.62), (1, 0.9), (1, 1), (0, 1)]),
        (right and below, [(1, 0), (0.9, 0), (0.6, 0.62), (0, 0.9), (0, 1), (1, 1)]),
    ]
    mask = Image.new("L", (_SIDE, _SIDE))
    for there, corners in parts:
        if there:
            ImageDraw.Draw(mask).polygon([(x * _SIDE, y * _SIDE) for x, y in corners], 255)
    return mask.resize(size, Image.Resampling.LANCZOS)


_STONY_SHARE = 0.09  # of the buried cells
# The cells round a corner, nearest first, each with the shade that air in it would give the corner.
_AROUND = sorted(
    (shade, across, up)
    for across, up in product(range(-MAX_DEPTH - 1, MAX_DEPTH + 1), repeat=2)
    if (shade := max(round(hypot(across + 0.5, up + 0.5) - 1.4), 0)) < MAX_DEPTH
)


class DepthShading:
    """Finds how far from the air each cell is, and what it borders."""

    def __init__(self, grid: Grid):
        self._grid = grid
        self._corner_shade = lru_cache(maxsize=4096)(self._find_corner_shade)

    def at(self, column: int, row: int) -> CellDepth | None:
        """A cell's decoration, or None if the cell is not full of bedrock."""
        tile = self._tile(column, row)
        if not is_rock(tile):
            return None
        shades = tuple(self._corner_shade(column + x, row + y) for y in (1, 0) for x in (0, 1))
        look = look_of(tile)
        if look.is_ragged:
            sides = (self._tile(column + x, row + y) for x, y in ((-1, 0), (1, 0), (0, -1)))
            left, right, below = (is_rock(t) and look_of(t) is MATERIAL_LOOKS[HARD] for t in sides)
            covered = is_rock(self._tile(column, row + 1))
            return CellDepth(shades, None, left and covered, right and covered, below)
        random = Random(column * 104729 + row)
        stony = look.has_stones and min(shades) and random.random() < _STONY_SHARE
        return CellDepth(shades, random.randrange(STONES) if stony else None)

    def _find_corner_shade(self, column: int, row: int) -> int:
        """The shade of a cell's bottom-left corner, from its distance to the air."""
        for shade, across, up in _AROUND:
            if not is_rock(self._tile(column + across, row + up)):
                return shade
        return MAX_DEPTH

    def _tile(self, column: int, row: int) -> SizedTile:
        return self._grid.tile(column, max(row, 0))


@lru_cache(maxsize=4096)
def is_rock(tile: SizedTile) -> bool:
    """Whether a tile is bedrock that fills its whole cell."""
    full = ((0, tile.shape.height),)
    return (
        look_of(tile).is_bedrock
        and tile.frame is not Frame.PICTURE
        and not (tile.prototype and tile.prototype.image)
        and all(column == full for column in tile.shape.columns)
    )
