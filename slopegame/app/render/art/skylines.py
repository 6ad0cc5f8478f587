"""The far hills of each world. They repeat sideways without a seam."""

from collections.abc import Callable
from math import cos, pi, sin
from random import Random

from PIL import Image, ImageChops, ImageDraw

from slopegame.app.render.art.colours import WHITE, gradient, mixed
from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme

SIZE = (1600, 300)
_OVERSAMPLE = 3
_WAVES = ((3, 7, 13), (2, 5, 8), (3, 4, 9))  # across the picture, far to near

Rolls = list[float]  # three waves at one x, long to short, each from -1 to 1
Plant = Callable[[ImageDraw.ImageDraw, float, float, float], None]  # at x and y, and so tall
# The ground, and what grows on it: a plant, how many, and how many px tall.
Ridge = tuple[Callable[[Rolls], float], list[tuple[Plant, int, int]]]


def _peaks(rolls: Rolls) -> float:
    return _hills([0.3 * roll + 0.7 * (1 - 2 * abs(roll)) for roll in rolls])


def _hills(rolls: Rolls) -> float:
    """How far down the picture the ground is, as a share of its height."""
    return 0.4 - 0.2 * rolls[0] - 0.11 * rolls[1] - 0.04 * rolls[2]


def _downs(rolls: Rolls) -> float:
    return 0.45 - 0.12 * rolls[0] - 0.06 * rolls[1]


def _mesas(rolls: Rolls) -> float:
    level = rolls[0] + 0.7 * rolls[1]
    cliffs = (min(max(4 * (level - edge), 0), 1) for edge in (0.1, 0.9))
    return 0.62 - 0.05 * min(level, 0.4) - 0.2 * sum(cliffs)


def _floor(rolls: Rolls) -> float:
    return 0.85 - 0.08 * rolls[0] - 0.04 * rolls[1]


def _broadleaf(draw: ImageDraw.ImageDraw, x: float, y: float, tall: float) -> None:
    draw.line((x, y + tall / 4, x, y - 0.6 * tall), 255, round(tall / 13))
    for across, up, radius in ((0, 0.78, 0.22), (-0.17, 0.6, 0.17), (0.18, 0.58, 0.18)):
        left, top = x + (across - radius) * tall, y - (up + radius) * tall
        draw.ellipse((left, top, left + 2 * radius * tall, top + 2 * radius * tall), 255)


def _fir(draw: ImageDraw.ImageDraw, x: float, y: float, tall: float) -> None:
    draw.line((x, y + tall / 2, x, y - tall / 2), 255, round(tall / 12))
    for foot, half in ((-0.3, 0.4), (-0.12, 0.34), (0.08, 0.29), (0.32, 0.23), (0.55, 0.16)):
        base = y - foot * tall
        corners = (x - half * tall, base), (x + half * tall, base), (x, base - 0.45 * tall)
        draw.polygon(corners, 255)


def _cactus(draw: ImageDraw.ImageDraw, x: float, y: float, tall: float) -> None:
    half = tall / 11
    for across, low, high in ((0, -0.3, 1), (-0.25, 0.4, 0.78), (0.25, 0.26, 0.66)):
        middle, elbow = x + across * tall, y - low * tall
        draw.rounded_rectangle((middle - half, y - high * tall, middle + half, elbow), half, 255)
        draw.line((x, elbow - half, middle, elbow - half), 255, round(1.7 * half))


def _cog(draw: ImageDraw.ImageDraw, x: float, y: float, tall: float) -> None:
    """A great wheel, half sunk in the clouds."""
    radius, teeth = 0.72 * tall, 14
    y -= tall - radius
    draw.circle((x, y), 0.88 * radius, outline=255, width=round(0.2 * radius))
    draw.circle((x, y), 0.2 * radius, 255)
    for n in range(teeth):
        across, up = (radius * wave(tall + 2 * pi * n / teeth) for wave in (cos, sin))
        draw.line((x + 0.8 * across, y + 0.8 * up, x + across, y + up), 255, round(radius / 5))
        if n % 2:
            draw.line((x, y, x + 0.8 * across, y + 0.8 * up), 255, round(radius / 10))


