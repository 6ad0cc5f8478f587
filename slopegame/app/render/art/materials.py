"""How each material looks. CONTRIBUTING.md says how to add a material."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageDraw

from slopegame.app.render.art.colours import WHITE, in_light, mixed
from slopegame.app.render.art.grounds import GROUNDS, cracked_clay
from slopegame.app.render.art.textures import cached
from slopegame.app.render.art.themes import Theme
from slopegame.terrain.materials import HARD, ICE, SOFT

_RIM_DEPTH = 12  # px of Kenney's 128
_LEDGE_DEPTH = 44
# How much of a light's tint each takes. The crust takes little, so that it shows in the dark.
_FILL_LIGHT, _CRUST_LIGHT = 0.8, 0.1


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
    return GROUNDS[theme.ground].fill(*theme.fill)


def theme_crust(theme: Theme) -> Image.Image:
    """The top of the theme's own ground: its grass, sand or snow."""
    return GROUNDS[theme.ground].crust()


MATERIAL_LOOKS = {
    HARD: MaterialLook(theme_fill, theme_crust, is_bedrock=True, has_stones=True, has_plants=True),
    SOFT: MaterialLook(lambda theme: cracked_clay(), theme_crust),
    ICE: MaterialLook(
        lambda theme: _ice(),
        lambda theme: _glaze(),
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
    fill = _lit(look.fill(theme), theme, _FILL_LIGHT)
    crust = _lit(look.crust(theme), theme, _CRUST_LIGHT)
    rim = Image.new("RGBA", (128, _RIM_DEPTH), (40, 24, 16, 70))
    return Coat(_sized(fill, size).convert("RGB"), _columns(crust, size), _columns(rim, size))


@cached
def branch(theme: Theme, size: tuple[int, int]) -> list[Image.Image]:
    """The pixel columns of one-way ground."""
    return _columns(_lit(GROUNDS[theme.ground].branch(), theme, _CRUST_LIGHT), size)


@cached
def ledge(theme: Theme, look: MaterialLook, size: tuple[int, int]) -> list[Image.Image]:
    """The pixel columns of one-way ground that has a look of its own: a thin slice of it."""
    slab = look.fill(theme).convert("RGBA").crop((0, 0, 128, _LEDGE_DEPTH))
    slab.alpha_composite(look.crust(theme).convert("RGBA"))
    slab.alpha_composite(Image.new("RGBA", (128, 6), (20, 10, 10, 90)), (0, _LEDGE_DEPTH - 6))
    return _columns(slab, size)


def _glaze() -> Image.Image:
    """The top of ice. Its dark line parts it from a sky that is as pale as it is."""
    glaze = Image.new("RGBA", (128, 19), "#f4fdff")
    glaze.paste("#2878b0", (0, 0, 128, 4))
    return glaze


def _ice() -> Image.Image:
    ice = Image.new("RGB", (256, 256), "#38b0d8")
    for x, width in ((-256, 30), (-200, 10), (0, 30), (56, 10), (256, 30)):
        ImageDraw.Draw(ice).line((x - 20, 276, x + 276, -20), "#70d4ec", width)
    return ice.reduce(2)


def _lit(image: Image.Image, theme: Theme, share: float) -> Image.Image:
    return in_light(image.convert("RGBA"), mixed(WHITE, theme.light.tint, share))


def _sized(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    height = max(1, round(image.height * size[1] / 128))
    return image.resize((size[0], height), Image.Resampling.BILINEAR)


def _columns(image: Image.Image, size: tuple[int, int]) -> list[Image.Image]:
    strip = _sized(image, size)
    return [strip.crop((x, 0, x + 1, strip.height)) for x in range(strip.width)]
