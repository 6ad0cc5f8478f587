"""The player's settings, as the options screen sets them."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import UNSET, defstruct
from platformdirs import user_config_path

from slopegame.campaign.store import Document, Notify, Store, whole_number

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
RANGES = {"volume": (0, 100), "music": (0, 100), "speed": (50, 100)}  # percent


class Preferences(NamedTuple):
    """Every setting, with its default."""

    volume: int = 80
    muted: bool = False
    fullscreen: bool = False
    shake: bool = True
    ghost: bool = True
    speed: int = 100
    no_damage: bool = False
    music: int = 70  # percent of the volume
    zoom: bool = True
    gold_ghost: bool = False
    keys: Table = KEYS
    buttons: Table = BUTTONS

    @property
    def assisted(self) -> bool:
        """Whether an assist is on, so that times are kept apart."""
        return self.speed < 100 or self.no_damage


# What settings.json must look like. It is made from the definitions above, and all is optional.
_Bindings = defstruct("_Bindings", [(action, list[str], UNSET) for action in KEYS])


def _type_in_file(name: str, default: object) -> Any:
    if name in RANGES:
        return Annotated[float, whole_number(*RANGES[name])]
    return _Bindings if isinstance(default, Mapping) else type(default)


_Schema = defstruct(
    "_Schema",
    [
        (name, _type_in_file(name, default), UNSET)
        for name, default in Preferences._field_defaults.items()
    ],
)


def settings_path() -> Path:
    return user_config_path("slopegame", appauthor=False) / "settings.json"


class PreferencesFile:
    """The saved settings. Only the player's changes are saved, so that defaults can improve."""

    def __init__(self, notify: Notify):
        self._store = Store(settings_path(), _Schema, notify)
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
        """Change settings and save them. A table of bindings changes only the actions it names."""

        def edit(document: Document) -> None:
            for name, value in values.items():
                if isinstance(value, Mapping):
                    document.setdefault(name, {}).update(value)
                else:
                    document[name] = value

        self._store.change(edit)
        self.current = _preferences(self._store.data)


def _preferences(document: Document) -> Preferences:
    """The settings in a document, with the defaults for those that it lacks."""
    values: Document = {}
    for name, default in Preferences._field_defaults.items():
        if isinstance(default, Mapping):
            table = {**default, **document.get(name, {})}
            values[name] = {act: tuple(table.get(act, ())) for act in KEYS}
        else:
            values[name] = type(default)(document.get(name, default))
    return Preferences(**values)
