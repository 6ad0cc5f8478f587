"""The overlay's keys: pause, step, slow motion, rewind, another controller, a saved replay."""

from collections.abc import Callable

from arcade import key

from slopegame.app.overlay import legend
from slopegame.app.pace import TICK, Pace
from slopegame.app.picture import Picture
from slopegame.app.shell import Shell
from slopegame.app.shortcuts import Shortcuts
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
_FASTEST_SCRUB = 8  # times the speed of play, which it reaches after as many seconds


class Tools:
    def __init__(self, picture: Picture, pace: Pace, tick: Callable[[], object], shell: Shell):
        """`tick` plays one tick with the keys that are held."""
        self._picture, self._pace, self._tick = picture, pace, tick
        self._session, self._shell = picture.session, shell
        self._scrub = 0  # the way, while one of its keys is down
        self._held = self._owed = 0.0  # seconds, and ticks
        self.used = False  # on the run, which then sets no record

    def press(self, symbol: int) -> None:
        command = self._shortcuts.commands.get(symbol)
        self.used |= command not in (None, "save")
        if command == "pause":
            self._pace.frozen = not self._pace.frozen
        elif command == "step":
            self._pace.frozen = True
            self._tick()
            self._picture.stage.animate(TICK)
        elif command == "slow":
            self._pace.slow_down()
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
        """Of one key, or of all."""
        if symbol is None or _SCRUBS.get(self._shortcuts.commands.get(symbol, "")) == self._scrub:
            self._scrub = 0

    def update(self, seconds: float) -> None:
        if self._session.check:
            self._picture.overlay.keys = legend.keys(**self._shortcuts.labels)
        self._held += seconds
        if self._scrub and self._held > _SCRUB_AFTER:
            rate = min(max(self._held, 1), _FASTEST_SCRUB)
            ticks, self._owed = divmod(self._owed + rate * min(seconds, 0.1) / TICK, 1)
            self._wind(self._scrub * int(ticks))

    @property
    def _shortcuts(self) -> Shortcuts:
        return Shortcuts(_KEYS, self._shell.bindings)

    def _wind(self, ticks: int) -> None:
        stage = self._picture.stage
        self._pace.frozen = self.used = True
        self._session.seek(self._session.world.tick + ticks)
        stage.tween.remember()
        stage.animate(abs(ticks) * TICK)
