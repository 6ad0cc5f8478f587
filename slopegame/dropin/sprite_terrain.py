"""The terrain that a game's sprites make for one engine. Of the player it knows only a box.

A sprite is in one of three states:

    still        cut into tiles, as a map's polygons are; shared with other engines until it moves
    moving near  a kinematic shape, as a map's platforms are
    moving far   only a position, until it comes near again or has rested long enough to be still
"""

from collections.abc import Iterable
from itertools import chain, product
from math import inf, isfinite
from operator import attrgetter

from arcade import BasicSprite
from arcade.hitbox import HitBox
from cachetools import LRUCache

from slopegame.dropin.colliders import Collider, Placement, extent_of, position_of
from slopegame.dropin.shared import SpriteLists, shared_ground
from slopegame.dropin.tiling import Overlay, TiledSprites, UnboundedTerrain
from slopegame.terrain.shapes import Box, Point
from slopegame.terrain.terrain import Terrain

FAR_MARGIN = 32  # px beyond the near box, so that a sprite at its edge isn't near and far in turn
REST_TICKS = 120  # a moving sprite costs a little on every tick, but cutting tiles costs more

_ROUNDING = 2.0  # px that a kinematic shape, whose x and size are whole, may reach past its sprite
_MAX_GROUPS = 64  # whose terrains are kept
_NOWHERE = (inf, inf, -inf, -inf)
# Sprites are taken in the order of their places, since the order in which changes are noticed
# depends on the other engines.
_CENTRE, _CORNER = attrgetter("center_x", "center_y"), attrgetter("left", "bottom")


