"""Sprites as tiles, and the terrain without a map that such tiles are put into."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from arcade import BasicSprite, SpriteSequence

from slopegame.dropin.colliders import Collider, Piece, Placement, pieces_of
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import KinematicShape, Shape
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import Frame, OneWayLine, SizedTile, Stacks, air

Tiles = Mapping[Cell, SizedTile]

_DEFAULT_CELL = 64  # px


class TiledSprites:
    """Sprites that stand still, cut into the tiles of a grid."""

    def __init__(self, size: int):
        self.size = size
        self.colliders: dict[BasicSprite, Collider] = {}
        self.cells: dict[Cell, dict[BasicSprite, tuple[Piece, ...]]] = {}
        self._tiles: dict[Cell, SizedTile] = {}
        self._stale: set[Cell] = set()

    def add(self, collider: Collider) -> None:
        self.colliders[collider.sprite] = collider
        for cell, pieces in collider.pieces(self.size):
            self.cells.setdefault(cell, {})[collider.sprite] = pieces
            self._stale.add(cell)

    def remove(self, sprite: BasicSprite) -> None:
        for cell, _ in self.colliders.pop(sprite).pieces(self.size):
            del self.cells[cell][sprite]
            if not self.cells[cell]:
                del self.cells[cell]
            self._stale.add(cell)

    def tiles(self) -> Tiles:
        """The tile of each cell. A change makes a new mapping, and leaves the old one as it was."""
        if self._stale:
            self._tiles = tiles = dict(self._tiles)
            for cell in self._stale:
                if cell in self.cells:
                    tiles[cell] = tile_of(self.size, tuple(self.cells[cell].values()))
                else:
                    tiles.pop(cell, None)
            self._stale = set()
        return self._tiles


class Overlay(Tiles):
    """A few tiles laid over many, which are not copied. A cell of both has the ground of both."""

    def __init__(self, few: Tiles, many: Tiles):
        self._many = many
        self._few = {
            cell: _joined(tile, many[cell]) if cell in many else tile for cell, tile in few.items()
        }

    def get(self, cell: Cell, default: Any = None) -> Any:
        return self._few.get(cell) or self._many.get(cell, default)

    def __getitem__(self, cell: Cell) -> SizedTile:
        return self._few.get(cell) or self._many[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter({*self._few, *self._many})

    def __len__(self) -> int:
        return len({*self._few, *self._many})

    def __bool__(self) -> bool:
        return bool(self._few or self._many)


class _EmptyGrid(Grid):
    """Air in every cell. Unlike a map, it has no walls at its sides."""

    def tile(self, column: int, row: int) -> SizedTile:
        return self.palette[0]


class UnboundedTerrain(Terrain):
    """A terrain with no map: air without end, into which ground is put as edits."""

    def __init__(self, size: int, has_lines: bool, like: Terrain | None = None):
        """What it works out about patterns of tiles is kept in the terrain that it is `like`."""
        super().__init__(_EmptyGrid(1, [0], [air(size, size)], width=2**63))
        self.grid.has_lines = has_lines
        self.cache.patterns_from = like.cache if like else None
        self._still, self._tops = self.edits, list[Placement]()

    def stacks(self, columns: range, rows: range) -> Stacks:
        edit, empty = self.edits.get, self.grid.palette[0]
        return tuple([tuple([edit((column, row), empty) for row in rows]) for column in columns])

    def show(self, still: Tiles, moving: Iterable[Placement]) -> None:
        """Make its ground some tiles, and some sprites that move.

        A solid one is a kinematic shape. Those can't be one-way, so a one-way top is cut anew.
        """
        shapes, tops, edits = [], [], self.edits
        for each in moving:
            if each.one_way:
                tops.append(each)
            else:
                shapes.append(KinematicShape(each.outline.shape, int(each.x), each.y))
        if still is not self._still or tops != self._tops:
            self._still, self._tops = still, tops
            edits = Overlay(_tiles_of(tops, self.grid.tile_width), still) if tops else still
        self.set(edits, tuple(shapes))


@lru_cache(maxsize=4096)
def tile_of(size: int, parts: tuple[tuple[Piece, ...], ...]) -> SizedTile:
    """The tile of some sprites' pieces. Like cells share it, and so share the terrain's answers."""
    pieces = [each for part in parts for each in part]
    lines = tuple(each for each in pieces if isinstance(each, OneWayLine))
    polygons = [each for each in pieces if not isinstance(each, OneWayLine)]
    shape = Shape(size, size, polygons) if polygons else air(size, size).shape
    return SizedTile(False, 0, Frame.WALL, shape, lines)


def _joined(*tiles: SizedTile) -> SizedTile:
    parts = tuple([(*tile.shape.polygons, *tile.lines) for tile in tiles])
    return tile_of(tiles[0].shape.width, parts)


def _tiles_of(placements: Iterable[Placement], size: int) -> Tiles:
    parts: dict[Cell, list[tuple[Piece, ...]]] = {}
    for placement in placements:
        for cell, pieces in pieces_of(*placement, size):
            parts.setdefault(cell, []).append(pieces)
    return {cell: tile_of(size, tuple(each)) for cell, each in parts.items()}


def cell_size(lists: Iterable[SpriteSequence[BasicSprite]]) -> int:
    """A whole number of the game's own tiles, if it has any, so that cells repeat as tiles do."""
    widths = Counter(abs(sprite.width) for sprites in lists for sprite in sprites)
    width = max(widths, key=widths.__getitem__, default=0)
    sizes = (round(width * tiles, 6) for tiles in range(1, 17))
    return next((int(size) for size in sizes if 32 <= size <= 256 and size % 1 == 0), _DEFAULT_CELL)
