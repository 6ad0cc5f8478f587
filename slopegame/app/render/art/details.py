"""The small things that grow on the ground and lie buried in it. Each fits a cell, 10 by 10.

They are faint, so that none is taken for an obstacle or a prize.
"""

from collections.abc import Callable
from functools import partial

from PIL import Image

from slopegame.app.render.art.colours import in_light
from slopegame.app.render.art.sketch import Sketch, polar
from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme

_PIXELS = 12  # to a unit


def _tuft(colour: str, s: Sketch) -> None:
    for path in (
        "0,0 -1,2 -2.6,3",
        "0,0 0,2 -0.5,4.4",
        "0.3,0 1,2.4 2.2,3.6",
        "0.5,0 2,1.4 3.2,1.6",
    ):
        s.curve(path, colour, 0.9, 0.15)


def _flowers(colour: str, s: Sketch) -> None:
    for x, y in ((-2.4, 3), (0.2, 4.8), (2.6, 2.4)):
        s.curve([(x / 2, 0), (x, y / 2), (x, y)], "#4c9c48", 0.35)
        for turn in range(18, 360, 72):
            s.disc(*polar(x, y, 0.7, turn), 0.55, colour)
        s.disc(x, y, 0.4, "#f0a030")


def _bush(s: Sketch) -> None:
    s.puffs("-2.6,0.6,1.9 -0.4,1.8,2.4 2.4,0.8,2", "#58a848", 0.7)


def _fern(s: Sketch) -> None:
    for turn, size in ((35, 0.8), (85, 1), (135, 0.85)):
        with s.at(0, 0, size, turn):
            for x in range(1, 6):
                s.disc(x, 0, 0.42, "#48b098", tall=3.4 - x / 2)


def _toadstools(s: Sketch) -> None:
    for x, size in ((-1.4, 1), (1.8, 0.65)):
        with s.at(x, 0, size):
            s.line("0,0 0,2.6", "#e0d8f0", 0.8)
            s.blob("-2.6,2 -1.4,4.4 1.4,4.4 2.6,2", "#80d8f8", 0.5)


def _pebbles(colour: str, s: Sketch) -> None:
    s.blob("-3.4,-1 -2.6,2.4 0.4,2.8 1.4,-1", colour, 0.8)
    s.blob("1.2,-1 1.8,1.5 3.4,1.4 3.8,-1", colour, 0.5)


def _urn(s: Sketch) -> None:
    with s.at(0, 0, turn=-14):
        s.blob(
            "-1,-1 -2.8,2 -0.6,3.4 -1.4,4.4 -1.4,4.4 1.4,4.4 1.4,4.4 0.6,3.4 2.8,2 1,-1", "#c87850"
        )
        with s.inside():
            s.box(-3, 1.5, 3, 2.1, "#48a0a0")


def _sapling(s: Sketch) -> None:
    for foot, half in ((0.4, 2.6), (2.4, 2), (4.2, 1.3)):
        s.blob([(-half - 1, foot - 0.6), (half + 1, foot - 0.6), (0, foot + 4)], "#6ca8a8")
        with s.inside():
            s.disc(-0.4, foot + 2.4, 0.9 * half, "#f4fcff")


def _lamp(s: Sketch) -> None:
    s.curve("0,0 0,6", "#486078", 0.8, 0.35)
    s.polygon("-0.6,6 -1,8 1,8 0.6,6", "#fff0c0")
    s.polygon("-1.4,8 0,9.2 1.4,8", "#486078")


def _railing(s: Sketch) -> None:
    s.line("-4,0 -4,3.4 0,3.4 0,0 0,3.4 4,3.4 4,0 4,1.7 -4,1.7", "#6890a0", 0.35)
    s.puffs("-4,3.7,0.5 0,3.7,0.5 4,3.7,0.5", "#d8b060")


def _valve(s: Sketch) -> None:
    s.line("-5,1 5,1", "#88a8b4", 0.9)
    s.line("0,0 0,3", "#88a8b4", 0.6)
    s.ring(0, 3.4, 1.2, "#d8b060", 0.4)


