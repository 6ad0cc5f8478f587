"""Attract mode: a level that plays its own replay, behind the menus and for thumbnails."""

from dataclasses import replace

from slopegame.app.render.world import WorldRenderer
from slopegame.app.tick_loop import TickLoop
from slopegame.game.level import Level
from slopegame.game.world_state import State
from slopegame.movement.controller import Keys
from slopegame.replay.recording import ALL_KEYS, Recording

_REST = 120  # ticks at the goal before it begins again


class AttractMode:
    """Plays and draws a run of a level, over and over."""

    def __init__(self, level: Level, run: Recording, size: tuple[int, int], share: float = 0.0):
        """Begin `share` of the way through the replay. With 1, the view stays at the goal."""
        self._keys, self._loops = run.keys, share < 1
        self._world = run.world(replace(level, signs=()))
        self._start = self._world.snapshot()
        for _ in range(int(share * len(self._keys))):
            self._step()
        while share and self._world.tick < len(self._keys) and not self._world.hero.grounded:
            self._step()
        self.renderer = WorldRenderer(self._world, size)
        self.renderer.shakes = False
        self._loop = TickLoop(self._step_or_restart, self.renderer)

    def advance(self, seconds: float) -> None:
        self._loop.advance(seconds)

    def draw(self) -> None:
        self.renderer.draw_ground()
        if self._loops:  # the ending has a hero of its own
            self.renderer.draw_figures()

    def _step_or_restart(self) -> State:
        if self._loops and self._world.tick >= len(self._keys) + _REST:
            self._world.restore(self._start)
            self.renderer.cut()
        return self._step()

    def _step(self) -> State:
        tick = self._world.tick
        return self._world.step(ALL_KEYS[self._keys[tick]] if tick < len(self._keys) else Keys())
