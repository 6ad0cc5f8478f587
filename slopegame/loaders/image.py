"""Decoding pictures, and reading a PNG as a level that is solid wherever it is opaque."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image

from slopegame.errors import MapError, printable
from slopegame.game.level import Level
from slopegame.loaders.builder import LevelBuilder
from slopegame.loaders.cutting import OPAQUE
from slopegame.loaders.limits import MAX_PIXELS


class TooLargeError(MapError):
    """A picture is past the limit."""


def read_picture_map(data: bytes, file: Path) -> Level:
    name = printable(str(file))
    image = open_picture(data, name)
    builder = LevelBuilder(1, 1, name=name)
    builder.add_picture(image, 0, 0)
    builder.grid.width = image.width
    builder.can_hold_goal = False
    return builder.build(file)


def decode_picture(
    data: bytes, name: str, formats: Sequence[str] = ("PNG",), max_pixels: int = MAX_PIXELS
) -> Image.Image:
    """Decode a picture to RGBA. `max_pixels` is what the map's other pictures leave for it."""
    most = f"{MAX_PIXELS:,} pixels" + (" for all of a map's" if max_pixels < MAX_PIXELS else "")
    too_large = TooLargeError(f"{name}: the picture is too large. The limit is {most}")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            file = Image.open(BytesIO(data), formats=list(formats))
            if file.width * file.height > max_pixels:
                raise too_large
            return _as_rgba(file, deep=file.format == "PNG" and data[24] == 16)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError):  # Pillow's ways of saying so
        kind = formats[0] if len(formats) == 1 else "picture"
        raise MapError(f"{name}: this is not a {kind}, or it is damaged or cut off") from None


def _as_rgba(file: Image.Image, deep: bool) -> Image.Image:
    """A picture in 8-bit RGBA. At 16 bits Pillow alone clips grey, and misses a clear colour."""
    clear = file.info.get("transparency")
    if file.mode.startswith("I"):
        levels = file.convert("I")
        grey = levels.point([level >> 8 for level in range(2**16)], "L")
        alpha = levels.point([255 * (level != clear) for level in range(2**16)], "L")
        return Image.merge("RGBA", (grey, grey, grey, alpha))
    if deep and isinstance(clear, tuple):
        file.info["transparency"] = tuple(level >> 8 for level in clear)
    return file.convert("RGBA")


def open_picture(data: bytes, name: str) -> Image.Image:
    """Decode a PNG that is to be ground. It must have both opaque and transparent pixels."""
    image = decode_picture(data, name)
    least, most = image.getchannel("A").getextrema()
    if not least < OPAQUE <= most:  # type: ignore[operator]
        lack = "nothing transparent, so no air" if most == 255 else "nothing opaque, so no ground"
        raise MapError(f"{name}: the picture has {lack}. Draw the ground on a transparent layer")
    return image
