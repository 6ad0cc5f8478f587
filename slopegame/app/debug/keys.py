"""The overlay's keys: pause, step, slow motion, rewind, another controller, a saved replay."""

from arcade import key

from slopegame.app.context import AppContext
from slopegame.app.debug import legend
from slopegame.app.frame import FrameRenderer
from slopegame.app.input.keyboard import Shortcuts
from slopegame.app.tick_loop import MAX_FRAME_SECONDS, TICK, TickLoop
from slopegame.movement.controllers import CONTROLLERS

_KEYS = {
    "pause": (key.P,),
    "step": (key.N,),
    "slow": (key.T,),
    "controller": (key.C,),
    "back": (key.COMMA,),
    "forth": (key.PERIOD,),
    "save": (key.F5,),
}
_SCRUBS = {"back": -1, "forth": 1}
_SCRUB_AFTER = 0.3  # seconds for which a key is held before it repeats
_MAX_SCRUB_SPEED = 8  # times the speed of play, which it reaches after as many seconds


class DebugKeys:
    """Carries out the commands of the overlay's keys."""

    def __init__(self, frame: FrameRenderer, loop: TickLoop, context: AppContext):
        self._frame, self._loop, self._timestep = frame, loop, loop.timestep
        self._session, self._context = frame.session, context
        self._scrub = 0  # -1 or 1 while a key that winds back or forth is down
        self._held = 0.0  # seconds for which it has been down
        self._owed = 0.0  # the fraction of a tick that is still to be wound
        self.used = False  # whether they have affected this run, which then sets no record

    def press(self, symbol: int) -> None:
        command = self._shortcuts.commands.get(symbol)
        self.used |= command not in (None, "save")
        if command == "pause":
            self._timestep.frozen = not self._timestep.frozen
        elif command == "step":
            self._loop.single_step()
        elif command == "slow":
            self._timestep.slow_down()
        elif command == "controller":
            names = list(CONTROLLERS)
            index = names.index(self._session.world.controller.name)
            self._session.switch_controller(names[(index + 1) % len(names)])
        elif command == "save":
            self._session.save_replay("saved")
        elif command in _SCRUBS:
            self._scrub, self._held, self._owed = _SCRUBS[command], 0.0, 0.0
            self._wind(self._scrub)

    def release(self, symbol: int | None = None) -> None:
        """Note that a key has come up, or with None, that all have."""
        if symbol is None or _SCRUBS.get(self._shortcuts.commands.get(symbol, "")) == self._scrub:
            self._scrub = 0

    def update(self, seconds: float) -> None:
        if self._session.check:
            self._frame.overlay.keys = legend.keys(**self._shortcuts.labels)
        self._held += seconds
        if self._scrub and self._held > _SCRUB_AFTER:
            rate = min(max(self._held, 1), _MAX_SCRUB_SPEED)
            ticks, self._owed = divmod(
                self._owed + rate * min(seconds, MAX_FRAME_SECONDS) / TICK, 1
            )
            self._wind(self._scrub * int(ticks))

    @property
    def _shortcuts(self) -> Shortcuts:
        return Shortcuts(_KEYS, self._context.bindings)

    def _wind(self, ticks: int) -> None:
        renderer = self._frame.renderer
        self._timestep.frozen = self.used = True
        self._session.seek(self._session.world.tick + ticks)
        renderer.remember()
        renderer.animate(abs(ticks) * TICK)
