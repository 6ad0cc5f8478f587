"""What a map may ask to be shown, and nothing collides with. The window has a picture for each."""

from typing import NamedTuple

from slopegame.terrain.shapes import Polygon

# By the theme that each was drawn for. Any of them may stand in any theme.
LANDMARKS_BY_THEME = {
    "meadow": ("windmill", "oak", "castle", "balloon", "lighthouse", "barn", "rainbow"),
    "dusk": ("hive", "treehouse", "mushrooms", "owl", "pagoda", "willow", "waterfall"),
    "desert": ("pyramid", "sphinx", "temple", "oasis", "arch", "skeleton", "citadel"),
    "snow": ("icefall", "peak", "lodge", "crystals", "observatory", "shipwreck", "snowman"),
    "works": ("clocktower", "gears", "airship", "orrery", "foundry", "hourglass", "belfry"),
}
LANDMARKS = tuple(name for names in LANDMARKS_BY_THEME.values() for name in names)
LIGHTS = ("dawn", "noon", "golden", "sunset", "twilight", "night", "aurora", "overcast", "storm")
WEATHERS = (
    *("petals", "leaves", "rain", "sand", "snow", "blizzard"),
    *("fireflies", "sparks", "dust", "mist"),
)
CAVE_STYLES = ("rock", "wood", "hive", "brick", "ice", "machine")


class Landmark(NamedTuple):
    """One of the `LANDMARKS`, by the middle of its foot."""

    name: str
    x: float
    y: float
    size: float = 1.0  # times its usual size


class Cave(NamedTuple):
    """Where a wall is seen behind the air, and not the sky."""

    corners: Polygon
    style: str | None = None  # one of the `CAVE_STYLES`, in place of the theme's


class Tree(NamedTuple):
    """A tree, by the ends of its trunk."""

    x: float
    base: float
    top: float
