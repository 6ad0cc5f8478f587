"""The column scan, after "Swift slope movement in platform games".

The place one move ahead is tried at each height, from below upwards, and the hero snaps to the
first where its box is free. Only that column is looked at, so a step is as good as an incline.
Corrected: the scan reaches as far as the steepest slope does, and a drop is judged by its size.
"""

from dataclasses import dataclass
from math import ceil, radians, tan

from slopegame.movement.controller import ProbeRole, Probes, Stroke
from slopegame.movement.controllers.box import BoxController, BoxHero
from slopegame.movement.tuning import Tuning
from slopegame.terrain.shapes import Point, quantize
from slopegame.terrain.terrain import Terrain


@dataclass
class ScanHero(BoxHero):
    origin: Point | None = None  # of the last tick's scan
    found: int | None = None  # the first free height


class Scan(BoxController[ScanHero]):
    name = "scan"
    hero_type = ScanHero

    def __init__(self, terrain: Terrain, tuning: Tuning):
        super().__init__(terrain, tuning)
        self.max_hor = quantize(tuning.scan_max_hor)
        # Rounded once, because tan differs between platforms.
        gradient = round(tan(radians(tuning.scan_max_slope)), 6)
        self.max_height = min(self.max_hor * gradient, terrain.grid.height)
        self.reach = ceil(self.max_height)

    def move(self, hero: ScanHero, side: int, jump: bool) -> None:
        if jump:
            self.jump(hero, self.tuning.jump_speed)
        hero.origin = hero.found = None
        if side and hero.grounded:
            hero.origin = hero.exact_x, hero.y
            hero.found = self.scan(hero.exact_x + side * self.max_hor, hero.y)
        if hero.found is not None and abs(hero.found) < self.max_height:
            hero.shift(side * self.max_hor, hero.found)
        else:  # up to a wall, off a ledge, or through the air
            self.walk_level(hero, side * self.max_hor)
        self.fall(hero)

    def scan(self, x: float, y: float) -> int | None:
        heights = range(-self.reach, self.reach + 1)
        return next(
            (height for height in heights if not self.collider.meeting(x, y + height)), None
        )

    def probes(self, hero: ScanHero) -> Probes:
        if hero.origin is None:
            return Probes("no scan: " + ("standing" if hero.grounded else "in the air"))
        ahead, reach, found = hero.facing * self.max_hor, self.reach, hero.found
        strokes: list[Stroke] = [
            (ProbeRole.GUIDE, ((0, 0), (ahead, reach), (ahead, -reach), (0, 0)))
        ]
        blocked = range(-reach, reach + 1 if found is None else found, reach // 20 + 1)
        strokes += [(ProbeRole.BLOCKED, ((ahead, height),)) for height in blocked]
        caption = f"nothing free within {reach} px"
        if found is not None:
            caption = f"first free at {found:+d} px"
            strokes.append((ProbeRole.CHOSEN, ((ahead, found),)))
            if abs(found) < self.max_height:
                strokes.append((ProbeRole.CHOSEN, ((0, 0), (ahead, found))))
            else:
                caption += ": too steep"
        origin = self.corner(*hero.origin, hero.facing)
        return Probes(caption, tuple(strokes), origin, self.zoom_for(max(reach, self.max_hor)))
