"""The tools that put something down where they are clicked: the probe, and a copy."""

from slopegame.editor.editor import Editor
from slopegame.editor.resizing import with_room
from slopegame.editor.selection import Selection
from slopegame.editor.tools.tool import Cursor, Pointer, Tool


class PlaceProbe(Tool):
    name, label, key = "probe", "Probe", "P"
    about = "Let a hero go anywhere, and see its next five seconds."

    @property
    def hint(self) -> str:
        return "Click or drag: put the probe there | X: turn it round | Right click: remove it"

    def press(self, pointer: Pointer) -> None:
        self.editor.put_probe(pointer.place, pointer.ctrl)

    def drag(self, pointer: Pointer) -> None:
        self.press(pointer)

    def right_click(self, pointer: Pointer) -> None:
        self.editor.probe = None


class Paste(Tool):
    """Carries the copied clip under the pointer, as a part of the level, until it is put down."""

    name, label, about = "paste", "Paste", "Put down what was copied."

    def __init__(self, editor: Editor):
        super().__init__(editor)
        self._document, self._clip = editor.clipboard.fitted_to(editor.settled)
        self._is_mirrored = False
        self._pointer: Pointer | None = None
        self._shown: object = None

    @property
    def hint(self) -> str:
        return "Click: put it down | X: mirror it | Esc: cancel"

    @property
    def is_busy(self) -> bool:
        return True

    def mirror(self) -> None:
        self._is_mirrored = not self._is_mirrored
        if self._pointer:
            self.hover(self._pointer)

    def hover(self, pointer: Pointer) -> None:
        editor, self._pointer = self.editor, pointer
        (x, y), (left, bottom, right, top) = pointer.place, self._clip.box
        offset = x - (left + right) / 2, y - (bottom + top) / 2
        clip = self._clip.moved(*editor.in_steps(offset, pointer.ctrl))
        if self._shown != (wanted := (clip.box, self._is_mirrored)):
            self._shown, document = wanted, with_room(self._document, editor.size, *clip.box[2:])
            if self._is_mirrored:
                document, clip = clip.mirrored(document)
            document, editor.selection = clip.pasted_into(document)
            editor.preview(document)
            self.cursor = Cursor(clip.block)

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def release(self, pointer: Pointer) -> None:
        self.hover(pointer)
        self.finish()

    def right_click(self, pointer: Pointer) -> None:
        self.cancel()

    def cancel(self) -> None:
        self.editor.selection = Selection()
        super().cancel()

    def forget(self) -> None:
        super().forget()
        self.is_done = True
