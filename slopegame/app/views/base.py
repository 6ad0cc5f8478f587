"""The base of the views that menus can open over, and the view that is only a menu."""

from pathlib import Path

import arcade
from arcade import key

from slopegame.app.attract_mode import AttractMode
from slopegame.app.context import AppContext
from slopegame.app.input.bindings import DIRECTIONS, Button
from slopegame.app.input.gamepads import PLUGGED, UNPLUGGED
from slopegame.app.ui.canvas import Canvas
from slopegame.app.ui.toasts import Toast, ToastPanel
from slopegame.app.ui.widgets import Screen

_TITLE_SHARE = 0.3  # of the width, on the right, where the title's menu would hide the hero
_MENU_BUTTONS: dict[Button, str] = {
    **{key.LEFT: "left", key.RIGHT: "right", key.UP: "up", key.DOWN: "down"},
    **dict.fromkeys((key.ENTER, key.NUM_ENTER, key.SPACE, "a", "start"), "choose"),
    **dict.fromkeys((key.ESCAPE, key.BACKSPACE, "b"), "back"),
}
_REPEAT_AFTER, _REPEAT_EVERY = 0.45, 0.12  # seconds, for a direction that is held in a menu
_POINTER_SECONDS = 2  # for which a mouse that has moved is shown in full screen
_MAX_HOLD = 0.05  # seconds that a frame counts for; a slow frame is not a held key


