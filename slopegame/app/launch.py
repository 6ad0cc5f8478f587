"""`play`: a program's own level in the game's window. Only calling it loads arcade."""

from functools import partial

from slopegame.app.system import load_graphics
from slopegame.game.level import Level
from slopegame.game.world import World
from slopegame.movement.tuning import Tuning


def play(
    level: Level, *, controller: str = "modern", tuning: Tuning | None = None, debug: bool = False
) -> None:
    """Play a level in a window, until that is closed. `debug` starts with the overlay on."""
    make_world = partial(World, controller=controller, tuning=tuning)
    world = make_world(level)
    load_graphics(off_screen=False)
    from slopegame.app.app import Launch, open_game

    open_game(Launch(make_world, bool(debug)), fullscreen=False, first=world)
