"""Noticing what a game does to a list of sprites, since a `SpriteList` tells nobody."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import takewhile

from arcade import BasicSprite, SpatialHash, SpriteSequence

from slopegame.dropin.colliders import Collider, position_of


class SpriteListTracker:
    """Finds the changes to one list. It keeps a mark for each sprite, which changes with it."""

    def __init__(self, sprites: SpriteSequence[BasicSprite]):
        self._sprites = sprites
        self._seen: dict[BasicSprite, object] = {}
        self._latest: object = None

    def changes(self) -> Sequence[BasicSprite]:
        """The sprites that have come, gone or changed since the last call."""
        seen, index = self._seen, self._sprites.spatial_hash
        marks: Mapping[BasicSprite, object]
        if type(index) is SpatialHash:
            # The hash files a sprite anew, at its end, whenever it is added, moved, turned or
            # scaled. So its last entry and its length tell all, however long the list is.
            marks = index.buckets_for_sprite
            latest = next(reversed(index.buckets_for_sprite.values()), None)
            if latest is self._latest and len(marks) == len(seen):
                return ()
            self._latest = latest
            newest_first = reversed(index.buckets_for_sprite)
            fresh = [*takewhile(lambda each: seen.get(each) is not marks[each], newest_first)][::-1]
        else:
            if (summary := _summary(self._sprites)) and summary == self._latest:
                return ()
            self._latest = summary
            marks = {each: _pose(each) for each in self._sprites}
            fresh = [each for each, mark in marks.items() if seen.get(each) != mark]

        seen.update({each: marks[each] for each in fresh})
        gone = [each for each in seen if each not in marks] if len(seen) > len(marks) else []
        for each in gone:
            del seen[each]
        return fresh + gone


def with_new_hit_boxes(known: Mapping[BasicSprite, Collider]) -> list[BasicSprite]:
    """The sprites that have been given another hit box, of which a list knows nothing."""
    colliders: Iterable[Collider] = known.values()
    with suppress(AttributeError):  # the field is private to arcade, and quicker than the property
        colliders = [each for each in colliders if each.sprite._hit_box is not each.hit_box]
    return [each.sprite for each in colliders if each.sprite.hit_box is not each.hit_box]


def _pose(sprite: BasicSprite) -> object:
    """The mark of a sprite in a list that has no spatial hash."""
    hit_box = sprite.hit_box
    return hit_box, position_of(sprite), hit_box.scale, getattr(hit_box, "angle", 0.0)


def _summary(sprites: SpriteSequence[BasicSprite]) -> object:
    """The sprites, and the places and sizes that a list keeps for drawing them, or None.

    Comparing these is many times quicker than asking each sprite. They are private to arcade, so
    nothing but speed depends on finding them.
    """
    places = getattr(sprites, "_sprite_pos_angle_data", None)
    sizes = getattr(sprites, "_sprite_size_data", None)
    return places and sizes and (places.tobytes(), sizes.tobytes(), [*sprites])