class SpriteTerrain:
    """The ground of some solid lists and some one-way lists of sprites, less the `ignored` one.

    A tick calls `refresh`. If any sprite moves, it then calls `wake`, `focus` and `end_tick`.
    """

    def __init__(self, lists: SpriteLists, one_way: SpriteLists, ignored: BasicSprite):
        self.lists, self.one_way, self.ignored = lists, one_way, ignored
        self._shared = shared = shared_ground(lists, one_way)
        self._inbox = shared.join()
        self._size = shared.still.size
        self.fixed = self._new_terrain()  # the still sprites alone
        self.terrain = self._new_terrain()  # those, and the moving ones that are in focus
        self._in_focus: list[Placement] = []
        self._group_terrains: LRUCache[tuple[Placement, ...], Terrain] = LRUCache(_MAX_GROUPS)

        self._still = TiledSprites(self._size)  # those that are not shared
        self._region: Box = _NOWHERE  # round the last query
        self._in_region: list[Collider] = []  # the still sprites there
        self._degenerate: dict[BasicSprite, HitBox] = {}  # sprites whose hit box has no inside

        self.moving_near: dict[BasicSprite, Collider] = {}
        self.moved_from: dict[BasicSprite, Collider] = {}  # where those were on the last tick
        self.moving_far: dict[BasicSprite, Point] = {}  # and their positions on the last tick
        self._far_positions: dict[BasicSprite, Point] = {}  # the same, as `wake` last saw them
        self._recently_moved: set[BasicSprite] = set()  # in this period of `REST_TICKS`
        self._subpixels: dict[BasicSprite, float] = {}  # of each moving sprite's collider
        self._ticks = 0
        self._read_inbox()
        self._retile()

    def refresh(self) -> None:
        """Take in the sprites that the game has added, removed or changed."""
        for tracker in self._shared.trackers:
            if changes := tracker.changes():
                self._shared.take_in(changes)
        if self._inbox.has_news:
            self._read_inbox()
        # A list knows nothing of a new hit box, so the sprites nearby are asked.
        near = self._in_region
        for collider in (*near, *self.moving_near.values()) if self.moving_near else near:
            if collider.sprite.hit_box is not collider.hit_box:
                self._unshare(collider.sprite)
                self._read([collider.sprite])
        if self._degenerate:
            self._read([each for each, was in self._degenerate.items() if each.hit_box is not was])

    def wake(self, left: float, bottom: float, right: float, top: float) -> None:
        """Make near the far sprites that have come to a box, or through it, since the last tick."""
        arrivals, self._far_positions = [], {}
        for sprite, (was_x, was_y) in self.moving_far.items():
            extent, (x, y) = extent_of(sprite.hit_box), position_of(sprite)
            across, up = abs(x - was_x) + _ROUNDING, abs(y - was_y) + _ROUNDING
            if not (extent and isfinite(x + y)) or (  # `_read` deals with one that makes no sense
                left - across <= x + extent.right
                and x + extent.left <= right + across
                and bottom - up <= y + extent.top
                and y + extent.bottom <= top + up
            ):
                arrivals.append(sprite)
            else:
                self._far_positions[sprite] = x, y
        for sprite in arrivals:
            if before := self._shared.collider_of(sprite, at=self.moving_far.pop(sprite)):
                before.subpixel_x = self._subpixels[sprite]
                self.moving_near[sprite] = before
            self._read([sprite])

    def focus(self, left: float, bottom: float, right: float, top: float) -> None:
        """Give `terrain` the near sprites in a box. Any others would only make its cache stale."""
        box, near = (left, bottom, right, top), self.moving_near.values()
        self._in_focus = [each.placement for each in near if each.kinematic.touches(*box)]
        self.terrain.show(self.fixed.edits, self._in_focus)

    def end_tick(self, left: float, bottom: float, right: float, top: float) -> None:
        """Make far the sprites that have left a box. Now and then, make still those at rest."""
        self.moving_far = self._far_positions
        if self.moving_near:
            self.moved_from.clear()
            box = left - FAR_MARGIN, bottom - FAR_MARGIN, right + FAR_MARGIN, top + FAR_MARGIN
            for sprite, collider in list(self.moving_near.items()):
                if not collider.kinematic.touches(*box):
                    del self.moving_near[sprite]
                    self.moving_far[sprite] = position_of(sprite)
        self._ticks += 1
        if self._ticks % REST_TICKS == 0:
            resting = [sprite for sprite in self.moving_far if sprite not in self._recently_moved]
            for sprite in resting:
                del self.moving_far[sprite]
            self._recently_moved.clear()
            self._read(resting)

    def sprites_in(
        self, left: float, bottom: float, right: float, top: float, one_way: bool = False
    ) -> list[BasicSprite]:
        """The solid sprites that reach into a box, and the `one_way` ones if that is asked for.

        It is quick for a box that is near the last one.
        """
        x0, y0, x1, y1 = self._region
        if left < x0 or right > x1 or bottom < y0 or top > y1:
            self._region, self._in_region = self._still_round(left, bottom, right, top, margin=1)
        found, near = [], self._in_region
        for each in (*near, *self.moving_near.values()) if self.moving_near else near:
            if (
                each.top > bottom
                and each.left < right
                and each.right > left
                and each.bottom < top
                and not (each.outline.slants and each.slants_away(left, bottom, right, top))
                and (one_way or not each.one_way)
            ):
                found.append(each.sprite)
        return found

    def colliders_in(self, left: float, bottom: float, right: float, top: float) -> list[Collider]:
        """The colliders whose boxes reach into a box, where they were when the last tick ended."""
        self._take_over()
        _, still = self._still_round(left, bottom, right, top, margin=0)
        moving = [self.moved_from.get(sprite, now) for sprite, now in self.moving_near.items()]
        return [
            each
            for each in still + moving
            if each.top > bottom and each.left < right and each.right > left and each.bottom < top
        ]

    def solid_boxes(self, left: float, bottom: float, right: float, top: float) -> list[Box]:
        """Boxes that are wholly inside the ground of `terrain`, in and round a box."""
        _, still = self._still_round(left, bottom, right, top, margin=0)
        corners = [(each.outline, each.left, each.bottom) for each in still if not each.one_way]
        for each in self.moving_near.values():
            shape = each.kinematic
            if shape.touches(left, bottom, right, top) and shape in self.terrain.kinematics:
                corners.append((each.outline, shape.x, shape.y))
        return [
            (x + x0, y + y0, x + x1, y + y1)
            for outline, x, y in corners
            for x0, y0, x1, y1 in outline.inner_boxes
        ]

    def terrain_of(self, group: tuple[Placement, ...]) -> Terrain:
        """A terrain of these sprites alone. It is kept, so that its cache serves the next tick."""
        if (terrain := self._group_terrains.get(group)) is None:
            terrain = self._group_terrains[group] = self._new_terrain()
            terrain.show({}, group)
        return terrain

    def _new_terrain(self) -> UnboundedTerrain:
        return UnboundedTerrain(self._size, bool(self.one_way), like=self._shared.patterns)

    def _still_round(
        self, left: float, bottom: float, right: float, top: float, margin: int
    ) -> tuple[Box, list[Collider]]:
        """A box grown to whole cells and by `margin` more, and the still sprites in it."""
        size, found = self._size, list[Collider]()
        columns = range(int(left // size) - margin, int(right // size) + 1 + margin)
        rows = range(int(bottom // size) - margin, int(top // size) + 1 + margin)
        for still in (self._shared.still, self._still):
            if not (cells := still.cells):
                continue
            if len(columns) * len(rows) > len(cells):  # as in a fall that has gone on for minutes
                near = [cells[cell] for cell in cells if cell[0] in columns and cell[1] in rows]
            else:
                near = [*filter(None, map(cells.get, product(columns, rows)))]
            found += map(still.colliders.__getitem__, dict.fromkeys(chain(*near)))
        found.sort(key=_CORNER)
        return (columns[0] * size, rows[0] * size, columns.stop * size, rows.stop * size), found

    def _read_inbox(self) -> None:
        inbox, far, is_listed = self._inbox, self.moving_far, self._shared.is_listed
        self._unshare(self.ignored)
        if inbox.added:
            inbox.added = set()
            self._retile()
        changed, inbox.changed, inbox.has_news = inbox.changed, {}, False
        others = []
        for sprite in changed:
            if sprite in far and is_listed(sprite):
                self._recently_moved.add(sprite)
            else:
                far.pop(sprite, None)
                others.append(sprite)
        if others:
            self._read(sorted(others, key=_CENTRE))

    def _unshare(self, sprite: BasicSprite) -> None:
        """Make sure that a sprite is not in the shared tiles."""
        if sprite in self._shared.still.colliders:
            self._shared.release(sprite)
        self._take_over()

    def _take_over(self) -> None:
        """Keep the sprites that have left the shared tiles, as they were there."""
        while self._inbox.released:
            if (collider := self._inbox.released.pop()).sprite is not self.ignored:
                self._still.add(collider)

    def _read(self, sprites: Iterable[BasicSprite]) -> None:
        """File sprites as they are now. A new one is still, and one that has changed is moving."""
        still, has_changed = self._still, False
        for sprite in sprites:
            before = still.colliders.get(sprite) or self.moving_near.get(sprite)
            if (now := self._see(sprite)) is None:
                self.moving_near.pop(sprite, None)
                self.moved_from.pop(sprite, None)
                self._recently_moved.discard(sprite)
                self._subpixels.pop(sprite, None)
            if now == before:
                continue
            if sprite in still.colliders:
                still.remove(sprite)
                has_changed = True
            if now and before:
                now.subpixel_x = self._subpixels[sprite] = before.subpixel_x
                self.moving_near[sprite] = now
                self.moved_from.setdefault(sprite, before)
                self._recently_moved.add(sprite)
            elif now:
                still.add(now)
                self._subpixels.pop(sprite, None)
                has_changed = True
        if has_changed:
            self._retile()
        if not self.moving_near:
            self._in_focus = []
            self.terrain.show(self.fixed.edits, ())

    def _see(self, sprite: BasicSprite) -> Collider | None:
        """A sprite's collider, or None if it is in none of the lists, or is degenerate."""
        self._degenerate.pop(sprite, None)
        if sprite is self.ignored or not self._shared.is_listed(sprite):
            return None
        if (collider := self._shared.collider_of(sprite)) is None:
            self._degenerate[sprite] = sprite.hit_box
        return collider

    def _retile(self) -> None:
        """Give the terrains the tiles of the sprites that are still now."""
        own, shared = self._still.tiles(), self._shared.still.tiles()
        self.fixed.show(Overlay(own, shared) if own else shared, ())
        self.terrain.show(self.fixed.edits, self._in_focus)
        self._region, self._in_region = _NOWHERE, []
