"""`Tile`, the public tile prototype. It has no size: a level makes a `SizedTile` of it."""

from collections.abc import Hashable, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from os import PathLike
from typing import Any

from slopegame.errors import SettingError, number_in, quoted
from slopegame.terrain.materials import Material, own_material
from slopegame.terrain.polygons import CrossesItselfError, trapezoids
from slopegame.terrain.shapes import Polygon, box

SWITCHES = ("walkable", "one_way", "ladder", "soft", "hurts")
RANGES = {
    "slope": (-1, 1),
    "frame": (0, 9999),
    "grip": (0, 10),
    "speed": (0, 10),
    "belt": (-16, 16),
}
MAX_CORNERS = 4096

_WHOLE = ("slope", "frame")
_SLOPES: dict[int, Polygon] = {1: ((0, 0), (1, 0), (1, 1)), -1: ((0, 0), (1, 0), (0, 1))}


@dataclass(frozen=True, repr=False)
class Tile:
    """A kind of cell. With the tutorial's three fields alone it is air, a wall or a 45° slope."""

    walkable: bool  # the hero may be inside it: true of air, and of slopes too
    slope: int = 0  # +1 rises to the right, -1 to the left
    frame: int = 0  # which picture it has
    _: KW_ONLY
    outline: Sequence[Sequence[float]] | None = None  # its ground, in fractions of the tile, y up
    one_way: bool = False  # only the top of its ground is there, and only from above
    ladder: bool = False
    soft: bool = False  # explosions remove it
    hurts: bool = False
    grip: float = 1  # times a run's acceleration and braking
    speed: float = 1  # times the running speed
    belt: float = 0  # px a tick to the right by which it carries what stands on it
    image: str | PathLike[str] | None = None  # a picture's file, which is drawn for its frame

    def __post_init__(self) -> None:
        checked: dict[str, object] = {name: _switch(name, getattr(self, name)) for name in SWITCHES}
        checked |= {name: _number(name, getattr(self, name)) for name in RANGES}
        if self.outline is not None:
            checked["outline"] = _polygon(self.outline)
        if not isinstance(self.image, str | PathLike | None):
            raise SettingError(f"image must be a picture's path, not {quoted(str(self.image))}")
        vars(self).update(checked)

    def __repr__(self) -> str:
        given = [each.name for each in fields(self) if getattr(self, each.name) != each.default]
        return f"Tile({', '.join(f'{name}={getattr(self, name)!r}' for name in given)})"


def ground_of(tile: Tile) -> Polygon:
    """The corners of a prototype's ground, in fractions of the tile. Air has none."""
    if tile.outline:
        return tuple((x, y) for x, y in tile.outline)
    if tile.slope:
        return _SLOPES[tile.slope]
    return box(0, 0, 1, 1) if tile.one_way or not tile.walkable else ()


def material_of(tile: Tile) -> Material:
    return own_material(tile.soft, tile.grip, tile.speed, tile.belt, tile.hurts)


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, Hashable) or value not in (0, 1):  # NumPy's booleans are no ints
        raise SettingError(f"{name} must be true or false, not {quoted(str(value))}")
    return bool(value)


def _number(name: str, value: object) -> float:
    number = number_in(name, value, *RANGES[name])
    if number.is_integer():
        return int(number)
    if name in _WHOLE:
        raise SettingError(f"{name} must be a whole number, not {number!r}")
    return number


def _polygon(outline: Any) -> Polygon:
    try:
        pairs = [(x, y) for x, y in outline]
    except (TypeError, ValueError):
        pairs = []
    if not 3 <= len(pairs) <= MAX_CORNERS:
        wanted = f"3 to {MAX_CORNERS:,} points, each an x and a y"
        raise SettingError(f"outline must be {wanted}, not {quoted(str(outline))}")
    polygon = tuple(
        (number_in("an outline's x", x, 0, 1), number_in("an outline's y", y, 0, 1))
        for x, y in pairs
    )
    try:
        pieces = list(trapezoids(polygon))
    except CrossesItselfError:
        raise SettingError(
            "outline crosses itself. List its corners in order, once round"
        ) from None
    if not pieces:
        raise SettingError("outline has no area")
    return polygon
