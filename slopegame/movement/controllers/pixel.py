"""The pixel step, after Bentley's "GML Slopes and Platformer Movement for Beginners".

The hero moves a pixel at a time, and before each step measures how far the ground rises or drops.
The source has its own acceleration, jump and gravity, and they are kept; here y runs up.
Corrected: `fric` is `frict`, and the fraction of a speed is carried to the next tick.
"""

from dataclasses import dataclass
from math import ceil

from slopegame.movement.body import approach, sign
from slopegame.movement.controller import ProbeRole, Probes, Stroke
from slopegame.movement.controllers.box import BoxController, BoxHero
from slopegame.terrain.shapes import Point


@dataclass
class PixelHero(BoxHero):
    hspd: float = 0.0
    h_fraction: float = 0.0
    v_fraction: float = 0.0

    origin: Point = (0.0, 0.0)  # of the last tick's steps
    side: int = 0
    rises: tuple[int, ...] = ()  # one for each step on the ground
    refused: int = 0  # the rise that ended them


class Pixel(BoxController[PixelHero]):
    name = "pixel"
    hero_type = PixelHero
    reads = frozenset({"run_speed", "gravity"})

    def move(self, hero: PixelHero, side: int, jump: bool) -> None:
        tuning = self.tuning
        onground = self.collider.meeting(hero.x, hero.y - 1)
        rate = tuning.pixel_accel if side else tuning.pixel_frict
        hero.hspd = approach(hero.hspd, tuning.pixel_hspd_max * side, rate)
        if jump:
            self.jump(hero, tuning.pixel_vspd_max)
        if not onground:
            hero.vspeed = approach(hero.vspeed, -tuning.pixel_vspd_max, tuning.pixel_grav)
        self.move_sideways(hero, onground)
        self.move_upright(hero)
        hero.grounded = self.stands(hero)

    def move_sideways(self, hero: PixelHero, onground: bool) -> None:
        steps, hero.h_fraction = _whole(hero.hspd + hero.h_fraction)
        side, slope_max = sign(steps), self.tuning.pixel_slope_max
        climb_power, rises = slope_max, []
        hero.origin, hero.side, hero.refused = (hero.x, hero.y), side, 0
        for _ in range(abs(steps)):
            rise = 0
            if self.collider.meeting(hero.x + side, hero.y):
                rise = self.up_slope(hero, side) if onground else 0
                if not onground or rise > climb_power:
                    hero.hspd, hero.h_fraction, hero.wall_side, hero.refused = 0.0, 0.0, side, rise
                    break
                if self.tuning.pixel_climb_power:
                    climb_power -= rise
            elif onground and not self.collider.meeting(hero.x + side, hero.y - 1):
                drop = self.down_slope(hero, side)
                rise = -drop if drop <= slope_max else 0  # a ledge keeps the momentum
            hero.shift(side, rise)
            rises.append(rise)
        hero.rises = tuple(rises) if onground else ()

    def move_upright(self, hero: PixelHero) -> None:
        steps, hero.v_fraction = _whole(hero.vspeed + hero.v_fraction)
        for _ in range(abs(steps)):
            if self.collider.meeting(hero.x, hero.y + sign(steps)):
                hero.vspeed = hero.v_fraction = 0.0
                if steps > 0:
                    hero.emit("ceiling")
                break
            hero.shift(0, sign(steps))

    def up_slope(self, hero: PixelHero, side: int) -> int:
        """The climb to the next pixel, or one more than can be climbed."""
        dy = 0
        while dy <= self.tuning.pixel_slope_max and self.collider.meeting(
            hero.x + side, hero.y + dy
        ):
            dy += 1
        return dy

    def down_slope(self, hero: PixelHero, side: int) -> int:
        """The drop to the next pixel, or one more than can be followed."""
        dy, most = 0, self.tuning.pixel_slope_max
        while dy <= most and not self.collider.meeting(hero.x + side, hero.y - dy - 1):
            dy += 1
        return dy

    def spawn(self, x: int, y: float, vx: float, vy: float) -> PixelHero:
        hero = super().spawn(x, ceil(y), vx, vy)
        hero.hspd = vx
        return hero

    def probes(self, hero: PixelHero) -> Probes:
        if not hero.rises and not hero.refused:
            return Probes("no rise measured")
        strokes: list[Stroke] = []
        x = y = 0
        for rise in hero.rises:
            strokes.append((ProbeRole.CHOSEN, ((x, y), (x, y + rise))))
            strokes.append((ProbeRole.GUIDE, ((x, y + rise), (x + hero.side, y + rise))))
            x, y = x + hero.side, y + rise
        words = [f"{rise:+d}" if rise else "0" for rise in hero.rises[:6]]
        words += ["…"] * (len(hero.rises) > 6)
        if hero.refused:
            strokes.append((ProbeRole.BLOCKED, ((x, y), (x, y + hero.refused))))
            words.append(f"{hero.refused:+d} refused")
        zoom = self.zoom_for(max(self.tuning.pixel_hspd_max, self.tuning.pixel_slope_max / 2))
        origin = self.corner(*hero.origin, hero.side)
        return Probes(f"rises {' '.join(words)}", tuple(strokes), origin, zoom)


def _whole(distance: float) -> tuple[int, float]:
    """The whole pixels in a distance, and the rest. Five fifths must make one."""
    distance = round(distance, 9)
    return int(distance), distance - int(distance)
