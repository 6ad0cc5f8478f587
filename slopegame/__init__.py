"""A slope platformer, and a reference for how slopes are done.

The names here are the whole public interface. Importing it needs no display, and loads none of
arcade, pyglet and pymunk.
"""

from slopegame.errors import SlopeGameError
from slopegame.formats.maps import load_map
from slopegame.game.state import State
from slopegame.game.world import World
from slopegame.movement.keys import Keys
from slopegame.movement.tuning import Tuning

__all__ = ["Keys", "SlopeGameError", "State", "Tuning", "World", "load_map"]
