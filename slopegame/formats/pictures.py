"""Ground that is one freely drawn picture: where it is opaque, it is solid."""

import warnings
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import Image

from slopegame.errors import MapError, printable
from slopegame.formats.draft import Draft
from slopegame.formats.limits import MOST_PIXELS, check_size
from slopegame.formats.sheet import Sheet
from slopegame.game.level import Backing, Level
from slopegame.terrain.masks import Mask
from slopegame.terrain.tiles import AIR, TILE, Frame, Material, Tile

_OPAQUE = 128  # the least alpha that is ground


def read_picture_map(data: bytes, file: Path) -> Level:
    name = printable(str(file))
    image = open_picture(data, name)
    draft = Draft(Sheet(1, 1, AIR))
    add_picture(draft, image, 0, 0, name)
    draft.sheet.width = image.width
    return draft.level(file)


def open_picture(data: bytes, name: str) -> Image.Image:
    """A PNG that has both ground and air in it."""
    too_large = MapError(f"{name}: the picture is too large. The limit is {MOST_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            file = Image.open(BytesIO(data), formats=["PNG"])
            if file.width * file.height > MOST_PIXELS:
                raise too_large
            image = file.convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError):  # Pillow's ways of saying so
        raise MapError(f"{name}: this is not a PNG, or it is damaged or cut off") from None
    least, most = image.getchannel("A").getextrema()
    if not least < _OPAQUE <= most:  # type: ignore[operator]
        lack = "nothing transparent, so no air" if most == 255 else "nothing opaque, so no ground"
        raise MapError(f"{name}: the picture has {lack}. Draw the ground on a transparent layer")
    return image


def add_picture(draft: Draft, image: Image.Image, column: int, row: int, name: str) -> None:
    """Add it as soft ground, in the cells that are air. The map grows to hold it."""
    sheet, across, up = draft.sheet, ceil(image.width / TILE), ceil(image.height / TILE)
    size = max(sheet.columns, column + across), max(sheet.rows, row + up)
    check_size(name, *size)
    sheet.grow(*size)
    draft.pictures.append(Backing(image, column, row))

    # Turned, so that its bytes run up each column of the picture.
    alpha = image.getchannel("A").transpose(Image.Transpose.ROTATE_270)
    solid = bytes(value >= _OPAQUE for value in range(256))
    tiles: dict[bytes, Tile] = {}
    for c in range(across):
        for r in range(up):
            cell = alpha.crop((r * TILE, c * TILE, (r + 1) * TILE, (c + 1) * TILE))
            if cell.getbbox() and sheet.get(column + c, row + r) is AIR:
                pixels = cell.tobytes().translate(solid)
                if pixels not in tiles:
                    mask = Mask(TILE, TILE, pixels)
                    walkable = pixels.count(0) > len(pixels) / 2
                    tiles[pixels] = Tile(walkable, 0, Frame.PICTURE, mask, material=Material.SOFT)
                sheet.put(column + c, row + r, tiles[pixels])
