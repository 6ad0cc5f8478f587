"""The menus outside a level, with a level playing behind them."""

from slopegame.app.scene import Scene
from slopegame.app.screens.screen import Screen
from slopegame.app.shell_view import ShellView


class MenuView(ShellView):
    def __init__(self, menu: Screen, scene: Scene):
        super().__init__(menu.shell)
        self.menu, self._scene = menu, scene

    def advance(self, seconds: float) -> None:
        self._scene.advance(seconds)

    def on_draw(self) -> None:
        self.clear()
        self._scene.draw()
        self.draw_menu(self.shell.news.notice)

    def on_resize(self, width: int, height: int) -> None:
        self._scene.stage.camera.resize((max(width, 1), max(height, 1)))
        self._scene.stage.cut()
