"""The bars round the map: commands along the top, tools on the left, and the status line."""

from collections.abc import Callable
from functools import partial
from math import ceil

import arcade
from arcade.types import RGBA255
from PIL import Image

from slopegame.app.editor.camera import EditorCamera
from slopegame.app.editor.commands import COMMANDS
from slopegame.app.editor.gui import (
    BOTTOM,
    DIM,
    LEFT,
    LINE,
    RIGHT,
    SMALL,
    TOP,
    Control,
    Gui,
    box_from,
    fitted,
    wrapped,
)
from slopegame.app.editor.icons import icon
from slopegame.app.render.art.textures import texture_of
from slopegame.app.render.batch import WHITE
from slopegame.app.ui.canvas import NIGHT, Box
from slopegame.app.ui.style import GOLD, GREEN, PALE, shown_path
from slopegame.editor.checker import Checker
from slopegame.editor.checks import Overview
from slopegame.editor.editor import SNAPS, Editor
from slopegame.editor.tools.toolbox import Toolbox
from slopegame.errors import printable
from slopegame.terrain import shapes
from slopegame.terrain.shapes import Point

_BUTTON = 54
_SKY: RGBA255 = (150, 195, 235, 255)  # behind the whole map
_SNAP_NAMES = dict(zip(SNAPS, ("Snap ½", "Snap ¼", "No snap", "Snap 1"), strict=True))


def free_area(gui: Gui) -> shapes.Box:
    """The part of the window that is left for the map."""
    corners = (gui.left + LEFT, gui.bottom + BOTTOM), (gui.right - RIGHT, gui.top - TOP)
    return (*gui.to_window(corners[0]), *gui.to_window(corners[1]))


