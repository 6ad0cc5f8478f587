"""Pictures of the objects that Kenney's set lacks, or has too pale."""

from math import sin, tau

import arcade
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageOps

from slopegame.app.render.art.colours import INK, outlined
from slopegame.app.render.art.sketch import Sketch
from slopegame.app.render.art.textures import cached, picture, texture_of

FLUTTERS = 6  # pictures of the goal's flag


@cached
def ladder() -> Image.Image:
    """One cell of a ladder. It is of steel, since wood is the colour of the hero's hair."""
    s = Sketch()
    for colour, width in (("#28344c", 14), ("#b4d0e4", 7)):
        for path in ("24,-9 24,137", "104,-9 104,137", *(f"24,{y} 104,{y}" for y in (21, 64, 107))):
            s.line(path, colour, width)
    return s.render(1, (0, 0, 128, 128)).image


@cached
def spikes() -> arcade.Texture:
    """Bright spikes with red tips and a dark edge, which show in any light."""
    s = Sketch()
    for x in (25, 103, 64):
        s.polygon([(x - 19, -1), (x, 68), (x + 19, -1)], "#f0f4f8", 13)
        with s.inside():
            s.box(x - 19, 38, x + 19, 70, "#f03c34")
    return texture_of(outlined(s.render(1, (0, 0, 128, 128)).image, width=4))


@cached
def chequered_flag(flutter: int) -> arcade.Texture:
    """The goal's flag, in one of its `FLUTTERS`. Its pole is a tenth of the way across."""

    def corner(column: int, row: int) -> tuple[float, float]:
        wave = sin(1.1 * column - tau * flutter / FLUTTERS)
        return 16 + 19 * column, 76 + 17 * row + 2.4 * min(column, 2.5) * wave

    s = Sketch()
    for column in range(6):
        for row in range(4):
            corners = [corner(column + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
            s.polygon(corners, INK if (column + row) % 2 else "#fffaf0")
    s.curve("16,-4 16,146", "#fffaf0", 7, shade=3)
    s.disc(16, 149, 7.5, "#ffcc38", 3)
    return texture_of(outlined(s.render(1, (0, 0, 160, 160)).image))


@cached
def darker(name: str, share: float) -> arcade.Texture:
    """One of Kenney's pictures, darkened, since its pale grey is lost against the sky."""
    return texture_of(ImageEnhance.Brightness(picture(name)).enhance(share))


@cached
def bomb() -> arcade.Texture:
    """A dark bomb with a pale rim, which shows against the sky and in a cave."""
    dark = darker("tiles/bomb", 0.4).image
    rim = Image.new("RGBA", dark.size, "#fff3d6")
    rim.putalpha(dark.getchannel("A").filter(ImageFilter.MaxFilter(11)))
    return texture_of(Image.alpha_composite(rim, dark))


@cached
def spring() -> arcade.Texture:
    """A coil with a red top."""
    image = Image.new("RGBA", (256, 192))
    draw = ImageDraw.Draw(image)
    coil = [(200 if n % 2 else 56, 45 + 24 * n) for n in range(6)]
    draw.line(coil, "#525b68", 30, joint="curve")
    draw.line(coil, "#c9d3dc", 14, joint="curve")
    draw.rounded_rectangle((16, 160, 240, 191), 12, "#525b68")
    draw.rounded_rectangle((0, 0, 255, 52), 22, "#e8482f", "#a52f1e", 8)
    return texture_of(image.reduce(2))


@cached
def chevron(side: int) -> arcade.Texture:
    """One of a booster's arrowheads, pointing to a side."""
    image = Image.new("RGBA", (160, 256), (122, 36, 12, 0))
    corners = [(8, 8), (72, 8), (152, 128), (72, 248), (8, 248), (88, 128)]
    ImageDraw.Draw(image).polygon(corners, "#ffd24a", "#7a240c", 14)
    return texture_of((image if side > 0 else ImageOps.mirror(image)).reduce(2))


@cached
def boulder() -> arcade.Texture:
    """A round rock with spots. It is pale with a dark rim, to show against any sky."""
    rock = picture("tiles/stoneCenter").convert("L").resize((256, 256))
    rock = ImageOps.colorize(ImageOps.autocontrast(rock), "#9aa0ac", "#dde2e8").convert("RGBA")
    draw, mask = ImageDraw.Draw(rock), Image.new("L", rock.size)
    for x, y, radius in ((85, 80, 38), (175, 150, 28), (100, 190, 18)):  # so that its spin shows
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), "#7c8390")
    draw.ellipse((0, 0, 255, 255), outline="#2c303a", width=16)
    ImageDraw.Draw(mask).ellipse((0, 0, 255, 255), 255)
    rock.putalpha(mask)
    return texture_of(rock.reduce(2))


@cached
def signpost() -> arcade.Texture:
    """A signpost with no arrow, since a level may run either way."""
    image = Image.new("RGBA", (256, 256), (138, 90, 48, 0))
    draw = ImageDraw.Draw(image)
    draw.rectangle((110, 150, 146, 255), "#8a5a30")
    draw.rounded_rectangle((14, 16, 242, 176), 22, "#e2b579", "#8a5a30", 14)
    for y, right in ((62, 200), (96, 200), (130, 150)):
        draw.line((56, y, right, y), "#8a5a30", 14)
    return texture_of(image.reduce(2))
