"""Ground that is one freely drawn picture: where it is opaque, it is solid."""

import warnings
from collections.abc import Sequence
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import Image

from slopegame.errors import MapError, printable
from slopegame.game.level import GroundImage, Level
from slopegame.loaders.draft import Draft
from slopegame.loaders.limits import MOST_PIXELS, check_size
from slopegame.loaders.sheet import Sheet
from slopegame.terrain.materials import SOFT, Material
from slopegame.terrain.shapes import Mask
from slopegame.terrain.tiles import AIR, Frame, Tile

_OPAQUE = 128  # the least alpha that is ground


class TooLargeError(MapError):
    """A picture is past the limit."""


def read_picture_map(data: bytes, file: Path) -> Level:
    name = printable(str(file))
    image = open_picture(data, name)
    draft = Draft(Sheet(1, 1, AIR))
    add_picture(draft, image, 0, 0, name)
    draft.sheet.width = image.width
    return draft.level(file)


def decode_picture(
    data: bytes, name: str, formats: Sequence[str] = ("PNG",), clearance: int = MOST_PIXELS
) -> Image.Image:
    """`room` is the pixels that a map's other pictures leave for this one."""
    most = f"{MOST_PIXELS:,} pixels" + (" for all of a map's" if clearance < MOST_PIXELS else "")
    too_large = TooLargeError(f"{name}: the picture is too large. The limit is {most}")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            file = Image.open(BytesIO(data), formats=list(formats))
            if file.width * file.height > clearance:
                raise too_large
            return file.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError):  # Pillow's ways of saying so
        kind = formats[0] if len(formats) == 1 else "picture"
        raise MapError(f"{name}: this is not a {kind}, or it is damaged or cut off") from None


def open_picture(data: bytes, name: str) -> Image.Image:
    """A PNG that has both ground and air in it."""
    image = decode_picture(data, name)
    least, most = image.getchannel("A").getextrema()
    if not least < _OPAQUE <= most:  # type: ignore[operator]
        lack = "nothing transparent, so no air" if most == 255 else "nothing opaque, so no ground"
        raise MapError(f"{name}: the picture has {lack}. Draw the ground on a transparent layer")
    return image


def add_picture(
    draft: Draft,
    image: Image.Image,
    column: int,
    row: int,
    name: str,
    material: Material = SOFT,
) -> None:
    """Add it as ground, in the cells that are air. The map grows to hold it."""
    sheet, width, height = draft.sheet, draft.sheet.tile_width, draft.sheet.tile_height
    across, up = ceil(image.width / width), ceil(image.height / height)
    size = max(sheet.columns, column + across), max(sheet.rows, row + up)
    check_size(name, *size)
    sheet.grow(*size)
    draft.pictures.append(GroundImage(image, column, row))

    # Turned, so that its bytes run up each column of the picture.
    alpha = image.getchannel("A").transpose(Image.Transpose.ROTATE_270)
    solid = bytes(value >= _OPAQUE for value in range(256))
    tiles: dict[bytes, Tile] = {}
    for c in range(across):
        for r in range(up):
            cell = alpha.crop((r * height, c * width, (r + 1) * height, (c + 1) * width))
            if cell.getbbox() and sheet.get(column + c, row + r) is sheet.air:
                pixels = cell.tobytes().translate(solid)
                if pixels not in tiles:
                    mask = Mask(width, height, pixels)
                    walkable = pixels.count(0) > len(pixels) / 2
                    tiles[pixels] = Tile(walkable, 0, Frame.PICTURE, mask, material=material)
                sheet.put(column + c, row + r, tiles[pixels])
