"""The angle sweep, after Sonicfreak's "Slopes" on the YoYo Games wiki.

The move starts straight down and is turned upwards until the box is free at its end. As there,
`hspeed` is signed, so the angles of a leftward move are those of the opposite direction.
Corrected: `max_angle` counts from the horizontal, and y is scaled by `hspeed` like x.
"""

from dataclasses import dataclass
from math import ceil, cos, radians, sin
from typing import NamedTuple

from slopegame.movement.controller import ProbeRole, Probes, Stroke
from slopegame.movement.controllers.box import BoxController, BoxHero
from slopegame.movement.tuning import Tuning
from slopegame.terrain.shapes import EPSILON, Point, quantize
from slopegame.terrain.terrain import Terrain

_DRAWN_APART = 9  # degrees; closer rays would be a blot


class Ray(NamedTuple):
    angle: float  # the source's
    climb: float  # the same, in degrees above the horizontal
    dx: float
    dy: float


@dataclass
class SweepHero(BoxHero):
    origin: Point = (0.0, 0.0)  # of the last sweep
    tried: tuple[Ray, ...] = ()
    taken: Ray | None = None


class Sweep(BoxController[SweepHero]):
    name = "sweep"
    hero_type = SweepHero

    def __init__(self, terrain: Terrain, tuning: Tuning):
        super().__init__(terrain, tuning)
        # In the air the sweep starts level, or the move would go straight down.
        self._fans = {
            (side, grounded): _fan(tuning, side, tuning.sweep_start_angle - 360 if grounded else 0)
            for side in (-1, 1)
            for grounded in (False, True)
        }

    def move(self, hero: SweepHero, side: int, jump: bool) -> None:
        if jump:
            self.jump(hero, self.tuning.jump_speed)
        hero.tried, hero.taken = (), None
        if side:
            self.sweep(hero, side)
        self.fall(hero)

    def sweep(self, hero: SweepHero, side: int) -> None:
        x, y = hero.origin = hero.exact_x, hero.y
        fan = hero.tried = self._fans[side, hero.grounded]
        for number, ray in enumerate(fan):
            if not self.collider.meeting(x + ray.dx, y + ray.dy):
                hero.tried, hero.taken = fan[:number], ray
                hero.shift(ray.dx, ray.dy)
                return
        self.walk_level(hero, side * self.tuning.sweep_hspeed)

    def probes(self, hero: SweepHero) -> Probes:
        if not hero.tried and not hero.taken:
            return Probes("no move, so no sweep")
        shown = hero.tried[:: ceil(_DRAWN_APART / self.tuning.sweep_increment)]
        strokes: list[Stroke] = [(ProbeRole.BLOCKED, ((0, 0), (ray.dx, ray.dy))) for ray in shown]
        caption = f"all {len(hero.tried)} angles blocked"
        if ray := hero.taken:
            strokes.append((ProbeRole.CHOSEN, ((0, 0), (ray.dx, ray.dy))))
            caption = f"{len(hero.tried)} blocked, took {ray.climb:+.3g}°"
        zoom = self.zoom_for(self.tuning.sweep_hspeed)
        return Probes(caption, tuple(strokes), self.corner(*hero.origin, hero.facing), zoom)


def _fan(tuning: Tuning, side: int, lowest: float) -> tuple[Ray, ...]:
    """The moves to try, in order. Sines differ between platforms, so they are rounded, once."""
    hspeed, rays = side * tuning.sweep_hspeed, []
    for turns in range(
        int((tuning.sweep_max_angle - lowest) / tuning.sweep_increment + EPSILON) + 1
    ):
        climb = lowest + turns * tuning.sweep_increment
        angle = side * climb % 360  # up from 270 to the right, and down from 90 to the left
        cosine, sine = (round(of(radians(angle)), 9) for of in (cos, sin))
        rays.append(Ray(angle, climb, quantize(cosine * hspeed), quantize(sine * hspeed)))
    return tuple(rays)
