"""Image layers. A solid one is ground wherever it is opaque."""

from PIL import Image

from slopegame.errors import MapError
from slopegame.game.artwork import PictureArt
from slopegame.game.verdicts import Verdict
from slopegame.loaders.outlines import cells_under
from slopegame.loaders.tiled.convert.job import TiledImport
from slopegame.loaders.tiled.parse.images import STAND_IN, has_picture
from slopegame.loaders.tiled.parse.layers import Layer
from slopegame.terrain.shapes import box
from slopegame.terrain.tiles import Frame


def add_picture_layer(job: TiledImport, layer: Layer) -> PictureArt | None:
    """Add a solid image layer as ground. Any other is returned, to be drawn."""
    node, solid = layer.node, layer in job.solid
    if not has_picture(node):
        return None
    kind, why = ("solid", f"by {job.solid[layer]}") if solid else ("none", "it is an image layer")
    verdict, noted = Verdict(node.title, kind, why, layer.name), job.verdicts[layer].objects
    if not (solid or layer.visible):
        noted.append(((0, 0, 0, 0), verdict))
        return None
    image = job.tiled.tilesets.images.picture(node)
    if isinstance(image, MapError):
        if solid:
            raise node.error(f"{image}, and this solid layer's shape depends on it")
        width, height = (node.whole(key) or 256 for key in ("imagewidth", "imageheight"))
        image = STAND_IN
    else:
        width, height = image.size
    left = layer.offset[0] - job.tiled.corner[0]
    bottom = layer.offset[1] + job.tiled.corner[1] - height
    noted.append(((left, bottom, left + width, bottom + height), verdict))
    if solid:
        _add_ground(job, layer, image, round(left), round(bottom))
        return None
    repeat = node.flag("repeatx"), node.flag("repeaty")
    return PictureArt(layer.style, image, (left, bottom, width, height), repeat)


def _add_ground(job: TiledImport, layer: Layer, image: Image.Image, left: int, bottom: int) -> None:
    """Add the part of a picture that is on the map, padded out to whole cells."""
    grid, (width, height) = job.builder.grid, job.tiled.cell
    right, top = left + image.width, bottom + image.height
    job.builder.spend(image.width * image.height / (width * height))
    cells = cells_under(box(left, bottom, right, top), grid)
    if not cells:
        return
    (column, row), (last_column, last_row) = cells[0], cells[-1]
    across = column * width - left, (last_column + 1) * width - left
    down = top - (last_row + 1) * height, top - row * height
    part = image.crop((across[0], down[0], across[1], down[1]))
    material = next((label.material for label in layer.labels if label.material), None)
    job.builder.add_picture(part, column, row, material)
    if layer.visible:
        job.painted.update(cell for cell in cells if grid.get(*cell).frame is Frame.PICTURE)
