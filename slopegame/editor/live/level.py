"""A level that follows its map's text, at a cost that depends on the edit and not on the map."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from math import floor, inf
from typing import Any, NamedTuple, TypeVar

from slopegame.editor.live.cuts import Part
from slopegame.editor.live.grid import LiveGrid
from slopegame.editor.live.pieces import Piece
from slopegame.editor.live.strips import Strip, strips_over
from slopegame.editor.text.document import Document
from slopegame.game.level import Level, Spawn
from slopegame.game.platforms import Platform
from slopegame.game.start import guess_start
from slopegame.game.triggers import Trigger
from slopegame.loaders.limits import check_size
from slopegame.loaders.text.grid import START
from slopegame.loaders.text.tileset import TileSet
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Point
from slopegame.terrain.tiles import TILE

_Thing = TypeVar("_Thing")

_MAX_NOTED = 2**15  # cells that are rebuilt at once; past this, all count as changed
_MARGIN = 2  # px past its ends that ground may touch a cell


class Fault(NamedTuple):
    """An error in a map. It is in a cell, or in the directive with that key, or in neither."""

    text: str
    cell: Cell | None = None
    key: int | None = None


class LiveLevel:
    """The level of a document. What has an error is left out, and the rest is still built."""

    def __init__(self, document: Document, title: str = ""):
        """`title` is for a map that gives none."""
        self.grid, self._title = LiveGrid(), title
        self.document = replace(document, lines=())
        self._changed: set[Cell] | None = None
        self._pieces: dict[int, Piece] = {}
        self.tileset = TileSet()
        # These are by column.
        self._triggers: dict[int, list[Trigger]] = {}
        self._spawns: dict[int, list[Spawn]] = {}
        self._starts: dict[int, list[Cell]] = {}
        self._faults: dict[int, list[Fault]] = {}
        self.follow(document)

    def follow(self, document: Document) -> None:
        """Become the level of another state of the map. One that is too large is refused."""
        if document is self.document:
            return
        check_size("the map", *document.rows.size)
        old, self.document = self.document, document
        columns = self._read_directives(has_moved=document.folder != old.folder)
        if document.tileset != old.tileset or document.is_number_grid != old.is_number_grid:
            self.tileset = self._usable_tiles()
            columns.update(range(self.grid.columns))
        else:  # with its neighbours, whose ramp it may have been a part of
            columns.update(
                c + n for c in document.rows.columns_unlike(old.rows) for n in (-1, 0, 1)
            )
        if len(columns) * self.grid.rows > _MAX_NOTED:
            self._changed = None
        for strip in strips_over(columns, document.rows, self.grid.columns):
            self._build(strip)
        self._forget("start", "faults")

    def take_changed(self) -> set[Cell] | None:
        """The cells whose tiles have changed since the last call, or None if any may have."""
        changed, self._changed = self._changed, set()
        return changed

    @property
    def size(self) -> Cell:
        return self.grid.columns, self.grid.rows

    @cached_property
    def start(self) -> Point:
        """Where the hero begins, in px."""
        for column, row in self._start_cells()[:1]:
            return column * TILE + TILE // 2, row * TILE
        return guess_start(self.grid)

    @cached_property
    def faults(self) -> list[Fault]:
        """The errors that one line or one cell shows. Only loading the whole map finds the rest."""
        found = [] if self.document.rows.places else [Fault("the map is empty: paint some ground")]
        found += [Fault(piece.error, key=key) for key, piece in self._pieces.items() if piece.error]
        found += [fault for column in sorted(self._faults) for fault in self._faults[column]]
        second = f"a second start. A map has one {START}"
        return found + [Fault(second, cell) for cell in self._start_cells()[1:]]

    def error_of(self, key: int) -> str:
        """The error of a directive, if it has one."""
        return self._pieces[key].error if key in self._pieces else ""

    @cached_property
    def scenery(self) -> Level:
        """The level with all that its directives make, and none of the things in its rows."""
        values: dict[str, Any] = {}
        for piece in self._pieces.values():
            for name, value in piece.fields.items():
                if isinstance(value, tuple):
                    value = values.get(name, ()) + value
                elif isinstance(value, dict):
                    value = values.get(name, {}) | value
                values[name] = value
        values |= {"title": values.get("title") or self._title, "files": ()}
        return Level(self.grid, (0, 0), **values)

    def between(self, left: float, right: float) -> Level:
        """The level with only the things that are in a stretch of x. Its grid is the live one."""
        first, last = (floor(min(max(x / TILE, 0), self.grid.columns)) for x in (left, right))
        columns, level = range(first, last + 1), self.scenery
        return replace(
            level,
            start=self.start,
            triggers=_top_row_first(_in(self._triggers, columns), lambda each: each.bottom),
            spawns=_top_row_first(_in(self._spawns, columns), lambda each: each.y),
            platforms=tuple(p for p in level.platforms if _travels_in(p, left, right)),
            tracks=tuple(t for t in level.tracks if t.box[0] <= right and left <= t.box[2]),
        )

    def whole(self) -> Level:
        """The level as loading the map would give it. Later edits leave it alone."""
        return replace(self.between(-inf, inf), grid=self.grid.frozen())

    def _read_directives(self, has_moved: bool) -> set[int]:
        """Read the directives that have changed. Returns the columns whose ground may have."""
        old, lines = self._pieces, self.document.directives
        kept = {key: p for key, p in old.items() if lines.get(key) is p.line and not has_moved}
        # Pictures come first: they may make the map larger, and they fill only cells of air.
        pieces = {
            line.key: kept.get(line.key) or Piece(line, self.document.folder, self.grid)
            for line in self.document.named("picture")
        }
        rooms = [(1, 1), self.document.rows.size, *(piece.room for piece in pieces.values())]
        columns = self._resize(max(wide for wide, _ in rooms), max(tall for _, tall in rooms), kept)
        for key, line in lines.items():
            if key not in pieces:
                pieces[key] = kept.get(key) or Piece(line, self.document.folder, self.grid)
        self._pieces = pieces
        for key in old.keys() | pieces.keys():
            if (before := old.get(key)) is not (now := pieces.get(key)):
                columns.update(_under(_parts(before) ^ _parts(now)))
                if any(piece and piece.fields for piece in (before, now)):
                    self._forget("scenery")
        return columns

    def _resize(self, wide: int, tall: int, kept: dict[int, Piece]) -> set[int]:
        """Give the grid a size, and drop the pieces that must be read again for it.

        Returns the columns of ground that the old size may have cut short.
        """
        if (wide, tall) == self.size:
            return set()
        cut_short = [p for p in kept.values() if p.overhangs(*self.size)]
        self.grid.resize(wide, tall)
        for things in (self._triggers, self._spawns, self._starts, self._faults):
            for column in [column for column in things if column >= wide]:
                del things[column]
        # Whether a point is within the map depends on the map's size.
        for key in [key for key, p in kept.items() if p.error or p.overhangs(wide, tall)]:
            del kept[key]
        return {column for piece in cut_short for column in _under(piece.parts)}

    def _usable_tiles(self) -> TileSet:
        """The map's own prototypes. One whose image can't be read is shown without it."""
        images, own = self.scenery.tile_images, self.document.tileset.own
        return TileSet(
            {s: t if t.image in images else replace(t, image=None) for s, t in own.items()}
        )

    def _build(self, columns: range) -> None:
        left, right = columns.start * TILE - _MARGIN, columns.stop * TILE + _MARGIN
        near = [p for p in self._pieces.values() if p.left <= right and left <= p.right]
        cuts = [cut for piece in near for cut in piece.cuts]
        strip = Strip(self.document.rows, self.tileset, columns, self.grid.rows, cuts)
        self.grid.lay(columns, strip.grid, self._changed)
        faults = [(cell[0], Fault(text, cell)) for cell, text in strip.errors.items()]
        _replace(self._triggers, columns, [(int(t.left // TILE), t) for t in strip.triggers])
        _replace(self._spawns, columns, [(spawn.x // TILE, spawn) for spawn in strip.spawns])
        _replace(self._starts, columns, [(cell[0], cell) for cell in strip.starts])
        _replace(self._faults, columns, faults)
        for piece in near:
            if piece.follow_ground():
                self._forget("scenery")

    def _start_cells(self) -> tuple[Cell, ...]:
        return _top_row_first(_in(self._starts, sorted(self._starts)), lambda cell: cell[1] * TILE)

    def _forget(self, *names: str) -> None:
        for name in names:
            vars(self).pop(name, None)


def _parts(piece: Piece | None) -> set[Part]:
    return piece.parts if piece else set()


def _under(parts: Iterable[Part]) -> Iterator[int]:
    for left, right, _ in parts:
        yield from range(floor((left - _MARGIN) / TILE), floor((right + _MARGIN) / TILE) + 1)


def _in(by_column: dict[int, list[_Thing]], columns: Iterable[int]) -> Iterator[_Thing]:
    return (thing for column in columns for thing in by_column.get(column, ()))


def _top_row_first(
    things: Iterable[_Thing], height_of: Callable[[_Thing], float]
) -> tuple[_Thing, ...]:
    """Things that come left to right, in the order in which the reader meets them."""
    return tuple(sorted(things, key=lambda thing: -(height_of(thing) // TILE)))


def _replace(
    by_column: dict[int, list[_Thing]], columns: range, things: Iterable[tuple[int, _Thing]]
) -> None:
    for column in columns:
        by_column.pop(column, None)
    for column, thing in things:
        by_column.setdefault(column, []).append(thing)


def _travels_in(platform: Platform, left: float, right: float) -> bool:
    home, across = platform.home, platform.by[0]
    return home.x + min(across, 0) <= right and left <= home.x + home.shape.width + max(across, 0)
