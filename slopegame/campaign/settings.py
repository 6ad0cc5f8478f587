"""The player's settings, as the options screen sets them."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_config_path

from slopegame.campaign.store import Document, Notify, Store, expect, is_whole

Table = Mapping[str, tuple[str, ...]]  # the names of the keys or buttons for each action

KEYS: Table = {
    "left": ("LEFT", "A"),
    "right": ("RIGHT", "D"),
    "up": ("UP", "W"),
    "down": ("DOWN", "S"),
    "jump": ("SPACE",),
    "bomb": ("X", "B"),
    "retry": ("R",),
}
BUTTONS: Table = {"down": ("b",), "jump": ("a",), "bomb": ("x",), "retry": ("back",)}
RANGES = {"volume": (0, 100), "speed": (50, 100)}  # percent


class Preferences(NamedTuple):
    volume: int = 80
    muted: bool = False
    fullscreen: bool = False
    shake: bool = True
    ghost: bool = True
    speed: int = 100
    no_damage: bool = False
    keys: Table = KEYS
    buttons: Table = BUTTONS

    @property
    def assisted(self) -> bool:
        return self.speed < 100 or self.no_damage


def settings_path() -> Path:
    return user_config_path("slopegame", appauthor=False) / "settings.json"


class PreferencesFile:
    """It holds only what the player has changed, so a later release can better the defaults."""

    def __init__(self, tell: Notify):
        self._store = Store(settings_path(), _check, tell)
        self.current = _preferences(self._store.data)

    @property
    def rebound(self) -> frozenset[str]:
        """The actions whose keys the file names. The others' follow the keyboard's layout."""
        return frozenset(self._store.data.get("keys", ()))

    def reset_controls(self) -> None:
        def edit(document: Document) -> None:
            for table in ("keys", "buttons"):
                for action in KEYS:
                    document.get(table, {}).pop(action, None)

        self._store.change(edit)
        self.current = _preferences(self._store.data)

    def change(self, **values: int | Table) -> None:
        def edit(document: Document) -> None:
            for name, value in values.items():
                if isinstance(value, Mapping):
                    document.setdefault(name, {}).update(value)
                else:
                    document[name] = value

        self._store.change(edit)
        self.current = _preferences(self._store.data)


def _preferences(document: Document) -> Preferences:
    values: Document = {}
    for name, default in Preferences._field_defaults.items():
        if isinstance(default, Mapping):
            table = {**default, **document.get(name, {})}
            values[name] = {act: tuple(table.get(act, ())) for act in KEYS}
        else:
            values[name] = type(default)(document.get(name, default))
    return Preferences(**values)


def _check(document: Document) -> None:
    for name in Preferences._field_defaults.keys() & document.keys():
        value = document[name]
        if name in RANGES:
            low, high = RANGES[name]
            expect(is_whole(value, low, high), name, f"a whole number from {low} to {high}")
        elif name in ("keys", "buttons"):
            expect(isinstance(value, dict), name, "an object")
            for action in KEYS:
                names = value.get(action, [])
                listed = isinstance(names, list) and all(isinstance(each, str) for each in names)
                expect(listed, f"{name}.{action}", "a list of names")
        else:
            expect(isinstance(value, bool), name, "true or false")
