"""From key events to the keys of a tick."""

from arcade import key

from slopegame.movement.keys import Keys

BINDINGS = {
    key.LEFT: "left",
    key.A: "left",
    key.RIGHT: "right",
    key.D: "right",
    key.UP: "up",
    key.W: "up",
    key.DOWN: "down",
    key.S: "down",
    key.SPACE: "jump",
    key.X: "bomb",
    key.B: "bomb",
}


class Keyboard:
    """Presses are latched: polling would miss a tap that is shorter than a tick."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._pressed: set[int] = set()
        self._last: set[int] = set()

    def press(self, symbol: int) -> None:
        if symbol in BINDINGS:
            self._held.add(symbol)
            self._pressed.add(symbol)

    def release(self, symbol: int) -> None:
        self._held.discard(symbol)

    def forget_taps(self) -> None:
        self._pressed.clear()

    def release_all(self) -> None:
        self._held.clear()
        self._pressed.clear()

    def take(self) -> Keys:
        """The keys for the next tick."""
        # A key let go and pressed again within a tick is up for one, or it would be no new press.
        again = self._pressed & self._last
        self._last = (self._held | self._pressed) - again
        self._pressed = again
        return Keys(**{BINDINGS[symbol]: True for symbol in self._last})
