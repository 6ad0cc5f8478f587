"""How the layers of a map lie over each other, which tells a layer of ground from a picture."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress, islice, product
from math import ceil, floor

from slopegame.loaders.limits import MAX_DRAWN_CELLS
from slopegame.loaders.outlines import bounds
from slopegame.loaders.tiled.parse.layers import Layer, TiledMap
from slopegame.loaders.tiled.parse.objects import Form, MapObject
from slopegame.terrain.grid import Cell

_SAMPLE = 500  # cells or objects that stand for a layer
_MOST_COVERED = 1 / 3  # of a layer's surface; with more, it is the picture of other ground
_OBSTACLE_WORDS = {"obstacle", "barrier", "block", "blocker", "crate"}


class Coverage:
    """The cells that some solid layers reach into, roughly."""

    def __init__(self, tiled: TiledMap, solid: Sequence[Layer]):
        self._tiled, self._solid = tiled, solid

    def has(self, cell: Cell) -> bool:
        tiles = (_tile_at(self._tiled, layer, cell) for layer in self._solid)
        return any(tiles) or cell in self._under_objects

    def leaves_out(self, layer: Layer) -> bool:
        """Whether a layer has a surface to stand on, and little of that is solid already."""
        surface = list(islice(_surface(self._tiled, layer), _SAMPLE))
        # What is just above solid ground is its grass, but obstacles are meant to stand there.
        depths = (0,) if layer.labels[0].words & _OBSTACLE_WORDS else (0, 1)
        covered = sum(any(self.has((c, r - depth)) for depth in depths) for c, r in surface)
        return covered < _MOST_COVERED * len(surface)

    def lacks_floor(self, layer: Layer) -> bool:
        """Whether a layer's tiles fill half of the map's bottom row, where nothing is solid."""
        columns = self._tiled.area.columns
        filled = list(compress(range(columns), layer.cells))
        is_bare = not any(self.has((column, 0)) for column in filled[:_SAMPLE])
        return 2 * len(filled) >= columns and is_bare and self.leaves_out(layer)

    @cached_property
    def _under_objects(self) -> set[Cell]:
        objects = (each for layer in self._solid for each in layer.objects)
        cells = (cell for each in objects for cell in product(*_span(self._tiled, each)))
        return set(islice(cells, MAX_DRAWN_CELLS))


def plain_shapes(layer: Layer) -> list[MapObject]:
    """A layer's bare shapes, unless it has tile objects too. Points and texts don't count."""
    shapes = [each for each in layer.objects if each.form not in (Form.POINT, Form.TEXT)]
    return [] if any(each.tile for each in shapes) else shapes


def outlines_tiles(tiled: TiledMap, boxes: Sequence[MapObject], covered: Coverage) -> bool:
    """Whether some boxes are unnamed, and mostly drawn round tiles that are not solid yet.

    The top row of such a box has tiles all along it, and the row above has none.
    """
    if any(map(_is_named, boxes)):
        return False
    spans = [_span(tiled, each) for each in boxes[: _SAMPLE // 10]]

    def traces(layer: Layer, columns: range, rows: range) -> bool:
        return bool(columns and rows) and all(
            _tile_at(tiled, layer, (c, rows[-1]))
            and not (_tile_at(tiled, layer, (c, rows.stop)) or covered.has((c, rows[-1])))
            for c in columns[:8]
        )

    drawn = [layer for layer in tiled.layers if layer.visible and layer.tiles][:16]
    return 4 * sum(any(traces(x, *span) for x in drawn) for span in spans) >= 3 * len(spans)


def _is_named(each: MapObject) -> bool:
    return bool(each.label.as_written.words or each.label.as_written.properties)


def _surface(tiled: TiledMap, layer: Layer) -> Iterator[Cell]:
    """The cells along the tops of a layer's tiles, and at the top of each tile object."""
    columns, cells = tiled.area.columns, layer.cells
    for index in compress(range(len(cells) - columns), cells):
        if not cells[index + columns]:
            yield index % columns, index // columns
    for across, up in (_span(tiled, each) for each in layer.objects if each.tile):
        if across and up:
            yield across[len(across) // 2], up[-1]


def _span(tiled: TiledMap, each: MapObject) -> tuple[range, range]:
    """The columns and rows of the map that an object's box is in. A level line is in one row."""
    (left, bottom, right, top), (width, height) = bounds(each.outline), tiled.cell
    last = ceil(top / height - 0.25)
    return (
        range(
            max(floor(left / width + 0.25), 0), min(ceil(right / width - 0.25), tiled.area.columns)
        ),
        range(max(min(floor(bottom / height + 0.25), last - 1), 0), min(last, tiled.area.rows)),
    )


def _tile_at(tiled: TiledMap, layer: Layer, cell: Cell) -> bool:
    (column, row), area = cell, tiled.area
    inside = layer.tiles and 0 <= column < area.columns and 0 <= row < area.rows
    return bool(inside and layer.cells[row * area.columns + column])
