"""Drawing tracks: a bright rail on the side that is ridden, with a truss behind it."""

from collections.abc import Iterator
from itertools import pairwise
from math import atan2, degrees, dist, hypot

import arcade
from PIL import Image, ImageDraw

from slopegame.app.render.art.textures import cached, texture_of
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.game.level import Level
from slopegame.game.overlap import overlaps
from slopegame.terrain.shapes import Point
from slopegame.terrain.tracks import Track

_PIECE, _DEPTH = 0.3, 0.42  # tiles: the length of one piece of a track, and its thickness
_RAIL = "#fff3c4"

_Piece = tuple[Point, float, float]  # its centre, its length, and its angle in degrees


class TrackLayer:
    """Draws a level's tracks, as short straight pieces."""

    def __init__(self, level: Level, theme: Theme):
        self._tracks, self._theme, self._tile = level.tracks, theme, level.grid.tile_height
        self._pieces: dict[Track, list[_Piece]] = {}
        self._sprites = SpriteBatch()

    def draw(self, camera: Camera) -> None:
        if not self._tracks:
            return
        seen, depth = camera.bounds(self._tile), _DEPTH * self._tile * camera.zoom
        for track in self._tracks:
            if overlaps(track.box, seen):
                if track not in self._pieces:
                    self._pieces[track] = list(_pieces_of(track, self._tile))
                for (x, y), length, angle in self._pieces[track]:
                    if seen[0] < x < seen[2] and seen[1] < y < seen[3]:
                        size, centre = (length * camera.zoom + 1, depth), camera.to_screen(x, y)
                        self._sprites.put(_piece(self._theme), centre, size, angle)
        self._sprites.draw()


def _pieces_of(track: Track, tile: int) -> Iterator[_Piece]:
    """Equal pieces along a track, each just behind its front."""
    line = [(stop.x, stop.y) for stop in track.line()]
    whole = sum(dist(a, b) for a, b in pairwise(line))
    step = whole / max(round(whole / (_PIECE * tile)), 1)
    joints, since = [line[0]], 0.0
    for a, b in pairwise(line):
        length, at = dist(a, b), step - since
        while length and at <= length + 1e-6:
            joints.append((a[0] + (b[0] - a[0]) * at / length, a[1] + (b[1] - a[1]) * at / length))
            at += step
        since = length - (at - step) if length else since
    for (x0, y0), (x1, y1) in pairwise(joints):
        dx, dy = x1 - x0, y1 - y0
        behind = _DEPTH * tile / 2 / hypot(dx, dy)
        centre = (x0 + x1) / 2 + dy * behind, (y0 + y1) / 2 - dx * behind
        yield centre, 1.12 * step, degrees(atan2(dy, dx))  # the overlap closes a bend's outside


@cached
def _piece(theme: Theme) -> arcade.Texture:
    """One piece, with its front at the top."""
    image = Image.new("RGBA", (96, 128))
    draw, (dark, bright) = ImageDraw.Draw(image), theme.track
    draw.line((0, 56, 48, 118, 96, 56), dark, 14)
    draw.rectangle((0, 110, 96, 128), dark)
    draw.rectangle((0, 0, 96, 60), dark)
    draw.rectangle((0, 0, 96, 48), bright)
    draw.rectangle((0, 0, 96, 16), _RAIL)
    return texture_of(image.reduce(4))
