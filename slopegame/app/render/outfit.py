"""Drawing what the hero wears. It is painted onto each pose, so it leans and turns with the hero.

Every garment is drawn round the middle of the head, in the pose's pixels, facing right, y down:

        -25  ___     the crown of the head
            /   \\
          6 | o o|   the eyes
         24 \\___/    the chin
"""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageDraw

from slopegame.app.render.art.textures import cached
from slopegame.campaign.wardrobe import Outfit
from slopegame.terrain.shapes import Box, Point

_HEAD_RADIUS = 25
_REACH = 72  # px from the middle of the head to each side of a garment's picture
_OVERSAMPLE = 3
_TILTS = {"slide": 14}  # degrees anticlockwise, for a pose whose head is not upright


class Stance(NamedTuple):
    """What a garment needs to know of a pose."""

    from_behind: bool
    wind: int  # 0 at rest; 1 and 2 are the two flaps of cloth that streams


class _Brush:
    """Paints one layer of a garment."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (2 * _REACH * _OVERSAMPLE,) * 2)
        self._draw = ImageDraw.Draw(self.image)

    def polygon(self, colour: str, *corners: Point) -> None:
        self._draw.polygon(_scaled([value for corner in corners for value in corner]), colour)

    def box(self, colour: str, box: Box, radius: int = 2) -> None:
        self._draw.rounded_rectangle(_scaled(box), radius * _OVERSAMPLE, colour)

    def disc(self, colour: str, x: float, y: float, radius: float) -> None:
        self._draw.ellipse(_scaled((x - radius, y - radius, x + radius, y + radius)), colour)

    def dome(self, colour: str, box: Box, start: int = 180, end: int = 360) -> None:
        """The top half of the ellipse in a box, or a slice of it."""
        self._draw.pieslice(_scaled(box), start, end, colour)


def _scaled(values: Sequence[float]) -> list[float]:
    return [(value + _REACH) * _OVERSAMPLE for value in values]


def _scarf(behind: _Brush, front: _Brush, stance: Stance) -> None:
    red, dark, flap = "#e23b3b", "#b02630", 5 * stance.wind
    if stance.wind:
        behind.polygon(
            dark,
            (-10, 23),
            (-30, 16 + flap),
            (-46, 6 + flap),
            (-45, 17 + flap),
            (-29, 26 + flap),
            (-10, 32),
        )
    else:
        front.box(dark, (-14, 27, -5, 50))
        front.box("#fff3e0", (-14, 43, -5, 46), 0)
    front.polygon(
        red, (-19, 19), (-8, 24), (8, 24), (19, 19), (20, 27), (8, 33), (-8, 33), (-20, 27)
    )


def _cape(behind: _Brush, front: _Brush, stance: Stance) -> None:
    purple, dark, flap = "#8447d6", "#5d2fa3", 4 * stance.wind
    if stance.wind:
        hem = (-8, 62), (-24, 66 - flap), (-32, 56), (-46, 58 - 2 * flap), (-45, 36 - flap)
        behind.polygon(dark, (12, 24), *hem, (-16, 20))
    else:
        cloth, colour = (front, purple) if stance.from_behind else (behind, dark)
        spread = 22 if stance.from_behind else 34
        cloth.polygon(colour, (-16, 22), (16, 22), (spread, 60), (12, 64), (-12, 64), (-spread, 60))
    if not stance.from_behind:
        front.polygon(purple, (-20, 20), (0, 26), (20, 20), (22, 28), (0, 32), (-22, 28))
        front.disc("#ffd65c", 0, 29, 3.5)


def _bobble_hat(behind: _Brush, front: _Brush, stance: Stance) -> None:
    front.dome("#2fa8a0", (-26, -36, 26, 14))
    for x in (-13, 0, 13):
        front.disc("#fff3e0", x, -22, 2.5)
    front.box("#fff3e0", (-28, -15, 28, -5), 4)
    front.disc("#fff3e0", -3 * bool(stance.wind), -40, 8)


def _propeller_cap(behind: _Brush, front: _Brush, stance: Stance) -> None:
    for colour, start, end in (("#e23b3b", 180, 240), ("#ffd65c", 240, 300), ("#3d7fd6", 300, 360)):
        front.dome(colour, (-26, -31, 26, 13), start, end)
    front.box("#2c9c4b", (-26, -12, 26 if stance.from_behind else 40, -6), 3)
    front.box("#444c5c", (-1.5, -42, 1.5, -30), 0)
    blade = 9 if stance.wind == 2 else 22
    for side, colour in ((-1, "#e23b3b"), (1, "#3d7fd6")):
        front.polygon(colour, (0, -42), (side * blade, -47), (side * blade, -38))
    front.disc("#ffd65c", 0, -42, 3)


def _top_hat(behind: _Brush, front: _Brush, stance: Stance) -> None:
    front.box("#262a3a", (-19, -51, 19, -14), 3)
    front.box("#454c66", (-14, -48, -10, -26), 1)
    front.box("#e23b3b", (-19, -25, 19, -17), 0)
    front.box("#262a3a", (-31, -18, 31, -11), 3)


def _crown(behind: _Brush, front: _Brush, stance: Stance) -> None:
    points = (-24, -40), (-11, -28), (0, -46), (11, -28), (24, -40)
    front.polygon("#ffd23f", (-20, -15), *points, (20, -15))
    front.box("#e0a21b", (-22, -20, 22, -13), 3)
    for x, y in points[::2]:
        front.disc("#fff3b0", x, y, 3.5)
    if not stance.from_behind:
        front.disc("#e23b3b", 0, -26, 4)


def _shades(behind: _Brush, front: _Brush, stance: Stance) -> None:
    if stance.from_behind:
        for x in (-26, 19):
            front.box("#1c2030", (x, 0, x + 7, 3.5), 1)
        return
    front.box("#1c2030", (-23, 0, 23, 3.5), 1)
    for x in (-17, 2):
        front.box("#1c2030", (x, 0, x + 16, 12), 4)
        front.polygon("#8fa3c8", (x + 6, 2), (x + 9, 2), (x + 5, 9), (x + 3, 8))


def _goggles(behind: _Brush, front: _Brush, stance: Stance) -> None:
    front.box("#2b3a67", (-26, 1, 26, 9), 2)
    if not stance.from_behind:
        front.box("#f4f7fb", (-20, -4, 21, 14), 7)
        front.box("#ff8c2b", (-17, -1, 18, 11), 5)
        front.polygon("#ffe2a8", (-8, -1), (-2, -1), (-8, 11), (-12, 10))


# Each paints a garment's two layers: one goes behind the hero, and one in front.
GARMENT_PICTURES: dict[str, Callable[[_Brush, _Brush, Stance], None]] = {
    "scarf": _scarf,
    "cape": _cape,
    "shades": _shades,
    "goggles": _goggles,
    "bobble-hat": _bobble_hat,
    "propeller-cap": _propeller_cap,
    "top-hat": _top_hat,
    "crown": _crown,
}


def dressed(picture: Image.Image, pose: str, outfit: Outfit) -> Image.Image:
    """The picture of a pose, with an outfit on."""
    if not outfit:
        return picture
    (x, y), stance, tilt = _middle_of_head(picture), _stance_of(pose), _TILTS.get(pose, 0)
    window = _REACH - x, _REACH - y, _REACH - x + picture.width, _REACH - y + picture.height
    image = picture
    for garment in outfit:
        behind, front = (layer.crop(window) for layer in _layers(garment.name, stance, tilt))
        image = Image.alpha_composite(Image.alpha_composite(behind, image), front)
    return image


def prepare_outfit(outfit: Outfit) -> None:
    """Paint an outfit in each stance now, so that a first jump or slide is no slow frame."""
    for garment, pose in product(outfit, ("idle", "climb0", "walk0", "walk2", *_TILTS)):
        _layers(garment.name, _stance_of(pose), _TILTS.get(pose, 0))


def _stance_of(pose: str) -> Stance:
    if pose == "idle" or pose.startswith("climb"):
        return Stance(from_behind=pose != "idle", wind=0)
    step = int(pose[-1]) if pose[-1].isdigit() else 0
    return Stance(from_behind=False, wind=1 + step // 2 % 2)


def _middle_of_head(picture: Image.Image) -> tuple[int, int]:
    """The head is the highest thing in every pose, and its top is round."""
    solid = picture.getchannel("A").point(lambda alpha: 255 * (alpha > 128))
    _, top, _, _ = solid.getbbox() or (0, 0, 0, 0)
    left, _, right, _ = solid.crop((0, top, picture.width, top + 8)).getbbox() or (0, 0, 0, 0)
    return (left + right) // 2, top + _HEAD_RADIUS


@cached
def _layers(name: str, stance: Stance, tilt: int) -> list[Image.Image]:
    brushes = _Brush(), _Brush()
    GARMENT_PICTURES[name](*brushes, stance)
    layers = (brush.image.reduce(_OVERSAMPLE) for brush in brushes)
    return [layer.rotate(tilt, Image.Resampling.BICUBIC) for layer in layers]
