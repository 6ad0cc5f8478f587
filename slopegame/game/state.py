"""What a tick reports."""

from math import atan, degrees
from typing import NamedTuple

from slopegame.movement.body import Body


class State(NamedTuple):
    """The hero after a tick. These are the fields of a line of the trace."""

    tick: int
    x: int  # of the point between the feet
    y: float
    vx: float
    vy: float
    grounded: bool  # standing on ground that holds
    angle: float  # of that ground in degrees, positive where it rises to the right; 0 in the air
    events: tuple[str, ...]


def state_of(hero: Body, tick: int) -> State:
    # atan differs in its last bits between platforms. Nothing reads the angle back.
    angle = round(degrees(atan(hero.slope)), 6) + 0.0 if hero.slope else 0.0
    vx, vy = hero.whole_vx + 0.0, hero.vy + hero.drift[1] + 0.0  # adding 0 turns -0 to 0
    return State(tick, hero.x, hero.y, vx, vy, hero.grounded, angle, tuple(hero.events))
