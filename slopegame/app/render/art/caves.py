"""How each style of cave looks: its wall, and the stones that frame its mouth.

A wall is dark and has little contrast, so that it isn't taken for ground.
"""

from collections.abc import Callable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from PIL import Image

from slopegame.app.render.art.colours import WHITE, mixed
from slopegame.app.render.art.sketch import Sketch, arc, polar
from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme

REPEAT = 8  # tiles after which a wall repeats, both ways
STONES = 3  # different ones at a mouth
STONE_SIDE = 2.0  # tiles, of a stone's picture
_SIDE = 10 * REPEAT  # units of a wall's sketch
_REACH = 24  # units from its place, beyond which nothing on a wall has anything

Colours = tuple[str, str]  # the wall's, and that of what stands out from it


class CaveLook(NamedTuple):
    """One style of cave."""

    wall: Callable[[Sketch, Colours], None]
    stone: str  # the outline of a stone at its mouth, within 11 units, along an edge that is level
    colours: Colours | None = None  # without any, it has the theme's
    is_rubble: bool = False  # its stones lie any way up


def colours_of(theme: Theme, style: str) -> Colours:
    return CAVE_LOOKS[style].colours or theme.cave


@cached
def cave_wall(theme: Theme, style: str, cell: int) -> Image.Image:
    """A square of wall that repeats without a seam, with `cell` pixels to a tile."""
    s, colours = Sketch(), colours_of(theme, style)
    s.box(-1, -1, _SIDE + 1, _SIDE + 1, colours[0])
    CAVE_LOOKS[style].wall(s, colours)
    return s.render(cell / 10, (0, 0, _SIDE, _SIDE)).image


@cached
def mouth_stone(theme: Theme, style: str, number: int, turn: int, cell: int) -> Image.Image:
    """A stone for an edge that rises at `turn` degrees. Daylight falls on it."""
    look = CAVE_LOOKS[style]
    s, (dark, light), half = Sketch(), colours_of(theme, style), 5 * STONE_SIDE
    for size, colour, shade in (
        (1.0, dark, 0),
        (0.92, mixed(light, WHITE, 0.07 + 0.03 * number), 3),
    ):
        with s.at(0, 0, size * (0.8 - 0.08 * number), turn + 100 * number * look.is_rubble):
            s.blob(look.stone, colour, shade)
    return s.render(cell / 10, (-half, -half, half, half)).image


def _spread(s: Sketch, across: int, up: int, jitter: float = 0) -> Iterator[Random]:
    """Draw from each place of a staggered grid, and again where the wall wraps round.

    Each place has random numbers of its own, which are the same each time that it is drawn.
    """
    for row, column in product(range(-up, 2 * up), range(-across, 2 * across)):
        random = Random(row % up * 101 + column % across)
        x = (column + row % 2 / 2 + random.uniform(-jitter, jitter)) * _SIDE / across
        y = (row + random.uniform(-jitter, jitter)) * _SIDE / up
        if max(abs(x - _SIDE / 2), abs(y - _SIDE / 2)) < _SIDE / 2 + _REACH:
            with s.at(x, y):
                yield random


def _lump(random: Random, width: float, height: float, corners: int) -> list[tuple[float, float]]:
    turns = (360 * (n + random.uniform(-0.3, 0.3)) / corners for n in range(corners))
    points = (polar(0, 0, random.uniform(0.8, 1.1), turn) for turn in turns)
    return [(x * width, y * height) for x, y in points]


def _rock(s: Sketch, colours: Colours) -> None:
    for random in _spread(s, 4, 6, 0.25):
        corners = _lump(random, random.uniform(10, 15), random.uniform(7, 10), 7)
        s.blob(sorted(2 * corners, key=corners.index), mixed(*colours, random.uniform(0.3, 1)), 1)
    for random in _spread(s, 3, 4, 0.4):
        s.blob(_lump(random, 3, 2, 5), colours[1], 0.7)


def _wood(s: Sketch, colours: Colours) -> None:
    for random in _spread(s, 10, 4, 0.3):
        bend, half = random.uniform(-2, 2), random.uniform(2.5, 4.5)
        grain = [(0, -23), (0, -23), (bend + half, -8), (half - bend, 8), (0, 23), (0, 23)]
        colour = mixed(*colours, random.uniform(0.2, 1))
        s.blob([*grain, (-half - bend, 8), (bend - half, -8)], colour, 0.8)
    for random in _spread(s, 1, 2, 0.2):
        size = random.uniform(0.8, 1.2)
        for radius, share in ((5, 1), (3.8, 0.1), (2.8, 0.8), (1.6, 0)):
            s.disc(0, 0, size * radius, mixed(*colours, share), tall=1.7)


