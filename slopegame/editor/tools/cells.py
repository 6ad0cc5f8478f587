"""The tools that work on cells: Paint, Erase, Fill and Ramp."""

from collections.abc import Hashable, Iterable
from math import atan2, degrees

from slopegame.editor.editor import Editor
from slopegame.editor.painting import MAX_FILL, Block, cells_along, flooded, painted, ramp
from slopegame.editor.palette import palette_of
from slopegame.editor.tools.picking import directive_at
from slopegame.editor.tools.tool import Cursor, Pointer, Tool
from slopegame.movement.tuning import Tuning
from slopegame.terrain.grid import Cell


class CellTool(Tool):
    """A tool whose gesture is one press, a drag, and a release."""

    def __init__(self, editor: Editor):
        super().__init__(editor)
        self.first: Cell | None = None  # where the button went down

    @property
    def is_busy(self) -> bool:
        return self.first is not None

    def cell_of(self, pointer: Pointer) -> Cell:
        return pointer.cell

    def hover(self, pointer: Pointer) -> None:
        self.cursor = Cursor(Block.between(pointer.cell, pointer.cell), paints=True)

    def press(self, pointer: Pointer) -> None:
        if pointer.ctrl:
            self.editor.symbol = self.editor.document.rows.at(*pointer.cell)
        else:
            self.first = self.cell_of(pointer)
            self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self.first:
            self.reach(self.first, self.cell_of(pointer))

    def reach(self, first: Cell, last: Cell) -> None:
        """The gesture has come to a cell."""
        raise NotImplementedError

    def release(self, pointer: Pointer) -> None:
        self.finish()

    def forget(self) -> None:
        super().forget()
        self.first = None

    def paint(self, symbols: dict[Cell, str]) -> None:
        """Preview the map with these cells painted. It grows to hold any that are not air."""
        editor, air = self.editor, self.editor.settled.rows.air
        cells = [cell for cell, symbol in symbols.items() if symbol != air and min(cell) >= 0]
        right, top = (max((cell[n] + 1 for cell in cells), default=0) for n in (0, 1))
        editor.preview(painted(editor.with_room(right, top), symbols))

    def paint_with_swatch(self, cells: Iterable[Cell]) -> None:
        self.paint(dict.fromkeys(cells, self.editor.swatch.symbol))


class Paint(CellTool):
    name, label, key = "paint", "Paint", "B"
    about = "Paint tiles, coins and enemies from the palette."

    def __init__(self, editor: Editor):
        super().__init__(editor)
        self.stroke: list[Cell] = []

    @property
    def hint(self) -> str:
        name = self.editor.swatch.name.lower()
        return f"Click or drag: paint {name} | Right click: erase | Ctrl+click: pick from the map"

    def reach(self, first: Cell, last: Cell) -> None:
        if self.stroke[-1:] != [last]:
            self.stroke += cells_along(self.stroke[-1] if self.stroke else first, last)
            self.cursor = Cursor(Block.between(last, last))
            self.paint_stroke()

    def paint_stroke(self) -> None:
        self.paint_with_swatch(self.stroke)

    def right_click(self, pointer: Pointer) -> None:
        self.paint({pointer.cell: self.editor.settled.rows.air})
        self.finish()

    def forget(self) -> None:
        super().forget()
        self.stroke = []


class Erase(Paint):
    name, label, key = "erase", "Erase", "E"
    about = "Erase tiles and things, or a whole shape by its outline."

    @property
    def hint(self) -> str:
        if self.cursor.line:
            return "Click: erase this whole shape"
        return "Click or drag: erase tiles and things | Click an outline: erase that shape"

    def hover(self, pointer: Pointer) -> None:
        found = None if self._has_symbol(pointer) else directive_at(self.editor.document, pointer)
        cell = Block.between(pointer.cell, pointer.cell)
        self.cursor = Cursor(line=tuple(found.outline)) if found else Cursor(cell)

    def press(self, pointer: Pointer) -> None:
        editor = self.editor
        if not self._has_symbol(pointer) and (found := directive_at(editor.document, pointer)):
            editor.edit(editor.settled.with_lines({found.key: None}))
        else:
            super().press(pointer)

    def paint_stroke(self) -> None:
        self.paint(dict.fromkeys(self.stroke, self.editor.settled.rows.air))

    def _has_symbol(self, pointer: Pointer) -> bool:
        rows = self.editor.document.rows
        return rows.at(*pointer.cell) != rows.air


class Fill(CellTool):
    name, label, key = "fill", "Fill", "F"
    about = "Fill a box, or an area that is all alike."

    @property
    def hint(self) -> str:
        name = self.editor.swatch.name.lower()
        return (
            f"Drag: fill a box with {name} | Click: fill the area | Ctrl+click: pick from the map"
        )

    def reach(self, first: Cell, last: Cell) -> None:
        block = Block.between(first, last)
        area = (block.right - block.left) * (block.top - block.bottom)
        if block != self.cursor.block and area <= MAX_FILL:
            self.cursor = Cursor(block)
            self.paint_with_swatch(block.cells())

    def release(self, pointer: Pointer) -> None:
        if self.first == pointer.cell:
            self.cancel()
            self.paint_with_swatch(flooded(pointer.cell, self.editor.size, self._kind_of))
        self.finish()

    def _kind_of(self, cell: Cell) -> Hashable:
        """What a fill keeps to. So the ground of a hill stops it too."""
        return self.editor.settled.rows.at(*cell), self.editor.live.grid.tile(*cell).shape.is_full


class Ramp(CellTool):
    name, label, key = "ramp", "Ramp", "R"
    about = "Drag out a straight slope of tiles, with ground under it."

    @property
    def hint(self) -> str:
        if len(self.cursor.line) < 2:
            return "Drag: a ramp, from one end to the other"
        (x0, y0), (x1, y1) = self.cursor.line
        angle = degrees(atan2(abs(y1 - y0), abs(x1 - x0)))
        if x0 == x1 or y0 == y1:
            return "Drag: sideways, and up or down | Esc: cancel"
        steep = ", too steep to stand on" * (angle > Tuning().max_angle)
        return f"Let go: a ramp of {angle:.0f}°{steep} | Esc: cancel"

    def cell_of(self, pointer: Pointer) -> Cell:
        """The nearest corner of the grid."""
        return max(round(pointer.place[0]), 0), max(round(pointer.place[1]), 0)

    def hover(self, pointer: Pointer) -> None:
        self.cursor = Cursor(points=(self.cell_of(pointer),))

    def reach(self, first: Cell, last: Cell) -> None:
        if self.cursor.line != (first, last):
            self.cursor = Cursor(line=(first, last), points=(first, last))
            editor = self.editor
            swatches = (editor.swatch, *palette_of(editor.settled).values())
            ground = next((each for each in swatches if each.is_block), editor.swatch)
            self.paint(ramp(editor.settled, first, last, ground.symbol))
