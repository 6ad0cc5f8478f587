"""The terrain that a game's sprites make.

A sprite that stands still is cut into tiles, as a map's polygons are. While it moves it is a
slab, as a map's platforms are, but only near the player.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, product
from math import inf

from arcade import BasicSprite, SpriteSequence
from arcade.hitbox import HitBox

from slopegame.dropin.distant import Distant
from slopegame.dropin.placing import position_of
from slopegame.dropin.sky import CELL, Sky
from slopegame.dropin.solids import Solid, solid_of
from slopegame.dropin.watch import Watch
from slopegame.terrain.grid import Cell
from slopegame.terrain.shapes import Polygon, Shape
from slopegame.terrain.tiles import Frame, Tile

Box = tuple[float, float, float, float]  # left, bottom, right, top

_NOWHERE = (inf, inf, -inf, -inf)
_FAR = 32  # px beyond what bears on the player, so that a slab is not put by and woken in turn
_REST = 120  # ticks; a slab costs something on every tick, but cutting it into tiles costs more


class Scenery:
    """The ground of some lists of sprites, kept up to date by `refresh`."""

    def __init__(self, lists: Sequence[SpriteSequence[BasicSprite]], player: BasicSprite):
        self.lists, self.player = lists, player
        self._watches = [Watch(sprites) for sprites in lists]
        self._size = _cell_size(lists)
        self.fixed = Sky(self._size)  # the tiles alone
        self.terrain = Sky(self._size)  # those, and the slabs that are near the player
        self.loose: dict[BasicSprite, Solid] = {}  # the sprites that have moved lately, if near
        self.distant = Distant()  # the rest of those
        self.moved: dict[BasicSprite, Solid] = {}  # where they were, until the reader clears it
        self._stirred: set[BasicSprite] = set()  # those that have moved in these `_REST` ticks
        self._ticks = 0
        self._still: dict[BasicSprite, Solid] = {}
        self._hollow: dict[BasicSprite, HitBox] = {}  # those whose hit box has no inside
        self._cells: dict[Cell, dict[BasicSprite, tuple[Polygon, ...]]] = {}
        self._region: Box = _NOWHERE
        self._in_region: list[Solid] = []
        self._read([sprite for watch in self._watches for sprite in watch.changes()])

    def refresh(self) -> None:
        for watch in self._watches:
            if changes := watch.changes():
                self._stirred.update(self.distant.keys() & changes)
                if others := [sprite for sprite in changes if sprite not in self.distant]:
                    self._look_at(others)
        # A list knows nothing of a new hit box, so the sprites near the player are asked.
        for solid in (*self._in_region, *self.loose.values()) if self.loose else self._in_region:
            if solid.sprite.hit_box is not solid.hit_box:
                self._look_at([solid.sprite])
        if self._hollow:
            self._look_at([each for each, was in self._hollow.items() if each.hit_box is not was])

    def wake(self, left: float, bottom: float, right: float, top: float) -> None:
        """Make slabs again of the distant sprites that have come to a box, or through it."""
        for sprite in self.distant.arrivals(left, bottom, right, top):
            if before := solid_of(sprite, at=self.distant.pop(sprite)):
                self.loose[sprite] = before
            self._look_at([sprite])

    def tick(self, left: float, bottom: float, right: float, top: float) -> None:
        """Put by the slabs that are far from a box. Now and then, make tiles of those at rest."""
        if self.loose:
            box = left - _FAR, bottom - _FAR, right + _FAR, top + _FAR
            for sprite in [
                each for each, solid in self.loose.items() if not solid.kinematic.touches(*box)
            ]:
                del self.loose[sprite]
                self.distant[sprite] = position_of(sprite)
        self.distant.follow()
        self._ticks += 1
        if self._ticks % _REST:
            return
        resting = [sprite for sprite in self.distant if sprite not in self._stirred]
        for sprite in resting:
            del self.distant[sprite]
        self._stirred.clear()
        self._look_at(resting)

    def focus(self, left: float, bottom: float, right: float, top: float) -> None:
        """Give the terrain the slabs in a box. One that is far off would only spoil its answers."""
        self.wake(left, bottom, right, top)
        kinematics = [solid.kinematic for solid in self.loose.values()]
        near = tuple(
            kinematic for kinematic in kinematics if kinematic.touches(left, bottom, right, top)
        )
        self.terrain.set(self.fixed.edits, near)

    def within(self, left: float, bottom: float, right: float, top: float) -> list[BasicSprite]:
        """The sprites that reach into a box."""
        x0, y0, x1, y1 = self._region
        if left < x0 or right > x1 or bottom < y0 or top > y1:
            self._gather(left, bottom, right, top)
        found = []
        for solid in (*self._in_region, *self.loose.values()) if self.loose else self._in_region:
            if (
                solid.top > bottom
                and solid.left < right
                and solid.right > left
                and solid.bottom < top
                and not (solid.outline.slants and solid.slants_away(left, bottom, right, top))
            ):
                found.append(solid.sprite)
        return found

    def _gather(self, left: float, bottom: float, right: float, top: float) -> None:
        """Remember the still sprites round a box, for the next few ticks."""
        size, cells = self._size, self._cells
        columns = range(int(left // size) - 1, int(right // size) + 2)
        rows = range(int(bottom // size) - 1, int(top // size) + 2)
        if len(columns) * len(rows) > len(cells):  # as in a fall that has gone on for minutes
            near = [cells[cell] for cell in cells if cell[0] in columns and cell[1] in rows]
        else:
            near = [*filter(None, map(cells.get, product(columns, rows)))]
        self._in_region = [self._still[sprite] for sprite in dict.fromkeys(chain(*near))]
        self._region = columns[0] * size, rows[0] * size, columns.stop * size, rows.stop * size

    def _read(self, sprites: Iterable[BasicSprite]) -> None:
        """The first look, when there is nothing to compare with."""
        for sprite in sprites:
            if sprite is self.player:
                continue
            if solid := solid_of(sprite):
                self._fix(solid)
            else:
                self._hollow[sprite] = sprite.hit_box
        self._retile(set(self._cells))

    def _fix(self, solid: Solid) -> None:
        sprite, cells = solid.sprite, self._cells
        self._still[sprite] = solid
        for cell, pieces in solid.pieces(self._size):
            if cell in cells:
                cells[cell][sprite] = pieces
            else:
                cells[cell] = {sprite: pieces}

    def _look_at(self, sprites: Iterable[BasicSprite]) -> None:
        touched: set[Cell] = set()
        for sprite in sprites:
            listed = sprite is not self.player and any(sprite in each for each in self.lists)
            before = self._still.get(sprite) or self.loose.get(sprite)
            now = solid_of(sprite) if listed else None
            if listed and now is None:
                self._hollow[sprite] = sprite.hit_box
            else:
                self._hollow.pop(sprite, None)
            if now == before:
                continue
            if before and self._still.pop(sprite, None):
                for cell, _ in before.pieces(self._size):
                    del self._cells[cell][sprite]
                    touched.add(cell)
            if now is None:
                self.loose.pop(sprite, None)
                self.moved.pop(sprite, None)
                self._stirred.discard(sprite)
            elif before:
                self.loose[sprite] = now
                self.moved.setdefault(sprite, before)
                self._stirred.add(sprite)
            else:
                self._fix(now)
                touched.update(cell for cell, _ in now.pieces(self._size))
        if touched:
            self._retile(touched)
        if not self.loose:
            self.terrain.set(self.fixed.edits, ())

    def _retile(self, cells: set[Cell]) -> None:
        tiles = dict(self.fixed.edits)
        for cell in cells:
            if self._cells[cell]:
                tiles[cell] = _tile(self._size, tuple(self._cells[cell].values()))
            else:
                del self._cells[cell]
                tiles.pop(cell, None)
        self.fixed.set(tiles, ())
        self.terrain.set(tiles, self.terrain.kinematics)
        self._region, self._in_region = _NOWHERE, []


@lru_cache(maxsize=4096)
def _tile(size: int, parts: tuple[tuple[Polygon, ...], ...]) -> Tile:
    """Cells that look alike share a prototype, and so share the terrain's answers."""
    return Tile(False, 0, Frame.WALL, Shape(size, size, (each for part in parts for each in part)))


def _cell_size(lists: Iterable[SpriteSequence[BasicSprite]]) -> int:
    """A whole number of the game's own tiles, if it has any, so that cells repeat as tiles do."""
    widths = Counter(abs(sprite.width) for sprites in lists for sprite in sprites)
    width = max(widths, key=widths.__getitem__, default=0)
    sizes = (round(width * tiles, 6) for tiles in range(1, 17))
    return next((int(size) for size in sizes if 32 <= size <= 256 and size % 1 == 0), CELL)
