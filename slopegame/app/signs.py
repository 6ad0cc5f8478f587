"""The words of the sign that the hero is near, or has just passed."""

import re
from collections.abc import Mapping

from slopegame.app.art.objects import signpost
from slopegame.app.brush import BODY, Labels, Sprites
from slopegame.app.style import LETTER, put_panel, ui_scale
from slopegame.game.world import World

_NEAR = (5, 4)  # tiles, sideways and upright
_LINGER = 100  # ticks, so that a slider has time to read


class Signs:
    """They are written low in the window, where there is mostly the inside of the ground."""

    def __init__(self, key_names: Mapping[str, str]):
        self.key_names = key_names
        self._panels, self._labels = Sprites(), Labels()
        self._text, self._seen_at = "", 0

    def text(self, world: World) -> str:
        hero, tile = world.hero, world.level.grid.tile_height
        near = [
            (abs(x - hero.x), text)
            for x, y, text in world.level.signs
            if abs(x - hero.x) < _NEAR[0] * tile and abs(y - hero.y) < _NEAR[1] * tile
        ]
        if near:
            self._text, self._seen_at = min(near)[1], world.tick
        elif not 0 <= world.tick - self._seen_at < _LINGER:
            self._text = ""
        return re.sub(r"\{(\w+)\}", lambda key: self.key_names.get(key[1], key[0]), self._text)

    def draw(self, size: tuple[int, int], world: World) -> None:
        if not (text := self.text(world)):
            return
        unit = min(ui_scale(*size), size[0] / (22 * LETTER[BODY] * len(text) + 90))
        x, y = size[0] / 2 + 20 * unit, 96 * unit
        width = self._labels.put(text, (x, y), 22 * unit, centred=True)
        left = x - width / 2 - 58 * unit
        put_panel(self._panels, left, y - 24 * unit, width + 76 * unit, 48 * unit)
        self._panels.put(signpost(), (left + 30 * unit, y), (32 * unit, 32 * unit))
        self._panels.draw()
        self._labels.draw()
