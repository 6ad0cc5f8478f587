"""What each world's own ground is made of. Its pictures are 128 px wide, like Kenney's tiles."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageOps

from slopegame.app.render.art.colours import mixed
from slopegame.app.render.art.sketch import Sketch
from slopegame.app.render.art.textures import cached, picture

_CRUST_DEPTH = 56  # px of Kenney's 128


class Ground(NamedTuple):
    """The pictures of one world's ground."""

    fill: Callable[[str, str], Image.Image]  # a square, from its darkest and lightest colours
    crust: Callable[[], Image.Image]  # a strip, which is laid along its surface
    branch: Callable[[], Image.Image]  # a strip of one-way ground


def tinted(name: str, dark: str, light: str) -> Image.Image:
    """One of Kenney's tiles, recoloured from its darkest shade to its lightest."""
    image = picture(f"tiles/{name}")
    opaque = image.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    grey = ImageOps.autocontrast(image.convert("L"), mask=opaque)
    return ImageOps.colorize(grey, dark, light)


@cached
def _kenneys_crust(name: str) -> Image.Image:
    """The top of a flat tile, down to where the colours of its inside begin."""
    crust = picture(f"tiles/{name}Mid").crop((0, 0, 128, _CRUST_DEPTH))
    colours = picture(f"tiles/{name}Center").getcolors(128 * 128) or []
    inside = {colour for count, colour in colours if count > 500}
    for x in range(128):
        rows = (y for y in range(24, _CRUST_DEPTH) if crust.getpixel((x, y)) in inside)
        crust.paste((0, 0, 0, 0), (x, next(rows, _CRUST_DEPTH - 8), x + 1, _CRUST_DEPTH))
    return crust


def _strip(s: Sketch, depth: int) -> Image.Image:
    """The part of a sketch that is one tile wide, and reaches `depth` down from 0."""
    return s.render(1, (0, -depth, 128, 0)).image


_FACETS = (
    ("0,0 58,-14 84,26 40,58 -8,44", 0.75),
    ("58,-14 120,-6 120,44 84,26", 0.3),
    ("84,26 120,44 132,92 92,104 62,84 40,58", 0.55),
    ("-8,44 40,58 62,84 58,114 0,128 -8,122 4,92", 0.2),
    ("62,84 92,104 132,92 120,122 58,114", 0.95),
)


def _granite(dark: str, light: str) -> Image.Image:
    s = Sketch()
    s.box(-1, -129, 129, 1, dark)
    for x, y, (corners, share) in product((-128, 0, 128), (-256, -128, 0), _FACETS):
        with s.at(x, y):
            s.polygon(corners, mixed(dark, light, 0.25 + 0.6 * share))
            s.line(corners, mixed(dark, light, 0.1), 2)
    return _strip(s, 128)


def _loam(dark: str, light: str) -> Image.Image:
    s = Sketch()
    s.box(-1, -129, 129, 1, dark)
    for x, y, (corners, share) in product((-128, 0, 128), (-256, -128, 0), _FACETS):
        with s.at(x, y):
            s.blob(corners, mixed(dark, light, 0.4 + 0.6 * share))
    return _strip(s, 128)


def _plates(dark: str, light: str) -> Image.Image:
    s = Sketch()
    s.box(-1, -129, 129, 1, dark)
    for left, top, share in ((0, 0, 0.62), (-64, -64, 0.5), (64, -64, 0.5)):
        s.box(left + 1.5, top - 62.5, left + 126.5, top - 1.5, mixed(dark, light, share))
        s.box(left + 1.5, top - 5, left + 126.5, top - 1.5, mixed(dark, light, share + 0.2))
        for x, y in product((13, 115), (16, 50)):
            s.disc(left + x, top - y, 3.4, light)
    return _strip(s, 128)


def _masonry(dark: str, light: str) -> Image.Image:
    s, stone = Sketch(), mixed(light, "#fff0d8", 0.36)
    s.box(-1, -129, 129, 1, dark)
    for left, top in ((0, 0), (-64, -64), (64, -64)):
        s.box(left + 2.5, top - 61.5, left + 125.5, top - 2.5, stone, 6)
    s.line("34,-44 34,-20 60,-20 60,-34 47,-34 47,-44 94,-44 94,-20 73,-20 73,-33", light, 5)
    return _strip(s, 128)


