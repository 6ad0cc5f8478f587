"""Pictures of the objects that Kenney's set lacks, or has too pale."""

import arcade
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageOps

from slopegame.app.render.art.textures import cached, picture, texture_of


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
def boulder() -> arcade.Texture:
    """A round rock with spots."""
    rock = picture("tiles/stoneCenter").convert("L").resize((256, 256))
    rock = ImageOps.colorize(ImageOps.autocontrast(rock), "#59606b", "#939ba6").convert("RGBA")
    draw, mask = ImageDraw.Draw(rock), Image.new("L", rock.size)
    for x, y, radius in ((85, 80, 38), (175, 150, 28), (100, 190, 18)):  # so that its spin shows
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), "#4d535d")
    draw.ellipse((0, 0, 255, 255), outline="#434852", width=12)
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
