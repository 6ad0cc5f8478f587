"""The picture of a text object. Whatever font it names, it is set in the nearest Liberation."""

from collections.abc import Iterator

import arcade
from PIL import Image, ImageDraw, ImageFont

from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.map_layers.viewport import Size, texture_size
from slopegame.game.artwork import TextObject

_SHARES = {"center": 0.5, "right": 1.0, "bottom": 1.0}  # of the spare room that comes before it
_MAX_FONT_SIZE = 1000  # px


@cached
def text_texture(text_object: TextObject, size: Size, zoom: float) -> arcade.Texture:
    """A text object, set in a box of `size` screen pixels."""
    image = Image.new("RGBA", texture_size(size), (*text_object.colour[:3], 0))
    font = _font(
        text_object, min(max(text_object.size * zoom * image.height / size[1], 1), _MAX_FONT_SIZE)
    )
    ascent, descent = font.getmetrics()
    lines, draw = list(_lines(text_object, font, image.width)), ImageDraw.Draw(image)
    across, down = (_SHARES.get(side, 0.0) for side in text_object.align)
    top = (image.height - len(lines) * (ascent + descent)) * down
    strokes = [0.1] * text_object.underline + [
        -0.3
    ] * text_object.strikeout  # of the size, below the base
    for line in lines:
        if -ascent - descent < top < image.height:
            length = font.getlength(line)
            left, base = (image.width - length) * across, top + ascent
            draw.text((left, base), line, text_object.colour, font, "ls")
            for y in (base + stroke * font.size for stroke in strokes):
                draw.line(
                    (left, y, left + length, y), text_object.colour, max(round(font.size / 14), 1)
                )
        top += ascent + descent
    return texture_of(image)


def _font(text_object: TextObject, size: float) -> ImageFont.FreeTypeFont:
    family, face = text_object.family.lower(), "Sans"
    if "mono" in family or "courier" in family:
        face = "Mono"
    elif "times" in family or ("serif" in family and "sans" not in family):
        face = "Serif"
    style = "Bold" * text_object.bold + "Italic" * text_object.italic or "Regular"
    path = arcade.resources.resolve(f":system:fonts/ttf/Liberation/Liberation_{face}_{style}.ttf")
    return ImageFont.truetype(path, size)


def _lines(text_object: TextObject, font: ImageFont.FreeTypeFont, width: int) -> Iterator[str]:
    for paragraph in text_object.text.encode(errors="replace").decode().expandtabs(4).splitlines():
        line = ""
        for word in paragraph.split(" "):
            if text_object.wrap and line and font.getlength(line + word) > width:
                yield line.rstrip()
                line = ""
            line += word + " "
        while len(line) > 1 and font.getlength(line) > 8 * width:  # most of it is out of the box
            line = line[: len(line) // 2]
        yield line.rstrip()
