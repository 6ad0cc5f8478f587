"""Image layers. A solid one is ground wherever it is opaque."""

from PIL import Image

from slopegame.errors import printable
from slopegame.game.artwork import PictureArt
from slopegame.loaders.image import add_picture
from slopegame.loaders.tiled.build import Build
from slopegame.loaders.tiled.gallery import STAND_IN, has_picture
from slopegame.loaders.tiled.ground import cells_under
from slopegame.loaders.tiled.layers import Layer
from slopegame.terrain.materials import SOFT
from slopegame.terrain.shapes import box
from slopegame.terrain.tiles import Frame


def add_picture_layer(build: Build, layer: Layer) -> PictureArt | None:
    node, solid = layer.node, layer in build.solid
    if not has_picture(node) or not (solid or layer.visible):
        return None
    image = build.tiled.library.gallery.picture(node)
    if isinstance(image, str):
        if solid:
            raise node.error(f"{image}, and this solid layer's shape depends on it")
        width, height = (node.whole(key) or 256 for key in ("imagewidth", "imageheight"))
        image = STAND_IN
    else:
        width, height = image.size
    left = layer.offset[0] - build.tiled.corner[0]
    bottom = layer.offset[1] + build.tiled.corner[1] - height
    if solid:
        _add_ground(build, layer, image, round(left), round(bottom))
        return None
    repeat = node.flag("repeatx"), node.flag("repeaty")
    return PictureArt(layer.style, image, (left, bottom, width, height), repeat)


def _add_ground(build: Build, layer: Layer, image: Image.Image, left: int, bottom: int) -> None:
    """The part of it that is on the map, padded out to whole cells."""
    sheet, (width, height) = build.sheet, build.tiled.cell
    right, top = left + image.width, bottom + image.height
    build.spend(layer.node, image.width * image.height / (width * height))
    cells = cells_under(box(left, bottom, right, top), sheet)
    if not cells:
        return
    (column, row), (last_column, last_row) = cells[0], cells[-1]
    across = column * width - left, (last_column + 1) * width - left
    down = top - (last_row + 1) * height, top - row * height
    part = image.crop((across[0], down[0], across[1], down[1]))
    material = next((label.material for label in layer.labels if label.material), SOFT)
    add_picture(build.draft, part, column, row, printable(str(layer.node.file)), material)
    if layer.visible:
        build.painted.update(cell for cell in cells if sheet.get(*cell).frame is Frame.PICTURE)
