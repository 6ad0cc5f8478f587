"""How each material looks. CONTRIBUTING.md says how to add a material."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from slopegame.app.render.art.textures import cached, picture
from slopegame.app.render.art.themes import Theme
from slopegame.terrain.materials import HARD, ICE, SOFT

_CRUST_DEPTH = 56  # px of Kenney's 128
_RIM_DEPTH = 12
_LEDGE_DEPTH = 44


class MaterialLook(NamedTuple):
    """All of how one material is drawn. Its pictures are 128 px wide, like Kenney's tiles."""

    fill: Callable[[Theme], Image.Image]  # its inside: a square, which is repeated
    crust: Callable[[Theme], Image.Image]  # a strip, which is laid along its surface
    is_bedrock: bool = False  # it darkens with depth; not for what a bomb can remove
    has_stones: bool = False  # bedrock only: stones lie deep in it
    has_plants: bool = False  # bedrock only: the theme's plants grow on its flat tops
    is_ragged: bool = False  # bedrock only: hard ground beside it reaches into it


def theme_fill(theme: Theme) -> Image.Image:
    """The inside of the theme's own ground."""
    return tinted(f"{theme.ground}Center", *theme.fill)


def theme_crust(theme: Theme) -> Image.Image:
    """The top of the theme's own ground: its grass, sand or snow."""
    return _crust(theme.ground)


MATERIAL_LOOKS = {
    HARD: MaterialLook(theme_fill, theme_crust, is_bedrock=True, has_stones=True, has_plants=True),
    SOFT: MaterialLook(lambda theme: tinted("stoneCenter", "#9c4a30", "#bf6a40"), theme_crust),
    ICE: MaterialLook(
        lambda theme: _ice(),
        lambda theme: Image.new("RGBA", (128, 14), "#f4fdff"),
        is_bedrock=True,
        is_ragged=True,
    ),
}


class Coat(NamedTuple):
    """A material's pictures, at the size at which tiles are drawn."""

    fill: Image.Image
    crust: list[Image.Image]  # its pixel columns, to be slid up and down
    rim: list[Image.Image]  # the thin crust of faces too steep to stand on


@cached
def coat(theme: Theme, look: MaterialLook, size: tuple[int, int]) -> Coat:
    """A material's pictures, for tiles that are drawn at `size`."""
    fill, crust = look.fill(theme), look.crust(theme).convert("RGBA")
    rim = Image.new("RGBA", (128, _RIM_DEPTH), (40, 24, 16, 70))
    return Coat(_sized(fill, size).convert("RGB"), _columns(crust, size), _columns(rim, size))


@cached
def plank(size: tuple[int, int]) -> list[Image.Image]:
    """The pixel columns of one-way ground."""
    pale = picture("tiles/bridgeA")
    logs = tinted("bridgeA", "#4a2c18", "#b87a42").convert("RGBA")  # to show on every sky
    logs.putalpha(pale.getchannel("A"))
    return _columns(logs.crop(logs.getbbox()), size)


@cached
def ledge(theme: Theme, look: MaterialLook, size: tuple[int, int]) -> list[Image.Image]:
    """The pixel columns of one-way ground that has a look of its own: a thin slice of it."""
    slab = look.fill(theme).convert("RGBA").crop((0, 0, 128, _LEDGE_DEPTH))
    slab.alpha_composite(look.crust(theme).convert("RGBA"))
    slab.alpha_composite(Image.new("RGBA", (128, 6), (20, 10, 10, 90)), (0, _LEDGE_DEPTH - 6))
    return _columns(slab, size)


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


def tinted(name: str, dark: str, light: str) -> Image.Image:
    """One of Kenney's tiles, recoloured from its darkest shade to its lightest."""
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
