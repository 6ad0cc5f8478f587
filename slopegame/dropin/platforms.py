"""Moving platforms: taking them to and fro, and how they carry and push a body."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from arcade import BasicSprite, Sprite

from slopegame.dropin.colliders import (
    SOLE,
    TELEPORT_DISTANCE,
    Collider,
    Placement,
    extent_of,
    sync_hit_box,
)
from slopegame.dropin.player import PlayerBody
from slopegame.dropin.queries import line_between, slide
from slopegame.dropin.sprite_terrain import SpriteTerrain
from slopegame.movement.body import Body
from slopegame.terrain.body_shape import BodyShape
from slopegame.terrain.clearance import Clearance, Place, fit_at, sweep_y
from slopegame.terrain.shapes import EPSILON, Box
from slopegame.terrain.terrain import Terrain


def patrol(platforms: Iterable[Sprite]) -> None:
    """Move each by its velocity. One that has reached a boundary is put on it, and turns back."""
    for platform in platforms:
        dx, dy = platform.velocity
        if not (dx or dy):
            continue
        sync_hit_box(platform)
        if is_well_within_bounds(platform):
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


def is_well_within_bounds(platform: Sprite) -> bool:
    """Whether a platform is at no boundary. This short cut spares asking for its `left`."""
    hit_box = platform.hit_box
    extent, (x, y) = extent_of(hit_box), hit_box.position
    return (
        extent is not None
        and ((limit := platform.boundary_left) is None or x + extent.left > limit + EPSILON)
        and ((limit := platform.boundary_right) is None or x + extent.right < limit - EPSILON)
        and ((limit := platform.boundary_top) is None or y + extent.top < limit - EPSILON)
        and ((limit := platform.boundary_bottom) is None or y + extent.bottom > limit + EPSILON)
    )


def velocity_of(sprite: BasicSprite) -> tuple[float, float]:
    """A sprite's velocity. A `BasicSprite` has none, and is at rest."""
    return getattr(sprite, "change_x", 0.0), getattr(sprite, "change_y", 0.0)


class PlatformGroup(NamedTuple):
    """Sprites that have moved as one, such as the tiles of a long platform."""

    terrain: Terrain  # of these alone, as they were, measured from the first one's corner
    origin: Place  # where that corner was
    dx: int  # its move, in whole pixels as the terrain has it
    dy: float
    carries: float  # how far it takes a rider who stands still

    def floor_under(self, body_shape: BodyShape, x: int, y: float) -> float | None:
        """How far above the foot the floor was that a body stood on; None if it stood on none."""
        clearance, x, y = (
            Clearance(self.terrain, body_shape),
            x - self.origin[0],
            y - self.origin[1],
        )
        gap = clearance.gap_near(x, y)
        if gap is not None and abs(gap[0] - y) <= EPSILON:
            return 0.0
        line = line_between(clearance, x, y + SOLE, y - SOLE)
        return None if line is None else line[0] - y

    def push(
        self, body_shape: BodyShape, x: int, y: float, dx: int, dy: float
    ) -> tuple[int, float]:
        """A body's move by (dx, dy), once the group has pushed it.

        Seen from the group it is the body that moves, so at no speed do they pass each other.
        """
        clearance = Clearance(self.terrain, body_shape)
        start = x - self.origin[0], y - self.origin[1]
        if clearance.gap_near(*start) is None:
            return dx, dy
        end = slide(clearance, start, dx - self.dx, dy - self.dy)
        return end[0] - start[0] + self.dx, end[1] - start[1] + self.dy


def carry(player: PlayerBody, body: Body, near: Box, can_ride: bool) -> PlatformGroup | None:
    """Move a body as the platforms in a box have carried and pushed it. Returns what it rides."""
    groups, shape, x, y = _platform_groups(player.ground, near), player.body_shape, body.x, body.y
    if not groups or not fit_at(player.fixed, x, y):
        return None
    dx, dy, ridden = 0, 0.0, None
    for group in groups if can_ride else ():
        if (floor := group.floor_under(shape, x, y)) is not None:
            dx, dy, ridden = group.dx, floor + group.dy, group
            break
    for group in groups:
        if group is not ridden:
            dx, dy = group.push(shape, x, y, dx, dy)
    body.x, body.y = slide(player.fixed, (x, y), dx, dy)
    if ridden and player.ground.one_way and body.x != x + dx:
        # A wall holds the body back, and a one-way slope that goes on under it must lift it.
        _, lift = ridden.push(shape, x, y + dy - ridden.dy, body.x - x, ridden.dy)
        body.y = sweep_y(player.fixed, body.x, body.y, body.y + lift - ridden.dy)
    return ridden


def _platform_groups(ground: SpriteTerrain, near: Box) -> list[PlatformGroup]:
    """The sprites that moved in or through a box on this tick, grouped by their move."""
    groups: dict[tuple[float, float], list[tuple[Collider, Collider]]] = defaultdict(list)
    for sprite, before in ground.moved_from.items():
        now = ground.moving_near[sprite]
        dx, dy = now.left - before.left, now.bottom - before.bottom
        box = near[0] - abs(dx), near[1] - abs(dy), near[2] + abs(dx), near[3] + abs(dy)
        if now.outline is before.outline and now.kinematic.touches(*box):
            vx, vy = velocity_of(sprite)
            if (
                abs(dx) <= 2 * abs(vx) + TELEPORT_DISTANCE
                and abs(dy) <= 2 * abs(vy) + TELEPORT_DISTANCE
            ):
                groups[round(dx, 6), round(dy, 6)].append((before, now))
    return [_group(ground, moves) for moves in groups.values()]


def _group(ground: SpriteTerrain, moves: list[tuple[Collider, Collider]]) -> PlatformGroup:
    """The group of some sprites, each given as it was and as it is."""
    before, now = moves[0]
    _, x, y = before.kinematic
    placements = tuple(
        Placement(was.outline, was.one_way, was.placement.x - x, was.bottom - y) for was, _ in moves
    )
    # As in arcade, ground that is moved without a change_x slides away under the feet.
    carries = now.left - before.left if velocity_of(now.sprite)[0] else 0.0
    terrain = ground.terrain_of(placements)
    return PlatformGroup(terrain, (x, y), now.kinematic.x - x, now.kinematic.y - y, carries)
