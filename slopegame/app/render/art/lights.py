"""The lights that a map may ask for. A light changes the colours that things are painted in.

So it adds no layer to a frame. The hero, enemies and triggers are never tinted.
"""

from typing import NamedTuple

from slopegame.app.render.art.colours import WHITE


class Sun(NamedTuple):
    """The sun or the moon. Its place is in shares of the window, from the bottom left."""

    x: float
    y: float
    radius: float  # a share of the window's height
    colour: str
    is_moon: bool = False


class Light(NamedTuple):
    """One time of day, or one kind of sky."""

    sky: tuple[str, ...]  # from the top to the horizon
    air: str  # the colour that far things fade to
    cloud: str
    tint: str = WHITE  # of the sunshine, by which all the scenery is multiplied
    sun: Sun | None = None
    clouds: int = 4
    cloud_size: float = 1.0
    stars: int = 0
    aurora: tuple[str, ...] = ()  # the colour of each curtain
    lamps: float = 0.0  # how brightly windows and lanterns shine, from 0 to 1


LIGHT_LOOKS = {
    "dawn": Light(
        ("#6f8fdc", "#c4b0e4", "#ffc8c0", "#fff0c8"),
        "#f0c8d8",
        "#ffe4e4",
        "#f8dce0",
        Sun(0.74, 0.67, 0.06, "#fffbe0"),
        lamps=0.3,
    ),
    "noon": Light(
        ("#2f94ec", "#7cc8f8", "#d8f4ff"),
        "#b8e0f8",
        WHITE,
        sun=Sun(0.8, 0.85, 0.045, "#fffde8"),
        clouds=5,
    ),
    "golden": Light(
        ("#48a4d0", "#9cd4d4", "#f8ecc0", "#ffe0a0"),
        "#f4d8b8",
        "#fff4d4",
        "#fff0d4",
        Sun(0.24, 0.75, 0.06, "#fff8d0"),
    ),
    "sunset": Light(
        ("#4a3c8c", "#c05c8c", "#ff9068", "#ffd088"),
        "#e880a0",
        "#ffb498",
        "#e4acb8",
        Sun(0.68, 0.66, 0.1, "#ffeab0"),
        lamps=0.6,
    ),
    "twilight": Light(
        ("#1c2058", "#4c449c", "#b078b8", "#f0b0b0"),
        "#a880c8",
        "#a888c8",
        "#a898d8",
        Sun(0.22, 0.8, 0.035, "#fff0e0", is_moon=True),
        clouds=3,
        stars=70,
        lamps=0.9,
    ),
    "night": Light(
        ("#0a1034", "#1c3070", "#3c64a8", "#6894c8"),
        "#4870b4",
        "#4c64a4",
        "#7888cc",
        Sun(0.76, 0.78, 0.07, "#f4f4e0", is_moon=True),
        clouds=2,
        stars=220,
        lamps=1,
    ),
    "aurora": Light(
        ("#080f30", "#10305c", "#286c88", "#64b0b0"),
        "#3c84a0",
        "#3c7090",
        "#78a4c4",
        clouds=0,
        stars=180,
        aurora=("#b070f0", "#48f0b0"),
        lamps=1,
    ),
    "overcast": Light(
        ("#8ca0b8", "#c0ccd8", "#e4e8e8"),
        "#c8d4e0",
        "#e8ecf0",
        "#dce0e8",
        clouds=6,
        cloud_size=1.4,
        lamps=0.3,
    ),
    "storm": Light(
        ("#242c44", "#48586c", "#7c9094", "#b0b8a0"),
        "#7c90a0",
        "#38425c",
        "#94a0b8",
        clouds=7,
        cloud_size=1.6,
        lamps=0.9,
    ),
}
