"""The pictures of the enemies that Kenney's set lacks. Each is 128 square, and faces left."""

from collections.abc import Callable

import arcade

from slopegame.app.render.art.colours import INK, outlined
from slopegame.app.render.art.sketch import Sketch, polar
from slopegame.app.render.art.textures import cached, texture_of

_DANGER, _PALE = "#f03c34", "#f0f4f8"  # red points mean that no stomp beats it


@cached
def enemy(paint: Callable[[Sketch], None], mirrored: bool = False) -> arcade.Texture:
    """One of the pictures below, as a texture."""
    if mirrored:
        return enemy(paint).flip_left_right()
    paint(sketch := Sketch())
    inked = outlined(sketch.render(1, (0, 0, 128, 128)).image, width=3)
    return texture_of(outlined(inked, width=4, colour=_PALE))  # which shows in caves and by night


def _spines(s: Sketch, count: int, root: float, colour: str) -> None:
    points = range(2 * count)
    s.polygon([polar(64, 64, root if n % 2 else 60, 180 * n / count) for n in points], colour)


def _eye(s: Sketch, x: float, y: float, radius: float = 7) -> None:
    s.disc(x, y, radius, "#ffffff")
    s.disc(x - radius / 4, y, 0.6 * radius, INK)


def cog(s: Sketch) -> None:
    """A steel wheel whose teeth are red, so that it is not taken for a coin."""
    _spines(s, 10, 40, _DANGER)
    s.disc(64, 64, 42, _PALE)
    s.disc(64, 64, 33, "#3c4660")
    for turn in (0, 120, 240):  # three spokes, so that its spin shows at any speed
        s.line([(64, 64), polar(64, 64, 34, turn)], _PALE, 11)
    s.disc(64, 64, 14, _PALE)
    s.disc(64, 64, 8, _DANGER)


def hedgehog(s: Sketch) -> None:
    """Walking, with its spines laid flat."""
    for x in (48, 92):
        s.disc(x, 27, 10, "#f0a880", tall=0.6)
    back = "36,62 44,88 54,82 68,100 74,88 94,98 94,84 114,86 108,70 123,64 112,54 122,42"
    s.polygon(f"{back} 108,30 44,30", "#d08c48", 8)  # paler than any earth or bark
    s.blob("4,46 4,46 44,76 62,62 60,28 30,28", "#ffe2b4", 4)
    s.disc(11, 47, 6, INK)
    _eye(s, 38, 54)


def curled_hedgehog(s: Sketch) -> None:
    _spines(s, 12, 41, _DANGER)
    s.disc(64, 64, 43, "#8a5232")
    s.curve("64,92 90,84 92,52 62,38 42,56 52,72 66,64", "#ffe2b4", 6, 17)


def conker(s: Sketch) -> None:
    """A cross chestnut, in a husk that has split."""
    _spines(s, 9, 38, _DANGER)
    s.disc(64, 64, 43, "#2f8a3c")
    s.disc(64, 62, 33, "#9c4420", 5, tall=0.8)
    for side in (-1, 1):
        _eye(s, 64 + 13 * side, 62, 9)
        s.line([(64 + 4 * side, 69), (64 + 24 * side, 78)], INK, 6)


def fin(s: Sketch) -> None:
    """All that shows of a shark under the ground, and the wave that it makes."""
    s.blob("22,14 22,14 46,84 98,110 98,110 84,62 108,14 108,14", "#4c78b4", 10)
    with s.inside():
        s.polygon("30,92 110,66 110,120", _DANGER)
    s.puffs("18,20,12 36,18,10 56,15,9 78,16,10 98,20,13 113,18,9", "#fff0cc", 3)


def shark(s: Sketch) -> None:
    """Leaping."""
    s.polygon("50,78 78,108 80,76", "#3c6098")
    s.polygon("94,62 123,92 114,62 122,38", "#3c6098")
    s.blob("3,68 3,68 40,94 108,66 108,58 44,32", "#4c78b4")
    with s.inside():
        s.polygon("0,62 110,58 60,26 0,30", _PALE)
        s.polygon("8,62 44,58 20,44", _DANGER)
    s.polygon("54,52 76,30 72,54", "#3c6098")
    _eye(s, 32, 72, 6)


def penguin(s: Sketch) -> None:
    """Standing, in a scarf that shows it against the night."""
    for x in (48, 74):
        s.disc(x, 11, 14, "#ffa020", tall=0.45)
    s.blob("28,10 100,10 98,90 84,124 40,124 30,84", "#38446c", 6)
    with s.inside():
        s.disc(48, 44, 26, _PALE, tall=1.4)
    s.polygon("38,102 12,94 38,86", "#ffa020")
    s.line("34,78 94,80 108,62", _DANGER, 11)
    s.curve("76,66 84,48 80,30", "#242c4c", 16, 6)
    _eye(s, 52, 101, 9)


def sliding_penguin(s: Sketch) -> None:
    s.polygon("104,46 124,64 124,34", "#ffa020")
    s.blob("18,24 114,24 114,66 70,90 18,82", "#38446c")
    with s.inside():
        s.disc(72, 26, 42, _PALE, tall=0.5)
    s.polygon("24,62 3,50 24,40", "#ffa020")
    s.line("52,28 54,82 82,96", _DANGER, 11)
    s.curve("68,58 86,62 104,78", "#242c4c", 15, 6)
    _eye(s, 34, 61, 9)
