"""The words of a level's signs."""

import re
from collections.abc import Mapping
from textwrap import wrap

from slopegame.app.render.art.objects import signpost
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.ui.hud import SIDE, SMALL, hud_scale
from slopegame.app.ui.lettering import Lettering, Words, lettering, prepare_textures
from slopegame.app.ui.style import put_panel
from slopegame.game.world import World

_NEAR = (5, 4)  # tiles, sideways and upright
_LINGER = 100  # ticks, so that a slider has time to read
_MIN_WIDTH = 340  # units between the HUD's corners; with less, the words go below them
_MAX_LINES, _MAX_PREPARED = 4, 40


class Signs:
    """Shows the words of the sign that the hero is near, or has just passed.

    They are written at the top of the window, in the sky, so that they hide no ground ahead.
    """

    def __init__(self, key_names: Mapping[str, str]):
        self.key_names = key_names
        self._sprites, self._words = SpriteBatch(), Words()
        self._text, self._seen_at = "", 0
        self._prepared: object = None
        self._wrapped: tuple[object, list[str]] = None, []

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
        return self._with_keys(self._text)

    def draw(self, size: tuple[int, int], world: World, free: float) -> float:
        """Draw the words. `free` is the height below the HUD, and that below both is returned."""
        unit = hud_scale(*size)
        font, room, top = (
            lettering(round(SMALL * unit)),
            size[0] - 2 * SIDE * unit,
            size[1] - 14 * unit,
        )
        self._prepare(world, font)
        if not (text := self.text(world)):
            return free
        if room < _MIN_WIDTH * unit:
            room, top = size[0] - 24 * unit, free
        if self._wrapped[0] != (wanted := (text, font, room - 76 * unit)):
            self._wrapped = wanted, self._lines(*wanted)
        lines, pitch = self._wrapped[1], 26 * unit
        width = max(self._words.width(line, font) for line in lines) + 76 * unit
        left, height = (size[0] - width) / 2, (len(lines) + 1) * pitch
        put_panel(self._sprites, left, top - height, width, height)
        self._sprites.put(signpost(), (left + 30 * unit, top - height / 2), (32 * unit, 32 * unit))
        for number, line in enumerate(lines, 1):
            self._words.put(self._sprites, line, font, (left + 58 * unit, top - number * pitch))
        self._sprites.draw()
        self._words.draw()
        return min(free, top - height - 6 * unit)

    def _lines(self, text: str, font: Lettering, room: float) -> list[str]:
        """The text in as few lines as fit, of about the same length."""
        for count in range(1, _MAX_LINES + 1):
            for letters in (len(text) // count + more for more in (1, 4, 8)):
                lines = wrap(text, letters)
                if len(lines) <= count and all(self._words.width(x, font) <= room for x in lines):
                    return lines or [""]
        return wrap(
            text, max(int(room / (0.6 * font.size)), 8), max_lines=_MAX_LINES, placeholder="..."
        )

    def _prepare(self, world: World, font: Lettering) -> None:
        """Paint the signs' letters as the level opens, and not as the hero speeds past."""
        if self._prepared != (font, self.key_names):
            self._prepared = font, self.key_names
            font.prepare(
                "".join(self._with_keys(s.text) for s in world.level.signs[:_MAX_PREPARED])
            )
            prepare_textures([signpost()])

    def _with_keys(self, text: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda key: self.key_names.get(key[1], key[0]), text)