def _hive(s: Sketch, colours: Colours) -> None:
    def cell(size: float) -> list[tuple[float, float]]:
        return [(x * size, y * size) for x, y in arc(0, 0, 7.7, 30, 390, 0.866, 6)]

    for random in _spread(s, 6, 8):
        s.polygon(cell(1.02), colours[1])
        honey = random.choice((0, 0, 0, 0.08, 0.08, 0.2, 0.42))
        s.polygon(cell(0.85), mixed(mixed(colours[0], "#000000", 0.18), "#e89018", honey))
        with s.inside():
            s.disc(1, -1.2, 6.2, mixed(colours[0], "#e89018", honey), tall=0.87)
            if honey > 0.3:
                s.curve("-3.4,0 -3,2 -1,2.8", "#ffd87050", 0.9)


def _brick(s: Sketch, colours: Colours) -> None:
    for random in _spread(s, 5, 10):
        s.box(-7.6, -3.6, 7.6, 3.6, mixed(*colours, random.uniform(0.4, 1)), 0.7)
        if (carving := random.randrange(14)) < len(_CARVINGS):
            s.line(_CARVINGS[carving], colours[0], 0.6)


_CARVINGS = ("-5,-1 -3,1 -1,-1 1,1 3,-1 5,1", "-4,0 0,2 4,0 0,-2 -4,0", "2,3.5 0,1 1,-1 -1,-3.5")


def _ice(s: Sketch, colours: Colours) -> None:
    for random in _spread(s, 6, 4, 0.3):
        corners = _lump(random, random.uniform(7, 11), random.uniform(15, 21), 5)
        s.polygon(corners, mixed(*colours, random.uniform(0.1, 1)))
        s.polygon([*corners[1:3], (0, 0)], "#a0dcff0e")
    for random in _spread(s, 3, 2, 0.4):
        with s.at(0, 0, random.uniform(0.3, 0.6)):
            s.polygon("0,4 0.7,0.7 4,0 0.7,-0.7 0,-4 -0.7,-0.7 -4,0 -0.7,0.7", "#a0dcff70")


def _machine(s: Sketch, colours: Colours) -> None:
    for random in _spread(s, 2, 4):
        s.box(-19.6, -9.6, 19.6, 9.6, mixed(*colours, random.uniform(0.2, 0.5)), 0.6)
        s.puffs("-17,-7,0.7 17,-7,0.7 -17,7,0.7 17,7,0.7", colours[1])
    for random in _spread(s, 2, 2, 0.15):
        teeth = random.randrange(10, 16)
        s.cog(0, 0, 1.15 * teeth, teeth, mixed(colours[1], "#a87840", 0.14))
        s.cog(*polar(0, 0, 1.15 * teeth + 5, random.uniform(0, 360)), 7, 7, colours[1])


_BOULDER = "-11,-3 -11,-3 -7,8 -7,8 3,10 10,5 10,5 10,-5 3,-10 3,-10 -7,-9"
_BLOCK = "-7,-8 -7,-8 -7,8 -7,8 7,8 7,8 7,-8 7,-8"
_HEXAGON = "-9,0 -9,0 -4.5,8 -4.5,8 4.5,8 4.5,8 9,0 9,0 4.5,-8 4.5,-8 -4.5,-8 -4.5,-8"
_SHARD = "-9,-2 -9,-2 -3,10 -3,10 8,5 8,5 9,-5 9,-5 -1,-10 -1,-10"

CAVE_LOOKS = {
    "rock": CaveLook(_rock, _BOULDER, is_rubble=True),
    "wood": CaveLook(_wood, "-13,0 -13,0 -6,7 6,7 13,0 13,0 6,-7 -6,-7", ("#54363c", "#6c4848")),
    "hive": CaveLook(_hive, _HEXAGON, ("#5c3418", "#845020")),
    "brick": CaveLook(_brick, _BLOCK, ("#4c3028", "#684434")),
    "ice": CaveLook(_ice, _SHARD, ("#182850", "#244070"), is_rubble=True),
    "machine": CaveLook(_machine, _BLOCK, ("#2c2234", "#4c3c50")),
}
