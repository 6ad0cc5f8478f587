"""The grid, with each tile's walkable, slope and frame, and the outline of the ground."""

from collections.abc import Iterator
from itertools import pairwise

import arcade
from PIL import Image, ImageDraw, ImageFont

from slopegame.app.debug import legend
from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.camera import Camera
from slopegame.app.render.chunks import ChunkLayer
from slopegame.terrain.neighbourhood import Neighbourhood
from slopegame.terrain.shapes import Column, Point
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import Frame, SizedTile, Stacks

_FONT = ":system:fonts/ttf/Liberation/Liberation_Mono_Bold.ttf"
_MIN_LABELLED = 20  # screen px; in a lower cell the text would be a smudge
_SHADE = (10, 14, 30, 110)  # dims the game, so that the lines stand out on any theme


class GridLayer:
    """Draws the overlay's grid over the ground."""

    def __init__(self, terrain: Terrain):
        self._terrain, self._edits = terrain, terrain.edits
        self._layer = ChunkLayer(self._texture_at)
        self._size = (0, 0)

    def draw(self, camera: Camera) -> None:
        self._size = camera.cell
        if self._edits is not self._terrain.edits:
            self._edits, self._layer = self._terrain.edits, ChunkLayer(self._texture_at)
        self._layer.draw(camera)

    def _texture_at(self, column: int, row: int) -> arcade.Texture:
        tile = self._terrain.tile
        stacks = tuple(
            tuple(tile(c, r) for r in (row - 1, row, row + 1))
            for c in (column - 1, column, column + 1)
        )
        return _cell(stacks, self._size)


@cached
def _cell(stacks: Stacks, size: tuple[int, int]) -> arcade.Texture:
    """The overlay of the middle one of nine tiles."""
    tile = stacks[1][1]
    width, height = tile.shape.width, tile.shape.height
    image = _labelled(tile.walkable, tile.slope, tile.frame, _traits(tile), size).copy()
    draw = ImageDraw.Draw(image)

    def on_image(x: float, y: float) -> Point:
        return x / width * (size[0] - 1), (1 - y / height) * (size[1] - 1)

    for line in tile.lines:
        points = [on_image(*point) for point in line.points]
        draw.line(points, legend.ONE_WAY, 3)
        for x, y in points:
            draw.ellipse((x - 4, y - 4, x + 4, y + 4), legend.ONE_WAY)
    if not tile.shape.empty:
        for a, b in _outline(Neighbourhood.of(stacks), tile):
            draw.line([on_image(*a), on_image(*b)], legend.OUTLINE, 3)
    return texture_of(image)


def _traits(tile: SizedTile) -> str:
    """What a map's own prototype does to a body, a line for each thing."""
    own = tile.prototype
    if own is None:
        return ""
    numbers = (("grip", own.grip, 1), ("speed", own.speed, 1), ("belt", own.belt, 0))
    lines = [f"{name} {value:.2g}" for name, value, usual in numbers if value != usual]
    return "\n".join(lines + ["soft"] * own.soft + ["hurts"] * own.hurts)


@cached
def _labelled(
    walkable: bool, slope: int, frame: int, traits: str, size: tuple[int, int]
) -> Image.Image:
    image = Image.new("RGBA", size, _SHADE)
    draw = ImageDraw.Draw(image)
    draw.line([(0, 0), (0, size[1] - 1), (size[0], size[1] - 1)], (170, 180, 205, 110))
    is_plain_air = (walkable, slope, frame, traits) == (True, 0, Frame.AIR, "")
    if is_plain_air or size[1] < _MIN_LABELLED:
        return image
    font = ImageFont.truetype(str(arcade.resources.resolve(_FONT)), max(size[1] // 5, 1))
    text = f"w{walkable:d} f{frame:d}\ns{slope:+d}" if slope else f"w{walkable:d} f{frame:d}\ns0"
    if not traits:
        draw.text((size[0] / 2, size[1] / 2), text, "white", font, "mm", spacing=1, align="center")
        return image
    lines = [text.replace("\n", " "), *traits.split("\n")]
    font = font.font_variant(size=max(size[1] // 6, 1))
    draw.text(
        (size[0] / 2, size[1] / 2), "\n".join(lines), legend.OWN_TILE, font, "mm", 1, "center"
    )
    return image


def _outline(nine: Neighbourhood, tile: SizedTile) -> Iterator[tuple[Point, Point]]:
    """Where the spans of the middle tile meet the air, in that tile's own pixels."""
    width, height = tile.shape.width, tile.shape.height

    def column(x: int) -> Column:
        return tuple((low - height, high - height) for low, high in nine.column(width + x))

    columns = [column(x) for x in range(-1, width + 2)]
    for x, (left, right) in enumerate(pairwise(columns), -1):
        if len(left) == len(right):
            ends = [
                pair for a, b in zip(left, right, strict=True) for pair in zip(a, b, strict=True)
            ]
            if all(abs(y1 - y0) < height / 4 for y0, y1 in ends):
                yield from (((x, y0), (x + 1, y1)) for y0, y1 in ends)
                continue
        for at, own, other in ((x, left, right), (x + 1, right, left)):
            for low, high in own:
                yield from (((at, a), (at, b)) for a, b in _uncovered(low, high, other))


def _uncovered(low: float, high: float, cover: Column) -> Iterator[tuple[float, float]]:
    """The parts of the span from `low` to `high` that the spans of `cover` leave bare."""
    for bottom, top in cover:
        if bottom > low:
            yield low, min(bottom, high)
        low = max(low, top)
        if low >= high:
            return
    yield low, high
