"""What a tick reports."""

from functools import lru_cache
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
    across, up = hero.drift  # adding its zeros also turns -0 into 0
    vx, vy, angle = hero.vx + across, hero.vy + up, angle_of(hero.slope)
    # Every tick makes one, and this takes half the time of State(...).
    return tuple.__new__(
        State, (tick, hero.x, hero.y, vx, vy, hero.grounded, angle, (*hero.events,))
    )


@lru_cache(maxsize=1024)
def angle_of(slope: float) -> float:
    """atan differs in its last bits between platforms. Nothing reads the angle back."""
    return round(degrees(atan(slope)), 6) + 0.0
