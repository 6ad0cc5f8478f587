"""The mouse: it works the controls, the tool in hand, and the camera."""

from math import dist, inf

import arcade

from slopegame.app.editor.camera import EditorCamera
from slopegame.app.editor.gui import Control, Gui
from slopegame.editor.tools.tool import Pointer
from slopegame.editor.tools.toolbox import Toolbox
from slopegame.terrain.shapes import Point

_TIP_SECONDS = 0.45  # on a control, before its tooltip
# These are in the page's units.
_REACH = 10  # within which the pointer touches a point or a line
_EDGE_SPEED = 12  # a second, for each by which a drag has left the map's area
_WHEEL_PAN = 90


class Mouse:
    """Follows the mouse. The tool hears of a move once a frame, since each may rebuild a hill."""

    def __init__(self, gui: Gui, camera: EditorCamera, toolbox: Toolbox):
        self._gui, self._camera, self._toolbox = gui, camera, toolbox
        self.place: Point | None = None  # in the window
        self.ctrl = False
        self._is_down = False  # the left button, on the map
        self._slider: Control | None = None  # the control that it is down on instead
        self._grabbed: Point | None = None  # where another button went down on the map
        self._has_panned = False  # since then
        self._told: object = None  # what the tool last heard
        self._pointed: tuple[str, float] = "", 0  # at a control of this name, for so many seconds
        self._wheel = 0.0

    @property
    def is_on_map(self) -> bool:
        return bool(self.place and (self._is_down or self._camera.holds(self.place)))

    @property
    def is_dragging(self) -> bool:
        return self._is_down

    @property
    def pointer(self) -> Pointer | None:
        if not (self.place and self.is_on_map):
            return None
        reach = _REACH * self._gui.unit / self._camera.tile
        return Pointer(self._camera.tiles_at(self.place), reach, self.ctrl)

    @property
    def control(self) -> Control | None:
        """The control that it is on."""
        return None if self.is_on_map else self._gui.control_at(self.place)

    @property
    def tip(self) -> Control | None:
        """The control whose tooltip is due."""
        control = self.control
        return control if control and control.about and self._pointed[1] > _TIP_SECONDS else None

    def update(self, seconds: float) -> None:
        name, (last, since) = self.control.name if self.control else "", self._pointed
        self._pointed = name, since + seconds if name == last else 0
        if self._is_down and self.place:  # a drag that leaves the area draws the view after it
            (x, y), (left, bottom, right, top) = self.place, self._camera.area
            past = x - min(max(x, left), right), y - min(max(y, bottom), top)
            self._camera.pan(past[0] * _EDGE_SPEED * seconds, past[1] * _EDGE_SPEED * seconds)
        self._tell_tool()

    def move(self, place: Point | None) -> None:
        before, self.place = self.place, place
        if place and before and self._grabbed:
            self._has_panned |= dist(place, self._grabbed) > _REACH * self._gui.unit / 2
            self._camera.pan(before[0] - place[0], before[1] - place[1])
        if place and self._slider and self._slider.drag:
            self._slider.drag(self._gui.canvas.from_window(*place))

    def press(self, place: Point, button: int) -> None:
        self.move(place)
        pointer, control = self.pointer, self.control
        if button != arcade.MOUSE_BUTTON_LEFT:
            self._grabbed, self._has_panned = place if pointer else None, False
        elif pointer:
            self._is_down = True
            self._toolbox.tool.press(pointer)
        elif control and control.act:
            self._pointed = control.name, -inf  # it has been used, so it needs no tooltip
            if control.name not in ("Undo", "Redo"):
                self._toolbox.put_down()
            control.act()
        else:
            self._slider = control
            self.move(place)

    def release(self, place: Point, button: int) -> None:
        self.move(place)
        self._tell_tool()
        pointer, tool = self.pointer, self._toolbox.tool
        if button == arcade.MOUSE_BUTTON_LEFT:
            was_down, self._is_down, self._slider = self._is_down, False, None
            if was_down and pointer:
                tool.release(pointer)
        else:
            is_click, self._grabbed = self._grabbed and not self._has_panned, None
            if is_click and pointer and button == arcade.MOUSE_BUTTON_RIGHT and not self._is_down:
                tool.right_click(pointer)

    def let_go(self) -> None:
        """Take every button for released, since another window or a dialog will get that."""
        was_down, self._is_down, self._slider, self._grabbed = self._is_down, False, None, None
        self.ctrl = False
        if was_down:
            self._toolbox.put_down()

    def scroll(self, across: float, up: float, pans: bool) -> int:
        """Zoom or pan the map. Off the map, return the wheel's steps instead."""
        if across or pans:
            self._camera.pan((across or -up) * _WHEEL_PAN * self._gui.unit, 0)
            return 0
        self._wheel += up  # a touchpad sends a stream of fractions
        steps, self._wheel = int(self._wheel), self._wheel - int(self._wheel)
        if steps and self.is_on_map:
            self._camera.zoom_by(steps, self.place)
            return 0
        return steps

    def _tell_tool(self) -> None:
        tool, pointer = self._toolbox.tool, self.pointer
        if pointer and self._told != (now := (pointer, tool, tool.editor.settled)):
            self._told = now
            (tool.drag if self._is_down else tool.hover)(pointer)