def _spire(draw: ImageDraw.ImageDraw, x: float, y: float, tall: float) -> None:
    half = tall / 12
    draw.rectangle((x - half, y - 0.55 * tall, x + half, y + tall), 255)
    draw.rectangle((x - 1.3 * half, y - 0.7 * tall, x + 1.3 * half, y - 0.5 * tall), 255)
    eaves = y - 0.69 * tall
    draw.polygon(((x - 1.6 * half, eaves), (x + 1.6 * half, eaves), (x, y - tall)), 255)
    draw.circle((x, y - 0.6 * tall), 0.7 * half, 110)
    draw.rounded_rectangle((x, y - 0.35 * tall, x + 3.4 * half, y + tall), 1.2 * half, 255)


def _puff(draw: ImageDraw.ImageDraw, x: float, y: float, tall: float) -> None:
    draw.circle((x, y + 0.4 * tall), tall, 255)


def _cloud_sea(rolls: Rolls) -> float:
    return 0.66 - 0.05 * rolls[0] - 0.04 * rolls[1]


_SKYLINES: dict[str, tuple[Ridge, Ridge, Ridge]] = {
    "hills": ((_peaks, []), (_hills, []), (_downs, [(_broadleaf, 11, 62)])),
    "forest": (
        (_downs, [(_fir, 70, 56)]),
        (_floor, [(_broadleaf, 22, 180)]),
        (_floor, [(_fir, 20, 190)]),
    ),
    "mesas": ((_mesas, []), (_downs, []), (_downs, [(_cactus, 7, 52)])),
    "peaks": ((_peaks, []), (_peaks, []), (_downs, [(_fir, 26, 70)])),
    "clockwork": (
        (_cloud_sea, [(_spire, 13, 170), (_cog, 5, 120), (_puff, 40, 30)]),
        (_cloud_sea, [(_cog, 4, 160), (_spire, 5, 165), (_puff, 34, 38)]),
        (_cloud_sea, [(_puff, 26, 62), (_puff, 44, 36)]),
    ),
}
# The light on each ridge: how far it reaches across and down, in px, and how strong it is.
_SUNLIT = {
    "hills": ((26, 10, 0.4), (14, 7, 0.2), (4, 5, 0.2)),
    "forest": ((3, 2, 0.15), (6, 5, 0.14), (6, 2, 0.12)),
    "mesas": ((16, 5, 0.3), (40, 8, 0.25), (3, 4, 0.06)),
    "peaks": ((34, 22, 0.8), (28, 14, 0.6), (4, 3, 0.4)),
    "clockwork": ((3, 2, 0.3), (4, 3, 0.3), (7, 9, 0.8)),
}


def ridge(theme: Theme, distance: int) -> Image.Image:
    """One ridge of hills. It is lit from the left, and its foot is in mist."""
    mask, colour = _skyline(theme.skyline, distance), theme.ridges[distance]
    foot = mixed(colour, theme.light.air, 0.25)
    image = gradient([colour, colour, mixed(colour, foot, 0.5), foot, foot], SIZE)
    across, down, share = _SUNLIT[theme.skyline][distance]
    behind = ImageChops.offset(mask, across, 0).crop((0, -down, SIZE[0], SIZE[1] - down))
    image.paste(mixed(colour, theme.seen(WHITE, 0.3), share), mask=ImageChops.invert(behind))
    image.putalpha(mask)
    return image


@cached
def _skyline(name: str, distance: int) -> Image.Image:
    """The mask of one ridge of hills. `distance` is 0 for the farthest."""
    width, height = (side * _OVERSAMPLE for side in SIZE)
    (ground, plants), random = _SKYLINES[name][distance], Random(distance + 4)
    waves = [(n, random.uniform(0, 2 * pi)) for n in _WAVES[distance]]

    def outline(x: float) -> float:
        return height * ground([sin(2 * pi * n * x / width + phase) for n, phase in waves])

    mask = Image.new("L", (width, height))
    draw, points = ImageDraw.Draw(mask), [(x, outline(x)) for x in range(0, width + 1, 4)]
    draw.polygon([*points, (width, height), (0, height)], fill=255)
    for plant, count, tall in plants:
        for n in range(count):
            x, size = (n + random.uniform(0, 1.3)) * width / count, random.uniform(0.6, 1) * tall
            for again in (-width, 0, width):
                plant(draw, x + again, outline(x), size * _OVERSAMPLE)
    return mask.reduce(_OVERSAMPLE)
