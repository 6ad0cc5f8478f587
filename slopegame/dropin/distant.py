"""A short cut through `Scenery`: a sprite that moves far from the player is only a position."""

from math import isfinite

from arcade import BasicSprite

from slopegame.dropin.placing import position_of
from slopegame.dropin.solids import form_of
from slopegame.terrain.shapes import Point

_ROUNDED = 2.0  # px; a slab is at whole x and of a whole size, so it may reach past its sprite


class Distant(dict[BasicSprite, Point]):
    """Where each was on the last tick."""

    def follow(self) -> None:
        for sprite in self:
            self[sprite] = position_of(sprite)

    def arrivals(self, left: float, bottom: float, right: float, top: float) -> list[BasicSprite]:
        """Those whose way since `follow` may have led through a box, and any that make no sense."""
        found = []
        for sprite, (was_x, was_y) in self.items():
            form, (x, y) = form_of(sprite.hit_box), position_of(sprite)
            across, up = abs(x - was_x) + _ROUNDED, abs(y - was_y) + _ROUNDED
            if not (form and isfinite(x + y)) or (
                left - across <= x + form.right
                and x + form.left <= right + across
                and bottom - up <= y + form.top
                and y + form.bottom <= top + up
            ):
                found.append(sprite)
        return found
