"""Pictures of ground, made from its spans, so that what is seen is what is stood on."""

from collections.abc import Iterator

from PIL import Image

from slopegame.app.art.materials import material, plank
from slopegame.app.art.themes import Theme
from slopegame.terrain.excerpt import Excerpt
from slopegame.terrain.spans import Column
from slopegame.terrain.tiles import Tile

_OVERSAMPLE = 2
_TOO_STEEP = 1.25  # gradient; nothing grows there, which tells the player that it won't hold

_Slice = tuple[float, float, float]  # bottom, top, and the top's gradient


def paint_tile(theme: Theme, tile: Tile, above: Tile, size: tuple[int, int]) -> Image.Image | None:
    """A cell's picture, or None if it is clear. A surface in the cell above reaches into it."""
    if tile.shape.empty and not tile.lines and not above.lines:
        return None
    canvas = _Canvas(tile, above, (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    canvas.paint_lines()
    if not tile.shape.empty:
        canvas.paint_solid(theme)
    return canvas.image.reduce(_OVERSAMPLE)


class _Canvas:
    def __init__(self, tile: Tile, above: Tile, size: tuple[int, int]):
        self.image = Image.new("RGBA", size)
        self._tile, self._above = tile, above
        self._excerpt = Excerpt(((tile, above),))

    def paint_solid(self, theme: Theme) -> None:
        size, height = self.image.size, self._tile.shape.height
        stuff = material(theme, self._tile.frame, size)
        colour, mask = stuff.fill.copy(), Image.new("L", size)
        own = self._tile.shape.columns
        both = [self._excerpt.column(x) for x in range(len(own))]
        for pixel, x, share in self._pixels():
            for bottom, top, _ in _between(own[x], own[x + 1], share):
                mask.paste(255, (pixel, self._row(top), pixel + 1, self._row(bottom)))
            for bottom, top, slope in _between(both[x], both[x + 1], share):
                if bottom < height and top < 1.5 * height:
                    strip = (stuff.crust if abs(slope) < _TOO_STEEP else stuff.rim)[pixel]
                    colour.paste(strip, (pixel, self._row(top)), strip)
        colour.putalpha(mask)
        self.image.alpha_composite(colour)

    def paint_lines(self) -> None:
        if not self._excerpt.has_lines:
            return
        strips = plank(self.image.size)
        for pixel, x, share in self._pixels():
            for here, there, _ in self._excerpt.treads(x):
                row = self._row(here + (there - here) * share)
                self.image.paste(strips[pixel], (pixel, row), strips[pixel])

    def _pixels(self) -> Iterator[tuple[int, int, float]]:
        """Each pixel column of the picture, with the whole x before it and how far past that."""
        for pixel in range(self.image.width):
            x, share = divmod((pixel + 0.5) * self._tile.shape.width / self.image.width, 1)
            yield pixel, int(x), share

    def _row(self, y: float) -> int:
        return round(self.image.height * (1 - y / self._tile.shape.height))


def _between(left: Column, right: Column, share: float) -> list[_Slice]:
    """The spans at a fraction of the way from one whole x to the next."""
    if len(left) != len(right):
        return [(bottom, top, 0.0) for bottom, top in (left if share < 0.5 else right)]
    return [
        (low + (bottom - low) * share, high + (top - high) * share, top - high)
        for (low, high), (bottom, top) in zip(left, right, strict=True)
    ]
