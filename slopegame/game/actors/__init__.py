"""Actors: the bodies other than the hero. CONTRIBUTING.md says how to add an enemy.

Each sets its own intent, and is moved by the same `move_char` as the hero.
"""

from slopegame.game.actors.bomb import BOMB
from slopegame.game.actors.boulder import BOULDER
from slopegame.game.actors.cog import COG
from slopegame.game.actors.enemies import ENEMIES
from slopegame.game.actors.slope_enemies import SLOPE_ENEMIES

ACTOR_TYPES = {kind.name: kind for kind in (*ENEMIES, *SLOPE_ENEMIES, BOULDER, COG, BOMB)}
