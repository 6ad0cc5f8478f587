"""What is built behind the ground without being asked for: a finish, and the pillars of a gate.

Each is a list of props that is worked out once, from the map as it was loaded.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import atan2, degrees, hypot
from typing import NamedTuple

import arcade

from slopegame.app.render.art import structures
from slopegame.app.render.art.textures import preloaded
from slopegame.app.render.art.themes import Theme
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.app.render.gates import Gate
from slopegame.game.level import Level
from slopegame.game.triggers import GOAL
from slopegame.terrain.grid import Grid
from slopegame.terrain.shapes import Point

_MAX_FINISHES = 4
_POSTS = (2, 6)  # tiles from the goal: of the arch, and of the bunting
_HEIGHTS = (2.9, 2.3)  # tiles, of those posts
_SUNK = 0.3  # tiles by which a post reaches into the ground, which may slope


class _Prop(NamedTuple):
    """A picture and its place, in tiles."""

    texture: arcade.Texture
    centre: Point
    size: Point
    angle: float = 0


class StructureLayer:
    """Draws a level's finishes and the pillars of its gates."""

    def __init__(self, level: Level, theme: Theme, gates: Sequence[Gate]):
        self._grid, self._sprites = level.grid, SpriteBatch()
        self._props = [*_pillars(level.grid, theme, gates)] if gates else []
        if not level.artwork:  # a map with pictures of its own has a style of its own
            self._props += _finishes(level)

    def draw(self, camera: Camera) -> None:
        width, height = self._grid.tile_width, self._grid.tile_height
        left, _, right, _ = camera.bounds(4 * width)
        for texture, (x, y), (wide, tall), angle in self._props:
            if left < x * width < right:
                size = wide * width * camera.scale[0], tall * height * camera.scale[1]
                self._sprites.put(texture, camera.to_screen(x * width, y * height), size, angle)
        self._sprites.draw()


def _pillars(grid: Grid, theme: Theme, gates: Sequence[Gate]) -> Iterator[_Prop]:
    """A pillar under each end of each gate's lintel, which holds it up once the door is gone."""
    pillar = preloaded(structures.pillar(theme))
    for gate in gates:
        for column, row in gate.ends:
            foot = _ground_at(grid, column + 0.5, row - 0.5, 8)
            if foot is not None:
                yield _upright(pillar, column + 0.5, foot - _SUNK, row, 1)


def _finishes(level: Level) -> Iterator[_Prop]:
    grid, dressed = level.grid, list[Point]()
    goals = (each for each in level.triggers if each.kind is GOAL)
    for goal in islice(goals, 10 * _MAX_FINISHES):
        x, y = (goal.left + goal.right) / 2 / grid.tile_width, goal.bottom / grid.tile_height
        is_apart = all(hypot(x - u, y - v) > 2 * _POSTS[1] for u, v in dressed)
        if is_apart and len(dressed) < _MAX_FINISHES:
            dressed.append((x, y))
            yield from _finish(grid, x, y)


def _finish(grid: Grid, x: float, y: float) -> Iterator[_Prop]:
    """An arch over a goal, with bunting to each side. A post with no ground is left out."""
    feet = {side: _ground_at(grid, x + side * _POSTS[0], y + 1.5, 4) for side in (-1, 1)}
    if None in feet.values():
        return
    top = y + _HEIGHTS[0]
    post, bunting = preloaded(structures.post()), preloaded(structures.bunting())
    for side, foot in feet.items():
        inner, outer = (x + side * distance for distance in _POSTS)
        if (ground := _ground_at(grid, outer, y + 2, 5)) is not None:
            tip = ground + _HEIGHTS[1]
            across, up = side * (outer - inner), side * (tip - top - 0.8)
            middle = (inner + outer) / 2, (tip + top + 0.8) / 2
            yield _Prop(bunting, middle, (hypot(across, up), 2), degrees(atan2(up, across)))
            yield _Prop(preloaded(structures.balloons()), (outer, tip + 0.95), (2, 2))
            yield _upright(post, outer, ground - _SUNK, tip, 0.18)
        yield _upright(post, inner, (foot or 0) - _SUNK, top + 0.2, 0.3)
    yield _Prop(preloaded(structures.banner()), (x, top + 1.2), (5, 2.4))


def _upright(texture: arcade.Texture, x: float, bottom: float, top: float, width: float) -> _Prop:
    return _Prop(texture, (x, (bottom + top) / 2), (width, top - bottom))


def _ground_at(grid: Grid, x: float, y: float, within: int) -> float | None:
    """The height of lasting, solid ground up to `within` tiles under a point in the air."""
    if not 0 < x < grid.columns:
        return None
    for row in range(int(y), int(y) - within, -1):
        tile = grid.tile(int(x), row)
        spans = tile.shape.columns[round(x % 1 * tile.shape.width)]
        if spans and not tile.material.destructible:
            height = row + spans[-1][1] / tile.shape.height
            return height if height <= y else None
    return None
