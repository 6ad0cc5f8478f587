"""Platforms that go to and fro. Where one is depends on the tick alone."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

from slopegame.movement.body import Body, sign
from slopegame.movement.push import headroom, push_body, rides
from slopegame.terrain.clearance import Clearance
from slopegame.terrain.polygons import trapezoids
from slopegame.terrain.shapes import KinematicShape, Point, Polygon, Shape
from slopegame.terrain.terrain import Terrain

MAX_PLATFORM_SPEED = 16  # px a tick
MAX_PLATFORM_SIZE = 2048  # px a side
_NEAR = MAX_PLATFORM_SPEED + 2  # px

Load = tuple[Body, Clearance]  # a body that platforms may move


class Platform(NamedTuple):
    """A platform of a level: its shape, and its way to and fro."""

    home: KinematicShape
    by: Point  # from home to the far end
    ticks: int  # one way
    wait: int  # ticks at each end

    @classmethod
    def of(cls, corners: Polygon, by: Point, speed: float, wait: int) -> "Platform":
        """A platform from its outline, whose corners are on whole pixels of the map."""
        xs, ys = ([int(value) for value in each] for each in zip(*corners, strict=True))
        left, bottom = min(xs), min(ys)
        outline = tuple((x - left, y - bottom) for x, y in corners)
        shape = _shape_of(outline, max(xs) - left, max(ys) - bottom)
        ticks = max(ceil(sqrt(by[0] * by[0] + by[1] * by[1]) / speed), 1)
        return cls(KinematicShape(shape, left, bottom), by, ticks, wait)

    def offset(self, tick: int) -> Point:
        """Exactly how far it is from home. It sets off at tick 0."""
        _, (across, up), ticks, wait = self
        back, gone = divmod(tick % (2 * (ticks + wait)), ticks + wait)
        gone = gone if gone < ticks else ticks
        gone = ticks - gone if back else gone
        return across * gone / ticks, up * gone / ticks

    def kinematic(self, tick: int) -> KinematicShape:
        """Its shape where it is at `tick`, on whole pixels."""
        (shape, x, y), (dx, dy) = self.home, self.offset(tick)
        return KinematicShape(shape, x + round(dx), y + round(dy))

    def velocity(self, tick: int) -> Point:
        (x0, y0), (x1, y1) = self.offset(tick - 1), self.offset(tick)
        return x1 - x0, y1 - y0


@lru_cache(maxsize=64)
def _shape_of(outline: Polygon, width: int, height: int) -> Shape:
    """Platforms of one outline share their shape, and so its columns and its picture."""
    return Shape(width, height, trapezoids(outline))


def move_platforms(
    platforms: Sequence[Platform], tick: int, terrain: Terrain, loads: list[Load]
) -> list[Body]:
    """Bring the platforms to where they are at `tick`. Returns the bodies that were squeezed."""
    # The broad phase: a body is near only the platforms whose x is within this much of its own.
    widest = max(clearance.body_shape.half_width for _, clearance in loads) if loads else 0
    reach = 2 * widest + _NEAR
    squeezed: list[Body] = []
    kinematics = list(terrain.kinematics)
    for index, platform in enumerate(platforms):
        target = platform.kinematic(tick)
        left, right = target.x - reach, target.x + target.shape.width + reach
        if near := [
            each for each in loads if left <= each[0].x <= right and _is_near(each, target)
        ]:
            terrain.set(terrain.edits, tuple(kinematics))
            riders = [rides(body, clearance, kinematics[index]) for body, clearance in near]
            for (body, _), riding in zip(near, riders, strict=True):
                if riding:
                    body.ride(platform.velocity(tick))
            squeezed += _push(terrain, index, target, near, riders)
        kinematics[index] = target
    terrain.set(terrain.edits, tuple(kinematics))
    return squeezed


def _is_near(load: Load, platform: KinematicShape) -> bool:
    """Whether a platform could carry or push a body on this tick, or change the floor under it."""
    body, clearance = load
    shape, eased = clearance.body_shape, clearance.terrain.physics.eases_ledges
    across = shape.half_width * (2 if eased else 1) + _NEAR
    below = shape.bevel_height * (4 if eased else 1) + _NEAR
    top = body.y + shape.height + _NEAR
    return platform.touches(body.x - across, body.y - below, body.x + across, top)


def _push(
    terrain: Terrain, index: int, target: KinematicShape, loads: list[Load], riders: list[bool]
) -> list[Body]:
    """Move one platform a pixel at a time, so that it passes through nobody."""
    squeezed = []
    left = list(zip(loads, riders, strict=True))
    while (kinematic := terrain.kinematics[index]) != target:
        across, up = target.x - kinematic.x, target.y - kinematic.y
        dx, dy = (sign(across), 0) if abs(across) > abs(up) else (0, sign(up))
        ceilings = [headroom(body, clearance) for (body, clearance), _ in left]
        moved = kinematic._replace(x=kinematic.x + dx, y=kinematic.y + dy)
        terrain.set(
            terrain.edits, (*terrain.kinematics[:index], moved, *terrain.kinematics[index + 1 :])
        )
        fits = [
            push_body(body, clearance, dx, riding and body.grounded, ceiling)
            for ((body, clearance), riding), ceiling in zip(left, ceilings, strict=True)
        ]
        squeezed += [body for ((body, _), _), ok in zip(left, fits, strict=True) if not ok]
        left = [each for each, ok in zip(left, fits, strict=True) if ok]
    return squeezed
