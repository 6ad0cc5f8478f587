"""What each frame is made of: a fill, and a crust that follows the surface."""

from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from slopegame.app.render.art.textures import cached, picture
from slopegame.app.render.art.themes import Theme
from slopegame.terrain.materials import ICE, SOFT

_CRUST_DEPTH = 56  # px of Kenney's 128
_RIM_DEPTH = 12


class Coat(NamedTuple):
    fill: Image.Image
    crust: list[Image.Image]  # its pixel columns, to be slid up and down
    rim: list[Image.Image]  # the thin crust of faces too steep to stand on


@cached
def coat(theme: Theme, frame: int, size: tuple[int, int]) -> Coat:
    """The look of a frame, for tiles that are drawn at `size`."""
    fill, crust = _tinted(f"{theme.ground}Center", *theme.fill), _crust(theme.ground)
    if frame == SOFT.frame:
        fill = _tinted("stoneCenter", "#9c4a30", "#bf6a40")
    if frame == ICE.frame:
        fill = _ice()
        crust = Image.new("RGBA", (128, 14), "#f4fdff")
    rim = Image.new("RGBA", (128, _RIM_DEPTH), (40, 24, 16, 70))
    return Coat(_sized(fill, size).convert("RGB"), _columns(crust, size), _columns(rim, size))


@cached
def plank(size: tuple[int, int]) -> list[Image.Image]:
    """The pixel columns of one-way ground."""
    pale = picture("tiles/bridgeA")
    logs = _tinted("bridgeA", "#4a2c18", "#b87a42").convert("RGBA")  # to show on every sky
    logs.putalpha(pale.getchannel("A"))
    return _columns(logs.crop(logs.getbbox()), size)


@cached
def _crust(ground: str) -> Image.Image:
    """The top of a flat tile, down to where the colours of its inside begin."""
    crust = picture(f"tiles/{ground}Mid").crop((0, 0, 128, _CRUST_DEPTH))
    colours = picture(f"tiles/{ground}Center").getcolors(128 * 128) or []
    inside = {colour for count, colour in colours if count > 500}
    for x in range(128):
        rows = (y for y in range(24, _CRUST_DEPTH) if crust.getpixel((x, y)) in inside)
        crust.paste((0, 0, 0, 0), (x, next(rows, _CRUST_DEPTH - 8), x + 1, _CRUST_DEPTH))
    return crust


def _ice() -> Image.Image:
    ice = Image.new("RGB", (256, 256), "#8fd6f2")
    for x, width in ((-256, 30), (-200, 10), (0, 30), (56, 10), (256, 30)):
        ImageDraw.Draw(ice).line((x - 20, 276, x + 276, -20), "#bdebfb", width)
    return ice.reduce(2)


def _tinted(name: str, dark: str, light: str) -> Image.Image:
    image = picture(f"tiles/{name}")
    opaque = image.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    grey = ImageOps.autocontrast(image.convert("L"), mask=opaque)
    return ImageOps.colorize(grey, dark, light)


def _sized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    height = max(1, round(image.height * size[1] / 128))
    return image.resize((size[0], height), Image.Resampling.BILINEAR)


def _columns(image: Image.Image, size: tuple[int, int]) -> list[Image.Image]:
    strip = _sized(image, size)
    return [strip.crop((x, 0, x + 1, strip.height)) for x in range(strip.width)]
