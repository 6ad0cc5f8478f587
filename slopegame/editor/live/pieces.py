"""What one directive adds to a level, as the map's own reader finds it."""

from collections.abc import Sequence
from dataclasses import fields
from functools import cached_property
from math import ceil, inf
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slopegame.editor.directive import directive_of
from slopegame.editor.live.cuts import Branch, Cut, Hill, Part, Picture, Solid
from slopegame.editor.text.document import declaration
from slopegame.editor.text.lines import Line
from slopegame.errors import MapError
from slopegame.game.level import GroundImage, Level
from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.grid_builder import GridBuilder
from slopegame.loaders.limits import check_size
from slopegame.loaders.outlines import bounds
from slopegame.loaders.problems import BuildError, Problem
from slopegame.loaders.text.directives import check_version, read_directive
from slopegame.loaders.text.source import MAX_POINTS, SourceError, SourceLine
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.materials import HARD, Material
from slopegame.terrain.polygons import trapezoids
from slopegame.terrain.shapes import Point, Polygon
from slopegame.terrain.tiles import AIR, TILE

if TYPE_CHECKING:
    from PIL.Image import Image


class Piece:
    """One directive, read for a map of some size. One with an `error` adds nothing."""

    def __init__(self, line: Line, folder: Path, grid: Grid):
        self.line, self.error = line, ""
        self._builder = _PieceBuilder(grid, line.key)
        source = SourceLine("", folder, 0, line.text.rstrip())
        try:
            check_version([source])
            read_directive(source, self._builder)
            if line.directive == "tile":
                self._builder.own_tile(declaration(line.text, folder)[1])
        except MapError as error:
            self.error = error.cause if isinstance(error, SourceError) else str(error)
            self._builder = _PieceBuilder(grid, line.key)
        self.cuts = self._builder.cuts
        self.parts: set[Part] = {part for cut in self.cuts for part in cut.parts()}
        self.room: Cell = self._builder.room  # the least size of a map that holds its picture
        tracks = [track.box for track in self.fields.get("tracks", ())]
        spans = [part[:2] for part in self.parts] + [box[::2] for box in tracks]
        # The stretch of x in which it makes ground, or depends on the ground.
        self.left = min((left for left, _ in spans), default=inf)
        self.right = max((right for _, right in spans), default=-inf)

    @cached_property
    def fields(self) -> dict[str, Any]:
        """The fields of a `Level` that it sets or adds to."""
        level, blank = self._builder.build(), _PieceBuilder(self._builder.ground, 0).build()
        values = {each.name: getattr(level, each.name) for each in fields(Level)}
        # A later line outranks an earlier one, even if it only gives the default.
        values = {
            n: v for n, v in values.items() if v != getattr(blank, n) or n == self.line.directive
        }
        return values | ({"pictures": self._builder.pictures} if self._builder.pictures else {})

    def overhangs(self, wide: int, tall: int) -> bool:
        """Whether it has a point at or past the right or the top of a map of this size."""
        directive = directive_of(self.line)
        _, _, right, top = directive.box if directive else (0, 0, 0, 0)
        return right > wide - 1 or top > tall - 1

    def follow_ground(self) -> bool:
        """Put a loop on the ground again, since that has changed. Returns whether it moved."""
        if "tracks" not in self.fields:
            return False
        return bool(vars(self).pop("fields") != self.fields)


class _Bounds(GridBuilder):
    """A map's size with none of its cells, which would take time to make."""

    def __init__(self, ground: Grid):
        super().__init__(1, 1, AIR)
        self.columns, self.rows, self._ground = ground.columns, ground.rows, ground

    def build(self) -> Grid:
        return self._ground


class _PieceBuilder(LevelBuilder):
    """Checks ground as any builder does, but keeps it as `cuts`."""

    def __init__(self, ground: Grid, key: int):
        super().__init__(1, 1, name="")
        self.grid, self.ground, self.start = _Bounds(ground), ground, (0, 0)
        self.cuts: list[Cut] = []
        self.pictures: tuple[GroundImage, ...] = ()
        self.room = (0, 0)
        # A tie at a fork goes by the ids' order. That is the lines' order here, as in a loaded map.
        self._first_id = key * MAX_POINTS

    def cut_solid(self, polygon: Polygon, material: Material) -> None:
        list(trapezoids(polygon))  # which refuses one that crosses itself
        self.cuts.append(Solid(polygon, material))

    def cut_one_way(self, points: Sequence[Point]) -> None:
        self.cuts.append(Branch(tuple(points), self._first_id))

    def add_curve(
        self, points: Sequence[Point], base: float = 0, material: Material = HARD
    ) -> None:
        """Keep only the points, since working out all of a long curve would slow a drag."""
        left, _, right, top = bounds(tuple(points))
        self.spend((right - left) * (top - base) / TILE**2)
        if top == base:
            raise BuildError(Problem.NO_AREA)
        self.cuts.append(Hill(tuple(points), base, material))

    def add_picture(
        self,
        image: "Image",
        column: int,
        row: int,
        material: Material | None = None,
        name: str = "",
    ) -> None:
        self.room = column + ceil(image.width / TILE), row + ceil(image.height / TILE)
        check_size(name, max(self.room[0], self.grid.columns), max(self.room[1], self.grid.rows))
        alone = LevelBuilder(1, 1)
        alone.add_picture(image, 0, 0, material, name)
        cells = alone.grid.cells_where(lambda tile: tile is not AIR)
        self.cuts.append(Picture({(column + c, row + r): alone.grid.get(c, r) for c, r in cells}))
        self.pictures = (GroundImage(image, column, row),)
