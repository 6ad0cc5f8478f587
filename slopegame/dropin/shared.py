"""What engines with the same lists have in common: the tiles of the sprites that have not moved.

Whether a sprite that has moved is still again depends on where an engine's player is, and on how
often it is updated. So such a sprite is let loose, and each engine then keeps it for itself.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from weakref import WeakSet, WeakValueDictionary

from arcade import BasicSprite, SpriteSequence

from slopegame.dropin.colliders import Collider, collider_of
from slopegame.dropin.tiling import TiledSprites, UnboundedTerrain, cell_size
from slopegame.dropin.tracker import SpriteListTracker, with_new_hit_boxes
from slopegame.errors import SettingError
from slopegame.terrain.shapes import Point

SpriteLists = Sequence[SpriteSequence[BasicSprite]]


@dataclass(eq=False)
class Inbox:
    """What has happened to the lists since one engine last looked."""

    added: set[BasicSprite] = field(default_factory=set)  # which the engine has never seen
    released: list[Collider] = field(default_factory=list)  # as they were in the shared tiles
    changed: dict[BasicSprite, None] = field(default_factory=dict)  # loose, or removed
    has_news: bool = False


class SharedGround:
    """The ground of some lists. Only its engines hold it, so it lasts as long as they do."""

    def __init__(self, solid: SpriteLists, one_way: SpriteLists):
        self._lists, self._one_way = [*solid, *one_way], one_way
        self.trackers = [SpriteListTracker(sprites) for sprites in self._lists]
        self.still = TiledSprites(cell_size(self._lists))
        self.patterns = UnboundedTerrain(self.still.size, bool(one_way))  # only its cache is used
        self._loose: dict[BasicSprite, None] = {}
        self._inboxes: WeakSet[Inbox] = WeakSet()

    def join(self) -> Inbox:
        """The inbox of a new engine, which finds the sprites as they are now."""
        for sprite in with_new_hit_boxes(self.still.colliders):
            self.release(sprite)
        for tracker in self.trackers:
            self.take_in(tracker.changes())
        inbox = Inbox(added=set(self._loose), changed=dict(self._loose), has_news=True)
        self._inboxes.add(inbox)
        return inbox

    def take_in(self, sprites: Iterable[BasicSprite]) -> None:
        """File the sprites that a tracker has reported, and tell each engine."""
        inboxes, changed = list(self._inboxes), dict[BasicSprite, None]()
        for sprite in sprites:
            if not self.is_listed(sprite):
                self._forget(sprite, inboxes)
            elif self._file(sprite, inboxes):
                changed[sprite] = None
        for inbox in inboxes:
            inbox.changed.update(changed)
            inbox.has_news = True

    def release(self, sprite: BasicSprite) -> None:
        """Let a sprite loose. Each engine takes it over as it was, so no ground changes."""
        collider = self.still.colliders[sprite]
        self.still.remove(sprite)
        self._loose[sprite] = None
        for inbox in self._inboxes:
            if sprite in inbox.added:
                inbox.changed[sprite] = None
            else:
                inbox.released.append(collider)
            inbox.has_news = True

    def is_listed(self, sprite: BasicSprite) -> bool:
        for sprites in self._lists:  # noqa: SIM110 - `any` is slower
            if sprite in sprites:
                return True
        return False

    def collider_of(self, sprite: BasicSprite, at: Point | None = None) -> Collider | None:
        """A sprite's collider. One that is in lists of both kinds is one-way."""
        one_way = bool(self._one_way) and any(sprite in sprites for sprites in self._one_way)
        return collider_of(sprite, at, one_way)

    def _file(self, sprite: BasicSprite, inboxes: list[Inbox]) -> bool:
        """File a sprite that is in the lists. Returns whether each engine must read it itself."""
        if sprite in self._loose:
            return True
        now = None
        with suppress(SettingError):  # each engine raises it for itself
            now = self.collider_of(sprite)
        if before := self.still.colliders.get(sprite):
            if now != before:
                self.release(sprite)
            return now != before
        is_new_to_all = True  # unless it is back before an engine has seen it go
        for inbox in inboxes:
            if sprite in inbox.changed:
                is_new_to_all = False
            else:
                inbox.added.add(sprite)
        if now and is_new_to_all:
            self.still.add(now)
            return False
        self._loose[sprite] = None
        return True

    def _forget(self, sprite: BasicSprite, inboxes: list[Inbox]) -> None:
        """Drop a sprite that is in no list. An engine that never saw it is not told of it."""
        if sprite in self.still.colliders:
            self.release(sprite)
        if sprite in self._loose:
            del self._loose[sprite]
            for inbox in inboxes:
                inbox.changed[sprite] = None
                if sprite in inbox.added:
                    inbox.added.remove(sprite)
                    del inbox.changed[sprite]


# By the identities of the lists, which each ground keeps alive.
_grounds: WeakValueDictionary[object, SharedGround] = WeakValueDictionary()


def shared_ground(solid: SpriteLists, one_way: SpriteLists) -> SharedGround:
    """The ground that other engines have made of these lists, or else a new one."""
    key = frozenset(map(id, solid)), frozenset(map(id, one_way))
    if (ground := _grounds.get(key)) is None:
        ground = _grounds[key] = SharedGround(solid, one_way)
    return ground
