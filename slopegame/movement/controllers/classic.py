"""Tonypa's Flash tile tutorial, step for step, with its numbers and its faults.

As there, y runs down, `x` and `y` are the hero's centre, and `width` and `height` are half sizes.
On a slope the hero is logically at the bottom of the tile, and only its clip is drawn higher.
"""

from dataclasses import dataclass
from math import floor

from slopegame.movement.body import Body
from slopegame.movement.controller import Controller, Keys, ProbeRole, Probes, Query, Stroke
from slopegame.movement.tuning import Tuning
from slopegame.terrain.shapes import box
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import SizedTile


@dataclass
class ClassicHero(Body):
    """The tutorial's `ob`. The fields of `Body` report where its clip is drawn."""

    ob_x: float = 0.0
    ob_y: float = 0.0
    clip_y: float = 0.0
    xtile: int = 0
    ytile: int = 0
    jump: bool = False
    jumpspeed: float = 0.0
    on_slope: int = 0
    addy: float = 0.0


class Classic(Controller[ClassicHero]):
    name = "classic"
    reads = frozenset({"run_speed", "gravity"})

    def __init__(self, terrain: Terrain, tuning: Tuning):
        super().__init__(terrain, tuning)
        self.tile_w, self.tile_h = terrain.grid.tile_width, terrain.grid.tile_height
        self.width, self.height = self.body_shape.half_width, tuning.height / 2

    def detect_keys(self, ob: ClassicHero, keys: Keys) -> None:
        if keys.jump:  # while it is held, left and right are never read
            if not ob.jump:
                if ob.on_slope:
                    ob.ob_y -= ob.addy
                    ob.ytile = floor(ob.ob_y / self.tile_h)
                ob.jump, ob.jumpspeed = True, self.tuning.classic_jumpstart
                ob.emit("jump")
        elif keys.right:
            self.move_char(ob, 1, 0, self.tuning.classic_speed)
        elif keys.left:
            self.move_char(ob, -1, 0, self.tuning.classic_speed)

        if ob.jump:
            ob.jumpspeed = min(ob.jumpspeed + self.tuning.classic_gravity, self.tile_h)
            if ob.jumpspeed:
                self.move_char(ob, 0, 1 if ob.jumpspeed > 0 else -1, abs(ob.jumpspeed))

    def move_char(self, ob: ClassicHero, dirx: int, diry: int, speed: float) -> None:
        upleft, upright, downleft, downright = self._corners(ob.ob_x, ob.ob_y + speed * diry)
        if diry == -1:
            if upleft and upright:
                ob.ob_y -= speed
            else:
                ob.ob_y, ob.jumpspeed = ob.ytile * self.tile_h + self.height, 0
                ob.emit("ceiling")
        if diry == 1:
            if downleft and downright:
                ob.ob_y += speed
            else:
                ob.ob_y, ob.jump = (ob.ytile + 1) * self.tile_h - self.height, False

        # On a slope the corners are inside the ground, so walls are ignored altogether.
        upleft, upright, downleft, downright = self._corners(ob.ob_x + speed * dirx, ob.ob_y)
        if dirx == -1:
            if (downleft and upleft) or ob.on_slope:
                ob.ob_x -= speed
                self._fall(ob)
            else:
                ob.ob_x, ob.wall_side = ob.xtile * self.tile_w + self.width, -1
        if dirx == 1:
            if (upright and downright) or ob.on_slope:
                ob.ob_x += speed
                self._fall(ob)
            else:
                ob.ob_x, ob.wall_side = (ob.xtile + 1) * self.tile_w - self.width, 1

        # Not in the tutorial, which has nothing beyond its maps: their sides hold even on a slope.
        ob.ob_x = min(max(ob.ob_x, self.width), self.terrain.grid.width - self.width)
        ob.facing = dirx or ob.facing
        ob.clip_y = ob.ob_y
        ob.xtile, ob.ytile = floor(ob.ob_x / self.tile_w), floor(ob.ob_y / self.tile_h)
        self.check_for_slopes(ob, diry, dirx)

    def check_for_slopes(self, ob: ClassicHero, diry: int, dirx: int) -> None:
        if self._tile(ob.xtile, ob.ytile + 1).slope and not ob.jump:  # a slope leads down from here
            ob.ytile += 1
            ob.ob_y += self.tile_h
        slope = self._tile(ob.xtile, ob.ytile).slope
        if slope and diry != -1:
            standing = (ob.ytile + 1) * self.tile_h - self.height
            if diry == 1:
                ob.ob_y = standing
            xpos = ob.ob_x - ob.xtile * self.tile_w
            ob.on_slope, ob.jump = slope, False
            ob.addy = (xpos if slope == 1 else self.tile_w - xpos) * self.tile_h / self.tile_w
            ob.clip_y = standing - ob.addy
        else:
            if ob.on_slope and ob.on_slope == dirx:  # off the top of a slope, onto the higher tile
                ob.ytile -= 1
                ob.ob_y -= self.tile_h
                ob.clip_y = ob.ob_y
            ob.on_slope = 0

    def _fall(self, ob: ClassicHero) -> None:
        if not ob.jump and all(self._corners(ob.ob_x, ob.ob_y + 1)[2:]):
            ob.jump, ob.jumpspeed = True, 0

    def _corners(self, x: float, y: float) -> list[bool]:
        """Whether the up left, up right, down left and down right corners are walkable."""
        return [
            self._tile(floor(corner_x / self.tile_w), floor(corner_y / self.tile_h)).walkable
            for corner_y in (y - self.height, y + self.height - 1)
            for corner_x in (x - self.width, x + self.width - 1)
        ]

    def _tile(self, xtile: int, ytile: int) -> SizedTile:
        return self.terrain.tile(xtile, self.terrain.grid.rows - 1 - ytile)

    # What follows joins the tutorial to the rest of the game.

    def spawn(self, x: int, y: float, vx: float, vy: float) -> ClassicHero:
        centre = self.terrain.grid.height - y - self.height
        ob = ClassicHero(x, y, ob_x=x, ob_y=centre, clip_y=centre, jumpspeed=-vy)
        ob.xtile, ob.ytile = floor(x / self.tile_w), floor(centre / self.tile_h)
        feet = floor((centre + self.height - 1) / self.tile_h)
        if vy <= 0 and self._tile(ob.xtile, feet).slope:
            ob.ytile, ob.jump = feet, True
            self.check_for_slopes(ob, 1, 0)
        else:
            standing = y % self.tile_h == 0 and not all(self._corners(x, centre + 1)[2:])
            ob.jump = vy > 0 or not standing
        self._report(ob)
        return ob

    def step(self, hero: ClassicHero, keys: Keys, before: Keys) -> None:
        x, y, grounded, blocked = hero.ob_x, hero.y, hero.grounded, hero.wall_side
        hero.wall_side = 0
        self.detect_keys(hero, keys)
        self._report(hero)
        hero.vx, hero.vy = hero.ob_x - x, hero.y - y
        hero.path.append((hero.x, hero.y))
        if hero.grounded and not grounded:
            hero.emit("land")
        if hero.wall_side and hero.wall_side != blocked:
            hero.emit("wall")

    def ground_changed(self, hero: ClassicHero) -> None:
        self._fall(hero)

    def bounce(self, hero: ClassicHero, speed: float) -> None:
        hero.jump, hero.jumpspeed = True, self.tuning.classic_jumpstart

    def _report(self, ob: ClassicHero) -> None:
        ob.x = round(ob.ob_x)
        ob.subpixel_x = ob.ob_x - ob.x
        ob.y = self.terrain.grid.height - ob.clip_y - self.height
        ob.grounded = not ob.jump
        slope = self._tile(ob.xtile, ob.ytile).slope if ob.grounded else 0
        ob.slope = slope * self.tile_h / self.tile_w

    def box(self) -> tuple[float, float]:
        return 0.0, self.tuning.height

    def probes(self, hero: ClassicHero) -> Probes:
        """The corners where the tutorial has them, and how far above that the clip is drawn."""
        free = self._corners(hero.ob_x, hero.ob_y)
        places = [(x, y) for y in (2 * self.height, 0.0) for x in (-self.width, self.width)]
        strokes: list[Stroke] = [
            (ProbeRole.CHOSEN if walkable else ProbeRole.BLOCKED, (place,))
            for walkable, place in zip(free, places, strict=True)
        ]
        strokes.append((ProbeRole.GUIDE, tuple(places[n] for n in (0, 1, 3, 2, 0))))
        caption = f"{sum(free)} corners free"
        if hero.on_slope:
            strokes.append((ProbeRole.CHOSEN, ((0, 0), (0, hero.addy))))
            caption += f", addy {hero.addy:.3g}"
        feet = self.terrain.grid.height - hero.ob_y - self.height
        return Probes(caption, tuple(strokes), (hero.ob_x, feet))

    def queries(self) -> list[Query]:
        return [(self, "_tile")]

    def limits(self) -> list[str]:
        tiles = self.terrain.grid.used_tiles
        limits = super().limits()
        if not all(tile.shape.empty or self._is_square_or_half(tile) for tile in tiles):
            limits.append("classic takes every shape for a square or a corner-to-corner slope")
        return limits + self.unsupported_features()

    def _is_square_or_half(self, tile: SizedTile) -> bool:
        corners = set(box(0, 0, self.tile_w, self.tile_h))
        corners.discard({1: (0, self.tile_h), -1: (self.tile_w, self.tile_h)}.get(tile.slope))
        return [set(polygon) for polygon in tile.shape.polygons] == [corners]
