"""The words of the sign that the hero is near."""

import re
from collections.abc import Mapping

from slopegame.app.brush import Labels, Sprites
from slopegame.app.camera import Camera
from slopegame.app.hud import put_panel, ui_scale
from slopegame.game.world import World

KEY_NAMES = {"left": "←", "right": "→", "up": "↑", "down": "↓", "jump": "Space", "bomb": "X"}
_NEAR = (5, 4)  # tiles, sideways and upright; a runner has two seconds to read


class Signs:
    def __init__(self) -> None:
        self.key_names: Mapping[str, str] = KEY_NAMES
        self._panels, self._labels = Sprites(), Labels()

    def draw(self, camera: Camera, world: World) -> None:
        hero, tile = world.hero, world.level.grid.tile_height
        near = [
            (abs(x - hero.x), x, y, text)
            for x, y, text in world.level.signs
            if abs(x - hero.x) < _NEAR[0] * tile and abs(y - hero.y) < _NEAR[1] * tile
        ]
        if not near:
            return
        _, x, y, text = min(near)
        text = re.sub(r"\{(\w+)\}", lambda key: self.key_names.get(key[1], key[0]), text)
        unit = ui_scale(camera.width, camera.height)
        x, y = camera.to_screen(x, y + 2.9 * tile)
        half = 5.5 * unit * len(text) + 20 * unit
        x = min(max(x, half), camera.width - half)
        width = self._labels.put(text, (x, y), 20 * unit, centred=True) + 28 * unit
        put_panel(self._panels, x - width / 2, y - 20 * unit, width, 40 * unit)
        self._panels.draw()
        self._labels.draw()
