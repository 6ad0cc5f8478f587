"""Ground as a chain of line segments, after iamrece's "platform slopes".

Gravity pulls on every tick. If that puts the middle of the feet in a segment's box and under its
line, the pull is taken back and the feet snap to the line; the sprite is turned to lie flat on it.
Corrected: the source's trigonometry is after the nearest point, which needs none.
"""

from dataclasses import dataclass
from math import ceil

from slopegame.movement.controller import ProbeRole, Probes, Query, Stroke
from slopegame.movement.controllers.box import BoxController, BoxHero
from slopegame.movement.controllers.chains import Chains, Link
from slopegame.movement.tuning import Tuning
from slopegame.terrain.shapes import EPSILON, Point, box, height_at, quantize
from slopegame.terrain.terrain import Terrain


@dataclass
class SegmentHero(BoxHero):
    link: Link | None = None  # the segment that it stands on
    projected: Point = (0.0, 0.0)  # the feet, before they were snapped to it


class Segment(BoxController[SegmentHero]):
    name = "segment"
    hero_type = SegmentHero
    knows_lines = True

    def __init__(self, terrain: Terrain, tuning: Tuning):
        super().__init__(terrain, tuning)
        self.chains = Chains(terrain)

    def box(self) -> tuple[float, float]:
        """Walls stop the body from the knees up. Below that, its corners are in every slope."""
        return self.body_shape.bevel_height, self.tuning.height

    def move(self, hero: SegmentHero, side: int, jump: bool) -> None:
        if jump:
            self.jump(hero, self.tuning.jump_speed)
        dx = side * self.tuning.segment_speed
        self.pull(hero)
        if not self.snap(hero, dx):
            self.walk_level(hero, dx)
            if not (hero.wall_side and self.snap(hero, 0)):
                hero.link, hero.grounded = None, self.fly(hero)

    def snap(self, hero: SegmentHero, dx: float) -> bool:
        """Stand on the highest segment that a move by `dx` and gravity would hit."""
        x, y = hero.exact_x + dx, hero.y
        if hero.vspeed > 0 or not (hits := self.hits(x, y + hero.vspeed)):
            return False
        link = max(hits, key=lambda hit: (height_at(hit[0], hit[1], x), hit[0][1] + hit[1][1]))
        # Beside a wall the nearest point may be in it, and then the feet go straight to the line.
        for place in (nearest(link, x, y), (x, height_at(*link, x))):
            if self.can_reach(hero, *place):
                hero.shift(place[0] - hero.exact_x, place[1] - y)
                hero.link, hero.projected, hero.grounded, hero.vspeed = link, (x, y), True, 0.0
                return True
        return False

    def can_reach(self, hero: SegmentHero, x: float, y: float) -> bool:
        """Walls are the box's business. It is tried often enough on the way to miss none."""
        dx, dy = x - hero.exact_x, y - hero.y
        tries = max(ceil(abs(dx) / self.body_shape.half_width), 1)
        shares = (n / tries for n in range(tries))
        return not any(self.collider.meeting(x - share * dx, y - share * dy) for share in shares)

    def hits(self, x: float, y: float) -> list[Link]:
        near = self.chains.near(x)
        return [n for n in near if self.in_box(n, x, y) and y <= height_at(*n, x) + EPSILON]

    def in_box(self, link: Link, x: float, y: float) -> bool:
        left, bottom, right, top = self._bounds(link)
        return left <= x <= right and bottom <= y <= top + EPSILON

    def _bounds(self, link: Link) -> tuple[float, float, float, float]:
        (x0, y0), (x1, y1) = link
        return x0, min(y0, y1) - self.tuning.segment_depth, x1, max(y0, y1)

    def stands(self, hero: SegmentHero) -> bool:
        return hero.vspeed <= 0 and bool(self.hits(hero.exact_x, hero.y - 0.5))

    def slope_under(self, hero: SegmentHero, was_grounded: bool) -> float:
        if hero.link is None:
            return 0.0
        (x0, y0), (x1, y1) = hero.link
        return (y1 - y0) / (x1 - x0)

    def queries(self) -> list[Query]:
        return [*super().queries(), (self, "in_box")]

    def probes(self, hero: SegmentHero) -> Probes:
        """The segments and the box are at their own size, and the projection is enlarged."""
        x, y = hero.exact_x, hero.y
        strokes: list[Stroke] = [
            (ProbeRole.BLOCKED, n) for n in self.chains.near(x) if n != hero.link
        ]
        if hero.link is None:
            return Probes("no segment hit", tuple(strokes))
        corners = box(*self._bounds(hero.link))
        strokes += [(ProbeRole.GUIDE, (*corners, corners[0])), (ProbeRole.CHOSEN, hero.link)]
        a, b = x - hero.projected[0], y - hero.projected[1]
        zoom = self.zoom_for(max(self.tuning.segment_speed, abs(a), abs(b)))
        strokes = [
            (role, tuple(((px - x) / zoom, (py - y) / zoom) for px, py in points))
            for role, points in strokes
        ]
        strokes += [(ProbeRole.BLOCKED, ((-a, -b),)), (ProbeRole.CHOSEN, ((-a, -b), (0, 0)))]
        caption = f"projected by {round(a, 1) + 0.0:+g}, {round(b, 1) + 0.0:+g}"
        return Probes(caption, tuple(strokes), (x, y), zoom)


def nearest(link: Link, x: float, y: float) -> Point:
    """Along the normal from (x, y), and not from an end, so that left and right round alike."""
    left, right = link
    run, rise = right[0] - left[0], right[1] - left[1]
    share = (height_at(left, right, x) - y) * run / (run * run + rise * rise)
    x, y = x - quantize(share * rise), y + quantize(share * run)
    return left if x < left[0] else right if x > right[0] else (x, y)
