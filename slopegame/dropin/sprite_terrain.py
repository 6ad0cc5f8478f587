"""The terrain that a game's sprites make. It knows nothing of the player but a box round it.

A sprite is in one of three states:

    still        cut into tiles, as a map's polygons are
    moving near  a kinematic shape, as a map's platforms are
    moving far   only a position, until it comes near again or has rested long enough to be still
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, product
from math import inf, isfinite

from arcade import BasicSprite, SpriteSequence
from arcade.hitbox import HitBox
from cachetools import LRUCache

from slopegame.dropin.colliders import Collider, collider_of, extent_of, position_of
from slopegame.dropin.tracker import SpriteListTracker
from slopegame.terrain.grid import Cell, Grid
from slopegame.terrain.shapes import Box, KinematicShape, Point, Polygon, Shape
from slopegame.terrain.terrain import Terrain
from slopegame.terrain.tiles import Frame, SizedTile, Stacks, air

FAR_MARGIN = 32  # px beyond the near box, so that a sprite at its edge isn't near and far in turn
REST_TICKS = 120  # a moving sprite costs a little on every tick, but cutting tiles costs more

_DEFAULT_CELL = 64  # px
_ROUNDING = 2.0  # px that a kinematic shape, whose x and size are whole, may reach past its sprite
_MAX_GROUPS = 64  # whose terrains are kept
_NOWHERE = (inf, inf, -inf, -inf)


class _EmptyGrid(Grid):
    """Air in every cell. Unlike a map, it has no walls at its sides."""

    def tile(self, column: int, row: int) -> SizedTile:
        return self.palette[0]


class UnboundedTerrain(Terrain):
    """A terrain with no map: air without end, into which ground is put as edits."""

    def __init__(self, size: int = _DEFAULT_CELL):
        super().__init__(_EmptyGrid(1, [0], [air(size, size)], width=2**63))

    def stacks(self, columns: range, rows: range) -> Stacks:
        edit, empty = self.edits.get, self.grid.palette[0]
        return tuple([tuple([edit((column, row), empty) for row in rows]) for column in columns])


class SpriteTerrain:
    """The ground of some lists of sprites, less the `ignored` one.

    A tick calls `refresh`. If any sprite moves, it then calls `wake`, `focus` and `end_tick`.
    """

    def __init__(self, lists: Sequence[SpriteSequence[BasicSprite]], ignored: BasicSprite):
        self.lists, self.ignored = lists, ignored
        self._trackers = [SpriteListTracker(sprites) for sprites in lists]
        self._size = _cell_size(lists)
        self.fixed = UnboundedTerrain(self._size)  # the still sprites alone
        self.terrain = UnboundedTerrain(self._size)  # those, and the moving ones that are in focus
        self._group_terrains: LRUCache[tuple[KinematicShape, ...], Terrain] = LRUCache(_MAX_GROUPS)

        self._still: dict[BasicSprite, Collider] = {}
        self._cells: dict[Cell, dict[BasicSprite, tuple[Polygon, ...]]] = {}  # their pieces
        self._region: Box = _NOWHERE  # round the last query
        self._in_region: list[Collider] = []  # the still sprites there
        self._degenerate: dict[BasicSprite, HitBox] = {}  # sprites whose hit box has no inside

        self.moving_near: dict[BasicSprite, Collider] = {}
        self.moved_from: dict[BasicSprite, Collider] = {}  # where those were on the last tick
        self.moving_far: dict[BasicSprite, Point] = {}  # and their positions on the last tick
        self._far_positions: dict[BasicSprite, Point] = {}  # the same, as `wake` last saw them
        self._recently_moved: set[BasicSprite] = set()  # in this period of `REST_TICKS`
        self._ticks = 0
        self._read([sprite for tracker in self._trackers for sprite in tracker.changes()])

    def refresh(self) -> None:
        """Take in the sprites that the game has added, removed or changed."""
        for tracker in self._trackers:
            if changes := tracker.changes():
                self._recently_moved.update(self.moving_far.keys() & changes)
                if others := [sprite for sprite in changes if sprite not in self.moving_far]:
                    self._read(others)
        # A list knows nothing of a new hit box, so the sprites nearby are asked.
        near = self._in_region
        for collider in (*near, *self.moving_near.values()) if self.moving_near else near:
            if collider.sprite.hit_box is not collider.hit_box:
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
            if before := collider_of(sprite, at=self.moving_far.pop(sprite)):
                self.moving_near[sprite] = before
            self._read([sprite])

    def focus(self, left: float, bottom: float, right: float, top: float) -> None:
        """Give `terrain` the near sprites in a box. Any others would only make its cache stale."""
        shapes = [collider.kinematic for collider in self.moving_near.values()]
        inside = tuple([shape for shape in shapes if shape.touches(left, bottom, right, top)])
        self.terrain.set(self.fixed.edits, inside)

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

    def sprites_in(self, left: float, bottom: float, right: float, top: float) -> list[BasicSprite]:
        """The sprites that reach into a box. It is quick for a box that is near the last one."""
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
            ):
                found.append(each.sprite)
        return found

    def solid_boxes(self, left: float, bottom: float, right: float, top: float) -> list[Box]:
        """Boxes that are wholly inside the ground of `terrain`, in and round a box."""
        _, still = self._still_round(left, bottom, right, top, margin=0)
        corners = [(each.outline, each.left, each.bottom) for each in still]
        for each in self.moving_near.values():
            shape = each.kinematic
            if shape.touches(left, bottom, right, top) and shape in self.terrain.kinematics:
                corners.append((each.outline, shape.x, shape.y))
        return [
            (x + x0, y + y0, x + x1, y + y1)
            for outline, x, y in corners
            for x0, y0, x1, y1 in outline.inner_boxes
        ]

    def terrain_of(self, group: tuple[KinematicShape, ...]) -> Terrain:
        """A terrain of these shapes alone. It is kept, so that its cache serves the next tick."""
        if (terrain := self._group_terrains.get(group)) is None:
            terrain = self._group_terrains[group] = UnboundedTerrain()
            terrain.set({}, group)
        return terrain

    def _still_round(
        self, left: float, bottom: float, right: float, top: float, margin: int
    ) -> tuple[Box, list[Collider]]:
        """A box grown to whole cells and by `margin` more, and the still sprites in it."""
        size, cells = self._size, self._cells
        columns = range(int(left // size) - margin, int(right // size) + 1 + margin)
        rows = range(int(bottom // size) - margin, int(top // size) + 1 + margin)
        if len(columns) * len(rows) > len(cells):  # as in a fall that has gone on for minutes
            near = [cells[cell] for cell in cells if cell[0] in columns and cell[1] in rows]
        else:
            near = [*filter(None, map(cells.get, product(columns, rows)))]
        region = columns[0] * size, rows[0] * size, columns.stop * size, rows.stop * size
        return region, [self._still[sprite] for sprite in dict.fromkeys(chain(*near))]

    def _read(self, sprites: Iterable[BasicSprite]) -> None:
        """File sprites as they are now. A new one is still, and one that has changed is moving."""
        touched: set[Cell] = set()
        for sprite in sprites:
            before, now = self._still.get(sprite) or self.moving_near.get(sprite), self._see(sprite)
            if now == before:
                continue
            if before and self._still.pop(sprite, None):
                for cell, _ in before.pieces(self._size):
                    del self._cells[cell][sprite]
                    touched.add(cell)
            if now is None:
                self.moving_near.pop(sprite, None)
                self.moved_from.pop(sprite, None)
                self._recently_moved.discard(sprite)
            elif before:
                self.moving_near[sprite] = now
                self.moved_from.setdefault(sprite, before)
                self._recently_moved.add(sprite)
            else:
                self._still[sprite] = now
                for cell, pieces in now.pieces(self._size):
                    self._cells.setdefault(cell, {})[sprite] = pieces
                    touched.add(cell)
        if touched:
            self._retile(touched)
        if not self.moving_near:
            self.terrain.set(self.fixed.edits, ())

    def _see(self, sprite: BasicSprite) -> Collider | None:
        """A sprite's collider, or None if it is in none of the lists, or is degenerate."""
        self._degenerate.pop(sprite, None)
        for sprites in self.lists:
            if sprite in sprites and sprite is not self.ignored:
                if (collider := collider_of(sprite)) is None:
                    self._degenerate[sprite] = sprite.hit_box
                return collider
        return None

    def _retile(self, cells: set[Cell]) -> None:
        """Make these cells' tiles again, from the pieces that are in them now."""
        tiles = dict(self.fixed.edits)
        for cell in cells:
            if self._cells[cell]:
                tiles[cell] = tile_of(self._size, tuple(self._cells[cell].values()))
            else:
                del self._cells[cell]
                tiles.pop(cell, None)
        self.fixed.set(tiles, ())
        self.terrain.set(tiles, self.terrain.kinematics)
        self._region, self._in_region = _NOWHERE, []


@lru_cache(maxsize=4096)
def tile_of(size: int, parts: tuple[tuple[Polygon, ...], ...]) -> SizedTile:
    """The tile of some sprites' pieces. Like cells share it, and so share the terrain's answers."""
    return SizedTile(
        False, 0, Frame.WALL, Shape(size, size, (each for part in parts for each in part))
    )


def _cell_size(lists: Iterable[SpriteSequence[BasicSprite]]) -> int:
    """A whole number of the game's own tiles, if it has any, so that cells repeat as tiles do."""
    widths = Counter(abs(sprite.width) for sprites in lists for sprite in sprites)
    width = max(widths, key=widths.__getitem__, default=0)
    sizes = (round(width * tiles, 6) for tiles in range(1, 17))
    return next((int(size) for size in sizes if 32 <= size <= 256 and size % 1 == 0), _DEFAULT_CELL)
