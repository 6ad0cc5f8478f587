"""An object layer: its tiles and texts, and the outlines of what has no picture."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from math import floor, hypot

import arcade

from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.map_layers.text import text_texture
from slopegame.app.render.map_layers.viewport import Viewport, colour_of, tile_texture
from slopegame.app.tick_loop import Interpolator
from slopegame.game.artwork import Animation, Colour, Figure, Marker, ObjectArt
from slopegame.game.overlap import overlaps
from slopegame.game.world import World
from slopegame.terrain.shapes import Box

_CHUNK = 16  # cells a side
_MAX_CHUNKS = 16  # an object that is in more is looked at on every frame
_FAINT = 0.6  # of an outline's colour
_PIN = 4  # screen px; half the cross that marks a point


class ObjectLayer:
    """Draws one object layer. Objects are indexed by chunk, to find those in view quickly."""

    def __init__(self, art: ObjectArt, world: World, interpolator: Interpolator):
        self._art, self._world, self._interpolator = art, world, interpolator
        self._side = _CHUNK * world.level.grid.tile_height
        self._boxes = [_box_of(each) for each in art.objects]
        self._chunks: dict[tuple[int, int], list[int]] = defaultdict(list)
        self._anywhere: list[int] = []
        for number, (each, box) in enumerate(zip(art.objects, self._boxes, strict=True)):
            columns, rows = self._chunks_in(box)
            if _moves(each) or len(columns) * len(rows) > _MAX_CHUNKS:
                self._anywhere.append(number)
            else:
                for chunk in product(columns, rows):
                    self._chunks[chunk].append(number)
        self._sprites = SpriteBatch()

    def draw(self, view: Viewport, seconds: float) -> None:
        seen = list(self._seen(view.bounds))
        for each in seen:
            if isinstance(each, Figure) and each.trigger not in self._world.current.taken:
                self._put(each, view, seconds)
        lines: dict[Colour, list[tuple[float, float]]] = defaultdict(list)
        for each in seen:
            if isinstance(each, Marker):
                lines[each.colour] += _lines(each, view)
        with view.activate():
            self._sprites.draw(pixelated=view.is_sharp)
            for colour, points in lines.items():
                alpha = round(colour[3] * self._art.style.tint[3] * _FAINT)
                arcade.draw_lines(points, (*colour[:3], alpha), 1 / view.magnification)

    def clear(self) -> None:
        """Let go of the sprites and their textures. The next `draw` makes them again."""
        self._sprites.clear()

    def _seen(self, bounds: Box) -> Iterator[Figure | Marker]:
        chunks = product(*self._chunks_in(bounds))
        near = {number for chunk in chunks for number in self._chunks.get(chunk, ())}
        for number in sorted(near.union(self._anywhere)):
            each = self._art.objects[number]
            if _moves(each) or overlaps(self._boxes[number], bounds):
                yield each

    def _chunks_in(self, box: Box) -> tuple[range, range]:
        left, bottom, right, top = (floor(each / self._side) for each in box)
        return range(left, right + 1), range(bottom, top + 1)

    def _put(self, figure: Figure, view: Viewport, seconds: float) -> None:
        (x, y), shows, size = figure.centre, figure.shows, view.pixels(*figure.size)
        if figure.platform is not None:
            platform = self._world.level.platforms[figure.platform]
            at = self._interpolator.platform_place(figure.platform)
            x, y = x + at[0] - platform.home.x, y + at[1] - platform.home.y
        x, y = view.to_screen(x, y)
        if not figure.angle:  # on whole pixels it stays sharp
            x, y = round(x - size[0] / 2) + size[0] / 2, round(y - size[1] / 2) + size[1] / 2
        if isinstance(shows, Animation):
            texture = tile_texture(shows.cutting_at(seconds), shows.flips, size)
        else:
            texture = text_texture(shows, size, view.scale[1])
        red, green, blue, alpha = colour_of(self._art.style)
        colour = red, green, blue, round(alpha * figure.opacity)
        self._sprites.put(texture, (x, y), size, figure.angle, colour)


def _moves(each: Figure | Marker) -> bool:
    return isinstance(each, Figure) and each.platform is not None


def _box_of(each: Figure | Marker) -> Box:
    if isinstance(each, Marker):
        xs, ys = zip(*each.points, strict=True)
        return min(xs) - _PIN, min(ys) - _PIN, max(xs) + _PIN, max(ys) + _PIN
    (x, y), reach = each.centre, hypot(*each.size) / 2
    return x - reach, y - reach, x + reach, y + reach


def _lines(marker: Marker, view: Viewport) -> list[tuple[float, float]]:
    """The ends of each of its lines, on the screen."""
    points = [view.to_screen(*point) for point in marker.points]
    if len(points) == 1:
        ((x, y),) = points
        return [(x - _PIN, y), (x + _PIN, y), (x, y - _PIN), (x, y + _PIN)]
    return [end for line in pairwise(points) for end in line]
