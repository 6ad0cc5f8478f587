"""How the hero's momentum is going, for the sounds and the effects that show it.

This only reads the world. No tick, trace or replay depends on it.
"""

from math import hypot

from slopegame.game.world import World
from slopegame.movement.body import Body

_FLIGHT = 20  # ticks; anything shorter is a hop
_KEPT = 0.85  # of the speed in the air
_FAST = 0.25  # the least pace that is worth keeping


def pace_of(world: World) -> float:
    """How fast the hero goes: 0 up to the speed of a launch, and 1 at a slide's top speed."""
    hero, tuning = world.hero, world.tuning
    speed = hypot(hero.vx, hero.vy if hero.grounded else hero.vy / 2)  # a plain jump is not speed
    share = (speed - tuning.launch_speed) / max(tuning.max_slide - tuning.launch_speed, 1)
    return min(max(share, 0.0), 1.0)


class CleanLandings:
    """Finds the landings that turn a flight's speed into a fast slide, and lose next to none."""

    def __init__(self) -> None:
        self._hero: Body | None = None
        self._flown, self._speed = 0, 0.0  # ticks in the air, and the speed on the last

    def after(self, world: World) -> bool:
        """Whether the last tick had one. Call this after each tick."""
        hero = world.hero
        speed = hypot(hero.vx, hero.vy)
        flown = self._flown if hero is self._hero else 0  # a respawn or a rewind makes a new body
        kept = flown >= _FLIGHT and speed >= _KEPT * self._speed
        self._hero, self._speed = hero, speed
        self._flown = 0 if hero.grounded or hero.climbing or "land" in hero.events else flown + 1
        return kept and "land" in hero.events and hero.sliding and pace_of(world) >= _FAST
