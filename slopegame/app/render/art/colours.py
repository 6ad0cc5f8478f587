"""Arithmetic on colours that are written as `#rrggbb`, and on the colours of pictures."""

from collections.abc import Iterable, Sequence

from PIL import Image, ImageChops, ImageColor, ImageFilter

WHITE, INK = "#ffffff", "#2c2034"


def mixed(one: str, other: str, share: float) -> str:
    """The colour that is `share` of the way from one to the other."""
    return _written(a + (b - a) * share for a, b in zip(rgb(one), rgb(other), strict=True))


def multiplied(colour: str, tint: str) -> str:
    """A colour as it looks in a light of the colour `tint`."""
    return _written(a * b / 255 for a, b in zip(rgb(colour), rgb(tint), strict=True))


def in_light(image: Image.Image, tint: str) -> Image.Image:
    """A picture as it looks in a light of the colour `tint`."""
    return ImageChops.multiply(image, Image.new(image.mode, image.size, tint))


def gradient(colours: Sequence[str], size: tuple[int, int]) -> Image.Image:
    """An RGBA picture that passes evenly through the colours, from its top to its bottom."""
    stops = Image.new("RGBA", (1, len(colours)))
    stops.putdata([(*rgb(colour), 255) for colour in colours])
    box = (0, 0.5, 1, len(colours) - 0.5)
    column = stops.resize((1, size[1]), Image.Resampling.BILINEAR, box)
    return column.resize(size, Image.Resampling.NEAREST)


def coloured(mask: Image.Image, colour: str) -> Image.Image:
    """A picture of one colour, with the mask as its alpha."""
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def outlined(image: Image.Image, width: int = 3, colour: str = INK) -> Image.Image:
    """A picture with a line round it, so that it shows against anything."""
    spread = image.getchannel("A").filter(ImageFilter.BoxBlur(width - 0.5))
    line = coloured(spread.point(lambda alpha: min(5 * alpha, 255)), colour)
    return Image.alpha_composite(line, image)


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue, *_ = ImageColor.getrgb(colour)
    return red, green, blue


def _written(parts: Iterable[float]) -> str:
    return "#" + "".join(f"{round(part):02x}" for part in parts)
