"""Sounds for what goes on over many ticks, and so has no event: slides, climbs and boulders."""

from slopegame.game.actors.boulder import BOULDER
from slopegame.game.world import World

_RUNG = 14  # ticks
_EARSHOT = 16  # tiles
_QUIET = 30  # ticks for which a thing must have stopped before it sounds again


class Cues:
    def __init__(self) -> None:
        self._last: dict[str, int] = {}  # the tick on which each was last going on

    def after(self, world: World) -> list[str]:
        """Call after each tick."""
        hero, going = world.hero, []
        if hero.grounded and hero.can_launch:
            going.append("slide")
        reach = _EARSHOT * world.level.grid.tile_height
        if any(
            each.kind is BOULDER and abs(each.x - hero.x) + abs(each.y - hero.y) < reach
            for each in world.current.actors
            if world.actor_system.is_crushing(each)
        ):
            going.append("rumble")
        cues = [c for c in going if not 0 < world.tick - self._last.get(c, -_QUIET) < _QUIET]
        self._last |= dict.fromkeys(going, world.tick)
        if hero.climbing and hero.vy and world.tick % _RUNG == 0:
            cues.append("climb")
        return cues
