"""How a map's own prototypes look: by their frame, or with frame 0, by what they do."""

from functools import lru_cache
from math import sin, tau
from random import Random

from PIL import Image, ImageDraw

from slopegame.app.render.art.grounds import tinted
from slopegame.app.render.art.materials import MATERIAL_LOOKS, MaterialLook
from slopegame.app.render.art.themes import Theme
from slopegame.terrain.materials import HARD, ICE, MATERIALS, SOFT
from slopegame.terrain.prototype import Tile
from slopegame.terrain.tiles import Frame, SizedTile

_SIDE = 128  # px, like Kenney's tiles
_OVERSAMPLE = 4
_FIRST_FRAME = 8  # those below are the built-in tiles'
_SEE_THROUGH = 205  # the alpha of a tile that has a picture and no ground
_UNDRAWN = (Frame.AIR, Frame.ONE_WAY, Frame.LADDER)  # frames that fill no square


def _crust(colour: str, shine: str, depth: int = 26, wave: int = 6) -> Image.Image:
    """A strip with a bright top and a wavy lower edge."""
    image = Image.new("RGBA", (_SIDE, depth + wave + 1))
    draw = ImageDraw.Draw(image)
    for x in range(_SIDE):
        draw.line((x, 0, x, depth + wave * sin(2 * tau * x / _SIDE)), colour)
    draw.rectangle((0, 0, _SIDE, 6), shine)
    return image


def _bubbly(colour: str, bubble: str) -> Image.Image:
    """A flat colour with a few round spots."""
    side, random = _SIDE * _OVERSAMPLE, Random(3)
    image = Image.new("RGB", (side, side), colour)
    for x, y in ((0.2, 0.45), (0.7, 0.38), (0.48, 0.72), (0.86, 0.82), (0.14, 0.88)):
        ImageDraw.Draw(image).circle(
            (x * side, y * side), random.uniform(0.04, 0.09) * side, bubble
        )
    return image.reduce(_OVERSAMPLE)


def _liquid(colour: str, bubble: str, crust: str, shine: str) -> MaterialLook:
    return MaterialLook(lambda theme: _bubbly(colour, bubble), lambda theme: _crust(crust, shine))


def _built(name: str, dark: str, light: str, top: str) -> MaterialLook:
    def fill(theme: Theme) -> Image.Image:
        return tinted(name, dark, light).resize((_SIDE, _SIDE), box=(4, 4, _SIDE - 4, _SIDE - 4))

    return MaterialLook(fill, lambda theme: _crust(top, top, 8, 0))


_BRICK = _built("brickGrey", "#7a3b32", "#c4705a", "#dc937c")
_MUD = _liquid("#54392a", "#654634", "#3b271c", "#7a5840")
_SAND = _liquid("#e2bf7c", "#d3ac66", "#f0d79f", "#fbebc4")
_WOOD = _built("boxCrate_double", "#6e4522", "#c9934f", "#dfb070")
_METAL = _built("boxCrate", "#434b5a", "#8793a6", "#b8c2d1")
_LAVA = _liquid("#e2491b", "#f57a24", "#ffa62b", "#ffe27a")
_WATER = _liquid("#2f8fd8", "#55a9e6", "#79c6f2", "#e2f6ff")
_SLIME = _liquid("#7a3fb0", "#9157c7", "#b57be6", "#e3c4ff")

_OWN_FRAMES = (_BRICK, _MUD, _SAND, _WOOD, _METAL, _LAVA, _WATER, _SLIME)


def look_of(tile: SizedTile) -> MaterialLook:
    """The look of any tile's ground."""
    if tile.prototype is None:
        return MATERIAL_LOOKS[tile.material]
    look = _by_frame(tile.prototype.frame) if tile.prototype.frame else _by_effect(tile.prototype)
    return _as_belt(look, tile.prototype.belt > 0) if tile.prototype.belt else look


def backdrop_of(
    theme: Theme, tile: SizedTile, above: SizedTile, size: tuple[int, int]
) -> Image.Image | None:
    """The see-through picture of a prototype that has no ground, such as water."""
    own = tile.prototype
    if own is None or own.image or not tile.is_air or (own.frame in _UNDRAWN and not own.hurts):
        return None
    look = look_of(tile)
    image = look.fill(theme).convert("RGBA")
    if above.prototype != own:
        image.alpha_composite(look.crust(theme).convert("RGBA"))
    image.putalpha(_SEE_THROUGH)
    return image.resize(size, Image.Resampling.BILINEAR)


def _by_frame(frame: int) -> MaterialLook:
    material = next((each for each in MATERIALS.values() if each.frame == frame), HARD)
    if frame < _FIRST_FRAME or material is not HARD:
        return MATERIAL_LOOKS[material]
    return _OWN_FRAMES[(frame - _FIRST_FRAME) % len(_OWN_FRAMES)]


def _by_effect(tile: Tile) -> MaterialLook:
    """A look that tells the player what a tile does. The first that applies is taken."""
    looks = (
        (tile.hurts, _LAVA),
        (tile.belt or tile.speed > 1, _METAL),
        (tile.speed < 1, _MUD),
        (tile.grip < 1, MATERIAL_LOOKS[ICE]),
        (tile.soft, MATERIAL_LOOKS[SOFT]),
    )
    return next((look for applies, look in looks if applies), MATERIAL_LOOKS[HARD])


@lru_cache(maxsize=64)
def _as_belt(look: MaterialLook, to_right: bool) -> MaterialLook:
    return MaterialLook(look.fill, lambda theme: _belt(to_right))


def _belt(to_right: bool) -> Image.Image:
    """A rubber band, with chevrons that point the way that it runs."""
    image = Image.new("RGBA", (_SIDE * _OVERSAMPLE, 42 * _OVERSAMPLE), "#23262e")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 37 * _OVERSAMPLE, *image.size), "#aab4c4")
    for left in (16, 80):
        chevron = ((0, 6), (16, 6), (32, 19), (16, 32), (0, 32), (16, 19))
        draw.polygon([((left + x) * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in chevron], "#ffcc00")
    image = image.reduce(_OVERSAMPLE)
    return image if to_right else image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
