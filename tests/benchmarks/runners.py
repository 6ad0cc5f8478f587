"""Each engine with a 20 x 28 px hero on the same map, behind one interface.

A runner has `tick()`, `feet` and `can_jump()`, and runs right at `speed` px a tick.
"""

from collections import defaultdict
from functools import lru_cache

import arcade
import pymunk
from shapely import Polygon, get_parts, union_all

from slopegame import Keys, PhysicsEngineSlopes, Tuning, World
from slopegame.terrain.polygons import trapezoids
from tests.arcade_scenes import listed, player_at, polygons_of, sprite_of
from tests.scenes import HALF_WIDTH, HEIGHT, TILE

GRAVITY = 0.5  # px a tick², for all
RATE = 60  # ticks a second; pymunk counts in seconds


@lru_cache(maxsize=4)
def ground_of(level):
    return union_all([Polygon(each) for each in polygons_of(level)]).simplify(0)


@lru_cache(maxsize=4)
def walls_of(level, hashed=True):
    """A sprite for each tile. Of 32, 64 and 128 px, a hash of 32 px is arcade's fastest here."""
    return listed(*map(sprite_of, polygons_of(level)), hashed=hashed, cell=TILE)


def cell_walls_of(level):
    """A sprite for each cell of freehand ground, which we keep as several pieces."""
    cells = defaultdict(list)
    for piece in map(Polygon, polygons_of(level)):
        cells[level.grid.cell_at(*piece.centroid.coords[0])].append(piece)
    hulls = (union_all(pieces).convex_hull for pieces in cells.values())
    return listed(*(sprite_of(hull.exterior.coords[:-1]) for hull in hulls), cell=TILE)


@lru_cache(maxsize=4)
def merged_pieces(level):
    """The ground in few convex pieces, so that pymunk has no seams to catch on."""
    return [
        piece
        for part in get_parts(ground_of(level))
        for piece in trapezoids(tuple(part.exterior.coords[:-1]))
    ]


class Ours:
    name = "slopegame `World`"

    def __init__(self, level, start, speed):
        tuning = Tuning(run_speed=speed or 4)
        self.world = World(level, tuning=tuning, start=start, velocity=(speed, 0))
        self.speed = speed

    @property
    def feet(self):
        return self.world.state[1:3]

    def tick(self):
        self.world.step(Keys(right=self.speed > 0))

    def can_jump(self):
        saved = self.world.snapshot()
        events = self.world.step(Keys(right=True, jump=True)).events
        self.world.restore(saved)
        return "jump" in events


class Platformer:
    name, engine_class = "arcade `PhysicsEnginePlatformer`", arcade.PhysicsEnginePlatformer

    def __init__(self, level, start, speed):
        self.player, self.walls = player_at(*start), walls_of(level)
        self.engine = self.engine_class(self.player, walls=self.walls, gravity_constant=GRAVITY)
        self.player.change_x = self.speed = speed
        self.tick, self.can_jump = self.engine.update, self.engine.can_jump

    @property
    def feet(self):
        return self.player.center_x, self.player.bottom


class DropIn(Platformer):
    name, engine_class = "slopegame `PhysicsEngineSlopes`", PhysicsEngineSlopes


class Snapped(Platformer):
    """What a careful user adds: after each update, go down to ground that a step has left."""

    name = "the same, snapped down after each update"

    def __init__(self, level, start, speed):
        super().__init__(level, start, speed)
        self.tick = self._tick

    def _tick(self):
        player = self.player
        self.engine.update()
        if player.change_y <= 0 and self.engine.can_jump(abs(self.speed) + 2):
            while not arcade.check_for_collision_with_list(player, self.walls):
                player.center_y -= 1
            player.center_y += 1
            player.change_y = 0


def space_of(level):
    space = pymunk.Space()
    space.gravity = 0, -GRAVITY * RATE * RATE
    for piece in merged_pieces(level):
        shape = pymunk.Poly(space.static_body, piece)
        shape.friction = 1
        space.add(shape)
    return space


def add_box(space, x, y, width=2 * HALF_WIDTH, height=HEIGHT):
    """An upright box with rounded corners, which other such boxes pass through."""
    body = pymunk.Body(1, float("inf"))
    body.position = x, y + height / 2
    shape = pymunk.Poly.create_box(body, (width - 2, height - 2), radius=1)
    shape.filter = pymunk.ShapeFilter(group=1)
    space.add(body, shape)
    return body, shape


class Pymunk:
    """Its speed across is set on each tick, and it has friction only when it stands."""

    name = "pymunk alone"

    def __init__(self, level, start, speed):
        self.space, self.speed = space_of(level), speed
        self.body, shape = add_box(self.space, *start)
        shape.friction = 0 if speed else 10

    @property
    def feet(self):
        return self.body.position.x, self.body.position.y - HEIGHT / 2

    def tick(self):
        if self.speed:
            self.body.velocity = self.speed * RATE, self.rise()
        self.step()

    def rise(self):
        """Unless it is capped, pushing at a slope tick after tick throws the body high."""
        return min(self.body.velocity.y, self.speed * RATE / 2)

    def step(self):
        self.space.step(1 / RATE)

    def can_jump(self):
        """As in arcade's own engine, ground within 5 px below will do."""
        return self.ground(0, 5) is not None

    def ground(self, ahead, depth):
        """The height that the box would rest at, by rays under its middle and its corners."""
        (x, y), others = self.feet, pymunk.ShapeFilter(group=1)
        across = (x + ahead + n for n in (-HALF_WIDTH, 0, HALF_WIDTH))
        rays = (((at, y + HEIGHT), (at, y - depth)) for at in across)
        hits = (self.space.segment_query_first(*ray, 0, others) for ray in rays)
        return max((hit.point.y for hit in hits if hit and hit.alpha), default=None)


class Guided(Pymunk):
    """What a careful user adds: aim at the ground where the step will end."""

    name = "the same, steered to the ground by rays"

    def rise(self):
        ground = self.ground(self.speed, self.speed + 2)
        return super().rise() if ground is None else (ground - self.feet[1]) * RATE


class Substepped(Guided):
    """What a careful user adds against tunnelling."""

    name, substeps = "the same, in 8 steps to a tick", 8

    def step(self):
        rise = self.body.velocity.y
        for _ in range(self.substeps):
            if self.speed:
                self.body.velocity = self.body.velocity.x, rise
            self.space.step(1 / RATE / self.substeps)


class ArcadePymunk(Pymunk):
    """Arcade's wrapper, steered in the same way."""

    name = "arcade `PymunkPhysicsEngine`"

    def __init__(self, level, start, speed):
        self.engine = arcade.PymunkPhysicsEngine(gravity=(0, -GRAVITY * RATE * RATE))
        for piece in merged_pieces(level):
            self.engine.add_sprite(sprite_of(piece), friction=1, body_type=self.engine.STATIC)
        player = player_at(*start, 2 * HALF_WIDTH - 2, HEIGHT - 2)
        player.center_y += 1
        upright, friction = self.engine.MOMENT_INF, 0 if speed else 10
        self.engine.add_sprite(player, friction=friction, moment_of_inertia=upright, radius=1)
        physics = self.engine.get_physics_object(player)
        physics.shape.filter = pymunk.ShapeFilter(group=1)
        self.space, self.body, self.speed = self.engine.space, physics.body, speed
        self.step = self.engine.step


RUNNERS = (Ours, DropIn, Platformer, Snapped, ArcadePymunk, Pymunk, Guided, Substepped)
