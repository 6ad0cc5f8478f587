"""The look of each world, as `resources/themes.json` gives it."""

import json
from functools import cache
from typing import NamedTuple

from slopegame.bundled import RESOURCES


class Theme(NamedTuple):
    """The colours and pictures of one world."""

    ground: str  # one of Kenney's sets of ground tiles
    fill: tuple[str, str]  # the darkest and lightest colours inside it
    sky: tuple[str, str]  # at the top, and at the horizon
    skyline: str  # the shape of the far hills
    ridges: tuple[str, ...]  # far to near
    cloud: str
    cave: tuple[str, str]  # its wall, and the stones in it
    tree: tuple[str, str]  # the trunk, and the leaves
    scenery: tuple[str, ...]


@cache
def theme_named(name: str) -> Theme:
    """The theme that a level names."""
    data = json.loads((RESOURCES / "themes.json").read_text(encoding="utf-8"))[name]
    data |= {key: tuple(value) for key, value in data.items() if isinstance(value, list)}
    return Theme(**data)
