"""Sounds that depend on more than one tick's events."""

from slopegame.app.momentum import CleanLandings
from slopegame.game.world import World

_RUNG = 14  # ticks
_EARSHOT = 16  # tiles
_QUIET = 30  # ticks for which a cause must have stopped before it sounds again


class SoundCues:
    """Finds sounds for what has no event: slides, climbs, boulders, chases and clean landings."""

    def __init__(self) -> None:
        self._last: dict[str, int] = {}  # the tick on which each was last going on
        self._landings = CleanLandings()

    def after(self, world: World) -> list[str]:
        """The names of the sounds to start. Call this after each tick."""
        hero, going = world.hero, []
        if hero.grounded and hero.can_launch:
            going.append("slide")
        reach = _EARSHOT * world.level.grid.tile_height
        if any(each.is_on for each in world.current.pursuits) or any(
            abs(each.x - hero.x) + abs(each.y - hero.y) < reach
            for each in world.current.actors
            if world.actor_system.is_crushing(each)
        ):
            going.append("rumble")
        cues = [c for c in going if not 0 < world.tick - self._last.get(c, -_QUIET) < _QUIET]
        self._last |= dict.fromkeys(going, world.tick)
        if hero.climbing and hero.vy and world.tick % _RUNG == 0:
            cues.append("climb")
        if self._landings.after(world):
            cues.append("chime")
        return cues


# Semitones from the coin's own two notes, D and G. Each step keeps them in every piece's key.
COIN_SCALE = (-7, -5, -3, 0, 2, 5, 7, 9, 12)
_AGAIN_FROM = 3  # the step from which a long run climbs again, so that it never grows shrill
_RUN_GAP = 45  # ticks without a coin that end a run


class CoinRun:
    """Takes each coin of a run a note higher than the last."""

    def __init__(self) -> None:
        self._step = self._last_tick = 0

    def after(self, world: World) -> int | None:
        """The semitones of the last tick's coin, if it had one. Call this after each tick."""
        events = world.hero.events
        if "die" in events or not 0 < world.tick - self._last_tick <= _RUN_GAP:
            self._step = 0
        if "coin" not in events:
            return None
        step = self._step if self._step < len(COIN_SCALE) else _AGAIN_FROM
        self._step, self._last_tick = step + 1, world.tick
        return COIN_SCALE[step]
