"""The editor's view. It joins the map's picture, the controls and the input to an `Editor`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from slopegame.app.context import AppContext, Edit
from slopegame.app.editor.banner import banner_for, sentence
from slopegame.app.editor.bars import Bars, free_area
from slopegame.app.editor.camera import EditorCamera
from slopegame.app.editor.commands import CTRL, WAYS, chord_of
from slopegame.app.editor.dialogs import Chooser, Prompt, Question
from slopegame.app.editor.gui import Gui
from slopegame.app.editor.help import Help
from slopegame.app.editor.keys import Keys
from slopegame.app.editor.marks import Marks
from slopegame.app.editor.mouse import Mouse
from slopegame.app.editor.panel import Panel
from slopegame.app.editor.picture import MapPicture
from slopegame.app.editor.playtest import Playtest, rehearse_play
from slopegame.app.editor.saving import Saving
from slopegame.app.input.bindings import Button
from slopegame.app.tick_loop import MAX_FRAME_SECONDS
from slopegame.app.ui.toasts import Toast
from slopegame.app.ui.widgets import Action, Screen
from slopegame.app.views.base import BaseView
from slopegame.editor.checker import Checker
from slopegame.editor.drafts import Draft
from slopegame.editor.editor import Editor
from slopegame.editor.errors import EditError
from slopegame.editor.map_file import MapFile
from slopegame.editor.options import Choice, Picture, Place
from slopegame.editor.pictures import NO_PICTURES, import_picture, pictures_in
from slopegame.editor.probe import Run
from slopegame.editor.properties import Property, map_properties, selection_properties
from slopegame.editor.tools.draw import Draw
from slopegame.editor.tools.toolbox import Toolbox
from slopegame.errors import SlopeGameError
from slopegame.loaders.load import is_pack, is_tiled
from slopegame.terrain.shapes import Point

SETTLE, REST = 0.12, 0.5  # seconds with no edit, before those stages of a `MapPicture`

_KEEP_UP = 1.0  # seconds between two looks at the disk
_PAN_SPEED = 900  # of the page's units, a second


class EditorView(BaseView):
    """Edits one text map."""

    needs_pointer = True

    def __init__(
        self, file: MapFile, context: AppContext | None = None, draft: Draft | None = None
    ):
        """With a `draft` it takes that up. With none, it offers any that there is."""
        super().__init__(context)
        self.editor = editor = Editor(file, self.context.clipboard)
        self.toolbox, self.checker = Toolbox(editor), Checker(editor)
        self.gui, self.camera = Gui(), EditorCamera(editor.live.grid)
        self.mouse = Mouse(self.gui, self.camera, self.toolbox)
        self._keys = Keys(self.toolbox.tools.values(), self.run)
        self._saving = Saving(editor, self.context, self._open)
        if draft:
            editor.restore(draft)
        else:
            self._saving.offer_draft(self._restore)
        parts = self.gui, editor, self.toolbox, self.checker, self.camera, self.run
        self._bars, self.panel = Bars(*parts), Panel(*parts, self._ask)
        self._seconds = self._edited_at = self._kept_up_at = 0.0
        self.on_resize(*self.window.size)
        self._show_start()
        self.picture, self._marks = (
            MapPicture(editor.live, self.camera),
            Marks(editor, self.camera),
        )
        self.picture.hero_sprite.outfit = self.context.wardrobe.outfit
        self._commands = self._actions()
        self._seen, self._has_rested = editor.document, False
        self._rehearsed: object = None  # the look that the rehearsal is of
        self._rehearsal: object = None

    def run(self, name: str) -> None:
        """Carry out one of the `COMMANDS`, or take up the tool of that name."""
        toolbox = self.toolbox
        within_a_gesture: dict[str, Action] = {
            "undo": toolbox.undo,
            "redo": toolbox.redo,
            "delete": toolbox.delete,
            "mirror": toolbox.mirror,
            "snap": self.editor.change_snap,
            "escape": lambda: toolbox.escape() or self._commands["leave"](),
            "zoom_in": partial(self.camera.zoom_by, 1),
            "zoom_out": partial(self.camera.zoom_by, -1),
        }
        if name in within_a_gesture:
            within_a_gesture[name]()
        elif name == "play" and toolbox.tool.is_busy:  # Enter finishes a shape first
            toolbox.tool.finish()
        else:
            toolbox.put_down()
            self._commands.get(name, partial(toolbox.choose, name))()

    # Frames

    def advance(self, seconds: float) -> None:
        seconds = min(seconds, MAX_FRAME_SECONDS)
        self._seconds += seconds
        if not self.screen:
            with self._refusals():
                speed, (across, up) = _PAN_SPEED * self.gui.unit * seconds, self._keys.panning
                self.camera.pan(across * speed, up * speed)
                self._keys.update(seconds)
                self.mouse.update(seconds)
        self._follow_edits()

    def on_draw(self) -> None:
        checker, tool = self.checker, self.toolbox.tool
        look = self.picture.theme, self.window.size
        if self._rehearsed != look and (self._has_rested or not self._rehearsed):
            self._rehearsed = look
            self._rehearsal = None  # or both looks would need room in the atlas
            self._rehearsal = rehearse_play(self.editor, self.window.size)
        self.clear()
        self.picture.draw(self._seconds)
        path, problems = self._path(), checker.problems()
        self._marks.draw(self.gui.unit, tool, self._pointed, path, problems, checker.solution)
        self.lay_out()
        self.gui.draw(None if self.screen else self.mouse.tip)
        self.draw_menu(None)

    def lay_out(self) -> None:
        """Put this frame's controls on the page."""
        editor, place, problems = self.editor, self._pointed, self.checker.problems()
        self.gui.begin(None if self.screen or place else self.mouse.place)
        self._bars.put("" if self.screen else self._hint(), place and editor.snapped(place))
        self.panel.put(problems)
        if banner := banner_for(editor, self.checker, self.context.toasts.toast, problems):
            self._bars.put_banner(*banner)

    def on_resize(self, width: int, height: int) -> None:
        self.gui.resize((width, height))
        self.camera.fit(free_area(self.gui), self.gui.unit)
        self._edited_at, self._has_rested = self._seconds, False

    def on_show_view(self) -> None:
        self.on_resize(*self.window.size)  # it may have changed during a test run
        self.context.sounds.play_music(self.editor.live.scenery.theme)

    def on_hide_view(self) -> None:
        self.checker.stop()
        self.release(None)

    # Input

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        with self._refusals():
            if self.screen:
                super().on_key_press(symbol, modifiers)
                return
            meant = self.context.bindings.layout.as_latin(self.context.key_meant(symbol))
            if not self._keys.press(meant, modifiers, self.context.bindings):
                super().on_key_press(symbol, modifiers)
            self.mouse.ctrl = self._keys.ctrl

    def release(self, button: Button | None) -> None:
        if isinstance(button, int):
            self._keys.release(self.context.bindings.layout.as_latin(button))
            self.mouse.ctrl = self._keys.ctrl
        elif button is None:
            self._keys.release(None)
            with self._refusals():
                self.mouse.let_go()

    def press(self, button: Button) -> None:
        if button in ("b", "start"):  # a gamepad can't edit, but it must be able to leave
            with self._refusals():
                self.run("leave")

    def on_text(self, text: str) -> None:
        if isinstance(self.screen, Prompt):
            self.screen.type(text)

    def on_text_motion(self, motion: int) -> None:
        if isinstance(self.screen, Prompt):
            self.screen.move(motion)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        super().on_mouse_motion(x, y, dx, dy)
        self.mouse.move((x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        if not self.mouse.is_dragging:
            self.mouse.move(None)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        with self._refusals():
            if self.screen:
                super().on_mouse_press(x, y, button, modifiers)
            else:
                self.mouse.ctrl = bool(chord_of(0, modifiers)[0] & CTRL)
                self.mouse.press((x, y), button)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        tool = self.toolbox.tool
        with self._refusals():
            self.mouse.release((x, y), button)
            if isinstance(tool, Draw) and tool is not self.toolbox.tool:
                self._ask_for_words()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if not self.screen:
            self.mouse.move((x, y))
            self.panel.scroll(-2 * self.mouse.scroll(scroll_x, scroll_y, self._keys.shift))

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        """A picture is taken into the map's folder, a text map is edited, and the rest played."""
        if self.screen or not paths:
            return
        with self._refusals():
            self.toolbox.put_down()
            if (path := Path(paths[0])).suffix.lower() != ".png":
                is_text = not (is_pack(str(path)) or is_tiled(path))
                self._saving.leave(partial(self.context.go, Edit(path) if is_text else path))
                return
            name = import_picture(path, self.editor.document.folder)
            self.toolbox.choose("picture")
            self.context.toasts.add(Toast(f"Click to place {name}"))

    def on_close(self) -> bool:
        """The window is to be closed. It stays open until unsaved work has been asked about."""
        with self._refusals():
            if not (isinstance(self.screen, Question) and self.editor.is_modified):
                self.run("quit")
        return True

    # Commands

    def _actions(self) -> dict[str, Action]:
        editor, saving = self.editor, self._saving
        return {
            "play": partial(self._play, None),
            "play_here": lambda: self._play(self._pointed),
            "solve": self._solve,
            "save": saving.save,
            "export": saving.export,
            "rename": lambda: self._ask(map_properties(editor)[0]),
            "copy": self._copy,
            "cut": editor.cut,
            "paste": self.toolbox.paste,
            "select_all": self.toolbox.select_all,
            "home": self._show_start,
            "help": lambda: self._open(Help(self.context, self.toolbox.tools.values())),
            "leave": partial(saving.leave, partial(self.context.go, "title")),
            "quit": partial(saving.leave, self._quit),
            **{f"nudge_{name}": partial(editor.nudge, *way) for name, way in WAYS.items()},
        }

    def _play(self, start: Point | None) -> None:
        self._saving.keep_up(may_reload=False)
        self.context.toasts.dismiss()
        self.window.show_view(Playtest(self.editor, self.context, start, self._come_back))

    def _come_back(self, command: str) -> None:
        self.window.show_view(self)
        if command:
            with self._refusals():
                self.run(command)

    def _solve(self) -> None:
        if self.checker.is_solving:
            self.checker.stop_solving()
        else:
            self.checker.solve()
            self.panel.open("Checks")

    def _copy(self) -> None:
        self.editor.copy()
        self.context.toasts.add(Toast("Copied. Ctrl+V pastes it"))

    def _quit(self) -> None:
        self.checker.stop()
        self.window.close()

    def _show_start(self) -> None:
        """Show the start near the left, with room for the way ahead. An error comes first."""
        (x, y), (left, bottom, right, top) = self.editor.start, self.camera.seen
        faults = (each.place for each in self.checker.problems() if each.is_error)
        fits = self.editor.size[1] < top - bottom
        ahead = x + 0.3 * (right - left), 0 if fits else y
        self.camera.show(next(filter(None, faults), ahead))

    # Dialogs

    def _open(self, dialog: Screen) -> None:
        self.release(None)
        self.menu = dialog

    def _ask(self, each: Property) -> None:
        """Open the dialog that suits a value."""
        option = each.option
        if isinstance(option, Picture):
            if not (names := pictures_in(self.editor.document.folder)):
                raise EditError(NO_PICTURES)
            option = replace(option, choices=names if option.is_required else ("", *names))
        if isinstance(option, Choice):
            self._open(Chooser(self.context, option, each.value, each.set))
        else:
            self._open(Prompt(self.context, option, each.value, each.set))

    def _ask_for_words(self) -> None:
        """Ask for the text of a sign that has just been placed."""
        for each in selection_properties(self.editor):
            if each.option.place is Place.LAST:
                self._ask(each)

    def _restore(self, draft: Draft) -> None:
        file = self.editor.file if draft.is_of(self.editor.file.path) else MapFile.open(draft.path)
        self.window.show_view(EditorView(file, self.context, draft))

    @contextmanager
    def _refusals(self) -> Iterator[None]:
        """Take back a gesture that can't be carried out, and say why."""
        try:
            yield
        except SlopeGameError as error:
            self.toolbox.tool.cancel()
            self.context.toasts.add(Toast("That can't be done", sentence(str(error))))

    # What follows from an edit

    @property
    def _pointed(self) -> Point | None:
        """The place on the map that the mouse is on."""
        pointer = self.mouse.pointer
        return pointer.place if pointer and not self.screen else None

    def _path(self) -> Run:
        """The probe's path. While the ground is being dragged, what is out of sight waits."""
        if self.mouse.is_dragging and self._seconds - self._edited_at < 2 * SETTLE:
            left, _, right, _ = self.camera.seen
            return self.editor.path_as_far_as(left - 1, right + 1)
        return self.editor.path

    def _hint(self) -> str:
        if control := self.mouse.control:
            return f"{control.name}: {control.about}" if control.about else control.name
        return self.toolbox.tool.hint + " | Tab: play from here" * (not self.toolbox.tool.is_busy)

    def _follow_edits(self) -> None:
        """Do the slow work once the hand rests."""
        if self._seen is not self.editor.document:
            # If the map has grown at its left or its bottom, the view stays on the same ground.
            (x0, y0), (x1, y1) = self._seen.origin, self.editor.document.origin
            self.camera.pan((x1 - x0) * self.camera.tile, (y1 - y0) * self.camera.tile)
            self._seen, self._edited_at = self.editor.document, self._seconds
            self._has_rested = False
        still = self._seconds - self._edited_at
        if still > SETTLE:
            self.picture.settle()
        if still > REST and not (self._has_rested or self.toolbox.tool.is_busy):
            self._has_rested = True
            self.picture.rest()
            self.checker.check()
        if self._seconds - self._kept_up_at > _KEEP_UP and not self.mouse.is_dragging:
            self._kept_up_at = self._seconds
            self._saving.keep_up(may_reload=not (self.screen or self.toolbox.tool.is_busy))
