"""The default controller: the Flash tutorial's three steps, made right.

detect_keys        keys become intent: run, jump, slide, climb, drop     detect_keys.py
move_char          move by that intent, stopped by the terrain           move_char.py
check_for_slopes   at each pixel, find the ground under the feet         check_for_slopes.py
"""

from slopegame.movement.controller import Controller, Keys
from slopegame.movement.detect_keys import detect_keys
from slopegame.movement.hero import ModernHero
from slopegame.movement.landing import snap_to_ground
from slopegame.movement.move_char import move_char
from slopegame.movement.tuning import SETTINGS


class Modern(Controller[ModernHero]):
    """The controller that the game is played with."""

    name = "modern"
    reads = frozenset(name for name in SETTINGS if "." not in name)
    rides_platforms = takes_boosts = True

    def spawn(self, x: int, y: float, vx: float, vy: float) -> ModernHero:
        hero = ModernHero(x, y, vx=vx, vy=vy)
        if vy <= 0:
            snap_to_ground(hero, self.clearance, within=0.5)
        return hero

    def bounce(self, hero: ModernHero, speed: float) -> None:
        super().bounce(hero, speed)
        hero.jumping, hero.coyote_ticks = False, 0  # no key makes it higher or lower

    def step(self, hero: ModernHero, keys: Keys, before: Keys) -> None:
        detect_keys(hero, keys, before, self.tuning, self.clearance)
        move_char(hero, self.move_params)
