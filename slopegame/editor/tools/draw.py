"""The tool that draws a directive. There is one for each of the `DIRECTIVE_TYPES`."""

from math import dist

from slopegame.editor.directive import Directive
from slopegame.editor.directive_types import DirectiveType, Form
from slopegame.editor.editor import Editor
from slopegame.editor.errors import EditError
from slopegame.editor.options import Base, Picture
from slopegame.editor.outline import outline_of, simplified
from slopegame.editor.painting import floor_under
from slopegame.editor.pictures import NO_PICTURES, pictures_in
from slopegame.editor.selection import Selection
from slopegame.editor.tools.tool import Cursor, Pointer, Tool
from slopegame.terrain.shapes import Point

_WOBBLE = 0.45  # tiles by which a sketch may stray from a straight line, and get no point
_SHORTEST = 1.5  # tiles; a stroke that is shorter is a click with a moving hand


class Draw(Tool):
    """Draws by a click for each point, or by one stroke. The level follows all the while."""

    def __init__(self, editor: Editor, kind: DirectiveType):
        super().__init__(editor)
        self.kind = kind
        self.name, self.label, self.about, self.key = kind.name, kind.label, kind.about, kind.key
        self._points: list[Point] = []  # that have been clicked
        self._stroke: list[Point] = []  # since the button went down
        self._shown: list[Point] = []
        self._error = ""

    @property
    def hint(self) -> str:
        name, form = self.label.lower(), self.kind.form
        if self._error:
            return f"{self._error} | Esc: cancel"
        if form.most == 1:
            return f"Click: place a {name} | {self.about}"
        if self._has_two_ends:
            return f"Drag: from one end of the {name} to the other | {self.about}"
        if not self._points:
            return f"Drag: sketch a {name} | Click: put down its points one by one"
        return "Click: next point | Enter or right click: finish | Backspace: back | Esc: cancel"

    @property
    def is_busy(self) -> bool:
        return bool(self._points or self._stroke)

    def hover(self, pointer: Pointer) -> None:
        if self._points:
            self._show([*self._points, self._point_at(pointer)])
        elif self.kind.form.most == 1:
            directive = Directive.new(self.kind, [point := self._point_at(pointer)])
            self.cursor = Cursor(line=tuple(outline_of(directive)), points=(point,))
        else:
            self.cursor = Cursor(points=(self._point_at(pointer),))

    def press(self, pointer: Pointer) -> None:
        closes = self._points[:1] if self.kind.form is Form.POLYGON else []
        if any(map(pointer.touches, self._points[-1:] + closes)):  # as in a double click
            if len(self._points) >= self.kind.form.least:
                self.finish()
        else:
            self._stroke = [pointer.place]
            self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if self._stroke:
            self._stroke.append(pointer.place)
            self._show(self._points + self._stroke_points(pointer))

    def release(self, pointer: Pointer) -> None:
        if not self._stroke:
            return
        more, is_first = self._stroke_points(pointer), not self._points
        self._points, self._stroke = self._without_repeats(self._points + more), []
        most = 2 if self._has_two_ends else self.kind.form.most
        is_sketch = is_first and len(more) > 1 and len(self._points) >= self.kind.form.least
        if is_sketch or len(self._points) >= most:
            self.finish()

    def take_back(self) -> None:
        """Take back the last point."""
        self._points = self._points[:-1]
        self._show(self._points)

    def finish(self) -> None:
        """Keep the points that have been put down, if they make a shape."""
        editor = self.editor
        self._show(self._points)
        error, keys = self._error, editor.document.keys_since(editor.settled)
        if error or not keys:
            self.cancel()
            if error:
                raise EditError(error)
            return
        super().finish()
        editor.selection, self.is_done = Selection(keys[-1:]), True

    def forget(self) -> None:
        super().forget()
        self._points, self._stroke, self._shown, self._error = [], [], [], ""

    @property
    def _has_two_ends(self) -> bool:
        return self.kind.form in (Form.PAIR, Form.PLANK)

    def _point_at(self, pointer: Pointer) -> Point:
        x, y = place = self.editor.snapped(pointer.place, pointer.ctrl)
        if self.kind.form in (Form.FOOT, Form.LOOP) and not pointer.ctrl:
            return self.editor.on_the_ground(place, self.kind.form)
        return (round(x), round(y)) if self.kind.form is Form.CORNER else place

    def _stroke_points(self, pointer: Pointer) -> list[Point]:
        """The points that the stroke stands for. It is one point if it was only a click."""
        stroke, form = self._stroke, self.kind.form
        if form.most == 1:
            return [self._point_at(pointer)]
        if max(dist(stroke[0], place) for place in stroke) < _SHORTEST:
            places = stroke[:1]
        elif self._has_two_ends:
            places = [stroke[0], stroke[-1]][len(self._points) :]
        else:
            places = simplified(stroke, _WOBBLE * (1.7 if form is Form.CURVE else 1))  # it smooths
            if form is Form.POLYGON and dist(places[0], places[-1]) < _SHORTEST:
                places.pop()
        return [self._point_at(pointer._replace(place=place)) for place in places]

    def _without_repeats(self, points: list[Point]) -> list[Point]:
        """The points without repeats. A hill has only one at any x."""
        if self.kind.form is Form.CURVE:
            return list({x: (x, y) for x, y in points}.values())
        return [point for n, point in enumerate(points) if points[n - 1 : n] != [point]]

    def _show(self, points: list[Point]) -> None:
        editor, points = self.editor, self._without_repeats(points)
        if points == self._shown:
            return
        self._shown, self._error = points, ""
        self.cursor = Cursor(line=tuple(points), points=tuple(points))
        if len(points) < self.kind.form.least:
            editor.preview(editor.settled)
            return
        directive = self._new(sorted(points) if self.kind.form is Form.CURVE else points)
        editor.preview(editor.with_room(*directive.box[2:]).with_last([directive.text]))
        self._error = editor.live.error_of(editor.document.keys_since(editor.settled)[-1])
        self.cursor = self.cursor._replace(line=tuple(outline_of(directive)))

    def _new(self, points: list[Point]) -> Directive:
        """A directive that reaches down to the ground, and names a picture if it needs one."""
        directive, document = Directive.new(self.kind, points), self.editor.settled
        for base in directive.options(Base):
            directive = directive.with_value(
                base, base.nearest(floor_under(document, directive.box))
            )
        for option in directive.options(Picture):
            if not (names := pictures_in(document.folder)):
                raise EditError(NO_PICTURES)
            directive = directive.with_value(option, names[0])
        return directive
