"""Pictures of what is built round a goal and under a gate. Ten units are a tile."""

from PIL import Image

from slopegame.app.render.art.colours import INK, mixed
from slopegame.app.render.art.sketch import Sketch, arc, polar
from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme

_PIXELS = 8  # to a unit
_PAPER, _GOLD = "#fffaf0", "#ffcc38"
_PARTY = ("#f05848", _GOLD, "#48b8f0", "#78d060", "#f888c0")


@cached
def banner() -> Image.Image:
    """The top of the finish's arch, 5 tiles by 2.4. Its posts are 2 tiles from its middle."""
    s = Sketch()

    def band(outer: float, inner: float, start: float, end: float) -> list[tuple[float, float]]:
        return [*arc(0, -30, outer, start, end), *arc(0, -30, inner, end, start)]

    s.polygon(band(45.6, 36.4, 59, 121), INK)
    for step in range(15):
        low = 37 + 4 * (step % 2)
        s.polygon(band(low + 4, low, 60 + 4 * step, 64 + 4 * step), _PAPER)
    for radius, colour in ((7, INK), (5.8, _GOLD)):
        s.polygon([polar(0, 16, radius / (1 + n % 2), 90 + 36 * n) for n in range(10)], colour, 0.8)
    for x in (-20, 20):
        s.line([(x, 1.5), (x, 11)], INK, 3)
        s.line([(x, 1.5), (x, 11)], _PARTY[0], 2)
        s.disc(x, 12.5, 2.5, INK)
        s.disc(x, 12.5, 2, _GOLD, 0.7)
    return s.render(_PIXELS, (-25, 0, 25, 24)).image


@cached
def post() -> Image.Image:
    """A striped post, which is stretched to its length."""
    s = Sketch()
    s.box(-1.5, -1, 1.5, 41, INK)
    s.box(-1, -1, 1, 41, _PAPER, 0.7)
    with s.inside():
        for y in range(-4, 42, 6):
            s.polygon([(-2, y), (2, y + 3), (2, y + 6), (-2, y + 3)], _PARTY[0])
    return s.render(_PIXELS, (-1.5, 0, 1.5, 40)).image


@cached
def bunting() -> Image.Image:
    """A string of flags, 4 tiles by 2. Its ends are halfway up its sides."""
    s, string = Sketch(), [(x, x * x / 90 - 400 / 90) for x in range(-20, 21, 2)]
    for number, (x, y) in enumerate(string[2:-1:2]):
        with s.at(x, y, turn=1.25 * x):
            s.polygon("-1.7,0 1.7,0 0,-4.2", _PARTY[number % len(_PARTY)], 0.6)
    s.line(string, _PAPER, 0.35)
    return s.render(_PIXELS, (-20, -10, 20, 10)).image


@cached
def balloons() -> Image.Image:
    """A bunch that is tied at the middle of its bottom edge, 2 tiles by 2."""
    s = Sketch()
    for (x, y), colour in zip(((-4.6, 10), (4.4, 11), (0, 14.6)), _PARTY[2:], strict=True):
        s.line([(0, 0), (x, y)], _PAPER, 0.25)
        s.disc(x, y, 3.2, colour, 1, tall=1.2)
        s.disc(x - 1.1, y + 1.5, 0.6, "#ffffffb0", tall=1.4)
    return s.render(_PIXELS, (-10, 0, 10, 20)).image


def _far_stone(theme: Theme) -> str:
    return theme.seen(mixed(theme.fill[1], theme.cave[1], 0.4), 0.5)


@cached
def pillar(theme: Theme) -> Image.Image:
    """A fluted pillar with a capital, a tile by 3. It is hazy, since the hero passes before it."""
    s, stone = Sketch(), _far_stone(theme)
    s.box(-3, -1, 3, 30, stone, 1.6)
    with s.inside():
        for x in (-1.6, 0, 1.6):
            s.line([(x, -1), (x, 23)], mixed(stone, INK, 0.12), 0.4)
    s.polygon("-3.4,24.6 3.4,24.6 5,28 5,31 -5,31 -5,28", mixed(stone, _PAPER, 0.14), 1)
    return s.render(_PIXELS, (-5, 0, 5, 30)).image
