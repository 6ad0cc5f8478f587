"""Where a hit box is. `sprite.hit_box = HitBox(points)` leaves it at (0, 0) until the next move."""

from math import dist

from arcade import BasicSprite

from slopegame.terrain.shapes import Point


def position_of(sprite: BasicSprite) -> Point:
    """What the points of a wall's or a platform's hit box are measured from.

    A hit box with no position belongs round its sprite. It may be there already, if its points
    were given in the world's coordinates.
    """
    hit_box = sprite.hit_box
    if (position := hit_box.position) != (0, 0) or not hit_box.points:
        return position
    centre = sprite.position
    middle = (hit_box.left + hit_box.right) / 2, (hit_box.bottom + hit_box.top) / 2
    return position if dist(middle, centre) < dist(middle, position) else centre


def bring_hit_box(sprite: BasicSprite) -> None:
    """Put it on a sprite that is about to move, as that move would."""
    if sprite.hit_box.position != sprite.position:
        sprite.hit_box.position = sprite.position
