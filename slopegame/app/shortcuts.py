"""The keys of the lab's and the overlay's commands, which make way for the player's own."""

from collections.abc import Mapping
from string import ascii_uppercase

from pyglet.window import key

from slopegame.app.bindings import Bindings, Button, name_of

_SPARE = (
    *(key.F6, key.F7, key.F8, key.F9, key.F12, key.F2, key.F4, key.F1),
    *(getattr(key, letter) for letter in ascii_uppercase if letter != "M"),  # M mutes
)


class Shortcuts:
    """A command whose keys are all bound to actions gets a spare one."""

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
