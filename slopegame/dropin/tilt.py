"""Leaning a sprite with the ground. It is put upright for all that the engine does with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import cos, dist, radians, sin

from arcade import Sprite

from slopegame.dropin.colliders import TELEPORT_DISTANCE
from slopegame.terrain.shapes import Point


class Lean:
    r"""A sprite that has been turned about its foot, so that its soles lie on a slope.

      +---+         .\
      |   |   ->   \   \ /
      +-*-+          \ *
       /              /
    """

    def __init__(self, sprite: Sprite, foot: Point, degrees: float):
        """Lean an upright sprite. `foot` is measured from its centre."""
        self._sprite, self._upright = sprite, sprite.position
        (x, y), (across, up), turn = sprite.position, foot, radians(degrees)
        sprite.angle = -degrees  # arcade's angles run clockwise
        sprite.position = self._leaning = (
            x + across - (across * cos(turn) - up * sin(turn)),
            y + up - (across * sin(turn) + up * cos(turn)),
        )

    def undo(self) -> None:
        """Put the sprite upright. A short move that the game has made since is added on.

        After a long one, each coordinate that the game has set is kept.
        """
        sprite, (x0, y0), (x1, y1) = self._sprite, self._upright, self._leaning
        x, y = sprite.position
        sprite.angle = 0.0
        if dist((x, y), (x1, y1)) <= 2 * abs(sprite.change_x) + TELEPORT_DISTANCE:
            sprite.position = x0 + (x - x1), y0 + (y - y1)
        else:
            sprite.position = x0 if x == x1 else x, y0 if y == y1 else y

    @contextmanager
    def undone(self) -> Iterator[None]:
        """Have the sprite upright for a question, and then put it back as it was."""
        position, angle = self._sprite.position, self._sprite.angle
        try:
            self.undo()
            yield
        finally:
            self._sprite.position, self._sprite.angle = position, angle
