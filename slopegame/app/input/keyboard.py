"""From presses of keys and buttons to the `Keys` of a tick, and to the commands of tools."""

from collections.abc import Mapping
from string import ascii_uppercase

from pyglet.window import key

from slopegame.app.input.bindings import Bindings, Button, name_of
from slopegame.movement.controller import Keys


class Keyboard:
    """Remembers presses until the next tick. Polling would miss a tap shorter than a tick."""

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


_SPARE = (
    *(key.F6, key.F7, key.F8, key.F9, key.F12, key.F2, key.F4, key.F1),
    *(getattr(key, letter) for letter in ascii_uppercase if letter != "M"),  # M mutes
)


class Shortcuts:
    """The keys of the lab's or the overlay's commands.

    The player's own bindings come first. A command whose keys are all taken gets a spare one.
    """

    def __init__(self, wanted: Mapping[str, tuple[int, ...]], bindings: Bindings):
        taken = {*bindings.actions, *(symbol for keys in wanted.values() for symbol in keys)}
        spare = (symbol for symbol in _SPARE if symbol not in taken)
        self.commands: dict[Button, str] = {}
        self.labels: dict[str, str] = {}
        for command, keys in wanted.items():
            free = [each for each in keys if each not in bindings.actions]
            if all(name_of(each).startswith("NUM_") for each in free):  # not all have a keypad
                free.insert(0, next(spare, 0))
            self.commands |= dict.fromkeys(free, command)
            self.labels[command] = bindings.label(name_of(free[0])) if free[0] else "none"