PLANTS: dict[str, Callable[[Sketch], None]] = {
    "grass": partial(_tuft, "#68b030"),
    "straw": partial(_tuft, "#b09848"),
    "daisies": partial(_flowers, "#ffffff"),
    "campion": partial(_flowers, "#ff98c0"),
    "bush": _bush,
    "fern": _fern,
    "toadstools": _toadstools,
    "pebbles": partial(_pebbles, "#c09878"),
    "drift": partial(_pebbles, "#f0f8ff"),
    "urn": _urn,
    "sapling": _sapling,
    "lamp": _lamp,
    "railing": _railing,
    "valve": _valve,
}


def _ammonite(s: Sketch, colour: str) -> None:
    s.curve([polar(0, 0, 0.3 + turn / 290, turn) for turn in range(0, 840, 45)], colour, 0.3, 0.9)


def _fish(s: Sketch, colour: str) -> None:
    with s.at(0, 0, turn=14):
        s.line("-3,0 2,0", colour, 0.35)
        for x, half in ((-1.8, 0.9), (-0.6, 1.3), (0.6, 1.5)):
            s.line([(x - 0.4, half), (x, 0), (x - 0.4, -half)], colour, 0.35)
        s.polygon("1.6,1.5 4,0 1.6,-1.5", colour)
        s.polygon("-3,0 -4.2,1.2 -4.2,-1.2", colour)


def _bone(s: Sketch, colour: str) -> None:
    with s.at(0, 0, turn=-25):
        s.line("-2.8,0.6 -2.8,-0.6 -2.2,0 2.2,0 2.8,0.6 2.8,-0.6", colour, 1.1)


def _root(s: Sketch, colour: str) -> None:
    for path in ("-3,4 -1,2 -2,-1 1,-4", "-1.4,2 2,1.6 3.6,-1"):
        s.curve(path, colour, 0.8, 0.15)


def _vent(s: Sketch, colour: str) -> None:
    for y in (-1.8, -0.6, 0.6, 1.8):
        s.line([(-2.8, y), (2.8, y)], colour, 0.55)


# Each is drawn in one colour, round its middle.
RELICS: dict[str, Callable[[Sketch, str], None]] = {
    "stone": lambda s, colour: s.blob("-3.4,-1.4 -2,2 2,2.2 3.4,-0.6 1,-2", colour),
    "stones": lambda s, colour: s.puffs("-2,1.6,1.2 1.6,-0.4,1.5 -1.4,-2.4,0.7", colour),
    "shards": lambda s, colour: s.polygon("-1,-3 -3.4,1 -1.4,0 0,4 1.4,0 3.4,1.6 1.4,-3", colour),
    "cog": lambda s, colour: s.cog(0, 0, 4.2, 9, colour),
    "ammonite": _ammonite,
    "fish": _fish,
    "bone": _bone,
    "root": _root,
    "vent": _vent,
}


def plant(theme: Theme, name: str, size: tuple[int, int]) -> Image.Image:
    """The cell above the ground, with one of the `PLANTS` in it."""
    s = Sketch()
    PLANTS[name](s)
    image = in_light(s.render(_PIXELS, (-5, 0, 5, 10)).image, theme.light.tint)
    image.putalpha(image.getchannel("A").point(lambda alpha: alpha * 0.9))
    return image.resize(size, Image.Resampling.BILINEAR)


@cached
def relic(name: str, size: tuple[int, int]) -> Image.Image:
    """One of the `RELICS`. It is only light and shadow, so that it suits any ground."""
    s = Sketch()
    for drop, colour in ((0.4, "#140a1438"), (0, "#fff5eb38")):
        with s.at(0, -drop):
            RELICS[name](s, colour)
    return s.render(_PIXELS, (-5, -5, 5, 5)).image.resize(size, Image.Resampling.BILINEAR)
