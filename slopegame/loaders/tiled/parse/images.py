"""The pictures that a Tiled map names. A missing one is only a warning, unless ground needs it."""

import binascii
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from slopegame.errors import MapError, printable
from slopegame.files import read_bytes
from slopegame.game.artwork import Colour
from slopegame.loaders.image import TooLargeError, decode_picture
from slopegame.loaders.limits import MAX_PIXELS
from slopegame.loaders.tiled.parse.documents import locate
from slopegame.loaders.tiled.parse.node import Node
from slopegame.storage import current_storage

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TGA")


class ImageCache:
    """Reads each picture once, and keeps all of them together within the limit on pixels."""

    def __init__(self) -> None:
        self._pictures: dict[tuple[object, Colour | None], Image.Image | MapError] = {}
        self._pixels = 0
        self.files: list[Path] = []
        self.missing: dict[Path, MapError] = {}

    def picture(self, node: Node) -> Image.Image | MapError:
        """The picture that `node` names or holds, or else the error that says why there is none."""
        path = locate(node.file, node.text("image")) if "image" in node else None
        key = path or node, node.colour("transparentcolor")
        if key not in self._pictures:
            try:
                self._pictures[key] = _keyed(self._read(node, path), key[1])
            except TooLargeError:
                raise
            except MapError as error:
                self._pictures[key] = self.missing[path or node.file] = error
        return self._pictures[key]

    def _read(self, node: Node, path: Path | None) -> Image.Image:
        name = printable(str(path)) if path else f"the picture of {node.title}"
        if path is None:
            try:
                data = binascii.a2b_base64(node.text("imagedata"))
            except ValueError:
                data = b""
        elif current_storage().is_file(path):
            data = read_bytes(path, MapError)
            self.files.append(path)
        else:
            raise MapError(f"the picture {name} {current_storage().absence(path)}")
        if b"<svg" in data[:1024] or (path and path.suffix.lower() in (".svg", ".svgz")):
            raise MapError(f"the picture {name} is an SVG, which must be exported as a PNG")
        image = decode_picture(data, name, _FORMATS, MAX_PIXELS - self._pixels)
        self._pixels += image.width * image.height
        return image


def has_picture(node: Node) -> bool:
    return "image" in node or "imagedata" in node


def _keyed(image: Image.Image, key: Colour | None) -> Image.Image:
    """The picture with its colour key made clear."""
    if key:
        kept = Image.new("L", image.size)
        for band, value in zip("RGB", key, strict=False):
            differs = image.getchannel(band).point([255 * (n != value) for n in range(256)])
            kept = ImageChops.lighter(kept, differs)
        image.putalpha(ImageChops.darker(kept, image.getchannel("A")))
    return image


def _stand_in() -> Image.Image:
    """The plain picture that is drawn in place of a missing one."""
    image = Image.new("RGBA", (32, 32), (150, 140, 170, 200))
    ImageDraw.Draw(image).rectangle((0, 0, 31, 31), outline=(96, 86, 120, 255))
    return image


STAND_IN = _stand_in()
