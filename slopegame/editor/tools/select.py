"""The Select tool: it picks things, moves them, and drags them into shape."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from slopegame.editor.directive_types import Form
from slopegame.editor.editor import Editor
from slopegame.editor.handles import Handle, Role, handles_of, point_handles
from slopegame.editor.painting import Block
from slopegame.editor.palette import palette_of
from slopegame.editor.selection import Clip, Selection
from slopegame.editor.tools.picking import box_round, directive_at, directives_near, handle_at
from slopegame.editor.tools.tool import Cursor, Pointer, Tool
from slopegame.terrain.tiles import TILE

_ON_SELECTION = "Del: delete | X: mirror | Ctrl+C: copy | Shift+arrows: nudge"
_BOX = "Drag: select a box"


class _Target(NamedTuple):
    """What is under the pointer, and what the button would do to it."""

    hint: str
    cursor: Cursor
    selection: Selection  # after a click
    drag: Callable[[Pointer, Pointer], None]  # given the press, and the pointer now


class Select(Tool):
    name, label, key = "select", "Select", "V"
    about = "Drag points and things, or drag a box round them."

    def __init__(self, editor: Editor):
        super().__init__(editor)
        self._target: _Target | None = None
        self._pressed: Pointer | None = None
        self._is_dragging = False
        self._moving: Clip | None = None
        self._last_sound = editor.settled  # of the states that a drag has passed through
        self._error = ""

    @property
    def hint(self) -> str:
        if self._is_dragging:
            return self._error or "Let go: keep it | Ctrl: don't snap | Esc: cancel"
        if self._target and self._target.hint != _BOX:
            return self._target.hint
        rest = "Right drag: pan | Wheel: zoom" if self.editor.selection.is_empty else _ON_SELECTION
        return f"Drag a point: reshape | Drag elsewhere: select a box | {rest}"

    @property
    def is_busy(self) -> bool:
        return self._pressed is not None

    def hover(self, pointer: Pointer) -> None:
        self._target = self._target_at(pointer)
        self.cursor = self._target.cursor

    def press(self, pointer: Pointer) -> None:
        self.hover(pointer)
        assert self._target
        self._pressed, self._last_sound = pointer, self.editor.settled
        self.editor.selection = self._target.selection

    def drag(self, pointer: Pointer) -> None:
        if self._pressed and self._target:
            self._is_dragging |= pointer.has_left(self._pressed.place)
            if self._is_dragging:
                self.cursor = Cursor()
                self._target.drag(self._pressed, pointer)

    def release(self, pointer: Pointer) -> None:
        self.finish()
        self.hover(pointer)

    def right_click(self, pointer: Pointer) -> None:
        selection = self._target_at(pointer).selection
        if selection.point is not None:
            self.editor.selection = selection
            self.editor.delete()

    def finish(self) -> None:
        if self._error:
            self.editor.preview(self._last_sound)
        super().finish()

    def cancel(self) -> None:
        if self._moving:
            self.editor.selection = self.editor.selection._replace(block=self._moving.block)
        super().cancel()

    def forget(self) -> None:
        super().forget()
        self._target = self._pressed = self._moving = None
        self._is_dragging, self._error = False, ""

    def _target_at(self, pointer: Pointer) -> _Target:
        editor, cell = self.editor, Block.between(pointer.cell, pointer.cell)
        document, selection = editor.settled, editor.selection
        if selection.block and selection.block.holds(cell):
            return _Target(
                f"Drag: move the selection | {_ON_SELECTION}", Cursor(), selection, self._move
            )
        if target := self._handle_at(pointer):
            return target
        swatch = palette_of(document).get(document.rows.at(*pointer.cell))
        if swatch and not swatch.tile:
            hint = f"Drag: move this {swatch.name.lower()} | Click: select it"
            return _Target(hint, Cursor(cell), Selection(block=cell), self._move)
        for state in editor.path.states[:1]:
            if pointer.touches((state.x / TILE, state.y / TILE + 0.5), radius=0.6):
                return _Target("Drag: move the probe", Cursor(), selection, self._move_probe)
        if not (found := directive_at(document, pointer)):
            return _Target(_BOX, Cursor(), Selection(), self._span)
        name, cursor = found.directive.kind.label.lower(), Cursor(line=tuple(found.outline))
        if found.is_on_outline or len(found.directive.points) == 1:
            hint = f"Drag: move this {name} | Click: select it, and set it up"
            return _Target(hint, cursor, Selection((found.key,)), self._move)
        return _Target(
            f"Click: select this {name} | {_BOX}", cursor, Selection((found.key,)), self._span
        )

    def _handle_at(self, pointer: Pointer) -> _Target | None:
        """A handle of the selected directive, or else a point of any."""
        editor, selected = self.editor, self.editor.selected
        near = directives_near(editor.settled, box_round(pointer))
        choices = [(editor.selection.keys[0], handles_of(selected))] if selected else []
        for key, handles in (*choices, *((key, [*point_handles(each)]) for key, each in near)):
            if handle := handle_at(handles, pointer):
                point = handle.point if handle.role is Role.POINT else None
                hint = handle.role.value + " | Right click: delete it" * (point is not None)
                drag = partial(self._reshape, key, handle)
                return _Target(
                    hint, Cursor(points=(handle.place,)), Selection((key,), point=point), drag
                )
        return None

    def _reshape(self, key: int, handle: Handle, pressed: Pointer, pointer: Pointer) -> None:
        editor = self.editor
        directive = handle.dragged_to(place := editor.snapped(pointer.place, pointer.ctrl))
        stands = directive.kind.form in (Form.FOOT, Form.LOOP) and handle.role is Role.POINT
        if stands and not pointer.ctrl:
            directive = handle.dragged_to(editor.on_the_ground(place, directive.kind.form))
        line = editor.document.directives[key]
        if line.text != directive.text:
            editor.preview(editor.with_room(*directive.box[2:]).with_lines({key: directive.text}))
        editor.selection = Selection((key,), point=handle.point)
        self._error = editor.live.error_of(key)
        self._last_sound = self._last_sound if self._error else editor.document

    def _move(self, pressed: Pointer, pointer: Pointer) -> None:
        editor = self.editor
        self._moving = self._moving or Clip.of(editor.settled, editor.selection)
        dx, dy = (now - then for now, then in zip(pointer.place, pressed.place, strict=True))
        editor.preview_move(self._moving, *editor.in_steps((dx, dy), pointer.ctrl))

    def _move_probe(self, pressed: Pointer, pointer: Pointer) -> None:
        self.editor.put_probe((pointer.place[0], pointer.place[1] - 0.5), pointer.ctrl)

    def _span(self, pressed: Pointer, pointer: Pointer) -> None:
        wide, tall = self.editor.size
        a, b = (
            (min(max(c, 0), wide - 1), min(max(r, 0), tall - 1))
            for c, r in (pressed.cell, pointer.cell)
        )
        self.editor.selection = Selection.of(self.editor.settled, Block.between(a, b))