class BaseView(arcade.View):
    """Sends the keyboard, mouse and gamepads to the open menu, or else to the game.

    A subclass defines `advance`, and whichever it needs of `press`, `click` and `interrupt`.
    """

    needs_pointer = False  # otherwise a mouse that is still is hidden in full screen

    def __init__(self, context: AppContext | None):
        super().__init__()
        self.context = context or AppContext()
        self.keyboard = self.context.keyboard
        self.menu: Screen | None = None  # the first of those that are open
        self.pointer: tuple[int, int] | None = None  # the mouse, while it is over the window
        self._canvas, self._toasts = Canvas(), ToastPanel()
        self._repeating: Button | None = None
        self._repeat_in = self._pointed_for = self._scrolled = 0.0
        self._away = self._unfocused = False

    @property
    def screen(self) -> Screen | None:
        """The menu that is in front, if any is open."""
        return self.menu.front() if self.menu and not self.menu.closed else None

    def advance(self, seconds: float) -> None:
        """Move the view on by one frame, which lasted `seconds`."""
        raise NotImplementedError

    def press(self, button: Button) -> None:
        """A key or a gamepad's button went down, with no menu open."""

    def release(self, button: Button | None) -> None:
        """A key or a button came up. None means that all did."""

    def click(self) -> None:
        """The mouse was clicked, with no menu open."""

    def interrupt(self) -> None:
        """The player has gone to another window or lost the gamepad, with no menu open."""

    def rehearse(self, screen: Screen) -> None:
        """Draw a menu unseen, before a frame, so that opening it in the middle of play is quick."""
        self._canvas.size = self.window.size
        self._canvas.prepare()
        screen.draw(self._canvas)
        self._canvas.draw()

    def draw_menu(self, toast: Toast | None) -> None:
        if screen := self.screen:
            self._canvas.size = self.window.size
            screen.draw(self._canvas)
            self._canvas.draw()
        if toast:
            self._toasts.draw(self.window.size, toast, self.height - 8)

    def on_update(self, delta_time: float) -> None:
        context, brief = self.context, min(delta_time, _MAX_HOLD)
        for name, down in context.gamepads.take(delta_time):
            if self.window.current_view is self and not self.window.closed:
                self._on_pad(name, down)
        if self.window.closed:
            return
        context.toasts.update(delta_time)
        self._pointed_for -= delta_time
        is_wanted = self.needs_pointer or bool(self.screen) or self._pointed_for > 0
        context.show_pointer(is_wanted or not self.window.fullscreen)
        context.switching = max(context.switching - brief, 0)
        if (self._away or self._unfocused) and not context.switching:
            self._away = self._unfocused = False
            if not self.screen:
                self.interrupt()
        if screen := self.screen:
            screen.update(delta_time)
            self._repeat_in -= brief
            if self._repeating and self._repeat_in < 0:
                self._repeat_in = _REPEAT_EVERY
                screen.command(self._command(self._repeating), again=True)
        self.advance(delta_time)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self._down(self.context.key_meant(symbol))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._up(self.context.key_meant(symbol))
        if symbol == key.F11:  # on release, since a key that is down would repeat in the new window
            self.context.toggle_fullscreen()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.pointer, self._pointed_for = (x, y), _POINTER_SECONDS
        if (screen := self.screen) and (dx or dy):
            screen.point(self._canvas.from_window(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.pointer = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if not (screen := self.screen):
            self.click()
        elif button == arcade.MOUSE_BUTTON_RIGHT:
            screen.command("back")
        elif button == arcade.MOUSE_BUTTON_LEFT:
            screen.click(self._canvas.from_window(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if screen := self.screen:
            screen.let_go()

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self._scrolled += scroll_y  # a touchpad sends a stream of fractions
        if abs(self._scrolled) >= 1:
            if screen := self.screen:
                screen.scroll(-1 if self._scrolled > 0 else 1)
            self._scrolled = 0.0

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        """A pack or a map was dropped on the window. Of several, the first is opened."""
        if paths:
            self.context.go(Path(paths[0]))

    def on_deactivate(self) -> None:
        """Another window has the keyboard now, and will get the releases."""
        self._unfocused, self._repeating = True, None
        self.keyboard.release_all()
        self.release(None)
        # On X11 pyglet would take the next press of such a key for a repeat, and drop it.
        getattr(self.window, "pressed_keys", set()).clear()

    def on_activate(self) -> None:
        """With no window manager, a new window loses the focus and gets it within one frame."""
        self._unfocused = False
        self._away = self._away and not self.context.switching

    def on_hide(self) -> None:
        """The window was minimised. It is also hidden for a moment on going full screen."""
        self._away = self._away or not self.context.switching

    def _on_pad(self, name: str, down: bool) -> None:
        if name == PLUGGED:
            self.context.toasts.add(Toast("Gamepad connected"))
        elif name == UNPLUGGED:
            self.context.toasts.add(Toast("Gamepad disconnected"))
            self._away, self.context.on_pad = self._away or self.context.on_pad, False
        elif down:
            self._down(name)
        else:
            self._up(name)

    def _down(self, button: Button) -> None:
        context, screen = self.context, self.screen
        context.on_pad = isinstance(button, str)
        action, command = context.bindings.actions.get(button), self._command(button)
        if (
            action in DIRECTIONS or not screen
        ):  # a direction that is held as a menu closes still counts
            self.keyboard.press(button)
        if screen and screen.intercept(button):
            pass
        elif button == key.M and not action:
            context.change(muted=not context.preferences.muted)
            context.toasts.add(Toast("Sound off" if context.preferences.muted else "Sound on"))
        elif not screen:
            self.press(button)
        elif command:
            self._repeating = button if command in DIRECTIONS else None
            self._repeat_in = _REPEAT_AFTER
            screen.command(command)
        if screen:
            self.keyboard.forget_taps()

    def _up(self, button: Button) -> None:
        self.keyboard.release(button)
        self.release(button)
        if button == self._repeating:
            self._repeating = None
        if screen := self.screen:
            screen.let_go()

    def _command(self, button: Button) -> str:
        """A button's meaning in a menu. The player's own direction keys work there too."""
        action = self.context.bindings.actions.get(button, "")
        return _MENU_BUTTONS.get(button, action if action in DIRECTIONS else "")


class MenuView(BaseView):
    """A menu outside any level, with attract mode behind it."""

    def __init__(self, menu: Screen, attract_mode: AttractMode):
        super().__init__(menu.context)
        self.menu, self._attract_mode = menu, attract_mode
        attract_mode.renderer.rig.covered = _TITLE_SHARE
        attract_mode.renderer.cut()
        self.context.sounds.play_music("title")

    def advance(self, seconds: float) -> None:
        self._attract_mode.renderer.rig.allow_zoom(self.context.preferences.zoom)
        self._attract_mode.renderer.hero_sprite.outfit = self.context.wardrobe.outfit
        self._attract_mode.advance(seconds)

    def on_draw(self) -> None:
        self.clear()
        self._attract_mode.draw()
        self.draw_menu(self.context.toasts.toast)

    def on_resize(self, width: int, height: int) -> None:
        self._attract_mode.renderer.camera.resize((width, height))
        self._attract_mode.renderer.cut()
