"""A slope platformer, and a reference for how slopes are done.

The names here are the whole public interface. Using it needs no display, and loads none of
arcade, pyglet and pymunk. The exceptions are a call of `play`, and `PhysicsEngineSlopes`, which is
for arcade's games, and which `import *` therefore leaves out.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from slopegame.analysis.solver.solve import solve
    from slopegame.app.launch import play
    from slopegame.dropin.engine import PhysicsEngineSlopes as PhysicsEngineSlopes
    from slopegame.errors import SlopeGameError
    from slopegame.game.character import Character
    from slopegame.game.world import World
    from slopegame.game.world_state import State
    from slopegame.loaders.load import load_map
    from slopegame.loaders.make import make_level
    from slopegame.movement.controller import Keys
    from slopegame.movement.tuning import Tuning
    from slopegame.replay.script import parse_keys
    from slopegame.terrain.prototype import Tile

__all__ = [
    "Character",
    "Keys",
    "SlopeGameError",
    "State",
    "Tile",
    "Tuning",
    "World",
    "load_map",
    "make_level",
    "parse_keys",
    "play",
    "solve",
]

# Each is loaded when it is first used, so that the command can catch Ctrl-C from its start.
_HOMES = {
    "Character": "game.character",
    "Keys": "movement.controller",
    "PhysicsEngineSlopes": "dropin.engine",
    "SlopeGameError": "errors",
    "State": "game.world_state",
    "Tile": "terrain.prototype",
    "Tuning": "movement.tuning",
    "World": "game.world",
    "load_map": "loaders.load",
    "make_level": "loaders.make",
    "parse_keys": "replay.script",
    "play": "app.launch",
    "solve": "analysis.solver.solve",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'slopegame' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"slopegame.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