def _coping() -> Image.Image:
    s = Sketch()
    s.box(-1, -26, 129, 1, "#2c8c94")
    s.box(-1, -16, 129, 1, "#fbeccc")
    return _strip(s, 26)


def cracked_clay() -> Image.Image:
    """The inside of soft ground, which looks as if it would break."""
    s = Sketch()
    s.box(-1, -129, 129, 1, "#6c2c20")
    for x, y, (corners, share) in product((-128, 0, 128), (-256, -128, 0), _FACETS):
        with s.at(x, y):
            s.polygon(corners, mixed("#b85434", "#d87848", share), 7)
            s.line(corners, "#7c3424", 4)
    return _strip(s, 128)


def _brass() -> Image.Image:
    """A rail, over a rack of teeth."""
    s = Sketch()
    for x in range(0, 129, 32):
        s.polygon([(x - 11, -24), (x + 11, -24), (x + 6, -42), (x - 6, -42)], "#b87c2c")
    for top, bottom, colour in ((1, -30, "#b87c2c"), (1, -23, "#f0b840"), (1, -8, "#ffeaa0")):
        s.box(-1, bottom, 129, top, colour)
    return _strip(s, 44)


def _moss() -> Image.Image:
    s = Sketch()
    for drop, colour in ((7, "#2c8c88"), (0, "#58cca4")):
        s.box(-1, -18 - drop, 129, 1, colour)
        for x, half, tall in ((0, 15, 0.9), (30, 13, 0.5), (58, 12, 1.3), (94, 20, 0.45)):
            for again in (0, 128):
                s.disc(x + again, -17 - drop, half, colour, tall=tall)
    s.box(-1, -7, 129, 1, "#a8f4cc")
    return _strip(s, 44)


def _bough(top: str) -> Image.Image:
    """A bough with moss or snow on it. Its grain runs along it, so no slope shears it."""
    s, bark, dark = Sketch(), "#b47844", "#3c2420"
    s.box(-1, -40, 129, 1, dark)
    s.box(-1, -35, 129, 1, mixed(bark, dark, 0.3))
    s.box(-1, -27, 129, 1, bark)
    for path in ("6,-21 30,-23 58,-21", "70,-28 96,-26 122,-29", "80,-19 104,-18"):
        s.curve(path, mixed(bark, dark, 0.55), 2.4)
    s.box(-1, -9, 129, 1, top)
    for x, half in ((0, 22), (46, 16), (84, 20), (128, 22)):
        s.disc(x, -8, half, top, tall=0.3)
    return _strip(s, 40)


def _girder() -> Image.Image:
    s = Sketch()
    for path in ("-32,-35 0,-10 32,-35 64,-10 96,-35 128,-10 160,-35", "-1,-35 129,-35"):
        s.line(path, "#1c3444", 11)
    s.line("0,-10 32,-35 64,-10 96,-35 128,-10", "#5c98a8", 4.5)
    for top, bottom, colour in ((-33, -37, "#5c98a8"), (1, -18, "#1c3444"), (1, -13, "#f8c850")):
        s.box(-1, bottom, 129, top, colour)
    return _strip(s, 42)


def _kenneys(name: str, branch_top: str) -> Ground:
    fill = partial(tinted, f"{name}Center")
    return Ground(fill, partial(_kenneys_crust, name), partial(_bough, branch_top))


GROUNDS = {
    "grass": _kenneys("grass", "#8cc83c"),
    "sand": _kenneys("sand", "#f4e0b0"),
    "moss": _kenneys("grass", "#78e0b0")._replace(fill=_loam, crust=_moss),
    "snow": _kenneys("snow", "#f4fcff")._replace(fill=_granite),
    "plates": Ground(_plates, _brass, _girder),
    "masonry": Ground(_masonry, _coping, partial(_bough, "#f4e0b0")),
}
