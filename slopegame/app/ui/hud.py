"""The HUD: the clock and the times to beat at the top left, and the finds at the top right."""

from functools import cache
from string import ascii_letters
from typing import NamedTuple

import arcade
from arcade.types import RGBA255
from PIL import Image, ImageDraw

from slopegame.app.render.art.textures import texture_of
from slopegame.app.render.batch import WHITE, SpriteBatch
from slopegame.app.ui.badges import coin_texture, gem_texture, medal_texture
from slopegame.app.ui.lettering import NUMERALS, lettering, prepare_textures
from slopegame.app.ui.style import GOLD, INK, PALE, blank, clock, colour_of, gap
from slopegame.campaign.medals import MEDALS
from slopegame.campaign.splits import Split
from slopegame.game.level import Level
from slopegame.game.triggers import GEM
from slopegame.game.world import World
from slopegame.terrain.shapes import Point

LARGE, MEDIUM, SMALL = 44, 30, 21  # the letters' sizes
SIDE = 250  # units of the window's width that the HUD takes at each side

_PLATE: RGBA255 = (*INK[:3], 170)
_MARGIN, _ROW = 22, 30
_SPLIT_TICKS, _SLIDE_TICKS = 180, 8  # for which a split shows, and that it takes to go
_HOP_TICKS = 10  # of the coin, when one is taken


class Pace(NamedTuple):
    """What an attempt is measured against."""

    note: str = ""  # the best time, or why there is none
    medal: tuple[str, int] | None = None  # the one to aim for, and its time
    split: Split | None = None  # the latest
    split_at: int = 0  # the tick from which it shows
    run: str = ""  # the clock of a timed run


class Hud:
    """Draws the HUD in the window's top corners, where it hides no ground."""

    def __init__(self, level: Level):
        self._all_coins, self._has_gem = level.coins, any(t.kind is GEM for t in level.triggers)
        self._sprites = SpriteBatch()
        self._unit = 0.0
        self._coins, self._coin_at = 0, -_HOP_TICKS

    def draw(self, size: tuple[int, int], world: World, ticks: int, pace: Pace) -> float:
        """Draw it all. Returns the height below which the window is free."""
        (width, height), unit = size, hud_scale(*size)
        if unit != self._unit:
            self._resize(unit)
        x, y = _MARGIN * unit, height - 40 * unit
        self._put_clock(clock(ticks), x, y)
        self._put_finds(world, width - x, y)
        y -= 13 * unit
        medal, goal = (pace.medal[0], clock(pace.medal[1])) if pace.medal else (None, "")
        for text, colour, badge in (
            (pace.run, GOLD, None),
            (goal, WHITE, medal),
            (pace.note, PALE, None),
        ):
            if text:
                y -= _ROW * unit
                self._put_row(text, colour, badge, y)
        if pace.split and 0 <= world.tick - pace.split_at < _SPLIT_TICKS:
            self._put_split(pace.split, world.tick - pace.split_at, y - 38 * unit)
            y -= 42 * unit
        self._sprites.draw()
        return y - 20 * unit

    def _resize(self, unit: float) -> None:
        self._unit = unit
        sizes = (LARGE, MEDIUM, SMALL)
        self._large, self._medium, self._small = (lettering(round(n * unit)) for n in sizes)
        self._large.prepare(NUMERALS)
        self._medium.prepare(NUMERALS)
        self._small.prepare(NUMERALS + ascii_letters)
        prepare_textures([*map(medal_texture, MEDALS), gem_texture(True)])

    def _put_clock(self, time: str, x: float, y: float) -> None:
        """The seconds are large, and the hundredths smaller, on the same baseline."""
        unit, seconds, hundredths = self._unit, time[:-3], time[-3:]
        width = self._large.width(seconds) + self._medium.width(hundredths)
        put_plate(self._sprites, 0, x + width + 14 * unit, y, 52 * unit)
        x += self._large.put(self._sprites, seconds, (x, y))
        self._medium.put(self._sprites, hundredths, (x, y - (LARGE - MEDIUM) * 0.35 * unit))

    def _put_row(self, text: str, colour: RGBA255, medal: str | None, y: float) -> None:
        unit = self._unit
        x = (_MARGIN + 28 * bool(medal)) * unit
        put_plate(self._sprites, 0, x + self._small.width(text) + 8 * unit, y, 27 * unit)
        if medal:
            self._put_icon(medal_texture(medal), (x - 18 * unit, y), 28)
        self._small.put(self._sprites, text, (x, y), colour)

    def _put_finds(self, world: World, right: float, y: float) -> None:
        unit, coins, out_of = self._unit, world.coins, f"/{self._all_coins}"
        if coins > self._coins:
            self._coin_at = world.tick
        self._coins = coins
        gem_width = 44 * unit * self._has_gem
        count_width = self._medium.width(str(self._all_coins)) + self._small.width(out_of)
        left = right - gem_width - (count_width + 38 * unit) * bool(self._all_coins)
        if left < right:
            put_plate(self._sprites, right + _MARGIN * unit, left - 10 * unit, y, 52 * unit)
        if self._has_gem:
            self._put_icon(gem_texture(world.current.has_gem), (right - 16 * unit, y), 38)
        if self._all_coins:
            since = (world.tick - self._coin_at) / _HOP_TICKS
            hop = 1 - since if coins and 0 <= since < 1 else 0
            self._put_icon(coin_texture(), (left + 15 * unit, y), 30 + 12 * hop)
            x, drop = right - gem_width, (MEDIUM - SMALL) * 0.35 * unit
            x -= self._small.put(self._sprites, out_of, (x, y - drop), PALE, align=1)
            colour = GOLD if coins == self._all_coins else WHITE
            self._medium.put(self._sprites, str(coins), (x, y), colour, align=1)

    def _put_split(self, split: Split, age: int, y: float) -> None:
        """The gap to the best run, or with none, the time itself. In the end it slides away."""
        unit, text = self._unit, clock(split.ticks) if split.behind is None else gap(split.behind)
        right = self._medium.width(text) + _MARGIN * unit
        shown = min((_SPLIT_TICKS - age) / _SLIDE_TICKS, 1)
        right -= (1 - shown) * (right + 40 * unit)
        put_plate(self._sprites, 0, right + 12 * unit, y, 38 * unit)
        self._medium.put(self._sprites, text, (right, y), colour_of(split), align=1)

    def _put_icon(self, texture: arcade.Texture, place: Point, size: float) -> None:
        self._sprites.put(texture, place, (size * self._unit, size * self._unit))


def hud_scale(width: int, height: int) -> float:
    """The factor for the HUD's sizes. It shrinks further than other text, to hide little."""
    return max(min(height / 720, width / 1000), 0.6)


def put_plate(sprites: SpriteBatch, edge: float, end: float, y: float, height: float) -> None:
    """Add a dark band that runs from an `edge` of the window, and has a slope at its `end`."""
    way, tall, end = (1 if end > edge else -1), 2 * round(height / 2), round(end)
    if end != round(edge):
        length = abs(end - round(edge))
        sprites.put(blank(), (end - way * length / 2, round(y)), (length, tall), colour=_PLATE)
    place = end + way * tall / 4, round(y)
    sprites.put(_tip(), place, (tall / 2, tall), 0 if way > 0 else 180, _PLATE)


@cache
def _tip() -> arcade.Texture:
    mask = Image.new("L", (128, 256))
    ImageDraw.Draw(mask).polygon([(0, 0), (128, 0), (0, 256)], 255)
    tip = Image.new("RGBA", (32, 64), "white")
    tip.putalpha(mask.reduce(4))
    return texture_of(tip)
