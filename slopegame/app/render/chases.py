"""Drawing the chases: a ball and its cloud, or a liquid. The ground is drawn over them."""

from collections.abc import Iterator, Sequence
from math import ceil, degrees, floor, sin, sqrt

import arcade

from slopegame.app.render.art.chasers import BALL_LOOKS, LIQUID_LOOKS, ball, puff, wave
from slopegame.app.render.batch import SpriteBatch
from slopegame.app.render.camera import Camera
from slopegame.game.chases import Chase, Pursuit
from slopegame.game.world import World
from slopegame.terrain.grid import Grid
from slopegame.terrain.queries import surface_below
from slopegame.terrain.shapes import Point
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import TILE

RADIUS = 2.5 * TILE  # of a ball
_STEP = TILE // 2  # px between the heights of its way
_FALL = 0.1  # the most that its way bends down, in gradient a step
_LIFTS = (2, 6, 20)  # radii above the last floor to seek the next from; only a cliff needs them all
_PUFFS, _PUFF_GAP = 14, 1.25 * TILE
_WAVE = (4 * TILE, TILE)


class ChaseLayer:
    """Draws a level's chases."""

    def __init__(self, world: World):
        self._chases, self._sprites = world.level.chases, SpriteBatch()
        self._ways = {c: way_of(c, world.terrain) for c in self._chases if not c.rises}
        for chase in self._chases:
            for texture in (wave(),) if chase.rises else (ball(BALL_LOOKS[chase.name]), puff()):
                arcade.get_window().ctx.default_atlas.add(texture)

    def draw(self, camera: Camera, pursuits: Sequence[Pursuit], seconds: float) -> None:
        for chase, pursuit in zip(self._chases, pursuits, strict=True):
            (self._draw_liquid if chase.rises else self._draw_ball)(camera, chase, pursuit, seconds)

    def _draw_ball(self, camera: Camera, chase: Chase, pursuit: Pursuit, seconds: float) -> None:
        look, gone, zoom = BALL_LOOKS[chase.name], pursuit.gone, camera.zoom
        # A puff stays where it was raised, and swells and fades as the ball leaves it.
        last = floor(gone / _PUFF_GAP)
        for n in range(max(last - _PUFFS, 0), last + 1) if pursuit.is_on else ():
            age = (gone / _PUFF_GAP - n) / (_PUFFS + 1)
            size = 2 * RADIUS * look.cloud_size * sqrt(age) * (1.3 + 0.3 * sin(2.4 * n))
            x, y = self._centre(chase, n * _PUFF_GAP)
            place = camera.to_screen(x, y - RADIUS + 0.35 * size)
            colour = (*look.cloud, round(255 * (1 - age**3)))
            turn = 40 * sin(n + seconds)
            self._sprites.put(puff(), place, (size * zoom, size * zoom), turn, colour)
        size, turn = 2.13 * RADIUS * zoom, -chase.way * degrees(gone / RADIUS)
        self._sprites.put(
            ball(look), camera.to_screen(*self._centre(chase, gone)), (size, size), turn
        )
        self._sprites.draw()

    def _centre(self, chase: Chase, gone: float) -> Point:
        """Where a ball's centre is when its front has gone so far."""
        way, (step, share) = self._ways[chase], divmod(gone / _STEP, 1)
        low, high = way[int(step)], way[int(step) + 1]
        return chase.start[0] + chase.way * (gone - RADIUS), low + (high - low) * share

    def _draw_liquid(self, camera: Camera, chase: Chase, pursuit: Pursuit, seconds: float) -> None:
        look, (left, bottom, right, top) = LIQUID_LOOKS[chase.name], chase.covered(pursuit)
        seen, (length, height) = camera.bounds(TILE), _WAVE
        left, right = max(left, seen[0]), min(right, seen[2])
        if left >= right or top < seen[1] or bottom > seen[3]:
            return
        (x0, y0), (x1, y1) = camera.to_screen(left, bottom), camera.to_screen(right, top)
        size, ctx = (length * camera.scale[0], height * camera.zoom), arcade.get_window().ctx
        for colour, lift, speed in ((look.foam, 5, -30), (look.colour, -2, 45)):
            drift = speed * seconds % length
            for n in range(floor((left - drift) / length), ceil((right - drift) / length)):
                place = camera.to_screen(drift + (n + 0.5) * length, top + lift - height / 4)
                self._sprites.put(wave(), place, size, colour=(*colour, 255))
        ctx.scissor = max(round(x0), 0), 0, max(round(x1) - max(round(x0), 0), 0), camera.height
        self._sprites.draw()
        ctx.scissor = None
        y0, y1 = max(y0 - size[1], 0), max(y1 - 0.7 * size[1], 0)
        arcade.draw_lrbt_rectangle_filled(x0, x1, min(y0, y1), y1, look.colour)


def way_of(chase: Chase, terrain: Terrain) -> list[float]:
    """The heights of a ball's centre, as it rolls over the ground and flies off crests."""
    floors, reach = list(_floors(chase, terrain)), int(RADIUS / _STEP)
    lifts = [sqrt(RADIUS**2 - (n * _STEP) ** 2) for n in range(-reach, reach + 1)]
    way: list[float] = []
    for at in range(len(floors) - 2 * reach):
        height = max(floor + lift for floor, lift in zip(floors[at:], lifts, strict=False))
        if len(way) > 1:
            height = max(height, way[-1] + min(way[-1] - way[-2], _STEP / 2) - _FALL * _STEP)
        way.append(height)
    return way


def _floors(chase: Chase, terrain: Terrain) -> Iterator[float]:
    """The ground from a ball's diameter behind the start, each step found from the last."""
    (x, y), behind = chase.start, 2 * int(RADIUS / _STEP)
    start = surface_below(terrain, x, y + TILE)
    y = start[0] if start else y
    yield from [y] * behind
    for step in range(ceil(chase.length / _STEP) + 2):
        ahead = x + chase.way * step * _STEP
        lifts = _LIFTS if _is_cliff(terrain.grid, (ahead, y), chase.way) else _LIFTS[:1]
        found = (surface_below(terrain, ahead, y + lift * RADIUS) for lift in lifts)
        y = next(filter(None, found), (y,))[0]
        yield y


def _is_cliff(grid: Grid, foot: Point, way: int) -> bool:
    """Whether a ball meets a thick wall, which it climbs. It goes through a door."""
    cells = (grid.cell_at(foot[0] + way * depth, foot[1] + RADIUS) for depth in (0, RADIUS))
    return not any(grid.tile(*cell).shape.empty for cell in cells)
