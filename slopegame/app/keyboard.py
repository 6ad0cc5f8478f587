"""From presses of keys and gamepad buttons to the keys of a tick."""

from slopegame.app.bindings import Bindings, Button
from slopegame.movement.controller import Keys


class Keyboard:
    """Presses are latched: polling would miss a tap that is shorter than a tick."""

    def __init__(self) -> None:
        self._held: set[Button] = set()
        self._pressed: set[Button] = set()
        self._last: set[Button] = set()

    def press(self, button: Button) -> None:
        self._held.add(button)
        self._pressed.add(button)

    def release(self, button: Button) -> None:
        self._held.discard(button)

    def forget_taps(self) -> None:
        self._pressed.clear()

    def release_all(self) -> None:
        self._held.clear()
        self._pressed.clear()

    def take(self, bindings: Bindings) -> Keys:
        """The keys for the next tick."""
        # A key let go and pressed again within a tick is up for one, or it would be no new press.
        again = self._pressed & self._last
        self._last = (self._held | self._pressed) - again
        self._pressed = again
        actions = {bindings.actions.get(button) for button in self._last}
        return Keys(*(name in actions for name in Keys._fields))
