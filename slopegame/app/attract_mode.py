"""A level playing its own replay, to stand behind menus and on the cards of level select."""

from dataclasses import replace

from slopegame.app.render.world import WorldRenderer
from slopegame.app.tick_loop import FixedTimestep
from slopegame.campaign.levels import Entry
from slopegame.movement.controller import Keys
from slopegame.replay.recording import ALL_KEYS

_REST = 120  # ticks at the goal before it begins again


class AttractMode:
    def __init__(self, entry: Entry, size: tuple[int, int], share: float = 0.0):
        """It begins `share` of the way through. From the very end, it stays there."""
        self._keys, self._loops = entry.fastest.keys, share < 1
        self._world = entry.fastest.world(replace(entry.level, signs=()))
        self._start, self._timestep = self._world.snapshot(), FixedTimestep()
        for _ in range(int(share * len(self._keys))):
            self._step()
        while share and self._world.tick < len(self._keys) and not self._world.hero.grounded:
            self._step()
        self.renderer = WorldRenderer(self._world, size)
        self.renderer.shakes = False

    def advance(self, seconds: float) -> None:
        for _ in range(self._timestep.ticks(seconds)):
            if self._loops and self._world.tick >= len(self._keys) + _REST:
                self._world.restore(self._start)
                self.renderer.cut()
            self.renderer.interpolator.remember()
            self._step()
            self.renderer.react()
        self.renderer.interpolator.share = self._timestep.share
        self.renderer.animate(self._timestep.game_seconds(seconds))

    def draw(self) -> None:
        self.renderer.draw_ground()
        if self._loops:  # the ending has a hero of its own
            self.renderer.draw_figures()

    def _step(self) -> None:
        tick = self._world.tick
        self._world.step(ALL_KEYS[self._keys[tick]] if tick < len(self._keys) else Keys())