class Bars:
    """Lays the bars out. `run` carries out a command, or takes up a tool, by its name."""

    def __init__(
        self,
        gui: Gui,
        editor: Editor,
        toolbox: Toolbox,
        checker: Checker,
        camera: EditorCamera,
        run: Callable[[str], object],
    ):
        self._gui, self._editor, self._toolbox = gui, editor, toolbox
        self._checker, self._camera, self._run = checker, camera, run
        self._overview: tuple[Overview, arcade.Texture] | None = None

    def put(self, hint: str, place: Point | None) -> None:
        """Add the bars. `place` is the pointer's, in tiles."""
        self._put_tools()
        self._put_top()
        self._put_status(hint, place)

    def put_banner(self, heading: str, detail: str, colour: RGBA255) -> None:
        """Add a message over the top of the map."""
        gui = self._gui
        left, right = gui.left + LEFT, gui.right - RIGHT
        lines = [(heading, colour), *((line, WHITE) for line in wrapped(detail, 760, most=5))]
        box = box_from(left, gui.top - TOP - 10, right - left, LINE * len(lines) + 18)
        ys = [box.y + LINE * ((len(lines) - 1) / 2 - n) for n in range(len(lines))]
        widths = [
            gui.canvas.text(line, (box.x, y), 15, ink, within=860)
            for (line, ink), y in zip(lines, ys, strict=True)
        ]
        gui.canvas.panel(box._replace(width=max(widths) + 36), (*NIGHT[:3], 235), 10)

    def _put_tools(self) -> None:
        gui, tools = self._gui, self._toolbox.tools.values()
        top, room = gui.top - TOP, gui.top - TOP - gui.bottom - BOTTOM
        gui.fill(box_from(gui.left, top, LEFT, room))
        height = min((room - 8) / ceil(len(tools) / 2), 60)
        for n, tool in enumerate(tools):
            box = box_from(gui.left + 3 + 61 * (n % 2), top - 4 - height * (n // 2), 61, height - 2)
            control = Control(tool.label, box, partial(self._run, tool.name), tool.about, tool.key)
            gui.icon_button(control, tool.name, tool is self._toolbox.tool)

    def _put_top(self) -> None:
        gui, editor, history = self._gui, self._editor, self._editor.history
        gui.fill(box_from(gui.left, gui.top, gui.right - gui.left, TOP))
        is_idle = {"undo": not history.can_undo, "redo": not history.can_redo}
        labels = {"snap": _SNAP_NAMES[editor.snap], "solve": "Stop" * self._checker.is_solving}

        def put(names: str, left: float) -> float:
            for name in names.split():
                command, box = COMMANDS[name], box_from(left, gui.top - 3, _BUTTON, TOP - 6)
                act = None if is_idle.get(name) else partial(self._run, name)
                control = Control(command.label, box, act, command.about, command.keys)
                gui.icon_button(control, name, label=labels.get(name, ""))
                left += _BUTTON
            return left + 12

        left = put("undo redo", put("leave save export", gui.left + 6))
        put("solve help", put("snap zoom_out zoom_in", right := gui.right - 420))
        self._put_play(box_from(gui.right - 122, gui.top - 8, 112, TOP - 16))
        self._put_name(left)
        self._put_overview(box_from(left + 200, gui.top - 8, right - left - 214, TOP - 16))

    def _put_play(self, box: Box) -> None:
        gui, command = self._gui, COMMANDS["play"]
        is_ready = gui.add(
            Control("Play", box, partial(self._run, "play"), command.about, command.keys)
        )
        gui.canvas.panel(box, WHITE if is_ready else GOLD, 10)
        gui.canvas.picture(icon("play"), Box(box.left + 26, box.y, 18, 18), colour=NIGHT)
        gui.text("Play", (box.left + 44, box.y), NIGHT, 20)

    def _put_name(self, left: float) -> None:
        gui, editor = self._gui, self._editor
        box = box_from(left, gui.top, 190, TOP)
        command, act = COMMANDS["rename"], partial(self._run, "rename")
        about = f"{command.about} Its file is {shown_path(editor.file.path, 120)}"
        colour = GOLD if gui.add(Control(command.label, box, act, about, command.keys)) else WHITE
        gui.text(fitted(editor.live.scenery.title, 190, 15), (left, box.y + 9), colour, 15)
        is_saved = editor.file.exists and not editor.is_modified
        state, name = "saved" if is_saved else "not saved", printable(editor.file.path.name)
        text = f"{fitted(name, 120, SMALL)}, {state}"
        gui.text(text, (left, box.y - 10), GREEN if is_saved else PALE, SMALL)

    def _put_overview(self, box: Box) -> None:
        """Add the whole map, small, with a frame round what is in view."""
        gui, (wide, tall) = self._gui, self._editor.live.size
        bottom = box.y - box.height / 2

        def go_to(place: Point) -> None:
            x, y = (place[0] - box.left) / box.width, (place[1] - bottom) / box.height
            self._camera.show((x * wide, y * tall))

        gui.add(Control("The whole map", box, about="Click or drag to go there.", drag=go_to))
        gui.fill(box, _SKY)
        if overview := self._checker.overview:
            if not self._overview or self._overview[0] is not overview:
                self._overview = overview, texture_of(Image.frombytes("RGBA", *overview))
            gui.canvas.picture(self._overview[1], box)
        shares = (
            value / side for value, side in zip(self._camera.seen, (wide, tall) * 2, strict=True)
        )
        x0, y0, x1, y1 = (min(max(share, 0), 1) for share in shares)
        seen = box_from(
            box.left + x0 * box.width,
            bottom + y1 * box.height,
            max((x1 - x0) * box.width, 2),
            (y1 - y0) * box.height,
        )
        for side in (-1, 1):
            gui.fill(Box(seen.x + side * seen.width / 2, seen.y, 3, seen.height + 3), GOLD)
            gui.fill(Box(seen.x, seen.y + side * seen.height / 2, seen.width + 3, 3), GOLD)

    def _put_status(self, hint: str, place: Point | None) -> None:
        gui = self._gui
        box = box_from(gui.left, gui.bottom + BOTTOM, gui.right - gui.left, BOTTOM)
        gui.fill(box, (14, 18, 30, 255))
        x, end = box.left + 12, box.right - 100
        for part in filter(None, hint.split(" | ")):
            keys, colon, meaning = part.partition(": ")
            if x + 7 * len(part) < end or x < box.left + 20:
                x += gui.text(fitted(keys + colon, end - x), (x, box.y), GOLD if colon else PALE)
                x += gui.text(meaning, (x, box.y), PALE) + 20 if meaning else 20
        if place:
            gui.text(f"{place[0]:.10g}, {place[1]:.10g}", (end + 10, box.y), DIM)
