"""A block of neighbouring tiles, read as columns of spans."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from slopegame.terrain.memo import Memo
from slopegame.terrain.shapes import (
    Column,
    KinematicShape,
    Shape,
    find_kinks,
    joined,
    merged,
)
from slopegame.terrain.smooth import Layer, layers_of
from slopegame.terrain.tiles import OneWaySegment, SizedTile, Stacks

_BEYOND_THE_MAP: Column = ((-(2.0**20), 2.0**20),)


class Stack:
    """Tiles one above another, read as columns of spans. Neighbourhoods that overlap share it."""

    def __init__(self, tiles: tuple[SizedTile, ...]):
        self.tiles = tiles
        self.layers = layers_of(tiles)
        self._kinks: dict[float, list[int]] = {}

    @cached_property
    def has_lines(self) -> bool:
        return any(tile.lines for tile in self.tiles)

    @cached_property
    def line_ends(self) -> set[int]:
        """Each x at which a one-way line may end."""
        width = self.tiles[0].shape.width
        ends: set[int] = set()
        for tile in self.tiles:
            for first, heights in tile.line_heights if tile.lines else ():
                ends.update((first, first + len(heights) - 1) if heights else range(width + 1))
        return ends

    @cached_property
    def columns(self) -> list[Column]:
        if layer := self._only_solid_layer:
            return [((layer.bottom, top),) for top in layer.heights or ()]
        return _stacked([tile.shape for tile in self.tiles])

    @cached_property
    def uncarved(self) -> list[Column]:
        shapes = [tile.shape for tile in self.tiles]
        uncarved = [shape.uncarved for shape in shapes]
        return self.columns if uncarved == shapes else _stacked(uncarved)

    def kinks(self, gentle_rise: float) -> list[int]:
        if (layer := self._only_solid_layer) and layer.steepest <= gentle_rise:
            return []
        if gentle_rise not in self._kinks:
            self._kinks[gentle_rise] = find_kinks(self.columns, gentle_rise)
        return self._kinks[gentle_rise]

    @property
    def _only_solid_layer(self) -> Layer | None:
        solid = [layer for layer in self.layers if layer.one_way_id is None]
        return solid[0] if len(solid) == 1 and solid[0].heights else None


def _stacked(shapes: list[Shape]) -> list[Column]:
    """The columns of shapes that are one above another, the lowest first."""
    width, height = shapes[0].width, shapes[0].height
    full = 0
    while full < len(shapes) and shapes[full].is_full:
        full += 1
    columns: list[Column] = [((0.0, float(full * height)),) if full else ()] * (width + 1)
    for row in range(full, len(shapes)):
        if not shapes[row].empty:
            y = row * height
            for x, spans in enumerate(shapes[row].columns):
                for bottom, top in spans:
                    columns[x] = joined(columns[x], bottom + y, top + y)
    return columns


class Neighbourhood:
    """Stacks of tiles side by side, measured from the bottom-left corner of the first tile.

    It doesn't know where on the map it is, so one can serve every place that looks the same.
    """

    kinematics: tuple[KinematicShape, ...] = ()
    columns: Sequence[Column] | Memo[int, Column]  # at each whole x
    uncarved: Sequence[Column] | Memo[int, Column]  # the same, as they were before any crater

    def __init__(self, stacks: Sequence[Stack], edge: int | None = None):
        """`edge` is the x where the map ends, which for a picture may be within a tile."""
        self._stacks, self._edge = stacks, edge
        shape = stacks[0].tiles[0].shape
        self.tile_width, self.tile_height = shape.width, shape.height
        self.width = len(stacks) * shape.width
        self.has_lines = any(stack.has_lines for stack in stacks)
        self.columns = self.uncarved = self._side_by_side([stack.columns for stack in stacks])
        if any(stack.uncarved is not stack.columns for stack in stacks):
            self.uncarved = self._side_by_side([stack.uncarved for stack in stacks])

    @classmethod
    def of(cls, tiles: Stacks) -> "Neighbourhood":
        return cls([Stack(stack) for stack in tiles])

    def column(self, x: int) -> Column:
        """The spans at any `x`. Outside the neighbourhood there are none."""
        return self.columns[x] if 0 <= x <= self.width else ()

    def segments(self, x: int) -> list[OneWaySegment]:
        """The one-way ground between `x` and `x + 1`, from the lowest up."""
        index, across = divmod(x, self.tile_width)
        if not (0 <= index < len(self._stacks) and self._stacks[index].has_lines):
            return []
        found = []
        for row, tile in enumerate(self._stacks[index].tiles):
            if tile.lines:
                y = row * self.tile_height
                for here, there, one_way_id in tile.segments[across]:
                    found.append(OneWaySegment(here + y, there + y, one_way_id))
        return sorted(set(found)) if len(found) > 1 else found

    def line_ends(self) -> list[int]:
        """Each x at which a one-way line may end, in order."""
        stacks = enumerate(self._stacks)
        return sorted({n * self.tile_width + x for n, stack in stacks for x in stack.line_ends})

    def kinks(self, gentle_rise: float) -> list[int]:
        """Each x whose column does not run on gently into the next, in order."""
        found = set()
        for index, stack in enumerate(self._stacks):
            left = index * self.tile_width
            if self._edge is not None or (index and self.columns[left] != stack.columns[0]):
                break
            if self.columns[left + self.tile_width] != stack.columns[-1]:
                break
            found.update([left + x for x in stack.kinks(gentle_rise)])
        else:  # the stacks agree at their seams, so their own kinks are all that there are
            return sorted(found)
        return find_kinks([self.columns[x] for x in range(self.width + 1)], gentle_rise)

    def _side_by_side(self, stacks: list[list[Column]]) -> list[Column]:
        """Two stacks share the line between them, which is why seams don't catch."""
        columns = stacks[0][:]
        for stack in stacks[1:]:
            if columns[-1] != stack[0]:
                columns[-1] = merged(columns[-1] + stack[0])
            columns += stack[1:]
        if self._edge is not None:
            edge = max(self._edge, 0)
            columns[edge:] = [_BEYOND_THE_MAP] * (len(columns) - edge)
        return columns


class KinematicNeighbourhood(Neighbourhood):
    """A neighbourhood with moving shapes in it. It lasts for one tick, so it reads on demand."""

    def __init__(self, tiles: Neighbourhood, kinematics: tuple[KinematicShape, ...]):
        vars(self).update(vars(tiles))
        self.kinematics, self._tiles = kinematics, tiles
        self.columns = self.uncarved = Memo(lambda x: self._over(tiles.columns[x], x))
        if tiles.uncarved is not tiles.columns:
            self.uncarved = Memo(lambda x: self._over(tiles.uncarved[x], x))

    @cached_property
    def surfaces(self) -> Memo[int, list[tuple[KinematicShape | None, float]]]:
        """Each top at an x, buried or not, with its moving shape. The map's own have None."""
        return Memo(self._surfaces)

    def _surfaces(self, x: int) -> list[tuple[KinematicShape | None, float]]:
        tops: Iterable[float] = [
            *(top for _, top in self._tiles.uncarved[x]),
            *(segment.here for segment in self.segments(x)),
            *(segment.there for segment in self.segments(x - 1)),
        ]
        moving = [(each, top) for each in self.kinematics for _, top in each.column(x)]
        return [*((None, top) for top in tops), *moving]

    def _over(self, column: Column, x: int) -> Column:
        for kinematic in self.kinematics:
            for bottom, top in kinematic.column(x):
                column = joined(column, bottom, top)
        return column
