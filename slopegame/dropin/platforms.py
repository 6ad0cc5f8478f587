"""Sprites that move: taking them to and fro, and what that does to the player."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from arcade import BasicSprite, Sprite

from slopegame.dropin.placing import bring_hit_box
from slopegame.dropin.probing import slide
from slopegame.dropin.scenery import Box, Scenery
from slopegame.dropin.sky import Sky
from slopegame.dropin.solids import LEAP, Solid, form_of
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.clearance import Clearance, Place
from slopegame.terrain.shapes import EPSILON, KinematicShape


def patrol(platforms: Iterable[Sprite]) -> None:
    """Move each by its velocity. One that has reached a boundary is put on it, and turns back."""
    for platform in platforms:
        dx, dy = platform.velocity
        if not (dx or dy):
            continue
        bring_hit_box(platform)
        if _is_well_within_bounds(platform):
            x, y = platform.position
            platform.position = x + dx, y + dy
            continue
        if (limit := platform.boundary_left) is not None and platform.left <= limit:
            platform.left, dx = limit, abs(dx)
        if (limit := platform.boundary_right) is not None and platform.right >= limit:
            platform.right, dx = limit, -abs(dx)
        if (limit := platform.boundary_top) is not None and platform.top >= limit:
            platform.top, dy = limit, -abs(dy)
        if (limit := platform.boundary_bottom) is not None and platform.bottom <= limit:
            platform.bottom, dy = limit, abs(dy)
        platform.velocity = dx, dy
        platform.position = platform.center_x + dx, platform.center_y + dy


def _is_well_within_bounds(platform: Sprite) -> bool:
    """A short cut: asking a sprite that has moved for its `left` costs more than moving it."""
    hit_box = platform.hit_box
    form, (x, y) = form_of(hit_box), hit_box.position
    return (
        form is not None
        and ((limit := platform.boundary_left) is None or x + form.left > limit + EPSILON)
        and ((limit := platform.boundary_right) is None or x + form.right < limit - EPSILON)
        and ((limit := platform.boundary_top) is None or y + form.top < limit - EPSILON)
        and ((limit := platform.boundary_bottom) is None or y + form.bottom > limit + EPSILON)
    )


def velocity_of(sprite: BasicSprite) -> tuple[float, float]:
    return getattr(sprite, "change_x", 0.0), getattr(sprite, "change_y", 0.0)


class Convoy(NamedTuple):
    """Sprites that have moved as one, such as the tiles of a long platform."""

    kinematics: tuple[KinematicShape, ...]  # as they were, from the first one's corner
    origin: Place  # where that corner was
    dx: int  # as the terrain has it
    dy: float
    carries: float  # how far it takes a rider who stands still

    def holds(self, body_shape: BodyShape, x: int, y: float) -> bool:
        """Whether a body was standing on it."""
        x, y = x - self.origin[0], y - self.origin[1]
        gap = _clearance(body_shape, self.kinematics).gap_near(x, y)
        return gap is not None and abs(gap[0] - y) <= EPSILON

    def push(
        self, body_shape: BodyShape, x: int, y: float, dx: int, dy: float
    ) -> tuple[int, float]:
        """What becomes of a body's move by (dx, dy).

        Seen from the convoy it is the body that moves, so at no speed do they pass each other.
        """
        clearance, start = (
            _clearance(body_shape, self.kinematics),
            (x - self.origin[0], y - self.origin[1]),
        )
        if clearance.gap_near(*start) is None:
            return dx, dy
        end = slide(clearance, start, dx - self.dx, dy - self.dy)
        return end[0] - start[0] + self.dx, end[1] - start[1] + self.dy


def convoys(scenery: Scenery, near: Box) -> list[Convoy]:
    """The sprites whose way since the last tick led through a box."""
    groups: dict[tuple[float, float], list[tuple[Solid, Solid]]] = defaultdict(list)
    for sprite, before in scenery.moved.items():
        now = scenery.loose[sprite]
        dx, dy = now.left - before.left, now.bottom - before.bottom
        box = near[0] - abs(dx), near[1] - abs(dy), near[2] + abs(dx), near[3] + abs(dy)
        if now.outline is before.outline and now.kinematic.touches(*box):
            vx, vy = velocity_of(sprite)
            if abs(dx) <= 2 * abs(vx) + LEAP and abs(dy) <= 2 * abs(vy) + LEAP:
                groups[round(dx, 6), round(dy, 6)].append((before, now))
    return [_convoy(moves) for moves in groups.values()]


def _convoy(moves: list[tuple[Solid, Solid]]) -> Convoy:
    before, now = moves[0]
    _, x, y = before.kinematic
    kinematics = tuple(
        KinematicShape(was.kinematic.shape, was.kinematic.x - x, was.kinematic.y - y)
        for was, _ in moves
    )
    # As in arcade, ground that is moved without a change_x slides away under the feet.
    carries = now.left - before.left if velocity_of(now.sprite)[0] else 0.0
    return Convoy(kinematics, (x, y), now.kinematic.x - x, now.kinematic.y - y, carries)


@lru_cache(maxsize=64)
def _clearance(body_shape: BodyShape, kinematics: tuple[KinematicShape, ...]) -> Clearance:
    terrain = Sky()
    terrain.set({}, kinematics)
    return Clearance(terrain, body_shape)
