"""The kinds of weather that a map may ask for. Each is many motes of one picture."""

from collections.abc import Callable
from math import exp
from typing import NamedTuple

from PIL import Image

from slopegame.app.render.art.colours import WHITE, coloured
from slopegame.app.render.art.sketch import Sketch
from slopegame.app.render.art.sky import soft_disc
from slopegame.terrain.shapes import Point


class WeatherLook(NamedTuple):
    """One kind of weather. Lengths are in px of a window 720 high, for the nearest motes."""

    mask: Callable[[], Image.Image]  # of a mote, which points to the right
    colours: tuple[str, ...]
    motes: int  # in a window of 16 by 9
    size: Point
    velocity: Point  # a second
    opacity: float = 0.9
    sway: float = 0  # how far a mote wanders from its straight path
    spin: float = 0  # degrees a second, as it tumbles; with none, it points the way that it goes
    twinkles: bool = False
    is_indoors: bool = False  # it is seen in caves too

    def picture(self) -> Image.Image:
        return coloured(self.mask(), WHITE)


def _outline(points: str) -> Callable[[], Image.Image]:
    def mask() -> Image.Image:
        sketch = Sketch()
        sketch.blob(points, WHITE)
        return sketch.render(1.5).image.getchannel("A")

    return mask


def _glow() -> Image.Image:
    return soft_disc(32).point(lambda value: min(1.8 * value, 255))


def _haze() -> Image.Image:
    """A patch that is nearly even, with no bright middle."""
    return soft_disc(96).point(lambda value: 255 * (1 - exp(-value / 40)))


_PETAL = _outline("-10,0 -10,0 0,8 12,5 7,0 7,0 12,-5 0,-8")
_LEAF = _outline("-12,0 -12,0 -4,7 5,6 12,0 12,0 5,-6 -4,-7")
_STREAK = _outline("-20,0 -20,0 20,3 20,-3")
_FLAKE = _outline("-6,-6 -6,6 6,6 6,-6")

WEATHER_LOOKS = {
    "petals": WeatherLook(
        _PETAL, ("#ffb0d0", "#fff0f4", "#f880b4"), 48, (22, 16), (-60, -55), sway=26, spin=130
    ),
    "leaves": WeatherLook(
        _LEAF, ("#e8783c", "#c8503c", "#a8b048"), 36, (30, 18), (-85, -75), sway=38, spin=170
    ),
    "rain": WeatherLook(_STREAK, ("#dcecff",), 80, (46, 3.4), (-240, -950), 0.55),
    "sand": WeatherLook(_STREAK, ("#fff0cc", "#d8a060"), 70, (70, 5), (-760, -50), 0.75, sway=16),
    "snow": WeatherLook(_FLAKE, (WHITE,), 80, (11, 11), (-25, -70), sway=20),
    "blizzard": WeatherLook(_FLAKE, (WHITE,), 100, (24, 7), (-720, -260), 0.8, sway=28),
    "fireflies": WeatherLook(
        _glow, ("#d8ff70", "#a0ffb0"), 34, (32, 32), (6, 5), 1, 44, twinkles=True, is_indoors=True
    ),
    "sparks": WeatherLook(
        _glow,
        ("#ff9030", "#ffc868"),
        44,
        (34, 15),
        (35, 120),
        1,
        22,
        twinkles=True,
        is_indoors=True,
    ),
    "dust": WeatherLook(
        _glow, ("#fff4dc",), 50, (15, 15), (-10, -7), 0.8, 22, twinkles=True, is_indoors=True
    ),
    "mist": WeatherLook(_haze, ("#e4ecfc",), 6, (1100, 130), (-22, 0), 0.34, is_indoors=True),
}
