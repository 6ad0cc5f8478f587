"""What the level builder does to tracks: it refuses bad ones, and puts loops on the ground."""

from itertools import pairwise

from slopegame.loaders.problems import BuildError, Problem
from slopegame.movement.tuning import Tuning
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.grid import Grid
from slopegame.terrain.tracks import Track, ball_radius

_NEAR_MISS = 0.3  # tiles by which a loop may miss the ground and still be put on it


def check_track(track: Track, tile_height: int) -> None:
    """Refuse a track that can't be ridden. The error has the corner that is at fault."""
    if len(track.points) < 2:
        raise BuildError(Problem.ONE_POINT)
    for a, b in pairwise(track.points):
        if a == b:
            raise BuildError(Problem.REPEATED_POINT, a)
    for (x0, y0), (x1, y1), (x2, y2) in zip(*(track.points[n:] for n in range(3)), strict=False):
        is_straight = (x1 - x0) * (y2 - y1) == (y1 - y0) * (x2 - x1)
        if is_straight and (x1 - x0) * (x2 - x1) + (y1 - y0) * (y2 - y1) < 0:
            raise BuildError(Problem.HAIRPIN, (x1, y1))
    hero = Tuning().scaled(tile_height)
    ball = ball_radius(BodyShape.of(hero.width, hero.height, hero.max_angle))
    if track.is_too_small_a_loop(ball):
        raise BuildError(Problem.SMALL_LOOP, track.points[0])
    for bend in track.bends():
        if 0 < bend.radius < ball:
            raise BuildError(Problem.TIGHT_BEND, bend.corner)


def on_the_ground(loop: Track, grid: Grid) -> Track:
    """A loop moved up or down onto the nearest ground, if its lowest point is only just off it."""
    (x, y), miss = loop.points[0], _NEAR_MISS * grid.tile_height
    tops = []
    for column, row in grid.cells_in(x, y - miss, x, y + miss):  # on a seam, of both sides
        tile, bottom = grid.tile(column, row), row * grid.tile_height
        across = int(x) - column * grid.tile_width
        above = grid.tile(column, row + 1).shape.columns[across]
        is_covered = bool(above) and above[0][0] == 0 < above[0][1]
        heights = [top for _, top in tile.shape.columns[across]]
        heights = [top for top in heights if not (is_covered and top == grid.tile_height)]
        heights += [each.here for each in (*tile.segments, ())[across]]
        heights += [each.there for each in ((), *tile.segments)[across]]
        tops += [bottom + top for top in heights]
    nearest = min(sorted(tops), key=lambda top: abs(top - y), default=y)
    return (
        Track.loop(int(x), round(nearest), int(loop.radius)) if abs(nearest - y) <= miss else loop
    )
