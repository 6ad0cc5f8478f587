"""What is selected, and its contents: to be moved, copied, pasted, mirrored or deleted."""

from collections.abc import Mapping
from math import ceil, floor
from typing import NamedTuple

from slopegame.editor.directive import Directive, directives_in
from slopegame.editor.directive_types import Form
from slopegame.editor.painting import Block, painted
from slopegame.editor.prototypes import with_twins
from slopegame.editor.text.document import Document
from slopegame.loaders.outlines import bounds
from slopegame.loaders.text.grid import START
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Box


class Selection(NamedTuple):
    """Some directives, by their keys, and perhaps a block of cells."""

    keys: tuple[int, ...] = ()
    block: Block | None = None
    point: int | None = None  # the one of a single directive's points that was last touched

    @classmethod
    def of(cls, document: Document, block: Block) -> "Selection":
        """A block, with the directives that are wholly inside it."""
        inside = (key for key, each in directives_in(document).items() if block.holds(each.box))
        return cls(tuple(inside), block)

    @property
    def only_key(self) -> int | None:
        """The key of the directive, if one alone is selected."""
        return self.keys[0] if len(self.keys) == 1 and not self.block else None

    @property
    def is_empty(self) -> bool:
        return not (self.keys or self.block)


class Clip(NamedTuple):
    """The contents of a selection, where they are on the map. Air is no part of them."""

    cells: Mapping[Cell, str]
    directives: Mapping[int, Directive]
    block: Block | None

    @classmethod
    def of(cls, document: Document, selection: Selection) -> "Clip":
        rows, block, directives = document.rows, selection.block, directives_in(document)
        cells = {cell: rows.at(*cell) for cell in (block.cells() if block else ())}
        return cls(
            {cell: symbol for cell, symbol in cells.items() if symbol != rows.air},
            {key: directives[key] for key in selection.keys if key in directives},
            block,
        )

    @property
    def is_empty(self) -> bool:
        return not (self.cells or self.directives)

    @property
    def box(self) -> Box:
        return self.block or bounds(tuple(p for d in self.directives.values() for p in d.points))

    def moved(self, dx: float, dy: float) -> "Clip":
        """Moved, by whole cells if it has any, and no further than the map's left and bottom."""
        left, bottom, _, _ = self.box
        dx, dy = max(dx, -left), max(dy, -bottom)
        if not self.block and not any(map(_is_on_cells, self.directives.values())):
            return self._replace(
                directives={k: d.moved(dx, dy) for k, d in self.directives.items()}
            )
        across, up = max(floor(dx + 0.5), ceil(-left)), max(floor(dy + 0.5), ceil(-bottom))
        return Clip(
            {(column + across, row + up): symbol for (column, row), symbol in self.cells.items()},
            {key: directive.moved(across, up) for key, directive in self.directives.items()},
            self.block and self.block.moved(across, up),
        )

    def mirrored(self, document: Document) -> tuple[Document, "Clip"]:
        """Flipped from left to right, and the map with any prototypes that that takes."""
        document, twins = with_twins(document, self.cells.values())
        left, _, right, _ = self.box
        cells = {
            (int(left + right) - 1 - c, r): twins.get(s, s) for (c, r), s in self.cells.items()
        }
        directives = {key: d.mirrored((left + right) / 2) for key, d in self.directives.items()}
        return document, Clip(cells, directives, self.block)

    def deleted_from(self, document: Document) -> Document:
        cleared = document.with_cells(dict.fromkeys(self.cells, document.rows.air))
        return cleared.with_lines(dict.fromkeys(self.directives))

    def in_place_of(self, old: "Clip", document: Document) -> Document:
        """The map with this instead of the clip that it was made from. No line changes place."""
        cells = {**dict.fromkeys(old.cells, document.rows.air), **self.cells}
        texts = {key: d.text for key, d in self.directives.items() if d != old.directives[key]}
        return painted(document, cells).with_lines(texts)

    def pasted_into(self, document: Document) -> tuple[Document, Selection]:
        """The map with a copy of this, and that copy. A map that has a start keeps it."""
        keeps_start = START not in document.tileset.own and document.rows.find(START)
        cells = {cell: s for cell, s in self.cells.items() if not (keeps_start and s == START)}
        pasted = painted(document, cells).with_last([d.text for d in self.directives.values()])
        return pasted, Selection(pasted.keys_since(document), self.block)


def _is_on_cells(directive: Directive) -> bool:
    return directive.kind.form is Form.CORNER
