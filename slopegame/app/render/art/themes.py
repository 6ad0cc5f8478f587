"""The look of each world, as `resources/themes.json` gives it, and as a light changes it."""

import json
from functools import cache
from typing import NamedTuple

from slopegame.app.render.art.colours import mixed, multiplied
from slopegame.app.render.art.lights import LIGHT_LOOKS, Light
from slopegame.bundled import RESOURCES
from slopegame.game.level import Level

_HAZE = (0.7, 0.46, 0.24)  # the air's share in the colour of each ridge, far to near


class Theme(NamedTuple):
    """The colours and pictures of one world, in one light."""

    ground: str  # one of the `GROUNDS`
    fill: tuple[str, str]  # the darkest and lightest colours inside it
    light: Light
    skyline: str  # the shape of the far hills
    land: tuple[str, ...]  # their colours in clear white light, far to near
    cave: tuple[str, str]  # a wall of rock, and the stones in it
    cave_style: str  # of a cave that names none
    tree: tuple[str, str]  # the trunk, and the leaves
    track: tuple[str, str]  # its truss, and its deck
    plants: tuple[str, ...]  # of the `PLANTS`; one that is named twice is twice as common
    relics: tuple[str, ...]  # of the `RELICS`

    @property
    def ridges(self) -> tuple[str, ...]:
        """The colours that the far hills are seen in, far to near."""
        return tuple(self.seen(colour, haze) for colour, haze in zip(self.land, _HAZE, strict=True))

    def seen(self, colour: str, haze: float) -> str:
        """A colour in this light, through air that hides the share `haze` of it."""
        return mixed(multiplied(colour, self.light.tint), self.light.air, haze)


@cache
def theme_named(name: str, light: str | None = None) -> Theme:
    """A theme, in one of the `LIGHTS` or else in its own."""
    data = json.loads((RESOURCES / "themes.json").read_text(encoding="utf-8"))[name]
    data |= {key: tuple(value) for key, value in data.items() if isinstance(value, list)}
    return Theme(**data | {"light": LIGHT_LOOKS[light or data["light"]]})


def as_masonry(theme: Theme) -> Theme:
    """A theme whose ground is dressed stone."""
    return theme._replace(ground="masonry")


def theme_of(level: Level) -> Theme:
    """The theme that a level names, in the light that it names."""
    return theme_named(level.theme, level.light)
