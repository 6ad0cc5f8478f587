"""Which key or gamepad button does what, and what each is called."""

from collections.abc import Collection

from pyglet.window import key

from slopegame.app.input.layout import Layout
from slopegame.campaign.settings import KEYS, Preferences, Table

Button = int | str  # a key's symbol, or a gamepad button's name

DIRECTIONS = ("left", "right", "up", "down")  # also the stick's and the D-pad's buttons
RESERVED: tuple[Button, ...] = (key.ESCAPE, key.F3, key.F11, "start", "guide", *DIRECTIONS)

_BUTTONS = {*"abxy", "back"} | {
    side + part for side in ("left", "right") for part in ("shoulder", "trigger", "stick")
}
_LABELS = {
    **dict(zip(("LEFT", "RIGHT", "UP", "DOWN"), "←→↑↓", strict=True)),
    **{"COMMA": ",", "PERIOD": ".", "SLASH": "/", "SEMICOLON": ";", "APOSTROPHE": "'"},
    **{"BRACKETLEFT": "[", "BRACKETRIGHT": "]", "BACKSLASH": "\\", "MINUS": "-", "EQUAL": "="},
    **{"LSHIFT": "Left Shift", "RSHIFT": "Right Shift", "LCTRL": "Left Ctrl"},
    **{"RCTRL": "Right Ctrl", "LALT": "Left Alt", "RALT": "Right Alt", "RETURN": "Enter"},
    **{"leftshoulder": "LB", "rightshoulder": "RB", "lefttrigger": "LT", "righttrigger": "RT"},
    **{"leftstick": "L3", "rightstick": "R3", "back": "Select"},
    **{"ENTER": "Enter", "ESCAPE": "Esc", "PLUS": "+", "PAGEUP": "PgUp", "PAGEDOWN": "PgDn"},
}


def name_of(symbol: int) -> str:
    """A key as the settings file spells it: pyglet's name, or its number if it has none."""
    name = key.symbol_string(symbol)
    return name if symbol_of(name) == symbol else str(symbol)


def symbol_of(name: str) -> int | None:
    """The symbol of a key that is named as in the settings file, or None if there is none."""
    symbol = getattr(key, name.upper(), None)
    if isinstance(symbol, int):
        return symbol
    if not (name.isdecimal() and len(name) < 20):
        return None
    return int(name) + key._0 if len(name) == 1 else int(name)


def label_of(name: str) -> str:
    """A key's or a button's name as it is shown to the player."""
    if name.isdecimal() and len(name) > 1:
        letter = len(name) < 4 and 0xA0 < int(name) <= 0xFF  # Latin-1 keys are their own symbols
        return chr(int(name)).upper() if letter else f"Key {name[-4:]}"
    return _LABELS.get(name) or name.replace("_", " ").strip().title()


class Bindings:
    """The player's keys and buttons, checked and fitted to the keyboard's layout."""

    def __init__(
        self, preferences: Preferences, layout: Layout | None = None, rebound: Collection[str] = ()
    ):
        """`rebound` lists the actions whose keys the player chose. Those ignore the layout."""
        self._buttons, self.layout = preferences.buttons, layout or Layout()
        self.unusable: list[str] = []  # names in the file that are no key, or a reserved one
        self.shared: list[str] = []  # those that it gives to two actions; the later has them
        self.keys: dict[str, tuple[str, ...]] = {}
        self.actions: dict[Button, str] = {way: way for way in DIRECTIONS}
        for action, names in preferences.keys.items():
            symbols = {name: symbol_of(name) for name in names}
            usable = {name: s for name, s in symbols.items() if s and s not in RESERVED}
            self.shared += [
                name for name, s in usable.items() if self.actions.get(s, action) != action
            ]
            self.unusable += [name for name in names if name not in usable]
            self.keys[action] = tuple(map(name_of, usable.values())) or KEYS[action]
            self.actions |= {s: action for name in self.keys[action] if (s := symbol_of(name))}
        for action, names in preferences.buttons.items():
            self.unusable += [name for name in names if name not in _BUTTONS]
            self.shared += [name for name in names if self.actions.get(name, action) != action]
            self.actions |= {name: action for name in names if name in _BUTTONS}
        for way in DIRECTIONS:
            if way not in rebound:
                self._keep_in_place(way)

    def meant_by(self, symbol: int) -> int:
        """The key that a symbol from the window stands for: itself, if the player has bound it."""
        return symbol if symbol in self.actions else self.layout.as_latin(symbol)

    def label(self, name: str) -> str:
        """What is written on a key."""
        symbol = symbol_of(name) or 0
        if name.isdecimal() and not self.layout.is_latin:
            return label_of(name_of(self.layout.as_latin(symbol)))
        character = self.layout.characters.get(symbol, "")
        return character.upper() if len(character.upper()) == 1 else character or label_of(name)

    def labels(self, on_pad: bool) -> dict[str, str]:
        """What to tell the player to press for each action, and for pause."""
        if not on_pad:
            return {act: self.label(names[0]) for act, names in self.keys.items()} | {
                "pause": "Esc"
            }
        buttons = {act: label_of(names[0]) for act, names in self._buttons.items() if names}
        ways = {way: label_of(way.upper()) for way in DIRECTIONS}
        return self.labels(on_pad=False) | buttons | ways | {"pause": "Start"}

    def _keep_in_place(self, way: str) -> None:
        """Add the key that is where W, A, S or D is on a US keyboard: AZERTY has ZQSD there."""
        arrow, letter = self.keys[way]
        there = self.layout.in_place_of.get(ord(letter.lower()))
        if there and self.layout.is_latin and there not in self.actions:
            self.keys[way], self.actions[there] = (arrow, name_of(there)), way


def rebound(table: Table, action: str, slot: int, name: str) -> Table | None:
    """The table with `name` in that slot. An action that had it gets the slot's old one.

    None if that would leave the action with nothing.
    """
    old = table[action][slot : slot + 1]
    changed = {
        each: tuple(new for held in names for new in (old if held == name else (held,)))
        for each, names in table.items()
    }
    own = changed[action]
    changed[action] = (*own[:slot], name, *own[slot + 1 :])
    return changed if all(changed[each] for each in table if table[each]) else None
