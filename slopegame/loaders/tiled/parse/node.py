"""One part of a Tiled file, in the JSON format's shape. A value is checked when it is asked for."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from slopegame.errors import MapError, printable, quoted
from slopegame.game.artwork import Colour
from slopegame.loaders.limits import MAX_DISTANCE
from slopegame.loaders.problems import BuildError

PLACE = "\0place"  # the key under which a part of an XML file has its line and column

Properties = dict[str, Any]  # each by its name, and by that name in lower case

_SCALAR = (str, int, float)
_TRUTHS = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}
_COLOUR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})", re.IGNORECASE)


def truth(value: object) -> bool | None:
    """A value as true or false, or None if it is neither. Old maps write these as text."""
    return _TRUTHS.get(str(value).strip().lower()) if isinstance(value, str | int) else None


def as_number(value: object) -> float | None:
    if not isinstance(value, _SCALAR) or isinstance(value, bool):
        return None
    try:
        return float(value)
    except (ValueError, OverflowError):
        return None


def texts_in(value: object) -> list[str]:
    """The texts of a property that is one text, or a list of them."""
    items = value if isinstance(value, list) else [{"value": value}]
    values = (item.get("value") for item in items if isinstance(item, dict) and "name" not in item)
    return [v.strip() for v in values if isinstance(v, str) and v.strip() and truth(v) is None]


class Node:
    """A map, layer, tile or other part, with checked access to its fields.

    XML gives every value as text, so a number or a flag may be text.
    """

    def __init__(self, data: object, file: Path, kind: str):
        self.file, self.kind = file, kind
        self.data: dict[str, Any] = data if isinstance(data, dict) else {}
        if not isinstance(data, dict):
            raise self.error(f"must have named fields, and not be {_shown(data)}")

    def __contains__(self, key: str) -> bool:
        return self.data.get(key) not in (None, "")

    @property
    def title(self) -> str:
        """What a message calls it."""
        name, number = self.data.get("name"), self.data.get("id")
        if name and isinstance(name, str):
            return f"{self.kind} {quoted(name)}"
        known = isinstance(number, str | int)
        return f"{self.kind} {printable(str(number)[:12])}" if known else f"the {self.kind}"

    def error(self, cause: str) -> MapError:
        place = self.data.get(PLACE)
        where = f":{place[0]}:{place[1]}" if isinstance(place, tuple) else ""
        return MapError(f"{printable(str(self.file))}{where}: {self.title}: {cause}")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Report whatever the builder refuses in this block as an error in this part."""
        try:
            yield
        except BuildError as error:
            place = " (at {:g},{:g} px from the map's bottom left)".format(*error.place or (0, 0))
            cause, stop, advice = str(error).partition(". ")
            raise self.error(cause + place * bool(error.place) + stop + advice) from None

    def text(self, key: str, default: str = "") -> str:
        if key not in self:
            return default
        if not isinstance(self.data[key], _SCALAR):
            raise self.error(f"{key} must be text, not {_shown(self.data[key])}")
        return str(self.data[key])

    def number(
        self,
        key: str,
        default: float | None = 0,
        low: float = -MAX_DISTANCE,
        high: float = MAX_DISTANCE,
    ) -> float:
        """A number from `low` to `high`. With None as the `default`, it is required."""
        if (value := self.data.get(key)) is None or value == "":
            if default is None:
                raise self.error(f"{key} is missing")
            return default
        number = as_number(value)
        if number is None or not low <= number <= high:
            limits = f"from {low:,.10g} to {high:,.10g}"
            raise self.error(f"{key} must be a number {limits}, not {_shown(value)}")
        return number

    def whole(
        self, key: str, default: int | None = 0, low: float = 0, high: float = MAX_DISTANCE
    ) -> int:
        number = self.number(key, default, low, high)
        if number != int(number):
            raise self.error(f"{key} must be a whole number, not {number:g}")
        return int(number)

    def optional(self, key: str, low: float, high: float = MAX_DISTANCE) -> float | None:
        """A number, or None if it is not there."""
        return self.number(key, None, low, high) if key in self else None

    def flag(self, key: str, default: bool = False) -> bool:
        value = truth(self.data[key]) if key in self else default
        if value is None:
            raise self.error(f"{key} must be true or false, not {_shown(self.data[key])}")
        return value

    def colour(self, key: str) -> Colour | None:
        """An RGBA colour. Tiled writes #RRGGBB or #AARRGGBB, and a colour key without the #."""
        if key not in self:
            return None
        if not (found := _COLOUR.fullmatch(self.text(key).strip())):
            raise self.error(
                f"{key} must be a colour such as #80c0ff, not {_shown(self.data[key])}"
            )
        red, green, blue = bytes.fromhex(found[2])
        return red, green, blue, int(found[1] or "ff", 16)

    def child(self, key: str, kind: str) -> "Node":
        """The part under a key. One that is missing is empty, and so has all its defaults."""
        return Node(self.data[key] if key in self else {}, self.file, kind)

    def children(self, key: str, kind: str) -> list["Node"]:
        parts = self.data[key] if key in self else []
        if not isinstance(parts, list):
            raise self.error(f"{key} must be a list, not {_shown(parts)}")
        return [Node(part, self.file, kind) for part in parts]

    def properties(self) -> Properties:
        """The custom properties. They are a list since format 1.2, and were a table before."""
        table = self.data.get("properties")
        if not isinstance(table, dict):
            listed = self.children("properties", "property")
            table = {each.text("name"): each.data.get("value", "") for each in listed}
        # The name as written stays too: the capitals of isLethal show where its words part.
        return table | {name.strip().lower(): value for name, value in table.items()}

    def with_properties(self, properties: Properties) -> "Node":
        """A node whose fields are these properties, and whose errors name this part."""
        own = {key: self.data.get(key) for key in ("name", "id", PLACE)}
        return Node({**properties, **own}, self.file, self.kind)


def _shown(value: object) -> str:
    if isinstance(value, _SCALAR):
        return quoted(str(value))
    return "null" if value is None else "a table" if isinstance(value, dict) else "a list"
