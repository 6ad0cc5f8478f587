"""The overlay's keys: pause, step, slow motion, rewind, another controller, a saved replay."""

from collections.abc import Callable

from arcade import key

from slopegame.app.pace import TICK, Pace
from slopegame.app.picture import Picture
from slopegame.movement.controllers import CONTROLLERS

_SCRUB_KEYS = {key.COMMA: -1, key.PERIOD: 1}
_SCRUB_AFTER = 0.3  # seconds for which a key is held before it repeats
_FASTEST_SCRUB = 8  # times the speed of play, which it reaches after as many seconds


class Tools:
    def __init__(self, picture: Picture, pace: Pace, tick: Callable[[], object]):
        """`tick` plays one tick with the keys that are held."""
        self._picture, self._pace, self._tick = picture, pace, tick
        self._session = picture.session
        self._scrub = 0  # the way, while one of its keys is down
        self._held = self._owed = 0.0  # seconds, and ticks

    def press(self, symbol: int) -> None:
        if symbol == key.P:
            self._pace.frozen = not self._pace.frozen
        elif symbol == key.N:
            self._pace.frozen = True
            self._tick()
            self._picture.stage.animate(TICK)
        elif symbol == key.T:
            self._pace.slow_down()
        elif symbol == key.C:
            names = list(CONTROLLERS)
            index = names.index(self._session.world.controller.name)
            self._session.switch_controller(names[(index + 1) % len(names)])
        elif symbol == key.F5:
            self._session.save_replay("saved")
        elif symbol in _SCRUB_KEYS:
            self._scrub, self._held, self._owed = _SCRUB_KEYS[symbol], 0.0, 0.0
            self._wind(self._scrub)

    def release(self, symbol: int | None = None) -> None:
        """Of one key, or of all."""
        if symbol is None or _SCRUB_KEYS.get(symbol) == self._scrub:
            self._scrub = 0

    def update(self, seconds: float) -> None:
        self._held += seconds
        if self._scrub and self._held > _SCRUB_AFTER:
            rate = min(max(self._held, 1), _FASTEST_SCRUB)
            ticks, self._owed = divmod(self._owed + rate * min(seconds, 0.1) / TICK, 1)
            self._wind(self._scrub * int(ticks))

    def _wind(self, ticks: int) -> None:
        stage = self._picture.stage
        self._pace.frozen = True
        self._session.seek(self._session.world.tick + ticks)
        stage.tween.remember()
        stage.animate(abs(ticks) * TICK)
