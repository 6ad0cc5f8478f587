"""A level maker at the editor's window, in this process. Places on the map are in tiles."""

from unittest.mock import patch

import arcade
from arcade import key

from slopegame.app.app import App, Launch
from slopegame.app.editor.view import REST
from slopegame.app.tick_loop import MAX_FRAME_SECONDS, TICK
from slopegame.app.window import read_back
from slopegame.editor.map_file import MapFile

LEFT, RIGHT = arcade.MOUSE_BUTTON_LEFT, arcade.MOUSE_BUTTON_RIGHT


class Maker:
    """Sends the window's events to whichever view it shows."""

    def __init__(self, window, name=None, frame_seconds=TICK):
        self.frame_seconds = frame_seconds
        self.window, self.game = window, App(window, Launch())
        self.game.edit(MapFile.open(name))
        self.mouse = (0, 0)

    @property
    def view(self):
        return self.window.current_view

    @property
    def editor(self):
        return self.view.editor

    @property
    def at(self):
        """The name of the dialog that is open, or else of the view."""
        return type(self.view.screen or self.view).__name__

    @property
    def toast(self):
        toast = self.game.context.toasts.toast
        return f"{toast.heading} {toast.detail}".strip() if toast else ""

    def wait(self, frames=1, seconds=None):
        for _ in range(frames):
            self.view.on_update(seconds or self.frame_seconds)

    def rest(self, seconds=2 * REST):
        self.wait(round(seconds / MAX_FRAME_SECONDS) + 1, MAX_FRAME_SECONDS)

    def look(self):
        """A picture of the window."""
        return read_back(self.window, self.view.on_draw)

    def lay_out(self):
        """Put the editor's controls on the page, without their words, which are slow to make."""
        gui = self.view.gui
        with patch.object(gui.canvas, "text", lambda *words, **style: 0):
            self.view.lay_out()
        gui.draw(None)

    def place_of(self, target):
        """Where in the window a place on the map is, or the control or the choice of that name."""
        view = self.view
        if not isinstance(target, str):
            return tuple(map(round, view.camera.place_of(target)))
        if view.screen:
            return next(item.box[:2] for item in view.screen.items() if item.label == target)
        self.lay_out()
        boxes = [control.box for control in view.gui.controls if control.name == target]
        assert boxes, f"no {target} among {[control.name for control in view.gui.controls]}"
        return tuple(map(round, view.gui.to_window(boxes[0][:2])))

    def point(self, target):
        (x0, y0), (x, y) = self.mouse, self.place_of(target)
        self.mouse = x, y
        self.view.on_mouse_motion(x, y, x - x0, y - y0)
        self.wait()

    def press(self, button=LEFT):
        self.view.on_mouse_press(*self.mouse, button, 0)

    def release(self, button=LEFT):
        self.view.on_mouse_release(*self.mouse, button, 0)
        self.wait()

    def click(self, *targets, button=LEFT):
        for target in targets:
            self.point(target)
            self.press(button)
            self.release(button)

    def drag(self, first, *places, button=LEFT):
        self.point(first)
        self.press(button)
        for place in places:
            self.point(place)
        self.release(button)

    def tap(self, *symbols, ctrl=False, shift=False):
        modifiers = key.MOD_CTRL * ctrl | key.MOD_SHIFT * shift
        for symbol in symbols:
            self.view.on_key_press(symbol, modifiers)
            self.view.on_key_release(symbol, modifiers)
            self.wait()

    def type(self, text):
        """Type into the dialog that is open, and press Enter."""
        self.view.on_text(text)
        self.tap(key.ENTER)

    def win(self, dawdle=0):
        """Run to the right in a test run, after standing for some ticks, until its dialog opens."""
        for symbol, most in ((key.UP, dawdle), (key.RIGHT, 900)):
            if most:
                self.view.on_key_press(symbol, 0)
            for _ in range(most):
                self.wait(not self.view.screen, TICK)
            self.view.on_key_release(symbol, 0)
